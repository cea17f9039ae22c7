"""Records what the given release binary does, in Tests/Promises/releases/<its version>/."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from promises import commands, pages, studio, variables
from promises.release import Release, releases
from promises.sites import SITES
from support import Site


def record_sites(release: Release, folder: Path) -> None:
    sites = {}
    for write_source in SITES:
        site = sites[write_source.__name__] = Site(folder / write_source.__name__)
        write_source(site)
        site.build("--strict")
    uploaded = Site(folder / studio.NAME, studio.FILES)
    studio.destination(uploaded).publish(uploaded, "--strict")
    release.pack(folder)

    release.write("visitor", studio.visit(uploaded))
    record_variables(release, sites["variables"])
    release.write("addresses", {name: pages.addresses(site) for name, site in sites.items()})
    release.write("frames", {name: new_frames(release, name, site) for name, site in sites.items()})


def new_frames(release: Release, name: str, site: Site) -> dict[str, dict[str, str]]:
    """The frames of each page, unless an earlier record has the same. Each page costs the tests three runs."""
    earlier = [other.read("frames").get(name, {}) for other in earlier_releases(release)]
    frames = {page: pages.item_frames(site, page) for page in pages.pages(site.output) if has_grid(site, page)}
    return {page: own for page, own in frames.items() if all(record.get(page) != own for record in earlier)}


def has_grid(site: Site, page: str) -> bool:
    is_item_page = "item" in site.output.page(page).values("data-grid")
    return bool(pages.item_ids(site.output, page)) and not is_item_page


def record_variables(release: Release, site: Site) -> None:
    files = site.output.files("*.html") + site.output.files("*.xml")
    values = {file: variables.printed_values(site.output, file) for file in files}

    templates = "".join(file.read_text() for file in site.folder.glob("templates/*.mustache"))
    with_a_value = {line.split()[0] for lines in values.values() for line in lines}
    if never_set := variables.variable_names(templates) - with_a_value:
        raise SystemExit(f"The site gives no value to {', '.join(sorted(never_set))}; add content that does.")
    release.write("variables", values)


def record_commands(release: Release, site: Site) -> None:
    if untried := commands.untried_flags(site):
        raise SystemExit(f"No command line tries {', '.join(untried)}; add one.")
    held = {line for other in earlier_releases(release) for line in other.read("commands")}
    lines = [line for line in commands.COMMAND_LINES if line not in held]
    release.write("commands", {line: commands.exit_status(site, line) for line in lines})


def earlier_releases(release: Release) -> list[Release]:
    return [other for other in releases() if other != release]


def main() -> None:
    parser = argparse.ArgumentParser(prog="promises.record", description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("/srv/gallery"),
        help="where the sites are built, and removed again; their caches record this path (default: %(default)s)",
    )
    arguments = parser.parse_args()
    os.environ["GRIDSITE"] = str(arguments.binary.absolute())

    with tempfile.TemporaryDirectory() as scratch:
        command_site = Site(Path(scratch), commands.FOLDERS)
        release = Release(command_site.run("--version").stdout.split()[-1])
        for folder in (release.folder, arguments.folder):
            if folder.exists():
                raise SystemExit(f"{folder} exists already.")
        release.folder.mkdir(parents=True)
        record_commands(release, command_site)
    try:
        record_sites(release, arguments.folder)
    finally:
        shutil.rmtree(arguments.folder)


if __name__ == "__main__":
    main()
