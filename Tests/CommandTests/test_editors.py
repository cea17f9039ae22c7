"""What cameras, phones and photo editors write into files and sidecars."""

import struct

import pytest
from PIL import Image

from support import Picture
from support.cards import card, red_corner, saved, tagged
from support.content import details, front
from support.published import published
from support.xmp import bag, jpeg_with_xmp, packet, xmp

CARD = saved(card())
STOCK = [
    *(("HUAWEI", word) for word in ("cof", "dav", "sdr", "_cuva", "smart", "hdr", "bsh")),
    ("Medion", "My beautiful picture"),
    ("Motorola", "HELLOMOTO"),
    ("MEDION", "MEDION DIGITAL CAMERA"),
    ("Unknown", "Digital Camera"),
    ("MOULTRIE", "MOULTRIE DIGITAL GAME CAMERA"),
    ("Kodak", "KODAK Digital Still Camera"),
    ("SAMSUNG", "SAMSUNG CAMERA PICTURES"),
    ("DJI", "default"),
    ("Unknown", "x-default"),
    ("Apple", "Processed with VSCO with c1 preset"),
]


def with_exif(tags):
    exif = Image.Exif()
    exif.update(tags)
    return saved(card(), exif=exif)


def alternatives(name, texts):
    items = "".join(f'<rdf:li xml:lang="{language}">{text}</rdf:li>' for language, text in texts.items())
    return f"<{name}><rdf:Alt>{items}</rdf:Alt></{name}>"


def test_stock_text_is_no_caption_title_or_credit(make_site):
    site = make_site({"written.jpg": with_exif({0x10F: "Canon", 0x10E: "smart"})})
    for number, (make, text) in enumerate(STOCK):
        title = packet(properties=alternatives("dc:title", {"x-default": text}))
        site.write({f"{number}.jpg": jpeg_with_xmp(with_exif({0x10F: make, 0x10E: text, 0x13B: text}), title)})
    site.build("--strict")
    said = {
        name: item[key] for name, item in details(site).items() for key in ("title", "caption", "credit") if key in item
    }
    assert said == {"written.jpg": "<p>smart</p>"}


def test_an_editors_own_keywords_are_no_tags(make_site):
    darktable = xmp(
        keywords=["changed", "darktable", "exported", "format", "heron", "jpg"],
        hierarchies=["darktable|changed", "darktable|exported", "darktable|format|jpg", "heron"],
    )
    digikam = xmp(keywords=["Color Label None", "Pick Label Accepted", "format"])
    site = make_site({"a.jpg": CARD, "a.jpg.xmp": darktable, "b.jpg": jpeg_with_xmp(CARD, digikam)})
    site.build("--strict")
    assert [item.tags for item in published(site.output).values()] == [["heron"], ["format"]]


def test_keywords_that_are_only_in_a_hierarchy_exclude_and_are_no_tags(make_site):
    site = make_site({"a.jpg": jpeg_with_xmp(CARD, xmp(hierarchies=["Birds|Heron"])), "kept.jpg": CARD})
    site.write({"b.jpg": jpeg_with_xmp(CARD, packet(properties=bag("digiKam:TagsList", ["Birds/Heron"])))})
    site.build("--strict")
    assert site.output.mentions("Heron") == []
    site.write({"gridsite.yaml": "exclude_tags: [birds]"})
    site.build("--strict")
    assert list(details(site)) == ["kept.jpg"]


@pytest.mark.parametrize(
    ("files", "corner"),
    [
        ({"a.jpg.xmp": packet('tiff:Orientation="6"')}, "top right"),
        ({"a.xmp": packet('tiff:Orientation="8"')}, "bottom left"),
        ({"a.jpg": with_exif({0x112: 6}), "a.jpg.xmp": packet('tiff:Orientation="6"')}, "top right"),
        ({"a.jpg": with_exif({0x112: 6}), "a.jpg.xmp": packet('tiff:Orientation="3"')}, "bottom right"),
        ({"a.xmp": packet('tiff:Orientation="6"'), "a.cr2": b"raw"}, "top left"),
        ({"a.xmp": packet('tiff:Orientation="6" photoshop:SidecarForExtension="NEF"')}, "top left"),
    ],
)
def test_a_sidecar_turns_its_own_picture_and_no_other(make_site, files, corner):
    site = make_site({"a.jpg": CARD})
    site.build()
    site.write(files)
    site.build("--strict")
    item = published(site.output)["a.jpg"]
    assert (red_corner(item.image), item.image.size) == (corner, item.size)


def test_a_crop_that_was_not_applied_gets_a_note(make_site):
    crop = 'crs:HasCrop="True" crs:CropLeft="0.5"'
    step = '<rdf:li darktable:operation="crop" darktable:enabled="1"/>'
    history = f"<darktable:history><rdf:Seq>{step}</rdf:Seq></darktable:history>"
    site = make_site({"lightroom.jpg": jpeg_with_xmp(CARD, packet(crop))})
    site.write({"exported.jpg": jpeg_with_xmp(CARD, packet(crop + ' crs:AlreadyApplied="True"', history))})
    site.write({"darktable.jpg": CARD, "darktable.jpg.xmp": packet(properties=history)})
    site.write({"beside.jpg": CARD, "beside.nef": b"raw", "beside.xmp": packet(crop)})
    notes = site.build("--strict").notes
    assert [note.split(":")[0] for note in notes] == ["darktable.jpg", "lightroom.jpg"]
    assert "the whole frame is published" in notes[0]


def test_exif_3s_text_extended_xmp_and_a_high_iso(make_site):
    as_ascii = with_exif({0x10E: "Café".encode()})
    entry = struct.pack(">HH", 0x10E, 2)
    assert as_ascii.count(entry) == 1
    site = make_site({"utf8.jpg": as_ascii.replace(entry, struct.pack(">HH", 0x10E, 129))})
    long = tagged(CARD, "-XMP-dc:Description=" + "word " * 14_000 + "end")
    assert b"xmp/extension/" in long
    site.write(
        {"long.jpg": long, "iso.jpg": Picture(exif={"ISOSpeedRatings": 65535, "RecommendedExposureIndex": 102400})}
    )
    site.build("--strict")
    items = details(site)
    assert (items["utf8.jpg"]["caption"], items["iso.jpg"]["exposure"]) == ("<p>Café</p>", "ISO 102400")
    assert items["long.jpg"]["caption"].endswith("word end</p>")


@pytest.mark.parametrize(("language", "title"), [("de", "Reiher"), ("de-AT", "Reiher"), ("fr", "Heron")])
def test_a_title_in_the_sites_language(make_site, language, title):
    titles = packet(properties=alternatives("dc:title", {"x-default": "Heron", "de-DE": "Reiher"}))
    site = make_site({"gridsite.yaml": f"language: {language}", "a.jpg": jpeg_with_xmp(CARD, titles)})
    site.write({"b.jpg": CARD, "b.xmp": titles})
    site.build("--strict")
    assert [item["title"] for item in details(site).values()] == [title, title]


def test_the_same_text_as_title_and_description_is_shown_once(make_site):
    site = make_site({"a.jpg": tagged(CARD, "-XMP-dc:Title=Heron", "-XMP-dc:Description=Heron")})
    site.build("--strict")
    assert (details(site)["a.jpg"]["title"], details(site)["a.jpg"].get("caption")) == ("Heron", None)


def test_text_in_a_code_page_gets_one_note_and_each_album_its_encoding(make_site):
    western = with_exif({0x8298: "© Café Ñandú".encode("cp1252")})
    russian = tagged(CARD, "-charset", "iptc=Cyrillic", "-IPTC:Caption-Abstract=Зимний вечер")
    site = make_site(
        {"a.jpg": western, "b.jpg": western, "ru/a.jpg": russian, "ja/a.jpg": with_exif({0x10E: "夕方".encode("sjis")})}
    )
    site.write(
        {"ru/index.md": front("metadata_encoding: windows-1251"), "ja/index.md": front("metadata_encoding: Shift_JIS")}
    )
    (note,) = site.build("--strict").notes
    assert "2 files" in note and "metadata_encoding" in note
    assert details(site)["a.jpg"]["credit"] == "© Café Ñandú"
    assert [details(site, page)["a.jpg"]["caption"] for page in ("/ru/", "/ja/")] == [
        "<p>Зимний вечер</p>",
        "<p>夕方</p>",
    ]
    site.write({"gridsite.yaml": "metadata_encoding: klingon"})
    assert "a code page such as" in site.build().warnings[0]
