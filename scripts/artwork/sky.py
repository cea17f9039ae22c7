"""Times of day, and what is in the sky."""

from dataclasses import dataclass

import numpy as np

from artwork.canvas import Array, Canvas, curve, ellipse, mix, stroke


@dataclass(frozen=True)
class Light:
    words: str
    sky: tuple[str, ...]  # from overhead down to the horizon
    sun: str
    land: tuple[str, str, str]  # far, middle and near
    is_night: bool = False

    def ground(self, nearness: float) -> Array:
        far, middle, near = self.land
        return mix(mix(far, middle, nearness * 2), near, nearness * 2 - 1)


DAWN = Light("at dawn", ("#7d9cc4", "#d9b8c8", "#fbd3bd", "#ffeccb"), "#fffaea", ("#c7aec4", "#6f7aa6", "#232f52"))
MIST = Light("in mist", ("#a9c7c4", "#d3e0d3", "#f4f0d9"), "#fffdf0", ("#b3cbbf", "#56897f", "#12353a"))
NOON = Light("at noon", ("#2f83c2", "#7bbde0", "#e3f2ee"), "#ffffff", ("#93bdd6", "#35789f", "#0f3050"))
SPRING = Light("in spring", ("#69b1cf", "#b9dedb", "#f8f3cf"), "#fffdee", ("#b4d2a8", "#6fa65c", "#1f5140"))
GOLD = Light("in golden light", ("#e0955a", "#f5c277", "#fde9b4"), "#fffbe6", ("#eab271", "#bd6540", "#47222a"))
HEAT = Light("in the heat", ("#2c7f95", "#8dc0bb", "#f7e3bd"), "#fffbea", ("#f3c995", "#e2924f", "#a9482b"))
SUNSET = Light("at sunset", ("#3b3a75", "#a9548a", "#f3806b", "#ffcf87"), "#fff2c9", ("#d9777d", "#713d72", "#1e1838"))
DUSK = Light("at dusk", ("#16264f", "#3f5590", "#a483ad", "#f5b79b"), "#ffe9cf", ("#8476a6", "#3c4179", "#10152f"))
NIGHT = Light("by moonlight", ("#070f29", "#14305a", "#3a6f8f"), "#f4f1dc", ("#33608a", "#17335a", "#060d20"), True)


def sky(canvas: Canvas, light: Light, horizon: float, has_sun: bool = True) -> float:
    """Returns where the sun or moon is, from the left."""
    canvas.paint(canvas.gradient(light.sky, 0, horizon))
    x = canvas.width * (0.5 + canvas.between(0.08, 0.2) * float(canvas.random.choice([-1, 1])))
    y = horizon * (0.38 if light in (NIGHT, NOON, SPRING, HEAT) else 0.66)
    if light.is_night:
        places = canvas.random.random((int(170 * canvas.width), 3))
        stars = [ellipse(u * canvas.width, v * horizon, 0.0006 + 0.0016 * size**4) for u, v, size in places]
        canvas.paint(light.sun, canvas.mask(stars) * (1 - canvas.y / horizon))
    if has_sun:
        canvas.glow(light.sun, x, y, 0.16 * canvas.unit, 0.4 if light.is_night else 0.75)
        canvas.draw(light.sun, ellipse(x, y, 0.05 * canvas.unit))
    return x


def clouds(canvas: Canvas, light: Light, horizon: float) -> None:
    for _ in range(3):
        x, y = canvas.between(0, canvas.width), horizon * canvas.between(0.2, 0.8)
        offsets = canvas.random.normal(0, (0.13, 0.014), (5, 2))
        wisps = [ellipse(x + dx, y + dy, canvas.between(0.1, 0.26), canvas.between(0.004, 0.01)) for dx, dy in offsets]
        canvas.draw(mix(light.sky[-1], light.sun, 0.4), *wisps, opacity=0.14 if light.is_night else 0.42, blur=0.002)


def birds(canvas: Canvas, light: Light, x: float, y: float) -> None:
    wings = []
    for dx, dy in canvas.random.normal(0, (0.07, 0.03), (5, 2)) * canvas.unit:
        span, lift = canvas.between(0.009, 0.016), canvas.between(0.2, 0.7)
        for side in (-1, 1):
            wing = np.array([(0, 0), (side * 0.4, -0.7), (side, -lift)]) * span + (x + dx, y + dy)
            wings.append(stroke(curve(wing), 0.003))
    canvas.draw(light.ground(0.75), *wings)


def aurora(canvas: Canvas) -> None:
    for level, color in ((0.26, "#8f7be8"), (0.36, "#3fd6b5"), (0.47, "#8af5b4")):
        height = level + 0.1 * canvas.noise(2, 2) - 0.1 * (canvas.x - canvas.width / 2) - canvas.y
        curtain = np.exp(-np.abs(height) / np.where(height > 0, 0.1 + 0.02 * canvas.noise(45, 2), 0.012))
        canvas.paint(color, curtain * (0.55 + 0.3 * canvas.noise(3)))
