"""Helpers for tests that run the real binary. The fixtures that hand them out are in Tests/conftest.py."""

from support.dom import Element, parse_html
from support.links import broken_links
from support.paths import CHECKOUT, SAMPLE_SITE, binary, shared_data
from support.pictures import Picture
from support.server import static_server
from support.site import Output, Result, Site, snapshot

__all__ = [
    "CHECKOUT",
    "SAMPLE_SITE",
    "Element",
    "Output",
    "Picture",
    "Result",
    "Site",
    "binary",
    "broken_links",
    "parse_html",
    "shared_data",
    "snapshot",
    "static_server",
]
