"""`min_rating` keeps an album to its better pictures, and `rating` overrules a file's stars."""

import pytest

from support import Picture
from support.clips import clip
from support.content import album_folders, cover_colour, front, item_ids
from support.published import exiftool
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import jpeg_with_xmp, xmp


def rated(stars, picture=PLAIN):
    return jpeg_with_xmp(picture.encode("a.jpg"), xmp(rating=stars))


def one_of_each(folder=""):
    return {f"{folder}{stars}.jpg": rated(stars) for stars in (1, 3, 5)} | {f"{folder}none.jpg": PLAIN}


@pytest.mark.parametrize(
    ("least", "shown"),
    [(0, ["1.jpg", "3.jpg", "5.jpg", "none.jpg"]), (1, ["1.jpg", "3.jpg", "5.jpg"]), (3, ["3.jpg", "5.jpg"])],
)
def test_pictures_with_fewer_stars_are_no_items(make_site, least, shown):
    site = make_site({"gridsite.yaml": f"min_rating: {least}", "reject.jpg": rated(-1, SECRET), **one_of_each()})
    site.build("--strict")
    assert item_ids(site) == shown
    assert secret_traces(site.output) == []


def test_minus_one_shows_rejects_too(make_site):
    site = make_site({"gridsite.yaml": "min_rating: -1", "a.jpg": PLAIN, "reject.jpg": rated(-1)})
    site.build("--strict")
    assert item_ids(site) == ["a.jpg", "reject.jpg"]


def test_it_is_inherited_and_an_album_may_lower_or_raise_it(make_site):
    site = make_site({"gridsite.yaml": "min_rating: 3"})
    site.write({"all/index.md": front("min_rating: 0"), "best/index.md": front("min_rating: 5")})
    site.write(one_of_each("plain/") | one_of_each("all/deep/") | one_of_each("best/deep/"))
    site.build("--strict")
    assert item_ids(site, "/plain/") == ["3.jpg", "5.jpg"]
    assert item_ids(site, "/all/deep/") == ["1.jpg", "3.jpg", "5.jpg", "none.jpg"]
    assert item_ids(site, "/best/deep/") == ["5.jpg"]


def test_stars_are_read_from_every_format_whatever_metadata_says(make_site):
    endings = ["avif", "jpg", "mov", "png", "tiff", "webp"]
    site = make_site({"gridsite.yaml": "min_rating: 3\nmetadata: []"})
    for name, stars in (("good", 4), ("poor", 2)):
        files = {f"{name}-{ending}.{ending}": clip() if ending == "mov" else Picture() for ending in endings}
        site.write(files)
        exiftool("-overwrite_original", f"-XMP:Rating={stars}", *(site.folder / file for file in files))
    site.build("--strict")
    assert item_ids(site) == [f"good-{ending}.{ending}" for ending in endings]


def test_the_manifest_does_not_bring_one_back_and_text_needs_no_stars(make_site):
    site = make_site({"index.md": front("min_rating: 3"), "good.jpg": rated(3), "poor.jpg": rated(2, SECRET)})
    site.write({"items.yaml": "[poor.jpg, {text: Sign}, good.jpg]"})
    site.build("--strict")
    assert item_ids(site) == ["Sign", "good.jpg"]
    assert secret_traces(site.output) == []


def test_a_cover_or_markdown_may_still_name_one(make_site):
    site = make_site({"trip/index.md": front("min_rating: 3\ncover: cover.jpg", "![Map](map.jpg)")})
    site.write({"trip/good.jpg": rated(3), "trip/map.jpg": PLAIN, "trip/cover.jpg": rated(1, Picture(color="blue"))})
    site.build("--strict")
    assert item_ids(site, "/trip/") == ["good.jpg"]
    assert cover_colour(site, "trip") == "blue"
    assert site.output.page("/trip/").select("img[alt=Map]") and site.output.broken_links() == []


def test_it_is_about_a_folders_own_pictures(make_site):
    site = make_site({"picks/index.md": front("min_rating: 3"), "picks/items.yaml": "- ../trip/poor.jpg"})
    site.write({"picks/own.jpg": rated(1), "trip/poor.jpg": rated(1)})
    site.build("--strict")
    assert item_ids(site, "/picks/") == item_ids(site, "/trip/") == ["poor.jpg"]


def test_a_folder_with_nothing_left_is_no_album(make_site):
    site = make_site({"gridsite.yaml": "min_rating: 3", "good/a.jpg": rated(3), "zzsecret/a.jpg": rated(1, SECRET)})
    site.build("--strict")
    assert album_folders(site) == ["good"]
    assert secret_traces(site.output) == []


def test_a_live_photo_has_the_stars_of_its_still(make_site):
    site = make_site({"gridsite.yaml": "min_rating: 3", "good.jpg": rated(4), "poor.jpg": rated(1)})
    site.write({"good.mov": clip(), "poor.mov": clip()})
    site.build("--strict")
    assert item_ids(site) == ["good.jpg"]


OVERRULING = {
    "XMP sidecar": {"up.xmp": xmp(rating=4), "down.jpg.xmp": xmp(rating=0)},
    "Markdown sidecar": {"up.md": front("rating: 4"), "up.xmp": xmp(rating=1), "down.md": front("rating: -1")},
    "manifest": {
        "items.yaml": "[{image: up.jpg, rating: 4}, {image: down.jpg, rating: 2}]",
        "up.md": front("rating: 1"),
    },
    "spreadsheet": {"items.csv": "image,Rating\nup.jpg,4\ndown.jpg,2\nwith-its-own.jpg,"},
}


@pytest.mark.parametrize("source", OVERRULING)
def test_a_written_rating_takes_the_place_of_the_files(make_site, source):
    site = make_site({"gridsite.yaml": "min_rating: 3", "up.jpg": rated(1), "down.jpg": rated(5, SECRET)})
    site.write({"with-its-own.jpg": rated(3), **OVERRULING[source]})
    site.build("--strict")
    assert item_ids(site) == ["up.jpg", "with-its-own.jpg"]
    assert secret_traces(site.output) == []


def test_a_column_called_rating_is_ignored_until_min_rating_is_set(make_site):
    site = make_site({"a.jpg": PLAIN, "b.jpg": PLAIN, "c.jpg": PLAIN})
    site.write({"items.csv": "image,rating\na.jpg,zzexcellent\nb.jpg,-1\nc.jpg,87"})
    site.build("--strict")
    assert item_ids(site) == ["a.jpg", "b.jpg", "c.jpg"]
    assert site.output.mentions("zzexcellent") == []


@pytest.mark.parametrize("value", ["6", "-2", "good"])
def test_a_rating_that_is_no_number_of_stars_is_reported(make_site, value):
    site = make_site({"gridsite.yaml": "min_rating: 3", "a.jpg": PLAIN, "b.jpg": rated(3)})
    site.write({"items.csv": f"image,rating\na.jpg,{value}"})
    result = site.build("--strict", status=1)
    assert any(line.startswith("items.csv:2:") and "rating" in line for line in result.errors + result.warnings)


@pytest.mark.parametrize("line", ["min_ratng: 3", "min_ratings: 3", "minrating: 3", "min_rating: many"])
@pytest.mark.parametrize("name", ["gridsite.yaml", "trip/index.md"])
def test_a_min_rating_that_would_hide_nothing_is_an_error(make_site, name, line):
    site = make_site({"trip/a.jpg": rated(1), name: front(line) if name.endswith(".md") else line})
    (error,) = site.build(status=1).errors
    assert error.startswith(f"{name}:") and "min_rating" in error
    assert site.output.files() == []
