"""Pictures that are out of reach do not take the site off line, and no message costs anyone an original."""

import os
import re
import shutil
import subprocess

import pytest

from support import Picture, Result, binary, snapshot
from support.clips import clip
from support.content import album_folders, front, item_ids

SITE = {"gridsite.yaml": "title: Coast", "content/about.md": "Us", "content/coast/a.jpg": Picture()}
LOSSES = {
    "the pictures": ["content/coast"],
    "the content": ["content/coast", "content/about.md"],
    "everything": ["content", "gridsite.yaml"],
}


def lose(site, names):
    for name in names:
        (site.folder / name).rename(site.root / name.replace("/", "-"))


@pytest.mark.parametrize("loss", LOSSES)
def test_a_source_without_pictures_does_not_wipe_the_site(make_site, loss):
    site = make_site(SITE)
    site.build()
    published = snapshot(site.output.folder)
    lose(site, LOSSES[loss])
    (error,) = site.build(status=1).errors
    assert "--force" in error
    assert snapshot(site.output.folder) == published

    site.build("--force")
    assert "/coast/" not in site.output and site.output.files("*.webp") == []


def test_pictures_that_cannot_be_read_do_not_wipe_it_either(make_site):
    site = make_site(SITE | {"gridsite.yaml": "ignore: [archive]", "content/archive/b.jpg": Picture()})
    site.build()
    published = snapshot(site.output.folder)
    site.write({"content/coast/a.jpg": b""})
    assert "--force" in site.build(status=1).errors[0]
    assert snapshot(site.output.folder) == published


def test_an_output_without_its_record_keeps_no_hidden_picture(make_site):
    site = make_site(SITE | {"content/hills/b.jpg": Picture(), "content/coast/c.jpg": Picture()})
    site.write({"content/coast/c.md": front("hidden: true")})
    site.build()
    site.output.path(".gridsite-output").unlink()
    site.build()
    site.output.path(".gridsite-output").unlink()
    site.write({"content/hills/index.md": front("hidden: true")})
    assert "now locked or hidden" in site.build("--force", status=1).errors[0]


def test_lost_videos_are_noticed_without_the_cache(make_site):
    site = make_site({"coast/a.mov": clip()})
    site.build()
    lose(site, ["coast"])
    shutil.rmtree(site.cache)
    site.build(status=1)
    assert item_ids(site, "/coast/") == ["a.mov"]


@pytest.mark.parametrize(
    "rule",
    [{"content/coast/a.md": front("hidden: true")}, {"content/coast/index.md": front("hidden: true")}],
    ids=["item", "album"],
)
def test_hiding_the_last_picture_needs_no_force(make_site, rule):
    site = make_site(SITE)
    site.build()
    site.write(rule)
    site.build()
    assert site.output.files("*.webp") == []


def test_a_site_that_never_had_pictures_builds_again(make_site):
    site = make_site({"content/items.yaml": "- text: One", "static/logo.png": Picture()})
    site.build()
    site.write({"content/items.yaml": "- text: Two"})
    site.build()
    assert item_ids(site) == ["Two"]


def build_without_access(site, name):
    # Root may read anything, unless it gives up those rights.
    rights = "-dac_override,-dac_read_search"
    unprivileged = ["setpriv", f"--bounding-set={rights}", f"--inh-caps={rights}"] if os.geteuid() == 0 else []
    command = [*unprivileged, binary(), "build", site.folder, "-o", site.output.folder]
    (site.folder / name).chmod(0)
    try:
        process = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    finally:
        (site.folder / name).chmod(0o755)
    return Result(process.returncode, process.stdout, process.stderr)


@pytest.mark.parametrize("name", ["content/hills", "content/hills/north", "static/fonts"])
def test_a_folder_that_cannot_be_read_is_an_error(make_site, name):
    site = make_site(SITE | {"content/hills/north/b.jpg": Picture(), "static/fonts/a.woff2": b"font"})
    site.build()
    published = snapshot(site.output.folder)
    result = build_without_access(site, name)
    assert result.status == 1
    (error,) = result.errors
    assert name in error and "permission denied" in error.lower()
    assert snapshot(site.output.folder) == published


@pytest.mark.parametrize("name", ["backups", "lost+found", "System Volume Information"])
def test_an_ignored_folder_or_a_disks_own_need_not_be_readable(make_site, name):
    site = make_site({"gridsite.yaml": "ignore: [backups]", "backups/b.jpg": Picture(), "coast/a.jpg": Picture()})
    site.write({f"{name}/c.jpg": Picture()})
    result = build_without_access(site, name)
    assert (result.status, result.warnings) == (0, [])
    assert album_folders(site) == ["coast"]


def test_no_message_advises_deleting_an_original(make_site):
    whole = Picture(640, 480).encode("a.jpg")
    unreadable = {
        "empty.jpg": b"",
        "cut.jpg": whole[: len(whole) // 2],
        "noise.png": b"no picture",
        "broken.svg": '<svg xmlns="http://www.w3.org/2000/svg"><g>',
        "film.mov": clip()[:200],
        "sound.xmp": "<x:xmpmeta",
    }
    site = make_site({"sound.jpg": Picture(), **unreadable})
    silence = ["-f", "lavfi", "-i", "anullsrc=d=0.2"]
    subprocess.run(["ffmpeg", "-v", "error", *silence, site.folder / "voice.mp4"], check=True)
    warnings = site.build().warnings
    assert sorted(line.partition(":")[0] for line in warnings) == sorted([*unreadable, "voice.mp4"])
    assert [line for line in warnings if re.search(r"\b(remove|delete|erase|discard)\b", line, re.IGNORECASE)] == []
