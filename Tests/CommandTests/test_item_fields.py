"""A tile's template gets every field of its item. An item's `params` go nowhere else."""

from urllib.parse import urljoin

import pytest

from support import Picture
from support.content import details, front

TILE = """
    <p class="date">{{date}}</p><p class="camera">{{camera}}</p><p class="exposure">{{exposure}}</p>
    <p class="price">{{params.price}}</p><p class="sizes">{{#params.print.sizes}}{{.}};{{/params.print.sizes}}</p>
    {{#tags}}<a class="tag" href="{{url}}">{{name}}</a>{{/tags}}
"""
SITE = {
    "gridsite.yaml": "base_url: https://example.org/",
    "content/trip/index.md": front("date: 2020-01-01\nparams: {price: the album's}"),
    "content/trip/a.jpg": Picture(date="2024:06:02 10:30:00", camera="X100", exif={"FNumber": 2.8}),
    "content/trip/b.jpg": Picture(),
    "content/trip/b.md": front("params: {price: zzsidecar}"),
    "content/trip/c.jpg": Picture(),
    "content/trip/items.yaml": """
        - image: a.jpg
          tags: [Old boats, sea]
          params: {price: zzmanifest <5>, print: {sizes: [zzsmall, zzlarge]}}
        - {text: Sign, params: {price: zztext}}
    """,
}


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site(SITE | {"templates/partials/tile.mustache": TILE})
    site.build()
    return site


def cell(site, address, position):
    return site.output.page(address).select("[data-item]")[position]


@pytest.mark.parametrize("address", ["/trip/", "/tags/sea/"])
def test_a_tile_has_the_date_camera_and_exposure_that_the_viewer_has(site, address):
    fields = ("date", "camera", "exposure")
    shown = [cell(site, address, 0).one(f".{field}").text for field in fields]
    assert shown == ["2 June 2024", "X100", "f/2.8"]
    assert shown == [details(site, "/trip/")["a.jpg"][field] for field in fields]


@pytest.mark.parametrize("address", ["/trip/", "/tags/sea/"])
def test_its_tags_lead_to_their_pages(site, address):
    tags = [(tag.text, urljoin(address, tag["href"])) for tag in cell(site, address, 0).select(".tag")]
    assert tags == [("Old boats", "/tags/old-boats/"), ("sea", "/tags/sea/")]


def test_it_has_its_items_params_and_no_others(site):
    prices = [price.text for price in site.output.page("/trip/").select(".price")]
    assert prices == ["zzmanifest <5>", "zztext", "zzsidecar", ""]
    assert cell(site, "/tags/sea/", 0).one(".sizes").text == "zzsmall;zzlarge;"


def test_a_field_that_an_item_lacks_is_empty(site):
    assert cell(site, "/trip/", 3).text == ""


def test_params_are_published_only_by_a_template(make_site):
    site = make_site(SITE)
    site.build("--strict")
    assert list(details(site, "/trip/"))[0] == "a.jpg"
    for value in ("zzmanifest", "zzsmall", "zzsidecar", "zztext"):
        assert site.output.mentions(value) == [], value


def test_a_tile_has_only_what_metadata_allows(make_site):
    site = make_site(SITE | {"templates/partials/tile.mustache": TILE, "gridsite.yaml": "metadata: [date]"})
    site.build()
    assert cell(site, "/trip/", 0).one(".date").text == "2 June 2024"
    assert site.output.mentions("X100") == site.output.mentions("f/2.8") == []
