import argparse
import os
import subprocess
import sys
from pathlib import Path

from support import binary

from ..build_speed.bench import Bench
from ..build_speed.photo_sets import made_photos
from . import access, archive, length, loading, openings, search
from .chromium import chromium

SECTIONS = ["album", "openings", "length", "search"]


def built(bench: Bench, source: Path, name: str) -> Path:
    output = bench.scratch / name
    subprocess.run([binary(), "build", source, "-o", output, "--cache", bench.scratch / "cache", "--quiet"], check=True)
    return output


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="make bench-visitors BENCH=", description="Exits with 1 if a target is missed."
    )
    parser.add_argument("--only", choices=SECTIONS)
    parser.add_argument("--runs", type=int, default=3, help="of each timing; default: 3")
    parser.add_argument("--items", type=int, default=100_000, help="in the larger site to search; default: 100,000")
    parser.add_argument("--work", type=Path, default=Path(".build/bench"), help="for photos, sites and caches")
    arguments = parser.parse_args()
    bench = Bench(arguments.work.absolute(), arguments.runs, photo_count=48, item_count=arguments.items)

    with bench.scratch_folder(), chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores. Times are the median of {bench.runs} runs.")
        sections = [arguments.only] if arguments.only else SECTIONS
        photos = made_photos(bench, bench.photo_count, bench.photo_count, 4032) / "album-001"
        small_photos = made_photos(bench, 48, 48, 320)
        if "album" in sections:
            album = built(bench, photos, "album")
            loading.run(bench, browser, album)
            access.run(bench, browser, album)
        if "openings" in sections:
            source = openings.write_site(bench.scratch / "portfolio", photos.parent)
            openings.run(bench, browser, built(bench, source, "openings"))
        if "length" in sections:
            source = length.write_site(bench.scratch / "albums", small_photos)
            length.run(bench, browser, built(bench, source, "length"))
        if "search" in sections:
            for count in sorted({10_000, bench.item_count}):
                source = archive.write_site(bench.scratch / f"archive-{count}", small_photos, count)
                site = built(bench, source, f"search-{count}")
                search.run(bench, browser, site, count)
                search.weigh(bench, browser, site, count)
    return 0 if bench.print_targets() else 1


sys.exit(main())
