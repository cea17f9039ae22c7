"""First builds of camera photos, with no cache and no output."""

import os
from pathlib import Path

from .bench import Bench, print_table
from .measure import Series, files_in, total_megabytes
from .photo_sets import camera_photos, multiplied, tagged_display_p3
from .quality import checked_renditions, similarities
from .tools import Gridsite, Hugo, Sigal

DECODE_ONLY = f"printf '%s\\n' */*.jpg | xargs -n 1 -P {os.cpu_count()} djpeg -scale 1/2 -outfile /dev/null"


def same_work(bench: Bench) -> None:
    compare(bench, "cold build", camera_photos(bench))


def display_p3(bench: Bench) -> None:
    compare(bench, "cold build, Display P3", tagged_display_p3(camera_photos(bench), bench.scratch / "photos"))


def compare(bench: Bench, title: str, photos: Path) -> None:
    ours = Gridsite(bench.scratch / "gridsite", photos)
    defaults = Gridsite(bench.scratch / "defaults", photos, defaults=True)
    marked = Gridsite(bench.scratch / "marked", photos, watermark=True)
    sigal, hugo = Sigal(bench.scratch / "sigal", photos), Hugo(bench.scratch / "hugo", photos)
    series = {tool: Series() for tool in (ours, defaults, marked, sigal, hugo)}
    floor = Series()
    # In turns, so that a busy spell of the machine falls on all of them.
    for _ in range(bench.runs):
        for tool, runs in series.items():
            tool.build_cold(runs)
        floor.run(["sh", "-c", DECODE_ONLY], photos)

    for each in (defaults, marked):
        checked_renditions(each, long_edges=None)
    scores = similarities(photos, [ours, sigal, hugo])
    rows = []
    for tool, runs in series.items():
        pictures = [file for file in files_in(tool.output) if file.suffix in (".jpg", ".webp")]
        score = scores.get(tool.name)
        rows.append(
            [
                *timing(tool.name, runs, series[ours]),
                f"{total_megabytes(pictures):.1f} MB in {len(pictures)}",
                "" if score is None else f"{score.mean():.4f}, {score.min():.4f}",
            ]
        )
    rows.append([*timing("djpeg -scale 1/2 alone", floor, series[ours]), "", ""])
    header = ("tool", "time", "× gridsite's", "memory", "pictures", "SSIM: mean, least")
    print_table(f"{title[0].upper()}{title[1:]}: {bench.photo_count} photos", header, rows)

    bench.at_least(f"{title}: speed over sigal's", series[sigal].seconds / series[ours].seconds, 4, "×")
    bench.at_least(f"{title}: speed over Hugo's", series[hugo].seconds / series[ours].seconds, 18, "×")
    bench.at_most(f"{title}: SSIM under sigal's, at worst", (scores[sigal.name] - scores[ours.name]).max(), 0.01)
    bench.at_least(f"{title}, defaults: speed over sigal's", series[sigal].seconds / series[defaults].seconds, 2.5, "×")
    bench.at_least(f"{title}, watermark: speed over sigal's", series[sigal].seconds / series[marked].seconds, 2, "×")


def timing(name: str, runs: Series, ours: Series) -> list[str]:
    return [name, str(runs), f"{runs.seconds / ours.seconds:.1f}", f"{runs.megabytes:.0f} MB"]


def memory(bench: Bench) -> None:
    rows = []
    for count in (bench.photo_count, 4 * bench.photo_count):
        root = bench.scratch / str(count)
        multiplied(camera_photos(bench), root / "site/content", count, 24)
        tool, runs = Gridsite(root, None, defaults=True, jobs=2), Series()
        tool.build_cold(runs)
        checked_renditions(tool, long_edges=None)
        rows.append([str(count), str(runs), f"{runs.megabytes:.0f} MB"])
        bench.at_most(f"peak memory, {count} photos", runs.megabytes, 300, " MB")
    print_table("Cold build with default settings and 2 workers", ("photos", "time", "memory"), rows)
