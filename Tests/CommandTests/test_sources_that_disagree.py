"""Right values where a file, its sidecar and its neighbours each tell a part."""

from support import Picture
from support.cards import card, saved, tagged
from support.content import details, front
from support.published import exiftool
from support.xmp import jpeg_with_xmp, packet, subjects, xmp


def test_a_name_that_is_overruled_does_not_come_back_as_a_tag(make_site):
    named = jpeg_with_xmp(saved(card()), xmp(keywords=["Zzada", "beach"], more=subjects(["Zzada"])))
    overruled = make_site({"a.jpg": named, "a.xmp": xmp(more=subjects(["Bo"]))})
    blanked = make_site({"a.jpg": named, "a.md": front("people: []"), "gridsite.yaml": "browse: [people, tags]"})
    for site in (overruled, blanked):
        site.build()
        assert site.output.mentions("beach") and site.output.mentions("Zzada") == []


def test_numbers_without_hemispheres_do_not_mirror_a_picture_out_of_its_zone(make_site):
    bare = xmp(more=subjects(position=(64.07, 16.2117)))
    site = make_site({"repeated.jpg": Picture(gps=True), "repeated.xmp": bare, "alone.jpg": Picture()})
    site.write({"alone.xmp": bare, "gridsite.yaml": "browse: [map]"})
    site.build()
    assert details(site)["repeated.jpg"]["map"].endswith("#at=64.07,-16.21")
    site.write({"gridsite.yaml": "browse: [map]\nmap: {hide: [{near: [64.07, -16.21], km: 2}]}"})
    site.build()
    assert [item.get("map") for item in details(site).values()] == [None, None]


def test_only_towns_of_one_name_are_given_their_states(make_site):
    towns = {
        "a": ("Portland", "Oregon"),
        "b": ("Portland", "Maine"),
        "c": ("Salem", "Oregon"),
        "d": ("Salem", ""),
        "unlisted/e": ("Salem", "Ohio"),
    }
    site = make_site({"gridsite.yaml": "browse: [places]", "unlisted/index.md": front("unlisted: true")})
    for name, (city, state) in towns.items():
        place = f'photoshop:City="{city}" photoshop:State="{state}" photoshop:Country="USA"'
        site.write({f"{name}.jpg": Picture(), f"{name}.xmp": packet(place)})
    site.build("--strict")
    places = [item["place"][0][0] for item in details(site).values()]
    assert places == ["Portland, Oregon, USA", "Portland, Maine, USA", "Salem, USA", "Salem, USA"]
    assert "/places/salem-usa/" in site.output


def test_a_full_download_of_a_sphere_says_so_once_its_file_does(make_site):
    flat = saved(card(128, 64))
    site = make_site({"gridsite.yaml": "download: full", "a.jpg": flat})
    site.build()
    tags = ["-ProjectionType=equirectangular", "-FullPanoWidthPixels=128", "-CaptureSoftware=zzcamera"]
    site.write({"a.jpg": tagged(flat, *tags)})
    site.build()
    (download,) = site.output.mentions("GPano")
    said = exiftool("-s3", "-ProjectionType", "-FullPanoWidthPixels", site.output.path(download))
    assert said.split() == ["equirectangular", "128"]
    assert site.output.mentions("zzcamera") == site.output.broken_links() == []
