"""Every format, orientation, colour space and shape of picture that people bring."""

import struct
import subprocess
import zlib
from io import BytesIO

import numpy
import pytest
from PIL import Image, ImageCms, ImageOps

from support import Picture
from support.profiles import ADOBE_RGB, BT_2020, DISPLAY_P3, as_shown, icc_profile
from support.published import difference, exiftool, published

SCENE = Image.open(BytesIO(Picture(96, 64, seed="scene").encode("scene.png")))
FORMATS = ["jpg", "png", "webp", "avif", "gif", "tiff"]
TURNED = [f"turned-{tag}.{extension}" for tag in range(1, 9) for extension in ("jpg", "png", "webp", "tiff")]
ORANGE = (200, 110, 60)
WIDE = {"p3": icc_profile(DISPLAY_P3), "adobe": icc_profile(ADOBE_RGB, gamma=563 / 256)}


def saved(image, file_format, **options):
    file = BytesIO()
    image.copy().save(file, file_format, **options)
    return file.getvalue()


def png(width, height, depth, colour_type, rows):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">2I5B", width, height, depth, colour_type, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def in_srgb(colour, profile):
    source = ImageCms.ImageCmsProfile(BytesIO(profile))
    pixel = ImageCms.profileToProfile(Image.new("RGB", (1, 1), colour), source, ImageCms.createProfile("sRGB"))
    return pixel.getpixel((0, 0))


def centre(image):
    return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


def animation(file_format):
    first, *rest = (Image.new("RGB", (40, 30), colour) for colour in ("red", "lime", "blue"))
    return saved(first, file_format, save_all=True, append_images=rest, duration=[100, 200, 300], loop=0)


@pytest.fixture(scope="module")
def site(make_site):
    flat = Image.new("RGB", (32, 32), ORANGE)
    cut_out = Image.new("RGBA", (600, 600), (0, 255, 0, 0))
    cut_out.paste((255, 0, 0, 255), (0, 0, 301, 600))
    stripes = numpy.tile(numpy.repeat(numpy.array([0, 255], dtype=numpy.uint8), 20), (2000, 500))
    site = make_site(
        {f"scene.{extension}": Picture(96, 64, seed="scene") for extension in FORMATS}
        | {name: Picture(97, 63, seed="scene", orientation=int(name[7])) for name in TURNED}
        | {f"{name}.jpg": saved(flat, "JPEG", icc_profile=profile, quality=95) for name, profile in WIDE.items()}
        | {f"{name}.png": saved(flat, "PNG", icc_profile=profile) for name, profile in WIDE.items()}
        | {
            "gridsite.yaml": "images: {quality: 95}",
            "really-webp.png": Picture(96, 64, seed="scene", format="WEBP"),
            "progressive.jpg": saved(SCENE, "JPEG", progressive=True, subsampling="4:2:2"),
            "pages.tiff": saved(SCENE, "TIFF", save_all=True, append_images=[flat.copy()]),
            "adobe-by-exif.jpg": saved(flat, "JPEG", quality=95),
            "broken-profile.jpg": saved(flat, "JPEG", icc_profile=b"not a profile" * 20, quality=95),
            "cmyk.jpg": saved(Image.new("CMYK", (32, 32), (255, 0, 0, 0)), "JPEG"),
            "grey.jpg": saved(Image.new("L", (32, 32), 90), "JPEG"),
            "grey-16.png": png(8, 8, 16, 0, (b"\0" + struct.pack(">H", 90 * 257) * 8) * 8),
            "colour-16.png": png(8, 8, 16, 2, (b"\0" + struct.pack(">3H", *(c * 257 for c in ORANGE)) * 8) * 8),
            "cut-out.png": saved(cut_out, "PNG"),
            "moving.gif": animation("GIF"),
            "moving.webp": animation("WEBP"),
            "dot.png": Picture(1, 1, color=ORANGE),
            "dot.jpg": Picture(1, 1, color=ORANGE),
            "panorama.jpg": saved(Image.fromarray(stripes).convert("RGB"), "JPEG"),
        }
    )
    exiftool("-overwrite_original", "-ColorSpace#=65535", "-InteropIndex#=R03", site.folder / "adobe-by-exif.jpg")
    subprocess.run(["heif-enc", "-q", "90", "scene.jpg"], cwd=site.folder, check=True, capture_output=True)
    # heif-enc writes no rotation, so an optional property makes way for one: three quarters anticlockwise.
    site.write({"turned-6.heic": (site.folder / "scene.heic").read_bytes().replace(b"pixi\0", b"irot\3")})
    exiftool("-overwrite_original", "-Orientation#=6", site.folder / "turned-6.heic")
    site.build("--strict")
    return site


@pytest.fixture(scope="module")
def items(site):
    return published(site.output)


@pytest.mark.parametrize(
    "name",
    [*(f"scene.{extension}" for extension in [*FORMATS, "heic"]), "really-webp.png", "progressive.jpg", "pages.tiff"],
)
def test_each_format_is_published(items, name):
    assert items[name].size == items[name].image.size == (96, 64)
    assert difference(items[name].image, SCENE) < 4


@pytest.mark.parametrize("name", TURNED)
def test_every_orientation_comes_upright(site, items, name):
    upright = ImageOps.exif_transpose(Image.open(site.folder / f"turned-{name[7]}.png"))
    assert items[name].size == items[name].image.size == upright.size
    assert difference(items[name].image, upright) < 4
    assert not items[name].image.getexif()


def test_a_heic_with_a_container_rotation_and_a_tag_is_turned_once(site, items):
    rotation, tag = exiftool("-n", "-s3", "-Rotation", "-Orientation", site.folder / "turned-6.heic").split()
    assert rotation in ("3", "270") and tag == "6"
    assert items["turned-6.heic"].size == (64, 96)
    assert difference(items["turned-6.heic"].image, SCENE.transpose(Image.Transpose.ROTATE_270)) < 4


@pytest.mark.parametrize("name", ["p3.jpg", "p3.png", "adobe.jpg", "adobe.png", "adobe-by-exif.jpg"])
def test_wide_colour_looks_as_in_a_managed_viewer(items, name):
    expected = in_srgb(ORANGE, WIDE["p3" if name.startswith("p3") else "adobe"])
    assert expected != pytest.approx(ORANGE, abs=10)
    assert centre(as_shown(items[name].image)) == pytest.approx(expected, abs=4)


@pytest.mark.parametrize(
    ("name", "colour"),
    [("grey.jpg", (90,) * 3), ("grey-16.png", (90,) * 3), ("colour-16.png", ORANGE), ("broken-profile.jpg", ORANGE)],
)
def test_grey_and_deep_pictures_keep_their_colour(items, name, colour):
    assert centre(items[name].image) == pytest.approx(colour, abs=3)


def test_cmyk_is_the_colour_of_ink_and_not_an_inversion(items):
    red, green, blue = centre(items["cmyk.jpg"].image)
    assert red < 60 and 140 < green < 200 and blue > 210


def test_transparency_is_kept_with_no_placeholder_and_no_fringe(items):
    tile = Image.open(items["cut-out.png"].tiles[0])
    row = [tile.getpixel((x, tile.height // 2)) for x in range(tile.width)]
    assert (row[0][3], row[-1][3]) == (255, 0)
    assert all(green < 60 for _, green, _, alpha in row if alpha > 64)
    assert not items["cut-out.png"].cell.select("svg")
    assert items["scene.png"].cell.select("svg")


@pytest.mark.parametrize("name", ["moving.gif", "moving.webp"])
def test_an_animation_has_a_still_tile_and_moves_in_the_viewer(items, name):
    assert {Image.open(tile).n_frames for tile in items[name].tiles} == {1}
    moving = items[name].image
    assert (moving.n_frames, moving.size, moving.info["loop"]) == (3, (40, 30), 0)
    moving.seek(2)
    assert centre(moving) == pytest.approx((0, 0, 255), abs=8)
    assert moving.info["duration"] == 300


@pytest.mark.parametrize("name", ["dot.png", "dot.jpg"])
def test_nothing_is_upscaled(items, name):
    assert {Image.open(file).size for file in [*items[name].tiles, items[name].large]} == {(1, 1)}
    assert centre(items[name].image) == pytest.approx(ORANGE, abs=4)


def test_a_panorama_has_a_sharp_tile(items):
    tile = Image.open(items["panorama.jpg"].tiles[-1]).convert("L")
    assert tile.width == tile.height >= 400
    # Its stripes are under 5 px wide here. They would be grey had it been cropped from a 2000 px copy.
    assert numpy.asarray(tile).std() > 105


@pytest.mark.parametrize(("setting", "expected"), [("jpeg", "JPEG"), ("avif", "AVIF")])
def test_the_other_output_formats(make_site, setting, expected):
    files = {"a.jpg": Picture(97, 63, seed="scene"), "a.png": Picture(97, 63, seed="scene")}
    clear = {"clear.png": Picture(color=(255, 0, 0, 128))}
    site = make_site(files | clear | {"gridsite.yaml": f"images: {{format: {setting}}}"})
    site.build("--strict")
    items = published(site.output)
    for name in files:
        assert (items[name].image.format, items[name].image.size) == (expected, (97, 63))
        assert difference(items[name].image, SCENE) < 4
    assert items["clear.png"].image.getpixel((9, 9))[3] == pytest.approx(128, abs=2)


def test_a_bad_file_is_a_warning_and_the_rest_builds(make_site):
    noise = Image.effect_noise((200, 200), 60).convert("RGB")
    whole = {extension: saved(noise, Image.registered_extensions()[f".{extension}"]) for extension in FORMATS}
    cut = {f"cut.{extension}": data[: len(data) // 2] for extension, data in whole.items()}
    site = make_site(cut | {"good.jpg": Picture(), "empty.jpg": b"", "words.png": "Not found"})
    causes = dict.fromkeys(cut, "damaged or cut short") | {"empty.jpg": "is empty", "words.png": "not a picture"}
    first = site.build()
    assert len(first.warnings) == len(causes)
    for name, cause in causes.items():
        assert any(name in line and cause in line for line in first.warnings), name
    assert list(published(site.output)) == ["good.jpg"]
    assert site.build().warnings == first.warnings


def test_a_missing_heif_codec_is_one_warning_that_names_its_package(make_site, tmp_path):
    site = make_site({"a.avif": Picture(), "b.avif": Picture(), "good.jpg": Picture()})
    # libvips loads HEIF from a module under its home.
    (warning,) = site.build(env={"VIPSHOME": str(tmp_path)}).warnings
    assert "libheif1" in warning
    assert list(published(site.output)) == ["good.jpg"]
    assert site.build().warnings == []
    assert len(published(site.output)) == 3


def coded(make_site, colour, primaries, transfer):
    """The published colour of a flat 10-bit AVIF that names its colours by H.273's code points."""
    site = make_site({"gridsite.yaml": "images: {quality: 95}"})
    Image.new("RGB", (64, 64), colour).save(site.root / "flat.png")
    options = f"-pix_fmt yuv444p10le -crf 5 -colorspace 5 -color_primaries {primaries} -color_trc {transfer}".split()
    subprocess.run(["ffmpeg", "-v", "error", "-i", "../flat.png", *options, "flat.avif"], cwd=site.folder, check=True)
    site.build("--strict")
    return centre(as_shown(published(site.output)["flat.avif"].image))


@pytest.mark.parametrize(("primaries", "corners"), [(12, DISPLAY_P3), (9, BT_2020)])
def test_wide_colour_named_by_code_points(make_site, primaries, corners):
    expected = in_srgb(ORANGE, icc_profile(corners))
    assert expected != pytest.approx(ORANGE, abs=10)
    assert coded(make_site, ORANGE, primaries, 13) == pytest.approx(expected, abs=5)


# ITU-R BT.2408 puts an 18% grey card at 38% of the signal, and white paper at 58% in PQ and 75% in HLG.
@pytest.mark.parametrize(
    ("transfer", "signal", "grey"), [(16, 0.38, 100), (16, 0.58, 225), (18, 0.38, 100), (18, 0.75, 225), (16, 1, 255)]
)
def test_hdr_is_neither_washed_out_nor_clipped(make_site, transfer, signal, grey):
    assert coded(make_site, (round(signal * 255),) * 3, 9, transfer) == pytest.approx((grey,) * 3, abs=4)
