"""Whatever was edited, a rebuild and `serve` give what a clean build gives."""

import shutil
import time
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice
from urllib.parse import quote

import pytest

from editing.archive import ARCHIVE_EDITS, write_archive
from editing.editor import Editor
from editing.edits import OUTPUT_EDITS, SOURCE_EDITS, random_edits
from editing.start import write_starting_site
from editing.translations import TRANSLATION_EDITS, write_translations
from support import snapshot
from support.live import live_server

ADDITIONS = {"plain": lambda site: None, "archive": write_archive, "translated": write_translations}
OWN_EDITS = {"plain": SOURCE_EDITS, "archive": ARCHIVE_EDITS, "translated": TRANSLATION_EDITS}
ALL_EDITS = {
    "plain": SOURCE_EDITS + OUTPUT_EDITS,
    "archive": SOURCE_EDITS + OUTPUT_EDITS + ARCHIVE_EDITS,
    "translated": TRANSLATION_EDITS + SOURCE_EDITS[::6] + OUTPUT_EDITS,
}


def starting_site(make_site, kind):
    site = make_site()
    write_starting_site(site)
    ADDITIONS[kind](site)
    return site


def clean_build(site, cache):
    folder = site.root / "clean"
    shutil.rmtree(folder, ignore_errors=True)
    site.run("build", "-o", folder, "--cache", cache)
    return snapshot(folder)


def differing(files, expected):
    return sorted(name for name in files.keys() | expected.keys() if files.get(name) != expected.get(name))


def served(connection, name):
    """Without the script that reloads a page; None if there is no such file."""
    connection.request("GET", "/" + quote(name))
    answer = connection.getresponse()
    body = answer.read()
    return None if answer.status == 404 else body.partition(b'<script src="/_gridsite/')[0]


def differences_that_last(connection, expected, names):
    """Asks until all of `names` are as expected at once, and gives up after a minute."""
    deadline = time.monotonic() + 60
    while True:
        # As in a browser, what is behind a lock is asked for after the lock's page, which has it encrypted.
        names = sorted(names, key=lambda name: name.startswith("assets/locked/"))
        wrong = (name for name in names if served(connection, name) != expected.get(name))
        first = next(wrong, None)
        if first is None:
            return []
        if time.monotonic() > deadline:
            return [first, *wrong]
        # What was wrong is asked for first the next time, so that waiting costs one request a turn.
        names = [first, *(name for name in names if name != first)]
        time.sleep(0.02)


@pytest.mark.parametrize(("seed", "kind"), [(1, "plain"), (2, "archive"), (3, "translated")])
def test_a_rebuild_equals_a_clean_build(make_site, seed, kind):
    site = starting_site(make_site, kind)
    site.build()
    assert bool(site.output.files("info.json")) == (kind == "archive")
    previous = snapshot(site.output.folder)
    empty_cache = site.root / "empty-cache"
    visible_edits = 0

    # As many edits as kinds, so that each run makes every kind that it can.
    kinds = ALL_EDITS[kind]
    edits = random_edits(Editor(site, seed), kinds)
    for number, edit in enumerate(islice(edits, len(kinds)), 1):
        site.build()
        expected = clean_build(site, empty_cache)
        shutil.rmtree(empty_cache)
        assert differing(snapshot(site.output.folder), expected) == [], f"after edit {number}, {edit}"
        visible_edits += expected != previous
        previous = expected

    assert visible_edits > len(kinds) * 2 / 3


@pytest.mark.parametrize("kind", ADDITIONS)
def test_serve_shows_what_a_clean_build_publishes(make_site, kind):
    # A twin gets each edit first and is built into the server's cache, so that both know the same placeholders.
    site, twin = starting_site(make_site, kind), starting_site(make_site, kind)
    kinds = OWN_EDITS[kind]
    previous = clean_build(twin, site.cache)
    edits, twin_edits = (random_edits(Editor(each, seed=3), kinds) for each in (site, twin))
    visible_edits = 0

    # Every file is asked for after every edit, so they share one connection, as in a browser.
    with live_server(site) as server, closing(HTTPConnection(*server.address, timeout=60)) as connection:
        for number, edit in enumerate(islice(twin_edits, len(kinds)), 1):
            expected = clean_build(twin, site.cache)
            assert next(edits) == edit
            names = sorted((expected.keys() | previous.keys()) - {".gridsite-output"})
            assert differences_that_last(connection, expected, names) == [], f"after edit {number}, {edit}"
            visible_edits += expected != previous
            previous = expected

    assert visible_edits > len(kinds) * 2 / 3
