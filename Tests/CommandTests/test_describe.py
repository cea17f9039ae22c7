"""`gridsite describe` with a tiny model, and what builds make of its words."""

import json
import subprocess

import pytest

from support import CHECKOUT, Picture, binary, snapshot
from support.cards import filmed
from support.content import front
from support.describing import change_rows, describe, read_rows, tiny_model
from support.finding import search_index
from support.scripted import Answer, dead_address, scripted_server

DOG, BOAT, DOG_ON_BEACH = Picture(color="red"), Picture(color="blue"), Picture(color="yellow")
DOG_AND_PERHAPS_BOAT = Picture(color=(255, 0, 245))


def labels(site, address="/"):
    return {cell["data-item"]: cell.one("img")["alt"] for cell in site.output.page(address).select("[data-item]")}


def searched(site):
    return json.dumps(search_index(site.output), ensure_ascii=False)


def test_sure_words_make_a_label_and_likely_ones_are_only_found(make_site):
    site = make_site({"1.jpg": DOG_ON_BEACH, "2.png": DOG_AND_PERHAPS_BOAT, "3.jpg": Picture(color="black")})
    assert "3 pictures" in describe(site).stdout
    words = {name: (set(row["may_show"].split(", ")), row["search"]) for name, row in read_rows(site).items()}
    assert words["1.jpg"][0] == {"dog", "beach"}
    assert words["2.png"][0] == {"dog"} and "boat" in words["2.png"][1]
    assert words["3.jpg"] == ({""}, "")

    assert "tsv" not in site.build("--strict").stdout
    assert labels(site)["2.png"].startswith("May show: dog")
    assert "May show" not in labels(site)["3.jpg"]
    assert site.output.mentions("boat") == ["search/index.js"]
    assert "tags/" not in site.output


def test_written_words_win_and_check_counts_each_kind(make_site):
    site = make_site({"1.jpg": DOG, "1.md": front("title: Rex"), "2.jpg": BOAT, "3.jpg": Picture(color="black")})
    describe(site)
    change_rows(site, {"1.jpg": {"sentence": "A wolf.", "accepted": "yes"}})
    site.build()
    assert labels(site)["1.jpg"] == "Rex"
    assert "dog" in searched(site)
    assert "1 of 3 items has no description (1 written, 1 suggested)" in site.run("check").stdout


def test_words_are_published_in_the_sites_language(make_site):
    site = make_site({"gridsite.yaml": "language: de-AT", "1.jpg": DOG})
    describe(site)
    change_rows(site, {"1.jpg": {"may_show": "Dog, <Dackel>"}})
    site.build("--strict")
    assert "Hund, <Dackel>" in labels(site)["1.jpg"]
    assert "Hund" in searched(site)


@pytest.mark.parametrize(("uses", "in_label", "in_search"), [("[labels]", 1, 0), ("[search]", 0, 1), ("[]", 0, 0)])
def test_an_album_inherits_which_uses_are_made(make_site, uses, in_label, in_search):
    site = make_site({"a/b/1.jpg": DOG, "c/2.jpg": BOAT})
    describe(site)
    site.write({"a/index.md": front(f"suggestions: {uses}")})
    site.build("--strict")
    assert ("dog" in labels(site, "/a/b/")["1.jpg"]) == in_label
    assert any("dog" in entry["words"] for entry in search_index(site.output)["items"]) == in_search
    assert "boat" in labels(site, "/c/")["2.jpg"]


def test_only_published_pictures_that_want_words_are_described(make_site):
    site = make_site({f"{name}.jpg": Picture() for name in ["1", "2", "3", "4", "off/5", "locked/6"]})
    site.write({"2.md": front("hidden: true"), "3.md": front("draft: true"), "4.md": front('alt: ""')})
    site.write({"off/index.md": front("suggestions: []"), "locked/index.md": front("password: seven green herons")})
    site.write({"7.mp4": filmed(), "8.png": Picture(color=(255, 0, 0, 200))})
    describe(site)
    assert set(read_rows(site)) == {"1.jpg", "locked/6.jpg", "7.mp4", "8.png"}
    change_rows(site, {"locked/6.jpg": {"may_show": "zeppelin", "sentence": "A zeppelin.", "accepted": "yes"}})
    site.build()
    assert site.output.mentions("zeppelin") == []


@pytest.mark.parametrize("closing", ["password: seven green herons", "unlisted: true"])
def test_words_that_were_written_for_a_closed_copy_stay_off_an_open_one(make_site, closing):
    site = make_site({"closed/index.md": front(closing), "closed/1.jpg": DOG})
    describe(site)
    change_rows(site, {"closed/1.jpg": {"search": "Zeppelin", "sentence": "At Zeppelin Lane.", "accepted": "yes"}})
    (site.folder / "1.jpg").write_bytes((site.folder / "closed/1.jpg").read_bytes())
    (site.folder / "closed/1.jpg").rename(site.folder / "closed/2.jpg")

    def label():
        return site.output.page().one('[data-item="1.jpg"] img')["alt"]

    for _ in ("before the row has the new name", "and after"):
        site.build()
        assert [path for path in site.output.mentions("Zeppelin") if not path.startswith("closed/")] == []
        assert label().startswith("May show: dog")
        describe(site)
    change_rows(site, {"closed/2.jpg": {"file": "1.jpg"}})
    site.build()
    assert label() == "At Zeppelin Lane."


def test_a_picture_is_left_alone_if_any_copy_of_it_wants_no_words(make_site):
    site = make_site({"off/index.md": front("suggestions: []"), "off/1.jpg": DOG, "2.jpg": BOAT})
    (site.folder / "1.jpg").write_bytes((site.folder / "off/1.jpg").read_bytes())
    describe(site)
    assert set(read_rows(site)) == {"2.jpg"}


def test_a_file_whose_tabs_have_become_spaces_stops_the_build(make_site):
    site = make_site({"1.jpg": DOG})
    describe(site)
    file = site.folder / "suggestions.tsv"
    file.write_text(file.read_text().expandtabs())
    assert "with tabs between" in site.run("build", status=1).stderr


def test_the_file_cannot_be_published(make_site):
    site = make_site({"content/1.jpg": DOG, "static/robots.txt": ""})
    describe(site)
    (site.folder / "static/words.txt").symlink_to("../suggestions.tsv")
    site.build()
    assert site.output.mentions(read_rows(site)["content/1.jpg"]["picture"]) == []

    bare = make_site({"1.jpg": DOG})
    describe(bare)
    bare.write({"1.md": front("downloads: [suggestions.tsv]")})
    assert "suggestions.tsv" in bare.build(status=1).errors[0]


def test_a_later_run_does_only_what_is_new_and_keeps_the_owners_changes(make_site):
    site = make_site({"1.jpg": DOG, "2.jpg": BOAT, "3.jpg": DOG_ON_BEACH})
    describe(site)
    change_rows(site, {"1.jpg": {"may_show": "puppy", "Notes": 'Ask "Ann"'}, "2.jpg": {"may_show": "", "search": ""}})
    before = read_rows(site)
    (site.folder / "moved").mkdir()
    (site.folder / "1.jpg").rename(site.folder / "moved/9.jpg")
    (site.folder / "3.jpg").unlink()
    site.build()
    assert "puppy" in labels(site, "/moved/")["9.jpg"]

    site.write({"4.jpg": Picture(color="lime")})
    assert "for 1 picture," in describe(site).stdout
    after = read_rows(site)
    assert after.pop("4.jpg")["may_show"] == "beach"
    assert after.pop("moved/9.jpg") == before.pop("1.jpg") | {"file": "moved/9.jpg"}
    assert after == before
    # With nothing to do, it needs no model.
    assert site.run("describe", "--model", "missing").stdout == "No picture needs words.\n"


def test_a_damaged_file_stops_both_commands_and_is_left_as_it_is(make_site):
    site = make_site({"1.jpg": DOG})
    describe(site)
    file = site.folder / "suggestions.tsv"
    site.write({"2.jpg": BOAT, file.name: file.read_bytes() + b"<<<<<<< HEAD\n"})
    before = snapshot(site.folder)
    for result in (describe(site, status=1), site.build(status=1)):
        assert result.errors[0].startswith("suggestions.tsv:3: error: this row has no key")
    assert snapshot(site.folder) == before


def test_another_table_of_that_name_still_builds_and_is_not_overwritten(make_site):
    site = make_site({"1.jpg": DOG, "suggestions.tsv": "who\twhat\nAnn\tMore boats\n"})
    before = snapshot(site.folder)
    site.build("--strict")
    assert "give it another name" in describe(site, status=1).errors[0]
    assert snapshot(site.folder) == before


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_cut_file_of_the_model_is_named(make_site, name):
    site = make_site({"1.jpg": DOG})
    file = tiny_model(site.root / "model") / name
    file.write_bytes(file.read_bytes()[:-20])
    assert name in site.run("describe", "--model", file.parent, status=1).errors[0]
    assert list(snapshot(site.folder)) == ["1.jpg"]


def test_a_build_loads_no_model_and_opens_no_socket(make_site):
    site = make_site({"1.jpg": DOG})
    describe(site)
    trace = site.root / "trace"
    command = ["strace", "-f", "-e", "trace=openat,connect", "-o", trace, binary(), "build", "-o", site.output.folder]
    subprocess.run(command, cwd=site.folder, env=site.environment, check=True, capture_output=True)
    assert "suggestions.tsv" in trace.read_text()
    assert [word for word in ("openblas", "safetensors", "AF_INET") if word in trace.read_text()] == []


def test_the_vocabulary_is_whole_and_says_nothing_of_a_person():
    lines = (CHECKOUT / "Vocabulary/words.tsv").read_text().splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    assert set(header[1:]) == {file.stem.split("-")[0] for file in (CHECKOUT / "Templates/words").iterdir()}
    assert [row for row in rows if len(row) != len(header) or not all(row) or set(",;/") & set("".join(row))] == []
    assert {row[0] for row in rows} == {"thing", "scene"}
    assert len({row[1] for row in rows}) == len(rows)
    barred = "man woman boy girl baby child bride groom ape monkey gorilla chimpanzee church mosque wheelchair hospital"
    assert {word.lower() for row in rows for word in row[1].split()} & set(barred.split()) == set()


# The download. Tests/DescribingTests has one that succeeds.


def download(site, address, *flags):
    result = site.run("describe", *flags, status=1, env={"HF_ENDPOINT": address, "no_proxy": "*"})
    assert list(snapshot(site.folder)) == ["1.jpg"]
    assert list(site.cache.rglob("config.json")) == []
    return result.errors[0]


def test_nothing_is_downloaded_without_a_yes(make_site):
    with scripted_server(lambda _: Answer(b"")) as (address, requests):
        assert "add --yes" in download(make_site({"1.jpg": DOG}), address)
    assert requests == []


def test_with_no_network_it_says_so(make_site):
    with dead_address() as address:
        assert f"cannot download config.json from {address}" in download(make_site({"1.jpg": DOG}), address, "--yes")


def test_a_cut_download_goes_on_and_a_wrong_one_is_thrown_away(make_site):
    site = make_site({"1.jpg": DOG})
    answers = [
        Answer(b"x" * 100, headers={"Content-Length": "432"}),
        Answer(b"x" * 332, 206, {"Content-Range": "bytes 100-431/432"}),
        Answer(b"x" * 100_000),
        Answer(b"Not here", 404),
    ]
    with scripted_server(answers.__getitem__) as (address, requests):
        for expected in ("run again to go on", "wrong checksum", "wrong checksum", "404"):
            assert expected in download(site, address, "--yes")
    assert [request.headers.get("Range") for request in requests] == [None, "bytes=100-", None, None]
    assert requests[0].path.startswith("/google/siglip-base-patch16-224/resolve/7fd15f06")
