"""An SVG stays a vector only if nothing in it can act or tell."""

from base64 import b64encode

import pytest

from support import Picture
from support.published import published


def svg(body="", attributes='width="60" height="30"', prolog=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{prolog}<svg {namespaces} {attributes}><rect width="60" height="30" fill="#06c"/>{body}</svg>'


def embedded(picture, name):
    return f'<image width="1" height="1" href="data:image/jpeg;base64,{b64encode(picture.encode(name)).decode()}"/>'


SAFE = {
    "plain.svg": svg('<text y="20">a &lt; b &amp; "c"</text>'),
    "inner-links.svg": svg('<g id="a"/><use xlink:href="#a" style="fill: url( \'#a\' )"/>'),
    "photo.svg": svg(embedded(Picture(), "a.jpg")),
    "view-box.svg": svg(attributes='viewBox="0 0 60 30"'),
    "windows.svg": svg(prolog='<?xml version="1.0" encoding="UTF-16"?>\r\n').encode("utf-16"),
    "illustrator.svg": svg('<g style="&st;"/>', prolog='\ufeff<!DOCTYPE svg [<!ENTITY st "fill:red">]>'),
    "inkscape.svg": svg(
        '<!-- PRIVATE --><metadata>PRIVATE</metadata><i:view xmlns:i="urn:editor">PRIVATE</i:view>',
        'width="60" height="30" xmlns:i="urn:editor" i:export-filename="/home/PRIVATE/a.png"',
    ),
}
UNSAFE = {
    "script.svg": (svg("<script>document.title = 'PRIVATE'</script>"), "a script"),
    "html-script.svg": (svg('<h:script xmlns:h="http://www.w3.org/1999/xhtml">PRIVATE</h:script>'), "a script"),
    "handler.svg": (svg('<g onload="PRIVATE()"/>'), "an event handler"),
    "link.svg": (svg('<a xlink:href="&#106;avascript:PRIVATE()"/>'), "outside"),
    "animated-link.svg": (svg('<a><set attributeName="href" to="javascript:PRIVATE()"/></a>'), "outside"),
    "html.svg": (svg("<foreignObject>PRIVATE</foreignObject>"), "embedded HTML"),
    "neighbour.svg": (svg('<image width="60" height="30" href="../PRIVATE.png"/>'), "outside"),
    "style.svg": (svg("<style>g { fill: URL(PRIVATE.svg#a) }</style>"), "outside"),
    "import.svg": (svg('<style>@import "PRIVATE.css";</style>'), "outside"),
    "sheet.svg": (svg(prolog='<?xml-stylesheet href="PRIVATE.css"?>'), "outside"),
    "entity.svg": (svg("<text>&e;</text>", prolog='<!DOCTYPE svg [<!ENTITY e SYSTEM "../PRIVATE.txt">]>'), "outside"),
    "located.svg": (svg(embedded(Picture(gps=True), "a.jpg")), "an embedded photo"),
}
LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
BROKEN = {
    "unclosed.svg": svg("<g>"),
    "deep.svg": svg("<g>" * 5000 + "</g>" * 5000),
    "laughs.svg": svg("<text>&e10;</text>", prolog=f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'),
}


@pytest.fixture(scope="module")
def built(make_site):
    files = SAFE | {name: text for name, (text, _) in UNSAFE.items()} | BROKEN
    site = make_site(files | {"gridsite.yaml": "images: {sizes: [120]}"})
    (site.root / "PRIVATE.png").write_bytes(Picture(color="red").encode("a.png"))
    (site.root / "PRIVATE.txt").write_text("PRIVATE")
    warnings = site.build().warnings
    return site, published(site.output), {name: [line for line in warnings if line.startswith(name)] for name in files}


@pytest.mark.parametrize("name", SAFE)
def test_a_safe_svg_stays_a_vector(built, name):
    _, items, warnings = built
    assert warnings[name] == []
    assert items[name].size == (60, 30)
    assert items[name].tiles == [items[name].large]
    assert 'fill="#06c"' in items[name].large.read_text()
    assert "viewBox=" in items[name].large.read_text()


def test_its_text_survives(built):
    assert "a &lt; b &amp; &quot;c&quot;" in built[1]["plain.svg"].large.read_text()


@pytest.mark.parametrize("name", UNSAFE)
def test_an_unsafe_svg_becomes_a_raster_with_a_warning(built, name):
    _, items, warnings = built
    assert [UNSAFE[name][1] in line and "raster" in line for line in warnings[name]] == [True]
    assert (items[name].image.format, items[name].image.size) == ("WEBP", (120, 60))
    assert items[name].image.convert("RGB").getpixel((60, 30)) == pytest.approx((0, 0x66, 0xCC), abs=4)


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_svg_is_left_out_with_a_warning(built, name):
    _, items, warnings = built
    assert name not in items
    cause = "limit of 128 levels" if name == "deep.svg" else "not well-formed"
    assert [cause in line for line in warnings[name]] == [True]


def test_nothing_private_is_published(built):
    assert built[0].output.mentions("PRIVATE") == []
