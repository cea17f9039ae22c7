"""How time and memory grow in a site that has every feature of an archive turned on."""

from itertools import pairwise

from ..visitors.chromium import chromium
from ..visitors.search import weigh_first_search
from .archive_site import SETTINGS, write_archive
from .bench import Bench, print_table
from .measure import Series, files_in
from .photo_sets import made_photos, multiplied
from .tools import Gridsite

FRONT_PAGES = ("tags", "timeline", "people", "places", "map", "maker", "material", "best")
# A tag, a person, a town, a year, a material, and some file names.
FIRST_WORDS = ["harbour", "emma", "paris", "2019", "linen", "img_0001"]


def run(bench: Bench) -> None:
    originals = made_photos(bench, 100, 100, 80)
    counts = (bench.item_count // 10, bench.item_count, bench.item_count * 10)
    cold, warm = ({count: Series() for count in counts} for _ in range(2))
    tools = {count: Gridsite(bench.scratch / f"site-{count}", None, defaults=True) for count in counts}
    for count, tool in tools.items():
        write_archive(originals, tool.content, count)
        (tool.site / "gridsite.yaml").write_text(SETTINGS)
    plain, plain_warm = Gridsite(bench.scratch / "plain", None, defaults=True), Series()
    multiplied(originals, plain.content, bench.item_count, 100)
    plain.build(Series())
    # The sites take turns, since a shared machine's speed drifts by more than the target leaves.
    for _ in range(bench.runs):
        for count, tool in tools.items():
            tool.build_cold(cold[count])
    for _ in range(bench.runs):
        plain.build(plain_warm)
        for count, tool in tools.items():
            tool.build(warm[count])

    peaks = {count: max(cold[count].megabytes, warm[count].megabytes) for count in counts}
    rows = []
    for count, tool in tools.items():
        files = files_in(tool.output)
        pages = sum(file.suffix == ".html" for file in files)
        if pages < count:
            raise SystemExit(f"gridsite wrote fewer pages than the {count} items")
        for name in FRONT_PAGES:
            if not any("<img" in page.read_text() for page in (tool.output / name).rglob("*.html")):
                raise SystemExit(f"gridsite shows no picture under /{name}/")
        sizes = [f"{peaks[count]:.0f} MB", f"{pages:,}", f"{len(files):,}"]
        rows.append([f"{count:,}", str(cold[count]), str(warm[count]), *sizes])
    for few, many in pairwise(counts):
        for kind, series in (("cold", cold), ("rebuild", warm)):
            growth = series[many].seconds / series[few].seconds
            bench.at_most(f"{few:,} to {many:,} items, an archive, {kind}: time", growth, 12, "×")
    bench.at_most(f"{bench.item_count:,} items, an archive: memory", peaks[bench.item_count], 400, " MB")
    ratio = warm[bench.item_count].seconds / plain_warm.seconds
    bench.at_most(f"{bench.item_count:,} items, nothing changed: an archive's time over a bare folder's", ratio, 3, "×")
    rows.append([f"{bench.item_count:,}, a bare folder", "", str(plain_warm), "", "", ""])
    header = ("items", "cold", "nothing changed", "memory", "pages", "files")
    print_table("Archive: photos of 80 px, with fields, every way to browse, a query and item pages", header, rows)
    with chromium() as browser:
        weigh_first_search(bench, browser, tools[bench.item_count].output, bench.item_count, FIRST_WORDS)
