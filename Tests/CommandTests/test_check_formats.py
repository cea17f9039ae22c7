"""How `gridsite check` reports. What the solver finds is tested with the layouts."""

import json

from support import Picture
from support.site import snapshot

SOUND = {"content/a.jpg": Picture(1200, 1200), "content/a.md": "A harbour at dawn"}
FLAWED = {**SOUND, "content/50%, b.jpg": b"", "content/items.yaml": "- image: a.jpg\n- image: b.jpg"}


def test_it_writes_nothing(make_site):
    site = make_site(SOUND)
    before = snapshot(site.root)
    assert site.run("check", "--strict").stdout == "No problems found.\n"
    assert snapshot(site.root) == before


def test_it_reports_what_a_build_would(make_site):
    site = make_site({**FLAWED, "templates/album.mustache": "{{#open}}"})
    result = site.run("check", status=1)
    assert result.stdout == site.build(status=1).stderr + "2 errors, 1 warning.\n"
    assert result.stderr == ""


def test_it_fills_the_templates(make_site):
    site = make_site({**SOUND, "content/b/c.jpg": Picture(1200, 1200), "templates/album.mustache": "{{>album}}"})
    assert site.run("check", status=1).stdout.count("templates/album.mustache:1: error: ") == 1


def test_strict_fails_on_warnings_but_not_on_notes(make_site):
    site = make_site({"content/IMG_1.jpg": Picture(1200, 1200)})
    assert site.run("check", "--strict").stdout.endswith("\n1 note.\n")
    site.write({"content/empty.jpg": b""})
    assert site.run("check").stdout.endswith("\n1 warning, 1 note.\n")
    assert site.run("check", "--strict", status=1).stdout.endswith("\n1 error, 1 note.\n")


def test_json(make_site):
    report = json.loads(make_site(FLAWED).run("check", "--format", "json", status=1).stdout)
    assert (report["errors"], report["warnings"], report["notes"]) == (1, 1, 0)
    warning, error = report["diagnostics"]
    assert (warning["severity"], warning["file"], "line" in warning) == ("warning", "content/50%, b.jpg", False)
    assert (error["severity"], error["file"], error["line"]) == ("error", "content/items.yaml", 2)
    assert error["message"] == f"{error['cause']}; {error['remedy']}"


def test_github_annotations_name_files_from_the_checkout(make_site):
    site = make_site(FLAWED)
    result = site.run("check", "--format", "github", status=1, env={"GITHUB_WORKSPACE": str(site.root)})
    warning, error, _ = result.stdout.splitlines()
    assert warning.startswith("::warning file=site/content/50%25%2C b.jpg::")
    assert error.startswith('::error file=site/content/items.yaml,line=2::no file "b.jpg"')
