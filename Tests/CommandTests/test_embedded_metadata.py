"""What photographers typed into their editor is published; what their camera added is not."""

import pytest
from PIL.TiffImagePlugin import IFDRational

from support import Picture
from support.published import exiftool, private_tags, published

CARRIERS = ["jpg", "png", "webp", "avif", "tiff"]
FULL = [
    *("-XMP:Title=Dawn", "-XMP:Description=Über *allen* Gipfeln", "-XMP:AltTextAccessibility=A red sky"),
    *("-XMP:Subject=sky", "-XMP:Subject=2024", "-XMP:Subject=geo:lat=64.0712", "-XMP:Subject=geotagged"),
    *("-EXIF:Artist=Studio", "-EXIF:Make=Canon", "-EXIF:Model=Canon EOS 7D", "-EXIF:LensModel=EF 50mm f/1.8"),
    *("-EXIF:FocalLength=50", "-EXIF:FNumber=1.8", "-EXIF:ExposureTime=1/250", "-EXIF:ISO=100"),
    *("-EXIF:DateTimeOriginal=2024:06:02 23:30:00", "-XMP:DateCreated=2020:01:01"),
    *("-EXIF:GPSLatitude=64.0712", "-XMP:GPSLatitude=64.0712", "-EXIF:SerialNumber=SN4711", "-XMP:SerialNumber=SN4711"),
]
IPTC = ["-IPTC:ObjectName=München", "-IPTC:Keywords=Größe", "-IPTC:By-line=Büro", "-IPTC:DateCreated=1987:03:04"]
TAGGED = {
    "latin-1.jpg": IPTC,
    "latin-1.tiff": IPTC,
    "utf-8.jpg": ["-charset", "iptc=utf8", *IPTC],
    "layers.jpg": ["-XMP:Title=XMP", "-IPTC:ObjectName=IPTC", "-IPTC:Caption-Abstract=IPTC", "-ImageDescription=EXIF"],
    "under-boilerplate.jpg": ["-XMP:Description=OLYMPUS DIGITAL CAMERA", "-ImageDescription=A harbour"],
    "split-camera.jpg": ["-EXIF:Model=X100", "-EXIF:FNumber=2", "-XMP-aux:Lens=Wide", "-XMP:ISO=200"],
    "joined.jpg": ["-IPTC:Keywords=ice; geo:lat=64.0712", "-ImageDescription=A lake geo:lat=64.0712"],
    "titled.gif": ["-XMP:Title=Loop"],
    "explorer.jpg": ["-XPTitle=東京", "-XPKeywords=one;two"],
    "stem.jpg": ["-XMP:Title=Embedded", "-XMP:Description=Embedded"],
}


def sidecar(properties):
    return f"""
        <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description xmlns:any="http://purl.org/dc/elements/1.1/">{properties}</rdf:Description>
        </rdf:RDF></x:xmpmeta>"""


@pytest.fixture(scope="module")
def site(make_site):
    languages = '<rdf:li xml:lang="de">Beiwagen</rdf:li><rdf:li xml:lang="x-default">Sidecar</rdf:li>'
    site = make_site(
        {name: Picture() for name in [*TAGGED, *(f"full.{extension}" for extension in CARRIERS), "whole-name.jpg"]}
        | {
            "unset.jpg": Picture(date="0000:00:00 00:00:00", exif={"ExposureTime": IFDRational(0, 0)}),
            "other-types.jpg": Picture(exif={"FNumber": 2.8, "FocalLength": 35}),
            "olympus.jpg": Picture(caption="OLYMPUS DIGITAL CAMERA         "),
            "samsung.jpg": Picture(caption="SAMSUNG"),
            "blank.jpg": Picture(caption="      ", artist="   "),
            "stem.xmp": sidecar(f"<any:title><rdf:Alt>{languages}</rdf:Alt></any:title>"),
            "whole-name.jpg.xmp": "\ufeff" + sidecar("<any:title>1984</any:title>").strip(),
        }
    )
    commands = [[*FULL, *site.folder.glob("full.*")], *([*tags, site.folder / name] for name, tags in TAGGED.items())]
    exiftool(*(part for command in commands for part in [*command, "-execute"]), "-common_args", "-overwrite_original")
    site.build("--strict", env={"TZ": "Pacific/Kiritimati"})
    return site


@pytest.fixture(scope="module")
def items(site):
    return published(site.output)


@pytest.mark.parametrize("extension", CARRIERS)
def test_every_field_is_read_from_every_format(items, extension):
    item = items[f"full.{extension}"]
    assert (item.data["title"], item.data["label"], item.data["credit"]) == ("Dawn", "A red sky", "Studio")
    assert "Über *allen* Gipfeln" in item.data["caption"]
    assert item.tags == ["sky", "2024"]
    assert item.data["camera"] == "Canon EOS 7D, EF 50mm f/1.8"
    assert item.data["exposure"] == "50 mm, f/1.8, 1/250 s, ISO 100"
    assert item.data["date"] == "2 June 2024"


def test_no_position_or_serial_number_is_published(site):
    assert len(private_tags(site.folder)) >= 6
    assert private_tags(site.output.folder) == []
    assert site.output.mentions("SN4711") == site.output.mentions("64.07") == []


@pytest.mark.parametrize("name", ["latin-1.jpg", "latin-1.tiff", "utf-8.jpg"])
def test_iptc_without_a_character_set(site, items, name):
    assert "München".encode(name.partition(".")[0]) in (site.folder / name).read_bytes()
    item = items[name]
    assert (item.data["title"], item.tags, item.data["credit"]) == ("München", ["Größe"], "Büro")
    assert item.data["date"] == "4 March 1987"


def test_xmp_wins_over_iptc_and_iptc_over_exif(items):
    assert items["layers.jpg"].data["title"] == "XMP"
    assert "IPTC" in items["layers.jpg"].data["caption"]
    assert "A harbour" in items["under-boilerplate.jpg"].data["caption"]


def test_a_camera_is_put_together_from_xmp_and_exif(items):
    data = items["split-camera.jpg"].data
    assert (data["camera"], data["exposure"]) == ("X100, Wide", "f/2, ISO 200")


def test_numbers_that_are_not_stored_as_fractions(items):
    assert items["other-types.jpg"].data["exposure"] == "35 mm, f/2.8"


def test_a_geotag_is_taken_out_of_other_text(items):
    assert items["joined.jpg"].tags == ["ice"]
    assert "A lake" in items["joined.jpg"].data["caption"]


def test_xmp_in_a_gif(items):
    assert items["titled.gif"].data["title"] == "Loop"


def test_what_windows_explorer_writes(items):
    assert (items["explorer.jpg"].data["title"], items["explorer.jpg"].tags) == ("東京", ["one", "two"])


@pytest.mark.parametrize("name", ["unset.jpg", "olympus.jpg", "samsung.jpg", "blank.jpg"])
def test_what_a_camera_left_unfilled_is_absent(items, name):
    assert not {"date", "exposure", "caption", "credit"} & set(items[name].data)


def test_a_sidecar_wins_field_by_field(items):
    assert items["stem.jpg"].data["title"] == "Sidecar"
    assert "Embedded" in items["stem.jpg"].data["caption"]
    assert items["whole-name.jpg"].data["title"] == "1984"


def test_a_broken_sidecar_is_named(make_site):
    site = make_site({"a.jpg": Picture(), "a.xmp": sidecar("<any:title>")})
    assert ["a.xmp" in line and "XMP" in line for line in site.build().warnings] == [True]
    assert list(published(site.output)) == ["a.jpg"]
