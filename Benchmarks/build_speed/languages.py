"""What two more languages add to a build."""

from pathlib import Path

from .bench import Bench, print_table
from .measure import Series
from .photo_sets import camera_photos, made_photos, photos_in
from .tools import Gridsite

LANGUAGES = {"one language": [], "three languages": ["de", "ar"]}


def run(bench: Bench) -> None:
    few = sites(bench.scratch / "cold", camera_photos(bench))
    cold = {name: Series() for name in few}
    for _ in range(bench.runs):
        for name, tool in few.items():
            tool.build_cold(cold[name])

    photos = made_photos(bench, bench.item_count, 100, 320)
    many = sites(bench.scratch / "rebuild", photos)
    photo = photos_in(photos)[bench.item_count // 2].relative_to(photos)
    unchanged, captioned = ({name: Series() for name in many} for _ in range(2))
    for tool in many.values():
        tool.build(Series())
    for turn in range(bench.runs):
        for name, tool in many.items():
            tool.build(unchanged[name])
            tool.set_caption(photo, f"Caption number {turn}")
            tool.build(captioned[name])

    def ratio(times: dict[str, Series]) -> float:
        return times["three languages"].seconds / times["one language"].seconds

    bench.at_most("three languages add to a cold build", 100 * (ratio(cold) - 1), 15, "%")
    bench.at_most("three languages: a rebuild with nothing changed", ratio(unchanged), 3, " ×")
    bench.at_most("three languages: a rebuild with one caption", ratio(captioned), 3, " ×")
    print_table(
        f"Languages: {bench.photo_count} camera photos cold, and {bench.item_count:,} small ones again",
        ("site", "cold build", "nothing changed", "one caption"),
        [[name, str(cold[name]), str(unchanged[name]), str(captioned[name])] for name in LANGUAGES],
    )


def sites(root: Path, photos: Path) -> dict[str, Gridsite]:
    """Every photo has a title in each of its site's languages."""
    made = {}
    for index, (name, languages) in enumerate(LANGUAGES.items()):
        tool = made[name] = Gridsite(root / str(index), photos, defaults=True)
        (tool.site / "gridsite.yaml").write_text(f"languages: [{', '.join(languages)}]\n")
        for album in {photo.parent for photo in photos_in(tool.content)}:
            header = ["image", "title", *(f"title_{code}" for code in languages)]
            rows = [[photo.name, *(f"{column} {photo.stem}" for column in header[1:])] for photo in album.glob("*.jpg")]
            (album / "items.csv").write_text("".join(",".join(row) + "\n" for row in [header, *sorted(rows)]))
    return made
