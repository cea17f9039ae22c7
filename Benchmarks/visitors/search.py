"""What a first search fetches, how soon a key press is answered, and the weight of the timeline and the map."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, ViewportSize

from ..build_speed.bench import Bench, print_table
from .archive import SCATTERED_WORD
from .host import hosting

VIEWPORT = ViewportSize(width=1440, height=900)
FIRST_WORDS = ["harbour", SCATTERED_WORD, "emma", "2019", "img_004711", "京"]
QUERIES = ["evening harbour", "2024", "item 4711", "nothing at all", SCATTERED_WORD]

# The count is written with the results. A timer set in an animation frame fires once that frame is painted.
TIME_KEYS = """() => {
    window.echoes = [];
    window.answers = [];
    let pressed;
    addEventListener("keydown", event => pressed = event.timeStamp);
    const note = list => requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - pressed)));
    addEventListener("input", () => note(echoes));
    const status = document.querySelector(".search-status");
    new MutationObserver(() => /result/.test(status.textContent) && note(answers)).observe(status, { childList: true });
}"""


def type_slowly(page: Page, text: str) -> None:
    """Waits for the results of each key, as the slowest typist would, who fetches most."""
    page.get_by_role("searchbox").select_text()
    for letter in text:
        count = page.evaluate("answers.length")
        page.keyboard.type(letter)
        page.wait_for_function("count => answers.length > count", arg=count)


def first_search(browser: Browser, site: Path, word: str, *, is_typed: bool) -> float:
    """In kB, with the page, its styles and its scripts."""
    with hosting(site) as host, browser.new_page(viewport=VIEWPORT) as page:
        page.goto(host.url + "search/index.html")
        page.evaluate(TIME_KEYS)
        if is_typed:
            type_slowly(page, word)
        else:
            page.get_by_role("searchbox").fill(word)
        page.locator(".result").first.wait_for()
        return host.kilobytes(of_text=True)


def first_page(browser: Browser, site: Path, name: str) -> float:
    with hosting(site) as host, browser.new_page(viewport=VIEWPORT) as page:
        response = page.goto(f"{host.url}{name}/index.html", wait_until="networkidle")
        if not (response and response.ok):
            raise SystemExit(f"the site has no {name}")
        return host.kilobytes(of_text=True)


def time_keys(bench: Bench, browser: Browser, site: Path) -> dict[str, list[float]]:
    with hosting(site) as host, browser.new_page(viewport=VIEWPORT) as page:
        page.goto(host.url + "search/index.html?q=item")
        page.locator(".result").first.wait_for()
        page.evaluate(TIME_KEYS)
        for query in QUERIES:
            type_slowly(page, query)
        fetching = page.evaluate("answers.splice(0)")
        for query in QUERIES * bench.runs:
            type_slowly(page, query)
        return {
            "the next frame": page.evaluate("echoes"),
            "results, with their parts at hand": page.evaluate("answers"),
            "results, fetching their parts": fetching,
        }


def run(bench: Bench, browser: Browser, site: Path, count: int) -> None:
    delays = time_keys(bench, browser, site)
    rows = [(name, str(len(ms)), f"{median(ms):.0f} ms", f"{max(ms):.0f} ms") for name, ms in delays.items()]
    print_table(f"Search in {count:,} items", ("from a key press to", "presses", "median", "slowest"), rows)
    for name, times in delays.items():
        bench.at_most(f"search, {count:,} items: slowest key press to {name}", max(times), 100, " ms")


def weigh_first_search(bench: Bench, browser: Browser, site: Path, count: int, words: list[str]) -> None:
    sizes = {word: [first_search(browser, site, word, is_typed=how) for how in (False, True)] for word in words}
    rows = [(word, *(f"{size:.0f} kB" for size in pair)) for word, pair in sizes.items()]
    print_table(f"A first search in {count:,} items, gzipped", ("word", "at once", "a letter at a time"), rows)
    bench.at_most(f"search, {count:,} items: heaviest first search", max(map(max, sizes.values())), 300, " kB")


def weigh(bench: Bench, browser: Browser, site: Path, count: int) -> None:
    weigh_first_search(bench, browser, site, count, FIRST_WORDS)
    for name in ["timeline", "map"]:
        bench.at_most(
            f"{name}, {count:,} items: first page before pictures", first_page(browser, site, name), 300, " kB"
        )
