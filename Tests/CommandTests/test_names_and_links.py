"""File and folder names as real disks have them, and symbolic links."""

import os
import re
from xml.etree import ElementTree

import pytest

from support import Picture
from support.content import album_folders, details, front, item_ids


def test_punctuation_in_names_breaks_no_link(make_site):
    names = ["c?d.jpg", "img-09:10.jpg", 'say "hi".jpg', "a, b.jpg", "50%25 #1.jpg", "back\\slash.jpg", "-rf.jpg"]
    site = make_site({f"a#b/{name}": Picture() for name in names} | {"84% e/a.jpg": Picture()})
    site.write(
        {
            "gridsite.yaml": "images: {originals: true}",
            "a#b/index.md": "[a](img-09:10.jpg) ![b](c?d.jpg) [c](<../84% e>)",
        }
    )
    site.build("--strict")
    assert album_folders(site) == ["84-e", "a-b"]
    assert sorted(item_ids(site, "/a-b/")) == sorted(names)
    assert site.output.broken_links() == []


def test_every_folder_gets_a_readable_address_of_its_own(make_site):
    folders = [
        "Москва",
        "東京",
        "🎉",
        "???",
        "Trip",
        "trip",
        "a b",
        "a-b",
        "page",
        "tags",
        "Assets",
        "search",
        "_preview",
    ]
    site = make_site({f"{folder}/items.yaml": f"- text: '{folder}'" for folder in folders})
    warnings = site.build().warnings
    addresses = {item_ids(site, f"/{address}/")[0]: address for address in album_folders(site)}
    assert len({address.casefold() for address in addresses.values()}) == len(folders)
    assert [addresses[name] for name in ("Москва", "東京", "🎉", "trip", "a-b")] == [
        "москва",
        "東京",
        "🎉",
        "trip",
        "a-b",
    ]
    hashed = {
        "Trip": "trip",
        "a b": "a-b",
        "page": "page",
        "tags": "tags",
        "Assets": "assets",
        "search": "search",
        "_preview": "preview",
    }
    assert all(re.fullmatch(f"{slug}-[0-9a-f]{{8}}", addresses[name]) for name, slug in hashed.items())
    assert sorted(warning.split(":")[0] for warning in warnings) == sorted(hashed)
    assert site.output.broken_links() == []


def test_accents_and_case_do_not_change_which_file_is_meant(make_site):
    site = make_site(
        {
            "Cafe\u0301/e\u0301te\u0301.jpg": Picture(),
            "Cafe\u0301/P1.JPG": Picture(),
            "Cafe\u0301/a.jpg": Picture(),
            "Cafe\u0301/a.png": Picture(),
            "Cafe\u0301/Index.MD": front("title: Upper"),
            "Cafe\u0301/items.CSV": "image,title\n\u00e9t\u00e9.jpg,Summer\np1.jpg,First",
        }
    )
    site.build("--strict")
    assert item_ids(site, "/caf\u00e9/") == ["\u00e9t\u00e9.jpg", "P1.JPG", "a.jpg", "a.png"]
    assert [item.get("title") for item in details(site, "/caf\u00e9/").values()] == ["Summer", "First", None, None]
    assert site.output.page("/caf\u00e9/").one("h1").text == "Upper"


def test_junk_is_skipped_in_silence_and_other_files_are_counted(make_site):
    junk = [
        "._a.jpg",
        ".DS_Store",
        "Thumbs.db",
        "@eaDir/a.jpg",
        "#recycle/a.jpg",
        "__MACOSX/a.jpg",
        ".git/a.jpg",
        "~$items.csv",
        "a.CR2",
    ]
    site = make_site({"a.jpg": Picture()} | dict.fromkeys(junk, b"junk"))
    clean = site.build("--strict")
    assert (item_ids(site), album_folders(site), "skipped" in clean.stdout.lower()) == (["a.jpg"], [], False)
    site.write(dict.fromkeys(["notes.pdf", "more.PDF", "alone.nef"], b"junk"))
    summary = site.build("--strict").stdout.lower()
    assert re.search(r"2 \.?pdf", summary) and "left out 1 raw file;" in summary and "cr2" not in summary
    assert site.output.files("*.pdf") == []


def test_a_name_that_is_not_utf8_is_a_warning(make_site):
    site = make_site({"a.jpg": Picture(), os.fsdecode(b"M\xfcnchen.jpg"): Picture(seed="b")})
    assert site.build().warnings == ["M\ufffdnchen.jpg: warning: this name is not UTF-8, so it is left out; rename it"]


def test_symbolic_links(make_site):
    site = make_site({"content/a/a.jpg": Picture(), "store/b.jpg": Picture(), "../elsewhere/c.jpg": Picture()})
    links = {
        "in.jpg": "a/a.jpg",
        "stored": "../store",
        "out": "../../elsewhere",
        "a/loop": "..",
        "self": "self",
        "gone.jpg": "nothing",
    }
    for name, target in links.items():
        (site.folder / "content" / name).symlink_to(target)
    warnings = {line.split(":")[0].removeprefix("content/"): line for line in site.build().warnings}
    assert sorted(warnings) == ["a/loop", "gone.jpg", "out", "self"]
    assert "follow_links" in warnings["out"] and "loop" in warnings["a/loop"]
    assert (item_ids(site), album_folders(site)) == (["in.jpg"], ["a", "stored"])
    site.write({"gridsite.yaml": "follow_links: true"})
    assert len(site.build().warnings) == 3
    assert item_ids(site, "/out/") == ["c.jpg"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("items.yaml", "- image: ../../outside.jpg"),
        ("items.yaml", "- {text: a, downloads: [../../outside.jpg]}"),
        ("items.csv", "image\n..\\..\\outside.jpg"),
        ("index.md", "![a](../../outside.jpg)"),
        ("index.md", "[a](%2e%2e/%2e%2e/outside.jpg)"),
        ("index.md", front("cover: ../../outside.jpg")),
        ("index.md", front("slug: ../../outside")),
    ],
)
def test_a_path_that_leaves_the_site_is_an_error(make_site, name, text):
    site = make_site({f"a/{name}": text, "../outside.jpg": Picture()})
    (error,) = site.build(status=1).errors
    assert error.startswith(f"a/{name}:") and " outside " in error
    assert site.output.files() == [] and not (site.root / "outside").exists()


def test_markup_in_any_text_stays_text(make_site):
    text = "</title><script>alert(1)</script>\"{{x}}' javascript:"
    quoted = "'" + text.replace("'", "''") + "'"
    name = "<script>\"{{x}}'"
    site = make_site(
        {
            "gridsite.yaml": f"title: {quoted}\nauthor: {quoted}\nbase_url: https://example.org/",
            f"{name}/index.md": front(
                f"description: {quoted}\ndate: 2024-06-02\nsections: [{{title: {quoted}, footer: {quoted}}}]", text
            ),
            f"{name}/items.yaml": (
                f"- {{text: {quoted}, id: {quoted}, title: {quoted}, caption: "
                f"{quoted}, tags: [{quoted}], section: {quoted}}}"
            ),
            f"{name}/{name}.jpg": Picture(caption=text),
        }
    )
    site.build("--strict")
    assert item_ids(site, "/script-x/") == [f"{name}.jpg", text]
    assert details(site, "/script-x/")[text]["title"] == text
    assert site.output.page("/script-x/").one("h1").text == name
    for page in site.output.files("*.html"):
        assert [script for script in site.output.page(page).select("script") if script.text.startswith("alert")] == []
    for document in site.output.files("*.svg") + site.output.files("*.xml"):
        assert [
            element
            for element in ElementTree.parse(site.output.path(document)).iter()
            if element.tag.endswith("script")
        ] == []
