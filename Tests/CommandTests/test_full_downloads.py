"""What `download: full` says beside the picture, and what it never holds."""

import json
from io import BytesIO
from urllib.parse import unquote

from PIL import Image

from support import Picture
from support.cards import card, saved
from support.published import exiftool

FULL = {"gridsite.yaml": "download: full"}


def downloads(site):
    files = json.loads(site.output.text("page/downloads.json"))["files"]
    return {file["id"]: site.output.path(unquote(file["path"])) for file in files}


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def test_nothing_among_or_after_the_scans_comes_along(make_site):
    plain, progressive = saved(card()), saved(card(), progressive=True)
    last_scan = progressive.rindex(b"\xff\xda")

    def between_scans(extra):
        return progressive[:last_scan] + extra + progressive[last_scan:]

    secret = b"zzsecret" * 4
    flawed = {
        "comment.jpg": (progressive, between_scans(segment(0xFE, secret))),
        "xmp.jpg": (progressive, between_scans(segment(0xE1, secret))),
        "stray.jpg": (progressive, between_scans(secret)),
        "last-comment.jpg": (plain, plain[:-2] + segment(0xFE, secret) + plain[-2:]),
        "no-end.jpg": (plain, plain[:-2] + bytes(20) + secret),
        "late-end.jpg": (plain, plain[:-2] + secret + plain[-2:]),
        "second-picture.jpg": (plain, plain[:-2] + secret + saved(card(ground="blue"), comment=secret)),
        "adobe.jpg": (plain, plain[:2] + segment(0xEE, b"Adobe\0\x64\0\0\0\0\1" + secret) + plain[2:]),
    }
    site = make_site(FULL | {name: source for name, (_, source) in flawed.items()})
    site.build("--strict")
    assert site.output.mentions("zzsecret") == []
    for name, (clean, _) in flawed.items():
        assert Image.open(downloads(site)[name]).tobytes() == Image.open(BytesIO(clean)).tobytes(), name


def test_a_picture_too_long_for_its_format_is_made_to_fit(make_site):
    pictures = {"wide.png": Picture(70_000, 4, color="gray"), "glass.png": Picture(4, 70_000, color=(9, 9, 9, 9))}
    site = make_site(FULL | pictures)
    site.build("--strict")
    sizes = {name: Image.open(file).size for name, file in downloads(site).items()}
    assert sizes == {"wide.png": (65_500, 4), "glass.png": (1, 16_383)}


def test_it_has_the_published_date_if_that_names_a_day(make_site):
    taken = "2019:07:14 09:30:05"
    written = {"day.jpg": "1972-03-04", "month.jpg": "1972-03", "about.jpg": "c. 1890", "none.jpg": "n.d."}
    site = make_site(FULL | {name: Picture(date=taken, artist="Ada") for name in ["a.jpg", "b.png", *written]})
    site.write({"glass.png": Picture(color=(9, 9, 9, 9), date=taken)})
    site.write({"items.yaml": json.dumps([{"image": name, "date": date} for name, date in written.items()])})
    site.build("--strict")
    files = downloads(site)
    rows = json.loads(exiftool("-json", "-DateTimeOriginal", "-DateCreated", "-Artist", *files.values()))
    found = {name: (row.get("DateTimeOriginal"), row.get("DateCreated")) for name, row in zip(files, rows, strict=True)}
    assert found == {
        **dict.fromkeys(["a.jpg", "b.png"], (taken, taken)),
        **dict.fromkeys(["month.jpg", "about.jpg", "none.jpg"], (None, None)),
        "day.jpg": ("1972:03:04 12:00:00",) * 2,
        "glass.png": (None, taken),
    }
    assert [row.get("Artist") for row in rows].count("Ada") == 6

    site.write({"gridsite.yaml": "download: full\nmetadata: [title]"})
    site.build("--strict")
    assert site.output.mentions("2019:07") == site.output.mentions("2019-07") == []
