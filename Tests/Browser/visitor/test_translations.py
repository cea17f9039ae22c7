"""One site in German, English and Arabic."""

import pytest
from playwright.sync_api import expect

from support import Picture
from visitor.actions import button, cell, copied, open_item, viewer
from visitor.checkers import axe_reports, nu_reports, save_for_nu
from visitor.showcase import POLICY, front_matter
from visitor.studio import PASSWORD, expect_loaded, expect_open

ALONE = "language: de\ntitle: Küsten\n"
SETTINGS = """
    language: de
    languages: [en, ar]
    title: {de: Küsten, en: Coasts, ar: سواحل}
    translations: {Boote: {en: Boats, ar: قوارب}}
"""
CONTENT = {
    "nord/index.md": front_matter("title: Norden", "page_size: 2") + "Kalt und weit.",
    "nord/index.en.md": front_matter("title: North") + "Cold and wide.",
    "nord/items.csv": """
        image,title,title (en),title (ar),caption,tags
        a.jpg,Hafen,Harbour,ميناء,,
        b.jpg,Düne,Dune,,,
        c.jpg,Kutter,Cutter,,Am Morgen,Boote; Netze
    """,
    **{f"nord/{name}.jpg": Picture() for name in "abc"},
    "ana/index.md": front_matter(f"password: {PASSWORD}", "selection: multiple", "download: large"),
    "ana/p01.jpg": Picture(),
    "ana/fest/index.md": front_matter("title: {de: Fest, en: Party, ar: حفلة}", "deep_zoom: true"),
    "ana/fest/tanz.jpg": Picture(2600, 1700),
}
NAMES = {"de": "Deutsch", "en": "English", "ar": "العربية"}


@pytest.fixture(scope="module")
def coasts(make_site):
    site = make_site({"gridsite.yaml": SETTINGS, **CONTENT})
    site.build()
    assert site.output.broken_links() == []
    return site


@pytest.fixture
def home(serve, coasts):
    return serve(coasts.output.folder, "/a/b/", {"Content-Security-Policy": POLICY})


def switch(page, code, within=None):
    languages = (within or page.get_by_role("banner")).locator(".languages")
    languages.locator("summary").click()
    languages.get_by_role("link", name=NAMES[code]).click()
    expect(page.locator("html")).to_have_attribute("lang", code)


def language_of(locator):
    return locator.evaluate("element => [element.closest('[lang]').lang, getComputedStyle(element).direction]")


def enter_password(page):
    page.locator("[type=password]").fill(PASSWORD)
    page.keyboard.press("Enter")


def test_from_german_to_english_to_arabic_in_the_viewer_in_search_and_behind_a_lock(new_page, home, coasts, tmp_path):
    page = new_page(820, 700, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    reports = []

    def check(state):
        save_for_nu(page, tmp_path / f"{state}.html")
        reports.extend(f"{state}, {report}" for report in axe_reports(page))

    page.goto(home + "nord/#c.jpg")
    title = viewer(page).locator(".viewer-title")
    expect(title).to_have_text("Kutter")
    switch(page, "en", viewer(page))
    expect(title).to_have_text("Cutter")
    assert language_of(title) == ["en", "ltr"]
    switch(page, "ar", viewer(page))
    expect(title).to_have_text("Kutter")
    button(page, "التفاصيل").click()
    for text in ["Kutter", "Am Morgen", "Netze"]:
        assert language_of(viewer(page).get_by_text(text, exact=True)) == ["de", "ltr"]
    assert language_of(viewer(page).get_by_text("قوارب")) == ["ar", "rtl"]
    viewer(page).locator(".languages summary").click()
    check("viewer")
    page.keyboard.press("Escape")
    viewer(page).locator("[data-action=previous]").click()
    viewer(page).locator("[data-action=previous]").click()
    expect(title).to_have_text("ميناء")
    assert language_of(title) == ["ar", "rtl"]

    page.goto(home + "search/?q=kutter&tags=boote")
    expect(page.get_by_role("status")).to_have_text("1 Treffer")
    switch(page, "en")
    expect(page.get_by_role("status")).to_have_text("1 result")
    page.get_by_role("searchbox").fill("cutter")
    open_item(page, "/nord/c.jpg")
    assert copied(page, "Share") == home + "en/nord/index.html#c.jpg"
    switch(page, "ar", viewer(page))
    expect(title).to_have_text("Kutter")
    page.goto(home + "ar/search/?q=kutter")
    assert language_of(cell(page, "/nord/c.jpg").locator("img")) == ["de", "ltr"]
    check("search")

    page.goto(home + "ana/#!fest/!tanz.jpg")
    switch(page, "en")
    check("lock")
    enter_password(page)
    expect_loaded(viewer(page).locator(".viewer-picture"))
    switch(page, "ar", viewer(page))
    expect_loaded(viewer(page).locator(".viewer-picture"))
    expect(page.locator("h1")).to_have_text("حفلة")
    with page.expect_response(lambda response: "/b/ana/page/" in response.url) as deep_tile:
        viewer(page).locator("[data-action=zoom]").click()
    assert deep_tile.value.ok
    check("unlocked")

    reports += nu_reports([*tmp_path.iterdir(), *coasts.output.folder.rglob("*.html")])
    assert not reports, "\n".join(reports)


def test_picks_are_shared_and_lock_closes_every_language(page, home):
    page.goto(home + "en/ana/")
    enter_password(page)
    expect_open(page)
    cell(page, "p01.jpg").get_by_role("checkbox").click()
    switch(page, "de")
    expect(cell(page, "p01.jpg").get_by_role("checkbox")).to_be_checked()
    switch(page, "en")
    button(page, "Download all").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.failure() is None

    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Lock").click()
    expect(page.locator("[type=password]")).to_be_visible()
    assert page.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]") == []


def test_a_link_with_a_key_outlasts_new_languages_and_a_locked_site_has_them_too(new_page, make_site, serve):
    lock = f"password: {PASSWORD}\n"
    site = make_site({"gridsite.yaml": ALONE + lock, "nord/a.jpg": Picture()})
    site.build()
    home, first = serve(site.output.folder), new_page()
    first.goto(home)
    enter_password(first)
    expect(cell(first, "nord")).to_be_visible()
    key = first.evaluate("gridsiteLock.key")

    site.write({"gridsite.yaml": "language: de\nlanguages: [en, ar]\ntitle: {de: Küsten, en: Coasts}\n" + lock})
    assert "Encoded 0 renditions" in site.build().stdout
    page = new_page()
    page.goto(f"{home}#key={key}&!nord/")
    expect_open(page, "a.jpg")
    switch(page, "en")
    expect_open(page, "a.jpg")
    assert page.url == home + "en/#!nord/"


def test_the_switch_needs_no_script_and_nothing_redirects(new_page, coasts):
    page = new_page(390, 700, java_script_enabled=False, locale="ar")
    page.goto(coasts.output.url("/nord/page/2/"))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    switch(page, "en")
    assert page.url == coasts.output.url("/en/nord/page/2/")


@pytest.mark.parametrize("width", [360, 390])
def test_on_a_phone_the_viewers_buttons_stay_in_one_row(new_page, home, width):
    page = new_page(width, 700)
    page.goto(home + "ar/nord/#a.jpg")
    switch_box, close_box = (
        viewer(page).locator(part).bounding_box() for part in [".languages", "[data-action=close]"]
    )
    assert abs(switch_box["y"] - close_box["y"]) < 10
