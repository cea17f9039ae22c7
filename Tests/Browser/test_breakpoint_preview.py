"""The breakpoint preview, under `serve` and in a built folder opened from disk."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import Picture, snapshot
from support.live import live_server

FILES = {
    "gridsite.yaml": "base_url: https://example.org/photos/",
    "about.md": "Some words.",
    "Été #1/index.md": """
        ---
        title: Summer </script> "1"
        slug: été
        layout: {columns: [{fixed: 60}, {adaptive: 200}]}
        ---
    """,
    **{f"Été #1/{number}.jpg": Picture() for number in range(12)},
    "quiet-corner/index.md": "---\nunlisted: true\n---",
    "quiet-corner/a.jpg": Picture(),
}
ALBUM = "/été/"
COLUMNS = "cells => new Set(cells.map(cell => Math.round(cell.getBoundingClientRect().left))).size"


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site(FILES)
    site.build("--preview")
    return site


@pytest.fixture(scope="module")
def served(site):
    with live_server(site) as server:
        yield server.url + "_preview/"


@pytest.fixture(params=["served", "from disk"])
def preview(request, site, new_page):
    # Playwright's own colour scheme would override the one that the preview gives its frames.
    page = new_page(color_scheme="null")
    address = request.getfixturevalue("served") if request.param == "served" else site.output.url("/_preview/")
    page.goto(f"{address}#page={ALBUM}")
    expect(page.locator("#marks > span")).to_have_count(2)
    return page


def frames(page, count=3):
    expect(page.locator("iframe")).to_have_count(count)
    return [page.frame_locator(f"iframe >> nth={index}") for index in range(count)]


def expect_columns(frame, count):
    handle = frame.locator("html").element_handle().owner_frame()
    handle.wait_for_function(f"({COLUMNS})([...document.querySelectorAll('[data-item]')]) === {count}")


def tracks(site, width):
    return site.layout(ALBUM, width)["grids"][0]["tracks"]


def test_every_breakpoint_is_a_real_frame_and_all_fit(preview, site):
    for frame, width in zip(frames(preview), (390, 820, 1440), strict=True):
        expect_columns(frame, len(tracks(site, width)))
        assert frame.locator("html").evaluate("root => root.clientWidth") == width
    expect(preview.locator("iframe").last).to_be_in_viewport(ratio=0.99)


def test_the_marks_are_where_the_column_count_changes(preview):
    marks = preview.get_by_role("button", name="columns from")
    assert marks.count() > 4
    for index in (1, 4):
        count, width = map(int, re.findall(r"\d+", marks.nth(index).get_attribute("title")))
        marks.nth(index).click()
        [frame] = frames(preview, 1)
        expect_columns(frame, count)
        expect(preview.get_by_role("slider")).to_have_value(str(width))
        preview.get_by_role("slider").press("ArrowLeft")
        expect_columns(frame, count - 1)


@pytest.mark.parametrize("scale", [1, 1.5])
def test_the_tracks_lie_on_the_cells_at_each_text_size(preview, site, scale):
    preview.get_by_label("Tracks").check()
    preview.get_by_label("Larger text").set_checked(scale > 1)
    frame = frames(preview)[2]
    sizes = [track["size"] * scale for track in tracks(site, 1440 / scale)]
    expect(frame.locator("gridsite-tracks .track")).to_have_text([f"{round(size, 1):g}" for size in sizes])
    edges = "all => all.map(each => each.getBoundingClientRect()).flatMap(box => [box.left, box.right])"
    drawn = frame.locator("gridsite-tracks .track").evaluate_all(edges)
    assert drawn == pytest.approx(frame.locator("[data-item]").evaluate_all(edges)[: len(drawn)], abs=0.5)


def test_dark_reaches_the_frames_and_survives_a_reload(preview):
    def expect_scheme(name):
        for frame in frames(preview):
            inside = frame.locator("html").element_handle().owner_frame()
            inside.wait_for_function(f"matchMedia('(prefers-color-scheme: {name})').matches")

    expect_scheme("light")
    preview.get_by_label("Dark").check()
    expect_scheme("dark")
    preview.reload()
    expect(preview.get_by_label("Dark")).to_be_checked()
    expect_scheme("dark")


def test_the_menu_links_and_back_move_every_frame(preview):
    def expect_heading(text):
        for frame in frames(preview):
            expect(frame.locator("h1")).to_have_text(text)

    preview.get_by_label("Page").select_option("/")
    expect_heading("site")
    frames(preview)[0].locator("[data-item] a").click()
    expect_heading('Summer </script> "1"')
    expect(preview.get_by_label("Page")).to_have_value(ALBUM)
    preview.go_back()
    expect_heading("site")


def test_the_viewer_works_in_a_frame(preview):
    frame = frames(preview)[0]
    frame.locator("[data-item] a").first.click()
    expect(frame.locator("dialog[open]")).to_be_visible()


def test_the_svg_previews(preview):
    preview.get_by_label("SVG previews").check()
    preview.wait_for_function("[...document.images].map(image => image.naturalWidth).join() === '390,820,1440'")
    preview.get_by_label("Page").select_option("/about/")
    expect(preview.locator("main")).to_have_text("Only an album's first page has SVG previews.")


def test_the_controls_are_accessible(preview):
    assert Axe().run(preview, options={"iframes": False}).response["violations"] == []


def test_a_section_that_pages_in_has_tracks(make_site, serve, page):
    items = "".join(
        f"- {{text: {name}{number}, section: {name}}}\n" for name in ("North", "South") for number in (1, 2)
    )
    site = make_site({"gridsite.yaml": "page_size: 2", "items.yaml": items})
    site.build("--preview")
    page.goto(serve(site.output.folder) + "_preview/#tracks=true")
    expect(page.locator("#marks > span").last).to_have_text("North, South")
    expect(frames(page)[0].locator("gridsite-tracks .box")).to_have_count(2)


def test_serve_shows_an_unlisted_page_only_by_its_address(served, page):
    page.goto(served + "#page=/quiet-corner/")
    expect(frames(page)[0].locator("[data-item]")).to_have_count(1)
    assert "quiet" not in page.get_by_label("Page").inner_html().lower()


def test_the_built_copy_adds_only_its_folder_and_names_no_unlisted_page(site, make_site):
    plain = make_site(FILES)
    plain.build()
    before = snapshot(plain.output.folder)
    changed = {name for name, data in snapshot(site.output.folder).items() if before.get(name) != data}
    assert {name.split("/")[0] for name in changed if not name.startswith(".")} == {"_preview"}
    assert [name for name in site.output.mentions("quiet") if name.startswith("_preview")] == []
    assert site.output.broken_links("https://example.org/photos/") == []
