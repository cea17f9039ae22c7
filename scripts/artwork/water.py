"""Lakes and seas."""

import numpy as np

from artwork.canvas import Canvas, Paint, box, curve, ellipse, mix
from artwork.land import layer, mountain, pines
from artwork.sky import Light, birds, clouds, sky


def reflect(canvas: Canvas, light: Light, shore: float, swell: float) -> None:
    """Turns all below `shore` into water that mirrors what is above."""
    width, height = canvas.size
    depth = np.clip(canvas.y - shore, 0, 1)
    ripple = np.sin(np.sqrt(depth) * 190 + 2 * canvas.noise(5)) + np.sin(np.sqrt(depth) * 77 + 2 * canvas.noise(3))
    rows = np.clip((shore - depth * 1.1) * height, 0, height - 1).astype(int)
    columns = np.clip((canvas.x + ripple * depth * swell) * height, 0, width - 1).astype(int)
    water = mix(canvas.pixels[rows, columns], light.ground(0.62), 0.2 + swell * 1.6 + depth * 0.9)
    canvas.paint(water, canvas.below(shore))


def glitter(canvas: Canvas, light: Light, x: float, shore: float) -> None:
    sparks = []
    for nearness in canvas.random.random(110) ** 1.8:
        offset = canvas.random.normal(0, 0.02 + 0.07 * nearness) * canvas.unit
        length = canvas.between(0.008, 0.03) * (0.6 + 1.6 * nearness)
        sparks.append(ellipse(x + offset, shore + 0.003 + nearness * (1 - shore), length, 0.0008 + 0.002 * nearness))
    canvas.paint(light.sun, canvas.mask(sparks) * np.clip(0.85 - (canvas.y - shore) * 1.7, 0, 1))


def lake(canvas: Canvas, light: Light) -> None:
    sun = sky(canvas, light, 0.56)
    layer(canvas, light, 0.5 + 0.04 * canvas.noise(5, 5, True), 0.05)
    mountain(canvas, light, canvas.width - sun, 0.27, 0.6)
    edge = np.abs(canvas.x[0] / canvas.width - 0.5)
    for nearness, gap, height in ((0.55, 0.04, 0.035), (0.92, 0.27, 0.12)):
        line = 0.6 - (edge - gap) * 0.14
        layer(canvas, light, line, nearness, pines(canvas, line, height, edge > gap + 0.02))
    reflect(canvas, light, 0.6, 0.016)


def open_water(canvas: Canvas, light: Light) -> float:
    sun = sky(canvas, light, 0.62)
    clouds(canvas, light, 0.56)
    layer(canvas, light, 0.635 - 0.06 * np.abs(canvas.noise(2.5, 4, True)), 0.12)
    reflect(canvas, light, 0.62, 0.14)
    glitter(canvas, light, sun, 0.62)
    return sun


def sail(canvas: Canvas, light: Light) -> None:
    origin, size = (canvas.width - open_water(canvas, light), 0.77), 0.24 * canvas.unit
    main = np.vstack([curve([(-0.01, -1.1), (-0.34, -0.62), (-0.42, -0.15)]), [(-0.01, -0.13)]])
    jib = np.vstack([curve([(0.02, -0.96), (0.33, -0.5), (0.4, -0.12)]), [(0.04, -0.15)]])
    hull = np.array([(-0.44, -0.08), (0.48, -0.1), (0.34, 0.02), (-0.37, 0.02)])
    mast = np.array(box(-0.008, -1.14, 0.008, 0))
    cloth = mix(light.sun, light.ground(0.2), 0.18)
    for part, paint in (
        (main, cloth),
        (jib, mix("#e2654a", cloth, 0.15)),
        (hull, light.land[2]),
        (mast, light.land[2]),
    ):
        canvas.draw(paint, part * (size, -size * 0.6) + origin, opacity=0.22, blur=0.004)
        canvas.draw(paint, part * size + origin)


def lighthouse(canvas: Canvas, light: Light) -> None:
    sun = open_water(canvas, light)
    seaward, size = np.sign(sun - canvas.width / 2), 0.27 * canvas.unit
    x, y = canvas.width * (0.5 - seaward * 0.2), 0.57
    if light.is_night:
        beam = [(x, y - size * 0.9), (x + seaward * 1.4, y - size * 1.5), (x + seaward * 1.4, y - size * 0.6)]
        canvas.paint("#ffeeb0", canvas.mask([beam], 0.004) * 0.5 * np.exp(-np.abs(canvas.x - x) * 2.4))
    else:
        birds(canvas, light, x + seaward * 0.2 * canvas.unit, 0.25)
    for index, foot in enumerate(np.arange(0, 0.8, 0.2)):
        low, high = 0.13 - foot * 0.06, 0.118 - foot * 0.06
        band = np.array([(-low, 0.1 - foot), (low, 0.1 - foot), (high, -foot - 0.2), (-high, -foot - 0.2)])
        band[:2, 1] -= 0.1 if index else 0
        shade = (x - canvas.x) * seaward / size * 2.5 + 0.25
        canvas.draw(mix("#cf4a3c" if index % 2 else "#fff6e6", light.ground(0.7), shade), band * size + (x, y))
    canvas.draw("#ffe9a0", np.array(box(-0.055, -0.96, 0.055, -0.8)) * size + (x, y))
    ironwork = [box(-0.115, -0.84, 0.115, -0.8), [(-0.09, -0.95), (0, -1.06), (0.09, -0.95)]]
    canvas.draw(light.land[2], *(np.array(part) * size + (x, y) for part in ironwork))
    canvas.glow("#fff0b8", x, y - size * 0.9, 0.025, 0.8)
    for nearness, reach, top in ((0.74, 0.07, y - 0.004), (1, -0.1, 0.76)):
        past = np.clip((canvas.x[0] - x) * seaward / canvas.unit - reach, 0, 2)
        line = top + 1.05 * past**1.1 + (0.004 + np.minimum(past * 0.4, 0.04)) * canvas.noise(16, 4, True)
        layer(canvas, light, line, nearness)


def shore(canvas: Canvas, light: Light) -> None:
    """A beach from above, with parasols."""
    along = canvas.y + 0.3 * (canvas.x - canvas.width / 2)
    canvas.paint(mix("#d9b98c", "#f6e5c3", (along - 0.6) * 7))
    depths: list[Paint] = ["#a9dccd", "#62c1bd", "#2b9db0", light.ground(0.55), light.ground(0.75)]
    for index, color in enumerate(depths):
        inside = 0.6 - index * 0.13 + 0.035 * canvas.noise(3.5, 3) - along
        cover = np.clip(inside * canvas.size[1], 0, 1)
        canvas.paint(color, cover * 0.85)
        foam = np.exp(-np.abs(inside) / (0.016 + 0.008 * canvas.noise(14, 3)))
        canvas.paint("#ffffff", cover * foam * 1.3 / (1 + index * 1.2))
    for across, color in ((0.38, "#df5a45"), (0.6, "#eeac35"), (0.82, "#2b7f9c")):
        x, radius = canvas.width * across, 0.05 * canvas.unit
        y = canvas.between(0.78, 0.86) - 0.3 * (x - canvas.width / 2)
        canvas.draw("#8a6a48", ellipse(x + radius * 0.5, y + radius * 0.45, radius), opacity=0.35, blur=0.003)
        rim = [(x + radius * np.cos(angle), y + radius * np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 11) + x]
        canvas.draw("#fffaf0", rim)
        canvas.draw(color, *([(x, y), rim[index], rim[index + 1]] for index in range(0, 10, 2)))
