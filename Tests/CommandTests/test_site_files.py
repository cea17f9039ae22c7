"""What a published site needs besides its pages."""

import html
import json
from xml.etree import ElementTree

import feedparser
import pytest
from PIL import Image

from support import Picture

BASE = "https://example.org/photos/"
MARKUP = '</title><script>alert("&")</script>]]>'
FILES = {
    "gridsite.yaml": "title: Field Notes\nauthor: The Studio\ndescription: Walks\npage_size: 1\n",
    "about.md": "About us.",
    "old/index.md": f"---\ntitle: {json.dumps(MARKUP)}\ndescription: {json.dumps(MARKUP)}\ndate: 2021-03-04\n---\n",
    "old/a.jpg": Picture(),
    "東京/index.md": "See [about](../about.md).",
    "東京/a.jpg": Picture(1500, 1000, date="2024:06:02 10:30:00"),
    "東京/b.jpg": Picture(),
    "東京/items.yaml": "- {image: a.jpg, tags: [night]}",
    "secret/index.md": "---\nunlisted: true\ndate: 2025-01-01\n---\n",
    "secret/a.jpg": Picture(),
}
TOKYO = BASE + "%E6%9D%B1%E4%BA%AC/"


@pytest.fixture(scope="module")
def published(make_site):
    site = make_site(FILES)
    site.build("--base-url", BASE, "--strict")
    return site.output


def test_every_link_resolves(published):
    assert published.broken_links(BASE) == []


def test_canonical_links_and_open_graph(published):
    page = published.page("/東京/")
    graph = {meta["property"]: meta["content"] for meta in page.select("meta[property]")}
    assert page.one("link[rel=canonical]")["href"] == graph["og:url"] == TOKYO
    assert (graph["og:title"], graph["og:site_name"], graph["og:description"]) == ("東京", "Field Notes", "See about.")
    with Image.open(published.path(graph["og:image"].removeprefix(BASE))) as picture:
        assert (picture.format, picture.size) == ("JPEG", (int(graph["og:image:width"]), int(graph["og:image:height"])))
    assert published.page("/東京/page/2/").one("link[rel=canonical]")["href"] == TOKYO + "page/2/"
    assert published.page("/secret/").one("meta[name=robots]")["content"] == "noindex"
    assert page.select("meta[name=robots]") == []


def test_the_sitemap_lists_what_is_listed(published):
    urls = [loc.text for loc in ElementTree.parse(published.path("sitemap.xml")).iterfind(".//{*}loc")]
    pages = [BASE + path for path in ["", "about/", "old/", "tags/", "tags/night/"]]
    assert sorted(urls) == sorted([*pages, TOKYO, TOKYO + "page/2/"])


def test_the_feed_has_the_newest_album_first_and_keeps_markup_as_text(published):
    feed = feedparser.parse(published.path("feed.xml").read_bytes())
    assert (feed.bozo, feed.version, feed.feed.title, feed.feed.author) == (
        False,
        "atom10",
        "Field Notes",
        "The Studio",
    )
    assert [(entry.link, entry.updated) for entry in feed.entries] == [
        (TOKYO, "2024-06-02T10:30:00Z"),
        (BASE + "old/", "2021-03-04T00:00:00Z"),
    ]
    new, old = feed.entries
    assert f'href="{BASE}about/"' in new.content[0].value and f'src="{BASE}assets/' in new.content[0].value
    assert (old.title, old.title_detail.type, old.summary) == (MARKUP, "text/plain", MARKUP)
    assert "<script" not in old.content[0].value and MARKUP in html.unescape(old.content[0].value)
    assert published.page().one("link[rel=alternate]")["href"] == "feed.xml"


def test_the_404_page_is_self_contained(published):
    page = published.page("404.html")
    assert page.one("h1").text == "Page not found"
    assert [link for link in page.values("href") + page.values("src") if not link.startswith("data:")] == [BASE]
    assert "--background" in page.one("style").text


def test_without_a_base_url_nothing_claims_an_address(make_site):
    site = make_site(FILES)
    site.build()
    assert "feed.xml" not in site.output and "sitemap.xml" not in site.output
    assert site.output.page().select("link[rel=canonical]") == []
    assert site.output.page("/old/").one("link[rel=icon]")["href"] == "../favicon.svg"
    assert ElementTree.parse(site.output.path("favicon.svg")).getroot().tag.endswith("svg")
    assert site.output.broken_links() == []


def test_the_sites_own_favicon_and_404_page_win(make_site):
    site = make_site({"content/a.jpg": Picture(), "static/favicon.png": Picture(), "static/404.html": "Lost"})
    site.build("--strict")
    assert site.output.page().one("link[rel=icon]")["href"] == "favicon.png"
    assert (site.output.text("404.html"), "favicon.svg" in site.output) == ("Lost", False)
