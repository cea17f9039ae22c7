"""An album with a watermark publishes no picture over 600 px without it."""

import numpy
import pytest
from PIL import Image, ImageOps

from support import Picture
from support.cards import filmed, saved
from support.content import front, item_ids
from support.published import published

GREY = (110, 110, 110)
PHOTO = Picture(1500, 1000, color=GREY)
MARK = Picture(200, 100, color="red")
RED_MARK = "watermark: {image: mark.png, opacity: 1}"


def marked_box(image, ground=GREY):
    """What differs from the ground, as shares of the width and height. None if nothing does."""
    differs = numpy.abs(numpy.asarray(image.convert("RGB"), dtype=int) - ground).max(axis=2) > 40
    box = Image.fromarray(differs).getbbox()
    return box and tuple(edge / length for edge, length in zip(box, image.size * 2, strict=True))


def renditions(site):
    files = [name for name in site.output.files("assets/media/*/*") if not name.endswith(".mp4")]
    assert not any(name.endswith(".svg") for name in files)
    return {name: Image.open(site.output.path(name)) for name in files}


@pytest.mark.parametrize("images", ["{}", "{sizes: [500, 900]}", "{format: jpeg, hdr: true}"])
def test_by_no_route_is_a_large_picture_unmarked(make_site, images):
    frames = [Image.new("RGB", (900, 600), (110, 110, 110 + step)) for step in (0, 9)]
    site = make_site(
        {
            "gridsite.yaml": f"base_url: https://example.org/\nimages: {images}\nalbum_layout: {{columns: 1}}",
            "index.md": front("cover: shoot/cover.jpg", "![A](shoot/text.jpg) [B](shoot/linked.jpg)"),
            "shoot/index.md": front("watermark: Field Notes\nlayout: {columns: 1}", "![C](../loose/a.jpg)"),
            "shoot/deep/a.png": PHOTO,
            "shoot/deep/a.md": front("tags: [boats]"),
            "shoot/cut-out.png": Picture(900, 700, color=(*GREY, 200)),
            "shoot/moving.gif": saved(frames[0], "GIF", save_all=True, append_images=frames[1:]),
            "shoot/film.mp4": filmed(source="color=0x6e6e6e:800x450:r=2:d=1"),
            "shoot/drawing.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600">'
            '<path d="M0 0h900v600H0z" fill="#6e6e6e"/></svg>',
            "loose/index.md": front("only_listed: true"),
            "loose/a.jpg": Picture(1400, 1000, color=GREY),
            **{
                f"shoot/{name}.jpg": Picture(1500 + n, 1000, color=GREY)
                for n, name in enumerate(("cover", "text", "linked"))
            },
        }
    )
    assert site.build("--strict").notes == []
    found = renditions(site)
    assert sum(max(image.size) > 600 for image in found.values()) >= 8
    for name, image in found.items():
        assert (marked_box(image) is not None) == (max(image.size) > 600), name


@pytest.mark.parametrize("ending", ["jpg", "png"])
def test_text_is_in_the_same_place_in_every_orientation(make_site, ending):
    site = make_site({"gridsite.yaml": "watermark: <b>© Field & Notes"})
    site.write(
        {
            f"{tag}.{ending}": Picture(*((900, 700) if tag < 5 else (700, 900)), color=GREY, orientation=tag)
            for tag in range(1, 9)
        }
    )
    site.build("--strict")
    first, *others = (item.image for item in published(site.output).values())
    left, _, right, bottom = marked_box(first)
    assert (right - left, right, bottom) == pytest.approx((0.2, 0.98, 0.975), abs=0.015)
    assert all(numpy.array_equal(first, other) for other in others)


@pytest.mark.parametrize("ground", [(255, 255, 255), (0, 0, 0)])
def test_text_shows_on_white_and_on_black(make_site, ground):
    site = make_site({"gridsite.yaml": "watermark: Field Notes", "a.jpg": Picture(1500, 1000, color=ground)})
    site.build("--strict")
    left, _, right, _ = marked_box(published(site.output)["a.jpg"].image, ground)
    assert right - left > 0.18


def test_position_size_and_opacity(make_site):
    site = make_site({"a.jpg": PHOTO, "mark.png": MARK})
    site.write({"gridsite.yaml": "watermark: {image: mark.png, position: top, size: 40%, opacity: 0.5}"})
    site.build("--strict")
    image = published(site.output)["a.jpg"].image
    assert marked_box(image) == pytest.approx((0.3, 0.025, 0.7, 0.325), abs=0.005)
    assert image.getpixel((750, 100)) == pytest.approx((182, 55, 55), abs=3)
    assert item_ids(site) == ["a.jpg"]


@pytest.mark.parametrize(
    ("settings", "name", "mark"),
    [
        ("gridsite.yaml", "mark.png", "mark.png"),
        ("gridsite.yaml", "art/mark.png", "art/mark.png"),
        ("gridsite.yaml", "content/mark.png", "content/mark.png"),
        ("gridsite.yaml", "/art/mark.png", "static/art/mark.png"),
        ("content/index.md", "mark.png", "content/mark.png"),
        ("content/index.md", "/mark.png", "static/mark.png"),
    ],
)
def test_the_picture_is_named_from_the_file_that_names_it_and_a_change_shows(make_site, settings, name, mark):
    text = f"watermark: {{image: {name}, opacity: 1}}"
    site = make_site({"content/a.jpg": PHOTO, settings: front(text) if settings.endswith(".md") else text})
    for colour in ((255, 0, 0), (0, 0, 255)):
        site.write({mark: Picture(200, 100, color=colour)})
        assert site.build("--strict").notes == []
        (item,) = published(site.output).values()
        assert item.image.getpixel((1400, 900)) == pytest.approx(colour, abs=3)


def test_a_drawing_as_the_mark_is_sharp(make_site):
    half = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" width="4" height="2"><path d="M0 0h2v2H0z"/></svg>'
    )
    site = make_site({"gridsite.yaml": "watermark: {image: mark.svg, opacity: 1}", "a.jpg": PHOTO, "mark.svg": half})
    site.build("--strict")
    row = ImageOps.grayscale(published(site.output)["a.jpg"].image).crop((0, 900, 1500, 901)).tobytes()
    assert sum(level < 15 for level in row) == pytest.approx(150, abs=3)


def test_none_turns_it_off_and_a_manifest_can_list_the_mark(make_site):
    site = make_site({"gridsite.yaml": RED_MARK, "mark.png": MARK, "items.yaml": "- mark.png"})
    site.write({"off/index.md": front("watermark: none"), "off/a.jpg": PHOTO})
    site.build("--strict")
    assert (item_ids(site), marked_box(published(site.output, "/off/")["a.jpg"].image)) == (["mark.png"], None)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("true", "cannot be"),
        ("[a, b]", "cannot be"),
        ("{size: 0.3}", "no text or image"),
        ("{text: A, image: mark.png}", "both"),
        ("{text: A, opacity: 0}", "above 0"),
        ("{text: A, position: bottom-right}", "position"),
        ("{image: gone.png}", "no file"),
        ("{image: broken.png}", "cannot be drawn"),
        ("{image: cut.png}", "cannot be drawn"),
        ("{image: secret.png}", "hidden"),
        ("mark.png", "image: mark.png"),
        ("x" * 201, "200 characters"),
    ],
)
def test_a_mistake_is_an_error_and_publishes_nothing(make_site, mistake, cause):
    site = make_site({"index.md": front(f"watermark: {mistake}"), "a.jpg": PHOTO, "mark.png": MARK, "broken.png": "x"})
    site.write(
        {"cut.png": Picture(300, 300).encode("a.png")[:-400], "secret.png": MARK, "secret.md": front("hidden: true")}
    )
    assert any(cause in error for error in site.build(status=1).errors)
    assert site.output.files("*.jpg") == []


@pytest.mark.parametrize(
    ("files", "place", "route"),
    [
        ({"gridsite.yaml": "images: {originals: true}\nwatermark: Site"}, "shoot/index.md", "images.originals"),
        ({"shoot/a.md": front("downloads: [a.jpg]")}, "shoot/a.md:2", "this download"),
        ({"b/items.yaml": "- ../shoot/a.jpg", "b/index.md": front("watermark: none")}, "b/index.md", "this album"),
        ({"copy/b.jpg": PHOTO}, "copy", "this album"),
    ],
)
def test_a_note_says_where_a_picture_is_given_away(make_site, files, place, route):
    site = make_site({"shoot/index.md": front("watermark: Field Notes"), "shoot/a.jpg": PHOTO} | files)
    (note,) = site.build("--strict").notes
    assert note.startswith(f"{place}: note: {route}")


def test_letters_that_no_font_has_are_an_error_and_not_boxes(make_site):
    # Unicode has given this code point to no letter.
    site = make_site({"gridsite.yaml": "watermark: © Ada \u0378", "a.jpg": Picture(700, 100)})
    (error,) = site.build(status=1).errors
    assert "no font on this computer has all the letters of the watermark" in error
