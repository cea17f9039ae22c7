"""Dates, wherever a file records them."""

from PIL.PngImagePlugin import PngInfo

from support import Picture
from support.cards import card, filmed, saved, tagged
from support.content import details, item_ids
from support.xmp import jpeg_with_xmp, packet

CARD = saved(card())
BY_DATE = {"gridsite.yaml": "sort: date"}


def png_with(keyword, text):
    info = PngInfo()
    info.add_text(keyword, text)
    return saved(card(), "PNG", pnginfo=info)


def test_each_field_that_holds_a_date(make_site):
    site = make_site(
        {
            "created.jpg": jpeg_with_xmp(CARD, packet('xmp:CreateDate="2019-07-14T12:00:00"')),
            "digitized.jpg": jpeg_with_xmp(CARD, packet('exif:DateTimeDigitized="2019-07-14T12:00:00"')),
            "mail.png": png_with("Creation Time", "Sun, 14 Jul 2019 12:00:00 GMT"),
            "iso.png": png_with("Creation Time", "2019:07:14 12:00:00"),
            "exif.png": tagged(saved(card(), "PNG"), "-EXIF:DateTimeOriginal=2019:07:14 12:00:00", ending="png"),
            "taken 2020-01-01.jpg": Picture(date="2019:07:14 12:00:00"),
            "scanned.jpg": Picture(date="2019:07:14 12:00:00"),
            "scanned.xmp": packet('xmp:CreateDate="2024-01-01T12:00:00"'),
            "IMG-20190714-WA0001.jpg": CARD,
        }
    )
    site.build("--strict")
    assert {name: item.get("date") for name, item in details(site).items()} == dict.fromkeys(
        details(site), "14 July 2019"
    )
    site.write({"gridsite.yaml": "metadata: [title]"})
    site.build("--strict")
    assert [name for name, item in details(site).items() if "date" in item] == []


def test_dates_in_names_sort_among_the_others(make_site):
    names = ["IMG-20190101-WA0001.jpg", "Screenshot_20190301-101500.png", "camera.jpg", "2019-12-24 tree.jpg"]
    site = make_site(BY_DATE | dict.fromkeys(names, Picture()) | {"camera.jpg": Picture(date="2019:07:14 12:00:00")})
    site.build("--strict")
    assert item_ids(site) == names


def test_a_burst_keeps_its_order_across_the_counters_return(make_site):
    fractions = {"DSC_9998.jpg": "09", "DSC_9999.jpg": "4", "DSC_0001.jpg": "700"}
    site = make_site(BY_DATE)
    for name, fraction in fractions.items():
        site.write({name: Picture(date="2019:07:14 12:00:00", exif={"SubsecTimeOriginal": fraction})})
    site.write({"DSC_0001.xmp": packet('exif:DateTimeOriginal="2019-07-14T12:00:00"')})
    site.build("--strict")
    assert item_ids(site) == list(fractions)


def test_a_video_goes_by_the_clock_on_the_spot(make_site):
    def video(minute, *tags):
        options = [part for tag in (f"creation_time=2019-07-15T03:0{minute}:00Z", *tags) for part in ("-metadata", tag)]
        return filmed(*options, "-movflags", "use_metadata_tags")

    files = {
        "z.jpg": Picture(date="2019:07:14 20:00:00"),
        "samsung.mp4": video(1, "com.samsung.android.utc_offset=-0700"),
        "apple.mp4": video(2, "com.apple.quicktime.creationdate=2019-07-14T20:02:00-0700"),
        "VID_20190714_200300.mp4": video(3),
        "a.jpg": Picture(date="2019:07:14 20:10:00"),
    }
    site = make_site(BY_DATE | files)
    site.build("--strict")
    assert [(name, item["date"]) for name, item in details(site).items()] == [(name, "14 July 2019") for name in files]
