"""`noindex` asks search engines to stay away, and changes nothing else."""

import pytest

from support import Picture
from support.content import album_folders, front, item_ids
from support.finding import asks_for_no_index, search_index

SITE = {
    "gridsite.yaml": "base_url: https://example.org/\npage_size: 1",
    "open/a.jpg": Picture(),
    "quiet/index.md": front("noindex: true\ndate: 2024-06-02"),
    "quiet/notes.md": "Notes",
    "quiet/b.jpg": Picture(),
    "quiet/b.md": front("tags: [boats]"),
    "quiet/c.jpg": Picture(),
    "quiet/deep/d.jpg": Picture(),
    "quiet/loud/index.md": front("noindex: false"),
    "quiet/loud/e.jpg": Picture(),
}


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site(SITE)
    site.build()
    return site


def test_it_holds_for_an_album_and_all_below(site):
    asking = ["/quiet/", "/quiet/page/2/", "/quiet/notes/", "/quiet/deep/"]
    others = ["/", "/open/", "/quiet/loud/"]
    assert [page for page in asking + others if asks_for_no_index(site.output, page)] == asking


def test_the_album_is_still_listed_everywhere(site):
    assert album_folders(site) == ["quiet", "open"]
    assert "https://example.org/quiet/deep/" in site.output.text("sitemap.xml")
    assert "https://example.org/quiet/" in site.output.text("feed.xml")
    assert len(item_ids(site, "/tags/boats/")) == 1
    index = search_index(site.output)
    assert "quiet/deep/" in [page["url"] for page in index["pages"]]
    assert "d.jpg" in [item["file"] for item in index["items"]]


def test_in_the_settings_it_holds_for_every_page_and_search_stays(make_site):
    site = make_site({"gridsite.yaml": "noindex: true", "about.md": "Us", "trip/a.jpg": Picture()})
    site.write({"trip/a.md": front("tags: [boats]")})
    site.build("--strict")
    pages = ["/", "/about/", "/trip/", "/tags/", "/tags/boats/", "/search/"]
    assert [page for page in pages if not asks_for_no_index(site.output, page)] == []
    assert [item["file"] for item in search_index(site.output)["items"]] == ["a.jpg"]


def test_it_cannot_open_an_unlisted_album_to_search_engines(make_site):
    site = make_site({"trip/index.md": front("unlisted: true\nnoindex: false"), "trip/a.jpg": Picture()})
    site.build("--strict")
    assert asks_for_no_index(site.output, "/trip/")
