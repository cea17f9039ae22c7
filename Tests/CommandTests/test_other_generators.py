"""Content made for sigal and for Hugo's gallery theme builds unchanged, and what it hid stays hidden."""

import pytest

from support import Picture
from support.content import album_folders, cover_colour, details, front, item_ids

RED, BLUE = Picture(color="red"), Picture(color="blue")


def test_sigal(make_site):
    site = make_site(
        {
            "index.md": "Title: Pictures: 2024\nSort: -meta.order\n\nHello",
            "a/index.md": "Title: First\nThumbnail: 2.jpg\nAuthor: Someone\nOrder: 1\n\nAn *album*",
            "a/1.jpg": RED,
            "a/2.jpg": BLUE,
            "a/1.md": "Title: A long\n    title\nDate: 2020-01-31T09:00:00\nAuthor: Someone else\n\nIts caption",
            "b/index.md": "Title: Second\nOrder: 2\n",
            "b/.nomedia": "secret.jpg\r\nsecret folder\r\n",
            "b/1.jpg": RED,
            "b/secret.jpg": Picture(color="green"),
            "b/secret folder/1.jpg": BLUE,
            "secret/.nomedia": "",
            "secret/below/1.jpg": BLUE,
        }
    )
    site.build("--strict")
    assert site.output.page().one("h1").text == "Pictures: 2024"
    assert album_folders(site) == ["b", "a"]
    assert cover_colour(site, "a") == "blue"
    item = details(site, "/a/")["1.jpg"]
    assert [item[key] for key in ("title", "date", "credit", "caption")] == [
        "A long title",
        "31 January 2020",
        "Someone else",
        "<p>Its caption</p>",
    ]
    assert item_ids(site, "/b/") == ["1.jpg"]
    assert site.output.mentions("secret") == site.output.mentions("Thumbnail:") == []


def test_hugo_albums(make_site):
    resources = """
title: Cats
categories: [Animals]
keywords: [fur]
params: {sort_by: Params.weight, sort_order: desc, theme: dark}
resources:
  - {src: 1.jpg, title: Tabby, params: {weight: 1, date: 2024-02-18T13:04:30+0100}}
  - {src: 2.JPG, params: {weight: 2}}
  - {src: front.jpg, params: {cover: true, hidden: true}}
  - {src: "secret*", params: {hidden: true}}
  - {src: "*.jpg", title: "Cat :counter"}"""
    site = make_site(
        {
            "hugo.toml": "",
            "gridsite.yaml": "",
            "content/_index.md": front(
                "title: Home\nmenus: {main: {weight: -1}}\ncascade: {layout: gallery, build: {publishResources: false}}"
            ),
            "content/about.md": front("layout: prose\nrss_ignore: true", "Us"),
            "content/imprint/index.md": front("layout: prose", "Them"),
            "content/imprint/secret.jpg": RED,
            "content/cats/index.md": front(resources),
            "content/cats/1.jpg": RED,
            "content/cats/2.jpg": Picture(),
            "content/cats/front.jpg": BLUE,
            "content/cats/secret-1.jpg": RED,
            "content/dogs/index.md": front("featured_image: '*big*'\nsort_by: Name\nsort_order: desc"),
            "content/dogs/a-big.jpg": BLUE,
            "content/dogs/z.jpg": RED,
        }
    )
    site.build("--strict")
    assert album_folders(site) == ["cats", "dogs"]
    assert [cover_colour(site, album) for album in ("cats", "dogs")] == ["blue", "blue"]
    assert [(name, item["title"]) for name, item in details(site, "/cats/").items()] == [
        ("2.jpg", "Cat 2"),
        ("1.jpg", "Tabby"),
    ]
    assert details(site, "/cats/")["1.jpg"]["date"] == "18 February 2024"
    assert item_ids(site, "/dogs/") == ["z.jpg", "a-big.jpg"]
    assert len(item_ids(site, "/tags/animals/")) == len(item_ids(site, "/tags/fur/")) == 2
    assert [site.output.page(page).one("article").text for page in ("/about/", "/imprint/")] == ["Us", "Them"]
    assert site.output.mentions("secret") == []


def test_what_hugo_hid(make_site):
    unbuilt = [
        "draft: true",
        "headless: true",
        "build: {render: never}",
        "_build: {render: false}",
        "published: false",
        "publishDate: 2999-01-01",
        "date: 2999-01-01T00:00:00Z",
        "expiryDate: 2001-01-01",
        "unpublishdate: 2001-01-01",
        "cascade: {draft: true}",
    ]
    unlisted = [
        "private: true",
        "params: {private: true}",
        "build: {list: never}",
        "cascade: [{params: {private: true}}]",
    ]
    cascade = (
        "cascade:\n- {target: {path: '{/secret-path,/secret-path/**}'}, draft: true}\n"
        "- {_target: {kind: page, path: /open/*}, private: true}"
    )
    site = make_site({"hugo.toml": "", "gridsite.yaml": "", "content/_index.md": front(cascade)})
    pages = {f"secret-{number}": text for number, text in enumerate(unbuilt)} | {
        f"unlisted-{number}": text for number, text in enumerate(unlisted)
    }
    pages |= {"secret-path": "", "open/unlisted": ""}
    site.write({f"content/{name}/index.md": front(text) for name, text in pages.items()})
    site.write(
        {
            "content/open/_index.md": front("publishDate: 2001-01-01\nexpiryDate: 2999-01-01"),
            "content/secret-german/index.de.md": front("draft: true"),
        }
    )
    site.build("--strict")
    assert (album_folders(site), album_folders(site, "/open/")) == (["open"], [])
    assert site.output.mentions("secret") == []
    assert all(f"/{name}/" in site.output for name in pages if "unlisted" in name)


@pytest.mark.parametrize(
    "name", ["hugo.toml", "config/_default/hugo.yaml", "config.toml", "sigal.conf.py", "../sigal.conf.py"]
)
def test_another_tools_settings_are_an_error_until_ours_exist(make_site, name):
    site = make_site({name: "", "content/a.jpg": RED})
    (error,) = site.build(status=1).errors
    assert error.startswith(f"{name}: ")
    assert "exclusions and passwords do not apply" in error and "every sub-folder becomes an album" in error
    site.write({"gridsite.yaml": ""})
    site.build("--strict")
    assert item_ids(site) == ["a.jpg"]
