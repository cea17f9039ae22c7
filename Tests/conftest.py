"""Fixtures for every scenario and browser test.

def test_a_title_labels_its_tile(make_site):
    site = make_site({"a.jpg": Picture(), "items.yaml": "- {image: a.jpg, title: Dawn}"})
    site.build()
    assert site.output.page("/").one("[data-item] img")["alt"] == "Dawn"
"""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from support import Site, static_server
from support.site import Files

# The same engine as the whole browser, which takes twice as long, since it builds a window for each test.
CHROMIUM = os.environ.get("CHROMIUM", "/usr/bin/chromium-headless-shell")
# What takes longest goes first, so that no worker is left alone with it at the end.
SLOWEST_FIRST = ["Properties", "Browser", "Promises", "test_upload.py", "test_watermarks.py", "test_video.py"]


def pytest_xdist_auto_num_workers() -> int:
    """One more than there are cores, since a browser test often waits."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    items.sort(key=lambda item: [name not in item.path.parts for name in SLOWEST_FIRST])


@pytest.fixture(scope="module")
def make_site(
    tmp_path_factory: pytest.TempPathFactory, request: pytest.FixtureRequest
) -> Iterator[Callable[..., Site]]:
    """`make_site({path: content})` writes a new site each time. It goes after the file's tests, if all pass."""
    roots = []

    def make(files: Files | None = None) -> Site:
        roots.append(tmp_path_factory.mktemp("scenario"))
        return Site(roots[-1], files)

    yield make
    # Now it costs little. At the end of the run it would all have reached the disk, and every core would wait.
    if not request.session.testsfailed:
        for root in roots:
            shutil.rmtree(root, ignore_errors=True)


@pytest.fixture
def serve() -> Iterator[Callable[..., str]]:
    """`serve(folder, prefix="/", headers={})` gives the address of a static server that lasts for the test."""
    with ExitStack() as servers:

        def start(folder: Path, prefix: str = "/", headers: Mapping[str, str] | None = None) -> str:
            return servers.enter_context(static_server(folder, prefix, headers))

        yield start


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch_browser(playwright: Playwright) -> Callable[..., Browser]:
    """`launch_browser(args=[…])`, for tests that need a Chromium with flags of their own. They close it."""
    return lambda **options: playwright.chromium.launch(executable_path=CHROMIUM, **options)


@pytest.fixture(scope="session")
def browser(launch_browser: Callable[..., Browser]) -> Iterator[Browser]:
    with launch_browser() as chromium:
        yield chromium


@pytest.fixture
def new_page(browser: Browser) -> Iterator[Callable[..., Page]]:
    """`new_page(width, height, **context_options)` opens a fresh profile. An uncaught script error fails the test."""
    script_errors: list[str] = []
    with ExitStack() as contexts:

        def open_page(width: int = 1440, height: int = 900, **options: Any) -> Page:
            context = contexts.enter_context(
                browser.new_context(viewport={"width": width, "height": height}, **options)
            )
            context.on("weberror", lambda event: script_errors.append(str(event.error)))
            return context.new_page()

        yield open_page
    assert script_errors == []


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()
