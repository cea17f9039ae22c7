"""Reduces Natural Earth's countries at 1:50m to the map's land and borders, or to each country's rings.

Usage, on Debian:
    apt-get install r-cran-rnaturalearthdata && pip install rdata shapely
    python3 scripts/outlines.py /usr/lib/R/site-library/rnaturalearthdata/data > Outlines/natural-earth.txt
    python3 scripts/outlines.py --countries /usr/lib/R/site-library/rnaturalearthdata/data > Outlines/countries.txt

Outlines/README.md describes the result.
"""

import argparse
import lzma
import warnings
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import rdata  # type: ignore[import-not-found, unused-ignore]
import shapely  # type: ignore[import-not-found, import-untyped, unused-ignore]

STEPS_TO_A_DEGREE = 100
# In degrees: how far a simplified line may stray from the original.
TOLERANCE = 0.004
COUNTRY_TOLERANCE = 0.015
# Natural Earth gives these no code. Without a shape, a place in one would be named after a neighbour.
CODES_IN_GEONAMES = {"Kosovo": "XK", "Northern Cyprus": "CY", "Somaliland": "SO"}


def read_table(folder: Path, name: str) -> Any:
    """One value of an R package's lazy-load database, where each has five bytes of header and then raw LZMA2."""
    with warnings.catch_warnings(action="ignore"):
        start, length = rdata.read_rds(folder / "Rdata.rdx")["variables"][name]
        packed = (folder / "Rdata.rdb").read_bytes()[start + 5 : start + length]
        data = lzma.decompress(packed, format=lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA2, "preset": 9}])
        return rdata.conversion.convert(rdata.parser.parse_data(data, extension=".rds"))


def shape_of(country: Any) -> Any:
    def union(*, of_holes: bool) -> Any:
        rings = [ring.coords for ring in country.Polygons if ring.hole[0] == of_holes]
        return shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings])

    return union(of_holes=False).difference(union(of_holes=True))


def coasts(countries: list[Any]) -> Any:
    return shapely.get_rings(shapely.get_parts(shapely.union_all(countries)))


def borders(countries: list[Any]) -> Any:
    """The edges that two countries share, joined into long lines."""
    pairs = shapely.STRtree(countries).query(countries, predicate="intersects").T
    shared = [countries[a].boundary.intersection(countries[b].boundary) for a, b in sorted(map(tuple, pairs)) if a < b]
    lines = [part for part in shapely.get_parts(shared) if part.length > 0]
    return shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines)))


def rows(kind: str, lines: Iterable[Any], fewest_points: int, tolerance: float = TOLERANCE) -> Iterator[str]:
    for line in lines:
        exact = line.simplify(tolerance).coords
        points = [(round(x * STEPS_TO_A_DEGREE), round(y * STEPS_TO_A_DEGREE)) for x, y in exact]
        steps = [(x - a, y - b) for (a, b), (x, y) in pairwise([(0, 0), *points]) if (a, b) != (x, y)]
        if len(steps) >= fewest_points:
            yield " ".join([kind, *(f"{x} {y}" for x, y in steps)])


def country_rows(table: Any) -> Iterator[str]:
    for name, iso_code, country in zip(table.data["admin"], table.data["iso_a2"], table.polygons, strict=True):
        code = CODES_IN_GEONAMES.get(name, iso_code)
        if isinstance(code, str) and len(code) == 2:
            yield from rows(code, shapely.get_rings(shapely.get_parts(shape_of(country))), 4, COUNTRY_TOLERANCE)


def map_rows(table: Any) -> Iterator[str]:
    countries = [shape_of(country) for country in table.polygons]
    yield from rows("land", coasts(countries), 4)
    yield from rows("border", borders(countries), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="the one with Rdata.rdb and Rdata.rdx")
    parser.add_argument("--countries", action="store_true", help="each country's rings, under its code")
    arguments = parser.parse_args()
    table = read_table(arguments.folder, "countries50")
    for row in country_rows(table) if arguments.countries else map_rows(table):
        print(row)


if __name__ == "__main__":
    main()
