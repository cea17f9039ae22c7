"""Twenty years of one household's pictures, with every kind of clutter mixed in."""

import json

from support import Picture
from support.cards import JULY_14, card, filmed, saved, tagged, takeout
from support.clips import clip
from support.content import album_folders, details, front
from support.heic import heic, with_tone_map
from support.raw import raw_with_preview
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import jpeg_with_xmp, packet, xmp

GOOGLE = "Takeout/Google Photos"


def grey(date=None, **more):
    return Picture(color="gray", date=date, **more)


def disk():
    video = filmed("-metadata", "creation_time=2021-03-02T09:00:00Z", source="color=gray:64x48:d=1")
    return {
        "gridsite.yaml": "sort: date\nraw: true\nexclude_tags: [private]",
        "Camera/DSC_0001.JPG": grey("2006:08:01 10:00:00", exif={"SubsecTimeOriginal": "50"}),
        "Camera/DSC_9999.JPG": grey("2006:08:01 10:00:00", exif={"SubsecTimeOriginal": "10"}),
        "Camera/DSC_9999.NEF": b"raw",
        "Camera/DSC_0002.NEF": raw_with_preview(
            card(1400, 900).convert("L").convert("RGB"), date="2006:08:02 10:00:00"
        ),
        "Camera/DSC_0003.JPG": jpeg_with_xmp(SECRET.encode("a.jpg"), xmp(rating=-1)),
        "Camera/DSC_0004.JPG": SECRET,
        "Camera/DSC_0004.JPG.xmp": xmp(hierarchies=["Family|Private"]),
        "Camera/@eaDir/DSC_0001.JPG/SYNOPHOTO_THUMB_M.jpg": SECRET,
        "iPhone/IMG_0001.HEIC": with_tone_map(heic(grey("2024:12:24 18:00:00", width=96, height=64).encode("a.jpg"))),
        "iPhone/IMG_0001_HEVC.MOV": clip(),
        "iPhone/IMG_0002.JPG": Picture(color="red", date="2024:12:25 09:00:00"),
        "iPhone/IMG_0002.AAE": "<plist/>",
        "iPhone/IMG_E0002.JPG": PLAIN,
        "iPhone/IMG_0003.JPG": grey("2015:03:01 12:00:00"),
        "iPhone/IMG_0003.MOV": video,
        "iPhone/IMG_0004.JPG": SECRET,
        "iPhone/IMG_0004.MOV": clip((255, 0, 0)),
        "iPhone/IMG_0004.md": front("hidden: true"),
        "iPhone/IMG-20200101-WA0001.jpg": PLAIN,
        "Scans/1987-06-05 garden.bmp": saved(card().convert("L"), "BMP"),
        "Scans/wedding.tif": tagged(
            saved(card().convert("L"), "TIFF"), "-XMP:CreateDate=2022:01:01 10:00:00", ending="tif"
        ),
        "Scans/wedding.xmp": packet('photoshop:DateCreated="1979-05"'),
        "Scans/unknown.png": PLAIN,
        "Scans/restored.psd": b"8BPS",
        f"{GOOGLE}/Coast/metadata.json": json.dumps({"title": "Coast: summer"}),
        f"{GOOGLE}/Coast/b.jpg": Picture(color="red"),
        f"{GOOGLE}/Coast/b-edited.jpg": PLAIN,
        f"{GOOGLE}/Coast/b.jpg.supplemental-metadata.json": takeout("b.jpg"),
        f"{GOOGLE}/Coast/b(1).jpg": PLAIN,
        f"{GOOGLE}/Coast/b.jpg.supplemental-metadata(1).json": takeout("b.jpg", JULY_14 - 86_400),
        f"{GOOGLE}/Trash/c.jpg": SECRET,
        f"{GOOGLE}/Trash/c.jpg.json": takeout("c.jpg", trashed=True),
        "Photos Library.photoslibrary/originals/0/0A1B.jpeg": SECRET,
        "$RECYCLE.BIN/S-1-5-21-1/$R0A1B2C.jpg": SECRET,
    }


def test_exactly_these_items_appear_in_this_order_with_these_dates(make_site):
    site = make_site(disk())
    result = site.build("--strict")
    assert album_folders(site) == ["camera", "iphone", "scans", "takeout"]
    assert album_folders(site, "/takeout/google-photos/") == ["coast"]
    expected = {
        "/camera/": {"DSC_9999.JPG": "1 August 2006", "DSC_0001.JPG": "1 August 2006", "DSC_0002.NEF": "2 August 2006"},
        "/iphone/": {
            "IMG_0003.JPG": "1 March 2015",
            "IMG-20200101-WA0001.jpg": "1 January 2020",
            "IMG_0003.MOV": "2 March 2021",
            "IMG_0001.HEIC": "24 December 2024",
            "IMG_E0002.JPG": "25 December 2024",
        },
        "/scans/": {"wedding.tif": "May 1979", "1987-06-05 garden.bmp": "5 June 1987", "unknown.png": None},
        "/takeout/google-photos/coast/": {"b(1).jpg": "13 July 2019", "b-edited.jpg": "14 July 2019"},
    }
    for page, dates in expected.items():
        assert [(name, item.get("date")) for name, item in details(site, page).items()] == list(dates.items())
    assert secret_traces(site.output) == []
    assert (
        "Passed over: 1 reject, 2 unedited originals, 1 second file of a Live Photo, 1 RAW file beside a picture, "
        "1 file in a format that gridsite does not read, 1 library package, 1 recycle bin, 1 trash folder."
    ) in result.stdout
    assert [note.split(":")[0] for note in result.notes] == ["Scans/restored.psd"]
