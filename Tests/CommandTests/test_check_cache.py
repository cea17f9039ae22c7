"""`check --cache` reads what builds have learnt, and writes nothing."""

from support import Picture, snapshot


def test_it_knows_what_a_build_with_that_cache_found(make_site):
    # Damage past the header shows only when a picture is decoded, which `check` never does.
    whole = Picture(640, 480).encode("a.jpg")
    site = make_site({"a.jpg": Picture(), "cut.jpg": whole[: len(whole) // 2]})
    cache = site.root / "shared cache"
    (damage,) = site.build("--cache", cache).warnings
    stored = snapshot(cache)
    assert damage not in site.run("check").stdout
    assert damage in site.run("check", "--cache", cache).stdout
    assert snapshot(cache) == stored


def test_it_makes_no_cache(make_site):
    site = make_site({"a.jpg": Picture()})
    assert site.run("check", "--cache", site.root / "new").stdout == site.run("check").stdout
    assert [path.name for path in site.root.iterdir()] == ["site"]
