"""An upload that makes each call of rclone only when it is told to."""

import os
import shutil
import signal
import subprocess
import time

from support.destinations import Destination
from support.paths import binary
from support.site import Site

# Before each call it makes a file, and waits until that has gone.
WAITING_RCLONE = """#!/bin/sh
if [ "$1" != backend ]; then
    : > "{waiting}"
    while [ -e "{waiting}" ]; do sleep 0.01; done
fi
exec "{rclone}" "$@"
"""


class SteppedUpload:
    def __init__(self, site: Site, destination: Destination, *flags: str) -> None:
        folder = site.root / "stepping"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        self.waiting = folder / "waiting"
        (folder / "rclone").write_text(WAITING_RCLONE.format(waiting=self.waiting, rclone=shutil.which("rclone")))
        (folder / "rclone").chmod(0o755)
        self.process = subprocess.Popen(
            [binary(), "publish", site.folder, "--to", destination.name, "-o", site.output.folder, *flags],
            env=site.environment | {"RCLONE_CONFIG": "/dev/null", "PATH": f"{folder}:{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._settle()

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def step(self, count: int = 1) -> None:
        for _ in range(count):
            if self.is_running:
                self.waiting.unlink()
                self._settle()

    def kill(self) -> None:
        if self.is_running:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def _settle(self) -> None:
        while self.is_running and not self.waiting.exists():
            time.sleep(0.005)
