"""The binary of release 0.1.0, for comparing with it in the same run."""

import shutil
import subprocess
from pathlib import Path

from support import CHECKOUT

from .bench import Bench

VERSION = "0.1.0"
COMMIT = "64e433c"


def first_release(bench: Bench) -> Path:
    """The one that the command line names, or else one that is built once and kept between runs."""
    binary = bench.first_release or bench.work / f"gridsite-{VERSION}"
    if not bench.first_release and not binary.exists():
        build(binary, bench.scratch / "first-release")
    reported = subprocess.run([binary, "--version"], check=True, capture_output=True, text=True).stdout.strip()
    if reported != f"gridsite {VERSION}":
        raise SystemExit(f"{binary} is {reported}, not {VERSION}")
    return binary


def build(binary: Path, source: Path) -> None:
    """By that commit's own Makefile, so with the flags that it was released with."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=CHECKOUT, capture_output=True)
    if archive.returncode != 0:
        raise SystemExit(f"This checkout lacks commit {COMMIT}; fetch its history, or give --first-release.")
    print(f"\nBuilding release {VERSION}, once.", flush=True)
    source.mkdir()
    subprocess.run(["tar", "--extract"], cwd=source, input=archive.stdout, check=True)
    made = subprocess.run(["make", "build"], cwd=source, capture_output=True, text=True)
    if made.returncode != 0:
        raise SystemExit(f"Release {VERSION} did not build:\n{made.stdout}{made.stderr}")
    (source / ".build/release/gridsite").rename(binary)
    shutil.rmtree(source)
