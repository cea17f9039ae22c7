"""The sites that a release is recorded on. None of them leans on a known fault, which a later release may mend."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import yaml
from PIL import Image

from promises.variables import printing_templates
from support import Picture, Site
from support.content import front
from support.raw import raw_with_preview
from support.site import Files

EDITED_TEMPLATE = "partials/footer.mustache"
EDIT = '<p class="edited">Prints on request from {{site.title}}</p>\n'

PASSWORD = "walnut harbour violin seventeen"
# A font is published as it is, so its first bytes are enough.
FONT = b"wOF2" + bytes(44)
SHAPES = [(96, 64), (64, 96), (80, 80), (120, 48), (72, 54)]
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle cx="20" cy="15" r="9"/></svg>'
XMP_SIDECAR = """
    <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/">
    <dc:subject><rdf:Bag><rdf:li>birds</rdf:li></rdf:Bag></dc:subject>
    </rdf:Description></rdf:RDF></x:xmpmeta>
"""


def pictures(folder: str, count: int) -> dict[str, Picture]:
    """Of mixed shapes, a month apart."""
    return {
        f"{folder}/{number}.jpg": Picture(*SHAPES[number % len(SHAPES)], date=f"2023:{number:02}:05 10:00:00")
        for number in range(1, count + 1)
    }


def video(pattern: str = "testsrc") -> bytes:
    """One second that browsers play as it is, with its colours named."""
    source = ["-f", "lavfi", "-i", f"{pattern}=size=64x48:rate=5:duration=1"]
    colours = ["-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "clip.mp4")
        subprocess.run(["ffmpeg", "-v", "error", *source, *colours, "-bitexact", file], check=True)
        return file.read_bytes()


# The albums of `full` that use fields, stars, people, places and queries.
ARCHIVE: Files = {
    "content/museum/index.md": front(
        "item_pages: true\ndeep_zoom: true\nimages: {largest: 64}\nmetadata_encoding: windows-1251\naliases: [/old/]"
    ),
    "content/museum/items.csv": """
        image,title,date,Maker,Material,Acc. no.,deep_zoom
        stool.jpg,Milking stool,c. 1890,"Hartley, John",Oak; Iron,1999.12,
        churn.jpg,Butter churn,1920s,,Oak; Tin,1999.13,no
        ,Hand loom,19th century,,,1999.14,
    """,
    "content/museum/stool.jpg": Picture(520, 40),
    "content/museum/churn.jpg": Picture(),
    "content/family/index.md": front("min_rating: 3\nexclude_tags: [private]\nnoindex: true"),
    "content/family/items.yaml": """
        - {image: 1.jpg, rating: 5, tags: trees, people: [Emma, Tom], place: "Hythe, England", position: [51.07, 1.08]}
        - {image: 2.jpg, rating: 1}
        - {image: 3.jpg, rating: 4, tags: private}
        - {image: 4.jpg, rating: 3, position: [48.85, 2.35], params: {mood: calm}}
    """,
    **pictures("content/family", 4),
    "content/best/index.md": front(
        "query: {albums: [/family/], tags: [trees], people: [Emma], min_rating: 4, from: 2019, to: 2023-06, "
        "fields: {place: 'Hythe, England'}, limit: 24}"
    ),
}
# Those that use stories, watermarks, downloads, proofing and locks. What is locked is only text, and what is offered
# is not encoded anew, so that no page depends on the version of a codec.
PRESENTATION: Files = {
    "content/walk/index.md": front(
        "story: true\nhero: true\ncover: wide.jpg\nimages: {sizes: [200, 1500], color: srgb, hdr: true}\n"
        "watermark: {image: mark.png, position: center, size: 0.5, opacity: 0.4}",
        'We left.\n\n```layout\ncolumns: 2\n```\n\n![A tent](1.jpg "At dusk") ![A stove](2.jpg)\n',
    ),
    **pictures("content/walk", 2),
    "content/walk/wide.jpg": Picture(1500, 960, color="teal"),
    "content/walk/mark.png": Picture(color=(250, 250, 250, 200)),
    "content/proofs/index.md": front(
        "selection: multiple\nselection_limit: 2\nsend_to: club@example.org\ndownload: originals"
    ),
    **pictures("content/proofs", 2),
    "content/raws/index.md": front("raw: true\nslug: negatives\nwatermark: {text: PROOF}\nimages: {largest: 64}"),
    "content/raws/1.nef": raw_with_preview(Image.new("RGB", (1400, 100), "olive")),
    "content/locked/index.md": front(f"password: {PASSWORD}\npublic_cover: 1.jpg\nonly_listed: true"),
    "content/locked/items.yaml": "- {text: Soon}",
    **pictures("content/locked", 1),
}


def bare(site: Site) -> None:
    site.write(
        {
            "Harbour at dawn.jpg": Picture(700, 500, caption="Boats", camera="Box 1", orientation=6),
            "drawing.svg": DRAWING,
            "South Coast!/glass.png": Picture(color=(20, 90, 200, 128)),
            "東京/IMG_10.jpg": Picture(),
            "東京/IMG_2.jpg": Picture(),
            **pictures("2023/Été", 2),
        }
    )


def full(site: Site) -> None:
    """Every setting, content key, kind of manifest and kind of layout."""
    site.write(
        {
            "gridsite.yaml": """
                title: Field Notes
                description: Walks and what they found
                author: The walking club
                language: en
                base_url: https://example.org/photos/
                max_width: 1400
                breakpoints:
                  compact: {from: 0, preview: 390}
                  wide: {from: 800, preview: 1200}
                layout: {gap: 6}
                album_layout: {columns: 3}
                page_size: 20
                sort: manifest
                group_by: none
                selection: none
                images: {format: webp, quality: 60, sizes: auto, originals: false}
                metadata: [title, caption, alt, tags, date, camera, credit, people, place, position]
                markdown: {raw_html: true}
                ignore: ["raw/**", "*-reject.{jpg,png}"]
                follow_links: false
                params: {shop: "https://example.org/shop"}
                previews: false
                destination: ../online
                host: netlify
                noindex: false
                theme:
                  preset: plain
                  scheme: auto
                  colors: {background: "#f6f1e9", text: "#2a2118", accent: "#b4532a"}
                  fonts: {text: serif, headings: display.woff2}
                logo: logo.svg
                menu: [/, about.md, /timeline/, {title: Prints, url: "https://example.org/shop"}]
                social: ["mailto:club@example.org", {title: Forum, url: "https://example.org/forum"}]
                copyright: © The walking club
                license: https://creativecommons.org/licenses/by/4.0/
                album_sort: name
                fields:
                  maker: Maker
                  material: {label: Material, list: true}
                  accession: {label: Accession number, column: Acc. no.}
                browse: [timeline, people, places, tags, map, maker]
                map:
                  precision: 0.1
                  hide: [{near: [48.85, 2.35], km: 2}]
                  tiles: https://tiles.example.org/{z}/{x}/{y}.png
                  attribution: © The surveyors
            """,
            "logo.svg": DRAWING,
            "display.woff2": FONT,
            "static/robots.txt": "User-agent: *\n",
            "static/.well-known/about.txt": "A gallery\n",
            "content/index.md": front("title: Home", "See [the coast](coast/) and <b>[us](about.md)</b>."),
            "content/about.md": front("title: About\nslug: who\nweight: 1\ndate: 2024-01-02", "[Rules](/robots.txt)"),
            "content/raw/scan.jpg": Picture(),
            "content/coast/index.md": """
                ---
                title: The coast
                description: Three days by bus
                date: 2024-06-02
                slug: south-coast
                weight: 1
                params: {mood: calm}
                cover: 2.jpg
                selection: multiple
                sections:
                  - {title: Shore, footer: At low tide, layout: justified}
                ---
                From ![the pier](1.jpg), along [the route](route.txt).
            """,
            "content/coast/items.yaml": """
                - image: 1.jpg
                  id: pier
                  title: The pier
                  alt: A pier in still water
                  credit: The walking club
                  caption: Taken *before* breakfast.
                  section: Shore
                  tags: [water, Wood]
                  date: 2024-06-02 07:30
                  focus: [0.3, 0.5]
                  downloads: [route.txt]
                  selected: true
                - {video: waves.mp4, tags: water}
                - {text: More walks, link: "https://example.org/"}
                - 2.jpg
                - {image: passport.jpg, hidden: true}
                - {image: unfinished.jpg, draft: true}
            """,
            **pictures("content/coast", 4),
            "content/coast/3.md": front("title: Rocks\nsection: Shore", "Wet *rocks*."),
            "content/coast/4.xmp": XMP_SIDECAR,
            "content/coast/waves.mp4": video(),
            "content/coast/route.txt": "North, then east.\n",
            "content/coast/notes.md": "What to bring.",
            "content/coast/passport.jpg": Picture(),
            "content/coast/unfinished.jpg": Picture(),
            "content/coast/5-reject.jpg": Picture(),
            "content/client/index.md": front("unlisted: true\nslug: k7x2\nonly_listed: true"),
            "content/client/items.json": '{"items": [{"image": "1.jpg"}]}',
            **pictures("content/client", 2),
            "content/hidden/index.md": front("hidden: true"),
            "content/hidden/1.jpg": Picture(),
            "content/draft/index.md": front("draft: true"),
            "content/draft/1.jpg": Picture(),
            "content/paged/index.md": front("page_size: 2\nsort: -date\ngroup_by: year"),
            "content/paged/items.csv": "image,title,tags,hidden\n1.jpg,First,water; ice,\n6.jpg,,,x\n",
            **pictures("content/paged", 6),
            "content/layouts/table/items.yml": """
                - {image: 1.jpg, row: 1, span: 2}
                - {image: 2.jpg, row: 1}
                - {text: "🌋", row: 2, span: 3}
            """,
            "content/layouts/masonry/items.tsv": "image\ttitle\n3.jpg\tThird\n",
        }
    )
    layouts = {
        "vertical": "columns: [{fixed: 90}, {flexible: {minimum: 40, maximum: 200}, spacing: 2, alignment: top}, "
        "{adaptive: 70}], spacing: 12, padding: {horizontal: 10, vertical: 4}, alignment: leading, aspect: '3:2', "
        "fit: fit, corner_radius: 4, captions: below, pinned: [headers, footers], at: {compact: {columns: 2}}",
        "horizontal": "rows: 2, height: 240, aspect: natural",
        "table": "cell_height: 80",
        "justified": "row_height: 150, captions: overlay",
        "masonry": "columns: 3",
    }
    for kind, keys in layouts.items():
        site.write({f"content/layouts/{kind}/index.md": front(f"layout: {{type: {kind}, {keys}}}")})
        site.write(pictures(f"content/layouts/{kind}", 5))
    site.write({**ARCHIVE, **PRESENTATION})


def hugo(site: Site) -> None:
    site.write(
        {
            "hugo.toml": 'title = "Albums"\n',
            "gridsite.yaml": "title: Albums\nimages: {format: jpeg, sizes: [40, 80], originals: true}\n",
            "content/_index.md": front("title: Albums\ncascade: {params: {sort_order: asc}}"),
            "content/about.md": front("layout: prose\ntitle: About", "Who we are."),
            "content/nature/_index.md": front("title: Nature"),
            "content/nature/trees/index.md": """
                ---
                title: Trees
                categories: [plants]
                keywords: [green]
                params: {featured_image: 2.jpg, sort_by: Name, sort_order: desc}
                resources:
                  - {src: 1.jpg, title: Oak, params: {date: 2020-01-02, weight: 2}}
                  - {src: "3.*", params: {hidden: true}}
                ---
            """,
            **pictures("content/nature/trees", 3),
            "content/family/index.md": front("private: true"),
            "content/family/1.jpg": Picture(),
            "content/expired/index.md": front("expiryDate: 2001-01-01"),
            "content/expired/1.jpg": Picture(),
            "content/headless/index.md": front("build: {render: never}"),
            "content/headless/1.jpg": Picture(),
        }
    )


def sigal(site: Site) -> None:
    site.write(
        {
            "sigal.conf.py": "source = '.'\n",
            "gridsite.yaml": "title: Holidays\nlanguage: de\n",
            "index.md": "Title: Holidays\nSort: -name\n\nAll of them.\n",
            "alps/index.md": "Title: The Alps\nThumbnail: 2.jpg\nAuthor: The walking club\nDate: 2022-08-01\n\nSnow.\n",
            "alps/1.md": "Title: Summit\nAuthor: The walking club\n\nAt *noon*.\n",
            "alps/.nomedia": "3.jpg\n",
            **pictures("alps", 3),
            "lakes/1.jpg": Picture(),
            "private/.nomedia": "",
            "private/1.jpg": Picture(),
        }
    )


def copied_theme(site: Site) -> None:
    """All that `init --templates` writes, with one template edited."""
    site.run("init", "--templates")
    edited = site.folder / "templates" / EDITED_TEMPLATE
    edited.write_text(edited.read_text() + EDIT)


def variables(site: Site) -> None:
    """Its templates print every variable, and its content gives each of them a value somewhere."""
    site.write(printing_templates(word_keys(site)))
    site.write(
        {
            "gridsite.yaml": """
                title: Field Notes
                description: Walks and what they found
                author: The walking club
                base_url: https://example.org/photos/
                params: {shop: "https://example.org/shop"}
                album_layout: {columns: 3, aspect: "3:2", gap: 16, captions: below}
                theme: {preset: collection, fonts: {headings: display.woff2}}
                item_pages: false
                logo: logo.png
                menu: [/, about.md, /coast/, /museum/, /timeline/, /map/]
                social: ["mailto:club@example.org"]
                copyright: © The walking club
                license: https://creativecommons.org/licenses/by/4.0/
                fields: {material: {label: Material, list: true}}
                browse: [tags, people, places, material, timeline, map]
                map: {tiles: "https://tiles.example.org/{z}/{x}/{y}.png", attribution: The surveyors}
            """,
            "logo.png": Picture(300, 200, color=(20, 20, 20, 200)),
            "display.woff2": FONT,
            "templates/styles/custom.css": ":root { --font: serif; }\n",
            "content/about.md": front("date: 2024-01-02\nparams: {mood: plain}", "Who *we* are."),
            "content/coast/index.md": """
                ---
                description: Three days by bus
                date: 2024-06-02
                params: {mood: calm}
                selection: single
                page_size: 3
                layout: {captions: below, pinned: [headers, footers], height: 400}
                sections: [{title: Shore, footer: At low tide}, {title: Cliffs, footer: In wind}]
                ---
            """,
            "content/coast/items.yaml": """
                - {image: 1.jpg, title: Pier, caption: At *dawn*, credit: The club, tags: water, selected: true}
                - {video: waves.mp4, section: Shore}
                - {image: glass.png, section: Shore}
                - {image: 2.jpg, section: Cliffs}
            """,
            **pictures("content/coast", 2),
            "content/coast/1.jpg": Picture(900, 600),
            "content/coast/glass.png": Picture(color=(20, 90, 200, 128)),
            "content/coast/waves.mp4": video(),
            "content/coast/notes.md": "What to bring.",
            "content/signs/index.md": front("layout: table", "Only *text*."),
            "content/signs/items.yaml": '[{text: "🌋", row: 1, span: 2}, {text: Two words, row: 2}]',
            "content/tall/index.md": front("layout: {type: table, columns: 1, at: {wide: {columns: 2}}}"),
            **pictures("content/tall", 9),
            "content/empty/index.md": front("unlisted: true"),
            "content/index.md": front("hero: true\ncover: walk/wide.jpg"),
            "content/museum/index.md": front(
                "item_pages: true\ndeep_zoom: true\ndownload: large\nselection: multiple\n"
                "send_to: club@example.org\naliases: [/old/]"
            ),
            "content/museum/items.yaml": """
                - image: stool.jpg
                  title: Stool
                  caption: Of *oak*
                  tags: water
                  rating: 4
                  material: [Oak]
                  people: [Emma]
                  place: Hythe
                  position: [51.07, 1.08]
                  downloads: [label.txt]
                - {video: churn.mp4, title: Churn, date: 1999-05-02, position: [60.39, 5.32], place: Bergen}
            """,
            "content/museum/stool.jpg": Picture(camera="Box 1", date="2023:07:05 10:00:00", exif={"FNumber": 2.8}),
            "content/museum/churn.mp4": video("smptebars"),
            "content/museum/label.txt": "A stool.\n",
            "content/walk/index.md": front("story: true", "We left.\n\n![A tent](wide.jpg)\n\nWe came back.\n"),
            "content/walk/wide.jpg": Picture(1500, 960, color="teal"),
            "content/walk/items.yaml": '- {image: 1.jpg, alt: A stove, link: "https://example.org/stove"}',
            **pictures("content/walk", 1),
            "content/locked/index.md": front(f"password: {PASSWORD}\npublic_cover: 1.jpg\nonly_listed: true"),
            "content/locked/1.jpg": Picture(1400, 200, color="navy"),
        }
    )


def word_keys(site: Site) -> list[str]:
    """Of the words that are one text, and not one for each count or month."""
    with tempfile.TemporaryDirectory() as folder:
        site.run("init", folder, "--templates")
        words = yaml.safe_load(Path(folder, "templates/words/en.yaml").read_text(encoding="utf-8"))
    return [key for key, value in words.items() if isinstance(value, str)]


SITES: list[Callable[[Site], None]] = [bare, full, hugo, sigal, copied_theme, variables]
