"""The cache saves work, and never changes the result."""

import os
import shutil
import subprocess

import pytest

from support import Picture, binary, snapshot
from support.published import published

PHOTOS = {"a.jpg": Picture(700, 500, orientation=6), "b.png": Picture(300, 200), "album/c.jpg": Picture()}


def renditions(site):
    """Each cached rendition's inode, which changes if it is made again."""
    return {file.name: file.stat().st_ino for file in site.cache.rglob("*.webp")}


@pytest.fixture
def site(make_site):
    site = make_site(PHOTOS)
    site.build()
    return site


def opened_by_a_build(site, *flags):
    trace = site.root / "trace"
    command = ["strace", "-f", "-e", "trace=open,openat", "-o", trace, binary(), "build", "-o", site.output.folder]
    subprocess.run([*command, *flags], cwd=site.folder, env=site.environment, check=True, capture_output=True)
    return trace.read_text()


def test_a_rebuild_opens_no_photo_and_no_rendition(site):
    # A stamp from the very moment of a build is not trusted, so one more build may be needed to record it.
    site.build()
    opened = opened_by_a_build(site)
    assert ".index" in opened
    assert [kind for kind in (".jpg", ".png", ".webp", ".record", "vips-modules") if kind in opened] == []


def test_a_new_photo_is_the_only_one_opened(make_site):
    site = make_site({f"old-{width}.jpg": Picture(width, 40) for width in range(40, 46)})
    site.build()
    site.build()
    # The largest goes first, so the others are there to be read ahead.
    site.write({"new.jpg": Picture(900, 600)})
    opened = opened_by_a_build(site, "--jobs", "1")
    assert "new.jpg" in opened
    assert "old-" not in opened


def test_a_fresh_checkout_with_a_restored_cache_encodes_nothing(site, make_site):
    fresh = make_site(PHOTOS)
    shutil.copytree(site.cache, fresh.cache)
    before = renditions(fresh)
    fresh.build()
    assert renditions(fresh) == before != {}
    assert snapshot(fresh.output.folder) == snapshot(site.output.folder)


def test_an_incremental_build_has_the_bytes_of_a_clean_one(site, make_site):
    settings = {"gridsite.yaml": "layout: {aspect: 2}"}
    before = renditions(site)
    site.write(settings)
    site.build()
    assert before.items() < renditions(site).items()
    clean = make_site(PHOTOS | settings)
    clean.build()
    assert snapshot(site.output.folder) == snapshot(clean.output.folder)


def test_it_sheds_what_no_site_has_used_for_long_and_keeps_what_another_uses(site, make_site):
    other = make_site({"copy.png": site.folder / "b.png", "own.jpg": Picture()})
    other.build("--cache", site.cache)
    only_here = {file.name[:14] for file in published(site.output)["a.jpg"].tiles}
    before = renditions(site)
    for name in ("a.jpg", "b.png"):
        (site.folder / name).unlink()
    site.build()
    assert renditions(site) == before

    for file in site.cache.rglob("*"):
        os.utime(file, (0, file.stat().st_mtime - 31 * 86_400))
    site.build()
    kept = {name: inode for name, inode in before.items() if name[2:16] not in only_here}
    assert renditions(site) == kept != before
