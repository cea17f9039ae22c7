"""The ways in which a visitor finds a page or a picture."""

import json
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from support.site import Output


def linked_pages(output: Output, address: str) -> set[str]:
    """The addresses that a page's links lead to, such as "/iceland/"."""
    links = (urljoin(address, link["href"]) for link in output.page(address).select("a[href]"))
    return {unquote(urlsplit(link).path).removesuffix("index.html") for link in links}


def search_index(output: Output) -> Any:
    """Its `pages` and its `items`."""
    script = output.text("search/index.js")
    return json.loads(script[script.index("{") : script.rindex("}") + 1])


def asks_for_no_index(output: Output, address: str) -> bool:
    return any("noindex" in tag["content"] for tag in output.page(address).select("meta[name=robots]"))
