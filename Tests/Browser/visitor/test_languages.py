import json

import pytest
from playwright.sync_api import expect

from support import CHECKOUT, Picture
from visitor.actions import box, button, cell, viewer

# The date, the count, the first tile's name, Search, two results, and Close.
WORDS = {
    "en": ("2 June 2024", "2 photos", "Photo 1 of 2, 2 June 2024", "Search", "2 results", "Close"),
    "de": ("2. Juni 2024", "2 Fotos", "Foto 1 von 2, 2. Juni 2024", "Suche", "2 Treffer", "Schließen"),
    "fr": ("2 juin 2024", "2 photos", "Photo 1 sur 2, 2 juin 2024", "Recherche", "2 résultats", "Fermer"),
    "es": ("2 de junio de 2024", "2 fotos", "Foto 1 de 2, 2 de junio de 2024", "Buscar", "2 resultados", "Cerrar"),
    "ja": ("2024年6月2日", "写真2枚", "写真 1/2、2024年6月2日", "検索", "2件の結果", "閉じる"),
    "it": ("2 giugno 2024", "2 foto", "Foto 1 di 2, 2 giugno 2024", "Cerca", "2 risultati", "Chiudi"),
    "nl": ("2 juni 2024", "2 foto’s", "Foto 1 van 2, 2 juni 2024", "Zoeken", "2 resultaten", "Sluiten"),
    "pt": ("2 de junho de 2024", "2 fotos", "Foto 1 de 2, 2 de junho", "Pesquisar", "2 resultados", "Fechar"),
    "pl": ("2 czerwca 2024", "2 zdjęcia", "Zdjęcie 1 z 2, 2 czerwca 2024", "Szukaj", "2 wyniki", "Zamknij"),
    "uk": ("2 червня 2024", "2 фото", "Фото 1 з 2, 2 червня 2024", "Пошук", "2 результати", "Закрити"),
    "zh": ("2024年6月2日", "2 张照片", "第 1 张照片，共 2 张，2024年6月2日", "搜索", "2 个结果", "关闭"),
    "ko": ("2024년 6월 2일", "사진 2장", "사진 2장 중 1번째, 2024년 6월 2일", "검색", "결과 2개", "닫기"),
    "ar": ("2 يونيو 2024", "صورتان", "الصورة 1 من 2، 2 يونيو 2024", "بحث", "نتيجتان", "إغلاق"),
}


@pytest.mark.parametrize("language", WORDS)
def test_pages_and_script_speak_the_sites_language(page, make_site, language):
    date, count, label, search, results, close = WORDS[language]
    pictures = {name: Picture(date="2024:06:02 10:30:00") for name in ["1.jpg", "2.jpg"]}
    site = make_site({"gridsite.yaml": f"language: {language}", **pictures})
    site.build("--strict")
    page.goto(site.output.url())
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".facts")).to_have_text(f"{date} {count}")
    expect(page.get_by_role("link", name=label)).to_be_visible()
    assert (box(cell(page, "1.jpg"))["x"] > box(cell(page, "2.jpg"))["x"]) == (language == "ar")
    page.get_by_role("link", name=search).click()
    page.get_by_role("searchbox").fill(date)
    expect(page.get_by_role("status")).to_have_text(results)
    cell(page, "/1.jpg").click()
    button(page, close).click()
    expect(viewer(page)).to_be_hidden()


# For each language, a sign for the form of each count. WordsTests.swift holds the build to the same file.
PLURALS = json.loads((CHECKOUT / "Tests/Scripts/plurals.json").read_text())
PLURAL_FORMS = """counts => {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    const codes = letters.flatMap(a => letters.map(b => a + b)).concat("fil", "hsb", "shi", "tzm", "ksh");
    const signs = { zero: "z", one: "1", two: "2", few: "f", many: "m", other: "o" };
    const forms = code => counts.map(count => signs[new Intl.PluralRules(code).select(count)]).join("");
    return Object.fromEntries(Intl.PluralRules.supportedLocalesOf(codes).map(code => [code, forms(code)]));
}"""


def test_pages_count_as_the_browser_does_in_every_language_that_it_knows(page, make_site):
    recorded = {code: forms for forms, codes in PLURALS["languages"].items() for code in codes.split()}
    known = page.evaluate(PLURAL_FORMS, PLURALS["counts"])
    assert {"lv", "ga", "cy", "mt", "gd", "br", "fil"} <= known.keys()
    assert known == {code: recorded.get(code) for code in known}

    # Welsh has the most forms.
    forms = "item_count: {zero: z, one: '1', two: '2', few: f, many: m, other: o}"
    site = make_site(
        {f"content/{count}/items.json": json.dumps([{"text": "x"}] * count) for count in PLURALS["counts"]}
    )
    site.write({"gridsite.yaml": "language: cy", "templates/words/cy.yaml": forms})
    assert "".join(cell["label"][-1] for cell in site.layout()["grids"][0]["cells"]) == known["cy"]
