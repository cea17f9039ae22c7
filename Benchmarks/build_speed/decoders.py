"""Decoding alone, for the formats where that takes more than a call."""

import ctypes
import ctypes.util
from io import BytesIO

from PIL import Image

from support.heic import boxes

START_CODE = b"\0\0\1"


def jpeg(file: bytes) -> None:
    """At half its size and in YCbCr, as gridsite decodes it."""
    image = Image.open(BytesIO(file))
    image.draft("YCbCr", (image.width // 2, image.height // 2))
    image.load()


def heic(file: bytes) -> None:
    """Every tile, through the libde265 that gridsite uses, as the frames of one video."""
    library = ctypes.CDLL(ctypes.util.find_library("de265"))
    library.de265_new_decoder.restype = library.de265_get_next_picture.restype = ctypes.c_void_p
    decoder = ctypes.c_void_p(library.de265_new_decoder())
    parts = dict(boxes(dict(boxes(file))[b"meta"][4:]))
    frames = tiles(file, parts)
    stream = parameter_sets(parts) + b"".join(map(with_start_codes, frames))
    library.de265_push_data(decoder, stream, len(stream), ctypes.c_int64(0), None)
    library.de265_flush_data(decoder)
    has_more, decoded_count = ctypes.c_int(1), 0
    while has_more:
        library.de265_decode(decoder, ctypes.byref(has_more))
        while library.de265_get_next_picture(decoder):
            decoded_count += 1
    library.de265_free_decoder(decoder)
    if decoded_count != len(frames):
        raise SystemExit(f"libde265 decoded {decoded_count} of {len(frames)} tiles")


def parameter_sets(parts: dict[bytes, bytes]) -> bytes:
    """Those of the first configuration, which is the tiles'."""
    properties = boxes(dict(boxes(parts[b"iprp"]))[b"ipco"])
    lists = BytesIO(next(body for kind, body in properties if kind == b"hvcC")[22:])
    units = []
    for _ in range(number(lists, 1)):
        lists.read(1)
        units += [lists.read(number(lists, 2)) for _ in range(number(lists, 2))]
    return b"".join(START_CODE + unit for unit in units)


def tiles(file: bytes, parts: dict[bytes, bytes]) -> list[bytes]:
    """For a grid whose tables are as iPhones and libheif write them: version 1, with one extent an item."""
    table = BytesIO(parts[b"iloc"][5:])
    base_width = number(table, 1) >> 4
    contents = {}
    for _ in range(number(table, 2)):
        item, _, base, _, offset, length = (number(table, width) for width in (2, 4, base_width, 2, 4, 4))
        contents[item] = file[base + offset : base + offset + length]
    primary = parts[b"pitm"][4:]
    grid = next(body for kind, body in boxes(parts[b"iref"][4:]) if kind == b"dimg" and body.startswith(primary))
    return [contents[int.from_bytes(grid[place : place + 2])] for place in range(4, len(grid), 2)]


def with_start_codes(frame: bytes) -> bytes:
    units, stream = BytesIO(frame), b""
    while length := number(units, 4):
        stream += START_CODE + units.read(length)
    return stream


def number(stream: BytesIO, width: int) -> int:
    return int.from_bytes(stream.read(width))
