"""Checks that a tool did the work, and how well."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from pathlib import Path

import numpy
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from .photo_sets import photos_in
from .tools import LONG_EDGES, Tool

WINDOW = 7

register_heif_opener()


def checked_renditions(tool: Tool, long_edges: Sequence[int] | None = LONG_EDGES) -> dict[Path, list[Path]]:
    """Each photo's renditions, from small to large. Ends the run unless they are all there, upright and in shape.

    Without `long_edges`, any sizes will do.
    """
    albums = {album.name: tool.renditions(album.name) for album in tool.content.iterdir()}
    checked = {}
    for photo in photos_in(tool.content):
        files = {size_of(file): file for file in albums[photo.parent.name].get(photo.name, [])}
        width, height = size_of(photo)
        scales = sorted({min(1, edge / max(width, height)) for edge in long_edges or []})
        sizes = sorted(files)
        if not sizes or (long_edges and not numpy.allclose(sizes, numpy.outer(scales, (width, height)), 0, 1)):
            raise SystemExit(f"{tool.name} made the sizes {sizes} of {photo}")
        if long_edges and len(sizes) != len(scales):
            raise SystemExit(f"{tool.name} made {len(sizes)} sizes of {photo}")
        checked[photo.relative_to(tool.content)] = [files[size] for size in sizes]
    return checked


def size_of(file: Path) -> tuple[int, int]:
    with Image.open(file) as image:
        return (image.height, image.width) if image.getexif().get(ExifTags.Base.Orientation, 1) > 4 else image.size


def similarities(photos: Path, tools: Sequence[Tool]) -> dict[str, NDArray[numpy.float64]]:
    """For each tool, the SSIM of every rendition, in one order, against Lanczos from the photo at its full size."""
    renditions = [checked_renditions(tool) for tool in tools]

    def score(photo: Path) -> list[list[float]]:
        original = ImageOps.exif_transpose(Image.open(photo))
        resized: dict[tuple[int, int], Image.Image] = {}

        def compare(file: Path) -> float:
            image = Image.open(file)
            if image.size not in resized:
                resized[image.size] = original.resize(image.size, Image.Resampling.LANCZOS)
            return ssim(image, resized[image.size])

        return [[compare(file) for file in files[photo.relative_to(photos)]] for files in renditions]

    with ThreadPoolExecutor(4) as pool:
        scores = numpy.array(list(pool.map(score, photos_in(photos))))
    return {tool.name: scores[:, index].ravel() for index, tool in enumerate(tools)}


def ssim(first: Image.Image, second: Image.Image) -> float:
    """The structural similarity of their brightness, with a uniform window."""

    def local_mean(values: NDArray[numpy.int32]) -> NDArray[numpy.float64]:
        height, width = (length - WINDOW + 1 for length in values.shape)
        columns = reduce(numpy.add, (values[step : step + height] for step in range(WINDOW)))
        sums = reduce(numpy.add, (columns[:, step : step + width] for step in range(WINDOW)))
        return numpy.asarray(sums / WINDOW**2, dtype=numpy.float64)

    a, b = (numpy.asarray(image.convert("L"), dtype=numpy.int32) for image in (first, second))
    mean_a, mean_b = local_mean(a), local_mean(b)
    product, squares = mean_a * mean_b, mean_a**2 + mean_b**2
    c1, c2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    structure = (2 * (local_mean(a * b) - product) + c2) / (local_mean(a * a + b * b) - squares + c2)
    return float(numpy.mean((2 * product + c1) / (squares + c1) * structure))
