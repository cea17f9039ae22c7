import pytest
from playwright.sync_api import expect

from support import Picture
from visitor.actions import box, button, cell, viewer

# The date, the count, the first tile's name, Search, two results, and Close.
WORDS = {
    "en": ("2 June 2024", "2 photos", "Photo 1 of 2, 2 June 2024", "Search", "2 results", "Close"),
    "de": ("2. Juni 2024", "2 Fotos", "Foto 1 von 2, 2. Juni 2024", "Suche", "2 Treffer", "Schließen"),
    "fr": ("2 juin 2024", "2 photos", "Photo 1 sur 2, 2 juin 2024", "Recherche", "2 résultats", "Fermer"),
    "es": ("2 de junio de 2024", "2 fotos", "Foto 1 de 2, 2 de junio de 2024", "Buscar", "2 resultados", "Cerrar"),
    "ja": ("2024年6月2日", "写真2枚", "写真 1/2、2024年6月2日", "検索", "2件の結果", "閉じる"),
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
