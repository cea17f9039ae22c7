"""Things on a table, lit from the left."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from artwork.canvas import Array, Canvas, box, curve, ellipse, mix, stroke

TABLE_EDGE = 0.74

# Half of each thing's outline, from the top down, for a height of 1.
PROFILES = {
    "bottle": [(0.05, -1), (0.05, -0.72), (0.05, -0.66), (0.17, -0.55), (0.17, -0.4), (0.17, -0.03), (0.15, 0)],
    "vase": [(0.15, -1), (0.09, -0.86), (0.16, -0.72), (0.44, -0.55), (0.4, -0.16), (0.2, 0)],
    "jar": [(0.3, -1), (0.27, -0.9), (0.42, -0.78), (0.42, -0.25), (0.3, 0)],
    "bowl": [(1.25, -1), (1.2, -0.5), (0.7, -0.14), (0.45, -0.1), (0.48, 0)],
    "pear": [(0, -1), (0.16, -1), (0.18, -0.68), (0.42, -0.42), (0.38, 0), (0, 0)],
    "orange": [(0.53 * np.sin(angle), -0.5 - 0.5 * np.cos(angle)) for angle in np.linspace(0, np.pi, 12)],
    "lemon": [(0, -1), (0.4, -0.98), (0.62, -0.62), (0.8, -0.5), (0.62, -0.38), (0.4, -0.02), (0, 0)],
}


@dataclass(frozen=True)
class Thing:
    kind: str
    color: str
    x: float  # from the middle
    height: float
    foot: float = 0.84
    leaves: str | None = None
    blossom: str | None = None


def still_life(wall: str, table: str, *things: Thing) -> Callable[[Canvas], None]:
    def scene(canvas: Canvas) -> None:
        canvas.paint(mix(wall, "#1d1820", canvas.x / canvas.width * 0.2))
        panes = [np.array(box(x, y, x + 0.2, y + 0.27)) for x in (0, 0.22) for y in (0, 0.29)]
        slanted = [pane @ np.array([[1, 0.28], [0, 1]]) + (canvas.width / 2 - 0.36, 0.06) for pane in panes]
        canvas.draw(mix(wall, "#fff6dc", 0.6), *slanted, opacity=0.42, blur=0.005)
        canvas.paint(canvas.gradient([mix(table, wall, 0.2), table], TABLE_EDGE, 1), canvas.below(TABLE_EDGE))
        for thing in things:
            place(canvas, thing)

    return scene


def place(canvas: Canvas, thing: Thing) -> None:
    x = canvas.width / 2 + thing.x
    side = curve(PROFILES[thing.kind]) * thing.height
    radius = side[:, 0].max()
    if thing.foot > TABLE_EDGE + 0.06:
        canvas.draw(
            "#241a22", ellipse(x + radius * 0.8, thing.foot - 0.006, radius * 1.4, 0.014), opacity=0.3, blur=0.006
        )
    if thing.leaves:
        for lean in (-0.6, 0.05, 0.55):
            branch(canvas, np.array([x, thing.foot - thing.height + 0.02]), lean, thing.leaves, thing.blossom)
    if thing.kind == "pear":
        top = thing.foot - thing.height
        canvas.draw("#4a3323", stroke(curve([(x, top + 0.01), (x, top - 0.02), (x + 0.016, top - 0.034)]), 0.009))
    girth = np.interp(canvas.y - thing.foot, side[:, 1], side[:, 0]) + radius * 0.25
    turn = (canvas.x - x) / girth + 0.7 * ((canvas.y - thing.foot) / thing.height + 0.5)
    lit = mix(thing.color, "#fff8e6", 0.26 * np.exp(-(((turn + 0.5) / 0.4) ** 2)))
    shaded = mix(lit, mix(thing.color, "#2a1626", 0.6), np.clip(turn + 0.2, 0, 2) ** 1.5 * 0.5)
    canvas.draw(shaded, np.vstack([side, side[::-1] * (-1, 1)]) + (x, thing.foot))


def branch(canvas: Canvas, root: Array, lean: float, color: str, blossom: str | None) -> None:
    length = (root[1] - 0.1) * canvas.between(0.75, 1)
    line = curve(np.array([(0, 0), (lean * 0.1, -0.55), (lean * 0.9, abs(lean) * 0.3 - 1)]) * length + root)
    canvas.draw(mix(color, "#33221a", 0.6), stroke(line, 0.006))
    leaf = np.vstack([curve([(0, 0), (0.4, 0.42), (1, 0)]), curve([(1, 0), (0.4, -0.42), (0, 0)])])
    sides: tuple[list[Array], list[Array]] = ([], [])
    for index, step in enumerate(np.linspace(len(line) * 0.42, len(line) - 2, 3 if blossom else 8).astype(int)):
        dx, dy = line[step + 1] - line[step]
        angle = np.arctan2(dy, dx) + (-1) ** index * canvas.between(0.5, 0.9)
        turned = leaf @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        sides[index % 2].append(turned * canvas.between(0.06, 0.085) + line[step])
    canvas.draw(color, *sides[0])
    canvas.draw(mix(color, "#e8f0c0", 0.24), *sides[1])
    if blossom:
        x, y = line[-1]
        for shift, paint in ((0.6, mix(blossom, "#5a1420", 0.2)), (0, blossom)):
            angles = np.arange(3) * 2.1 + shift * 1.75 + lean
            canvas.draw(paint, *(ellipse(x + 0.026 * np.cos(a), y + 0.022 * np.sin(a), 0.031, 0.027) for a in angles))
        canvas.draw("#33222a", ellipse(x, y, 0.011))
