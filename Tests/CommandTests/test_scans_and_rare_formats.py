"""JPEG XL, BMP, the TIFFs of scanners and editors, and JPEGs with a flaw."""

import subprocess
from io import BytesIO

import imagecodecs
import numpy
import pytest
import tifffile
from PIL import Image

from support import Picture
from support.cards import card, red_corner, saved, tagged
from support.content import item_ids
from support.profiles import DISPLAY_P3, icc_profile
from support.published import difference, published

CARD = card()
PIXELS = numpy.asarray(CARD)
# The low byte of each sample is unlike its high one.
DEEP = PIXELS.astype(numpy.uint16) * 256 + (255 - PIXELS)
OPAQUE = numpy.full((64, 96, 1), 255, numpy.uint8)


def tiff(*pages, byteorder="<", **options):
    file = BytesIO()
    with tifffile.TiffWriter(file, bigtiff=options.pop("bigtiff", False), byteorder=byteorder) as writer:
        for index, page in enumerate(pages):
            is_preview = index < len(pages) - 1
            writer.write(page, **{"photometric": "rgb", "subfiletype": int(is_preview), **options})
    return file.getvalue()


SOUND = {
    "lossless.jxl": imagecodecs.jpegxl_encode(PIXELS, lossless=True),
    "linear.jxl": imagecodecs.jpegxl_encode(((PIXELS / 255) ** 2.2 * 65535).astype(numpy.uint16), usecontainer=True),
    "recompressed.jxl": imagecodecs.jpegxl_encode_jpeg(saved(CARD, quality=95)),
    "rgb.bmp": saved(CARD, "BMP"),
    "indexed.bmp": saved(CARD.quantize(4), "BMP"),
    "float.tif": tiff(PIXELS.astype(numpy.float32) / 255),
    "counts.tif": tiff(PIXELS.astype(numpy.float32) * 100),
    "32-bit.tif": tiff(PIXELS.astype(numpy.uint32) * 0x01010101),
    "signed.tif": tiff(PIXELS.astype(numpy.int16) * 128),
    "infrared.tif": tiff(numpy.dstack([PIXELS, OPAQUE // 9]), extrasamples=[0]),
    "selections.tif": tiff(numpy.dstack([PIXELS, OPAQUE, OPAQUE // 9, OPAQUE * 0]), extrasamples=[2, 0, 0]),
    "planes.tif": tiff(PIXELS.transpose(2, 0, 1), planarconfig="separate", compression="lzw"),
    "lzw.tif": tiff(DEEP, compression="lzw", predictor=True, rowsperstrip=7),
    "lzw-big-endian.tif": tiff(DEEP, compression="lzw", predictor=True, byteorder=">"),
    "lzw-no-predictor.tif": tiff(DEEP, compression="lzw", byteorder=">"),
    "tiled.tif": tiff(PIXELS, tile=(32, 32), compression="zlib", bigtiff=True),
    "preview-first.tif": tiff(PIXELS[:8, :8], PIXELS),
    "jpeg.tif": saved(CARD, "TIFF", compression="jpeg", quality=95),
    "palette.tif": saved(CARD.quantize(4), "TIFF"),
}


@pytest.fixture(scope="module")
def items(make_site):
    site = make_site(SOUND | {"fax.tif": saved(CARD.getchannel("R").convert("1"), "TIFF", compression="group4")})
    site.build("--strict")
    return published(site.output)


@pytest.mark.parametrize("name", SOUND)
def test_each_is_published_as_it_looks(items, name):
    assert items[name].size == CARD.size
    assert difference(items[name].image, CARD) < 4


def test_a_scanners_infrared_is_no_transparency_and_a_fax_is_black_and_white(items):
    assert "transparent" not in items["infrared.tif"].data
    assert difference(items["fax.tif"].image, CARD.getchannel("R")) < 4


def test_half_of_a_float_is_middle_grey(make_site):
    half = numpy.full((32, 32, 3), 0.5, numpy.float32)
    site = make_site({"plain.tif": tiff(half), "grey.tif": tiff(half[..., 0], photometric="minisblack")})
    site.write({"profile.tif": tiff(half, iccprofile=icc_profile(DISPLAY_P3))})
    site.build("--strict")
    for name, item in published(site.output).items():
        assert item.image.convert("RGB").getpixel((9, 9)) == pytest.approx((128,) * 3, abs=2), name


@pytest.mark.parametrize("bits", [16, 64])
def test_a_sound_tiff_that_cannot_be_read_is_not_called_damaged(make_site, bits):
    site = make_site({"a.tif": tiff((PIXELS / 255).astype(f"float{bits}")), "kept.jpg": Picture()})
    warnings = site.build().warnings
    assert "a.tif" in item_ids(site) or f"{bits}-bit floating-point samples" in warnings[0]
    assert "damaged" not in "".join(warnings)


def test_jpeg_xl_has_its_metadata_and_is_turned_once(make_site):
    turned = tagged(saved(CARD), "-Orientation#=6", "-DateTimeOriginal=2019:07:14 12:00:00", "-XMP-dc:Title=Heron")
    site = make_site({"a.jxl": imagecodecs.jpegxl_encode_jpeg(turned)})
    site.build("--strict")
    item = published(site.output)["a.jxl"]
    assert (item.size, red_corner(item.image)) == ((64, 96), "top right")
    assert (item.data["date"], item.data["title"]) == ("14 July 2019", "Heron")


@pytest.mark.parametrize("pixels", ["rgb565le", "rgb555le", "bgra", "gray", "monob"])
def test_each_depth_of_bmp(make_site, pixels):
    site = make_site({"../card.png": saved(card(97, 63), "PNG")})
    for step in (["../card.png", "-pix_fmt", pixels, "a.bmp"], ["a.bmp", "../expected.png"]):
        subprocess.run(["ffmpeg", "-v", "error", "-i", *step], cwd=site.folder, check=True)
    site.build("--strict")
    assert difference(published(site.output)["a.bmp"].image, Image.open(site.root / "expected.png")) < 4


def test_a_bmp_of_runs(make_site):
    plain = saved(CARD.quantize(2), "BMP")
    start = int.from_bytes(plain[10:14], "little")
    rows = [plain[start + 96 * y : start + 96 * (y + 1)] for y in range(64)]
    runs = b"".join(bytes([48, row[0], 0, 48]) + row[48:] + b"\0\0" for row in rows) + b"\0\1"
    site = make_site({"a.bmp": plain[:30] + b"\1" + plain[31:start] + runs})
    site.build("--strict")
    assert difference(published(site.output)["a.bmp"].image, CARD) < 4


def test_a_jpeg_with_all_its_pixels_and_no_end_marker_is_published(make_site):
    bare = saved(card(480, 96))[:-2]
    trailer = b"\0\0\x30\x0a\x10\0\0\0MotionPhoto_Data" + bytes(range(256)) + b"SEFT"
    site = make_site({"bare.jpg": bare, "trailer.jpg": bare + trailer})
    site.build("--strict")
    assert [difference(item.image, card(480, 96)) < 4 for item in published(site.output).values()] == [True, True]


@pytest.mark.parametrize("ending", [b"", b"\xff\xd9", bytes(50_000)], ids=["cut", "end marker", "zeros"])
def test_a_jpeg_that_would_be_mostly_grey_is_left_out(make_site, ending):
    whole = saved(Image.effect_noise((480, 320), 60).convert("RGB"))
    site = make_site({"cut.jpg": whole[: len(whole) // 5].rstrip(b"\xff") + ending, "kept.jpg": Picture()})
    (warning,) = site.build().warnings
    assert warning.startswith("cut.jpg") and "cut short" in warning
    assert item_ids(site) == ["kept.jpg"]


def test_a_picture_of_a_format_that_is_not_read_is_named(make_site):
    site = make_site(
        dict.fromkeys(["scan.jp2", "layers.psd", "a.psd", "tape.mod", "notes.pdf"], b"x") | {"a.jpg": Picture()}
    )
    result = site.build("--strict")
    assert [note.split(":")[0] for note in result.notes] == ["layers.psd", "scan.jp2", "tape.mod"]
    assert "Skipped, as no picture or video: 1 pdf." in result.stdout
