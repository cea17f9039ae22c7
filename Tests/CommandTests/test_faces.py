"""A crop keeps the faces that an editor has marked."""

import pytest
from PIL import Image

from support.cards import saved, tagged
from support.content import details, front
from support.published import published

REGIONS = {
    "mwg": "-XMP-mwg-rs:RegionInfo={AppliedToDimensions={W=600,H=150},"
    "RegionList=[{Area={X=0.9,Y=0.3,W=0.1,H=0.2},Name=zzface,Type=Face}]}",
    "microsoft": "-XMP-MP:RegionInfoMP={Regions=[{Rectangle=0.85|, 0.2|, 0.1|, 0.2,PersonDisplayName=zzface}]}",
}


def portrait(*tags):
    """A long picture with a red face near its right end, as it is stored."""
    image = Image.new("RGB", (600, 150), "gray")
    image.paste("red", (510, 30, 570, 60))
    return tagged(saved(image), *tags)


def shows_face(item):
    red, green, _ = Image.open(item.tiles[-1]).convert("RGB").getextrema()
    return red[1] > 200 and green[0] < 60


@pytest.mark.parametrize("form", REGIONS)
def test_a_square_tile_keeps_the_face_in_all_eight_orientations(make_site, form):
    site = make_site({f"{tag}.jpg": portrait(REGIONS[form], f"-Orientation#={tag}") for tag in range(1, 9)})
    site.write({"unmarked.jpg": portrait("-Orientation#=1")})
    site.build("--strict")
    assert [shows_face(item) for item in published(site.output).values()] == [True] * 8 + [False]
    assert [details(site)[f"{tag}.jpg"]["focus"] for tag in (1, 6, 7)] == [
        pytest.approx(point, abs=1) for point in ([90, 30], [70, 90], [70, 10])
    ]
    assert site.output.mentions("zzface") == []


def test_regions_that_were_marked_on_the_upright_picture(make_site):
    faces = "RegionList=[{Area={X=0.7,Y=0.9,W=0.2,H=0.1},Type=Face}]"
    upright = "-XMP-mwg-rs:RegionInfo={AppliedToDimensions={W=150,H=600}," + faces + "}"
    site = make_site({"a.jpg": portrait(upright, "-Orientation#=6")})
    site.build("--strict")
    assert shows_face(published(site.output)["a.jpg"])


def test_a_written_focus_wins_and_a_barcode_is_no_face(make_site):
    site = make_site({"a.jpg": portrait(REGIONS["mwg"]), "a.md": front("focus: [0, 0.5]")})
    site.write({"b.jpg": portrait(REGIONS["mwg"].replace("Type=Face", "Type=BarCode"))})
    site.build("--strict")
    assert [shows_face(item) for item in published(site.output).values()] == [False, False]
