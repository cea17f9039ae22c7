"""An author's loop under `gridsite serve`, seen in the browser."""

import re

from playwright.sync_api import expect

from support import Picture
from support.live import live_server

SLOW = 30_000


def test_edits_show_without_a_touch_of_the_browser(make_site, new_page):
    site = make_site({f"{n}.jpg": Picture() for n in range(30)} | {"gridsite.yaml": "layout: {columns: 2}"})
    page = new_page(390, 700)
    errors = page.get_by_role("alertdialog")
    with live_server(site) as server:
        page.goto(server.url)
        page.wait_for_function("document.querySelector('[data-item] img').naturalWidth > 0")
        page.evaluate("scrollTo(0, 1200)")

        site.write({"14.md": "Low tide"})
        expect(page.locator('[data-item="14.jpg"] img')).to_have_attribute("alt", "Low tide", timeout=SLOW)
        page.wait_for_function("scrollY === 1200")

        site.write({"new.jpg": Picture()})
        expect(page.locator("[data-item]")).to_have_count(31, timeout=SLOW)

        site.write({"items.yaml": "- image: 1.jpg\n- image: <b>2.jpg"})
        expect(errors).to_contain_text(re.compile("items.yaml:2: error: .*<b>2.jpg"), timeout=SLOW)
        expect(page.locator("[data-item]")).to_have_count(31)
        page.reload()
        expect(errors).to_be_visible(timeout=SLOW)

        site.write({"items.yaml": "- {image: 1.jpg, alt: Mended}"})
        expect(page.locator('[data-item="1.jpg"] img')).to_have_attribute("alt", "Mended", timeout=SLOW)
        expect(errors).to_have_count(0)
        page.wait_for_function("scrollY === 1200")


def test_a_site_that_starts_broken_shows_its_error_and_then_itself(make_site, page):
    site = make_site({"a.jpg": Picture(), "gridsite.yaml": "title: x\npage_size: many"})
    with live_server(site) as server:
        page.goto(server.url)
        expect(page.get_by_role("alertdialog")).to_contain_text("gridsite.yaml:2: error:", timeout=SLOW)
        site.write({"gridsite.yaml": "title: x"})
        expect(page.locator("[data-item]")).to_have_count(1, timeout=SLOW)
