"""Files as real cameras, phones and editors wrote them, held to what exiftool reads in them."""

import csv
import html
import re
from datetime import datetime

import pytest
from PIL import Image, ImageOps

from support import Picture, shared_data, snapshot
from support.profiles import as_shown
from support.published import difference, private_tags, published

# These have only the CreateDate of XMP.
ONLY_CREATED = {"Multiple ICC segments.jpg": "2014:12:18 17:36:40", "Photoshop (3).jpg": "2015:06:29 18:15:36"}
BOILERPLATE = {"OLYMPUS DIGITAL CAMERA", "DIGITAL CAMERA", "SAMSUNG"}
SMALL = {"gridsite.yaml": "images: {sizes: [200]}"}


def words(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup)).split()


@pytest.fixture(scope="module")
def site(make_site):
    files = {file.name: file for file in shared_data("camera-files").iterdir() if file.suffix not in (".md", ".tsv")}
    site = make_site(files | SMALL | {"digikam-example.jpg": Picture(), "jPhotoTagger-example.jpg": Picture()})
    site.build("--strict")
    return site


@pytest.fixture(scope="module")
def items(site):
    return published(site.output)


def test_each_picture_has_the_size_date_and_text_of_its_row(items):
    with shared_data("camera-files/exiftool.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) == 17
    for row in rows:
        item = items[row["file"]]
        recorded = row["date_time_original"] or ONLY_CREATED.get(row["file"], "")
        taken = recorded and datetime.strptime(recorded, "%Y:%m:%d %H:%M:%S")
        caption = "" if row["caption"].strip() in BOILERPLATE else row["caption"].replace("\\r\\n", " ")
        caption = "" if caption == row["title"] else caption
        assert item.size == (int(row["displayed_width"]), int(row["displayed_height"])), row["file"]
        assert item.data.get("date", "") == (taken and f"{taken.day} {taken:%B %Y}"), row["file"]
        assert item.data.get("title", "") == row["title"], row["file"]
        assert words(item.data.get("caption", "")) == caption.split(), row["file"]
        assert "; ".join(item.tags) == row["keywords"], row["file"]


def test_each_picture_looks_as_pillow_and_little_cms_show_it(items):
    files = [file for file in shared_data("camera-files").iterdir() if file.suffix.lower() in (".jpg", ".avif")]
    assert len(files) == 12
    for file in files:
        expected = ImageOps.exif_transpose(Image.open(file))
        expected.thumbnail((200, 200))
        assert difference(as_shown(items[file.name].image), as_shown(expected)) < 3, file.name


def test_the_sideways_heic_is_upright(items):
    # It shows a sign with a red ring above its words.
    pixels = items["IMG_2927.HEIC"].image.convert("RGB")
    assert pixels.size == (150, 200)
    red = [y for y in range(200) for x in range(150) if pixels.getpixel((x, y))[0] > pixels.getpixel((x, y))[2] + 40]
    assert red and sum(red) / len(red) < 85


def test_the_sidecars_are_read(items):
    assert words(items["digikam-example.jpg"].data["caption"]) == ["2014-Drachenfest-Waterfront-Bremen"]
    assert (items["digikam-example.jpg"].tags, items["digikam-example.jpg"].data["date"]) == (
        ["test3", "test", "test2"],
        "27 April 2014",
    )
    assert "GarmischPartenkirchen" in items["jPhotoTagger-example.jpg"].tags


@pytest.mark.parametrize(("name", "size"), [("with-gps.mov", [320, 568]), ("with-gps.mp4", [1920, 1080])])
def test_the_videos_play_upright_in_a_browser(items, page, name, size):
    page.goto(items[name].large.as_uri())
    shown = page.evaluate(
        """async () => {
            const video = document.querySelector("video");
            video.muted = true;
            await video.play();
            return [video.videoWidth, video.videoHeight];
        }"""
    )
    assert shown == size == list(items[name].size)


def test_no_position_survives_and_no_link_is_broken(site):
    assert private_tags(site.folder) != []
    assert private_tags(site.output.folder) == []
    assert site.output.broken_links() == []


def test_all_orientations_of_one_scene_look_alike(make_site):
    site = make_site({".": shared_data("exif-orientation")} | SMALL)
    source = snapshot(site.folder)
    site.build("--strict")
    items = published(site.output)
    assert len(items) == 9
    for name, item in items.items():
        assert item.size == (1800, 1200), name
        assert difference(item.image, ImageOps.exif_transpose(Image.open(site.folder / name))) < 2, name
        assert difference(item.image, items["Landscape_1.jpg"].image) < 4, name
    assert snapshot(site.folder) == source
