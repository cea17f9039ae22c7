"""Albums, pages, manifests, sidecars and settings, through the real binary."""

import json
import subprocess

import pytest

from support import Picture
from support.content import album_folders, cover_colour, details, front, grids, item_ids


def pictures(*names):
    return dict.fromkeys(names, Picture())


def test_albums_nest_and_are_ordered_by_weight_then_date_then_name(make_site):
    indexes = {
        "heavy": "weight: 2",
        "light": "weight: 1",
        "old": "date: 2020-01-01",
        "new": "date: 2024-01-01",
        "day 10": "title: A",
        "day 9": "slug: Ninth Day",
    }
    site = make_site(
        {f"content/{name}/index.md": front(yaml) for name, yaml in indexes.items()}
        | pictures("content/old/a.jpg", "content/old/deep/b.jpg", "beside.jpg")
    )
    site.write({"content/only papers/a.pdf": b"%PDF"})
    site.build("--strict")
    assert album_folders(site) == ["light", "heavy", "new", "old", "ninth-day", "day-10"]
    assert item_ids(site) == []
    assert (album_folders(site, "/old/"), item_ids(site, "/old/")) == (["deep"], ["a.jpg"])
    assert [site.output.page(page).one("h1").text for page in ("/", "/day-10/", "/ninth-day/")] == [
        "site",
        "A",
        "day 9",
    ]


def test_markdown_links_and_pictures_resolve_from_any_page(make_site):
    site = make_site(
        {
            "content/about.md": front(
                "title: About us",
                "A *fine* [trip](Trip%20One/index.md#a.jpg) ![An arch](<Trip One/a.jpg>) ![Logo](/logo.png)",
            ),
            "content/Trip One/index.md": "See [us](../about.md), the [map](map.pdf) and the [original](a.jpg).",
            "content/Trip One/a.md": "Back [home](/)",
            "content/Trip One/map.pdf": b"%PDF map",
            **pictures("content/Trip One/a.jpg", "static/logo.png"),
        }
    )
    site.build("--strict")
    article = site.output.page("/about/").one("article")
    assert article.one("em").text == "fine"
    assert article.one("a")["href"] == "../trip-one/index.html#a.jpg"
    assert article.values("alt") == ["An arch", "Logo"]
    assert "About us" in site.output.page("/trip-one/").one("header").text
    assert [site.output.path(name).read_bytes() for name in site.output.files("*.pdf")] == [b"%PDF map"]
    assert details(site, "/trip-one/")["a.jpg"]["caption"] == '<p>Back <a href="index.html">home</a></p>'
    assert site.output.broken_links() == []


def test_a_manifest_orders_and_describes_items_and_the_other_files_follow(make_site):
    site = make_site(
        {
            "items.yaml": """
            - {image: z.jpg, id: glacier, title: 1984, alt: Ice, caption: So *cold*,
               tags: [2024, Ice], date: 2024-06-02, downloads: [z.pdf]}
            - text: 😀
            - {text: 😀, title: No, link: "https://example.org/?a=1&b=2"}
            - image: z.jpg
            """,
            "z.pdf": b"%PDF",
            **pictures("z.jpg", "10.jpg", "2.jpg"),
        }
    )
    site.build("--strict")
    assert item_ids(site) == ["glacier", "😀", "😀-2", "z.jpg", "2.jpg", "10.jpg"]
    items = details(site)
    assert [items["glacier"][key] for key in ("title", "label", "caption", "date")] == [
        "1984",
        "Ice",
        "<p>So <em>cold</em></p>",
        "2 June 2024",
    ]
    assert [tag[0] for tag in items["glacier"]["tags"]] == ["2024", "Ice"]
    assert [download[0] for download in items["glacier"]["downloads"]] == ["z.pdf"]
    assert items["😀-2"]["title"] == "No"
    assert site.output.page().one('[data-item="😀-2"] a')["href"] == "https://example.org/?a=1&b=2"
    assert len(item_ids(site, "/tags/ice/")) == 1


def test_sidecars_and_the_metadata_setting(make_site):
    xmp = """<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:description><rdf:Alt>
        <rdf:li xml:lang="x-default">*xmp*</rdf:li></rdf:Alt></dc:description>
        </rdf:Description></rdf:RDF></x:xmpmeta>"""
    photo = Picture(caption="embedded", artist="An artist", date="2024:06:02 10:30:00")
    site = make_site(
        {f"{name}.jpg": photo for name in "abcde"}
        | {
            "b.xmp": xmp,
            "c.jpg.XMP": xmp,
            "d.xmp": xmp,
            "d.jpg.md": "sidecar",
            "e.md": front("title: E", "sidecar"),
            "items.yaml": "- {image: e.jpg, caption: manifest}",
        }
    )
    site.build("--strict")
    items = details(site)
    assert [items[f"{name}.jpg"]["caption"][3:-4] for name in "abcde"] == [
        "embedded",
        "*xmp*",
        "*xmp*",
        "sidecar",
        "manifest",
    ]
    assert (items["e.jpg"]["title"], items["e.jpg"]["credit"]) == ("E", "An artist")
    site.write({"gridsite.yaml": "metadata: [date]"})
    site.build("--strict")
    assert details(site)["a.jpg"]["date"] == "2 June 2024"
    assert site.output.mentions("An artist") == site.output.mentions("*xmp*") == site.output.mentions("embedded") == []


def test_sort_is_inherited_and_items_without_a_date_come_last(make_site):
    orders = {"name": "abc", "-name": "cba", "date": "cab", "-date": "acb", "title": "bca", "manifest": "bac"}
    site = make_site({"gridsite.yaml": "sort: -date"})
    manifest = (
        "- {text: b, title: X 9}\n- {text: a, title: Y, date: 2024-02-01}\n- {text: c, title: x 10, date: 2024-01-01}"
    )
    for number, sort in enumerate(orders):
        site.write({f"{number}/index.md": front(f"sort: {sort}"), f"{number}/below/items.yaml": manifest})
    site.write({"items.yaml": manifest})
    site.build("--strict")
    assert ["".join(item_ids(site, f"/{number}/below/")) for number in range(6)] == list(orders.values())
    assert "".join(item_ids(site)) == "acb"


def test_sections_and_their_layouts(make_site):
    site = make_site(
        {
            "gridsite.yaml": "layout: {columns: 4, at: {compact: {columns: 2}}}",
            "index.md": front(
                "sections:\n- {title: South coast, footer: By bus, layout: {columns: 3}}\n"
                "- title: Unused\n- {title: Items, layout: justified}"
            ),
            "items.csv": "text,section\na,Extra\nb,Items\nc,South coast\nd,\ne,south coast",
        }
    )
    site.build("--strict")
    assert list(grids(site).values()) == [["d"], ["c", "e"], ["b"], ["a"]]
    assert "By bus" in site.output.page().text
    plain, south, justified, extra = site.layout(width=390)["grids"]
    assert [(grid["id"], len(grid["tracks"])) for grid in (plain, south, extra)] == [
        ("items", 2),
        ("south-coast", 3),
        ("extra", 2),
    ]
    assert justified["type"] == "justified" and justified["id"].startswith("items-")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("group_by: year", {"2023": ["c"], "2024": ["a", "b"], "others": ["d"]}),
        ("group_by: month\nsort: -date", {"2024-06": ["a", "b"], "2023-12": ["c"], "others": ["d"]}),
        ("group_by: day", {"2023-12-31": ["c"], "2024-06-01": ["b"], "2024-06-02": ["a"], "others": ["d"]}),
        ("group_by: tag", {"ice": ["b", "d"], "sea": ["a"], "others": ["c"]}),
    ],
)
def test_group_by(make_site, settings, expected):
    site = make_site(
        {
            "gridsite.yaml": settings,
            "items.csv": "text,date,tags\na,2024-06-02,sea|ice\nb,2024-06-01,Ice\nc,2023-12-31,\nd,,ice",
        }
    )
    site.build("--strict")
    assert list(grids(site).items()) == list(expected.items())


def test_a_cover_is_the_named_picture_or_the_first_that_is_listed(make_site):
    red, green, blue = (Picture(color=colour) for colour in ("red", "green", "blue"))
    site = make_site(
        {
            "first/a.jpg": red,
            "first/b.jpg": green,
            "first/items.yaml": "- text: t\n- b.jpg",
            "named/a.jpg": red,
            "named/below/b.jpg": blue,
            "named/index.md": front("cover: below/b.jpg"),
            "parent/a/a.jpg": red,
            "parent/a/index.md": front("unlisted: true"),
            "parent/b/b.jpg": green,
        }
    )
    site.build("--strict")
    assert [cover_colour(site, album) for album in ("first", "named", "parent")] == ["green", "blue", "green"]


def test_selection_and_page_size_are_inherited(make_site):
    site = make_site(
        {
            "index.md": front("selection: multiple\npage_size: 2"),
            "a/items.csv": "text,selected\na,\nb,x\nc,0",
            "b/index.md": front("selection: none"),
            "b/items.yaml": "- text: a",
        }
    )
    site.build("--strict")
    data = [json.loads(site.output.page(page).one("script.page-data").raw_text) for page in ("/a/", "/b/")]
    assert [(page.get("selection"), page.get("selected")) for page in data] == [("multiple", ["b"]), (None, None)]
    assert item_ids(site, "/a/page/2/") == ["c"]


def test_originals_are_published_untouched_only_when_asked(make_site):
    site = make_site({"a.jpg": Picture(gps=True)})
    site.build("--strict")
    assert not details(site)["a.jpg"].get("downloads")
    site.write({"gridsite.yaml": "images: {originals: true}"})
    (warning,) = site.build().warnings
    assert warning.startswith("a.jpg: ") and "position" in warning
    ((name, address, _),) = details(site)["a.jpg"]["downloads"]
    assert (name, site.output.path(address).read_bytes()) == ("a.jpg", (site.folder / "a.jpg").read_bytes())


def test_a_live_photo_is_one_item_and_a_long_video_is_its_own(make_site):
    site = make_site(pictures("IMG_1.JPG", "talk.jpg", "IMG_2.JPG") | {"IMG_2.md": front("hidden: true")})
    for name, seconds in {"IMG_1.MOV": 2, "talk.mp4": 20}.items():
        source = f"color=teal:size=32x32:rate=1:duration={seconds}"
        subprocess.run(
            ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "-pix_fmt", "yuv420p", site.folder / name],
            check=True,
        )
    site.write({"IMG_2.MOV": site.folder / "talk.mp4"})
    site.build("--strict")
    assert item_ids(site) == ["IMG_1.JPG", "talk.jpg", "talk.mp4"]


def test_the_sites_own_words_and_breakpoints(make_site):
    settings = """
        title: Field Notes
        description: Rocks and rain
        author: A walker
        language: pt_BR
        base_url: https://example.org/photos
        max_width: 1000
        breakpoints: {phone: {from: 0, preview: 360}, desk: {from: 900}}
        layout: {padding: 0, at: {desk: {columns: 5}}}
        """
    site = make_site({"gridsite.yaml": settings, "a.jpg": Picture()})
    site.build()
    page = site.output.page()
    assert (page.one("h1").text, page.one("html")["lang"]) == ("Field Notes", "pt-BR")
    assert "Rocks and rain" in page.text and "A walker" in page.text
    assert page.one("link[rel=canonical]")["href"] == "https://example.org/photos/"
    assert site.output.files("preview-*") == ["preview-desk.svg", "preview-phone.svg"]
    report = site.layout(width=1440)
    assert (report["breakpoint"], report["grids"][0]["width"], len(report["grids"][0]["tracks"])) == ("desk", 1000, 5)
