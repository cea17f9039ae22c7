"""The time from a key press to the frame that shows its results."""

import csv
import os
import random
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from ..build_speed.bench import Bench, print_table
from ..build_speed.photo_sets import photos_in
from .host import hosting

WORDS = [
    "harbour",
    "glacier",
    "café",
    "évening",
    "mist",
    "ridge",
    "lantern",
    "market",
    "dune",
    "forest",
    "東京",
    "river",
    "stone",
    "winter",
    "meadow",
]
QUERIES = ["evening harbour", "2024", "item 4711", "nothing at all"]

# A timer set in an animation frame fires once that frame is laid out and painted.
TIME_KEYS = """() => {
    window.delays = [];
    let pressed;
    addEventListener("keydown", event => pressed = event.timeStamp);
    const note = () => delays.push(performance.now() - pressed);
    addEventListener("input", () => requestAnimationFrame(() => setTimeout(note)));
}"""


def write_site(folder: Path, photos: Path, count: int) -> Path:
    """Albums of 100 items, each with its own title, caption and tags. They share pictures, so the build is short."""
    pictures = photos_in(photos)
    choose = random.Random(1)
    for start in range(0, count, 100):
        album = folder / f"album-{start // 100:04}"
        album.mkdir(parents=True)
        with (album / "items.csv").open("w", newline="", encoding="utf-8") as file:
            manifest = csv.writer(file)
            manifest.writerow(["image", "title", "caption", "tags"])
            for index in range(start, min(count, start + 100)):
                name = f"IMG_{index:06}.jpg"
                os.link(pictures[index % len(pictures)], album / name)
                words = choose.choices(WORDS, k=12)
                manifest.writerow([name, f"Item {index} {words[0]}", " ".join(words[1:11]), words[11]])
    return folder


def run(bench: Bench, browser: Browser, site: Path) -> None:
    with hosting(site) as host, browser.new_page(viewport={"width": 1440, "height": 900}) as page:
        page.goto(host.url + "search/index.html?q=item")
        page.get_by_text(f"{bench.item_count} results").wait_for()
        page.evaluate(TIME_KEYS)
        count = 0
        for query in QUERIES * bench.runs:
            page.get_by_role("searchbox").select_text()
            for letter in query:
                page.keyboard.press(letter)
                count += 1
                page.wait_for_function("count => delays.length === count", arg=count)
        delays = page.evaluate("delays")
    row = (str(len(delays)), f"{median(delays):.0f} ms", f"{max(delays):.0f} ms")
    print_table(f"Search in {bench.item_count:,} items", ("key presses", "median", "slowest"), [row])
    bench.at_most("search: slowest key press", max(delays), 100, " ms")
