"""Whatever happens to a build, the site that is online stays whole, and the next build gives a clean one's bytes."""

import os
import resource
import shutil
import signal
import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from support import Picture, Site
from support.faults import Faults, start_build
from support.paths import binary
from support.site import snapshot

OLD = {
    "content/coast/a.jpg": Picture(),
    "content/coast/b.jpg": Picture(),
    "content/hills/c.jpg": Picture(),
    "static/robots.txt": "old",
}
# A replaced photo, a caption, a new album, a changed static file; and hills is removed.
CHANGES = {
    "content/coast/a.jpg": Picture(seed="retouched"),
    "content/coast/b.md": "Low tide",
    "content/town/d.jpg": Picture(),
    "static/robots.txt": "new",
}


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    return Faults.compile(tmp_path_factory.mktemp("faults"))


@dataclass
class Update:
    """A site whose output and cache are one build behind its source."""

    site: Site
    old: dict[str, bytes]
    new: dict[str, bytes]

    def rewind(self):
        for folder in [self.site.output.folder, self.site.cache]:
            shutil.rmtree(folder)
            shutil.copytree(self.site.root / "saved" / folder.name, folder)

    def assert_whole(self):
        output = self.site.output
        online = {name: data for name, data in snapshot(output.folder).items() if not name.startswith(".gridsite-")}
        assert [name for name, data in online.items() if data not in (self.old.get(name), self.new.get(name))] == []
        assert self.old.keys() & self.new.keys() <= online.keys() | {".gridsite-output"}
        assert [link for link in output.broken_links() if not link.startswith(".gridsite-staging/")] == []

    def assert_recovers(self):
        assert self.site.build().warnings == []
        assert snapshot(self.site.output.folder) == self.new
        assert not [path for path in self.site.output.folder.rglob("*") if path.is_dir() and not any(path.iterdir())]


@pytest.fixture
def update(make_site):
    site = make_site(OLD)
    site.build()
    for folder in [site.output.folder, site.cache]:
        shutil.copytree(folder, site.root / "saved" / folder.name)
    site.write(CHANGES)
    shutil.rmtree(site.folder / "content/hills")
    return Update(site, snapshot(site.output.folder), clean_build(site))


def clean_build(site):
    site.run("build", "-o", site.root / "clean", "--cache", site.root / "clean-cache")
    return snapshot(site.root / "clean")


def test_a_kill_at_any_moment(update, faults):
    site = update.site
    steps = faults.steps(site, site.root)
    # Every step that visitors could notice, and every fourth of those in the cache and the staging folder.
    unseen = (str(site.cache), ".gridsite-staging")
    moments = [n for n, step in enumerate(steps, 1) if n % 4 == 0 or not any(part in step for part in unseen)]
    assert len(moments) >= 20
    assert {steps[n - 1].split()[0] for n in moments} >= {"write", "rename", "unlink"}
    for moment in moments:
        update.rewind()
        faults.build(site, "kill", moment, site.root)
        update.assert_whole()
        update.assert_recovers()


def test_what_a_killed_build_published_goes_when_it_is_withdrawn(update, faults):
    site = update.site
    moment = faults.steps(site, site.output.folder).index(f"rename {site.output.path('/')}") + 1
    update.rewind()
    faults.build(site, "kill", moment, site.output.folder)
    assert "/town/" in site.output
    shutil.rmtree(site.folder / "content")
    site.write(OLD)
    site.build()
    assert snapshot(site.output.folder) == update.old


def test_a_killed_first_build_is_not_taken_for_content(make_site, faults):
    site = make_site({"a.jpg": Picture()})
    site.run("build", env=faults.environment(site, "kill", 1, site.cache), status=-signal.SIGKILL)
    site.build()
    assert "/public/" not in site.output


def test_a_full_disk(update, faults):
    site = update.site
    steps = faults.steps(site, site.root)
    first_visible = steps.index(f"rename {site.output.path('.gridsite-output')}") + 1
    for moment in [*range(1, len(steps), 7), first_visible]:
        update.rewind()
        result = faults.build(site, "full", moment, site.root)
        assert "no space left" in result.errors[0].lower()
        if moment <= first_visible:
            assert snapshot(site.output.folder) == update.old
        update.assert_whole()
        update.assert_recovers()


def test_a_limit_on_file_size_is_an_error_and_no_crash(update):
    site = update.site
    result = subprocess.run(
        [binary(), "build", site.folder, "-o", site.output.folder, "--cache", site.root / "clean-cache"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "file too large" in result.stderr.lower()) == (1, True), result.stderr
    assert snapshot(site.output.folder) == update.old
    update.assert_recovers()


@pytest.mark.parametrize("name", ["public", "public/coast", "public/hills", "cache/gridsite"])
def test_a_folder_that_cannot_be_written(update, name):
    site = update.site
    folders = [site.root / name, *(path for path in site.cache.rglob("*") if path.is_dir() and "cache" in name)]
    for folder in folders:
        folder.chmod(0o555)
    # Root may write anywhere, unless it gives up that right.
    unprivileged = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    command = [*unprivileged, binary(), "build", site.folder, "-o", site.output.folder]
    result = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert str(site.root / name) in result.stderr
    assert "permission denied" in result.stderr.lower()
    assert snapshot(site.output.folder) == update.old
    for folder in folders:
        folder.chmod(0o755)
    update.assert_recovers()


def flip_a_bit(path: Path):
    data = bytearray(path.read_bytes() or b"\0")
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "one bit flipped": flip_a_bit,
    "deleted": Path.unlink,
}


@pytest.mark.parametrize("pattern", ["*.webp", "*"])
def test_a_damaged_cache(make_site, pattern):
    site = make_site(OLD)
    site.build()
    good = snapshot(site.output.folder)
    for name, damage in DAMAGE.items():
        for path in [path for path in site.cache.rglob(pattern) if path.is_file()]:
            damage(path)
        shutil.rmtree(site.output.folder)
        assert "Encoded 0 " not in site.build().stdout, name
        assert snapshot(site.output.folder) == good, name


def test_a_foreign_cache(update, make_site):
    other = make_site({name: Picture(seed="another photo") for name in OLD | CHANGES if name.endswith(".jpg")})
    other.build()
    (other.cache / "notes.txt").write_text("not gridsite's")
    update.site.build("--cache", other.cache)
    assert snapshot(update.site.output.folder) == update.new
    assert (other.cache / "notes.txt").exists()


def test_a_second_build_waits_for_the_first(update, faults):
    site = update.site
    with faults.suspended(site, 3, site.output.folder) as first:
        second = start_build(site)
        assert second.stderr.readline().startswith("Waiting for another build")
        site.write({"content/town/d.md": "Written while it waited"})
    second.communicate(timeout=120)
    assert (first.returncode, second.returncode) == (0, 0)
    assert snapshot(site.output.folder) == clean_build(site) != update.new


def test_builds_at_once_share_a_cache(update):
    site = update.site
    folders = [site.output.folder, site.output.folder, site.root / "one", site.root / "two"]
    builds = [start_build(site, "-o", folder, "--cache", site.root / "shared") for folder in folders]
    errors = [build.communicate(timeout=120)[1] for build in builds]
    assert [build.returncode for build in builds] == [0] * 4, errors
    assert all(snapshot(folder) == update.new for folder in folders)


def test_a_photo_that_changes_during_the_build(make_site, faults):
    names = [f"{n}.jpg" for n in range(4)]
    site = make_site(dict.fromkeys(names, Picture()))
    steps = faults.steps(site, site.cache)
    moment = next(n for n, step in enumerate(steps, 1) if step.endswith(".webp"))
    shutil.rmtree(site.cache)
    with faults.suspended(site, moment, site.cache) as build:
        site.write({name: Picture(32, 48, seed=f"new {name}") for name in names})
    assert build.returncode == 0, build.communicate()
    assert snapshot(site.output.folder) == clean_build(site)
    # Nothing of the new photos was cached under the old ones' names.
    site.write(dict.fromkeys(names, Picture()))
    site.build()
    shutil.rmtree(site.root / "clean-cache")
    shutil.rmtree(site.root / "clean")
    assert snapshot(site.output.folder) == clean_build(site)


def test_a_download_that_changes_while_it_is_copied(make_site, faults):
    site = make_site({"a.jpg": Picture(), "a.pdf": "draft", "items.yaml": "- {image: a.jpg, downloads: [a.pdf]}"})
    with faults.suspended(site, 1, site.output.folder) as build:
        site.write({"a.pdf": "final"})
    assert build.returncode == 0, build.communicate()
    assert snapshot(site.output.folder) == clean_build(site)


def test_a_photo_replaced_under_its_old_date_and_size(make_site):
    red, blue = (Picture(color=color).encode("a.jpg").ljust(2000, b"\0") for color in ["red", "blue"])
    site = make_site({"a.jpg": red})
    photo = site.folder / "a.jpg"
    os.utime(photo, (1e9, 1e9))
    site.build()
    site.build()
    photo.write_bytes(blue)
    os.utime(photo, (1e9, 1e9))
    site.build()
    assert snapshot(site.output.folder) == clean_build(site)
    for name in site.output.files("*.webp"):
        assert Image.open(BytesIO(site.output.path(name).read_bytes())).getpixel((0, 0))[2] > 200


def test_a_photo_that_fails_only_when_decoded_is_left_out(make_site):
    whole = Picture(640, 480).encode("cut.jpg")
    site = make_site({"a.jpg": Picture(), "cut.jpg": whole[: len(whole) // 2]})
    first, second = site.build(), site.build()
    assert [warning.split(":")[0] for warning in first.warnings] == ["cut.jpg"]
    assert second.warnings == first.warnings
    assert site.output.page("/").values("data-item") == ["a.jpg"]
    assert site.output.broken_links() == []
