"""Every picture of the sample site. Their titles and captions are in the site's own manifests."""

from collections.abc import Callable
from dataclasses import dataclass

from artwork.canvas import Canvas
from artwork.land import balloons, dunes, forest, hills, peak, ridges
from artwork.patterns import pattern
from artwork.sky import DAWN, DUSK, GOLD, HEAT, MIST, NIGHT, NOON, SPRING, SUNSET, Light
from artwork.still_life import Thing, still_life
from artwork.water import lake, lighthouse, sail, shore

WIDE, TALL, SQUARE, SCREEN, PANORAMA = (1800, 1200), (1080, 1440), (1280, 1280), (1920, 1080), (2400, 960)


@dataclass(frozen=True)
class Work:
    path: str
    size: tuple[int, int]
    scene: Callable[[Canvas], None]


def outdoors(path: str, size: tuple[int, int], scene: Callable[[Canvas, Light], None], light: Light) -> Work:
    return Work(path, size, lambda canvas: scene(canvas, light))


WORKS = [
    outdoors("mountains/first-light.jpg", WIDE, ridges, DAWN),
    outdoors("mountains/pines-in-mist.jpg", TALL, forest, MIST),
    outdoors("mountains/mirror-lake.jpg", WIDE, lake, NOON),
    outdoors("mountains/the-horn.jpg", SQUARE, peak, DAWN),
    outdoors("mountains/amber-valley.jpg", SCREEN, forest, GOLD),
    outdoors("mountains/six-ridges.jpg", PANORAMA, ridges, SUNSET),
    outdoors("mountains/still-water.jpg", TALL, lake, DUSK),
    outdoors("mountains/northern-lights.jpg", WIDE, peak, NIGHT),
    outdoors("travels/coast/the-point.jpg", WIDE, lighthouse, SUNSET),
    outdoors("travels/coast/three-parasols.jpg", TALL, shore, NOON),
    outdoors("travels/coast/fair-wind.jpg", WIDE, sail, NOON),
    outdoors("travels/coast/early-start.jpg", SQUARE, sail, DAWN),
    outdoors("travels/coast/homeward.jpg", SCREEN, sail, GOLD),
    outdoors("travels/coast/night-watch.jpg", TALL, lighthouse, NIGHT),
    outdoors("travels/desert/high-noon.jpg", WIDE, dunes, HEAT),
    outdoors("travels/desert/long-shadows.jpg", TALL, dunes, GOLD),
    outdoors("travels/desert/afterglow.jpg", PANORAMA, dunes, SUNSET),
    outdoors("travels/desert/cold-sand.jpg", WIDE, dunes, NIGHT),
    outdoors("travels/hills/lift-off.jpg", WIDE, balloons, SPRING),
    outdoors("travels/hills/cypress-road.jpg", SCREEN, hills, GOLD),
    outdoors("travels/hills/drifting.jpg", TALL, balloons, DAWN),
    outdoors("travels/hills/the-farm.jpg", WIDE, hills, MIST),
    Work(
        "still-life/oranges.jpg",
        WIDE,
        still_life(
            "#2f6468",
            "#e6d3b3",
            Thing("vase", "#efe6d4", -0.24, 0.34, leaves="#7fa06a"),
            Thing("orange", "#ee8a26", 0.11, 0.13, 0.78),
            Thing("orange", "#f39a2b", 0.24, 0.13, 0.775),
            Thing("bowl", "#27406e", 0.18, 0.14, 0.87),
            Thing("orange", "#f08c24", 0.44, 0.125, 0.9),
        ),
    ),
    Work(
        "still-life/poppies.jpg",
        TALL,
        still_life("#e7d5b8", "#7c4a36", Thing("vase", "#2d4f86", 0, 0.33, 0.87, "#5c7d4c", "#e04a32")),
    ),
    Work(
        "still-life/pears.jpg",
        SQUARE,
        still_life(
            "#c9785c",
            "#f0e0c6",
            Thing("bottle", "#24493f", -0.16, 0.58),
            Thing("pear", "#c5bd4a", 0.04, 0.22, 0.87),
            Thing("pear", "#e0ac3c", 0.23, 0.19, 0.9),
        ),
    ),
    Work(
        "still-life/quiet-company.jpg",
        WIDE,
        still_life(
            "#cfc6b8",
            "#9a8672",
            Thing("bottle", "#f1ebdf", -0.1, 0.6, 0.82),
            Thing("jar", "#b8694b", -0.3, 0.3),
            Thing("vase", "#66808c", 0.13, 0.4),
            Thing("bottle", "#d5a757", 0.36, 0.42, 0.86),
            Thing("bowl", "#3d4148", -0.08, 0.09, 0.91),
        ),
    ),
    Work(
        "still-life/lemons.jpg",
        TALL,
        still_life(
            "#27406b",
            "#dfe3dc",
            Thing("jar", "#f2efe6", -0.07, 0.28, leaves="#6f9e63"),
            Thing("lemon", "#f4cf35", 0.16, 0.1, 0.88),
            Thing("lemon", "#f6d748", 0.01, 0.1, 0.92),
        ),
    ),
    Work(
        "still-life/anemones.jpg",
        SQUARE,
        still_life(
            "#dba9a0",
            "#51404f",
            Thing("jar", "#3d6b62", 0.06, 0.3, 0.86, "#4b7052", "#fff6ea"),
            Thing("bowl", "#f1e4d0", -0.23, 0.08, 0.9),
        ),
    ),
]

TILE_COLORS = {
    "harbour": ("#1f3a5f", "#4f8fa8", "#e2654a"),
    "orchard": ("#2f5d46", "#9dbb6f", "#e9b44c"),
    "clay": ("#8c3f2b", "#d98556", "#e9c9a0"),
    "plum": ("#3d2a52", "#a9548a", "#f3a58b"),
    "lagoon": ("#0f4c5c", "#3aa6a0", "#bfe3d0"),
    "mustard": ("#2b2b33", "#e0a030", "#a9a391"),
    "rose": ("#b5443f", "#eba79c", "#35524a"),
    "ink": ("#16264f", "#5670b3", "#b9c7e6"),
    "fair": ("#d2503c", "#eeac35", "#2f7f8c"),
}
WORKS += [
    Work(f"layouts/three-up/{name}.webp", (960, 960), pattern(2 + index % 3, *colors))
    for index, (name, colors) in enumerate(TILE_COLORS.items())
]
