"""Landscapes, painted in layers from far to near."""

import numpy as np

from artwork.canvas import Array, Canvas, Shape, box, curve, mix
from artwork.sky import Light, aurora, birds, clouds, sky


def layer(canvas: Canvas, light: Light, line: Array, nearness: float, trees: list[Shape] | None = None) -> None:
    """Land below `line`, with mist gathering at its foot."""
    color = light.ground(nearness)
    mist = mix(color, light.sky[-1], 0.5 * (1 - nearness))
    cover = np.maximum(canvas.below(line), canvas.mask(trees)) if trees else canvas.below(line)
    canvas.paint(canvas.gradient([color, mist], line.mean() - 0.04, line.mean() + 0.16), cover)


def pines(canvas: Canvas, line: Array, height: float, where: Array | None = None) -> list[Shape]:
    trees: list[Shape] = []
    for column in canvas.random.integers(0, len(line), int(3.4 * canvas.width / height)):
        if where is None or where[column]:
            tall = height * canvas.between(0.5, 1.15)
            tiers = np.linspace(0.1, 1, 10)
            reach = (0.02 + tiers * 0.19) * canvas.random.uniform(0.8, 1.15, 10)
            side = np.column_stack([np.column_stack([reach, reach * 0.45]).ravel(), np.repeat(tiers, 2)])
            side[1::2, 1] -= 0.015
            outline = np.vstack([[(0, -0.04)], side, [(0, 1.3)], side[::-1] * (-1, 1)])
            trees.append(outline * tall + (canvas.x[0, column], line[column] - tall * 0.88))
    return trees


def ridges(canvas: Canvas, light: Light) -> None:
    sun = sky(canvas, light, 0.5)
    clouds(canvas, light, 0.4)
    for nearness in np.linspace(0, 1, 6):
        line = 0.45 + 0.43 * nearness**1.2 + (0.05 + 0.04 * nearness) * canvas.noise(4.5 - 2 * nearness, 6, True)
        layer(canvas, light, line, nearness)
    if not light.is_night:
        birds(canvas, light, canvas.width - sun, 0.26)


def forest(canvas: Canvas, light: Light) -> None:
    sky(canvas, light, 0.45)
    layer(canvas, light, 0.41 + 0.06 * canvas.noise(4, 5, True), 0)
    for index, nearness in enumerate((0.2, 0.42, 0.68, 1)):
        slope = (-1) ** index * 0.16 * (canvas.x[0] / canvas.width - 0.5)
        line = 0.44 + 0.52 * nearness + slope + 0.03 * canvas.noise(3, 2)
        layer(canvas, light, line, nearness, pines(canvas, line, 0.03 + 0.17 * nearness**1.6))


def mountain(canvas: Canvas, light: Light, x: float, top: float, foot: float) -> None:
    line = top + 0.72 * np.abs(canvas.x[0] - x) ** 0.92 + 0.016 * canvas.noise(14, 4, True)
    descent = np.clip(canvas.y - top, 0, 1)
    knots = np.linspace(0, 1, 26)
    spine = x + descent * (0.2 + 0.3 * np.interp(canvas.y, knots, canvas.random.uniform(-1, 1, len(knots))))
    shade = np.clip((canvas.x - spine) * canvas.size[1], 0, 1)
    snow = mix(mix(light.sun, light.sky[-1], 0.7 if light.is_night else 0.25), light.ground(0.12), shade)
    rock = mix(light.ground(0.3), light.ground(0.52), shade)
    face = mix(snow, rock, canvas.below(top + (foot - top) * (0.46 + 0.13 * canvas.noise(34, 3, True))))
    canvas.paint(mix(face, light.ground(0.05), (descent / (foot - top)) ** 3 * 0.8), canvas.below(line))


def peak(canvas: Canvas, light: Light) -> None:
    sun = sky(canvas, light, 0.7, has_sun=False)
    if light.is_night:
        aurora(canvas)
    else:
        clouds(canvas, light, 0.5)
    mountain(canvas, light, sun + np.sign(sun - canvas.width / 2) * 0.15, 0.46, 0.82)
    mountain(canvas, light, canvas.width * 0.75 - sun / 2, 0.3, 0.82)
    for nearness, level, height in ((0.62, 0.83, 0.045), (1, 0.96, 0.12)):
        line = level + 0.035 * canvas.noise(2.5, 2)
        layer(canvas, light, line, nearness, pines(canvas, line, height))


def dunes(canvas: Canvas, light: Light) -> None:
    sky(canvas, light, 0.5)
    for index, nearness in enumerate(np.linspace(0, 0.8, 5)):
        x = canvas.width * (0.5 + (-1) ** index * canvas.between(0.08, 0.32))
        top, size = 0.45 + 0.42 * nearness**1.3, 0.07 + 0.2 * nearness
        line = top + size * (1 - np.exp(-np.hypot(canvas.x[0] - x, 0.02) * 2.2))
        descent = np.clip(canvas.y - top, 0, 1) / size
        crest = x + size * (0.45 * np.sin(descent * 5.5) * np.minimum(descent * 2.5, 1) - 0.3 * descent)
        lit = mix(mix(light.ground(nearness * 0.7), light.sky[-1], 0.3), light.ground(nearness), descent)
        shaded = mix(light.ground(nearness + 0.32), light.ground(nearness + 0.08), (canvas.x - crest) * 1.6)
        canvas.paint(mix(lit, shaded, (canvas.x - crest) * canvas.size[1]), canvas.below(line))


def hills(canvas: Canvas, light: Light) -> None:
    sky(canvas, light, 0.55)
    clouds(canvas, light, 0.45)
    for index, nearness in enumerate(np.linspace(0, 0.9, 6)):
        phase = index * 2.4 + canvas.between(0, 1)
        line = 0.52 + 0.42 * nearness**1.3 + (0.02 + 0.05 * nearness) * np.sin(canvas.x[0] * (5 - 3 * nearness) + phase)
        if index in (2, 4):
            middle = canvas.width * (0.26 if index == 2 else 0.7)
            cypresses(canvas, light, line, middle, nearness)
        layer(canvas, light, line, nearness)


def cypresses(canvas: Canvas, light: Light, line: Array, middle: float, nearness: float) -> None:
    size = 0.02 + 0.2 * nearness**1.5
    outline = curve([(0, 0.1), (-0.17, -0.05), (-0.1, -0.6), (0, -1.1), (0.1, -0.6), (0.17, -0.05), (0, 0.1)])
    places = middle + size * np.array([-0.9, -0.55, -0.25, 0.75, 1.05])
    trees = [outline * size * canvas.between(0.65, 1.1) + (x, np.interp(x, canvas.x[0], line)) for x in places]
    canvas.draw(light.ground(nearness + 0.3), *trees)
    if nearness < 0.5:
        origin = (middle + size * 0.25, np.interp(middle + size * 0.25, canvas.x[0], line))
        canvas.draw(mix(light.sun, light.sky[-1], 0.6), np.array(box(-0.28, -0.26, 0.28, 0.2)) * size + origin)
        roof = np.array([(-0.34, -0.26), (-0.2, -0.42), (0.2, -0.42), (0.34, -0.26)]) * size + origin
        canvas.draw(mix("#b9553c", light.ground(nearness), 0.25), roof)


def balloons(canvas: Canvas, light: Light) -> None:
    hills(canvas, light)
    side = curve([(0, -1), (0.6, -1), (1.08, -0.35), (0.92, 0.4), (0.4, 0.95), (0.2, 1.2)])
    outline = np.vstack([side, side[::-1] * (-1, 1)])
    for across, y, size, color in (
        (0.8, 0.42, 0.024, "#e0a030"),
        (0.16, 0.2, 0.04, "#2f7f8c"),
        (0.48, 0.3, 0.1, "#d2503c"),
    ):
        origin, size = (canvas.width * across, y), size * canvas.unit
        for index, girth in enumerate((1, 0.8, 0.52, 0.18)):
            cloth = mix(
                "#fff3dc" if index % 2 else color, light.ground(0.7), (canvas.x - origin[0]) / size * 0.25 + 0.1
            )
            canvas.draw(cloth, outline * (girth, 1) * size + origin)
        rigging = [box(-0.15, 1.2, -0.125, 1.45), box(0.125, 1.2, 0.15, 1.45), box(-0.15, 1.42, 0.15, 1.62)]
        canvas.draw(light.ground(0.9), *(np.array(part) * size + origin for part in rigging))
