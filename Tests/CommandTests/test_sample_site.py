from support import SAMPLE_SITE, snapshot


def test_it_is_under_three_megabytes():
    assert sum(map(len, snapshot(SAMPLE_SITE).values())) < 3_000_000


def test_it_builds_and_checks_without_a_warning(make_site):
    site = make_site({".": SAMPLE_SITE})
    site.build("--strict")
    assert site.output.broken_links() == []
    assert site.output.page("/travels/").values("data-item") == ["coast", "hills", "desert"]
    assert site.output.page("/mountains/").values("data-grid") == ["morning", "evening"]
    assert len(site.output.page("/layouts/").values("data-item")) == 18
    assert site.output.page("/").select(".hero img") and "/mountains/mirror-lake/" in site.output
    assert site.output.page("/three-days/").values("data-grid") == ["story-1", "story-2", "story-3"]
    assert site.output.page("/de/mountains/").one("h1").text == "Berge"
    site.run("check", "--strict")
