"""A pattern that matches nothing is reported, and `serve` stays out of ignored folders."""

import json

import pytest

from support import Picture
from support.content import front
from support.dom import parse_html
from support.live import live_server, wait_until
from support.openings import watching

FILES = {"a.jpg": Picture(), "private/b.jpg": Picture(), "raw/c.jpg": Picture(), "trip/rejects/d.jpg": Picture()}


def severities(site, word):
    """Of what `check` says of the settings with that word in it."""
    diagnostics = json.loads(site.run("check", "--format", "json", status=None).stdout)["diagnostics"]
    about_settings = [each for each in diagnostics if each.get("file") == "gridsite.yaml"]
    return [each["severity"] for each in about_settings if word in each["message"]]


@pytest.mark.parametrize(
    ("value", "word"),
    [
        ("private, raw", "private, raw"),
        ("['private, raw']", "private, raw"),
        ("[privat]", "privat"),
        ("[raw, 'privte/**']", "privte"),
        ("[rejcts]", "rejcts"),
    ],
)
def test_a_slip_in_a_pattern_is_an_error(make_site, value, word):
    site = make_site(FILES | {"gridsite.yaml": f"ignore: {value}"})
    assert severities(site, word) == ["error"]
    site.build(status=1)


@pytest.mark.parametrize("pattern", ["*.tiff", "exports/**", "*.{psd,xcf}"])
def test_any_other_pattern_that_matches_nothing_is_a_note(make_site, pattern):
    site = make_site(FILES | {"gridsite.yaml": f"ignore: [raw, '{pattern}']"})
    assert severities(site, pattern) == ["note"]
    site.build("--strict")


def test_nothing_is_said_of_patterns_that_match(make_site):
    site = make_site(FILES | {"Paris, 2019/e.jpg": Picture()})
    site.write({"gridsite.yaml": "ignore: [PRIVATE, 'raw/**', raw, rejects, 'Paris, 2019']"})
    assert severities(site, "") == []


def items(server, path="/"):
    return parse_html(server.get(path).text).values("data-item")


@pytest.mark.parametrize("content", ["", "content/"])
def test_a_change_in_an_ignored_folder_is_nothing_to_serve(make_site, content):
    site = make_site({content + name: picture for name, picture in FILES.items()})
    site.write({"gridsite.yaml": "ignore: ['raw/**', rejects]"})
    folder = site.folder / content
    with (
        # It reads every folder once as it starts, since a manifest in an ignored one still hides.
        live_server(site) as server,
        watching(folder / "raw") as raw_was_opened,
        watching(folder / "trip/rejects") as rejects_was_opened,
        watching(folder / "private") as album_was_opened,
    ):
        site.write({f"{content}{album}/new.jpg": Picture() for album in ("raw", "trip/rejects", "private")})
        wait_until(lambda: "new.jpg" in items(server, "/private/"))
        assert album_was_opened()
        assert not raw_was_opened() and not rejects_was_opened()


def test_serve_follows_a_folder_that_is_no_longer_ignored(make_site):
    site = make_site(FILES | {"gridsite.yaml": "ignore: [raw]"})
    with live_server(site) as server:
        assert server.get("/raw/").status == 404
        site.write({"gridsite.yaml": ""})
        wait_until(lambda: items(server, "/raw/") == ["c.jpg"])
        site.write({"raw/new.jpg": Picture()})
        wait_until(lambda: items(server, "/raw/") == ["c.jpg", "new.jpg"])


def test_serve_follows_a_picture_that_a_link_picks_from_an_ignored_folder(make_site):
    site = make_site(FILES | {"gridsite.yaml": "ignore: [raw]"})
    (site.folder / "private/picked.jpg").symlink_to("../raw/c.jpg")
    with live_server(site) as server:
        assert items(server, "/private/") == ["b.jpg", "picked.jpg"]
        site.write({"raw/c.jpg": Picture(caption="Retouched")})
        wait_until(lambda: "Retouched" in server.get("/private/").text)
        site.write({"raw/c.md": front("hidden: true")})
        wait_until(lambda: items(server, "/private/") == ["b.jpg"])
