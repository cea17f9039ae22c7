import pytest
from playwright.sync_api import expect

from visitor.actions import (
    box,
    button,
    cell,
    expect_counter,
    hold,
    record_requests,
    scroll_to_end,
    settle,
    shown_ids,
    tile,
    viewer,
    wait_for_held,
)
from visitor.showcase import KINDS, ids, of_every_kind


def pages_among(requests):
    return [url.split("/page/")[1] for url in requests if "/page/" in url]


def test_nearing_the_end_loads_each_page_once_under_one_header(page, home):
    requests = record_requests(page)
    page.goto(home + "long/")
    settle(page)
    assert (shown_ids(page), pages_among(requests)) == (ids(1, 12), [])
    cell(page, "p11.jpg").scroll_into_view_if_needed()
    expect(page.locator("[data-item]")).to_have_count(24)
    scroll_to_end(page)
    expect(page.locator("[data-item]")).to_have_count(36)
    page.mouse.wheel(0, -300)
    scroll_to_end(page)
    assert shown_ids(page) == ids(1, 36)
    assert pages_among(requests) == ["2/index.html", "3/index.html"]
    expect(page.get_by_role("heading", level=2)).to_have_text(["Part 1", "Part 2"])
    expect(page.locator(".section-footer")).to_have_text(["End of one"])
    expect(page.get_by_role("link", name="Next page")).to_be_hidden()
    expect(cell(page, "p36.jpg").locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert page.request.get(tile(page, "p36.jpg").get_attribute("href")).ok
    tile(page, "p11.jpg").press("ArrowDown")
    expect(tile(page, "p13.jpg")).to_be_focused()


def test_a_slow_page_is_asked_for_once_and_the_footer_never_moves(page, home):
    held = hold(page, "**/page/*/index.html")
    page.goto(home + "long/")
    scroll_to_end(page)
    footer = box(page.locator("footer"))["y"]
    height = page.evaluate("document.documentElement.scrollHeight")
    for number, count in enumerate([24, 36], 1):
        wait_for_held(page, held, number)
        for distance in [-200, 200, -200, 200]:
            page.evaluate("distance => scrollBy(0, distance)", distance)
            settle(page)
        assert len(held) == number
        expect(page.get_by_text("Loading…")).to_be_in_viewport()
        held[-1].continue_()
        expect(page.locator("[data-item]")).to_have_count(count)
        assert box(page.locator("footer"))["y"] == pytest.approx(footer, abs=1)
        assert page.evaluate("document.documentElement.scrollHeight") == pytest.approx(height, abs=1)


@pytest.mark.parametrize(
    "answer",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=503, body="Busy"),
        lambda route: route.fulfill(body="<h1>Sign in to the Wi-Fi</h1>", content_type="text/html"),
        lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace("page/2/", ""))),
    ],
    ids=["no answer", "an error", "another site", "the first page again"],
)
def test_a_failure_shows_a_retry_outside_the_grid(page, home, answer):
    requests = record_requests(page)
    page.route("**/page/2/*", answer)
    page.goto(home + "long/")
    scroll_to_end(page)
    expect(page.get_by_role("alert")).to_contain_text("The next page could not be loaded.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_text("Loading…")).to_be_hidden()
    assert page.locator("[data-grid] [role=alert]").count() == 0
    page.evaluate("scrollBy(0, -100)")
    scroll_to_end(page)
    assert (shown_ids(page), pages_among(requests)) == (ids(1, 12), ["2/index.html"])
    page.unroute_all()
    button(page, "Try again").press("Enter")
    expect(tile(page, "p13.jpg")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_an_item_that_comes_again_is_shown_once(page, home):
    page.route(
        "**/page/2/*",
        lambda route: route.fulfill(body=route.fetch().text().replace("p13.jpg", "p12.jpg"), content_type="text/html"),
    )
    page.goto(home + "long/")
    scroll_to_end(page)
    expect(cell(page, "p36.jpg")).to_be_attached()
    assert shown_ids(page) == ids(1, 12) + ids(14, 36)


def test_the_viewer_runs_on_across_pages(page, home):
    page.route("**/page/2/*", lambda route: route.abort())
    page.goto(home + "long/#p12.jpg")
    expect_counter(page, "12 / 36")
    page.keyboard.press("ArrowRight")
    expect(viewer(page).get_by_role("alert")).to_contain_text("The next page could not be loaded.")
    page.unroute_all()
    page.keyboard.press("ArrowRight")
    expect_counter(page, "13 / 36")
    assert page.url == home + "long/#p13.jpg"
    page.reload()
    expect_counter(page, "13 / 36")
    assert (page.url, shown_ids(page)[0]) == (home + "long/#p13.jpg", "p01.jpg")
    page.goto(home + "long/page/2/#p13.jpg")
    expect_counter(page, "13 / 36")
    for key, counter in [("ArrowLeft", 12), ("End", 36), ("Home", 1)]:
        page.keyboard.press(key)
        expect_counter(page, f"{counter} / 36")


@pytest.mark.parametrize(("link", "counter"), [("long/#p30.jpg", 30), ("long/page/3/#p02.jpg", 2)])
def test_a_link_finds_an_item_that_is_now_on_another_page(page, home, link, counter):
    page.goto(home + link)
    expect_counter(page, f"{counter} / 36")


def test_without_script_every_picture_shows_and_links_join_the_pages(new_page, home):
    page = new_page(java_script_enabled=False)
    page.goto(home + "long/")
    expect(page.locator(".page-remainder")).to_be_hidden()
    seen = []
    for number in [1, 2, 3]:
        expect(page.get_by_role("navigation", name="Pages")).to_contain_text(f"Page {number} of 3")
        page.wait_for_load_state()
        assert page.locator(".cell img").evaluate_all("all => all.every(image => image.naturalWidth)")
        seen += shown_ids(page)
        if number < 3:
            page.get_by_role("link", name="Next page").click()
    assert seen == ids(1, 36)
    page.get_by_role("link", name="Previous page").first.click()
    tile(page, "p13.jpg").click()
    assert page.url.endswith(".jpg")


@pytest.fixture(scope="module")
def paged_kinds(make_site):
    site = make_site(of_every_kind("page_size: 20", count=50))
    site.build()
    return site.output


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "table"])
def test_every_kind_goes_on_in_the_room_kept_for_it(new_page, serve, paged_kinds, kind):
    page = new_page(820, 300)
    held = hold(page, "**/page/*/index.html")
    page.goto(f"{serve(paged_kinds.folder)}{kind}/")
    height = page.evaluate("document.documentElement.scrollHeight")
    for number in [1, 2]:
        count = len(shown_ids(page))
        page.locator(".tile").last.focus()
        wait_for_held(page, held, number)
        held[-1].continue_()
        expect(page.locator("[data-item]")).not_to_have_count(count)
        assert page.evaluate("document.documentElement.scrollHeight") == pytest.approx(height, abs=2)
    assert shown_ids(page) == ids(1, 50)
    assert page.locator("[data-grid]").count() == 1
