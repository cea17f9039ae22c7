"""Finds links in a built site that lead nowhere."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from support.dom import Element, parse_html


def broken_links(folder: Path, base_url: str | None = None) -> list[str]:
    """One line for each link that would fail if `folder` were served from any sub-path, or opened from disk.

    Links to other hosts are not followed, except those under `base_url`, with which links may also end in "/".
    """
    folder = folder.resolve()
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".html", ".svg") and path.is_file())
    pages = {path: parse_html(path.read_text(encoding="utf-8")) for path in files}
    anchors = {path: {"", *page.values("id"), *page.values("data-item")} for path, page in pages.items()}
    bases = {
        path: Path(os.path.normpath(path.parent / unquote(base[0]["href"]))) if (base := page.select("base")) else path
        for path, page in pages.items()
    }

    def problem(source: Path, link: str) -> str | None:
        start = bases[source]
        if base_url and link.startswith(base_url):
            start, link = folder / "index.html", "./" + link.removeprefix(base_url)
        elif source.name == "404.html" and not base_url:
            # It is served at every depth, and without a base URL it can only take the site to be at the root.
            start, link = folder / "404.html", link.removeprefix("/")
        url = urlsplit(link)
        if url.scheme or url.netloc:
            return None
        target = Path(os.path.normpath(start.parent / unquote(url.path))) if url.path else start
        if not target.is_relative_to(folder):
            return "leaves the site"
        if base_url and url.path.endswith("/"):
            target /= "index.html"
        if not target.is_file():
            return "no such file"
        # The map's script reads a position there.
        is_position = target.parent.name == "map" and url.fragment.startswith("at=")
        if target in anchors and not is_position and unquote(url.fragment) not in anchors[target]:
            return "no such fragment"
        return None

    return [
        f"{path.relative_to(folder)}: {link}: {cause}"
        for path, page in pages.items()
        for link in dict.fromkeys(links_of(page))
        if (cause := problem(path, link))
    ]


def links_of(page: Element) -> Iterator[str]:
    for element in page.descendants():
        for name, value in element.attrs.items():
            if name in ("href", "xlink:href", "src", "poster", "action") and element.tag != "base":
                yield value
            elif name in ("srcset", "imagesrcset"):
                yield from (candidate.split()[0] for candidate in value.split(","))
