"""A file that is published untouched passes in silence only if it was read and has no position."""

import struct
import subprocess
import zlib
from io import BytesIO

import pytest
from PIL import Image

from support import Picture
from support.paths import shared_data
from support.published import exiftool

FOUND = "with the position where it was taken"
UNCHECKED = "could not be checked"
XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:{}/></rdf:RDF></x:xmpmeta>"""
DRONE = "F/2.8, SS 320, ISO 100, GPS (8.6146, 47.3769, 19), D 2.10m"


def jpeg(gps):
    return Picture(gps=gps, camera="X").encode("a.jpg")


def exif(gps):
    """A bare TIFF structure."""
    return Image.open(BytesIO(jpeg(gps))).info["exif"].removeprefix(b"Exif\0\0")


def xmp(gps):
    return XMP.format('GPSLatitude="64,4.2N"' if gps else 'GPSVersionID="2.2.0.0"').encode()


def png(kind, body):
    """With a chunk after the pixels."""
    plain = Picture().encode("a.png")
    chunk = struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
    return plain[:-12] + chunk + plain[-12:]


def raw_profile(block):
    return f"\nexif\n{len(block):8}\n{block.hex(chr(10), -36)}\n".encode()


def raf(preview):
    header = b"FUJIFILMCCD-RAW 0201FF129502X-T3".ljust(84, b"\0") + struct.pack(">2I", 148, len(preview))
    return header.ljust(148, b"\0") + preview


def rw2(preview):
    """Its one tag is JpgFromRaw."""
    return b"IIU\0" + struct.pack("<IHHHII", 8, 1, 0x2E, 7, len(preview), 26) + bytes(4) + preview


def latitude(gps):
    return struct.pack("<6I", 64 if gps else 0, 1, 0, 1, 0, 1)


def own_rw2(gps):
    """With a GPS directory of its own."""

    def directory(tag, kind, count, value):
        return struct.pack("<HHHIII", 1, tag, kind, count, value, 0)

    return b"IIU\0\x08\0\0\0" + directory(0x8825, 4, 1, 26) + directory(2, 5, 3, 44) + latitude(gps)


def box(kind, body):
    return struct.pack(">I", 8 + len(body)) + kind + body


def gps_directory(gps):
    """As a TIFF structure of its own."""
    return b"II*\0" + struct.pack("<IHHHII", 8, 1, 2, 5, 3, 26) + bytes(4) + latitude(gps)


def cr3(gps):
    canon = bytes.fromhex("85c0b687820f11e08111f4ce462b6a48")
    return box(b"ftyp", b"crx \0\0\0\1crx isom") + box(b"moov", box(b"uuid", canon + box(b"CMT4", gps_directory(gps))))


def big_tiff(gps):
    def directory(tag, kind, count, value):
        return struct.pack("<QHHQQQ", 1, tag, kind, count, value, 0)

    return (
        b"II+\0" + struct.pack("<HHQ", 8, 0, 16) + directory(0x8825, 18, 1, 52) + directory(2, 5, 3, 88) + latitude(gps)
    )


def subtitles(text):
    return f"1\n00:00:00,000 --> 00:00:00,200\n{text}\n".encode()


# Each makes a file with a position, and its twin without.
PNGS = {
    "late.png": lambda gps: png(b"eXIf", exif(gps)),
    "text.png": lambda gps: png(b"tEXt", b"Raw profile type APP1\0" + raw_profile(b"Exif\0\0" + exif(gps))),
    "packed.png": lambda gps: png(b"zTXt", b"Raw profile type exif\0\0" + zlib.compress(raw_profile(exif(gps)))),
    "xmp.png": lambda gps: png(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(xmp(gps))),
    "tag.png": lambda gps: png(b"tEXt", b"exif:GPSLatitude\0" + (b"64/1, 4/1, 12/1" if gps else b"0/1, 0/1, 0/1")),
}
OTHERS = {
    "a.cr3": cr3,
    "a.raf": lambda gps: raf(jpeg(gps)),
    "preview.rw2": lambda gps: rw2(jpeg(gps)),
    "own.rw2": own_rw2,
    "a.orf": lambda gps: b"MMOR" + exif(gps)[4:],
    "big.tif": big_tiff,
    "a.pdf": lambda gps: b"%PDF-1.4\n" + bytes(2**18 - 40) + jpeg(gps),
    "a.psd": lambda gps: b"8BPS\0\1" + xmp(gps),
    "a.srt": lambda gps: subtitles(DRONE if gps else "We sailed at 12.3456 knots"),
}


def in_static(make_site, files):
    return make_site({"content/a.jpg": Picture()} | {f"static/{name}": data for name, data in files.items()})


def named(warnings, words):
    """The files warned of, if every warning has the words."""
    assert [line for line in warnings if words not in line] == []
    return sorted(line.partition(":")[0].rpartition("/")[2] for line in warnings)


def twins(makers):
    return {prefix + name: make(not prefix) for name, make in makers.items() for prefix in ("", "no-")}


def test_in_static(make_site):
    site = in_static(make_site, twins(PNGS | OTHERS))
    assert named(site.build().warnings, FOUND) == sorted(PNGS | OTHERS)


def test_in_downloads(make_site):
    files = twins(OTHERS)
    del files["big.tif"], files["no-big.tif"]
    site = make_site(files | {"b.jpg": Picture(), "items.yaml": f"- {{image: b.jpg, downloads: {list(files)}}}"})
    assert named(site.build().warnings, FOUND) == sorted(OTHERS.keys() - {"big.tif"})


def test_in_originals(make_site):
    site = make_site(twins(PNGS) | {"gridsite.yaml": "images: {originals: true}"})
    assert named(site.build().warnings, FOUND) == sorted(PNGS)


def test_in_what_cameras_write(make_site):
    raws = [path for path in shared_data("raw").iterdir() if path.suffix != ".txt"]
    site = in_static(make_site, {path.name: path for path in raws})
    site.build("--strict")
    dngs = sorted((site.folder / "static").glob("*.dng"))
    exiftool("-overwrite_original", "-GPS:GPSLatitude=64.07", *dngs)
    # exiftool reads this CR3, but will not write one whose pixels are cut out.
    (canon,) = (site.folder / "static").glob("*.cr3")
    with canon.open("r+b") as file:
        file.seek(canon.read_bytes().index(b"CMT4") + 4)
        file.write(gps_directory(gps=True))
    assert "64" in exiftool("-GPS:GPSLatitude", canon)
    assert named(site.build().warnings, FOUND) == sorted(path.name for path in [*dngs, canon])


def video(folder, name, *arguments, text=None):
    inputs = ["-f", "lavfi", "-i", "color=red:64x48:d=0.2"]
    if text:
        (folder / "track.srt").write_bytes(subtitles(text))
        inputs += ["-i", "track.srt", "-c:s", "srt" if name.endswith(".mkv") else "mov_text"]
    subprocess.run(["ffmpeg", "-v", "error", *inputs, *arguments, name], cwd=folder, check=True)
    return folder / name


@pytest.mark.parametrize("place", ["static", "content"])
def test_in_a_subtitle_track(make_site, tmp_path, place):
    texts = {"drone.mp4": DRONE, "drone.mkv": "[latitude: 59.302335] [longitude: 18.203059]", "talk.mp4": "Hello"}
    site = make_site({"content/a.jpg": Picture(), "gridsite.yaml": "images: {originals: true}"})
    site.write({f"{place}/{name}": video(tmp_path, name, text=text) for name, text in texts.items()})
    assert named(site.build().warnings, FOUND) == ["drone.mkv", "drone.mp4"]


def test_without_ffprobe_a_video_is_unchecked_until_there_is_one(make_site, tmp_path):
    located = video(tmp_path, "located.mp4", "-metadata", "location=+64.0712-016.2117/")
    site = in_static(make_site, {"located.mp4": located, "plain.mp4": video(tmp_path, "plain.mp4")})
    for _ in range(2):
        warnings = site.build(env={"PATH": str(site.root)}).warnings
        assert named(warnings, UNCHECKED) == named(warnings, "ffprobe") == ["located.mp4", "plain.mp4"]
    assert named(site.build().warnings, FOUND) == ["located.mp4"]


def test_a_file_that_may_hold_one_and_cannot_be_read(make_site, tmp_path):
    files = {
        "cut.jpg": jpeg(gps=False)[:60],
        "cut.mp4": video(tmp_path, "a.mp4").read_bytes()[:200],
        "cut.nef": b"II*\0\xff\xff\0\0",
        "cut.xmp": xmp(gps=False)[:-20],
        "packed.png": png(b"zTXt", b"Raw profile type exif\0\0" + zlib.compress(raw_profile(exif(gps=True)))[:-30]),
        "packed.jxl": box(b"JXL ", b"\r\n\x87\n") + box(b"brob", b"Exif" + bytes(40)),
    }
    site = in_static(make_site, files)
    assert named(site.build().warnings, UNCHECKED) == sorted(files)
    assert site.run("check").stdout.count(UNCHECKED) == len(files)


def test_ordinary_files_pass_in_silence(make_site, tmp_path):
    subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=0.1", tmp_path / "a.m4a"], check=True)
    files = {
        "page.html": "<!doctype html><p>Not XML<br>",
        "deep.html": "<div>" * 200,
        "notes.txt": "The free prints are gone. The tag is exif:GPSLatitude.",
        "empty": b"",
        "font.woff2": b"wOF2" + bytes(range(256)),
        "sound.m4a": tmp_path / "a.m4a",
    }
    assert in_static(make_site, files).build().warnings == []
