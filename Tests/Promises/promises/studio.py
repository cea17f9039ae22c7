"""A site that a release has uploaded, and what a client's browser and mail keep of it."""

from typing import Any

from playwright.sync_api import Page, sync_playwright

from conftest import CHROMIUM
from promises.sites import PASSWORD, pictures
from support import Site, static_server
from support.content import front
from support.destinations import Destination
from support.site import Files
from visitor.actions import button, cell, copied, open_item, viewer
from visitor.studio import expect_open, unlock

NAME = "studio"
# The path below which the site is served. A browser files the picks under it.
PREFIX = "/photos/"
FILES: Files = {
    "gridsite.yaml": "title: The Studio\nbase_url: https://example.org/photos/\n",
    "content/proofs/index.md": front("selection: multiple"),
    **pictures("content/proofs", 3),
    **pictures("content/proofs/evening", 2),
    "content/ana/index.md": front(f"password: {PASSWORD}\nselection: multiple\ndownload: large"),
    **pictures("content/ana", 3),
    **pictures("content/fair", 1),
}
# Each album's pick, and its note.
PICKS = {
    "proofs/": ("2.jpg", "Heller, bitte: 50% 😀"),
    "proofs/evening/": ("1.jpg", "For the cover"),
    "ana/": ("3.jpg", "In black & white"),
}


def destination(site: Site) -> Destination:
    folder = site.root / "online"
    return Destination(str(folder), folder)


def visit(site: Site) -> dict[str, Any]:
    """Picks and writes notes as a client does. Links are given from the site's root."""
    with static_server(destination(site).folder, PREFIX) as home, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        page.goto(home + "ana/")
        page.get_by_label("Remember on this device").check()
        unlock(page, PASSWORD)
        expect_open(page, "1.jpg")
        button(page, "Share").click()
        key_link = copied(page, "Link that needs no password").removeprefix(home)

        picks = []
        for album, (item, note) in PICKS.items():
            page.goto(home + album)
            pick(page, item, note)
            link = copied(page, "Copy link").removeprefix(home)
            picks.append({"album": album, "item": item, "note": note, "link": link})
        storage = page.evaluate("Object.fromEntries(Object.entries(localStorage).sort())")
    return {"key_link": key_link, "picks": picks, "local_storage": storage}


def pick(page: Page, item: str, note: str) -> None:
    cell(page, item).get_by_role("checkbox").click()
    open_item(page, item)
    viewer(page).get_by_label("Note").fill(note)
    button(page, "Close").click()
    viewer(page).wait_for(state="hidden")
