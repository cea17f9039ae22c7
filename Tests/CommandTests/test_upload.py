"""`gridsite publish`: what reaches a destination, what leaves it, and what is never touched."""

import re
import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest

from support import Picture, snapshot
from support.clips import clip
from support.content import front
from support.destinations import Destination, served, watching_rclone
from support.published import published

ODD_NAME = "# a;b *[x]{y} 'é\" .txt "
SITE = {
    "gridsite.yaml": "title: Coast\npreviews: false",
    "content/coast/a.jpg": Picture(),
    "content/coast/b.jpg": Picture(),
    "content/hills/c.jpg": Picture(),
    "content/hills/d.jpg": Picture(),
    f"static/{ODD_NAME}": "odd",
}
OTHERS = {"CNAME": b"example.org", "coast/notes.txt": b"mine", "b[l]og/index.html": b"mine"}


@pytest.fixture
def site(make_site):
    return make_site(SITE)


@pytest.fixture
def folder(site):
    return Destination(str(site.root / "www"), site.root / "www")


@pytest.fixture(scope="module")
def first_upload(make_site):
    site = make_site(SITE)
    folder = Destination(str(site.root / "www"), site.root / "www")
    result = folder.publish(site, "--quiet")
    assert result.stdout + result.stderr == ""
    return folder


@pytest.fixture
def online(folder, first_upload):
    """A folder to which the site has been published, from another checkout."""
    shutil.copytree(first_upload.folder, folder.folder)
    return folder


def rewritten(before, after):
    return sorted(name for name in after if after[name] != before.get(name) and "gridsite-record" not in name)


@pytest.mark.parametrize("kind", ["folder", "sftp", "webdav"])
def test_the_life_of_a_site(site, folder, kind):
    with nullcontext(folder) if kind == "folder" else served(kind, site.root, 'ana\'s "site"') as destination:
        destination.write(OTHERS)
        (destination.folder / "b[l]og/drafts").mkdir()
        first = destination.publish(site)
        destination.assert_holds(site, OTHERS, ("b[l]og/drafts",))
        count = len(site.output.files()) - 1
        assert re.search(rf"^Will send {count} files \(.* kB\) to .*, delete 0, and leave 0 ", first.stdout, re.M)
        assert first.stderr.endswith(f"Sent {count} of {count}\n")

        # As in a fresh checkout.
        shutil.rmtree(site.output.folder)
        shutil.rmtree(site.cache)
        stamps = destination.stamps()
        assert f"{destination.name} is up to date." in destination.publish(site).stdout
        assert destination.stamps() == stamps

        before = snapshot(site.output.folder)
        site.write({"content/coast/a.md": front("title: Dawn")})
        destination.publish(site)
        changed = [name for name in rewritten(before, snapshot(site.output.folder)) if name != ".gridsite-output"]
        assert "coast/index.html" in changed and not any(name.startswith("assets/media") for name in changed)
        assert rewritten(stamps, destination.stamps()) == changed

        hidden = published(site.output, "/coast/")["b.jpg"].large.relative_to(site.output.folder)
        assert (destination.folder / hidden).exists()
        shutil.rmtree(site.output.folder)
        site.write({"content/coast/b.md": front("hidden: true"), "content/hills/index.md": front("hidden: true")})
        destination.publish(site)
        assert not (destination.folder / hidden).exists()
        destination.assert_holds(site, OTHERS, ("b[l]og/drafts",))


def test_a_dry_run_names_each_change_and_makes_none(site, online):
    stamps = online.stamps()
    site.write({"content/hills/index.md": front("hidden: true"), "static/new.txt": "x"})
    lines = online.publish(site, "--dry-run").stdout.splitlines()
    assert {"add     new.txt", "replace index.html", "delete  hills/index.html"} <= set(lines)
    assert lines[-1].startswith("Would send ") and online.stamps() == stamps


def test_another_file_is_overwritten_only_with_force(site, folder):
    site.build()
    home = site.output.path("/").read_bytes()
    same = {name: data for name, data in snapshot(site.output.folder).items() if name.startswith("assets/")}
    stray = {"assets/media/00/of-an-earlier-site.jpg": b"x"}
    folder.write({"index.html": home.upper(), "hills": b"a file where a folder is needed", **same, **stray})
    stamps = folder.stamps()
    result = folder.publish(site, "--yes", status=1)
    assert "2 files that gridsite did not publish: hills and index.html" in result.errors[0]
    assert "of-an-earlier-site.jpg" in result.warnings[0]
    assert folder.stamps() == stamps

    folder.publish(site, "--force")
    folder.assert_holds(site, stray)
    assert set(rewritten(stamps, folder.stamps())).isdisjoint(same)


def test_not_even_force_replaces_a_link_or_another_folder(site, folder):
    folder.write({"404.html/mine.txt": b"mine"})
    (site.root / "elsewhere").mkdir()
    (folder.folder / "coast").symlink_to(site.root / "elsewhere")
    in_place_of_file, link = folder.publish(site, "--force", status=1).errors
    assert "404.html: error: the site needs a file" in in_place_of_file
    assert "coast: error: gridsite does not write through a symbolic link" in link
    assert list(folder.stamps()) == ["404.html/mine.txt"]


def test_files_and_folders_change_places_and_damage_is_mended(site, online):
    (site.folder / "static" / ODD_NAME).unlink()
    shutil.rmtree(site.folder / "content/hills")
    site.write({f"static/{ODD_NAME}/file": "in a folder", "static/hills": "a file"})
    (online.folder / "assets/media/mine").mkdir()
    (online.folder / "coast/index.html").unlink()
    for picture in online.folder.glob("assets/media/*/*"):
        picture.write_bytes(b"cut")
    online.publish(site, "--yes")
    online.assert_holds(site, folders=("assets/media/mine",))


def test_only_what_a_build_wrote_is_uploaded(site, online):
    site.build()
    (site.output.folder / ".git").mkdir()
    (site.output.folder / ".git/config").write_text("private")
    (site.output.folder / "coast/notes.txt").write_text("private")
    stamps = online.stamps()
    (note,) = online.publish(site).notes
    assert "not uploaded: .git and coast/notes.txt" in note
    assert online.stamps() == stamps


def test_losing_over_a_quarter_of_the_source_needs_yes(make_site):
    site = make_site({f"content/{album}/{n}.jpg": Picture() for album in "ab" for n in range(4)})
    folder = Destination(str(site.root / "www"), site.root / "www")
    content = site.folder / "content"
    folder.publish(site)
    stamps = folder.stamps()

    # Every picture is moved, renamed or edited, and then locked, ignored or hidden. Just a quarter is deleted.
    (content / "a").rename(content / "moved")
    for path in list((content / "moved").iterdir()):
        path.rename(path.with_stem("renamed-" + path.stem))
    site.write({f"content/b/{n}.jpg": Picture(seed=f"edit {n}") for n in range(4)})
    site.write({"content/moved/index.md": front("password: seven quiet herons"), "gridsite.yaml": "ignore: [0.jpg]"})
    site.write({"content/b/index.md": front("hidden: true")})
    for name in ["b/2.jpg", "b/3.jpg"]:
        (content / name).unlink()
    folder.publish(site, "--dry-run")

    # New pictures do not make up for a loss.
    (content / "b/1.jpg").unlink()
    site.write({f"content/b/other-{n}.jpg": Picture() for n in range(8)})
    (error,) = folder.publish(site, "--force", status=1).errors
    assert "lacks 3 of the 8 pictures" in error and "--yes" in error
    assert "if another site was published here" in error
    assert folder.stamps() == stamps
    folder.publish(site, "--yes")
    folder.assert_holds(site)

    site.write({"content/moved/index.md": front("password: eight loud herons")})
    assert "delete  assets/locked/" in folder.publish(site, "--dry-run").stdout


def test_videos_without_ffmpeg_have_gone(site, folder):
    site.write({f"content/coast/film-{n}.mov": clip() for n in range(2)})
    folder.publish(site)
    shutil.rmtree(site.cache)
    (site.root / "bin").mkdir()
    (site.root / "bin/rclone").symlink_to(shutil.which("rclone"))
    (error,) = folder.publish(site, status=1, env={"PATH": str(site.root / "bin")}).errors
    assert "lacks 2 of the 6 pictures" in error


def test_an_empty_source_needs_yes(site, online):
    site.build()
    for album in ["coast", "hills"]:
        shutil.rmtree(site.folder / "content" / album)
    assert "add --yes" in online.publish(site, status=1).errors[0]
    assert "delete  coast/index.html" in online.publish(site, "--yes", "--dry-run").stdout


def test_the_record_confirms_no_guess_and_can_be_made_again(site, online):
    """Whoever guesses the whole site, and publishes it, learns neither the name of the record nor any hash in it."""

    def marks():
        _, *lines = online.record().read_text().splitlines()
        assert all(re.fullmatch(r"[FDSE]( [0-9a-f]{1,16})+", line) for line in lines)
        # The short numbers are kinds, flags and checksums.
        return {mark for line in lines for mark in line.split()[1:] if len(mark) > 8}

    record, first = online.record(), marks()
    record.write_text(record.read_text().replace("Format 2", "Format 3"))
    assert "a later gridsite" in online.publish(site, "--force", status=1).errors[0]
    record.write_text("damaged")
    assert "is up to date" in online.publish(site).stdout
    assert len(marks()) == len(first) > len(site.output.files()) and marks().isdisjoint(first)
    assert online.record().name.split("-")[2] != record.name.split("-")[2]


def test_no_file_or_folder_takes_a_process_of_its_own(site, online):
    watching = watching_rclone(site.root / "bin")
    site.write({f"static/many-{n}/page.html": "x" for n in range(100)})
    online.publish(site, env=watching)
    for n in range(100):
        shutil.rmtree(site.folder / f"static/many-{n}")
    online.publish(site, env=watching)
    online.assert_holds(site)
    assert len(Path(watching["CALLS"]).read_text().split()) < 30


def test_the_setting_counts_from_the_site_folder(site, online):
    assert "nowhere to publish to" in site.run("publish", status=1).errors[0]
    site.write({"gridsite.yaml": SITE["gridsite.yaml"] + "\ndestination: ../www"})
    inner = site.folder
    site.folder = site.root
    assert "../www is up to date." in site.run("publish", inner).stdout


@pytest.mark.parametrize(
    "name, words",
    [
        ("content/www", "overlaps the site's source"),
        ("..", "overlaps the site's source"),
        ("../cache/gridsite/www", "overlaps the cache"),
        ("../public", "overlaps the output"),
        ("alias:www", "overlaps the site's source"),
        ("nowhere:photos", "rclone listremotes"),
        (":local,password=secret:www", "nor a named remote"),
        ("alias,password=secret:www", "nor a named remote"),
        ("gridsite.yaml", "gridsite.yaml: error: "),
    ],
)
def test_a_bad_destination_is_refused_before_the_build(site, name, words):
    alias = {"RCLONE_CONFIG_ALIAS_TYPE": "alias", "RCLONE_CONFIG_ALIAS_REMOTE": str(site.folder / "static")}
    result = Destination(name, site.root, alias).publish(site, status=1)
    assert words in result.errors[0] and "secret" not in result.stderr
    assert not site.output.folder.exists()


def test_a_name_that_rclone_would_change_is_refused(site, folder):
    site.write({"static/two\nlines.txt": "x"})
    assert r"two\u000alines.txt: error: " in folder.publish(site, status=1).errors[0]
    assert not folder.folder.exists()


def test_a_missing_rclone_shows_before_the_build(site, folder):
    (error,) = folder.publish(site, status=1, env={"PATH": str(site.root)}).errors
    assert "apt install rclone" in error
    assert not site.output.folder.exists()
