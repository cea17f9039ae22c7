"""A position that is kept off the map gets out by no other route."""

import pytest

from support import Picture
from support.content import front

# Picture(gps=True) was taken at 64.07, -16.21.
ZONE = "map: {hide: [{near: [64.07, -16.21], km: 2}]}\n"
MAP = "browse: [map]\n"
HOME = {"content/a/home.jpg": Picture(gps=True), "content/a/other.jpg": Picture()}
BLANK = {"content/a/home.md": front('position: ""')}
RAW = {"content/a/home.dng": Picture(gps=True, format="TIFF")}
ROUTES = {
    "download": {"gridsite.yaml": MAP + ZONE + "download: originals"},
    "images": {"gridsite.yaml": MAP + ZONE + "images: {originals: true}"},
    "no map": {"gridsite.yaml": ZONE + "download: originals"},
    "downloads": {"gridsite.yaml": ZONE, "content/a/items.yaml": "- {image: other.jpg, downloads: [home.jpg]}"},
    "a link": {"gridsite.yaml": ZONE, "content/about.md": "[The negative](a/home.dng)", **RAW},
    "static": {"gridsite.yaml": ZONE, "static/home.jpg": Picture(gps=True)},
    "a blank": {"gridsite.yaml": MAP + "download: originals", **BLANK},
}


@pytest.mark.parametrize("route", ROUTES)
def test_an_untouched_file_is_refused(make_site, route):
    (error,) = make_site(HOME | ROUTES[route]).build(status=1).errors
    assert "home." in error and "exact position" in error and "64" not in error


@pytest.mark.parametrize(
    "settings",
    [ZONE + "download: full", ZONE.replace("64.07", "10") + "download: originals", MAP + "download: originals"],
)
def test_other_downloads_are_not(make_site, settings):
    make_site(HOME | {"gridsite.yaml": settings, "content/about.md": "[Home](a/home.jpg)"}).build()


@pytest.mark.parametrize("near, words", [("-16.21, 64.07", "swapped"), ("64.07, 16.21", "another sign")])
def test_a_zone_that_misses_by_a_slip_is_refused(make_site, near, words):
    site = make_site(HOME | {"gridsite.yaml": MAP + ZONE.replace("64.07, -16.21", near)})
    (error,) = site.build(status=1).errors
    assert error.startswith("gridsite.yaml:2: ") and words in error


@pytest.mark.parametrize(
    "fields, sheet",
    [
        ("{where: {column: position}}", 'image,position\nother.jpg,"64.0712, -16.2117"'),
        ("{where: Where}", 'image,Where\nother.jpg,"64,07° N; 16,21° W"'),
        ("{east: East, north: North}", "image,North,East\nother.jpg,64.0712,-16.2117"),
    ],
)
def test_a_field_with_coordinates_in_a_zone_is_refused(make_site, fields, sheet):
    site = make_site(HOME | {"gridsite.yaml": f"{MAP}{ZONE}fields: {fields}", "content/a/items.csv": sheet})
    assert "would publish an exact position" in site.build(status=1).errors[0]
    site.write({"content/a/items.csv": sheet.replace("64", "46")})
    site.build()
