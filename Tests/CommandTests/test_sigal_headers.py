"""In a site of sigal's, the lines at the top of a Markdown file are keys, whatever they are called."""

import pytest

from support import Picture
from support.content import details, item_ids
from support.finding import asks_for_no_index
from support.xmp import xmp

HEADER = "Location: zzstreet 12\nClient: zzclient\n"


@pytest.mark.parametrize("settings", ["sigal.conf.py", "../sigal.conf.py"])
@pytest.mark.parametrize("name", ["trip/a.md", "trip/index.md"])
@pytest.mark.parametrize("body", ["", "\nThe harbour"], ids=["alone", "above text"])
def test_a_header_of_unknown_keys_is_not_published(make_site, settings, name, body):
    site = make_site({settings: "", "gridsite.yaml": "", "trip/a.jpg": Picture(), name: HEADER + body})
    site.build("--strict")
    assert item_ids(site, "/trip/") == ["a.jpg"]
    assert site.output.mentions("zzstreet") == site.output.mentions("zzclient") == []
    assert ("The harbour" in site.output.text("/trip/")) == bool(body)


def test_without_sigals_settings_such_lines_are_a_caption(make_site):
    site = make_site({"a.jpg": Picture(), "a.md": HEADER})
    site.build("--strict")
    assert "zzstreet" in details(site)["a.jpg"]["caption"]


def test_the_new_keys_of_an_album_stay_params_unless_they_hold_back(make_site):
    site = make_site(
        {
            "sigal.conf.py": "",
            "gridsite.yaml": "",
            "templates/partials/footer.mustache": "<footer>{{page.params.pass}} {{page.params.noindex}}</footer>",
            "content/trip/index.md": "Title: Trip\nPass: Stelvio\nNoindex: yes\n",
            "content/trip/a.jpg": Picture(),
        }
    )
    site.build("--strict")
    assert not asks_for_no_index(site.output, "/trip/")
    assert site.output.page("/trip/").one("footer").text == "Stelvio yes"

    site.write({"content/trip/index.md": "Title: Trip\nMin_rating: 4\nExclude_tags: boats\nWatermark: Ana\n"})
    errors = site.build(status=1).errors
    assert len(errors) == 3 and all("between the two lines of ---" in error for error in errors)


def test_a_rating_in_a_sidecars_header_is_not_the_items(make_site):
    site = make_site({"sigal.conf.py": "", "gridsite.yaml": "min_rating: 3"})
    site.write({"low.jpg": Picture(), "low.xmp": xmp(rating=1), "low.md": "Title: Low\nRating: 5\n"})
    site.write({"high.jpg": Picture(), "high.xmp": xmp(rating=5), "high.md": "Title: High\nRating: PG-13\n"})
    site.build()
    assert item_ids(site) == ["high.jpg"]
