"""Hugo's gallery theme shows the pictures beside an `_index.md` only as covers."""

import pytest

from support import Picture
from support.content import album_folders, cover_colour, front, item_ids
from support.traces import PLAIN, SECRET, secret_traces

BLUE, GREEN = Picture(color="blue"), Picture(color="green")
HUGO = {"hugo.toml": "", "gridsite.yaml": "", "content/animals/cats/index.md": "", "content/animals/cats/a.jpg": PLAIN}


@pytest.mark.parametrize("keys", ["featured_image: b.jpg", "resources: [{src: b.jpg, params: {cover: true}}]"])
def test_a_sections_pictures_are_covers_only(make_site, keys):
    site = make_site(HUGO | {"content/animals/_index.md": front(keys)})
    site.write({"content/animals/a.jpg": SECRET, "content/animals/b.jpg": BLUE})
    site.build("--strict")
    assert (item_ids(site, "/animals/"), album_folders(site, "/animals/")) == ([], ["cats"])
    assert cover_colour(site, "animals") == "blue"
    assert secret_traces(site.output) == []
    assert item_ids(site, "/animals/cats/") == ["a.jpg"]


def test_so_are_the_home_pages(make_site):
    site = make_site(HUGO | {"content/_index.md": front("title: Home"), "content/banner.jpg": BLUE})
    site.build("--strict")
    assert (item_ids(site), album_folders(site)) == ([], ["animals"])


def test_without_hugos_settings_they_are_items(make_site):
    site = make_site({"content/animals/_index.md": front("title: Animals"), "content/animals/b.jpg": BLUE})
    site.build("--strict")
    assert item_ids(site, "/animals/") == ["b.jpg"]


@pytest.mark.parametrize("index", ["_index.md", "index.md"])
@pytest.mark.parametrize(
    "resources",
    [
        "[{src: b.jpg, params: {cover: true}}, {src: c.jpg, params: {cover: true}}]",
        "[{src: '[bc].jpg', params: {cover: true}}]",
    ],
    ids=["two resources", "one pattern"],
)
def test_the_first_cover_wins(make_site, index, resources):
    site = make_site(HUGO | {f"content/animals/{index}": front(f"resources: {resources}")})
    site.write({"content/animals/a.jpg": SECRET, "content/animals/b.jpg": BLUE, "content/animals/c.jpg": GREEN})
    site.build("--strict")
    assert cover_colour(site, "animals") == "blue"
