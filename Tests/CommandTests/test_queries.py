"""Albums with a `query`."""

import pytest

from support import Picture
from support.content import details, front, grids, item_ids

SOURCES = {
    "gridsite.yaml": "browse: [tags, people]\nfields: {material: {list: true}, maker: Maker}",
    "travels/items.yaml": """
        - {image: a.jpg, tags: [boats, sea], people: [Emma, Tom], rating: 5, date: 2019-12-25, material: [Wood, Iron]}
        - {image: b.jpg, tags: [Boats], people: [Emma], rating: 3, date: 2021-06-30, maker: Wren, section: Own}
    """,
    "travels/north/items.yaml": "- {image: c.jpg, tags: [boats], date: 2021-07-01, material: Wood, maker: Soane}",
    "old/items.yaml": "[{image: d.jpg, date: 1920s}, {image: e.jpg, date: n.d.}, ../travels/a.jpg]",
    **{f"{name}.jpg": Picture(400, 300) for name in ["travels/a", "travels/b", "travels/north/c", "old/d", "old/e"]},
}


def found(site, page="/best/"):
    return "".join(item.split("/")[-1][0] for item in item_ids(site, page))


def test_each_condition_narrows_what_is_found(make_site):
    expected = {
        "{}": "abcde",
        "{albums: [/travels/]}": "abc",
        "{albums: [../travels/north, /old/]}": "acde",
        "{tags: [boats]}": "abc",
        "{tags: [boats, sea]}": "a",
        "{people: emma}": "ab",
        "{min_rating: 4}": "a",
        "{from: 2019, to: 2021-06}": "ab",
        "{from: 1920, to: 1929}": "d",
        "{from: 1925, to: 2019}": "a",
        "{fields: {material: wood}}": "ac",
        "{fields: {material: [Wood, Iron]}}": "a",
        "{fields: {maker: [Wren, Soane]}}": "bc",
        "{tags: boats, people: Emma, from: 2020}": "b",
    }
    albums = {f"q{index}/index.md": front(f"sort: name\nquery: {query}") for index, query in enumerate(expected)}
    site = make_site(SOURCES | albums)
    site.build("--strict")
    assert {query: found(site, f"/q{index}/") for index, query in enumerate(expected)} == expected


def test_it_is_sorted_then_cut_then_grouped_beside_the_albums_own_items(make_site):
    index = front("sort: -date\ngroup_by: year\nquery: {tags: boats, limit: 2}")
    site = make_site(SOURCES | {"best/index.md": index, "best/own.jpg": Picture(date="2022:01:01 10:00:00")})
    site.build("--strict")
    assert grids(site, "/best/") == {"2022": ["own.jpg"], "2021": ["/travels/north/c.jpg", "/travels/b.jpg"]}


def test_it_encodes_nothing_counts_nothing_twice_and_stays_up_to_date(make_site):
    site = make_site(SOURCES | {"gridsite.yaml": SOURCES["gridsite.yaml"] + "\nitem_pages: true"})
    site.build()
    site.write({"travels/best/index.md": front("query: {tags: boats}\nwatermark: Mine\nimages: {quality: 20}")})
    assert "Encoded 0 renditions" in site.build("--strict").stdout
    assert "3 photos" in site.output.page("/travels/").one(".facts").text
    assert details(site, "/travels/best/")["/travels/b.jpg"]["url"] == "travels/b/index.html"
    assert item_ids(site, "/tags/sea/") == ["/travels/a.jpg"]
    site.write({"old/d.md": front("tags: boats")})
    site.build()
    assert sorted(found(site, "/travels/best/")) == list("abcd")
    assert "4 photos" in site.output.page("/travels/").one(".facts").text
    assert site.output.broken_links() == []


@pytest.mark.parametrize("key", ["unlisted: true", "hidden: true", "password: four long random words"])
def test_it_finds_nothing_that_is_not_for_everyone(make_site, key):
    files = {"secret/index.md": front(key), "secret/SECRET.jpg": Picture(), "open/a.jpg": Picture()}
    site = make_site(
        files | {"best/index.md": front("query: {}"), "named/index.md": front("query: {albums: /secret/}")}
    )
    site.build()
    assert (item_ids(site, "/best/"), item_ids(site, "/named/")) == (["/open/a.jpg"], [])


def test_a_password_of_its_own_does_not_open_the_locked_site_around_it(make_site):
    files = {"gridsite.yaml": "password: four long random words", "a/a.jpg": Picture()}
    site = make_site(files | {"best/index.md": front("query: {}\npassword: other long random words")})
    assert "this query finds nothing" in site.build().stderr


@pytest.mark.parametrize(
    ("query", "warning"),
    [
        ("{tag: boats}", 'did you mean "tags"'),
        ("{from: soon}", "has no year"),
        ("{fields: {materal: Wood}}", 'did you mean "material"'),
        ("{albums: /travel/}", "broken link"),
        ("{tags: []}", "tags is empty"),
        ("{people: }", "people is empty"),
        ("boats", "key: value pairs"),
    ],
)
def test_a_mistake_is_a_warning_and_gathers_nothing(make_site, query, warning):
    site = make_site(SOURCES | {"best/index.md": front(f"query: {query}")})
    (line,) = site.build().warnings
    assert (warning in line, item_ids(site, "/best/")) == (True, [])
