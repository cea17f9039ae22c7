"""First builds of HEIC, TIFF and PNG, beside sigal, beside their decoders alone, and beside the same photos as JPEG."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from support.paths import TEST_DATA

from .bench import Bench, print_table
from .format_sets import HEIC, JPEG, Format, albums_of, originals
from .measure import Series
from .photo_sets import photos_in
from .quality import checked_renditions
from .tools import Gridsite, Sigal

IPHONE_FILES = [TEST_DATA / "camera-files" / name for name in ("IMG_1034.heic", "IMG_2927.HEIC")]


@dataclass
class Timings:
    ours: Series = field(default_factory=Series)
    sigal: Series = field(default_factory=Series)
    decoder: Series = field(default_factory=Series)


def run(bench: Bench) -> None:
    sets = originals(bench)
    if all(file.exists() for file in IPHONE_FILES):
        sets[replace(HEIC, name="HEIC, from iPhones")] = IPHONE_FILES
    else:
        print(f"Real HEICs are left out, since {IPHONE_FILES[0].parent} lacks them.")
    count = bench.photo_count
    timings = {kind: measure(bench, kind, files, count) for kind, files in sets.items()}

    rows = []
    for kind, times in timings.items():
        speed = times.sigal.seconds / times.ours.seconds
        processor_speed = times.sigal.processor_seconds / times.ours.processor_seconds
        ratios = [f"{speed:.2f}", f"{processor_speed:.2f}"]
        memory = f"{times.ours.megabytes:.0f} MB"
        rows.append([kind.name, str(times.ours), str(times.sigal), *ratios, str(times.decoder), memory])
        if kind.least_speed:
            allowance = 1.5 * times.decoder.seconds + timings[JPEG].ours.seconds
            bench.at_least(f"{kind.name}: speed over sigal's", speed, kind.least_speed, "×")
            bench.at_most(f"{kind.name}: time, within 1.5 × decoding + JPEG's", times.ours.seconds, allowance, " s")
    header = (
        "format",
        "gridsite",
        "sigal",
        "× sigal's speed",
        "the same by processor time",
        "decoding alone",
        "memory",
    )
    print_table(f"Cold build with default settings: {count} photos of 12 megapixels", header, rows)
    check_memory(bench, sets[HEIC])


def measure(bench: Bench, kind: Format, files: list[Path], count: int) -> Timings:
    root, times = bench.scratch / "format", Timings()
    photos = albums_of(kind, files, count, root / "photos")
    ours, sigal = Gridsite(root / "gridsite", photos, defaults=True), Sigal(root / "sigal", photos)
    for _ in range(bench.runs):
        ours.build_cold(times.ours)
        sigal.build_cold(times.sigal)
        times.decoder.times.append(time_to_decode(kind, photos))
    checked_renditions(sigal)
    made = checked_renditions(ours, long_edges=None)
    if len({files[-1] for files in made.values()}) != count:
        raise SystemExit(f"gridsite took some files of {kind.name} for copies, and so did less work")
    shutil.rmtree(root)
    return times


def time_to_decode(kind: Format, photos: Path) -> float:
    """The decoders let go of Python's lock, so threads use every core."""

    def decode(photo: Path) -> None:
        kind.decode(photo.read_bytes())

    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(decode, photos_in(photos)))
    return time.perf_counter() - start


def check_memory(bench: Bench, files: list[Path]) -> None:
    root, runs = bench.scratch / "memory", Series()
    albums_of(HEIC, files, bench.photo_count, root / "site/content")
    Gridsite(root, None, defaults=True, jobs=2).build_cold(runs)
    bench.at_most(f"peak memory, {bench.photo_count} HEICs on 2 workers", runs.megabytes, 400, " MB")
