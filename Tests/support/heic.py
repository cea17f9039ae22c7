"""HEIC files, as iPhones write them."""

import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif
from PIL import ExifTags, Image

TONE_MAP = (99).to_bytes(2)  # its item number


def heic(jpeg: bytes) -> bytes:
    """With the JPEG's picture and EXIF."""
    with TemporaryDirectory() as folder:
        source, result = Path(folder, "a.jpg"), Path(folder, "a.heic")
        source.write_bytes(jpeg)
        subprocess.run(["heif-enc", "-q", "80", "-o", result, source], check=True, capture_output=True)
        return result.read_bytes()


def tiled_heic(image: Image.Image, tile_size: int, orientation: int = 1, **options: object) -> bytes:
    """A grid, with its orientation both in the container and in EXIF. The options are those of pillow-heif."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = BytesIO()
    pillow_heif.from_bytes(image.mode, image.size, image.tobytes()).save(
        file, tile_size=tile_size, exif=exif.tobytes(), **options
    )
    return file.getvalue()


def box(kind: bytes, body: bytes) -> bytes:
    return (8 + len(body)).to_bytes(4) + kind + body


def boxes(data: bytes) -> list[tuple[bytes, bytes]]:
    """The type and the body of each."""
    found = []
    while data:
        length = int.from_bytes(data[:4])
        found.append((data[4:8], data[8:length]))
        data = data[length:]
    return found


def with_tone_map(file: bytes) -> bytes:
    """As since iOS 18: a `tmap` item, which the EXIF describes as well as the picture.

    The new `meta` box goes at the end and the old one becomes padding, so that no offset moves.
    """
    meta = dict(boxes(file))[b"meta"]
    parts = dict(boxes(meta[4:]))
    item_count = int.from_bytes(parts[b"iinf"][4:6])
    entry = box(b"infe", b"\2\0\0\0" + TONE_MAP + b"\0\0tmap\0")
    parts[b"iinf"] = parts[b"iinf"][:4] + (item_count + 1).to_bytes(2) + parts[b"iinf"][6:] + entry
    # Its data is the file's first byte. The table's numbers are four bytes wide.
    table = parts[b"iloc"]
    assert table[:6] == b"\0\0\0\0\x44\x40"
    place = TONE_MAP + bytes(6) + b"\0\1" + bytes(7) + b"\1"
    parts[b"iloc"] = table[:6] + (int.from_bytes(table[6:8]) + 1).to_bytes(2) + table[8:] + place
    references = boxes(parts[b"iref"][4:])
    assert b"cdsc" in dict(references), "the picture needs EXIF"
    parts[b"iref"] = parts[b"iref"][:4] + b"".join(
        box(kind, body[:2] + b"\0\2" + body[4:] + TONE_MAP if kind == b"cdsc" else body) for kind, body in references
    )
    parts[b"iref"] += box(b"dimg", TONE_MAP + b"\0\1" + parts[b"pitm"][4:])
    old = b"".join(box(b"free" if kind == b"meta" else kind, body) for kind, body in boxes(file))
    return old + box(b"meta", meta[:4] + b"".join(box(kind, body) for kind, body in parts.items()))
