"""How soon `gridsite serve` has an edited page of a very large site, against release 0.1.0."""

import os
import random
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

from .bench import Bench, print_table
from .first_release import VERSION, first_release
from .measure import Series
from .photo_sets import made_photos, multiplied, photos_in
from .tools import GRIDSITE

EDITS_IN_A_RUN = 5
SECONDS_BETWEEN_REQUESTS = 0.02
SECONDS_TO_GIVE_UP = 300


def run(bench: Bench) -> None:
    count = bench.item_count * 10
    binaries = {"this build": GRIDSITE, f"release {VERSION}": first_release(bench)}
    site = bench.scratch / "site"
    photos = photos_in(multiplied(made_photos(bench, 100, 100, 80), site / "content", count, 100))
    chance = random.Random(1)

    first_page, edits = ({name: Series() for name in binaries} for _ in range(2))
    # They take turns, and never run together: a server that is waiting still scans the site.
    for _ in range(bench.runs):
        for name, binary in binaries.items():
            os.sync()
            start = time.perf_counter()
            with serving(binary, site, cache=bench.scratch / f"cache of {name}") as url:
                urlopen(url).read()
                load_seconds = time.perf_counter() - start
                first_page[name].times.append(load_seconds)
                for photo in chance.sample(photos, EDITS_IN_A_RUN):
                    # A save may come at any point between two scans. Their interval grows with the site.
                    time.sleep(chance.uniform(0, load_seconds))
                    edits[name].times.append(seconds_to_serve_caption(url, photo))
            for sidecar in site.glob("content/*/*.md"):
                sidecar.unlink()

    print_table(
        f"Edit: serve on {count:,} photos of 80 px, 100 to an album; {bench.runs * EDITS_IN_A_RUN} edits each",
        ("gridsite", "from starting to the first page", "from saving a caption to its page"),
        [[name, str(first_page[name]), str(edits[name])] for name in binaries],
    )
    current, released = (edits[name].seconds for name in binaries)
    bench.at_most(f"edit, {count:,} items: time, as a share of release {VERSION}'s", current / released, 1 / 3)


@contextmanager
def serving(binary: Path, site: Path, cache: Path) -> Iterator[str]:
    """Gives the server's address."""
    command: list[str | Path] = [binary, "serve", site, "--port", "0", "--cache", cache]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            if not line.startswith("Serving at "):
                raise SystemExit(f"{binary} did not serve {site}")
            yield line.split()[-1]
        finally:
            process.send_signal(signal.SIGINT)


def seconds_to_serve_caption(url: str, photo: Path) -> float:
    page = f"{url}{photo.parent.name}/"
    caption = f"A new caption for {photo.stem}"
    if caption.encode() in urlopen(page).read():
        raise SystemExit(f"{page} has its caption before the edit")

    start = time.perf_counter()
    photo.with_suffix(".md").write_text(f"{caption}\n")
    while caption.encode() not in urlopen(page).read():
        if time.perf_counter() - start > SECONDS_TO_GIVE_UP:
            raise SystemExit(f"{page} never showed its new caption")
        time.sleep(SECONDS_BETWEEN_REQUESTS)
    return time.perf_counter() - start
