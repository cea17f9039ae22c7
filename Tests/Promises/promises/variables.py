"""Templates that print every documented variable, one to a line, and a reader of what they printed."""

import re
from collections.abc import Iterable, Iterator, Mapping

from support import Output

# A name with a "?" is printed only as "yes" or nothing: it is a flag, or its value is the theme's own business.
# A mapping holds sections, each with the variables inside it.
Variables = list["str | Mapping[str, Variables]"]

LINK: Variables = ["title", "url"]
TAG: Variables = ["name", "url", "count"]
PICTURE: Variables = ["src", "srcset", "sizes", "width", "height"]
PICTURE += ["is_lazy?", "is_urgent?", "is_transparent?", "placeholder?"]
TILE: Variables = [
    *("id", "class?", "style?", "label", "url", "title", "note", "has_caption?"),
    *("file_name", "credit", "is_selected?", "params.mood", "video.duration", "text", "is_short?"),
    {"picture": PICTURE, "sampler.cells": ["text", "is_short?"], "positions": ["class?", "text"]},
]
TABLE: Variables = ["row_count", "column_count", {"rows": ["row", {"tiles": ["id", "column", "span"]}]}]
GRID: Variables = [
    *("id", "classes?", "heading", "footer", "label", "item_count"),
    *("is_albums?", "may_scroll?", "pins_header?", "pins_footer?"),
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
IN_LAYOUT: Variables = [
    *("page.title", "page.full_title", "page.description", "page.path", "page.canonical_url"),
    *("page.css?", "page.is_unlisted?"),
    {"page.breadcrumbs": LINK},
]
IN_PROSE: Variables = [
    *IN_LAYOUT,
    *("page.is_home?", "page.params.mood", "page.body", "page.lead", "page.dates"),
    {"page.share_picture": ["url", "width", "height"]},
]
IN_GALLERY: Variables = [
    *IN_PROSE,
    *("page.data?", "page.is_empty?", "page.has_selection?"),
    {"page.counts": ["."], "page.grids": GRID, "page.stylesheets": [".?"], "page.pagination": PAGINATION},
    {"page.next_album": LINK, "page.pages": LINK},
]
BY_TEMPLATE: dict[str, Variables] = {
    "album": IN_GALLERY,
    "tag": IN_GALLERY,
    "page": IN_PROSE,
    "tags": [*IN_LAYOUT, {"page.tags": TAG}],
    "search": [*IN_LAYOUT, "page.index_path", {"page.tags": TAG}],
    "404": ["page.title", "page.full_title", "page.css?", "page.icon?"],
    "sitemap": [{"page.urls": ["."]}],
    "feed": ["page.updated", {"page.entries": [*LINK, "updated", "summary", "content"]}],
}

PRINTED_LINE = re.compile(r"^@(\S+) =(.*?);$", re.MULTILINE | re.DOTALL)
# The names of stylesheets, scripts and renditions are not promised.
ASSET_NAME = re.compile(r"assets/[\w/.-]+")


def printing_templates(word_keys: Iterable[str]) -> dict[str, str]:
    words: Variables = [f"words.{key}?" for key in word_keys]
    templates = {name: [*EVERYWHERE, *variables] for name, variables in BY_TEMPLATE.items()}
    templates["search"] += words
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
