"""Every build is held to what each release recorded. See promises/__init__.py."""

import shutil

import pytest
from PIL import Image

from promises import commands, pages, variables
from promises.release import releases
from promises.sites import EDITED_TEMPLATE
from support import Output, snapshot
from support.paths import CHECKOUT
from support.published import difference
from support.theme import theme_digest

ENCODED_PICTURES = (".webp", ".jpg", ".avif")

each_release = pytest.mark.parametrize("release", releases(), ids=lambda release: release.version)
each_site = pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, id=f"{release.version}-{name}")
        for release in releases()
        for name in release.site_names
    ],
)


@pytest.fixture(scope="module")
def clean_build(make_site):
    """`clean_build(release, name)`: that site, built once with no cache and no output."""
    built = {}

    def build(release, name):
        if (release, name) not in built:
            site = release.unpack(name, make_site(), source_only=True)
            site.build("--strict")
            built[release, name] = site
        return built[release, name]

    return build


def assert_same_files(output, clean):
    """Other versions of the codecs give other bytes, so what they encoded need only look the same."""
    assert output.files() == clean.files()
    for name in clean.files():
        if name.endswith(ENCODED_PICTURES):
            with Image.open(output.path(name)) as kept, Image.open(clean.path(name)) as made:
                assert kept.size == made.size, name
                assert difference(kept, made) < 2, name
        elif not name.endswith(".mp4"):
            assert output.path(name).read_bytes() == clean.path(name).read_bytes(), name


@each_site
def test_every_address_still_exists(clean_build, release, name):
    recorded = set(release.read("addresses")[name])
    assert recorded - set(pages.addresses(clean_build(release, name))) == set()


@each_release
def test_grids_of_items_keep_their_frames(clean_build, release):
    for name, recorded in release.read("frames").items():
        site = clean_build(release, name)
        assert {page: pages.item_frames(site, page) for page in recorded} == recorded, name


@each_release
def test_every_template_variable_keeps_its_value(make_site, clean_build, release):
    site = clean_build(release, "variables")
    if release.version == "0.1.0":
        # The first release's default format decides which sizes a `srcset` has.
        site = release.unpack("variables", make_site(), source_only=True)
        settings = site.folder / "gridsite.yaml"
        settings.write_text(settings.read_text() + "\nimages: {format: webp}\n")
        site.build("--strict")
    as_it_was = clean_build(release, "variables").output
    for file, recorded in release.read("variables").items():
        assert variables.printed_values(site.output, file) == recorded, file
        names = [value.partition(" =")[0] for value in variables.printed_values(as_it_was, file)]
        assert names == [value.partition(" =")[0] for value in recorded], file


@each_release
def test_every_command_line_keeps_its_exit_status(make_site, release):
    site, recorded = make_site(commands.FOLDERS), release.read("commands")
    assert {line: commands.exit_status(site, line) for line in recorded} == recorded


@each_site
@pytest.mark.parametrize("keeps_output", [True, False], ids=["with output", "alone"])
def test_an_old_cache_at_another_path_is_used_or_safely_rebuilt(make_site, clean_build, release, name, keeps_output):
    site = release.unpack(name, make_site())
    if not keeps_output:
        shutil.rmtree(site.output.folder)
    site.build("--strict")
    assert_same_files(site.output, clean_build(release, name).output)
    assert "Encoded 0 renditions" in site.build("--strict").stdout


@each_release
def test_what_an_old_release_wrote_is_removed_when_the_site_loses_it(make_site, release):
    site, clean = release.unpack("full", make_site()), release.unpack("full", make_site(), source_only=True)
    assert "/layouts/masonry/" in site.output
    for each in (site, clean):
        shutil.rmtree(each.folder / "content/layouts")
        each.build("--strict")
    assert "layouts" not in site.output
    assert_same_files(site.output, clean.output)


@each_release
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["LF", "CRLF"])
def test_unchanged_copies_of_the_theme_follow_it_and_an_edited_one_shows(make_site, release, line_end):
    copied = release.unpack("copied_theme", make_site(), source_only=True)
    edited_only = release.unpack("copied_theme", make_site(), source_only=True)
    for name, content in snapshot(copied.folder / "templates").items():
        if name != EDITED_TEMPLATE:
            copied.write({f"templates/{name}": content.replace(b"\n", line_end)})
            (edited_only.folder / "templates" / name).unlink()
    copied.build("--strict")
    edited_only.build("--strict")

    assert snapshot(copied.output.folder) == snapshot(edited_only.output.folder)
    assert copied.output.page("/").one(".edited").text.startswith("Prints on request from ")


@each_release
def test_the_binary_knows_every_file_of_the_released_theme(make_site, release):
    theme = snapshot(release.unpack("copied_theme", make_site(), source_only=True).folder / "templates")
    table = (CHECKOUT / "Sources/GridEmitter/Theme/ReleasedDigests.swift").read_bytes()
    # After 0.2.0, a release records its own copies.
    known = theme.pop("checksums.txt", table).decode().split()
    digests = {theme_digest(name, content) for name, content in theme.items() if name != EDITED_TEMPLATE}
    assert len(digests) > 50
    assert sorted(digests - set(known)) == []


@each_release
def test_every_template_can_still_be_replaced_by_its_name(make_site, release):
    theme = Output(release.unpack("copied_theme", make_site(), source_only=True).folder / "templates")
    site = release.unpack("full", make_site(), source_only=True)
    marks = {name: f"<!-- edited {name} -->" for name in theme.files("*.mustache")}
    site.write({f"templates/{name}": theme.text(name) + mark for name, mark in marks.items()})
    site.build("--strict")

    assert EDITED_TEMPLATE in marks
    # Only a huge site has this index. The strict build shows that its name is still known.
    marks.pop("sitemap_index.mustache", None)
    written = b"".join(snapshot(site.output.folder).values())
    assert [name for name, mark in marks.items() if mark.encode() not in written] == []
