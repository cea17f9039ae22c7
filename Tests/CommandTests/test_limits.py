"""Input past a limit is refused by name, within a cap on memory and processor time."""

import resource
import struct
import subprocess
import zlib

import pytest

from support import Picture, binary
from support.published import published

MEGABYTE = 1 << 20


def capped_messages(site, status):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (600 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [binary(), "build", site.folder, "-o", site.output.folder]
    process = subprocess.run(command, env=site.environment, preexec_fn=cap, capture_output=True, text=True, timeout=240)
    assert process.returncode == status, process.stderr[-2000:]
    return process.stderr.splitlines()


def capped_errors(site):
    return [line for line in capped_messages(site, 1) if ": error: " in line]


def aliases(seed):
    return f"a0: &a0 {seed}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(30))


CASES = {
    "aliases of values": (
        "items.yaml",
        lambda: aliases("[]"),
        "aliases expanded, this is past the limit of 4 million values",
    ),
    "aliases of text": ("items.yaml", lambda: aliases("x" * 9999), "aliases expanded, this is past the limit of 64 MB"),
    "aliases that nest": (
        "items.yaml",
        lambda: "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(9999)),
        "64 levels",
    ),
    "yaml nesting": ("gridsite.yaml", lambda: "params: " + "[" * MEGABYTE, "64 levels of nesting"),
    "json nesting": ("items.json", lambda: "[" * MEGABYTE, "64 levels of nesting"),
    "markdown nesting": ("index.md", lambda: ">" * 100_000 + " a", "64 levels of nesting"),
    "folder nesting": ("a/" * 65 + "index.md", lambda: "", "64 levels of nesting"),
    "json values": ("items.json", lambda: "[" + '"",' * 4_000_001 + "]", "4 million values"),
    "csv values": ("items.csv", lambda: "text,title\n" + ("a," * 99 + "a\n") * 20_001, "4 million values"),
    "markdown size": ("index.md", lambda: "*a* " * MEGABYTE, "1 MB of Markdown"),
    "columns": ("gridsite.yaml", lambda: "layout: {columns: 1e18}", "256 tracks"),
    "adaptive columns": ("gridsite.yaml", lambda: "layout: {columns: [adaptive: 1e-9], gap: 0}", "256 tracks"),
    "a table's row": ("items.csv", lambda: "text,row,span\na,1,200\nb,1,200", "256 tracks"),
    "length": ("gridsite.yaml", lambda: "layout: {gap: 100001}", "limit of 100000"),
    "breakpoints": (
        "gridsite.yaml",
        lambda: "breakpoints:\n" + "".join(f"  b{n}: {n}\n" for n in range(17)),
        "16 breakpoints",
    ),
    "sizes": ("gridsite.yaml", lambda: f"images: {{sizes: {list(range(1, 18))}}}", "16 sizes"),
}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(make_site, case):
    name, text, limit = CASES[case]
    (error,) = capped_errors(make_site({"gridsite.yaml": "layout: table", name: text().encode()}))
    assert "the limit of" in error and limit in error


@pytest.mark.parametrize("name", ["items.yaml", "items.csv", "index.md", "gridsite.yaml"])
def test_a_huge_file_is_not_even_read(make_site, name):
    site = make_site()
    with (site.folder / name).open("wb") as sparse:
        sparse.truncate(4000 * MEGABYTE)
    (error,) = capped_errors(site)
    assert error.startswith(f"{name}: error: this is past the limit of 64 MB")


def claiming_jpeg(width, height):
    jpeg = bytearray(Picture().encode("a.jpg"))
    struct.pack_into(">2H", jpeg, jpeg.index(b"\xff\xc0") + 5, height, width)
    return bytes(jpeg)


def claiming_png(width, height):
    png = bytearray(Picture().encode("a.png"))
    struct.pack_into(">2I", png, 16, width, height)
    struct.pack_into(">I", png, 29, zlib.crc32(png[12:29]))
    return bytes(png)


def long_gif(side, frames):
    """Each frame paints one pixel of a large canvas."""
    frame = b"," + struct.pack("<4HB", 0, 0, 1, 1, 0) + b"\2\2\x44\1\0"
    return b"GIF89a" + struct.pack("<2H3B", side, side, 0x80, 0, 0) + bytes(6) + frame * frames + b";"


SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">'
# The file's first bytes, its size if it is longer, and the limit.
MEDIA = {
    "huge.jpg": (claiming_jpeg(16_000, 16_000), None, "limit of 250 megapixels"),
    "huge.png": (claiming_png(20_000, 12_501), None, "limit of 250 megapixels"),
    "long.gif": (long_gif(2000, 251), None, "limit of 1000 megapixels"),
    "heavy.tiff": (b"II*\0", 2_000_000_001, "limit of 2000 MB"),
    "heavy.svg": (SVG, 1_000_000_000, "limit of 64 MB"),
    "deep.svg": (SVG + b"<g>" * MEGABYTE, None, "limit of 128 levels"),
    "good.xmp": (XMP, 1_000_000_000, "limit of 64 MB"),
    "good.jpg.xmp": (XMP + b"<a>" * MEGABYTE, None, "limit of 128 levels"),
}


@pytest.mark.parametrize("name", MEDIA)
def test_media_past_a_limit_is_left_out_and_the_rest_builds(make_site, name):
    start, size, limit = MEDIA[name]
    site = make_site({"good.jpg": Picture(), name: start})
    with (site.folder / name).open("ab") as sparse:
        sparse.truncate(size)
    (warning,) = (line for line in capped_messages(site, 0) if ": warning: " in line)
    assert warning.startswith(name) and limit in warning
    assert list(published(site.output)) == ["good.jpg"]


def test_links_that_multiply(make_site):
    site = make_site({f"{level}/index.md": "" for level in range(40)})
    for level in range(39):
        for name in "ab":
            (site.folder / f"{level}/{name}").symlink_to(f"../{level + 1}")
    (error,) = capped_errors(site)
    assert "limit of 64 linked paths" in error


def test_a_mistake_in_every_row_is_reported_in_part(make_site):
    site = make_site({"items.csv": "image\n" + "".join(f"missing-{n}.jpg\n" for n in range(20_000))})
    assert len(capped_errors(site)) == 200


def test_input_at_the_limits_builds(make_site):
    deepest = "a/" * 64
    site = make_site(
        {
            "gridsite.yaml": "layout: {columns: 256}\nparams: {a: " + "[" * 62 + "]" * 62 + "}",
            deepest + "items.yaml": "- text: a",
        }
    )
    site.build("--strict")
    assert f"/{deepest}" in site.output
