"""RAW files, with `raw: true`."""

import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from support import Picture
from support.cards import card, red_corner
from support.content import cover_colour, details, front, item_ids
from support.paths import shared_data
from support.published import difference, private_tags, published
from support.raw import raw_with_preview
from support.xmp import packet, xmp

RAW = raw_with_preview(card(1400, 900))
ON = {"gridsite.yaml": "raw: true"}


def test_without_the_key_the_summary_says_how_to_turn_it_on(make_site):
    site = make_site(
        {"a.nef": RAW, "b.nef": RAW, "b.jpg": Picture(), "on/a.nef": RAW, "on/index.md": front("raw: true")}
    )
    assert "Left out 1 RAW file; to publish RAW files, write raw: true" in site.build("--strict").stdout
    assert (item_ids(site), item_ids(site, "/on/")) == (["b.jpg"], ["a.nef"])


def test_the_preview_of_an_unknown_camera_is_turned_as_the_raw_file_says(make_site):
    site = make_site(ON | {"a.NEF": raw_with_preview(card(1400, 900), 8), "b.nef": RAW, "b.jpg": Picture()})
    for _ in range(2):
        site.build("--strict")
    item = published(site.output)["a.NEF"]
    assert (item.size, red_corner(item.image), item.data["camera"]) == ((900, 1400), "bottom left", "NIKON Z 99")
    assert (item_ids(site), private_tags(site.output.folder)) == (["a.NEF", "b.jpg"], [])


def test_a_small_preview_of_an_unknown_camera_is_left_out_for_that_reason(make_site):
    site = make_site(ON | {"a.nef": raw_with_preview(card(1399, 900)), "b.jpg": Picture()})
    (warning,) = site.build().warnings
    assert "no preview of 1400 px" in warning and "LibRaw" in warning


def test_sidecars_describe_turn_and_hide_it(make_site):
    site = make_site({"gridsite.yaml": "raw: true\nexclude_tags: [private]"} | {f"{name}.nef": RAW for name in "abcd"})
    site.write({"a.md": front("title: Heron"), "a.xmp": packet('tiff:Orientation="6"'), "b.md": front("hidden: true")})
    site.write({"c.nef.xmp": xmp(rating=-1), "d.xmp": xmp(keywords=["private"])})
    site.build("--strict")
    assert [(name, item["title"], item["size"]) for name, item in details(site).items()] == [
        ("a.nef", "Heron", [900, 1400])
    ]


def test_it_can_be_a_cover_and_a_picture_in_a_text(make_site):
    site = make_site(ON | {"trip/a.jpg": Picture(color="red"), "trip/b.nef": raw_with_preview(card(1400, 900, "blue"))})
    site.write({"trip/index.md": front("cover: b.nef", "![B](b.nef)")})
    site.build("--strict")
    assert (cover_colour(site, "trip"), site.output.files("*.nef")) == ("blue", [])


@pytest.fixture(scope="module")
def real_site(make_site):
    site = make_site(ON | {file.name: file for file in shared_data("raw").iterdir() if file.suffix != ".txt"})
    site.build("--strict", env={"TZ": "Pacific/Auckland"})
    return site


@pytest.mark.parametrize(
    ("name", "size", "date", "camera"),
    [
        ("blackmagic-pocket.dng", (1952, 1112), None, "Blackmagic Pocket Cinema Camera"),
        ("canon-d30.crw", (1440, 960), "1 January 2018", "Canon EOS D30"),
        ("canon-r6-pruned.cr3", (1620, 1080), "12 May 2021", "Canon EOS R6"),
        ("nikon-d500-small.dng", (600, 400), "20 July 2026", "NIKON D500"),
    ],
)
def test_real_files_have_their_dates_and_cameras(real_site, name, size, date, camera):
    item = published(real_site.output)[name]
    assert (item.size, item.data.get("date"), item.data["camera"].split(",")[0]) == (size, date, camera)


def test_real_files_look_as_their_own_previews_or_have_natural_colours(real_site):
    items = published(real_site.output)
    # This one has no preview. It shows a desk in the blue light of a screen.
    red, green, blue = ImageStat.Stat(items.pop("blackmagic-pocket.dng").image).mean
    assert 5 < red < green < blue
    for name, item in items.items():
        command = [
            "exiftool",
            "-binary",
            "-JpgFromRaw" if name.endswith("crw") else "-PreviewImage",
            real_site.folder / name,
        ]
        preview = subprocess.run(command, check=True, capture_output=True).stdout
        assert difference(item.image, Image.open(BytesIO(preview))) < 4, name


def test_real_files_give_away_no_position(real_site):
    assert private_tags(real_site.output.folder) == []
