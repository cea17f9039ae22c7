"""The pictures and videos of a built page, as a visitor's browser would find them."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin

import numpy
from PIL import Image

from support.dom import Element
from support.site import Output


@dataclass(frozen=True)
class Published:
    cell: Element
    data: dict[str, Any]  # what the viewer is told
    tiles: list[Path]  # from small to large
    large: Path  # where the tile leads

    @property
    def size(self) -> tuple[int, ...]:
        return tuple(self.data["size"])

    @property
    def tags(self) -> list[str]:
        return [tag[0] for tag in self.data.get("tags", [])]

    @property
    def image(self) -> Image.Image:
        return Image.open(self.large)


def published(output: Output, address: str = "/") -> dict[str, Published]:
    """The items of a page, by id."""
    page = output.page(address)
    items = {item["id"]: item for item in json.loads(page.one("script.page-data").raw_text)["items"]}

    def file(link: str) -> Path:
        return output.path(unquote(urljoin(address, link)))

    def read(cell: Element) -> Published:
        image = cell.one("img")
        tiles = [candidate.split()[0] for candidate in (image.get("srcset") or image["src"]).split(",")]
        return Published(cell, items[cell["data-item"]], list(map(file, tiles)), file(cell.one("a.tile")["href"]))

    return {cell["data-item"]: read(cell) for cell in page.select("[data-item]") if cell["data-item"] in items}


def difference(first: Image.Image, second: Image.Image) -> float:
    """The mean difference of a sample, out of 255, once both are small."""
    a, b = (numpy.asarray(image.convert("RGB").resize((24, 24)), dtype=float) for image in (first, second))
    return float(numpy.abs(a - b).mean())


def exiftool(*arguments: str | Path) -> str:
    command: list[str | Path] = ["exiftool", "-quiet", "-ignoreMinorErrors", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def private_tags(folder: Path) -> list[str]:
    """Each position and serial number that exiftool finds in the pictures and videos below `folder`."""
    types = [part for extension in ("jpg", "webp", "avif", "svg", "mp4") for part in ("-ext", extension)]
    tags = ["-*GPS*", "-*Location*", "-*Serial*"]
    files = json.loads(exiftool("-json", "-recurse", "-extractEmbedded", *types, *tags, folder))
    return [
        f"{file['SourceFile']}: {tag}"
        for file in files
        for tag in file
        if tag != "SourceFile" and not tag.startswith("Chroma")
    ]
