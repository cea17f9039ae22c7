"""A RAW file of a camera that no LibRaw knows."""

import struct

from PIL import Image

from support.cards import saved


def raw_with_preview(preview: Image.Image, orientation: int = 1, date: str = "2019:07:14 12:00:00") -> bytes:
    """EXIF with a position, then a thumbnail, the preview with no EXIF of its own, and noise for a sensor's data."""
    exif = Image.Exif()
    exif.update({0x10F: "NIKON CORPORATION", 0x110: "NIKON Z 99", 0x112: orientation, 0x8769: {0x9003: date}})
    exif[0x8825] = {1: "N", 2: (64.0, 4.0, 12.0)}
    sensor = b"".join(struct.pack(">I", number * 2654435761 % 2**32) for number in range(2000))
    return exif.tobytes().removeprefix(b"Exif\0\0") + saved(preview.resize((160, 120))) + saved(preview) + sensor
