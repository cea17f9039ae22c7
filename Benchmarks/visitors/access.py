"""The same album without script, by keyboard, and through axe."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser

from ..build_speed.bench import Bench
from .host import hosting


def run(bench: Bench, browser: Browser, site: Path) -> None:
    with hosting(site) as host:
        with browser.new_page(java_script_enabled=False) as page:
            page.goto(host.url + "index.html")
            shown = page.locator(".cell img").evaluate_all(
                "images => images.filter(image => image.naturalWidth && image.getBoundingClientRect().width).length"
            )
            bench.at_least("pictures shown without script", shown, bench.photo_count)

        with browser.new_page() as page:
            page.goto(host.url + "index.html")
            stops = set()
            for _ in range(bench.photo_count + 10):
                page.keyboard.press("Tab")
                stops.add(page.evaluate("document.activeElement.closest('[data-item]')?.dataset.item"))
            bench.at_most("Tab stops across the grid", len(stops - {None}), 1)
            bench.at_most("axe violations, page", Axe().run(page).violations_count, 0)
            page.locator(".tile").first.click()
            page.wait_for_function("document.querySelector('dialog[open]') && !document.getAnimations().length")
            bench.at_most("axe violations, viewer", Axe().run(page).violations_count, 0)
            page.go_back()
            page.wait_for_url(host.url + "index.html")
            bench.at_most("viewers open after Back", page.locator("dialog[open]").count(), 0)
