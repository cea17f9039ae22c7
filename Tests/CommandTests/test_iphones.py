"""An iPhone's folder: its HEICs, its edited copies and its Live Photos."""

import pytest

from support import Picture
from support.cards import card, filmed, red_corner, saved, tagged
from support.clips import clip
from support.content import details, front, item_ids
from support.heic import heic, with_tone_map
from support.published import published
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import jpeg_with_xmp, xmp

NOON = "2019:07:14 12:00:00"
TWIN_NAMES = ["IMG_0001.MOV", "IMG_0001.mp4", "IMG_0001_HEVC.MOV", "IMG_0001.JPG.mov"]


def test_a_heic_of_ios_18_is_published_upright_with_its_date(make_site):
    site = make_site({"IMG_0001.HEIC": with_tone_map(heic(tagged(saved(card()), f"-DateTimeOriginal={NOON}")))})
    site.build("--strict")
    item = published(site.output)["IMG_0001.HEIC"]
    assert (item.size, red_corner(item.image), item.data["date"]) == ((96, 64), "top left", "14 July 2019")


@pytest.mark.parametrize(
    ("original", "edit"),
    [("IMG_0001.JPG", "IMG_E0001.JPG"), ("ABCD0001.PNG", "ABCDE0001.JPG"), ("IMG_0001.JPG", "IMG_0001_edited.jpeg")],
)
def test_only_the_edit_is_published(make_site, original, edit):
    site = make_site({original: SECRET, edit: PLAIN, original[:8] + ".AAE": "<plist/>"})
    result = site.build("--strict")
    assert item_ids(site) == [edit]
    assert "Passed over: 1 unedited original." in result.stdout and "Skipped" not in result.stdout
    assert site.output.files("*.jpg") == [str(published(site.output)[edit].large.relative_to(site.output.folder))]


def test_an_edited_live_photo_and_a_trimmed_video_are_one_item_each(make_site):
    site = make_site({"IMG_0001.JPG": PLAIN, "IMG_E0001.JPG": Picture()})
    site.write(dict.fromkeys(["IMG_0001.MOV", "IMG_E0001.MOV", "IMG_0002.MOV", "IMG_E0002.MOV"], clip()))
    site.build("--strict")
    assert item_ids(site) == ["IMG_E0001.JPG", "IMG_E0002.MOV"]


@pytest.mark.parametrize(
    "said",
    [
        {"IMG_E0001.md": front("hidden: true")},
        {"items.yaml": "- {image: IMG_E0001.JPG, hidden: true}"},
        {"gridsite.yaml": "ignore: [IMG_E*]"},
        {"IMG_0001.md": front("title: Described")},
    ],
)
def test_hiding_or_describing_does_not_bring_the_original_back(make_site, said):
    site = make_site({"IMG_0001.JPG": Picture(color="red"), "IMG_E0001.JPG": PLAIN, "kept.jpg": PLAIN, **said})
    site.build("--strict")
    assert secret_traces(site.output) == []


def test_an_original_that_is_named_is_published(make_site):
    site = make_site({"IMG_0001.JPG": Picture(), "IMG_E0001.JPG": Picture(), "items.yaml": "- IMG_0001.JPG"})
    site.build("--strict")
    assert item_ids(site) == ["IMG_0001.JPG", "IMG_E0001.JPG"]


def test_an_edit_has_its_originals_date_and_is_excluded_by_its_keywords(make_site):
    site = make_site({"gridsite.yaml": "exclude_tags: [private]", "IMG_0001.JPG": Picture(date=NOON)})
    site.write({"IMG_0002.JPG": jpeg_with_xmp(PLAIN.encode("a.jpg"), xmp(keywords=["private"]))})
    site.write({"IMG_E0001.JPG": PLAIN, "IMG_E0002.JPG": SECRET})
    site.build("--strict")
    assert details(site)["IMG_E0001.JPG"]["date"] == "14 July 2019"
    assert secret_traces(site.output) == []


def test_the_words_of_an_ignored_original_stay_off_its_edit(make_site):
    site = make_site({"IMG_0001.JPG": SECRET, "gridsite.yaml": "ignore: [IMG_0001.JPG]", "IMG_E0001.JPG": PLAIN})
    site.build("--strict")
    assert (item_ids(site), secret_traces(site.output)) == (["IMG_E0001.JPG"], [])


def test_pictures_that_only_look_like_a_pair_are_both_published(make_site):
    site = make_site({"IMG_0001.JPG": Picture(date="2009:01:01 10:00:00"), "IMG_E0001.JPG": Picture(date=NOON)})
    site.write(dict.fromkeys(["pier.jpg", "pier_edited.jpg", "pier-edited.jpg"], Picture()))
    site.build("--strict")
    assert len(item_ids(site)) == 5


@pytest.mark.parametrize("twin", TWIN_NAMES)
def test_a_twin_is_no_item_and_hiding_either_hides_both(make_site, twin):
    site = make_site({"IMG_0001.JPG": SECRET, twin: clip((255, 0, 0)), "kept.jpg": PLAIN})
    site.build("--strict")
    assert item_ids(site) == ["IMG_0001.JPG", "kept.jpg"]
    for hidden in ("IMG_0001.JPG", twin):
        site.write({"items.yaml": f"- {{image: {hidden}, hidden: true}}"})
        site.build("--strict")
        assert (item_ids(site), secret_traces(site.output)) == (["kept.jpg"], [])


@pytest.mark.parametrize(
    ("tags", "count"),
    [
        (["creation_time=2019-07-14T19:00:01Z", "make=Apple"], 1),
        (["com.apple.quicktime.creationdate=2019-07-14T11:59:59-0700"], 1),
        (["com.apple.quicktime.creationdate=2019-07-14T18:00:00-0700"], 2),
        (["creation_time=2015-03-01T12:00:00Z"], 2),
        (["com.apple.quicktime.make=Canon"], 2),
    ],
)
def test_a_video_of_another_date_or_make_is_its_own_item(make_site, tags, count):
    options = [part for tag in tags for part in ("-metadata", tag)]
    site = make_site({"IMG_0001.MOV": filmed(*options, "-movflags", "use_metadata_tags", ending="mov")})
    site.write({"IMG_0001.JPG": tagged(saved(card()), f"-DateTimeOriginal={NOON}", "-Make=Apple")})
    site.build("--strict")
    assert len(item_ids(site)) == count
