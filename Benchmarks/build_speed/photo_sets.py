"""Folders of albums to build from."""

import shutil
import struct
import subprocess
import sys
from pathlib import Path

from support.profiles import DISPLAY_P3, icc_profile

from .bench import Bench

MAKE_PHOTOS = Path(__file__).parents[1] / "make_photos.py"


def photos_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*/*") if file.suffix in (".jpg", ".heic", ".tif", ".png"))


def made_photos(bench: Bench, count: int, per_album: int, long_edge: int) -> Path:
    """Kept between runs, since they take long to make."""
    folder = bench.work / f"photos-{count}-{per_album}-{long_edge}"
    if not folder.exists():
        unfinished = folder.with_suffix(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        options = [f"--count={count}", f"--per-album={per_album}", f"--long-edge={long_edge}"]
        subprocess.run([sys.executable, MAKE_PHOTOS, unfinished, *options], check=True)
        unfinished.rename(folder)
    return folder


def camera_photos(bench: Bench) -> Path:
    return made_photos(bench, bench.photo_count, 24, 4032)


def with_segment(jpeg: bytes, marker: int, body: bytes) -> bytes:
    """The segment goes after the file's first, which must stay first."""
    end = 4 + int.from_bytes(jpeg[4:6])
    return jpeg[:end] + struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body + jpeg[end:]


def with_unused_table(jpeg: bytes, number: int) -> bytes:
    return with_segment(jpeg, 0xDB, b"\3" + f"{number:064}".encode())


def tagged_display_p3(source: Path, folder: Path) -> Path:
    segment = b"ICC_PROFILE\0\1\1" + icc_profile(DISPLAY_P3)
    for photo in photos_in(source):
        copy = folder / photo.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(with_segment(photo.read_bytes(), 0xE2, segment))
    return folder


def multiplied(source: Path, folder: Path, count: int, per_album: int) -> Path:
    """Each copy is decoded and encoded as a new photo. Metadata would not make it one; an unused table does."""
    originals = [photo.read_bytes() for photo in photos_in(source)]
    for index in range(count):
        album = folder / f"album-{index // per_album + 1:04}"
        if index % per_album == 0:
            album.mkdir(parents=True)
        copy = with_unused_table(originals[index % len(originals)], index)
        (album / f"IMG_{index + 1:06}.jpg").write_bytes(copy)
    return folder
