"""What each release has promised, and the script that records it.

1. A release's commands, flags, exit codes, content keys, page addresses, template names and variables keep working in
   every later release.
2. A site that built with a release builds, whole, with every later one, and an older cache or output folder is used or
   safely rebuilt. An upload goes on from its record, and a visitor keeps their links, picks and notes.

To add a release, put its new keys, variables and flags in sites.py, variables.py and commands.py, and whatever else it
leaves at a host or in a browser in studio.py. Then run:

    PYTHONPATH=Tests:Tests/Browser:Tests/Promises .venv/bin/python -m promises.record path/to/gridsite

A record holds its own copy of the sites, so changing these modules never changes what an older release promised.
"""
