"""A picture that several albums list counts once in the site's total, in tags and in search."""

import pytest

from support import Picture
from support.content import front, item_ids
from support.finding import search_index

TRIP = {"trip/boat.jpg": Picture(), "trip/boat.md": front("tags: [sea]"), "trip/hill.jpg": Picture()}


def searchable_files(site):
    return sorted(item["file"] for item in search_index(site.output)["items"])


@pytest.fixture(scope="module", params=["best", "year"], ids=["listed before", "listed after"])
def site(make_site, request):
    site = make_site(TRIP | {f"{request.param}/items.yaml": "- ../trip/boat.jpg"})
    site.write({"picks/items.yaml": "- {image: ../trip/boat.jpg, tags: [sea, wood]}"})
    site.build("--strict")
    return site


def test_each_album_still_shows_it(site):
    assert (item_ids(site, "/trip/"), item_ids(site, "/picks/")) == (["boat.jpg", "hill.jpg"], ["boat.jpg"])


def test_it_counts_once_in_the_total(make_site, site):
    below_home = make_site({"all": site.folder})
    below_home.build("--strict")
    assert below_home.output.page("/all/").one(".facts").text == "3 albums 2 photos"


def test_it_is_once_under_each_tag_that_any_album_gives_it(site):
    assert len(item_ids(site, "/tags/sea/")) == len(item_ids(site, "/tags/wood/")) == 1
    assert [tile.text for tile in site.output.page("/tags/").select(".caption")] == ["sea 1 photo", "wood 1 photo"]


def test_it_is_found_once(site):
    assert searchable_files(site) == ["boat.jpg", "hill.jpg"]


def test_a_symbolic_link_is_the_same_picture(make_site):
    site = make_site(TRIP | {"picks/boat.md": front("tags: [sea]")})
    (site.folder / "picks/boat.jpg").symlink_to("../trip/boat.jpg")
    site.build("--strict")
    assert searchable_files(site) == ["boat.jpg", "hill.jpg"]
    assert len(item_ids(site, "/tags/sea/")) == 1


def test_a_copy_is_the_same_picture_with_the_words_of_both(make_site):
    site = make_site({"2020/picks/a.jpg": Picture(seed="same"), "2020/trip/b.jpg": Picture(seed="same")})
    site.write({"2020/picks/a.md": "---\ntags: [sea]\n---\n", "2020/trip/b.md": "Low tide"})
    site.build("--strict")
    assert item_ids(site, "/tags/sea/") == ["/2020/trip/b.jpg"]
    assert "Low tide" in (site.output.folder / "tags/sea/index.html").read_text()
    assert site.output.page("/2020/").one(".facts").text.count("1 photo") == 1
    assert searchable_files(site) == ["b.jpg"]


def test_one_from_an_unlisted_album_is_found_only_where_it_is_listed(make_site):
    site = make_site(TRIP | {"trip/index.md": front("unlisted: true\nslug: zzsecret")})
    site.write({"year/items.yaml": "- ../trip/boat.jpg"})
    site.build("--strict")
    assert searchable_files(site) == ["boat.jpg"]
    assert len(item_ids(site, "/tags/sea/")) == 1
    assert [name for name in site.output.mentions("zzsecret") if not name.startswith("zzsecret/")] == []
