"""Photo managers copy a person's name into the keywords. It is as private there as anywhere."""

from support import Picture
from support.published import published
from support.xmp import jpeg_with_xmp, subjects, xmp

KEYWORDS = ["Zzada Vane", "beach"]
NAMED = subjects(["Zzada Vane"])


def photo(seed, **said):
    return jpeg_with_xmp(Picture(seed=seed).encode("a.jpg"), xmp(**said))


FILES = {
    "both.jpg": photo("both", keywords=KEYWORDS, more=NAMED),
    "name-beside.jpg": photo("name", keywords=KEYWORDS),
    "name-beside.xmp": xmp(more=NAMED),
    "keyword-beside.jpg": photo("keyword", more=NAMED),
    "keyword-beside.xmp": xmp(keywords=KEYWORDS),
}


def tags(site):
    return [item.tags for item in published(site.output).values()]


def test_it_is_a_tag_only_in_a_site_that_asks_for_people(make_site):
    site = make_site(FILES)
    site.build("--strict")
    assert tags(site) == [["beach"]] * 3
    assert site.output.mentions("Zzada") == site.output.mentions("zzada") == []
    site.write({"gridsite.yaml": "browse: [people, tags]"})
    site.build("--strict")
    assert tags(site) == [KEYWORDS] * 3


def test_it_still_excludes_a_picture(make_site):
    site = make_site(FILES | {"gridsite.yaml": "exclude_tags: [Zzada Vane]", "other.jpg": Picture()})
    site.build()
    assert list(published(site.output)) == ["other.jpg"]
