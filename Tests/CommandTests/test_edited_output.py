"""A document that was edited in the output is restored, although none of its inputs changed."""

import os

import pytest

from support import Picture, snapshot
from support.content import front

SITE = {
    "gridsite.yaml": "base_url: https://example.org/",
    "about.md": "Us",
    "trip/a.jpg": Picture(),
    "trip/a.md": front("tags: [sea]"),
}
DOCUMENTS = ["/", "/about/", "/trip/", "/tags/sea/", "trip/preview-wide.svg", "search/index.js", "sitemap.xml"]


def append(file):
    file.write_bytes(file.read_bytes() + b"Edited")


def change_keeping_size_and_date(file):
    before = file.stat()
    file.write_bytes(file.read_bytes().swapcase())
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("edit", [append, change_keeping_size_and_date, os.remove])
def test_it_is_restored(make_site, edit):
    site = make_site(SITE)
    # The second build has nothing to do, and may note that.
    site.build()
    site.build()
    published = snapshot(site.output.folder)
    for name in DOCUMENTS:
        edit(site.output.path(name))
    site.build("--strict")
    assert snapshot(site.output.folder) == published
