"""Pictures that show how they have been turned, and files as cameras and editors write them."""

import json
import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from support.published import exiftool

CORNERS = ("top left", "top right", "bottom left", "bottom right")
JULY_14 = 1563105600  # noon in UTC, in 2019


def card(width: int = 96, height: int = 64, ground: str = "teal") -> Image.Image:
    """Its top left quarter is red."""
    image = Image.new("RGB", (width, height), ground)
    image.paste("red", (0, 0, width // 2, height // 2))
    return image


def red_corner(image: Image.Image) -> str:
    quarters = image.convert("RGB").resize((2, 2), Image.Resampling.BOX).tobytes()
    return max(zip(CORNERS, range(0, 12, 3), strict=True), key=lambda at: quarters[at[1]] - quarters[at[1] + 1])[0]


def saved(image: Image.Image, file_format: str = "JPEG", **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def tagged(content: bytes, *tags: str, ending: str = "jpg") -> bytes:
    """With what exiftool writes for these arguments."""
    with TemporaryDirectory() as folder:
        file = Path(folder, f"file.{ending}")
        file.write_bytes(content)
        exiftool("-overwrite_original", *tags, file)
        return file.read_bytes()


def filmed(*options: str, source: str = "testsrc2=64x48:r=10:d=1", ending: str = "mp4") -> bytes:
    """H.264, with these further options of ffmpeg."""
    with TemporaryDirectory() as folder:
        file = Path(folder, f"file.{ending}")
        encode = ["-f", "lavfi", "-i", source, "-c:v", "libx264", "-pix_fmt", "yuv420p"]
        subprocess.run(["ffmpeg", "-v", "error", *encode, *options, str(file)], check=True)
        return file.read_bytes()


def takeout(title: str, taken: int = JULY_14, **more: object) -> str:
    """The JSON that Google Takeout puts beside a picture."""
    moments = {"creationTime": {"timestamp": "1700000000"}, "photoTakenTime": {"timestamp": str(taken)}}
    place = {"geoData": {"latitude": 64.0700123, "longitude": -16.2}, "people": [{"name": "zzperson"}]}
    return json.dumps({"title": title, "description": "", **moments, **place, **more}, indent=2)
