"""Damaged files of every kind that gridsite parses itself. Each is published or named, and none crashes or hangs."""

import os
import random

import imagecodecs
import numpy
import pytest

from support import Picture
from support.cards import card, filmed, saved, tagged
from support.content import item_ids
from support.heic import heic, tiled_heic, with_tone_map
from support.objects import pdf, recording
from support.paths import shared_data
from support.profiles import DISPLAY_P3, icc_profile
from support.raw import raw_with_preview
from support.xmp import packet

ROUNDS = int(os.environ.get("GRIDSITE_MUTATIONS", "120"))
TAGS = [
    *("-DateTimeOriginal=2019:07:14 12:00:00", "-SubSecTimeOriginal=25", "-Make=Canon", "-ISO=100", "-Artist=A"),
    *("-XMP-dc:Title-de=Reiher", "-XMP-crs:HasCrop=True", "-IPTC:Keywords=heron", "-Orientation#=6"),
    "-XMP-mwg-rs:RegionInfo={AppliedToDimensions={W=48,H=32},RegionList=[{Area={X=0.2,Y=0.3,W=0.1,H=0.1},Type=Face}]}",
]
SMALL = card(48, 32)
HISTORY = '<darktable:history><rdf:Seq><rdf:li darktable:operation="crop"/></rdf:Seq></darktable:history>'
SAMPLES = {
    "jpg": lambda: tagged(saved(SMALL, icc_profile=icc_profile(DISPLAY_P3)), *TAGS),
    "progressive.jpg": lambda: saved(SMALL, progressive=True)[:-2],
    "gain-map.jpg": lambda: shared_data("gain-maps/apple_gainmap_new.jpg").read_bytes(),
    "ultra-hdr.jpg": lambda: imagecodecs.ultrahdr_encode(numpy.full((16, 16, 4), 2, numpy.float16)),
    "png": lambda: tagged(saved(SMALL, "PNG"), *TAGS, "-PNG:CreationTime=2019:07:14 12:00:00", ending="png"),
    "webp": lambda: tagged(saved(SMALL, "WEBP"), *TAGS, ending="webp"),
    "gif": lambda: tagged(saved(SMALL, "GIF"), "-XMP-dc:Title=Heron", ending="gif"),
    "tif": lambda: tagged(saved(SMALL, "TIFF", compression="tiff_lzw"), *TAGS, ending="tif"),
    "heic": lambda: with_tone_map(heic(tagged(saved(card(64, 64)), *TAGS))),
    "tiled.heic": lambda: tiled_heic(card(100, 70), 64, orientation=6),
    "jxl": lambda: imagecodecs.jpegxl_encode_jpeg(tagged(saved(SMALL), *TAGS)),
    "bmp": lambda: saved(card(9, 5).convert("RGBA"), "BMP"),
    "runs.bmp": lambda: (plain := saved(card(9, 5).quantize(2), "BMP"))[:30] + b"\1" + plain[31:-60] + b"\4\1\0\0" * 5,
    "nef": lambda: raw_with_preview(card(1400, 16)),
    "mp4": lambda: filmed("-movflags", "faststart", source="color=gray:16x16:r=2:d=1"),
    "xmp": lambda: packet('tiff:Orientation="6" darktable:history_end="1" xmp:Rating="3"', HISTORY).encode(),
}


def mutated(original, chance):
    data = bytearray(original)
    for _ in range(chance.randint(1, 3)):
        # Structure is mostly near the start, or at the very end.
        reach = min(len(data), chance.choice([64, 512, 4096, len(data)]))
        place = chance.randrange(reach) if chance.random() < 0.8 else len(data) - 1 - chance.randrange(reach)
        piece = chance.choice(
            [b"\0", b"\1", b"\x7f", b"\xff", b"\xff" * 4, b"\x80\0\0\0", bytes(4), chance.randbytes(1)]
        )
        data[place : place + len(piece)] = piece
    return bytes(data[: chance.randrange(1, len(data))] if chance.random() < 0.1 else data)


@pytest.mark.parametrize("ending", SAMPLES)
def test_each_damaged_file_is_published_or_named(make_site, ending):
    original, chance = SAMPLES[ending](), random.Random(ending)
    # Each video takes several programs to read.
    names = [f"{number}.{ending}" for number in range(ROUNDS // 6 if ending == "mp4" else ROUNDS)]
    site = make_site({"gridsite.yaml": "raw: true\npage_size: 100000\nimages: {hdr: true, sizes: [16]}"})
    site.write({name: mutated(original, chance) for name in names} | {f"whole.{ending}": original})
    if ending == "xmp":
        site.write({name.replace("xmp", "jpg"): Picture() for name in [*names, "whole.xmp"]})
    result = site.build()
    stems = {name.split(".")[0] for name in item_ids(site)}
    named = {warning.split(".")[0] for warning in result.warnings}
    assert "whole" in stems - named
    assert len(stems) > 1 and named
    if "files are left out" not in result.stderr and " reject" not in result.stdout:
        assert stems | named >= {name.split(".")[0] for name in names}


ASSETS = {
    "pdf": ("document", lambda: pdf("Deed", size=(3000, 30))),
    "tif": ("document", lambda: saved(SMALL, "TIFF", save_all=True, append_images=[card(9, 5)])),
    "mp3": ("audio", recording),
}


@pytest.mark.parametrize("ending", ASSETS)
def test_each_damaged_document_or_recording_is_published_or_named(make_site, ending):
    (key, make), chance = ASSETS[ending], random.Random(ending)
    # All but a TIFF take several programs to read.
    files = {
        f"{number}.{ending}": mutated(make(), chance) for number in range(ROUNDS // (2 if ending == "tif" else 10))
    }
    files |= {f"whole.{ending}": make(), f"cut.{ending}": make()[:30]}
    manifest = "".join(f"- {key}: {name}\n" for name in files)
    site = make_site(files | {"gridsite.yaml": "images: {sizes: [16]}", "items.yaml": manifest})
    named = {warning.split(":")[0] for warning in site.build().warnings}
    shown = set(item_ids(site))
    assert f"whole.{ending}" in shown and f"cut.{ending}" in named
    assert shown | named == set(files)
