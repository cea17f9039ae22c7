"""Neither two uploads at one time nor a damaged record leave a file online that the next upload does not know of."""

import random
import shutil

import pytest

from support import Picture
from support.content import front
from support.destinations import Destination
from support.seeds import seeds
from support.stepping import SteppedUpload

BASE = {f"content/{name}.jpg": Picture() for name in ["coast/a", "coast/b", "coast/c", "hills/north/d"]}
ANYTHING = ["--yes", "--allow-public", "/"]
# An upload to a folder calls rclone about this often.
CALLS = 16


@pytest.fixture(scope="module")
def base(make_site):
    site = make_site(BASE)
    Destination(str(site.root / "www"), site.root / "www").publish(site)
    return site


@pytest.fixture(scope="module")
def checkouts(make_site):
    """Each has an album that the other lacks, and they disagree about the hills."""
    hidden = {"content/hills/index.md": front("hidden: true")}
    return [
        make_site(BASE | {"content/ana/e.jpg": Picture()}),
        make_site(BASE | hidden | {"content/bo/f.jpg": Picture()}),
    ]


@pytest.fixture
def empty(tmp_path):
    return Destination(str(tmp_path / "www"), tmp_path / "www")


@pytest.fixture
def online(base, empty):
    shutil.copytree(base.root / "www", empty.folder)
    return empty


@pytest.mark.parametrize("seed", seeds(usual=6, thorough=60))
def test_two_uploads_in_any_order(base, checkouts, request, seed):
    """Every third pair is of first uploads. In every second, one of the two is killed."""
    chance = random.Random(seed)
    destination = request.getfixturevalue("online" if seed % 3 else "empty")
    uploads = [SteppedUpload(site, destination, *ANYTHING) for site in checkouts]
    try:
        for _ in range(4):
            for upload in chance.sample(uploads, 2):
                upload.step(chance.randrange(CALLS // 3))
        if seed % 2:
            chance.choice(uploads).kill()
        for upload in uploads:
            upload.step(10 * CALLS)
    finally:
        for upload in uploads:
            upload.kill()
    destination.publish(base, *ANYTHING)
    destination.assert_holds(base)


@pytest.mark.parametrize("pause, resumed, status", [(3, 10 * CALLS, 1), (4, 4, -9)], ids=["ends", "is killed"])
def test_an_upload_that_another_overtakes(base, checkouts, online, pause, resumed, status):
    """The slow one waits just before its first record, or just after it."""
    slow = SteppedUpload(checkouts[0], online, *ANYTHING)
    try:
        slow.step(pause)
        online.publish(checkouts[1])
        slow.step(resumed)
    finally:
        slow.kill()
    assert slow.process.returncode == status and list(online.folder.glob("assets/media/*/*"))
    online.publish(checkouts[1], "--yes")
    online.assert_holds(checkouts[1])


DAMAGE = {
    "its end": lambda data: data[:-5],
    "its second half": lambda data: data[: len(data) // 2],
    "everything": lambda data: bytes(len(data)),
}


@pytest.mark.parametrize("lost", DAMAGE)
def test_a_damaged_record_strands_no_hidden_album(checkouts, online, lost):
    page = (online.folder / "hills/index.html").read_bytes()
    others = {"notes/index.html": b"mine", "earlier/hills/index.html": page, "assets/media/logo.png": b"mine"}
    online.write(others)
    online.record().write_bytes(DAMAGE[lost](online.record().read_bytes()))
    result = online.publish(checkouts[1], "--force", "--allow-public", "/")
    online.assert_holds(checkouts[1], others)
    assert "is damaged" in result.warnings[0] and "notes/index.html" in result.warnings[0]
