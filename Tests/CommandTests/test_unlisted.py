"""An album that itself says `unlisted` is found only by those who are told its address."""

import pytest

from support import Picture
from support.content import album_folders, front, item_ids
from support.finding import linked_pages

SPELLINGS = ["unlisted: true", "private: true", "build: {list: never}"]
PARENTS = {
    "a bare folder": {},
    "a listed album": {"clients/index.md": front("title: Clients"), "clients/studio.jpg": Picture()},
    "an unlisted album": {"clients/index.md": front("unlisted: true"), "clients/studio.jpg": Picture()},
}


def client(folder, slug, spelling="unlisted: true"):
    return {
        f"{folder}/index.md": front(f"{spelling}\nslug: {slug}\ntitle: Wedding {slug}\ndate: 2024-06-02"),
        f"{folder}/portrait.jpg": Picture(),
        f"{folder}/portrait.md": front(f"tags: [wedding, {slug}]"),
    }


def known_outside(site, slug):
    """The files that give the slug away, other than those at or below its own address."""
    return [name for name in site.output.mentions(slug) if slug not in name.split("/")[:-1] or name.startswith("tags/")]


@pytest.mark.parametrize("parent", PARENTS)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_two_clients_cannot_be_found_from_each_other_or_any_page(make_site, parent, spelling):
    site = make_site({"gridsite.yaml": "base_url: https://example.org/", "a.jpg": Picture(), **PARENTS[parent]})
    if spelling.startswith("private"):
        site.write({"hugo.toml": ""})
    site.write(client("clients/a", "zzfirst", spelling) | client("clients/b", "zzsecond", spelling))
    site.build("--strict")
    for slug in ("zzfirst", "zzsecond"):
        assert item_ids(site, f"/clients/{slug}/") == ["portrait.jpg"]
        assert known_outside(site, slug) == []
    assert site.output.broken_links("https://example.org/") == []


@pytest.mark.parametrize("parent", ["a bare folder", "an unlisted album"])
def test_it_does_not_lead_to_an_unlisted_parent(make_site, parent):
    site = make_site({"a.jpg": Picture(), **PARENTS[parent], **client("clients/a", "zzfirst")})
    site.build("--strict")
    links = linked_pages(site.output, "/clients/zzfirst/")
    assert "/" in links and "/clients/" not in links


def test_it_still_leads_to_a_listed_parent(make_site):
    site = make_site(PARENTS["a listed album"] | client("clients/a", "zzfirst"))
    site.build("--strict")
    assert "/clients/" in linked_pages(site.output, "/clients/zzfirst/")


def test_an_unlisted_parent_neither_counts_it_nor_takes_its_cover(make_site):
    files = {"a.jpg": Picture(), "clients/index.md": front("unlisted: true"), "clients/shared/b.jpg": Picture()}
    site, without = make_site(files | client("clients/a", "zzfirst")), make_site(files)
    for each in (site, without):
        each.write({"gridsite.yaml": "base_url: https://example.org/"})
        each.build("--strict")
    assert site.output.text("/clients/") == without.output.text("/clients/")


def test_albums_that_only_inherit_it_lead_to_each_other(make_site):
    site = make_site({"a.jpg": Picture(), **client("wedding", "zzfirst"), **client("wedding/proofs", "zzsecond")})
    site.write({"wedding/church/a.jpg": Picture(), "wedding/church/door/a.jpg": Picture()})
    site.write({"wedding/party/a.jpg": Picture()})
    site.build("--strict")
    assert album_folders(site, "/zzfirst/") == ["church", "party"]
    assert {"/zzfirst/party/", "/zzfirst/church/door/"} <= linked_pages(site.output, "/zzfirst/church/")
    assert "/zzfirst/church/" in linked_pages(site.output, "/zzfirst/church/door/")
    assert known_outside(site, "zzfirst") == known_outside(site, "zzsecond") == []


def test_an_unlisted_home_page_does_not_lead_to_it(make_site):
    site = make_site({"index.md": front("unlisted: true"), "open/a.jpg": Picture(), **client("a", "zzfirst")})
    site.build("--strict")
    assert album_folders(site) == ["open"]
    assert known_outside(site, "zzfirst") == []


def test_a_link_that_the_author_wrote_is_kept(make_site):
    site = make_site({"about.md": "See [the wedding](a/index.md).", "a.jpg": Picture(), **client("a", "zzfirst")})
    site.build("--strict")
    assert "/zzfirst/" in linked_pages(site.output, "/about/")
    assert known_outside(site, "zzfirst") == ["about/index.html"]
