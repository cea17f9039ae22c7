"""Tiny videos for scenarios."""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory


@cache
def clip(color: tuple[int, int, int] = (96, 96, 96)) -> bytes:
    """A MOV of one flat colour, short enough to be the motion of a Live Photo."""
    frames = ["-f", "lavfi", "-i", f"color=0x{bytes(color).hex()}:48x32:d=0.2"]
    with TemporaryDirectory() as folder:
        file = Path(folder, "clip.mov")
        subprocess.run(["ffmpeg", "-v", "error", *frames, "-pix_fmt", "yuv420p", str(file)], check=True)
        return file.read_bytes()
