"""The addresses and frames of a built site."""

from support import Output, Site

# One inside each built-in breakpoint.
WIDTHS = (390, 820, 1440)
# Files that visitors and their programs ask for by name.
WELL_KNOWN_FILES = ("404.html", "feed.xml", "sitemap.xml", "favicon.svg")


def pages(output: Output) -> list[str]:
    return ["/" + name.removesuffix("index.html") for name in output.files("index.html")]


def item_ids(output: Output, page: str) -> list[str]:
    grids = output.page(page).select("[data-grid]")
    return [item for grid in grids if grid["data-grid"] != "albums" for item in grid.values("data-item")]


def addresses(site: Site) -> list[str]:
    """Every page, every item on it, the well-known files and the static ones."""
    output = site.output
    items = [f"{page}#{item}" for page in pages(output) for item in item_ids(output, page)]
    named_files = [*WELL_KNOWN_FILES, *Output(site.folder / "static").files()]
    return sorted([*pages(output), *items, *(f"/{name}" for name in named_files if name in output)])


def item_frames(site: Site, page: str) -> dict[str, str]:
    """Each item's x, y, width and height, by the viewport's width and its grid. Grids of albums are free to change."""
    return {
        f"{width} {grid['id']} {cell['id']}": "{x} {y} {width} {height}".format_map(cell)
        for width in WIDTHS
        for grid in site.layout(page, width)["grids"]
        if grid["id"] != "albums"
        for cell in grid["cells"]
    }
