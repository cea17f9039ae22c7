"""What is written in a way that means something else to gridsite."""

from support import Picture
from support.content import album_folders, front
from support.published import published


def test_a_semicolon_or_a_bar_is_the_separator_where_there_is_one(make_site):
    rows = 'image,tags\na.jpg,"Hartley, John; Wood"\nb.jpg,"Hartley, John | Oak"\nc.jpg,"Oak, Wood"'
    site = make_site({"items.csv": rows} | dict.fromkeys(["a.jpg", "b.jpg", "c.jpg"], Picture()))
    site.build("--strict")
    tags = [item.tags for item in published(site.output).values()]
    assert tags == [["Hartley, John", "Wood"], ["Hartley, John", "Oak"], ["Oak, Wood"]]
    site.write({"gridsite.yaml": "exclude_tags: Hartley, John"})
    site.build("--strict")
    assert list(published(site.output)) == ["c.jpg"]


def test_a_slug_with_slashes(make_site):
    site = make_site({"a/a.jpg": Picture(), "a/index.md": front("slug: /2023/paris")})
    (note,) = site.build("--strict").notes
    assert note.startswith("a/index.md:2:") and f'"{album_folders(site)[0]}"' in note and "move the folder" in note


def test_a_table_in_markdown(make_site):
    table = "| Size | Price |\n| --- | --: |\n| A4 | 40 |\n"
    site = make_site({"prices.md": f"Prints\n\n{table}", "code.md": f"```\n{table}```\n\nA | B\n\n---"})
    (note,) = site.build("--strict").notes
    assert note.startswith("prices.md:3:") and "raw_html" in note


def test_static_beside_a_bare_folder(make_site):
    site = make_site({"a.jpg": Picture(), "static/logo.png": Picture()})
    (note,) = site.build("--strict").notes
    assert note.startswith("static:") and "read as an album" in note and "content" in note
