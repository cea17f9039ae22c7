"""What an owner hid, and where a photo was taken, is in no byte of the output."""

import pytest

from support import Picture, snapshot
from support.content import album_folders, front, item_ids
from support.published import exiftool, private_tags


def marked(marker):
    """A picture and a sidecar that carry the marker wherever text can go."""
    keys = f"title: {marker}\nalt: {marker}\ntags: [{marker}]\nsection: {marker}\ndownloads: [{marker}.pdf]"
    return {
        f"{marker}.jpg": Picture(caption=marker, artist=marker),
        f"{marker}.md": front(keys, marker),
        f"{marker}.pdf": marker.encode(),
    }


def below(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


@pytest.fixture
def site(make_site):
    site = make_site(
        {
            "gridsite.yaml": "base_url: https://example.org/\nignore: [zzignored/**]",
            "open.jpg": Picture(gps=True, exif={"BodySerialNumber": "zzserial", "LensSerialNumber": "zzserial"}),
            "items.csv": "image,text,hidden,draft\nzzhidden.jpg,,yes,\nzzdraft.jpg,,,yes\n,zzhidden text,x,",
            "index.md": "Hello <!-- zzcomment -->",
            "zzdraft page.md": front("draft: true", "zzdraft"),
            "zzdraft album/index.md": front("draft: true\ndate: 2024-06-02"),
            "zzhidden album/index.md": front("hidden: true"),
            "zzunlisted/index.md": front("unlisted: true\ndate: 2024-06-02", "zzunlisted"),
            "listed/index.md": front("only_listed: true\ndate: 2024-06-01"),
            "listed/items.yaml": "- shown.jpg",
            "listed/shown.jpg": Picture(),
            **marked("zzhidden"),
            **marked("zzdraft"),
            **below("zzhidden album/deep", marked("zzhidden")),
            **below("zzignored", marked("zzignored")),
            **below("zzunlisted/deep", marked("zzunlisted")),
            **below("listed", marked("zzomitted")),
            **below("listed/deep", marked("zzomitted")),
        }
    )
    exiftool("-overwrite_original", "-Subject=geo:lat=64.0700123", "-Subject=kept", site.folder / "open.jpg")
    return site


def test_no_marker_is_where_it_must_not_be(site):
    site.build("--strict", "--preview")
    assert (item_ids(site), album_folders(site)) == (["open.jpg"], ["listed"])
    for marker in (
        "zzhidden",
        "zzdraft",
        "zzignored",
        "zzomitted",
        "zzcomment",
        "zzserial",
        "64.0700123",
        str(site.folder),
    ):
        assert site.output.mentions(marker) == [], marker
    assert "/tags/kept/" in site.output
    assert private_tags(site.folder) != [] and private_tags(site.output.folder) == []

    # Only the unlisted album's own pages know of it, and the files that they alone lead to.
    for name in site.output.mentions("zzunlisted"):
        if not name.startswith("zzunlisted/"):
            assert name.startswith("assets/"), name
            leading = [page for page in site.output.mentions(name) if page not in (name, ".gridsite-output")]
            assert leading and all(page.startswith("zzunlisted/") for page in leading), name
    for page in ("/zzunlisted/", "/zzunlisted/deep/"):
        assert "noindex" in site.output.page(page).one("meta[name=robots]")["content"]
    assert item_ids(site, "/zzunlisted/deep/") == ["zzunlisted.jpg"]


def test_drafts_come_only_when_asked_and_go_again(site):
    site.build()
    public = snapshot(site.output.folder)
    site.build("--drafts")
    assert item_ids(site) == ["open.jpg", "zzdraft.jpg"]
    assert "/zzdraft-album/" in site.output and "/zzdraft-page/" in site.output
    assert site.output.mentions("zzhidden") == []
    site.build()
    assert snapshot(site.output.folder) == public


def test_hiding_after_a_build_leaves_the_site_of_a_folder_without_the_file(make_site):
    files = {"gridsite.yaml": "images: {originals: true}", "a.jpg": Picture()}
    site, without = make_site(files | marked("zz")), make_site(files)
    site.build()
    without.build()
    assert len(site.output.files("*.webp")) > len(without.output.files("*.webp"))
    site.write({"items.yaml": "- {image: zz.jpg, hidden: true}"})
    site.build()
    assert snapshot(site.output.folder) == snapshot(without.output.folder)
