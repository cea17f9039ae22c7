"""With `hdr: true`, a JPEG's gain map survives into the viewer. Google's libultrahdr reads the results."""

import json
from io import BytesIO

import imagecodecs
import numpy
import pytest
from PIL import Image

from support.cards import card, red_corner, tagged
from support.paths import shared_data
from support.published import exiftool, private_tags, published

ON = {"gridsite.yaml": "images: {hdr: true}\nbase_url: https://example.org/"}


def light(jpeg):
    """As multiples of white, on a screen with all the headroom that the picture asks for."""
    return imagecodecs.ultrahdr_decode(jpeg)[..., :3].astype(numpy.float32)


def ultra_hdr():
    """Its red quarter is four times as bright as white."""
    pixels = numpy.asarray(card(384, 256).convert("RGBA")) / 255
    pixels[:128, :192, :3] *= 4
    return imagecodecs.ultrahdr_encode(pixels.astype(numpy.float16), level=95)


def stated_headroom(file):
    """In stops, from the XMP of the second picture."""
    return max(float(value) for value in exiftool("-ee", "-a", "-s3", "-HDRCapacityMax", file).split())


def has_map(file):
    return b"MPF\0" in file.read_bytes()


@pytest.mark.parametrize(
    "name", ["paris_exif_xmp_gainmap_littleendian.jpg", "seine_sdr_gainmap_srgb.jpg", "apple_gainmap_new.jpg"]
)
def test_real_files_keep_their_headroom_and_nothing_else(make_site, name):
    source = shared_data(f"gain-maps/{name}")
    site = make_site(ON | {"a.jpg": source})
    site.build("--strict")
    large = published(site.output)["a.jpg"].large
    if name.startswith("apple"):
        headroom = float(exiftool("-ee", "-s3", "-HDRGainMapHeadroom", source))
    else:
        headroom = 2 ** stated_headroom(source)
    assert 2 ** stated_headroom(large) == pytest.approx(headroom, rel=0.001)
    brightest = numpy.percentile(light(large.read_bytes()), 99.9)
    assert 1.2 < brightest < 1.05 * max(headroom, 2 ** stated_headroom(large))
    tags = json.loads(exiftool("-json", "-G1", "-ee", large))[0]
    assert [tag for tag in tags if tag.split(":")[0] in ("IFD0", "ExifIFD", "GPS", "Apple", "XMP-xmp", "XMP-crs")] == []
    assert private_tags(site.output.folder) == []


def test_the_picture_is_as_bright_as_adobes_formula_makes_its_source(make_site):
    source = shared_data("gain-maps/seine_sdr_gainmap_srgb.jpg")
    site = make_site(ON | {"a.jpg": source})
    site.build("--strict")
    stated = json.loads(exiftool("-json", "-ee", "-XMP-hdrgm:all", source))[0]
    least, most, gamma = (numpy.array(stated[name], dtype=float) for name in ("GainMapMin", "GainMapMax", "Gamma"))
    with Image.open(source) as pictures:
        signal = numpy.asarray(pictures.convert("RGB")) / 255
    start = source.read_bytes().rindex(b"\xff\xd8\xff")
    samples = numpy.asarray(Image.open(BytesIO(source.read_bytes()[start:])).resize(signal.shape[1::-1])) / 255
    base = numpy.where(signal < 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    expected = (base + 1 / 64) * 2 ** (least + (most - least) * samples ** (1 / gamma)) - 1 / 64
    assert expected.mean() > 1.3 * base.mean()
    assert light(published(site.output)["a.jpg"].large.read_bytes()).mean() == pytest.approx(expected.mean(), rel=0.05)


def test_the_map_is_turned_and_scaled_with_its_picture(make_site):
    site = make_site(
        {"gridsite.yaml": "images: {hdr: true, largest: 192}", "a.jpg": tagged(ultra_hdr(), "-Orientation#=6")}
    )
    site.build("--strict")
    item = published(site.output)["a.jpg"]
    result = light(item.large.read_bytes())
    assert (red_corner(item.image), result.shape) == ("top right", (192, 128, 3))
    assert result[20:70, 80:110].mean(axis=(0, 1)) == pytest.approx(
        light(ultra_hdr())[20:100, 20:100].mean(axis=(0, 1)), abs=0.3
    )
    assert result[120:, :40].max() < 1


def test_only_the_viewers_pictures_have_it_and_only_when_asked(make_site):
    site = make_site(ON | {"a.jpg": ultra_hdr()})
    for settings, count in (("", 1), ("watermark: Field Notes", 0)):
        site.write({"index.md": f"---\n{settings}\n---\n"})
        site.build("--strict")
        assert sum(has_map(site.output.path(name)) for name in site.output.files("assets/media/*/*")) == count
    site.write({"gridsite.yaml": "", "index.md": ""})
    site.build("--strict")
    assert not has_map(published(site.output)["a.jpg"].large)


def test_a_damaged_map_leaves_an_ordinary_picture(make_site):
    source = ultra_hdr()
    frame = source.rindex(b"\xff\xc0")
    site = make_site(ON | {"a.jpg": source[: frame + 4] + bytes(12) + source[frame + 16 :]})
    site.build("--strict")
    large = published(site.output)["a.jpg"].large
    assert not has_map(large) and Image.open(large).size == (384, 256)
