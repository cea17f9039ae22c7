"""How soon `gridsite serve` shows the first page, and the page after an edit."""

import os
import shutil
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

from playwright.sync_api import Page, sync_playwright

from support import Site, parse_html
from support.live import live_server

from .bench import Bench, print_table
from .measure import Series
from .photo_sets import camera_photos, photos_in
from .tools import Sigal


def run(bench: Bench) -> None:
    photos = camera_photos(bench)
    photo = photos_in(photos)[0].relative_to(photos)
    site, sigal = Site(bench.scratch / "gridsite", {"content": photos}), Sigal(bench.scratch / "sigal", photos)
    sigal_build, first_page, first_picture, edit = Series(), Series(), Series(), Series()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM", "/usr/bin/chromium")).new_page()
        for turn in range(bench.runs):
            sigal.build_cold(sigal_build)
            shutil.rmtree(site.cache, ignore_errors=True)
            os.sync()
            start = time.perf_counter()
            with live_server(site) as server:
                album = f"{server.url}{photo.parent}/"
                tiles = parse_html(urlopen(album).read().decode()).select("[data-item] img")
                first_page.times.append(time.perf_counter() - start)
                urlopen(urljoin(album, tiles[0]["src"])).read()
                first_picture.times.append(time.perf_counter() - start)
                page.goto(album)
                edit.times.append(seconds_to_show(f"Caption number {turn}", site, photo, page))
                page.goto("about:blank")

    rows = [
        ["sigal's build", str(sigal_build)],
        ["from starting serve to an album's page", str(first_page)],
        ["from starting serve to its first picture", str(first_picture)],
        ["from saving a caption to seeing it in Chromium", str(edit)],
    ]
    print_table(f"serve: {bench.photo_count} photos, no cache", ("measure", "time"), rows)
    bench.at_most("serve: first page, as a share of sigal's build", first_page.seconds / sigal_build.seconds, 0.1)
    bench.at_most("serve: new page after an edit", edit.seconds, 0.5, " s")


def seconds_to_show(caption: str, site: Site, photo: Path, page: Page) -> float:
    start = time.perf_counter()
    with page.expect_event("domcontentloaded"):
        site.write({f"content/{photo.with_suffix('.md')}": caption})
    seconds = time.perf_counter() - start
    if caption not in page.content():
        raise SystemExit("serve reloaded the page without the new caption")
    return seconds
