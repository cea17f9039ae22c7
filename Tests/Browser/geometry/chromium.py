"""The comparison in Chromium, with scripts off."""

import json
from typing import Any

from playwright.sync_api import Browser, Page

from geometry.comparison import MEASURE, Comparison, widths_to_try
from geometry.random_sites import RandomSite
from support import Site

CLASSIC_BAR = 15


def measure(page: Page, width: int) -> Any:
    page.set_viewport_size({"width": width, "height": 500})
    return json.loads(page.evaluate(f"({MEASURE})(document)"))


def compare_random_site(browser: Browser, site: Site, case: RandomSite) -> Comparison:
    scale = case.font_size / 16
    comparison = Comparison()
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": case.font_size}})
        page.goto(site.output.url())
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{case.font_size}px"
        bar = CLASSIC_BAR if case.has_scroll_bars else 0
        for width in widths_to_try(site, case.seed, scale):
            measured = measure(page, width + bar)
            assert measured["viewport"] == width
            comparison.add(site, measured, scale=scale, is_right_to_left=case.is_right_to_left)
    return comparison
