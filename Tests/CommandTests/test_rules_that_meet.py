"""One rule that hides never undoes another, whatever the folders are called."""

import pytest

from support.content import front, item_ids
from support.traces import PLAIN, SECRET, secret_traces

# Read before and after the folder "m", if folders are read in order.
NAMES = ["a", "z"]
HIDDEN_ALBUM = {
    "hidden": {"index.md": front("hidden: true")},
    "draft": {"index.md": front("draft: true")},
    "headless": {"index.md": front("headless: true")},
    "nomedia": {".nomedia": ""},
}
HIDDEN_PASSPORT = {
    "sidecar": {"passport.md": front("hidden: true")},
    "long sidecar": {"passport.jpg.md": front("draft: true")},
    "manifest": {"items.csv": "image,hidden\npassport.jpg,x"},
    "line in nomedia": {".nomedia": "passport.jpg"},
    "resource": {"index.md": front("resources: [{src: 'pass*', params: {hidden: true}}]")},
    "whole album": {"index.md": front("hidden: true")},
}


def below(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("way", HIDDEN_ALBUM)
def test_a_hidden_albums_manifest_still_hides(make_site, name, way):
    site = make_site({"m/open.jpg": PLAIN, "m/passport.jpg": SECRET, **below(name, HIDDEN_ALBUM[way])})
    site.write({f"{name}/items.yaml": "- {image: ../m/passport.jpg, hidden: true}"})
    site.build()
    assert item_ids(site, "/m/") == ["open.jpg"]
    assert secret_traces(site.output) == []


def test_so_does_a_manifest_further_down_in_it(make_site):
    site = make_site({"m/open.jpg": PLAIN, "m/passport.jpg": SECRET, "old/index.md": front("hidden: true")})
    site.write({"old/deep/items.csv": "image,hidden\n../../m/passport.jpg,x"})
    site.build()
    assert item_ids(site, "/m/") == ["open.jpg"]
    assert secret_traces(site.output) == []


def test_so_does_the_sidecar_of_a_link_in_it(make_site):
    site = make_site({"m/open.jpg": PLAIN, "m/passport.jpg": SECRET, "old/index.md": front("hidden: true")})
    site.write({"old/link.md": front("hidden: true")})
    (site.folder / "old/link.jpg").symlink_to("../m/passport.jpg")
    site.build()
    assert item_ids(site, "/m/") == ["open.jpg"]
    assert secret_traces(site.output) == []


@pytest.mark.parametrize("way", HIDDEN_PASSPORT)
@pytest.mark.parametrize("pattern", ["store", "store/papers/**"])
def test_ignoring_a_folder_does_not_free_what_it_hid(make_site, way, pattern):
    site = make_site({"gridsite.yaml": f"ignore: ['{pattern}']", "picks/open.jpg": PLAIN})
    site.write(below("store/papers", {"passport.jpg": SECRET, **HIDDEN_PASSPORT[way]}))
    (site.folder / "picks/link.jpg").symlink_to("../store/papers/passport.jpg")
    site.build()
    assert item_ids(site, "/picks/") == ["open.jpg"]
    assert secret_traces(site.output) == []


def test_a_link_still_picks_from_an_ignored_folder_what_nothing_hides(make_site):
    site = make_site({"gridsite.yaml": "ignore: [store]", "picks/open.jpg": PLAIN, "store/picked.jpg": SECRET})
    site.write({"store/passport.jpg": PLAIN, "store/passport.md": front("hidden: true")})
    (site.folder / "picks/link.jpg").symlink_to("../store/picked.jpg")
    site.build("--strict")
    assert item_ids(site, "/picks/") == ["link.jpg", "open.jpg"]
    assert {name.rpartition(".")[2] for name in secret_traces(site.output)} >= {"html", "webp"}


HIDDEN_RESOURCE = "resources: [{src: passport.jpg, params: {hidden: true}}]"
HUGO_COVERS = [
    f"featured_image: passport.jpg\n{HIDDEN_RESOURCE}",
    f"params: {{featured_image: 'pass*'}}\n{HIDDEN_RESOURCE}",
    "resources: [{src: passport.jpg, params: {hidden: true, cover: true}}]",
]
OTHER_RULES = {
    "ignore": {"gridsite.yaml": "ignore: [passport.jpg]"},
    "sidecar": {"m/passport.md": front("hidden: true")},
    "manifest": {"z/items.yaml": "- {image: ../m/passport.jpg, hidden: true}"},
}


@pytest.mark.parametrize("keys", HUGO_COVERS, ids=["featured", "pattern", "resource"])
@pytest.mark.parametrize("rule", OTHER_RULES)
def test_a_hidden_resource_is_no_cover_if_something_else_hides_it_too(make_site, keys, rule):
    site = make_site({"m/index.md": front(keys), "m/open.jpg": PLAIN, "m/passport.jpg": SECRET, **OTHER_RULES[rule]})
    errors = site.build(status=1).errors
    assert any("m/index.md" in error and "passport.jpg" in error for error in errors)
    assert site.output.files() == []


def outcomes_by_name(make_site, files_for):
    """The exit status and the numbers of errors and warnings, for each name of the folder."""
    results = [make_site(files_for(name)).build(status=None) for name in NAMES]
    return [(result.status, len(result.errors), len(result.warnings)) for result in results]


@pytest.mark.parametrize("way", HIDDEN_ALBUM)
def test_a_missing_file_in_a_hidden_album_is_the_same_for_any_name(make_site, way):
    def files_for(name):
        return {"m/open.jpg": PLAIN, "m/items.yaml": f"- ../{name}/gone.jpg", **below(name, HIDDEN_ALBUM[way])}

    first, last = outcomes_by_name(make_site, files_for)
    assert first == last


def test_a_missing_file_that_a_hidden_album_names_is_the_same_for_any_name(make_site):
    def files_for(name):
        hider = {"m/items.yaml": f"- {{image: ../{name}/a.jpg, hidden: true}}", "m/open.jpg": PLAIN}
        return hider | below(name, {"a.jpg": PLAIN, "items.yaml": "- gone.jpg", **HIDDEN_ALBUM["hidden"]})

    first, last = outcomes_by_name(make_site, files_for)
    assert first == last
