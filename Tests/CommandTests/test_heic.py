"""HEICs in tiles, as phones and cameras write them."""

import numpy
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageOps

from support import Picture
from support.content import item_ids
from support.heic import tiled_heic
from support.paths import shared_data
from support.published import published

# Waves that differ on each axis and in each colour, so that a tile out of place shows. The last tiles are not full.
Y, X = numpy.mgrid[:150, :202]
LIGHT = 128 + 35 * numpy.sin(X / 5) + 35 * numpy.sin(Y / 7)
BANDS = [LIGHT + 50 * numpy.sin(X / 31), LIGHT, LIGHT + 50 * numpy.cos(Y / 23 + X / 47)]
WAVES = Image.fromarray(numpy.dstack(BANDS).astype(numpy.uint8))
FINE = "images: {quality: 98}"
CODINGS = {
    "video-range": {"full_range_flag": 0},
    "bt709": {"matrix_coefficients": 1},
    "bt709-video-range": {"matrix_coefficients": 1, "full_range_flag": 0},
    "422": {"chroma": 422},
    "444": {"chroma": 444},
    "rgb": {"matrix_coefficients": 0, "chroma": 444},
}


def sample_difference(first, second):
    return numpy.abs(numpy.asarray(first, float) - numpy.asarray(second, float)).mean()


@pytest.fixture(scope="module")
def items(make_site):
    site = make_site({f"turned-{tag}.heic": tiled_heic(WAVES, 64, tag, quality=90) for tag in range(1, 9)})
    site.write({f"{name}.heic": tiled_heic(WAVES, 64, quality=90, **options) for name, options in CODINGS.items()})
    deep = (numpy.asarray(WAVES).astype(numpy.uint16) * 257).tobytes()
    pillow_heif.from_bytes("RGB;16", WAVES.size, deep).save(site.folder / "10-bit.heic", tile_size=64, quality=90)
    site.write({"gridsite.yaml": FINE})
    site.build("--strict")
    return published(site.output)


@pytest.mark.parametrize("tag", range(1, 9))
def test_every_orientation_comes_upright(items, tag):
    stored = WAVES.copy()
    stored.getexif()[ExifTags.Base.Orientation] = tag
    assert sample_difference(items[f"turned-{tag}.heic"].image, ImageOps.exif_transpose(stored)) < 2


@pytest.mark.parametrize("name", [*CODINGS, "10-bit"])
def test_every_coding_has_the_colours_that_went_in(items, name):
    assert sample_difference(items[f"{name}.heic"].image, WAVES) < 2


@pytest.mark.parametrize("name", ["IMG_1034.heic", "IMG_2927.HEIC"])
def test_an_iphones_photo_is_as_libheif_shows_it(make_site, name):
    file = shared_data(f"camera-files/{name}")
    site = make_site({name: file, "gridsite.yaml": FINE})
    site.build("--strict")
    image = published(site.output)[name].image
    expected = pillow_heif.open_heif(file).to_pillow().resize(image.size, Image.Resampling.LANCZOS)
    assert sample_difference(image, expected) < 2


def test_one_that_lacks_its_last_tiles_is_left_out(make_site):
    site = make_site({"cut.heic": tiled_heic(WAVES, 64, quality=90)[:-1000], "kept.jpg": Picture()})
    (warning,) = site.build().warnings
    assert warning.startswith("cut.heic") and "damaged or cut short" in warning
    assert item_ids(site) == ["kept.jpg"]


@pytest.mark.parametrize("coding", [{}, CODINGS["rgb"]], ids=["libde265", "libheif"])
def test_a_damaged_one_never_shows_the_pixels_of_another(make_site, coding):
    """A slice that ends early leaves the rest of the decoder's picture as its memory was."""
    # Each block of a damaged slice may be taken for its last, so small blocks make that likely.
    options = {"quality": 50, "enc_params": {"x265:ctu": "16", "x265:wpp": "0"}, **coding}
    noise = Image.fromarray(numpy.random.default_rng(1).integers(0, 256, (512, 512, 3), dtype=numpy.uint8))
    sound = tiled_heic(noise.convert("L").convert("RGB"), 512, **options)
    damaged = {f"{at}.heic": sound[:at] + bytes([sound[at] ^ 4]) + sound[at + 1 :] for at in range(1500, 1900, 100)}

    def shown(others):
        site = make_site(damaged | others | {"kept.jpg": Picture()})
        warnings = site.build("--jobs", "1").warnings
        items = published(site.output)
        return {name: items[name].image.tobytes() for name in damaged if name in items}, warnings

    # The largest files are decoded first, which are these.
    others = {f"other-{quality}.heic": tiled_heic(noise, 512, **options | {"quality": quality}) for quality in (90, 91)}
    pictures, warnings = shown(others)
    assert [name for name, alone in shown({})[0].items() if pictures[name] != alone] == []
    assert pictures if coding else any("damaged or cut short" in warning for warning in warnings)
