"""The same photos of 12 megapixels in each format, and as many different files of them as are wanted."""

import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import imagecodecs
import numpy
import tifffile
from numpy.typing import NDArray
from PIL import Image

from support.heic import tiled_heic
from support.profiles import ADOBE_RGB, DISPLAY_P3, icc_profile

from ..make_photos import exif, photo
from . import decoders
from .bench import Bench
from .photo_sets import with_unused_table

# Of `make_photos`: each is 4032 × 3024. Every other one is to be shown on its side.
PHOTO_NUMBERS = (0, 3, 7, 10)
SIDEWAYS = 6


@dataclass(frozen=True)
class Format:
    name: str
    ending: str
    encode: Callable[[Image.Image, int], bytes]  # from the stored picture and its orientation
    vary: Callable[[bytes, int], bytes]  # the same picture, which gridsite cannot know for the same
    decode: Callable[[bytes], object]
    least_speed: float | None  # over sigal's


def upright(image: Image.Image, orientation: int, bits: int) -> NDArray[numpy.uint8] | NDArray[numpy.uint16]:
    """The low byte of a deep sample is noise, as a scanner's is."""
    pixels = numpy.asarray(image.transpose(Image.Transpose.ROTATE_270) if orientation == SIDEWAYS else image)
    if bits == 8:
        return pixels
    noise = numpy.random.default_rng(0).integers(0, 256, pixels.shape)
    return numpy.asarray(pixels.astype(int) << 8 | noise, dtype=numpy.uint16)


def jpeg(image: Image.Image, orientation: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=93, exif=exif(0, orientation), icc_profile=icc_profile(DISPLAY_P3))
    return file.getvalue()


def heic(image: Image.Image, orientation: int) -> bytes:
    """A quick preset, with the filter that it leaves out and that phones use."""
    encoder = {"preset": "superfast", "x265:sao": "1"}
    return tiled_heic(image, 512, orientation, quality=50, icc_profile=icc_profile(DISPLAY_P3), enc_params=encoder)


def tiff(bits: int, compression: str | None = None) -> Callable[[Image.Image, int], bytes]:
    """In Adobe RGB, as a scanner or an editor writes it."""

    def encode(image: Image.Image, orientation: int) -> bytes:
        file, profile = BytesIO(), icc_profile(ADOBE_RGB, gamma=563 / 256)
        pixels = upright(image, orientation, bits)
        tifffile.imwrite(file, pixels, compression=compression, predictor=bool(compression), iccprofile=profile)
        return file.getvalue()

    return encode


def png(bits: int) -> Callable[[Image.Image, int], bytes]:
    return lambda image, orientation: bytes(imagecodecs.png_encode(upright(image, orientation, bits), level=3))


def with_frame_rate(heic: bytes, number: int) -> bytes:
    place = heic.index(b"hvcC") + 23
    return heic[:place] + number.to_bytes(2) + heic[place + 2 :]


def with_unused_palette(png: bytes, number: int) -> bytes:
    chunk, end_of_header = b"PLTE" + number.to_bytes(3), 33
    return png[:end_of_header] + (3).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[end_of_header:]


def with_other_sample(tiff: bytes, number: int) -> bytes:
    """One sample is changed. A compressed strip is then stored anew, at the end of the file."""
    file = BytesIO(tiff)
    with tifffile.TiffFile(file) as parsed:
        page = parsed.pages.first
        offsets, lengths = list(page.dataoffsets), list(page.databytecounts)
        if page.compression == tifffile.COMPRESSION.NONE:
            return tiff[: offsets[0]] + bytes([number % 256]) + tiff[offsets[0] + 1 :]
        samples = imagecodecs.lzw_decode(tiff[offsets[0] : offsets[0] + lengths[0]])
        strip = imagecodecs.lzw_encode(bytes(samples[:-1]) + bytes([number % 256]))
        file.seek(len(tiff))
        file.write(strip)
        page.tags["StripOffsets"].overwrite([len(tiff), *offsets[1:]])
        page.tags["StripByteCounts"].overwrite([len(strip), *lengths[1:]], dtype=4)
    return file.getvalue()


JPEG = Format("JPEG", "jpg", jpeg, with_unused_table, decoders.jpeg, None)
HEIC = Format("HEIC", "heic", heic, with_frame_rate, decoders.heic, 1)
FORMATS = [
    JPEG,
    HEIC,
    Format("TIFF, 8 bits", "tif", tiff(8), with_other_sample, imagecodecs.tiff_decode, 1.2),
    Format("TIFF, 8 bits, LZW", "tif", tiff(8, "lzw"), with_other_sample, imagecodecs.tiff_decode, 1.2),
    Format("TIFF, 16 bits", "tif", tiff(16), with_other_sample, imagecodecs.tiff_decode, 1.2),
    Format("PNG, 8 bits", "png", png(8), with_unused_palette, imagecodecs.png_decode, 1.2),
    Format("PNG, 16 bits", "png", png(16), with_unused_palette, imagecodecs.png_decode, 1.2),
]


def originals(bench: Bench) -> dict[Format, list[Path]]:
    """Kept between runs, since they take long to make."""
    folder = bench.work / "formats"
    with ProcessPoolExecutor() as pool:
        list(pool.map(write_originals, [folder] * len(PHOTO_NUMBERS), range(len(PHOTO_NUMBERS))))
    return {kind: [path_of(kind, index, folder) for index in range(len(PHOTO_NUMBERS))] for kind in FORMATS}


def path_of(kind: Format, index: int, folder: Path) -> Path:
    return folder / kind.name / f"{index}.{kind.ending}"


def write_originals(folder: Path, index: int) -> None:
    missing = [kind for kind in FORMATS if not path_of(kind, index, folder).exists()]
    if not missing:
        return
    image = photo(PHOTO_NUMBERS[index], 4032)
    for kind in missing:
        path = path_of(kind, index, folder)
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".unfinished")
        unfinished.write_bytes(kind.encode(image, SIDEWAYS if index % 2 else 1))
        unfinished.rename(path)


def albums_of(kind: Format, files: list[Path], count: int, folder: Path) -> Path:
    """Albums of 24, as in the section `cold`, in which each of the files comes up in turn."""
    for number in range(count):
        album = folder / f"album-{number // 24 + 1:03}"
        album.mkdir(parents=True, exist_ok=True)
        copy = kind.vary(files[number % len(files)].read_bytes(), number)
        (album / f"IMG_{number:04}.{kind.ending}").write_bytes(copy)
    return folder
