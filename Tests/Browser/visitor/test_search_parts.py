"""Sites whose index is in parts, as it is from 1,001 items."""

import csv
import io
import random
import sys
import unicodedata

import pytest
from playwright.sync_api import expect

from support import Picture
from support.content import front
from support.site import snapshot
from visitor.actions import button, expect_counter, hold, record_requests, shown_ids, tile, wait_for_held
from visitor.searching import choices, expect_results, open_filter, tick
from visitor.studio import PASSWORD, unlock

SETTINGS = "previews: false\nbrowse: [tags]\n"
SECRETS = {
    "secret/index.md": front("title: Zzwalrus\nunlisted: true"),
    "secret/items.csv": "text,tags\nNote zzwalrus,rare\n",
    "hidden/items.csv": "text,tags,hidden\nNote zzwalrus,rare,true\n",
}
WORDS = ["harbour", "harbours", "harp", "lighthousekeeper", "東京タワーの夜景です", 'say"so\\', "😀😃", "sea"]
# The numbers of the items, from 0, that the page's script finds for each query.
LOOK_UP = """async queries => {
    const { modules } = gridsite;
    const index = await modules["search/parts.js"].openIndex();
    const found = [];
    for (const query of queries) {
        const marks = await modules["search/lookup.js"].entriesWith(index, query);
        found.push(modules["search/numbers.js"].numbersIn(marks.subarray(index.pageCount), 0, index.count).join());
    }
    return found;
}"""


def manifest(rows):
    text = io.StringIO()
    csv.writer(text).writerows([["text", "title", "tags"], *rows])
    return text.getvalue().encode()


def notes(titles):
    return manifest([f"Note {n}", title, "rare" if n % 100 == 7 else ""] for n, title in enumerate(titles))


def signs_that_fold():
    """Every sign that case or decomposition changes, every mark, and some Hangul syllables."""
    for sign in map(chr, range(0xA1, sys.maxunicode)):
        is_changed = unicodedata.normalize("NFKD", sign).lower() != sign
        if "가" <= sign <= "힣":
            is_changed = ord(sign) % 50 == 0
        if is_changed or unicodedata.category(sign) == "Mn" or sign in "ßæœøłđðþħıςىةـ’‘" or "ァ" <= sign <= "ヶ":
            yield sign


FOLDED = [f"[{sign}]" for sign in signs_that_fold()] + ["ΟΔΥΣΣΕΥΣ", "İSTANBUL", "ｶﾞｲﾄﾞ", "e\u0301\u0323te\u0301"]
CHOOSE = random.Random(1)
TITLES = [" ".join(CHOOSE.choices(WORDS, k=3)) for _ in range(10_001)]
SIGN_LISTS = [FOLDED[start : start + 20] for start in range(0, len(FOLDED), 20)]


@pytest.fixture(scope="module")
def large(make_site):
    site = make_site(
        {
            "gridsite.yaml": SETTINGS,
            "a/items.csv": notes(TITLES),
            "b/items.csv": manifest([f"Signs {n}", " ".join(signs), ""] for n, signs in enumerate(SIGN_LISTS)),
            **SECRETS,
        }
    )
    site.build()
    return site.output


def medium_files(settings=""):
    return {
        "gridsite.yaml": SETTINGS + settings,
        "a/items.csv": notes(TITLES[:1100]),
        "b/walk.jpg": Picture(),
        "c/items.yaml": "- {text: Note elsewhere, link: 'https://example.org/'}",
        **SECRETS,
    }


@pytest.fixture(scope="module")
def medium(make_site):
    site = make_site(medium_files())
    site.build()
    return site.output


def test_the_table_of_words_finds_what_reading_every_text_does(page, large):
    queries = [
        "h",
        "har",
        "arbo",
        "harbours",
        "ours harp",
        "ghthousekeepe",
        "京",
        "タワーの夜景",
        '"so\\',
        "😃",
        "😀😃",
    ]
    queries += ["note 77", "000", "9999", "harbourz", "sea 東京 12", "zzwalrus", "~", "京タワーの夜景です"]
    page.goto(large.url("/search/"))
    texts = [f"note {n} {title} {'rare' * (n % 100 == 7)} a" for n, title in enumerate(TITLES)]
    for query, found in zip(queries, page.evaluate(LOOK_UP, queries), strict=True):
        expected = [n for n, text in enumerate(texts) if all(term in text for term in query.split())]
        assert [n for n in map(int, filter(None, found.split(","))) if n < len(TITLES)] == expected, query
    assert any(" !" in large.text(name) for name in large.files("words*.js"))


def test_the_build_and_the_browser_fold_alike(page, large):
    page.goto(large.url("/search/"))
    found = page.evaluate(LOOK_UP, FOLDED)
    lost = [word for n, word in enumerate(FOLDED) if str(len(TITLES) + n // 20) not in found[n].split(",")]
    assert lost == []


def test_a_search_fetches_few_parts_and_none_has_a_secret(page, large, medium, serve):
    requests = record_requests(page)
    page.goto(serve(large.folder, "/a/b/") + "search/?q=note+9999")
    expect_results(page, 1)
    assert 0 < sum("/parts/" in url for url in requests) <= 6 < len(large.files("words*.js"))
    open_filter(page, "Tags")
    expect(choices(page)).to_have_count(0)
    page.get_by_role("searchbox").fill("")
    open_filter(page, "Tags")
    expect(choices(page)).to_have_text(["rare 100"])
    for output in [large, medium]:
        assert not [name for name, data in snapshot(output.folder / "search").items() if b"zwalrus" in data]


def test_the_viewer_steps_through_all_results_from_disk(page, medium):
    page.goto(medium.url("/search/") + "?q=note")
    expect_results(page, 1101)
    tile(page, "/a/Note 23").click()
    expect_counter(page, "24 / 1100")
    for key, number in [("ArrowRight", 25), ("End", 1100), *(("ArrowLeft", n) for n in range(1099, 1091, -1))]:
        page.keyboard.press(key)
        expect_counter(page, f"{number} / 1100")
    page.reload()
    expect_counter(page, "1092 / 1100")
    page.keyboard.press("Home")
    expect_counter(page, "1 / 1100")
    page.keyboard.press("Escape")
    expect(tile(page, "/a/Note 0")).to_be_focused()
    button(page, "Show more").click()
    expect(tile(page, "/a/Note 24")).to_be_focused()


def test_a_failed_part_can_be_tried_again_and_a_late_one_shows_nothing(page, medium, serve):
    page.route("**/parts/records*", lambda route: route.abort())
    page.goto(serve(medium.folder) + "search/?q=note")
    expect(page.get_by_role("alert")).to_contain_text("The search could not be loaded.")
    page.unroute_all()
    button(page, "Try again").click()
    expect_results(page, 1101)

    page.route("**/parts/*", lambda route: route.abort())
    button(page, "Show more").click()
    expect(page.get_by_role("alert")).to_contain_text("The search could not be loaded.")
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator(".result")).to_have_count(84)

    held = hold(page, "**/parts/records62.js*")
    page.get_by_role("searchbox").fill("note 999")
    wait_for_held(page, held)
    expect(page.get_by_role("status")).to_have_text("Loading…")
    assert shown_ids(page) == []
    page.get_by_role("searchbox").fill("walk")
    expect_results(page, 1)
    held.pop().continue_()
    page.wait_for_function("gridsite.records62")
    assert shown_ids(page) == ["/b/walk.jpg"]


def test_parts_of_two_builds_are_never_mixed(page, medium, make_site, serve):
    site = make_site(medium_files())
    site.build()
    before = snapshot(site.output.folder / "search")
    assert before == snapshot(medium.folder / "search")
    site.write({"a/items.csv": notes(TITLES[:1100]).replace(b"Note 3,", b"First,,\r\nNote 3,")})
    site.build()
    address = serve(site.output.folder) + "search/?q=note+999"

    # A cache that has kept the earlier index, and then one that keeps earlier parts whatever is asked.
    page.route("**/search/index.js", lambda route: route.fulfill(path=medium.path("search/index.js")))
    page.goto(address)
    expect_results(page, 1)
    assert shown_ids(page) == ["/a/Note 999"]
    page.route("**/records62.js*", lambda route: route.fulfill(path=medium.path("search/parts/records62.js")))
    page.reload()
    expect(page.get_by_role("alert")).to_be_visible()
    assert shown_ids(page) == []


def test_parts_and_filters_work_behind_a_lock(page, make_site, serve):
    site = make_site(medium_files(f"password: {PASSWORD}"))
    site.build()
    assert "search" not in site.output
    page.goto(serve(site.output.folder) + "#!search/")
    unlock(page)
    page.get_by_role("searchbox").fill("note 10")
    open_filter(page, "Tags")
    tick(page, "rare")
    expect_results(page, 2)
    page.reload()
    expect_results(page, 2)
    assert shown_ids(page) == ["/a/Note 107", "/a/Note 1007"]
