"""What a build writes, removes and leaves alone in the output folder."""

import os
import re
import shutil

import pytest

from support import Picture
from support.site import snapshot

ALBUMS = {"content/coast/a.jpg": Picture(), "content/coast/b.jpg": Picture(), "content/hills/c.jpg": Picture()}


def stamps(folder):
    return {str(p.relative_to(folder)): (p.stat().st_ino, p.stat().st_ctime_ns) for p in [folder, *folder.rglob("*")]}


def clean_build(site):
    site.run("build", "-o", site.root / "clean", "--cache", site.root / "clean-cache")
    return snapshot(site.root / "clean")


def test_the_same_source_gives_the_same_bytes_anywhere_and_is_untouched(make_site):
    one, other = make_site(ALBUMS), make_site(ALBUMS)
    source = stamps(one.folder)
    one.build("--jobs", "1")
    other.build(env={"TZ": "Pacific/Auckland", "LC_ALL": "tr_TR.UTF-8"})
    assert snapshot(one.output.folder) == snapshot(other.output.folder)
    assert one.output.broken_links() == []
    assert stamps(one.folder) == source


def test_only_changed_files_are_written(make_site):
    site = make_site({**ALBUMS, "static/CNAME": "example.org"})
    site.build()
    before, old = stamps(site.output.folder), snapshot(site.output.folder)
    assert "Encoded 0 renditions. Wrote 0 files, removed 0" in site.build().stdout
    assert stamps(site.output.folder) == before

    site.write({"content/coast/a.md": "Low tide"})
    site.build()
    after, new = stamps(site.output.folder), snapshot(site.output.folder)
    rewritten = {name for name in new if after[name] != before.get(name)}
    assert rewritten == {name for name in new if new[name] != old.get(name)}
    assert "coast/index.html" in rewritten
    assert "hills/index.html" not in rewritten


def test_stale_files_go_and_other_peoples_stay(make_site):
    site = make_site({**ALBUMS, "content/town/d.jpg": Picture(), "static/old/notes.txt": "old"})
    site.build()
    others = {"CNAME": b"example.org", ".git/HEAD": b"ref", "hills/mine.txt": b"mine", "assets/media/mine.webp": b"x"}
    for name, data in others.items():
        site.output.path(name).parent.mkdir(exist_ok=True)
        site.output.path(name).write_bytes(data)
    for folder in ["content/hills", "content/town", "static"]:
        shutil.rmtree(site.folder / folder)
    site.build()
    assert snapshot(site.output.folder) == clean_build(site) | others
    assert [path for path in site.output.folder.rglob("*") if path.is_dir() and not any(path.iterdir())] == []


def test_a_file_of_someone_else_is_overwritten_only_with_force(make_site):
    site = make_site(ALBUMS)
    site.output.folder.mkdir()
    site.output.path("/").write_text("my home page")
    site.output.path("coast").write_text("in the way of a folder")
    before = snapshot(site.output.folder)
    errors = site.build(status=1).errors
    assert [error.split(":")[0] for error in errors] == [str(site.output.path(name)) for name in ["coast", "/"]]
    assert all("--force" in error for error in errors)
    assert snapshot(site.output.folder) == before
    site.build("--force")
    assert snapshot(site.output.folder) == clean_build(site)


def test_even_force_spares_a_folder_of_someone_else(make_site):
    site = make_site(ALBUMS)
    site.output.path("index.html").mkdir(parents=True)
    site.output.path("index.html/mine.txt").write_text("mine")
    assert "move it away" in site.build("--force", status=1).stderr
    assert snapshot(site.output.folder) == {"index.html/mine.txt": b"mine"}


def test_editing_the_output_harms_neither_the_cache_nor_the_source(make_site):
    site = make_site({**ALBUMS, "static/robots.txt": "User-agent: *"})
    site.build()
    good = snapshot(site.output.folder)
    pictures = site.output.files("*.webp")
    for name in ["index.html", "robots.txt", pictures[0]]:
        site.output.path(name).write_text("edited")
    site.output.path(pictures[1]).unlink()
    assert "Encoded 0 " in site.build().stdout
    assert snapshot(site.output.folder) == good | {pictures[0]: b"edited"}
    assert "Encoded 0 " in site.build("--force").stdout
    assert snapshot(site.output.folder) == good


@pytest.mark.parametrize("name", ["coast", "index.html", "assets"])
def test_nothing_is_written_or_removed_through_a_link(make_site, name):
    site = make_site(ALBUMS)
    site.build()
    outside = site.root / "outside"
    outside.mkdir()
    site.output.path(name).rename(outside / name)
    site.output.path(name).symlink_to(outside / name)
    before = snapshot(outside)
    shutil.rmtree(site.folder / "content/hills")
    assert "symbolic link" in site.build(status=1).stderr
    site.build("--force")
    assert snapshot(outside) == before
    assert snapshot(site.output.folder) == clean_build(site)


def test_the_output_folder_itself_may_be_a_link(make_site):
    site = make_site(ALBUMS)
    (site.root / "www").mkdir()
    site.output.folder.symlink_to("www")
    site.build()
    assert snapshot(site.root / "www") == clean_build(site)


def test_a_path_may_turn_from_a_file_into_a_folder_and_back(make_site):
    site = make_site({**ALBUMS, "static/press": "soon"})
    site.build()
    first = snapshot(site.output.folder)
    (site.folder / "static/press").unlink()
    site.write({"static/press/kit/logo.txt": "logo"})
    site.build()
    assert site.output.text("press/kit/logo.txt") == "logo"
    shutil.rmtree(site.folder / "static/press")
    site.write({"static/press": "soon"})
    site.build()
    assert snapshot(site.output.folder) == first


def test_the_record_is_only_hashes(make_site):
    site = make_site({**ALBUMS, "content/wedding/index.md": "---\nunlisted: true\n---\n"})
    site.build()
    assert re.fullmatch(r"gridsite output 1\n([0-9a-f]{16}\n)+", site.output.text(".gridsite-output"))
    assert site.output.mentions(str(site.folder)) == []


@pytest.mark.parametrize("record", [None, "gridsite output 99\nwho knows\n"])
def test_a_lost_or_unknown_record_is_rebuilt(make_site, record):
    site = make_site(ALBUMS)
    site.build()
    good = snapshot(site.output.folder)
    site.output.path(".gridsite-output").unlink()
    if record:
        site.output.path(".gridsite-output").write_text(record)
    assert len(site.build("--strict").warnings) == (1 if record else 0)
    assert snapshot(site.output.folder) == good


def test_static_files_are_copied_as_they_are(make_site):
    files = {"CNAME": b"example.org\r\n", ".nojekyll": b"", ".well-known/a b.txt": b"\xff", "big": os.urandom(200_000)}
    site = make_site(ALBUMS | {f"static/{name}": data for name, data in files.items()})
    assert site.build().warnings == []
    assert files.items() <= snapshot(site.output.folder).items()
    changed = files["big"][:-1] + bytes([files["big"][-1] ^ 1])
    site.write({"static/big": changed})
    site.build()
    assert site.output.path("big").read_bytes() == changed


def test_a_static_file_with_the_path_of_a_new_rendition_wins(make_site):
    files = {"content/a.jpg": Picture()}
    first = make_site(files)
    first.build()
    name = first.output.files("*.webp")[0]
    site = make_site(files | {f"static/{name}": "mine"})
    site.build()
    assert site.output.text(name) == "mine"
    assert site.output.files() == first.output.files()


def test_a_static_file_replaces_a_page_but_not_a_folder(make_site):
    site = make_site({**ALBUMS, "static/coast/index.html": "mine"})
    assert site.build().warnings[0].startswith("static/coast/index.html: warning: this replaces a generated file")
    assert site.output.text("/coast/") == "mine"
    site.write({"static/hills": "a file"})
    assert site.build(status=1).errors[0].startswith("static/hills: error: a file and a folder")


def test_untouched_files_that_carry_a_position_are_named(make_site):
    site = make_site(
        {
            "gridsite.yaml": "images: {originals: true}",
            "content/located.jpg": Picture(gps=True),
            "content/plain.jpg": Picture(),
            "static/me.jpg": Picture(gps=True),
        }
    )
    warnings = site.build().warnings
    assert sorted(warning.split(":")[0] for warning in warnings) == ["content/located.jpg", "static/me.jpg"]
    assert all("position" in warning for warning in warnings)
    (original,) = site.output.files("located.jpg")
    assert site.output.path(original).read_bytes() == (site.folder / "content/located.jpg").read_bytes()


@pytest.mark.parametrize(
    ("files", "flags", "blamed"),
    [
        ({"content/coast/items.yaml": "- image: missing.jpg"}, [], "content/coast/items.yaml:1"),
        ({"templates/album.mustache": "{{#open}}"}, [], "templates/album.mustache:1"),
        ({"templates/album.mustache": "{{>album}}"}, [], "templates/album.mustache:1"),
        ({"content/coast/empty.jpg": b""}, ["--strict"], "content/coast/empty.jpg"),
    ],
    ids=["manifest", "template syntax", "template that fails when filled", "strict"],
)
def test_an_error_leaves_the_output_as_it_was(make_site, files, flags, blamed):
    site = make_site(ALBUMS)
    site.build()
    before = snapshot(site.output.folder)
    site.write({**files, "content/new/d.jpg": Picture()})
    result = site.build(*flags, status=1)
    assert result.errors[0].startswith(f"{blamed}: error: ")
    assert result.stdout == ""
    assert snapshot(site.output.folder) == before
    site.run("build", "-o", site.root / "never/made", *flags, status=1)
    assert not (site.root / "never").exists()


def test_the_default_output_is_never_taken_for_content(make_site):
    site = make_site({"a.jpg": Picture()})
    assert "Open public/index.html" in site.run("build").stdout
    site.build()
    assert snapshot(site.output.folder) == snapshot(site.folder / "public")


@pytest.mark.parametrize("flag", ["-o", "--cache"])
def test_a_folder_that_is_or_holds_source_is_refused(make_site, flag):
    site = make_site({**ALBUMS, "static/CNAME": "example.org"})
    (site.root / "link").symlink_to(site.folder)
    before = stamps(site.root)
    for folder in [".", "..", "content", "static", "../link", "missing/..", "content/coast", "content/coast/"]:
        assert "source" in site.build(flag, folder, "--force", status=1).errors[0], folder
    assert stamps(site.root) == before


def test_the_cache_is_never_published(make_site):
    site = make_site(ALBUMS)
    assert "overlaps the cache" in site.build("--cache", site.output.folder / "cache", status=1).stderr
    assert not site.output.folder.exists()
