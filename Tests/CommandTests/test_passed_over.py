"""Rejects, bins, snapshots, thumbnail caches and photo libraries are no items unless something names them."""

import pytest

from support import Picture
from support.content import album_folders, cover_colour, front, item_ids
from support.traces import PLAIN, SECRET, secret_traces
from support.xmp import jpeg_with_xmp, packet, xmp

FOLDERS = {
    "library package": [
        "Photos Library.photoslibrary/originals/0",
        "Old.photolibrary/Masters",
        "iPhoto Library/Originals",
        "Aperture.aplibrary/Previews",
        "Lightroom Library.lrlibrary/originals",
        "Catalog Previews.lrdata/0",
        "Shoot.cocatalog/Originals",
    ],
    "recycle bin": ["$RECYCLE.BIN/S-1-5-21-1", "RECYCLER/S-1-5-21-1", "@Recycle", "#recycle/2019"],
    "snapshot folder": ["@Recently-Snapshot/GMT+01", "#snapshot/GMT+01", "~snapshot/daily.0"],
    "thumbnail cache": ["CaptureOne/Cache", "THMBNL"],
}
UNCOUNTED = [".recycle", ".Trash-1000/files", ".dtrash/files", ".thumbnails", "@eaDir/a.jpg"]
REJECT = jpeg_with_xmp(SECRET.encode("a.jpg"), xmp(rating=-1))


def test_each_kind_of_folder_is_counted_and_none_is_an_album(make_site):
    site = make_site({"kept.jpg": PLAIN})
    for folder in [*sum(FOLDERS.values(), []), *UNCOUNTED]:
        site.write({f"{folder}/a.jpg": SECRET, f"{folder}/items.yaml": "not: [a manifest"})
    result = site.build("--strict")
    assert (item_ids(site), album_folders(site), secret_traces(site.output)) == (["kept.jpg"], [], [])
    counts = ", ".join(f"{len(folders)} {kind}s" for kind, folders in FOLDERS.items())
    assert f"Passed over: {counts}." in result.stdout


def test_albums_with_such_words_in_their_names_stay(make_site):
    names = ["Recycled", "Recycler", "Library", "St.Library", "Catalog 2019", "Originals", "Bin", "Snapshots"]
    site = make_site({f"{name}/a.jpg": PLAIN for name in names})
    assert "Passed over" not in site.build("--strict").stdout
    assert len(album_folders(site)) == len(names)


@pytest.mark.parametrize("settings", ["", "metadata: []"])
def test_rejects_wherever_they_are_marked(make_site, settings):
    site = make_site({"gridsite.yaml": settings, "kept.jpg": PLAIN, "a.jpg": REJECT})
    site.write(dict.fromkeys(["b.jpg", "c.jpg", "d.jpg"], SECRET))
    site.write({"b.jpg.xmp": xmp(rating=-1), "c.xmp": packet('digiKam:PickLabel="1"'), "d.md": front("rating: -1")})
    assert "Passed over: 4 rejects." in site.build("--strict").stdout
    assert (item_ids(site), secret_traces(site.output)) == (["kept.jpg"], [])


def test_a_written_rating_takes_a_reject_back(make_site):
    site = make_site({"a.jpg": REJECT, "a.md": front("rating: 0")})
    site.build("--strict")
    assert item_ids(site) == ["a.jpg"]


@pytest.mark.parametrize("path", ["reject.jpg", "Photos.photoslibrary/a.jpg", "$RECYCLE.BIN/a.jpg"])
@pytest.mark.parametrize("way", ["manifest", "cover", "markdown"])
def test_what_is_named_is_published(make_site, path, way):
    site = make_site({f"trip/{path}": REJECT, "trip/kept.jpg": Picture(color="blue")})
    naming = {
        "manifest": {"trip/items.yaml": f"- {path}"},
        "cover": {"trip/index.md": front(f"cover: {path}")},
        "markdown": {"trip/index.md": f"![A]({path})"},
    }
    site.write(naming[way])
    site.build("--strict")
    assert secret_traces(site.output) != []
    assert len(item_ids(site, "/trip/")) == (2 if way == "manifest" else 1)
    assert cover_colour(site, "trip") == ("blue" if way == "markdown" else "red")
