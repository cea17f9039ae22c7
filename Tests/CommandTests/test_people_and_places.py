"""Who is in a picture and where it was taken, as files, sidecars and Google Takeout say it."""

import json
import struct

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD
from PIL.PngImagePlugin import PngInfo
from PIL.TiffImagePlugin import IFDRational

from support import Picture, shared_data
from support.cards import card, filmed, saved, tagged, takeout
from support.content import details, front
from support.heic import box, heic
from support.published import exiftool
from support.xmp import bag, jpeg_with_xmp, packet, subjects

ASKING = "browse: [map, places, people]\nraw: true\nimages: {format: jpeg, sizes: [48]}\n"
PARIS, RIO, SYDNEY = (48.8584, 2.2945), (-22.9519, -43.2105), (-33.8568, 151.2153)
RIO_TAGS = {
    GPS.GPSLatitudeRef: "S",
    GPS.GPSLatitude: (22.0, 57.0, 6.84),
    GPS.GPSLongitudeRef: "W",
    GPS.GPSLongitude: (43.0, 12.0, 37.8),
}
UNSET = IFDRational(0, 0)


def described(attributes="", properties="", jpeg=None):
    return jpeg_with_xmp(jpeg or saved(card()), packet(attributes, properties))


def exif(**changes):
    """Of Rio, but for the changes. None takes a tag away."""
    tags = Image.Exif()
    changed = RIO_TAGS | {GPS[name]: value for name, value in changes.items()}
    tags[IFD.GPSInfo] = {tag: value for tag, value in changed.items() if value is not None}
    return tags.tobytes()


def with_gps(file_format="JPEG", **changes):
    return saved(card(), file_format, exif=exif(**changes))


def names(item, key):
    return [row[0] for row in item.get(key, [])]


def built(make_site, files, settings=ASKING):
    site = make_site({"gridsite.yaml": settings, **files})
    site.build()
    return site


def misplaced(site, expected):
    """The items that do not have the expected position. No page has an exact one, but a zone of a metre that hides
    an item shows where it is, to within the grid of about 15 metres that zones are made of."""

    def on_map(settings):
        site.write({"gridsite.yaml": ASKING + f"map: {json.dumps(settings)}"})
        site.build()
        items = details(site)
        assert items.keys() >= expected.keys()
        return {name for name in expected if "map" in items[name]}

    everywhere = on_map({"precision": 0.0001})
    wrong = {name for name, position in expected.items() if position is None} & everywhere
    for position in set(expected.values()) - {None}:
        hidden = everywhere - on_map({"precision": 0.0001, "hide": [{"near": position, "km": 0.001}]})
        wrong |= hidden ^ {name for name in expected if expected[name] == position}
    return wrong


# People


def regions(prefix, *kinds_and_names):
    rows = "".join(
        f'<rdf:li><rdf:Description {prefix}:Type="{kind}" {prefix}:Name="{name}"/></rdf:li>'
        for kind, name in kinds_and_names
    )
    listing = f"<{prefix}:RegionList><rdf:Bag>{rows}</rdf:Bag></{prefix}:RegionList>"
    return f'<{prefix}:Regions rdf:parseType="Resource">{listing}</{prefix}:Regions>'


def test_people_come_from_every_standard_field_each_once_and_without_placeholders(make_site):
    by_exiftool = tagged(
        saved(card()),
        "-PersonInImage=Ada",
        "-PersonInImageWDetails={PersonName=Bo,PersonDescription=Tall}",
        "-RegionInfo={RegionList=[{Type=Face,Name=Cy},{Type=Pet,Name=Rex},{Type=Face,Name=ADA},{Type=Face}]}",
        "-RegionInfoMP={Regions=[{PersonDisplayName=Dé},{PersonDisplayName=Cy}]}",
    )
    nobodies = ["Unknown", "unknown 12", "_UNKNOWN_", "Ignored", "ffffffffffffffff", "?", " ", "geo:lat=48.8584"]
    both = regions("acdsee-rs", ("Face", "Eve"), ("Object", "Chair")) + regions("mwg-rs", ("Face", "美咲"))
    files = {
        "all.jpg": by_exiftool,
        "attributes.jpg": described(properties=both),
        "nobody.jpg": described(properties=subjects(nobodies) + regions("mwg-rs", ("Face", "Unconfirmed"))),
        "markup.jpg": described(properties=subjects(["&lt;b&gt;Hartley,\n John"])),
    }
    site = built(make_site, files)
    assert {name: names(item, "people") for name, item in details(site).items()} == {
        "all.jpg": ["Ada", "Bo", "Cy", "Dé"],
        "attributes.jpg": ["Eve", "美咲"],
        "nobody.jpg": [],
        "markup.jpg": ["<b>Hartley, John"],
    }
    assert "/people/ada/" in site.output


# Places


def location(name, **parts):
    members = "".join(f"<Iptc4xmpExt:{part}>{text}</Iptc4xmpExt:{part}>" for part, text in parts.items())
    return bag(f"Iptc4xmpExt:{name}", [f"<rdf:Description>{members}</rdf:Description>"])


def test_a_place_is_its_city_and_country_and_never_coordinates(make_site):
    street, state = 'Iptc4xmpCore:Location="5 Elm Street" ', 'photoshop:State="Kent" '
    city, country = 'photoshop:City="Hythe" ', 'photoshop:Country="England" '
    calais = {"City": "Calais", "CountryName": "France"}
    iim = tagged(saved(card()), "-IPTC:City=Köln", "-IPTC:Sub-location=Dom", "-IPTC:Country-PrimaryLocationName=DE")
    cases = [
        (described(street + city + state + country), "Hythe, England"),
        (described(street + state + country), "5 Elm Street, England"),
        (described(state + country), "Kent, England"),
        (described(country), "England"),
        (described('photoshop:City="Monaco" photoshop:Country="Monaco"'), "Monaco"),
        (described(city + country, location("LocationShown", **calais)), "Calais, France"),
        (described(city + country, location("LocationCreated", **calais)), "Hythe, England"),
        (described(properties=location("LocationCreated", **calais)), "Calais, France"),
        (described(city + country, location("LocationShown", CountryName="France")), "France"),
        (described(city + country, location("LocationShown", Sublocation="5 Elm Street")), "Hythe, England"),
        (iim, "Köln, DE"),
        (described(city + country, jpeg=iim), "Hythe, England"),
        (described('photoshop:City="Hythe geo:lat=51.0712"'), "Hythe"),
    ]
    coordinates = ["51.0712, 1.0834", "near 51°4′N 1°5′E", "51 4 16 N 1 5 0 E", "9F3333CM+F9 Hythe", "Unknown"]
    cases += [(described(f'Iptc4xmpCore:Location="{text}" {state}'), "Kent") for text in coordinates]
    site = built(make_site, {f"{number}.jpg": file for number, (file, _) in enumerate(cases)})
    assert [names(item, "place") for item in details(site).values()] == [[place] for _, place in cases]


# Positions


def written(latitude, longitude, more=""):
    return described(f'exif:GPSLatitude="{latitude}" exif:GPSLongitude="{longitude}" {more}')


def png_with_text_tags():
    chunks = PngInfo()
    tags = {"Latitude": "22/1, 57/1, 684/100", "LatitudeRef": "S", "Longitude": "43/1, 12/1, 378/10"}
    for name, text in (tags | {"LongitudeRef": "W"}).items():
        chunks.add_text(f"exif:GPS{name}", text)
    return saved(card(), "PNG", pnginfo=chunks)


def raw_files():
    """A TIFF structure, and a CR3 with each directory in a box of its own. Their previews have no EXIF."""
    structure, preview = exif().removeprefix(b"Exif\0\0"), saved(card(1400, 900))
    # The one tag of the first directory points at the GPS directory.
    only_gps = structure[:4] + structure[18:22] + structure[8:]
    boxes = box(b"CMT1", b"MM\0*" + struct.pack(">IHI", 8, 0, 0)) + box(b"CMT4", only_gps)
    return {"tiff.nef": structure + preview, "boxes.cr3": box(b"ftyp", b"crx \0\0\0\1") + box(b"moov", boxes) + preview}


def test_a_position_is_read_in_every_form_and_format(make_site):
    def video(text):
        tag = f"com.apple.quicktime.location.ISO6709={text}"
        return filmed("-movflags", "use_metadata_tags", "-metadata", tag, ending="mov")

    in_rio = {
        "exif.jpg": with_gps(),
        "active.jpg": with_gps(GPSStatus="A"),
        "no-seconds.jpg": with_gps(GPSLatitude=(22.0, 57.114, UNSET)),
        "portable.png": with_gps("PNG"),
        "text.png": png_with_text_tags(),
        "web.webp": with_gps("WEBP"),
        "phone.heic": heic(with_gps()),
        **raw_files(),
        "minutes.jpg": written("22,57.114S", "43,12.63W"),
        "seconds.jpg": written("22,57,6.84S", "43,12,37.8W"),
        "signed.jpg": written(*RIO),
        "references.jpg": written(22.9519, 43.2105, 'exif:GPSLatitudeRef="S" exif:GPSLongitudeRef="West"'),
        "packed.mov": video("-225706.84-04312.63/"),
    }
    in_sydney = {
        "decimal.jpg": written("33.8568S", "151.2153E"),
        "xmp-over-exif.jpg": described(properties=subjects(position=SYDNEY), jpeg=with_gps()),
        "apple.mov": video("-33.8568+151.2153+012.500/"),
        "matroska.mkv": filmed("-metadata", "location=-33.8568+151.2153/", ending="mkv"),
    }
    nowhere = {
        "zero.jpg": with_gps(GPSLatitude=(0.0, 0.0, 0.0), GPSLongitude=(0.0, 0.0, 0.0)),
        "unset.jpg": with_gps(GPSLatitude=(UNSET, UNSET, UNSET)),
        "infinite.jpg": with_gps(GPSLatitude=(22.0, IFDRational(57, 0), 0.0)),
        "void.jpg": with_gps(GPSStatus="V"),
        "no-hemisphere.jpg": with_gps(GPSLongitudeRef=None),
        "half.jpg": with_gps(GPSLongitude=None),
        "off-the-globe.jpg": with_gps(GPSLatitude=(95.0, 0.0, 0.0)),
        "void-xmp.jpg": written(*RIO, 'exif:GPSStatus="V"'),
        "swapped.jpg": written("43,12.63W", "22,57.114S"),
        "decimal-comma.jpg": written("22,95S", "43,2105W"),
        "words.jpg": written("nan", "/"),
        "no-fix.mov": video("+00.0000+000.0000/"),
    }
    groups = [(in_rio, RIO), (in_sydney, SYDNEY), (nowhere, None)]
    site = make_site(in_rio | in_sydney | nowhere)
    assert misplaced(site, {name: position for files, position in groups for name in files}) == set()


def test_real_files_have_the_position_that_exiftool_reads(make_site):
    folder = shared_data("camera-files")
    rows = json.loads(exiftool("-json", "-n", "-FileName", "-Composite:GPSLatitude", "-Composite:GPSLongitude", folder))
    read = {row["FileName"]: (row["GPSLatitude"], row["GPSLongitude"]) for row in rows if "GPSLongitude" in row}
    expected = {name: position if any(position) else None for name, position in read.items()}
    assert len(expected) >= 7 and None in expected.values()
    assert misplaced(make_site({name: folder / name for name in expected}), expected) == set()


# Merging


def record(title, person, position, in_file=(0, 0)):
    places = {"geoData": position, "geoDataExif": in_file}
    points = {key: {"latitude": latitude, "longitude": longitude} for key, (latitude, longitude) in places.items()}
    return takeout(title, people=[{"name": person}] if person else [], **points)


def test_a_sidecar_wins_over_takeout_and_that_over_the_file_unless_it_is_hidden(make_site):
    own = subjects(["File"], "Rio", RIO)
    sidecar = packet(properties=subjects(["Sidecar"], "Paris", PARIS))
    stems = ["all", "google", "empty", "fallback", "silenced", "blanked", "original", "hidden"]
    site = make_site({f"{stem}.jpg": described("", own, Picture().encode(f"{stem}.jpg")) for stem in stems})
    site.write({f"{stem}.jpg.json": record(f"{stem}.jpg", "Google", SYDNEY, in_file=RIO) for stem in stems})
    site.write({f"{stem}.xmp": sidecar for stem in ("all", "silenced", "hidden")})
    site.write(
        {
            "empty.jpg.json": record("empty.jpg", None, (0, 0)),
            "empty.xmp": packet(),
            "fallback.jpg.json": record("fallback.jpg", None, (0, 0), in_file=PARIS),
            "blanked.md": front('people: []\nplace: ""\nposition: ""'),
            "original-edited.jpg": Picture(),
            "hidden-edited.jpg": Picture(),
            ".nomedia": "silenced.xmp\nsilenced.jpg.json\nhidden.jpg\n",
        }
    )
    expected = {
        "all.jpg": (["Sidecar"], ["Paris"], PARIS),
        "google.jpg": (["Google"], ["Rio"], SYDNEY),
        "empty.jpg": (["File"], ["Rio"], RIO),
        "fallback.jpg": (["File"], ["Rio"], PARIS),
        "silenced.jpg": (["File"], ["Rio"], RIO),
        "blanked.jpg": ([], [], None),
        "original-edited.jpg": (["Google"], ["Rio"], SYDNEY),
    }
    site.write({"gridsite.yaml": ASKING})
    site.build()
    found = {name: (names(item, "people"), names(item, "place")) for name, item in details(site).items()}
    assert found == {name: row[:2] for name, row in expected.items()}
    assert misplaced(site, {name: row[2] for name, row in expected.items()}) == set()


# What is published


@pytest.fixture(scope="module")
def telling_files():
    """Each says in every way it can who is in it and where it was taken."""
    tags = ["-PersonInImage=zzperson", "-XMP:City=zzcity", "-XMP:GPSLatitude=-22.9519", "-XMP:GPSLongitude=-43.2105"]
    film = filmed("-metadata", "location=-22.9519-043.2105/")
    return {
        "a.jpg": tagged(with_gps(), *tags, "-IPTC:City=zzcity", "-Artist=Ana"),
        "b.png": tagged(with_gps("PNG"), *tags, ending="png"),
        "c.webp": tagged(with_gps("WEBP"), *tags, ending="webp"),
        "d.mp4": tagged(film, *tags, ending="mp4"),
    }


def test_no_rendition_or_download_carries_a_position_a_place_or_a_name(make_site, telling_files):
    site = make_site({"gridsite.yaml": ASKING})
    for kind in ("large", "full"):
        site.write({f"{kind}/index.md": front(f"download: {kind}")})
        site.write({f"{kind}/{name}": file for name, file in telling_files.items()})
    site.build("--strict")
    for kind in ("large", "full"):
        items = details(site, f"/{kind}/").values()
        told = [(names(item, "people"), names(item, "place"), "map" in item, "download" in item) for item in items]
        assert told == [(["zzperson"], ["zzcity"], True, True)] * len(telling_files)

    def revealing(folder):
        kinds = [part for ending in ("jpg", "png", "webp", "mp4") for part in ("-ext", ending)]
        files = json.loads(exiftool("-json", "-recurse", *kinds, "-*GPS*", "-*City*", "-*Person*", folder))
        assert len(files) >= 2 * len(telling_files)
        return [file["SourceFile"] for file in files if len(file) > 1]

    assert len(revealing(site.folder)) == 2 * len(telling_files)
    assert revealing(site.output.folder) == []
    named = site.output.mentions("zzperson") + site.output.mentions("zzcity")
    assert [name for name in named if name.startswith("assets/media/")] == []
    assert site.output.mentions("22.9519") == site.output.mentions("43.2105") == []


def test_nothing_is_published_unasked_and_the_cache_still_has_it(make_site, telling_files):
    site = built(make_site, telling_files, settings="item_pages: true")
    assert [text for text in ("zzperson", "zzcity", "-22.95", "-43.21") if site.output.mentions(text)] == []
    site.write({"gridsite.yaml": ASKING})
    site.build()
    told = [(names(item, "people"), names(item, "place"), "map" in item) for item in details(site).values()]
    assert told == [(["zzperson"], ["zzcity"], True)] * len(telling_files)
