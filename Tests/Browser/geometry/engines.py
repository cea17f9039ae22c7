"""The random layouts in Chromium, Firefox and WebKit, with each one's worst error: `make test-engines`."""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from geometry.comparison import MEASURE, Comparison, widths_to_try
from geometry.random_sites import KINDS, SITE_COUNT, RandomSite
from support import Site, static_server

# These browsers' windows cannot be as narrow as a phone, so the page is in a frame, which also turns its scripts off.
FRAME = '<!doctype html><iframe sandbox="allow-same-origin" src="index.html" style="border:0;height:500px"></iframe>'
RESIZE = """
const frame = document.querySelector("iframe");
const root = frame.contentDocument.documentElement;
root.style.fontSize = arguments[1] + "px";
frame.style.width = arguments[0] + "px";
frame.getBoundingClientRect();
frame.style.width = 2 * arguments[0] - root.clientWidth + "px";
frame.getBoundingClientRect();
"""


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH")


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


ENGINES: dict[str, Callable[[], WebDriver]] = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def compare(driver: WebDriver, sites: dict[RandomSite, Site]) -> Comparison:
    comparison = Comparison()
    for case, site in sites.items():
        known = len(comparison.faults)
        scale = case.font_size / 16
        with static_server(site.output.folder) as address:
            driver.get(address + "frame.html")
            for width in widths_to_try(site, case.seed, scale):
                driver.execute_script(RESIZE, width, case.font_size)
                text = driver.execute_script(f"return ({MEASURE})(document.querySelector('iframe').contentDocument)")
                comparison.add(site, json.loads(text), scale=scale, is_right_to_left=case.is_right_to_left)
        for fault in comparison.faults[known : known + 3]:
            print(f"  seed {case.seed} {fault}")
    return comparison


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        cases = [RandomSite(seed) for seed in range(SITE_COUNT)]
        sites = {case: Site(Path(scratch, str(case.seed)), case.files()) for case in cases}
        for site in sites.values():
            site.build()
            site.output.path("frame.html").write_text(FRAME)
        faults = 0
        for name in sys.argv[1:] or ENGINES:
            with ENGINES[name]() as driver:
                result = compare(driver, sites)
                print(
                    f"{name} {driver.capabilities['browserVersion']}: {len(sites) * len(KINDS)} layouts, "
                    f"{result.cells} cells, worst error {result.worst:.2f} px, {len(result.faults)} out of tolerance"
                )
                faults += len(result.faults)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
