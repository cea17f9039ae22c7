"""However `gridsite publish` is cut short, visitors find whole files and no broken link, and the next run finishes."""

import shutil
import signal

import pytest

from support import Picture, snapshot
from support.content import front
from support.destinations import Destination, served, watching_rclone

BASE_URL = "https://example.org/photos/"
BEFORE = {
    "gridsite.yaml": f"base_url: {BASE_URL}\npreviews: false",
    **{f"content/{name}.jpg": Picture() for name in ["coast/a", "coast/b", "hills/c", "hills/north/d"]},
}
# An album goes and another changes. New pages link to each other, and need a new stylesheet.
CHANGES = {
    "content/hills/index.md": front("hidden: true"),
    "content/coast/b.md": front("hidden: true"),
    "content/coast/a.md": front("tags: [boats]"),
    "content/coast/e.jpg": Picture(),
    "content/alps/index.md": front("layout: masonry"),
    **{f"content/{name}.jpg": Picture() for name in ["alps/f", "alps/west/g", "coast/bay/h"]},
}
# Each run writes a record with an even number as it begins, and one with an odd number as it ends.
MOMENTS = {
    "the first record": "copy gridsite-record-*",
    "the pictures": "copy assets/media/*",
    "staging": "copy index.html",
    "the new stylesheet": "move assets/grids/*",
    "the new pages": "move alps/west/index.html",
    "the changed feed": "move feed.xml",
    "the changed pages": "move coast/index.html",
    "deleting pages": "delete hills/index.html",
    "deleting pictures": "delete assets/media/*",
    "the last record": "copy gridsite-record-*[13579].txt",
}


@pytest.fixture(scope="module")
def old(make_site):
    site = make_site(BEFORE)
    Destination(str(site.root / "www"), site.root / "www").publish(site)
    return site


@pytest.fixture(scope="module")
def new(make_site):
    site = make_site(BEFORE | CHANGES)
    site.build()
    return site


@pytest.fixture
def online(old, tmp_path):
    shutil.copytree(old.root / "www", tmp_path / "www")
    return Destination(str(tmp_path / "www"), tmp_path / "www")


def kill(site, destination, moment):
    environment = watching_rclone(destination.folder.parent / "bin") | {"STOP_AT": moment}
    destination.publish(site, "--yes", status=-signal.SIGKILL, env=environment)


def assert_sound(destination, *sites):
    versions = [snapshot(site.output.folder) for site in sites]
    reachable = destination.reachable(BASE_URL)
    assert "coast/index.html" in reachable and any(name.endswith(".webp") for name in reachable)
    assert [name for name, data in reachable.items() if data is None] == []
    assert [name for name, data in reachable.items() if data not in [files.get(name) for files in versions]] == []


def test_a_kill_at_ten_moments(old, new, online):
    """Each run starts from what the one before it left, and gets one step further."""
    for moment in MOMENTS.values():
        kill(new, online, moment)
        assert_sound(online, old, new)
    online.publish(new)
    online.assert_holds(new)


def test_a_change_of_mind_after_a_kill_leaves_nothing_behind(old, new, online):
    kill(new, online, MOMENTS["the changed pages"])
    online.publish(old, "--yes", "--allow-public", "/")
    online.assert_holds(old)


def test_a_first_upload_opens_last(new, tmp_path):
    destination = Destination(str(tmp_path / "www"), tmp_path / "www")
    kill(new, destination, MOMENTS["the new pages"])
    assert list(destination.folder.glob("*/index.html")) and destination.reachable(BASE_URL) == {}


def test_a_server_that_goes_away(old, new, tmp_path):
    shutil.copytree(old.root / "www", tmp_path / "served/site")
    with served("webdav", tmp_path) as destination:
        fault = {
            "STOP_AT": MOMENTS["the pictures"],
            "VICTIM": str(destination.server.pid),
            "RCLONE_LOW_LEVEL_RETRIES": "1",
        }
        (error,) = destination.publish(new, status=1, env=watching_rclone(tmp_path / "bin") | fault).errors
    assert error.startswith("web:site: error: cannot send ") and "publish again" in error
    assert_sound(destination, old)

    built = snapshot(new.output.folder)
    arrived = [name for name, data in snapshot(destination.folder).items() if data == built.get(name)]
    assert set(arrived) - set(snapshot(old.output.folder))
    stamps = destination.stamps()
    with served("webdav", tmp_path) as destination:
        destination.publish(new)
    destination.assert_holds(new)
    assert stamps.items() >= {(name, stamp) for name, stamp in destination.stamps().items() if name in arrived}
