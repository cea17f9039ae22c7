"""How faithful the viewer's largest picture is with default settings, and what it weighs."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageOps
from ssimulacra2 import compute_ssimulacra2

from support.heic import tiled_heic
from support.profiles import DISPLAY_P3, as_shown

from .bench import Bench, print_table
from .measure import Series
from .quality import checked_renditions, similarities
from .tools import Gridsite, Sigal

# From Debian's lomiri-wallpapers-16.04.
WALLPAPERS = Path("/usr/share/backgrounds")


class Verdict(NamedTuple):
    score: float
    kilobytes: float
    pillows_kilobytes: float


def run(bench: Bench) -> None:
    tool = Gridsite(bench.scratch, None, defaults=True)
    (tool.content / "album").mkdir(parents=True)
    for photo in WALLPAPERS.glob("*_by_*.jpg"):
        shutil.copy(photo, tool.content / "album")
    check_quality(bench, "JPEG", tool)


def other_formats(bench: Bench) -> None:
    """The same wallpapers, saved in each format. Every rendition is held to the file that it was made from."""
    for ending in ("heic", "tif", "png"):
        root = bench.scratch / ending
        (root / "photos/album").mkdir(parents=True)
        sources = sorted(WALLPAPERS.glob("*_by_*.jpg"))[: bench.photo_count]
        with ProcessPoolExecutor() as pool:
            list(pool.map(convert, sources, [root / f"photos/album/{photo.stem}.{ending}" for photo in sources]))
        check_quality(bench, ending.upper(), Gridsite(root / "defaults", root / "photos", defaults=True))

        ours, sigal = Gridsite(root / "gridsite", root / "photos"), Sigal(root / "sigal", root / "photos")
        for tool in (ours, sigal):
            tool.build_cold(Series())
        scores = similarities(root / "photos", [ours, sigal])
        bench.at_most(
            f"{ending.upper()}: SSIM under sigal's, at worst", (scores[sigal.name] - scores[ours.name]).max(), 0.01
        )
        shutil.rmtree(root)


def convert(photo: Path, target: Path) -> None:
    image = as_shown(ImageOps.exif_transpose(Image.open(photo)))
    image.info.clear()
    if target.suffix == ".heic":
        target.write_bytes(tiled_heic(image, 512, quality=60, enc_params={"preset": "ultrafast"}))
    else:
        image.save(target, compress_level=1)


def check_quality(bench: Bench, kind: str, tool: Gridsite) -> None:
    tool.build_cold(Series())
    largest = {tool.content / photo: files[-1] for photo, files in checked_renditions(tool, None).items()}
    with ProcessPoolExecutor() as pool:
        verdicts = list(pool.map(judge, largest, largest.values()))

    rows = [
        [photo.name.split("_by_")[0], f"{score:.1f}", f"{ours:.0f} kB", f"{pillows:.0f} kB"]
        for photo, (score, ours, pillows) in zip(largest, verdicts, strict=True)
    ]
    print_table(
        f"Quality of the viewer's largest picture, from {kind}",
        ("photo", "SSIMULACRA 2", "size", "Pillow's JPEG 88"),
        rows,
    )
    scores, sizes, pillows_sizes = zip(*verdicts, strict=True)
    bench.at_least(f"viewer, from {kind}: SSIMULACRA 2, mean", mean(scores), 82)
    bench.at_least(f"viewer, from {kind}: SSIMULACRA 2, least", min(scores), 77)
    bench.at_most(
        f"viewer, from {kind}: mean size over that of Pillow's JPEG 88", mean(sizes) / mean(pillows_sizes), 1, "×"
    )


def judge(photo: Path, rendition: Path) -> Verdict:
    """Against Lanczos from the photo at its full size, in the rendition's colour space."""
    ours = Image.open(rendition)
    original = as_shown(ImageOps.exif_transpose(Image.open(photo)), DISPLAY_P3 if "icc_profile" in ours.info else None)
    reference = original.resize(ours.size, Image.Resampling.LANCZOS)
    reference.info.clear()
    pillows = BytesIO()
    reference.save(pillows, "JPEG", quality=88, optimize=True)
    with TemporaryDirectory() as folder:
        reference.save(Path(folder, "reference.bmp"))
        score = compute_ssimulacra2(str(Path(folder, "reference.bmp")), str(rendition))
    return Verdict(score, rendition.stat().st_size / 1e3, pillows.tell() / 1e3)
