title: {{title}}
language: en

# Every setting is optional. To use one of these, remove its "# ".
# description: One sentence about these pictures.
# author: Your name
# base_url: https://example.org/photos/   # the public address, for the feed, the sitemap and link previews
# layout: justified                       # or vertical, horizontal, masonry, table
# sort: -date                             # newest first; or date, name, title
# ignore: ["raw/**"]                      # files to leave out
