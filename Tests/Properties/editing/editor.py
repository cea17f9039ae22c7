"""What the edits have in common: choosing a file, and changing one key of it."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml

from editing.start import KEPT_PICTURE, LOOSE_PICTURES, NAMED_ALBUMS
from support import Picture, Site

Choice = TypeVar("Choice")


class NothingToEdit(Exception):
    """The site has nothing of the kind that an edit needs. It has not been touched."""


class Editor:
    """Two editors with one seed make the same edits."""

    def __init__(self, site: Site, seed: int) -> None:
        self.site = site
        self.content = site.folder / "content"
        self.settings = site.folder / "gridsite.yaml"
        self.chance = random.Random(seed)
        self.last_number = 1000

    def choose(self, choices: Sequence[Choice]) -> Choice:
        if not choices:
            raise NothingToEdit
        return self.chance.choice(choices)

    def number(self) -> int:
        """A new one each time, and always of four digits."""
        self.last_number += 1
        return self.last_number

    def text(self) -> str:
        return f"Text {self.number()}"

    def date(self) -> str:
        return f"{self.chance.randint(2015, 2025)}-{self.chance.randint(1, 12):02}-{self.chance.randint(1, 28):02}"

    def picture(self) -> bytes:
        width, height = self.choose([(48, 32), (32, 48), (40, 40)])
        taken = self.date().replace("-", ":") + " 10:00:00"
        return Picture(width, height, date=taken, caption=self.text()).encode(f"{self.number()}.jpg")

    def files(self, pattern: str) -> list[Path]:
        return sorted(self.content.rglob(pattern))

    def albums(self) -> list[Path]:
        return [picture.parent for picture in self.files(KEPT_PICTURE)]

    def index(self) -> Path:
        """Of any album but the home page. It may not exist yet."""
        return self.choose([album for album in self.albums() if album != self.content]) / "index.md"

    def loose_album(self) -> Path:
        named = [self.site.folder / name for name in NAMED_ALBUMS]
        return self.choose([album for album in self.albums() if album not in named])

    def loose_picture(self) -> Path:
        return self.choose(self.files(LOOSE_PICTURES))

    def sidecar(self) -> Path:
        """Of any picture. It may not exist yet."""
        return self.choose(self.files("*.jpg")).with_suffix(".md")

    def vary(self, file: Path, key: str, values: Sequence[object]) -> None:
        """Gives the key one of the values that it does not have now. None takes the key away."""
        keys, body = read_keys(file)
        keys[key] = self.choose([value for value in values if value != keys.get(key)])
        write_keys(file, {name: value for name, value in keys.items() if value is not None}, body)

    def toggle(self, name: str, content: str) -> None:
        """Writes a file of the site, or removes it if it is there."""
        if (self.site.folder / name).exists():
            (self.site.folder / name).unlink()
        else:
            self.site.write({name: content})


def read_keys(file: Path) -> tuple[dict[str, Any], str]:
    """The keys of a settings or Markdown file, and the text after them."""
    text = file.read_text() if file.exists() else ""
    if file.suffix == ".yaml":
        return yaml.safe_load(text), ""
    if not text.startswith("---\n"):
        return {}, text
    _, keys, body = text.split("---\n", 2)
    return yaml.safe_load(keys), body


def write_keys(file: Path, keys: dict[str, Any], body: str) -> None:
    if file.suffix == ".yaml":
        file.write_text(yaml.safe_dump(keys))
    elif keys:
        file.write_text(f"---\n{yaml.safe_dump(keys)}---\n{body}")
    else:
        file.write_text(body)
