"""The cache holds locked pictures and exact positions, so other users of the machine cannot read it."""

import os

import pytest

from support import Picture


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


def test_a_new_cache_is_closed_and_the_output_is_open(make_site):
    site = make_site({"a.jpg": Picture()})
    site.build()
    assert mode(site.cache) == 0o700
    assert {mode(path) for path in [site.output.folder, *site.output.folder.rglob("*")]} == {0o755, 0o644}


def test_in_a_folder_that_was_there_only_the_caches_own_are_closed(make_site):
    site = make_site({"a.jpg": Picture()})
    for name in ("probes-5", "renditions-1", "mine"):
        (site.cache / name).mkdir(parents=True)
        (site.cache / name / "note.txt").touch()
    site.build()
    folders = [site.cache, *(path for path in site.cache.iterdir() if path.is_dir())]
    assert {folder.name for folder in folders if mode(folder) != 0o700} == {"gridsite", "mine"}
