"""A Google Takeout, unpacked as it comes."""

import json

import pytest

from support import Picture
from support.cards import JULY_14, takeout
from support.clips import clip
from support.content import album_folders, details, front, item_ids
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import packet

LONG = "A_picture_with_a_name_that_goes_on_and_on_0001_and_on"
NAMES = [
    ("a.jpg", "a.jpg.json"),
    ("a.jpg", "a.jpg.supplemental-metadata.json"),
    ("a.jpg", "a.json"),
    ("a.JPG", "a.jpg.json"),
    ("a(1).jpg", "a.jpg(1).json"),
    ("a(1).jpg", "a.jpg.supplemental-metadata(1).json"),
    ("a (1).jpg", "a (1).jpg.json"),
    *((f"{LONG[:n]}.jpg", f"{LONG[:n]}.jpg.supplemental-metadata"[:46] + ".json") for n in (30, 40, 41, 42, 44, 47)),
    (f"{LONG[:47]}(1).jpg", f"{LONG[:46]}(1).json"),
]


def test_the_json_is_found_under_each_of_its_names(make_site):
    site = make_site()
    for number, (picture, record) in enumerate(NAMES):
        site.write({f"{number}/{picture}": PLAIN, f"{number}/{record}": takeout("other.jpg", description="Low <tide>")})
    result = site.build("--strict")
    assert result.notes == [] and "Skipped" not in result.stdout
    for number, (picture, record) in enumerate(NAMES):
        item = details(site, f"/{number}/")[picture]
        assert (item["date"], item["caption"]) == ("14 July 2019", "<p>Low &lt;tide&gt;</p>"), record
    assert site.output.mentions("64.07") == site.output.mentions("zzperson") == []


def test_pictures_whose_names_start_alike_each_get_their_own(make_site):
    first, second = LONG[:46] + "1", LONG[:46] + "2"
    site = make_site(dict.fromkeys(["a.jpg", "a(1).jpg", f"{first}.jpg", f"{second}.jpg"], PLAIN))
    records = {"a.jpg": "a.jpg", "a.jpg(1)": "a.jpg", LONG[:46]: second + "x.jpg", LONG[:46] + "(1)": first + "x.jpg"}
    site.write({f"{name}.json": takeout(title, description=name[-3:]) for name, title in records.items()})
    site.build("--strict")
    captions = {name: item["caption"][3:-4] for name, item in details(site).items()}
    assert captions == {"a.jpg": "jpg", "a(1).jpg": "(1)", f"{second}.jpg": "001", f"{first}.jpg": "(1)"}


@pytest.mark.parametrize(
    ("original", "edit", "record"),
    [
        *(("a.jpg", f"a-{word}.jpg", "a.jpg") for word in ("edited", "bearbeitet", "modifie\u0301", "編集済み")),
        ("a(1).jpg", "a-edited(1).jpg", "a.jpg(1)"),
        ("a.png", "a-edited.jpg", "a.png"),
        (f"{LONG[:43]}.jpg", f"{LONG[:43]}-edi.jpg", f"{LONG[:43]}.jp"),
    ],
)
def test_only_the_edit_is_published_with_its_originals_date(make_site, original, edit, record):
    site = make_site({original: Picture(color="red"), edit: PLAIN, f"{record}.json": takeout(original)})
    site.build("--strict")
    assert [item["date"] for item in details(site).values()] == ["14 July 2019"]
    assert secret_traces(site.output) == []


@pytest.mark.parametrize("settings", ["", "metadata: []", "ignore: ['*.json']", "min_rating: -1"])
def test_trashed_and_locked_photos_are_passed_over(make_site, settings):
    site = make_site({"gridsite.yaml": settings, "Trip/kept.jpg": PLAIN})
    site.write(dict.fromkeys(["Old/a.jpg", "Old/b.jpg", "Old/b-edited.jpg", "Trip/c.jpg"], SECRET))
    site.write({f"Old/{name}.json": takeout(name, trashed=True) for name in ("a.jpg", "b.jpg")})
    site.write({"Old/a.MP4": clip((255, 0, 0)), "Trip/c.jpg.json": takeout("c.jpg", inLockedFolder=True)})
    assert "Passed over: 4 trashed photos, 1 locked photo." in site.build("--strict").stdout
    assert (album_folders(site), secret_traces(site.output)) == (["trip"], [])


def test_googles_bin_needs_no_json_and_another_folder_of_that_name_is_an_album(make_site):
    site = make_site({"Google Fotos/Papierkorb/a.jpg": SECRET, "Google Fotos/Reise/a.jpg": PLAIN, "Trash/a.jpg": PLAIN})
    site.build("--strict")
    assert (album_folders(site), secret_traces(site.output)) == (["google-fotos", "trash"], [])


def test_the_cameras_clock_wins_unless_the_date_was_corrected(make_site):
    late = JULY_14 + 15 * 3600
    site = make_site(
        {"zone.jpg": Picture(date="2019:07:14 20:00:00"), "reset.jpg": Picture(date="2000:01:01 00:00:00")}
    )
    site.write({"20190714_200000.jpg": PLAIN, "unknown.jpg": PLAIN, "unknown.jpg.json": takeout("unknown.jpg", 0)})
    site.write({f"{name}.json": takeout(name, late) for name in ("zone.jpg", "reset.jpg", "20190714_200000.jpg")})
    site.build("--strict")
    assert {name: item.get("date") for name, item in details(site).items()} == {
        "zone.jpg": "14 July 2019",
        "reset.jpg": "15 July 2019",
        "20190714_200000.jpg": "14 July 2019",
        "unknown.jpg": None,
    }


def test_metadata_decides_what_is_taken_and_a_written_caption_wins(make_site):
    site = make_site(dict.fromkeys(("a.jpg", "b.jpg"), PLAIN) | {"b.md": "Written"})
    site.write({f"{name}.json": takeout(name, description="zzsaid") for name in ("a.jpg", "b.jpg")})
    site.write({"metadata.json": json.dumps({"title": "Trip", "description": "zzsaid"})})
    site.build("--strict")
    assert details(site)["b.jpg"]["caption"] == "<p>Written</p>"
    site.write({"gridsite.yaml": "metadata: [title]"})
    site.build("--strict")
    assert site.output.mentions("zzsaid") == site.output.mentions("July 2019") == []


@pytest.mark.parametrize("name", ["metadata.json", "Metadaten.json", "métadonnées.json"])
def test_an_album_gets_its_title_and_keeps_its_address(make_site, name):
    album = json.dumps({"title": "Who's there?", "description": "A week", "date": {"timestamp": "1"}})
    site = make_site({f"Who_s there_/{name}": album, "Who_s there_/a.jpg": PLAIN})
    site.write({f"own/{name}": album, "own/index.md": front("title: Own"), "own/a.jpg": PLAIN})
    site.write({"other/metadata.json": '{"title": "Of another program"}', "other/a.jpg": PLAIN})
    site.build("--strict")
    titles = [site.output.page(f"/{folder}/").one("h1").text for folder in album_folders(site)]
    assert titles == ["other", "Own", "Who's there?"]
    assert "A week" in site.output.text("/who-s-there/")


def test_json_without_its_picture_is_a_note(make_site):
    site = make_site({"a.jpg": PLAIN, "b.jpg.json": takeout("b.jpg")})
    (orphan,) = site.build("--strict").notes
    assert orphan.startswith("b.jpg.json:") and "into one folder" in orphan
    assert item_ids(site) == ["a.jpg"]


def test_a_hidden_photo_takes_its_copy_along_though_a_sidecar_turns_it(make_site):
    site = make_site({"Trip/a.md": front("hidden: true"), "Trip/a.xmp": packet('tiff:Orientation="6"')})
    for folder in ("Trip", "Photos from 2019"):
        site.write({f"{folder}/a.jpg": SECRET, f"{folder}/a.jpg.json": takeout("a.jpg"), f"{folder}/b.jpg": PLAIN})
    site.build("--strict")
    assert (item_ids(site, "/photos-from-2019/"), secret_traces(site.output)) == (["b.jpg"], [])
