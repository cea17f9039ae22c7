"""Pictures whose colours, turn or first frame are stated in a way that is easy to miss."""

import struct

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from support.cards import card, red_corner, saved
from support.published import published

LINEAR = (b"gAMA", struct.pack(">I", 100_000))
USUAL_GAMMA = (b"gAMA", struct.pack(">I", 45_455))
ADOBE_PRIMARIES = (b"cHRM", struct.pack(">8I", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000))


def png(mode, colour, *chunks):
    info = PngInfo()
    for kind, body in chunks:
        info.add(kind, body)
    return saved(Image.new(mode, (48, 32), colour), "PNG", pnginfo=info)


def test_a_png_that_names_its_colours_looks_as_in_a_browser(make_site):
    grey = (128, 128, 128)
    cases = {
        "linear.png": (png("RGB", grey, LINEAR), (188, 188, 188)),
        "grey.png": (png("L", 128, LINEAR), (188, 188, 188)),
        "deep.png": (png("I;16", 32896, LINEAR), (188, 188, 188)),
        "alpha.png": (png("RGBA", (*grey, 250), LINEAR), (188, 188, 188)),
        "palette.png": (png("P", grey, LINEAR), (188, 188, 188)),
        "coded.png": (png("RGB", grey, (b"cICP", bytes([1, 8, 0, 1])), USUAL_GAMMA), (188, 188, 188)),
        "usual.png": (png("RGB", (20, 20, 20), USUAL_GAMMA), (20, 20, 20)),
        "overruled.png": (png("RGB", grey, LINEAR, (b"sRGB", b"\0")), grey),
        "zero.png": (png("RGB", grey, (b"gAMA", bytes(4)), (b"cHRM", bytes(32))), grey),
        "wide.png": (png("RGB", (100, 150, 100), USUAL_GAMMA, ADOBE_PRIMARIES), (66, 151, 97)),
    }
    site = make_site({name: file for name, (file, _) in cases.items()} | {"gridsite.yaml": "images: {color: srgb}"})
    site.build("--strict")
    for name, item in published(site.output).items():
        assert item.image.convert("RGB").getpixel((9, 9)) == pytest.approx(cases[name][1], abs=3), name


def test_an_animated_avif_shows_its_first_picture(make_site):
    animation = saved(card(), "AVIF", save_all=True, append_images=[Image.new("RGB", (96, 64), "blue")])
    assert animation[8:12] == b"avis"
    site = make_site({"a.avif": animation})
    site.build("--strict")
    assert published(site.output)["a.avif"].image.getpixel((9, 9))[0] > 200


def dng_without_preview(orientation):
    """A card on a sensor with the filters red, green; green, blue."""
    picture = card(120, 80)
    places = [(x, y) for y in range(80) for x in range(120)]
    samples = struct.pack("<9600H", *(200 * picture.getpixel((x, y))[x % 2 + y % 2] for x, y in places))
    numbers = {254: 0, 256: 120, 257: 80, 258: 16, 259: 1, 262: 32803, 273: 8, 274: orientation, 277: 1, 278: 80}
    numbers[279] = len(samples)
    entries = [struct.pack("<HHII", tag, 4 if tag in (254, 273, 279) else 3, 1, n) for tag, n in numbers.items()]
    entries += [struct.pack("<HHI2H", 33421, 3, 2, 2, 2), struct.pack("<HHI4B", 33422, 1, 4, 0, 1, 1, 2)]
    entries += [struct.pack("<HHI4B", 50706, 1, 4, 1, 4, 0, 0), struct.pack("<HHI4s", 50708, 2, 4, b"A B")]
    directory = struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4)
    return b"II*\0" + struct.pack("<I", 8 + len(samples)) + samples + directory


def test_a_developed_raw_file_is_upright_and_keeps_its_shape(make_site):
    site = make_site({f"{tag}.dng": dng_without_preview(tag) for tag in (1, 3, 6, 8)} | {"gridsite.yaml": "raw: true"})
    site.build("--strict")
    assert [(item.image.size, red_corner(item.image)) for item in published(site.output).values()] == [
        ((120, 80), "top left"),
        ((120, 80), "bottom right"),
        ((80, 120), "top right"),
        ((80, 120), "bottom left"),
    ]
