"""`images`: formats, sizes and colours, for each album."""

from io import BytesIO

import numpy
import pytest
import tifffile
from PIL import Image

from support import Picture
from support.cards import card, saved, tagged
from support.content import details, front
from support.profiles import ADOBE_RGB, DISPLAY_P3, as_shown, icc_profile
from support.published import published

PHOTO = Picture(2400, 1600)
ANIMATION = saved(card(), "GIF", save_all=True, append_images=[card(ground="blue")])
P3_RED = (250, 10, 10)


def endings(item):
    return {tile.suffix for tile in item.tiles}, item.large.suffix


def widths(site, name, page="/"):
    return [width for width, _ in details(site, page)[name]["sources"]]


def share_picture(site, page="/"):
    address = site.output.page(page).one('meta[property="og:image"]')["content"]
    return Image.open(site.output.path(address.removeprefix("https://example.org")))


@pytest.mark.parametrize(
    ("settings", "photo", "transparent"),
    [
        ("", ({".webp"}, ".jpg"), ".webp"),
        ("images: {sizes: [300, 900]}", ({".webp"}, ".jpg"), ".webp"),
        ("images: {format: webp}", ({".webp"}, ".webp"), ".webp"),
        ("images: {format: jpeg}", ({".jpg"}, ".jpg"), ".webp"),
        ("images: {format: avif, largest: 200}", ({".avif"}, ".avif"), ".avif"),
    ],
)
def test_formats(make_site, settings, photo, transparent):
    site = make_site(
        {"gridsite.yaml": settings, "a.jpg": PHOTO, "b.png": Picture(color=(9, 9, 9, 99)), "c.gif": ANIMATION}
    )
    site.build("--strict")
    items = published(site.output)
    assert (endings(items["a.jpg"]), items["b.png"].large.suffix, items["c.gif"].large.suffix) == (
        photo,
        transparent,
        ".webp",
    )


def test_a_written_quality_holds_for_tiles_and_viewer(make_site):
    site = make_site({"a.png": saved(Image.effect_noise((400, 300), 30), "PNG")})
    sizes = []
    for settings in ("", "images: {quality: 30}"):
        site.write({"gridsite.yaml": settings})
        site.build("--strict")
        item = published(site.output)["a.png"]
        sizes.append((item.tiles[-1].stat().st_size, item.large.stat().st_size))
    assert sizes[1][0] < 0.8 * sizes[0][0] and sizes[1][1] < 0.8 * sizes[0][1]


@pytest.mark.parametrize(
    ("images", "expected"),
    [
        ("{}", [1200, 2000]),
        ("{largest: 3840}", [1200, 2000, 2880, 3840]),
        ("{largest: 300}", [300]),
        ("{largest: 300, sizes: [500]}", [500]),
    ],
)
def test_largest(make_site, images, expected):
    site = make_site({"gridsite.yaml": f"images: {images}\nlayout: justified\nbase_url: https://example.org/"})
    site.write({"a.jpg": Picture(4200, 2800), "index.md": "![A](a.jpg)"})
    site.build("--strict")
    assert widths(site, "a.jpg") == expected
    made = site.output.files("*.jpg") + site.output.files("*.webp")
    assert max(Image.open(site.output.path(name)).width for name in made) == expected[-1]


def test_each_album_has_its_own_and_other_pages_follow_the_pictures_album(make_site):
    site = make_site({"gridsite.yaml": "images: {largest: 900}", "a/a.jpg": PHOTO, "a/a.md": front("tags: [boats]")})
    site.write({"a/index.md": front("images: {format: jpeg}"), "b/items.yaml": "- ../a/a.jpg"})
    site.write({"b/index.md": front("images: {largest: 700, originals: true}")})
    site.build("--strict")
    assert [widths(site, "a.jpg", page) for page in ("/a/", "/b/")] == [[900], [700]]
    assert ["downloads" in details(site, page)["a.jpg"] for page in ("/a/", "/b/")] == [False, True]
    assert endings(published(site.output, "/tags/boats/")["/a/a.jpg"]) == ({".jpg"}, ".jpg")
    assert [cover["src"].rsplit(".")[-1] for cover in site.output.page("/").select(".tile img")] == ["jpg", "webp"]


def test_hugos_own_images_is_a_warning_and_sigals_header_keeps_new_keys_as_params(make_site):
    site = make_site({"a/a.jpg": PHOTO, "a/index.md": front("images: [a.jpg]\nlicense: MIT")})
    site.write({"b/a.jpg": PHOTO, "b/index.md": "Title: B\nLicense: zzmark\nCopyright: zzmark\nImages: 3\n\nText"})
    assert [warning.split(": ")[0] for warning in site.build().warnings] == ["a/index.md:2", "a/index.md:3"]
    assert site.output.mentions("zzmark") == []


def wide_site(make_site, settings=""):
    red = Image.new("RGB", (64, 64), P3_RED)
    profile = icc_profile(DISPLAY_P3)
    site = make_site({"gridsite.yaml": f"base_url: https://example.org/\n{settings}"})
    site.write({"a.jpg": saved(red, quality=98, icc_profile=profile), "b.png": saved(red, "PNG", icc_profile=profile)})
    site.build("--strict")
    return site


@pytest.mark.parametrize("format", ["auto", "avif"])
def test_a_red_outside_srgb_reads_back_from_a_p3_canvas(make_site, serve, page, format):
    site = wide_site(make_site, f"images: {{format: {format}}}")
    page.goto(serve(site.output.folder))
    script = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const canvas = document.createElement("canvas").getContext("2d", { colorSpace: "display-p3" });
        canvas.drawImage(image, 0, 0);
        return [...canvas.getImageData(9, 9, 1, 1).data].slice(0, 3);
    }"""
    for item in published(site.output).values():
        for file in (item.large, *item.tiles):
            assert page.evaluate(script, str(file.relative_to(site.output.folder))) == pytest.approx(P3_RED, abs=2), (
                file
            )


def test_link_previews_and_color_srgb_stay_in_srgb(make_site):
    narrow = published(wide_site(make_site, "images: {color: srgb}").output)
    for image in (share_picture(wide_site(make_site)), *(item.image for item in narrow.values())):
        assert "icc_profile" not in image.info
        assert image.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)


def test_another_wide_space_becomes_p3_and_srgb_gets_no_profile(make_site):
    green = Image.new("RGB", (64, 64), (130, 200, 110))
    green.info["icc_profile"] = icc_profile(ADOBE_RGB, 2.2)
    site = make_site(
        {f"adobe.{ending}": saved(green, name, **green.info) for ending, name in (("jpg", "JPEG"), ("tif", "TIFF"))}
    )
    deep = BytesIO()
    samples = numpy.asarray(green.convert("RGBA"), numpy.uint16) * 257
    tifffile.imwrite(deep, samples, photometric="rgb", extrasamples=[2], iccprofile=green.info["icc_profile"])
    site.write({"plain.jpg": Picture(), "deep.tif": deep.getvalue()})
    site.build("--strict")
    items = published(site.output)
    assert "icc_profile" not in items.pop("plain.jpg").image.info
    for item in items.values():
        assert b"D\0i\0s\0p\0l\0a\0y\0 \0P\x003" in item.image.info["icc_profile"]
        assert item.image.convert("RGB").getpixel((9, 9)) == pytest.approx(
            as_shown(green, DISPLAY_P3).getpixel((9, 9)), abs=3
        )


@pytest.mark.parametrize("ending", ["jpg", "png", "tiff", "webp", "avif"])
def test_a_change_to_metadata_alone_encodes_nothing_unless_renditions_carry_it(make_site, ending):
    name = f"a.{ending}"
    site = make_site({name: Picture(date="2019:07:14 12:00:00")})
    site.build("--strict")
    before = site.output.files("assets/media/*/*")

    def rebuild(*tags):
        site.write({name: tagged((site.folder / name).read_bytes(), *tags, ending=ending)})
        return site.build("--strict").stdout

    assert "Encoded 0 renditions" in rebuild("-XMP:Rating=4", "-XMP-dc:Title=Heron", "-EXIF:ImageDescription=At dawn")
    assert (site.output.files("assets/media/*/*"), details(site)[name]["title"]) == (before, "Heron")
    assert "Encoded 1 rendition." in rebuild("-XMP-dc:Rights=© Field Notes")


def test_a_new_orientation_is_a_new_picture(make_site):
    site = make_site({"a.jpg": saved(card())})
    site.build("--strict")
    site.write({"a.jpg": tagged(saved(card()), "-Orientation#=3")})
    assert "Encoded 0" not in site.build("--strict").stdout
