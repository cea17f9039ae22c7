"""The three generators, each set to the same work: every photo upright, at 1600 and 600 px, JPEG 80, Lanczos."""

import os
import shutil
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from urllib.parse import unquote

from support import parse_html

from .measure import Series

GRIDSITE = Path(os.environ.get("GRIDSITE", ".build/release/gridsite")).absolute()
PROGRAMS = Path(sys.executable).parent
LONG_EDGES = (600, 1600)


class Tool(ABC):
    """In `root`: a copy of the photos in site/content, the output in public, and any cache in cache."""

    name: str

    def __init__(self, root: Path, photos: Path | None) -> None:
        self.root, self.site, self.output, self.cache = root, root / "site", root / "public", root / "cache"
        self.content = self.site / "content"
        if photos:
            # No tool and no section writes into a photo, so links serve as copies.
            shutil.copytree(photos, self.content, copy_function=os.link)

    @abstractmethod
    def command(self) -> list[str | Path]: ...

    @abstractmethod
    def renditions(self, album: str) -> dict[str, list[Path]]:
        """By the photo's file name."""

    @abstractmethod
    def set_caption(self, photo: Path, text: str) -> None: ...

    def build(self, series: Series) -> None:
        series.run(self.command(), self.site)

    def build_cold(self, series: Series) -> None:
        for folder in (self.output, self.cache):
            shutil.rmtree(folder, ignore_errors=True)
        self.build(series)


class Gridsite(Tool):
    def __init__(
        self,
        root: Path,
        photos: Path | None,
        *,
        defaults: bool = False,
        watermark: bool = False,
        jobs: int | None = None,
    ) -> None:
        super().__init__(root, photos)
        self.name = "gridsite, watermark" if watermark else "gridsite, default settings" if defaults else "gridsite"
        self.flags = ["--jobs", str(jobs)] if jobs else []
        if watermark:
            (self.site / "gridsite.yaml").write_text("watermark: © Field Notes\n")
        elif not defaults:
            (self.site / "gridsite.yaml").write_text("images: {format: jpeg, quality: 80, sizes: [600, 1600]}\n")

    def command(self) -> list[str | Path]:
        return [GRIDSITE, "build", "--strict", "-o", self.output, "--cache", self.cache, *self.flags]

    def renditions(self, album: str) -> dict[str, list[Path]]:
        found = {}
        for page in (self.output / album).rglob("index.html"):
            for tile in parse_html(page.read_text()).select("[data-item]"):
                candidates = ",".join(tile.values("srcset") + tile.values("src") + tile.values("href")).split(",")
                links = {link.split()[0] for link in [*candidates, tile.get("href")] if link}
                found[tile["data-item"]] = [page.parent / unquote(link) for link in sorted(links)]
        return found

    def set_caption(self, photo: Path, text: str) -> None:
        (self.content / photo).with_suffix(".md").write_text(f"{text}\n")


class Sigal(Tool):
    name = "sigal"

    def __init__(self, root: Path, photos: Path) -> None:
        super().__init__(root, photos)
        (self.site / "sigal.conf.py").write_text(
            "img_size = (1600, 1600)\nthumb_size = (600, 600)\nthumb_fit = False\njpg_options = {'quality': 80}\n"
            "img_format = 'JPEG'\n"
        )

    def command(self) -> list[str | Path]:
        return [PROGRAMS / "sigal", "build", self.content, self.output]

    def renditions(self, album: str) -> dict[str, list[Path]]:
        folders = (self.output / album, self.output / album / "thumbnails")
        return {
            photo.name: [folder / f"{photo.stem}.jpg" for folder in folders]
            for photo in (self.content / album).iterdir()
        }

    def set_caption(self, photo: Path, text: str) -> None:
        (self.content / photo).with_suffix(".md").write_text(f"Title: {text}\n")


class Hugo(Tool):
    name = "Hugo"

    def __init__(self, root: Path, photos: Path) -> None:
        super().__init__(root, photos)
        shutil.copytree(Path(__file__).parent / "hugo", self.site, dirs_exist_ok=True)
        for album in self.content.iterdir():
            (album / "index.md").write_text(f"---\ntitle: {album.name}\n---\n")

    def command(self) -> list[str | Path]:
        folders = [f"HUGO_RESOURCEDIR={self.cache}/resources", f"HUGO_CACHEDIR={self.cache}"]
        return ["env", *folders, PROGRAMS / "hugo", "--destination", self.output]

    def renditions(self, album: str) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for file in (self.output / album).glob("*.jpg"):
            found.setdefault(file.name.split("_hu")[0] + ".jpg", []).append(file)
        return found

    def set_caption(self, photo: Path, text: str) -> None:
        (self.content / photo.parent / "index.md").write_text(
            f"---\ntitle: {photo.parent}\nresources: [{{src: {photo.name}, title: {text}}}]\n---\n"
        )
