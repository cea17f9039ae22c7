"""What a family types and ticks, in a site whose index is one file."""

import re
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import Picture
from support.content import front
from visitor.actions import button, cell, settle, shown_ids
from visitor.searching import WATCH_SHIFTS, choices, expect_results, open_filter, tick

FAMILY = {
    "gridsite.yaml": """
        title: Family
        fields: {maker: Maker, year: Model year, serial: Serial}
        browse: [tags, people, places, maker, year]
        """,
    "holidays/index.md": front("title: Holidays"),
    "holidays/christmas/index.md": front("title: Christmas"),
    "holidays/christmas/items.yaml": """
        - {image: a.jpg, date: 2019-12-24, people: [Emma, Tom], place: Oslo, title: Tree, caption: A *tall* one}
        - {image: b.jpg, date: 2019-12-25, people: [Tom], place: Oslo, tags: [snow]}
        - {image: c.jpg, date: 2020-12-24, people: [Emma], place: Bergen, tags: [snow]}
        """,
    "attic/items.yaml": """
        - {image: d.jpg, date: 1920s, maker: Wedgwood, serial: XK-77, year: Mark II}
        - {image: e.jpg, date: n.d., people: [Emma]}
        - {image: f.jpg, date: 2019-01-01, people: [Emma, Walrus], hidden: true}
        """,
    "winter/index.md": front("title: Flurries\nquery: {tags: [snow]}"),
    "secret/index.md": front("title: Walrus\nunlisted: true\nquery: {people: [Emma]}"),
    "secret/items.yaml": "- {image: g.jpg, date: 1999, people: [Emma, Walrus], place: Walrus Bay}",
    "client/index.md": front("title: Client\npassword: correct horse battery staple"),
    "client/items.yaml": "- {image: h.jpg, date: 1998, people: [Emma, Walrus], maker: Walrus}",
    **{f"holidays/christmas/{name}.jpg": Picture() for name in "abc"},
    **{name: Picture() for name in ["attic/d.jpg", "attic/e.jpg", "attic/f.jpg", "secret/g.jpg", "client/h.jpg"]},
}


@pytest.fixture(scope="module")
def family(make_site):
    site = make_site(FAMILY)
    site.build()
    return site.output


def found(page):
    return "".join(sorted(item[-5] for item in shown_ids(page)))


def test_words_match_albums_people_places_fields_and_inexact_dates(page, family):
    page.goto(family.url("/search/"))
    for query, names in [
        ("emma christmas 2019", "a"),
        ("holidays tom", "ab"),
        ("bergen", "c"),
        ("flurries 2019", "b"),
        ("wedg xk-77 1920s", "d"),
        ("n.d.", "e"),
        ("family", ""),
        ("walrus", ""),
    ]:
        page.get_by_role("searchbox").fill(query)
        expect_results(page, len(names))
        assert found(page) == names, query
    assert "alrus" not in family.text("search/index.js") + family.text("/search/")

    page.get_by_role("searchbox").fill("christmas")
    expect(cell(page, "/holidays/christmas/a.jpg").locator(".caption")).to_have_text("Tree A tall one")
    album = page.locator(".result-pages li")
    expect(album.locator("a, p")).to_have_text(["Christmas", "December 2019 – December 2020", "3 photos"])
    expect(album.locator("img")).not_to_have_js_property("naturalWidth", 0)


def test_filters_combine_count_and_stay_in_the_address(new_page, family):
    page = new_page(320, 700)
    page.goto(family.url("/search/"))
    open_filter(page, "People")
    expect(choices(page)).to_have_text(["Emma 3", "Tom 2"])
    tick(page, "Emma")
    expect(choices(page)).to_have_text(["Emma 3", "Tom 1"])
    assert Axe().run(page).violations_count == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tick(page, "Tom")
    expect_results(page, 1)
    page.go_back()
    expect_results(page, 3)
    page.keyboard.press("Escape")
    expect(choices(page)).to_have_count(0)

    open_filter(page, "Year")
    expect(choices(page)).to_have_text(["2020 1", "2019 1"])
    tick(page, "2019")
    tick(page, "2020")
    expect_results(page, 2)
    page.get_by_role("searchbox").fill("oslo")
    page.wait_for_function("location.search === '?q=oslo&people=emma&year=2019&year=2020'")
    page.reload()
    expect_results(page, 1)
    button(page, "Emma").click()
    expect_results(page, 2)
    assert found(page) == "ab"
    button(page, "Clear filters").click()
    assert page.url.endswith("?q=oslo")

    page.goto(family.url("/search/") + "?year=1920s&field.year=mark-ii&maker=wedgwood&unknown=1")
    expect_results(page, 1)
    page.goto(family.url("/search/") + "?people=walrus")
    expect(page.get_by_role("heading", name="Nothing matches “walrus”.")).to_be_visible()


def test_a_copy_of_the_template_without_filters_still_searches(page, make_site):
    template = """
        {{<layout}}{{$scripts}}<script src="{{assets.search_script}}" defer></script>{{/scripts}}{{$main}}
        <form class="search" data-index="{{page.index_path}}"><input type="search" name="q">
        <p class="search-status" role="status"></p></form><ul class="result-pages" hidden></ul>
        <div class="results" data-grid="results" hidden><ul class="result-cells"></ul></div>
        {{>partials/viewer}}{{/main}}{{/layout}}
        """
    site = make_site({"templates/search.mustache": template, "content/trip/a.jpg": Picture()})
    site.build()
    assert site.output.page("/search/").select(".search-failure") == []
    page.goto(site.output.url("/search/") + "?q=trip")
    expect_results(page, 2)
    cell(page, "/trip/a.jpg").click()
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.fixture
def trickling(family):
    """A host that sends the search page a few elements at a time, and the index late."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=family.folder)

        def copyfile(self, source, output):
            if self.path.startswith("/search/index.js"):
                time.sleep(0.3)
            for piece in re.split(rb"(?=<(?:a|nav|details|footer) )", source.read()):
                output.write(piece)
                time.sleep(0.03 if self.path.startswith("/search/") else 0)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/search/"
        server.shutdown()


def test_nothing_moves_however_slowly_the_page_and_its_results_come(new_page, trickling):
    page = new_page(390)
    page.add_init_script(WATCH_SHIFTS)
    for query, shown in [("", ".search-start a"), ("?q=christmas", ".result"), ("?people=tom&year=2019", ".result")]:
        page.goto(trickling + query)
        expect(page.locator(shown).first).to_be_visible()
        settle(page)
        assert page.evaluate("shift") == 0, query
