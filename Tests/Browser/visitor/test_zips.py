import zipfile

import pytest
from playwright.sync_api import expect

from support import Picture
from visitor.actions import button, cell
from visitor.showcase import POLICY, front_matter
from visitor.studio import PASSWORD, unlock
from visitor.zips import checked_names, padded, press_and_save

NAMES = ["Зима 雪.jpg", "a.jpg", "A (2).jpg", "a (3).jpg", "what_.jpg", "Fête_ day 2/a.jpg"]
LARGE = 80_000_000


def shoot(folder, *lines):
    return {
        f"{folder}/index.md": front_matter("title: Hochzeit 結婚", "download: large", "selection: multiple", *lines),
        f"{folder}/items.yaml": "[{image: Зима 雪.jpg}, {image: a.jpg}, {image: A.png}, {image: day/a.jpg, id: b}]",
        **{f"{folder}/{name}": Picture() for name in ["Зима 雪.jpg", "a.jpg", "A.png", "what?.jpg", "day/a.jpg"]},
        f"{folder}/day/index.md": front_matter("title: 'Fête: day 2'"),
        f"{folder}/unlisted/index.md": front_matter("unlisted: true"),
        f"{folder}/unlisted/b.jpg": Picture(),
    }


@pytest.fixture(scope="module")
def shoots(make_site):
    files = shoot("open") | shoot("locked", f"password: {PASSWORD}")
    for folder, lines in [("large", []), ("large-locked", [f"password: {PASSWORD}"])]:
        files[f"{folder}/index.md"] = front_matter("download: originals", *lines)
        files |= {f"{folder}/{name}": padded(f"{folder}/{name}", LARGE) for name in ["a.jpg", "b.jpg"]}
    site = make_site(files)
    site.build()
    return site


@pytest.fixture
def visit(page, serve, shoots):
    def go(album):
        page.goto(serve(shoots.output.folder, "/a/b/", {"Content-Security-Policy": POLICY}) + album + "/")
        if "locked" in album:
            unlock(page)
        return page.locator(".download")

    return go


@pytest.mark.parametrize("album", ["open", "locked"])
def test_a_zip_says_its_size_first_and_keeps_the_files_names(page, visit, album):
    panel = visit(album)
    button(page, "Download all").click()
    expect(panel.get_by_role("status")).to_contain_text("6 items, ")
    expect(panel.get_by_role("status")).to_contain_text("kB")
    with page.expect_download() as saved:
        button(page, "Download").click()
    assert saved.value.suggested_filename == "Hochzeit 結婚.zip"
    assert checked_names(saved.value.path()) == NAMES

    for item in ["b", "Зима 雪.jpg"]:
        cell(page, item).get_by_role("checkbox").click()
    button(page, "Download picks").click()
    assert checked_names(press_and_save(page)) == ["Зима 雪.jpg", "a.jpg"]


def test_the_request_for_picks_goes_with_the_first_pick(page, visit):
    panel = visit("open")
    button(page, "Download picks").click()
    expect(panel).to_contain_text("Choose with the hearts.")
    cell(page, "b").get_by_role("checkbox").click()
    expect(panel).to_be_hidden()


def test_a_pick_leaves_a_later_failure_on_show(page, visit):
    panel = visit("open")
    button(page, "Download picks").click()
    expect(panel).to_contain_text("Choose with the hearts.")
    page.route("**/*.json", lambda route: route.abort())
    button(page, "Download all").click()
    retry = panel.get_by_role("button", name="Try again")
    expect(retry).to_be_visible()
    cell(page, "b").get_by_role("checkbox").check()
    expect(page.get_by_text("1 selected")).to_be_visible()
    expect(retry).to_be_visible()


@pytest.mark.parametrize("album", ["large", "large-locked"])
def test_a_large_zip_is_streamed_whole(page, visit, shoots, album):
    visit(album)
    button(page, "Download all").click()
    with page.expect_download() as saved:
        button(page, "Download").click()
    assert "/assets/saved/" in saved.value.url
    assert checked_names(saved.value.path()) == ["a.jpg", "b.jpg"]
    with zipfile.ZipFile(saved.value.path()) as archive:
        assert archive.read("b.jpg") == (shoots.folder / album / "b.jpg").read_bytes()


def test_without_a_worker_a_large_zip_comes_in_parts(page, visit):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    visit("large")
    button(page, "Download all").click()
    parts = [checked_names(press_and_save(page, f"Download part {number} of 2")) for number in [1, 2]]
    assert parts == [["a.jpg"], ["b.jpg"]]


def test_a_failed_request_is_tried_again_and_never_left_out(page, visit):
    panel = visit("open")
    button(page, "Download all").click()
    page.route("**/assets/media/**", lambda route: route.abort())
    button(page, "Download").click()
    expect(panel.get_by_role("status")).to_have_text("“Зима 雪.jpg” could not be loaded.")
    page.unroute_all()
    assert checked_names(press_and_save(page, "Try again")) == NAMES


def test_a_cancelled_stream_shows_its_progress_and_leaves_no_file(page, visit):
    panel = visit("large")
    page.route("**/assets/files/*/b.jpg", lambda route: None)
    button(page, "Download all").click()
    with page.expect_download() as saved:
        button(page, "Download").click()
    expect(panel.get_by_role("progressbar")).to_have_js_property("value", 0.5)
    button(page, "Cancel").click()
    expect(panel).to_be_hidden()
    assert saved.value.failure()
