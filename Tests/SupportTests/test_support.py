"""Other tests trust these helpers to notice faults, so here they are shown some."""

from PIL import Image

from support import Picture, broken_links, parse_html, snapshot


def test_each_kind_of_broken_link_is_found(make_site):
    site = make_site(
        {
            "index.html": """
                <a href="a%20b/index.html#x"></a> <a href="a%20b/index.html#tile"></a> <a href="https://example.org/"></a>
                <a href="a%20b/index.html#y"></a> <a href="a%20b/"></a> <a href="/index.html"></a>
                <img src="gone.png" srcset="a.png 1w, lost.png 2w">
            """,
            "a b/index.html": '<p id="x" data-item="tile"></p>',
            "a.png": Picture(),
        }
    )
    assert broken_links(site.folder) == [
        "index.html: a%20b/index.html#y: no such fragment",
        "index.html: a%20b/: no such file",
        "index.html: /index.html: leaves the site",
        "index.html: gone.png: no such file",
        "index.html: lost.png: no such file",
    ]


def test_links_under_the_base_url_are_followed(make_site):
    site = make_site({"index.html": '<a href="https://example.org/p/"></a><a href="https://example.org/p/gone/"></a>'})
    assert broken_links(site.folder, "https://example.org/p/") == [
        "index.html: https://example.org/p/gone/: no such file"
    ]


def test_selectors():
    page = parse_html('<ul class="a b"><li data-item="x y"><img alt="&lt;"/>One</li><li id="z">Two</li></ul><li></li>')
    assert [item.text for item in page.select("ul.b li")] == ["One", "Two"]
    assert page.one('[data-item="x y"] img')["alt"] == "<"
    assert page.one("#z").text == "Two"
    assert page.select("ul.c") == []


def test_pictures_differ_and_carry_their_tags(make_site):
    tagged = Picture(date="2024:06:02 10:30:00", gps=True, orientation=6, exif={"FNumber": 2.5})
    files = {f"{name}.{kind}": Picture() for name in "ab" for kind in ("jpg", "png", "webp", "gif", "tif")}
    site = make_site({**files, "c.jpg": tagged})
    assert len(set(snapshot(site.folder).values())) == 11
    tags = Image.open(site.folder / "c.jpg").getexif()
    assert tags[0x0112] == 6
    assert tags.get_ifd(0x8769) == {0x9003: "2024:06:02 10:30:00", 0x829D: 2.5}
    assert tags.get_ifd(0x8825)[1] == "N"


def test_the_server_keeps_to_its_sub_path(make_site, serve, page):
    address = serve(make_site({"index.html": "<title>Here</title>"}).folder, "/a/b/", {"X-Test": "yes"})
    assert page.goto(address).headers["x-test"] == "yes"
    assert page.title() == "Here"
    assert page.goto(address.removesuffix("a/b/") + "index.html").status == 404
