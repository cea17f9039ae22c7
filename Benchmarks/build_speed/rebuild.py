"""Builds of small photos that have been built before."""

import shutil
from pathlib import Path

from .bench import Bench, print_table
from .measure import Series, files_in
from .photo_sets import made_photos, photos_in
from .quality import checked_renditions
from .tools import LONG_EDGES, Gridsite, Hugo, Sigal, Tool

PICTURES = (".jpg", ".webp")


def run(bench: Bench) -> None:
    photos = made_photos(bench, bench.item_count, 100, 320)
    ours = [
        Gridsite(bench.scratch / "gridsite", photos, jobs=2),
        Gridsite(bench.scratch / "defaults", photos, defaults=True, jobs=2),
    ]
    sigal = Sigal(bench.scratch / "sigal", photos)
    hugo = Hugo(bench.scratch / "hugo", photos)
    tools: list[Tool] = [*ours, sigal, hugo]
    first, unchanged, captioned = ({tool: Series() for tool in tools} for _ in range(3))
    for tool in tools:
        tool.build(first[tool])
        checked_renditions(tool, None if tool is ours[1] else LONG_EDGES)

    photo = photos_in(photos)[bench.item_count // 2].relative_to(photos)
    needless = 0
    for turn in range(bench.runs):
        for tool in tools:
            before = Snapshot(tool.output) if tool in ours else None
            tool.build(unchanged[tool])
            caption = f"Caption number {turn}"
            tool.set_caption(photo, caption)
            tool.build(captioned[tool])
            needless += before.needless_writes() if before else 0
            if not any(caption in file.read_text() for file in (tool.output / photo.parent).glob("*.html")):
                raise SystemExit(f"{tool.name} did not publish the new caption")

    print_table(
        f"Rebuild: {bench.item_count:,} photos of 320 px, 100 to an album",
        ("tool", "first build", "its memory", "nothing changed", "one caption"),
        [
            [tool.name, str(first[tool]), f"{first[tool].megabytes:.0f} MB", str(unchanged[tool]), str(captioned[tool])]
            for tool in tools
        ],
    )
    for tool in ours:
        targets = (8, 5) if tool is ours[1] else (6, 4)
        for change, series, target in zip(
            ("nothing changed", "one caption"), (unchanged, captioned), targets, strict=True
        ):
            ratio = series[hugo].seconds / series[tool].seconds
            bench.at_least(f"rebuild, {change}: speed over Hugo's ({tool.name})", ratio, target, "×")
            ratio = series[sigal].seconds / series[tool].seconds
            bench.at_least(f"rebuild, {change}: speed over sigal's ({tool.name})", ratio, 3, "×")
    bench.at_least("first build, defaults: speed over sigal's", first[sigal].seconds / first[ours[1]].seconds, 1, "×")
    peak = max(series[tool].megabytes for series in (first, unchanged, captioned) for tool in ours)
    bench.at_most(f"peak memory, {bench.item_count:,} items", peak, 400, " MB")
    bench.at_most("rebuild: unchanged files written again", needless, 0)
    bench.at_most("fresh checkout, restored cache: pictures encoded", encoded_in_fresh_checkout(bench, ours[1]), 0)


def encoded_in_fresh_checkout(bench: Bench, built: Gridsite) -> int:
    """The checkout is at another path, with new dates and inodes, and has no output yet."""
    fresh = Gridsite(bench.scratch / "fresh", built.content, defaults=True)
    shutil.copytree(built.cache, fresh.cache)
    before, runs = Snapshot(fresh.cache), Series()
    fresh.build(runs)
    checked_renditions(fresh, long_edges=None)
    print(f"\nA fresh checkout with a restored cache, default settings: {runs}")
    return sum(file.suffix in PICTURES for file in before.written())


class Snapshot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stamps = {file: stamp(file) for file in files_in(folder)}
        self.texts = {file: file.read_bytes() for file in self.stamps if file.suffix not in PICTURES}

    def written(self) -> list[Path]:
        return [file for file in files_in(self.folder) if self.stamps.get(file) != stamp(file)]

    def needless_writes(self) -> int:
        return sum(file.suffix in PICTURES or self.texts.get(file) == file.read_bytes() for file in self.written())


def stamp(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_ino, status.st_mtime_ns
