"""Wall time, processor time and peak memory of a command."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Series:
    """Several runs of one command."""

    times: list[float] = field(default_factory=list)
    processor_times: list[float] = field(default_factory=list)  # of all its processes
    megabytes: float = 0  # the peak of its largest process, over all runs

    def run(self, command: Sequence[str | Path], folder: Path) -> None:
        # Otherwise this run would pay for writing out the files of the one before.
        os.sync()
        # A child of this process would start with this one's peak memory as its own; a child of `time` does not.
        with tempfile.NamedTemporaryFile("r") as usage:
            start = time.perf_counter()
            process = subprocess.run(
                ["time", "--format=%M %U %S", f"--output={usage.name}", *command],
                cwd=folder,
                capture_output=True,
                text=True,
            )
            self.times.append(time.perf_counter() - start)
            if process.returncode != 0:
                raise SystemExit(f"{command[0]} failed in {folder}:\n{process.stdout}{process.stderr}")
            kibibytes, user, system = map(float, usage.read().split())
            self.processor_times.append(user + system)
            self.megabytes = max(self.megabytes, kibibytes * 1024 / 1e6)

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    @property
    def processor_seconds(self) -> float:
        return statistics.median(self.processor_times)

    def __str__(self) -> str:
        spread = f"{min(self.times):.2f}–{max(self.times):.2f}" if len(self.times) > 1 else "one run"
        return f"{self.seconds:.2f} s ({spread})"


def files_in(folder: Path) -> list[Path]:
    return [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]


def total_megabytes(files: Sequence[Path]) -> float:
    return sum(file.stat().st_size for file in files) / 1e6
