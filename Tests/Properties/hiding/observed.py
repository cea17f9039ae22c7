"""What a built site gives away."""

import posixpath
from collections.abc import Mapping
from urllib.parse import unquote, urljoin, urlsplit

from hiding.markers import marker_in_pixels, markers_in_bytes
from support.dom import parse_html
from support.links import links_of

BASE_URL = "https://example.org/"
Files = Mapping[str, bytes]


def written_markers(files: Files) -> set[str]:
    """In any path or byte."""
    return {marker for path, data in files.items() for marker in markers_in_bytes(path.encode() + b" " + data)}


def published_markers(files: Files) -> set[str]:
    """In any path, byte or pixel. A video is known by its poster."""
    pictured = {marker_in_pixels(data) for path, data in files.items() if path.endswith((".jpg", ".webp"))}
    return written_markers(files) | pictured


def links_between_pages(files: Files) -> set[tuple[str, str]]:
    """The paths of each page and of a page that it links to."""
    links = set()
    for page, data in files.items():
        if not page.endswith(".html"):
            continue
        for link in links_of(parse_html(data.decode())):
            target = unquote(urlsplit(urljoin(BASE_URL + page, link)).path).lstrip("/")
            if not target.endswith(".html"):
                target = posixpath.join(target, "index.html")
            if target in files:
                links.add((page, target))
    return links
