"""Templates that print every documented variable, one to a line, and a reader of what they printed."""

import re
from collections.abc import Iterable, Iterator, Mapping

from support import Output

# A name with a "?" is printed only as "yes" or nothing: it is a flag, or its value is the theme's own business.
# A mapping holds sections, each with the variables inside it.
Variables = list["str | Mapping[str, Variables]"]

LINK: Variables = ["title", "url"]
NAMED_LINK: Variables = ["name", "url"]
TAG: Variables = ["name", "url", "count"]
SHARE_PICTURE: Variables = ["url", "width", "height"]
PICTURE: Variables = ["src", "srcset", "sizes", "width", "height"]
PICTURE += ["is_lazy?", "is_urgent?", "is_transparent?", "placeholder?"]
TILE: Variables = [
    *("id", "class?", "style?", "label", "url", "title", "note", "has_caption?"),
    *("file_name", "credit", "is_selected?", "params.mood", "video.duration", "text", "is_short?"),
    *("is_locked?", "alt", "date", "camera", "exposure", "rating", "section", "link", "file"),
    *("copyright", "license", "caption", "place"),
    {"tags": NAMED_LINK, "people": NAMED_LINK, "downloads": ["name", "url?", "bytes"]},
    {"fields": ["name", "label", "value", {"values": NAMED_LINK}]},
    {"picture": PICTURE, "sampler.cells": ["text", "is_short?"], "positions": ["class?", "text"]},
]
TABLE: Variables = ["row_count", "column_count", {"rows": ["row", {"tiles": ["id", "column", "span"]}]}]
GRID: Variables = [
    *("id", "classes?", "heading", "footer", "label", "item_count"),
    *("is_albums?", "may_scroll?", "pins_header?", "pins_footer?", "is_in_story?", "text_after"),
    {"tiles": TILE, "table": TABLE},
]
PAGINATION: Variables = ["number", "count", "position", "previous_url", "next_url"]
PAGINATION += ["later_sections", "later_headers", "later_footers"]

EVERYWHERE: Variables = [
    *("root", "site.title", "site.description", "site.author", "site.language", "site.base_url", "site.params.shop"),
    *("site.direction", "site.home_url", "site.search_url", "site.tags_url", "site.feed_url"),
    *("assets.style", "assets.custom_style", "assets.icon"),
    *("assets.script", "assets.selection_script", "assets.search_script"),
    {"site.pages": [*LINK, "is_current?"]},
]
# Every template has these too. One prints them, which keeps the record small.
LOOK: Variables = [
    *("site.preset", "site.has_search?", "site.menu_folds"),
    *("assets.item_script", "assets.download_script", "assets.timeline_script", "assets.map_script"),
    "assets.redirect_script",
    {"site.browse": LINK, "site.menu": [*LINK, "is_current?"], "site.social": LINK, "site.fonts": [".?"]},
    {"site.logo": ["src", "srcset?", "width", "height", "is_transparent?"]},
]
IN_LAYOUT: Variables = [
    *("page.title", "page.full_title", "page.description", "page.path", "page.canonical_url"),
    *("page.css?", "page.is_unlisted?", "page.noindex?", "page.has_trail?", "page.has_heading?"),
    *("page.copyright", "page.license"),
    {"page.breadcrumbs": LINK, "page.credits": ["."]},
]
IN_PROSE: Variables = [
    *IN_LAYOUT,
    *("page.is_home?", "page.params.mood", "page.body", "page.lead", "page.dates"),
    *("page.is_story?", "page.title_is_brand?", "page.hero_has_name?", "page.has_actions?"),
    {"page.share_picture": SHARE_PICTURE, "page.facts": ["."]},
    {"page.hero": ["src", "srcset?", "sizes?", "style?", "placeholder?", {"sources": ["media?", "srcset?", "sizes?"]}]},
]
IN_GALLERY: Variables = [
    *IN_PROSE,
    *("page.data?", "page.is_empty?", "page.has_selection?", "page.sends_picks?", "page.offers_picks?"),
    *("page.has_downloads?", "page.iiif_url", "page.has_search_field?", "page.has_tags?"),
    {"page.counts": ["."], "page.grids": GRID, "page.stylesheets": [".?"], "page.pagination": PAGINATION},
    {"page.next_album": LINK, "page.pages": LINK},
]
ITEM: Variables = [
    *("id", "title", "caption", "has_tags?", "has_downloads?", "map_url"),
    {"download": ["name", "url?"], "details": ["label", "value", "has_links?", {"links": NAMED_LINK}]},
    {"picture": ["url", "style?", "is_video?"]},
]
MARKER: Variables = ["x?", "y?", "point?", "name", "label?", "count", "is_single?", "note", "url?", "picture?"]
MAP: Variables = [
    *("aspect?", "view_box?", "frame?", "graticule?", "dots?", "has_list?"),
    {"outlines": ["land?", "borders?"], "inset": ["land?", "borders?"]},
    {"meridians": ["x?", "text?"], "parallels": ["y?", "text?"], "scale": ["share?", "text?"]},
    {"markers": [*MARKER, "has_closer_map?"], "list": ["name", "note", "url?"]},
    {"streets": ["tiles", "attribution", "notice?"]},
]
LOCK: Variables = ["script", "address", "salt", "entrance?", "worker", "inner_script"]
BY_TEMPLATE: dict[str, Variables] = {
    "album": IN_GALLERY,
    "tag": IN_GALLERY,
    "page": [*IN_PROSE, *LOOK],
    "tags": [*IN_LAYOUT, "page.is_index?", {"page.tags": [*TAG, "note", "picture?"], "page.grids": ["is_index?"]}],
    "search": [*IN_LAYOUT, "page.index_path", {"page.tags": TAG}],
    "404": ["page.title", "page.full_title", "page.css?", "page.icon?"],
    "sitemap": [{"page.urls": ["."]}],
    "feed": ["page.updated", {"page.entries": [*LINK, "updated", "summary", "content"]}],
}
# These leave out what all templates have.
BY_LESSER_TEMPLATE: dict[str, Variables] = {
    "item": [
        *("page.title", "page.position", "page.data?", "page.structured_data?", "page.theme_styles?"),
        {"page.item": ITEM, "page.share_picture": SHARE_PICTURE},
        {"page.album": LINK, "page.previous": LINK, "page.next": LINK},
    ],
    "timeline": [{"page.years": [*LINK, "has_months?", {"months": LINK}], "page.grids": ["anchor"]}],
    "map": ["page.has_grids?", {"page.map": MAP}],
    "lock": [
        {"page.cover": ["src", "srcset?", "width", "height", "style?"]},
        {"page.share_picture": SHARE_PICTURE, "page.lock": LOCK},
    ],
    "redirect": ["page.title", "page.url", "page.canonical_url"],
}

PRINTED_LINE = re.compile(r"^@(\S+) =(.*?);$", re.MULTILINE | re.DOTALL)
# The names of stylesheets, scripts and renditions are not promised.
ASSET_NAME = re.compile(r"assets/[\w/.-]+")


def printing_templates(word_keys: Iterable[str]) -> dict[str, str]:
    words: Variables = [f"words.{key}?" for key in word_keys]
    templates = {name: [*EVERYWHERE, *variables] for name, variables in BY_TEMPLATE.items()}
    templates["search"] += ["page.has_filters?", {"page.filters": ["name", "title"]}, *words]
    templates |= BY_LESSER_TEMPLATE
    return {f"templates/{name}.mustache": "".join(tags(variables)) for name, variables in templates.items()}


def tags(variables: Variables, prefix: str = "") -> Iterator[str]:
    for variable in variables:
        if not isinstance(variable, str):
            for section, inner in variable.items():
                yield "{{#" + section + "}}\n"
                yield from tags(inner, f"{prefix}{section}/")
                yield "{{/" + section + "}}\n"
        elif variable.endswith("?"):
            name = variable.removesuffix("?")
            yield f"@{prefix}{name} =" + "{{#" + name + "}}yes{{/" + name + "}};\n"
        else:
            yield f"@{prefix}{variable} =" + "{{{" + variable + "}}};\n"


def variable_names(template: str) -> set[str]:
    return {name for name, _ in PRINTED_LINE.findall(template)}


def printed_values(output: Output, file: str) -> list[str]:
    """Each variable that has a value, in the order printed, as "name = value"."""
    printed = PRINTED_LINE.findall(output.text(file))
    return [f"{name} = {ASSET_NAME.sub('assets/…', value)}" for name, value in printed if value]
