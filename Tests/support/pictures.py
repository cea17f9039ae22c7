"""Tiny pictures for scenarios."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePath

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base


@dataclass(frozen=True)
class Picture:
    """A picture to generate. Its pixels follow from its path in the site, so no two have the same content."""

    width: int = 48
    height: int = 32
    color: str | tuple[int, ...] | None = None  # one flat colour; four numbers make it transparent
    seed: str | None = None  # instead of the path: pictures with one seed are copies
    format: str | None = None  # Pillow's name for it; by default, what the extension says
    date: str | None = None  # as EXIF writes it: "2024:06:02 10:30:00"
    caption: str | None = None
    artist: str | None = None
    camera: str | None = None
    orientation: int | None = None
    gps: bool = False
    exif: Mapping[str, object] = field(default_factory=dict)  # further tags of the Exif directory: {"FNumber": 2.8}

    def encode(self, path: str) -> bytes:
        file_format = self.format or Image.registered_extensions()[PurePath(path).suffix.lower()]
        tags = self._tags()
        file = BytesIO()
        self._pixels(path).save(file, file_format, quality=90, exif=tags.tobytes() if tags else b"")
        return file.getvalue()

    def _pixels(self, path: str) -> Image.Image:
        size = (self.width, self.height)
        if self.color is not None:
            return Image.new(
                "RGBA" if isinstance(self.color, tuple) and len(self.color) == 4 else "RGB", size, self.color
            )
        colors = hashlib.sha256((self.seed or path).encode()).digest()
        return Image.frombytes("RGB", (3, 3), colors[:27]).resize(size, Image.Resampling.BILINEAR)

    def _tags(self) -> Image.Exif:
        main = {
            Base.ImageDescription: self.caption and self.caption.encode(),
            Base.Artist: self.artist and self.artist.encode(),
            Base.Model: self.camera,
            Base.Orientation: self.orientation,
            IFD.Exif: {Base[name]: value for name, value in self.exif.items()}
            | ({Base.DateTimeOriginal: self.date} if self.date else {}),
            IFD.GPSInfo: self.gps
            and {
                GPS.GPSLatitudeRef: "N",
                GPS.GPSLatitude: (64.0, 4.0, 12.0),
                GPS.GPSLongitudeRef: "W",
                GPS.GPSLongitude: (16.0, 12.0, 42.0),
            },
        }
        tags = Image.Exif()
        tags.update({tag: value for tag, value in main.items() if value})
        return tags
