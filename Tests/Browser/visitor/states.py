"""Each kind of page and state that a visitor can meet, and how to get there."""

from collections.abc import Callable

from playwright.sync_api import Page, expect

from visitor.actions import button, scroll_to_end, settle, viewer


def with_details(page: Page) -> None:
    button(page, "Details").click()


def selecting(page: Page) -> None:
    page.get_by_role("checkbox").first.check()


def failed(page: Page) -> None:
    scroll_to_end(page)
    expect(page.get_by_role("alert")).to_be_visible()


def continued(page: Page) -> None:
    scroll_to_end(page)
    expect(page.locator("[data-item]")).to_have_count(24)


def searched(page: Page) -> None:
    expect(page.get_by_role("status")).to_contain_text("result")


STATES: dict[str, tuple[str, Callable[[Page], None]]] = {
    "home": ("", settle),
    "album": ("coast/", settle),
    "prose": ("about/", settle),
    "table": ("board/", settle),
    "scrolling box": ("box/", settle),
    "empty album": ("empty/", settle),
    "tags": ("tags/", settle),
    "tag": ("tags/water/", settle),
    "not found": ("404.html", settle),
    "viewer": ("coast/#glacier.jpg", with_details),
    "long caption": ("coast/#logo.png", lambda page: expect(viewer(page)).to_be_visible()),
    "viewer while selecting": ("picker/#p02.jpg", lambda page: expect(viewer(page)).to_be_visible()),
    "selecting": ("picker/", selecting),
    "results": ("search/?q=w", searched),
    "no results": ("search/?q=walrus", searched),
    "failed page": ("long/", failed),
    "continued": ("long/page/2/", continued),
}


def enter(page: Page, home: str, state: str) -> None:
    path, prepare = STATES[state]
    page.unroute_all()
    if prepare is failed:
        page.route("**/page/2/*", lambda route: route.abort())
    page.goto(home + path)
    prepare(page)
    settle(page)
