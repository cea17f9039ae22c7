"""What the sections share: the settings of the run, its folders, and the targets met so far."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Bench:
    work: Path
    runs: int
    photo_count: int
    item_count: int
    first_release: Path | None = None  # a ready binary of it
    targets: list[tuple[str, str, str, bool]] = field(default_factory=list)

    @property
    def scratch(self) -> Path:
        """Empty when a section starts."""
        return self.work / "scratch"

    @contextmanager
    def scratch_folder(self) -> Iterator[None]:
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir(parents=True)
        yield
        shutil.rmtree(self.scratch)

    def at_least(self, name: str, value: float, target: float, unit: str = "") -> None:
        self.targets.append((name, f"{value:.3g}{unit}", f"≥ {target:g}{unit}", value >= target))

    def at_most(self, name: str, value: float, target: float, unit: str = "") -> None:
        self.targets.append((name, f"{value:.3g}{unit}", f"≤ {target:.3g}{unit}", value <= target))

    def print_targets(self) -> bool:
        """True if all were met."""
        rows = [(name, value, target, "met" if met else "MISSED") for name, value, target, met in self.targets]
        print_table("Targets", ("measure", "reached", "target", "verdict"), rows)
        return all(met for *_, met in self.targets)


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """As Markdown, aligned so that it also reads in a terminal."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n## {title}\n")
    for row in (header, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |", flush=True)
