"""`exclude_tags` hides the items that have one of its tags, wherever the tag is written."""

import pytest

from support.clips import clip
from support.content import front, item_ids
from support.published import exiftool
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import jpeg_with_xmp, xmp

EMBEDDED = {
    "xmp.jpg": ["-XMP:Subject=boats", "-XMP:Subject=family"],
    "xmp.png": ["-XMP:Subject=family"],
    "other-case.jpg": ["-XMP:Subject=FAMILY"],
    "iptc.jpg": ["-IPTC:Keywords=family"],
    "iptc-under-xmp.jpg": ["-XMP:Subject=boats", "-IPTC:Keywords=family"],
    "explorer.jpg": ["-XPKeywords=boats;family"],
    "top-level.jpg": ["-XMP-lr:HierarchicalSubject=Family|Emma"],
    "middle-level.jpg": ["-XMP-lr:HierarchicalSubject=People|Family|Emma"],
    "last-level.jpg": ["-XMP-lr:HierarchicalSubject=People|Family"],
    "digikam.jpg": ["-XMP-digiKam:TagsList=People/Family/Emma"],
    "film.mov": ["-XMP:Subject=family"],
}
WRITTEN = {
    "XMP sidecar": {"a.xmp": xmp(keywords=["family"])},
    "hierarchy in an XMP sidecar": {"a.jpg.xmp": xmp(hierarchies=["People|Family|Emma"])},
    "Markdown sidecar": {"a.md": front("tags: [boats, Family]")},
    "manifest": {"items.yaml": "[{image: a.jpg, tags: [family]}, {text: zzsecret, tags: [family]}]"},
    "spreadsheet": {"items.csv": "image,tags\na.jpg,boats; family"},
}


def tagged(*keywords, picture=PLAIN):
    return jpeg_with_xmp(picture.encode("a.jpg"), xmp(keywords=keywords))


@pytest.mark.parametrize("metadata", ["", "metadata: []"])
def test_embedded_keywords_exclude_whatever_metadata_says(make_site, metadata):
    site = make_site({name: clip() if name.endswith(".mov") else SECRET for name in EMBEDDED})
    commands = [part for name, tags in EMBEDDED.items() for part in (*tags, site.folder / name, "-execute")]
    exiftool(*commands, "-common_args", "-overwrite_original")
    site.write({"gridsite.yaml": f"exclude_tags: [family]\n{metadata}", "kept.jpg": tagged("family car", "boats")})
    site.build("--strict")
    assert item_ids(site) == ["kept.jpg"]
    assert secret_traces(site.output) == []
    assert ("/tags/boats/" in site.output) == (metadata == "")


@pytest.mark.parametrize("source", WRITTEN)
def test_written_tags_exclude(make_site, source):
    site = make_site({"gridsite.yaml": "exclude_tags: [family]\nmetadata: []", "a.jpg": SECRET, "kept.jpg": PLAIN})
    site.write(WRITTEN[source])
    site.build("--strict")
    assert item_ids(site) == ["kept.jpg"]
    assert secret_traces(site.output) == []


@pytest.mark.parametrize(
    "files", [{"a.md": front("tags: [boats]")}, {"a.xmp": xmp(keywords=["boats"])}], ids=["Markdown", "XMP"]
)
def test_other_tags_in_a_sidecar_do_not_bring_a_picture_back(make_site, files):
    site = make_site({"gridsite.yaml": "exclude_tags: [family]", "kept.jpg": PLAIN, **files})
    site.write({"a.jpg": tagged("family", picture=SECRET)})
    site.build("--strict")
    assert item_ids(site) == ["kept.jpg"]


def test_it_is_inherited_and_adds_up(make_site):
    site = make_site({"gridsite.yaml": "exclude_tags: [family]", "trip/index.md": front("exclude_tags: [work]")})
    site.write({"trip/deep/index.md": front("exclude_tags: []")})
    for folder in ("other", "trip", "trip/deep"):
        site.write({f"{folder}/{tag}.jpg": tagged(tag, folder) for tag in ("boats", "family", "work")})
    site.build("--strict")
    assert item_ids(site, "/other/") == ["boats.jpg", "work.jpg"]
    assert item_ids(site, "/trip/") == item_ids(site, "/trip/deep/") == ["boats.jpg"]


@pytest.fixture
def site(make_site):
    files = {"trip/index.md": front("exclude_tags: [family]"), "trip/emma.jpg": tagged("family", picture=SECRET)}
    return make_site(files | {"trip/kept.jpg": PLAIN, "picks/kept.jpg": PLAIN})


def test_no_manifest_link_or_twin_shows_an_excluded_picture(site):
    site.write({"picks/items.yaml": "- ../trip/emma.jpg", "trip/emma.mov": clip()})
    (site.folder / "picks/link.jpg").symlink_to("../trip/emma.jpg")
    site.build()
    assert item_ids(site, "/trip/") == item_ids(site, "/picks/") == ["kept.jpg"]
    assert secret_traces(site.output) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("picks/index.md", front("cover: ../trip/emma.jpg")),
        ("picks/index.md", "![Emma](../trip/emma.jpg)"),
        ("picks/items.yaml", "- {image: kept.jpg, downloads: [../trip/emma.jpg]}"),
    ],
    ids=["cover", "Markdown", "download"],
)
def test_naming_an_excluded_picture_is_an_error(site, name, text):
    site.write({name: text})
    (error,) = site.build(status=1).errors
    assert error.startswith(f"{name}:") and "emma.jpg" in error
    assert site.output.files() == []


def test_the_levels_of_a_hierarchy_are_not_published(make_site):
    site = make_site({"gridsite.yaml": "exclude_tags: [family]", "a.jpg": PLAIN})
    site.write({"a.xmp": xmp(keywords=["heron"], hierarchies=["zzbirds|heron"])})
    site.build("--strict")
    assert item_ids(site, "/tags/heron/") != [] and site.output.mentions("zzbirds") == []


@pytest.mark.parametrize(
    "line", ["exclude_tag: [family]", "exlude_tags: [family]", "excluded_tags: [family]", "exclude_tags: {family: 1}"]
)
@pytest.mark.parametrize("name", ["gridsite.yaml", "trip/index.md"])
def test_an_exclude_tags_that_would_hide_nothing_is_an_error(make_site, name, line):
    site = make_site({"trip/a.jpg": tagged("family"), name: front(line) if name.endswith(".md") else line})
    (error,) = site.build(status=1).errors
    assert error.startswith(f"{name}:") and "exclude_tags" in error
    assert site.output.files() == []
