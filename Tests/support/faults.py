"""Builds that meet a fault at a chosen step. faults.c says what a step is."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from support.paths import binary
from support.site import Result, Site


@dataclass(frozen=True)
class Faults:
    library: Path

    @classmethod
    def compile(cls, folder: Path) -> "Faults":
        library = folder / "faults.so"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-Wall", "-Werror", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
        return cls(library)

    def build(self, site: Site, fault: Literal["kill", "full", "none"], step: int, under: Path) -> Result:
        """With one worker, so that a step has the same number each time."""
        status = {"kill": -signal.SIGKILL, "full": 1, "none": 0}[fault]
        return site.build("--jobs", "1", status=status, env=self.environment(site, fault, step, under))

    def environment(self, site: Site, fault: str, step: int, under: Path) -> dict[str, str]:
        return {
            "LD_PRELOAD": str(self.library),
            "FAULT": fault,
            "FAULT_STEP": str(step),
            "FAULT_PATH": str(under),
            "FAULT_LOG": str(site.root / "steps.log"),
        }

    def steps(self, site: Site, under: Path) -> list[str]:
        """Builds without a fault, and lists the steps as "rename /path"."""
        log = site.root / "steps.log"
        log.write_text("")
        self.build(site, "none", 0, under)
        return log.read_text().splitlines()

    @contextmanager
    def suspended(self, site: Site, step: int, under: Path) -> Iterator[subprocess.Popen[str]]:
        """Holds a build still for the length of the block, then lets it finish."""
        process = start_build(site, "--jobs", "1", env=self.environment(site, "stop", step, under))
        state = os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        assert state and state.si_code == os.CLD_STOPPED, process.communicate()
        try:
            yield process
        finally:
            process.send_signal(signal.SIGCONT)
            process.wait(timeout=120)


def start_build(site: Site, *flags: str | Path, env: dict[str, str] | None = None) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [binary(), "build", "-o", site.output.folder, *flags],
        cwd=site.folder,
        env={**site.environment, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
