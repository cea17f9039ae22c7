"""What a built page says of its content."""

import json
from typing import Any
from urllib.parse import unquote

from PIL import Image, ImageStat

from support.site import Site


def front(yaml: str, body: str = "") -> str:
    return f"---\n{yaml}\n---\n{body}"


def grids(site: Site, page: str = "/") -> dict[str, list[str]]:
    """The ids of each grid's cells, in order."""
    return {grid["data-grid"]: grid.values("data-item") for grid in site.output.page(page).select("[data-grid]")}


def item_ids(site: Site, page: str = "/") -> list[str]:
    return [item for grid, items in grids(site, page).items() if grid != "albums" for item in items]


def album_folders(site: Site, page: str = "/") -> list[str]:
    """The slugs that the tiles of the sub-albums lead to, in order."""
    tiles = site.output.page(page).select('[data-grid="albums"] a')
    return [unquote(tile["href"]).split("/")[-2] for tile in tiles]


def details(site: Site, page: str = "/") -> dict[str, dict[str, Any]]:
    """What the viewer is told of each item, by id."""
    data = json.loads(site.output.page(page).one("script.page-data").raw_text)
    return {item["id"]: item for item in data["items"]}


def cover_colour(site: Site, album: str) -> str:
    """The strongest of red, green and blue in the tile of an album on the home page."""
    tile = site.output.page("/").select('[data-grid="albums"] a')[album_folders(site).index(album)]
    with Image.open(site.output.path(unquote(tile.one("img")["src"]))) as image:
        means = ImageStat.Stat(image.convert("RGB")).mean
    return ("red", "green", "blue")[means.index(max(means))]
