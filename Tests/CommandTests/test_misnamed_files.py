"""A download or a synced folder renames a file. What that file meant to hide stays hidden."""

import pytest

from support.content import album_folders, front, item_ids
from support.traces import PLAIN, SECRET, secret_traces

ALBUM = {"open.jpg": PLAIN, "trip/open.jpg": PLAIN, "trip/passport.jpg": SECRET}
TABLE = "image,hidden\nopen.jpg,\npassport.jpg,x"
MANIFESTS = {
    "items (1).csv": TABLE,
    "items - Sheet1.csv": TABLE,
    "items copy.tsv": TABLE.replace(",", "\t"),
    "items 2.yaml": "- {image: passport.jpg, hidden: true}",
    "items (conflicted copy).json": '[{"image": "passport.jpg", "draft": true}]',
}
INDEXES = ["index 2.md", "index (conflicted copy).md", "index (1).md", "_index copy.md"]
SIDECARS = ["passport (1).md", "passport 2.md", "passport.jpg (1).md", "passport (conflicted copy).md"]


def warning_about(result, name):
    """What the one warning that names the file says besides that name."""
    (warning,) = [line for line in result.warnings if name in line]
    return warning.replace(name, "")


@pytest.mark.parametrize("name", MANIFESTS)
def test_a_manifest(make_site, name):
    site = make_site(ALBUM | {f"trip/{name}": MANIFESTS[name]})
    result = site.build()
    assert item_ids(site, "/trip/") == ["open.jpg"]
    assert secret_traces(site.output) == []
    assert "items." + name.rpartition(".")[2] in warning_about(result, name)


@pytest.mark.parametrize("name", INDEXES)
def test_an_index(make_site, name):
    site = make_site(ALBUM | {f"trip/{name}": front("hidden: true")})
    result = site.build()
    assert album_folders(site) == [] and "/trip/" not in site.output
    assert secret_traces(site.output) == []
    assert "index.md" in warning_about(result, name)


@pytest.mark.parametrize("name", SIDECARS)
def test_a_sidecar(make_site, name):
    site = make_site(ALBUM | {f"trip/{name}": front("hidden: true")})
    result = site.build()
    assert item_ids(site, "/trip/") == ["open.jpg"]
    assert secret_traces(site.output) == []
    warning = warning_about(result, name)
    assert "passport.md" in warning or "passport.jpg.md" in warning


@pytest.mark.parametrize(
    "files",
    [
        {"trip/items.csv": "image,title\npassport.jpg,Papers", "trip/items (1).csv": TABLE},
        {"trip/index.md": front("title: Trip"), "trip/index 2.md": front("draft: true")},
        {"trip/passport.md": front("title: Papers"), "trip/passport (1).md": front("hidden: true")},
    ],
    ids=["manifest", "index", "sidecar"],
)
def test_a_copy_hides_beside_an_original_that_does_not(make_site, files):
    site = make_site(ALBUM | files)
    result = site.build()
    assert item_ids(site) == ["open.jpg"]
    assert secret_traces(site.output) == []
    assert len(result.warnings) == 1


def test_a_copy_of_an_index_unlists(make_site):
    site = make_site(ALBUM | {"trip/index 2.md": front("unlisted: true")})
    result = site.build()
    assert album_folders(site) == []
    assert "zzsecret" not in site.output.text("search/index.js")
    assert "index.md" in warning_about(result, "index 2.md")


def test_the_sidecar_of_a_picture_with_such_a_name_hides_only_that_picture(make_site):
    site = make_site({"beach.jpg": PLAIN, "beach (1).jpg": SECRET, "beach (1).md": front("hidden: true")})
    site.build("--strict")
    assert item_ids(site) == ["beach.jpg"]


def test_a_hidden_page_whose_name_starts_alike_hides_only_itself(make_site):
    site = make_site({"trip/open.jpg": PLAIN, "trip/indexing tips.md": front("hidden: true")})
    site.build("--strict")
    assert item_ids(site, "/trip/") == ["open.jpg"]
