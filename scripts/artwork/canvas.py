"""A picture being painted. It is 1 high and `width` wide, with y downwards, whatever its size in pixels."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

Array = NDArray[Any]
Paint = str | Array
Shape = Array | Sequence[tuple[float, float]]

OVERSAMPLING = 3


def rgb(paint: Paint) -> Array:
    return np.array(ImageColor.getrgb(paint), dtype=np.float32) if isinstance(paint, str) else paint


def mix(first: Paint, second: Paint, amount: float | Array) -> Array:
    blend: Array = rgb(first) + (rgb(second) - rgb(first)) * np.clip(amount, 0, 1)[..., None].astype(np.float32)
    return blend


def ellipse(x: float, y: float, across: float, down: float | None = None) -> Array:
    angles = np.linspace(0, 2 * np.pi, 120)
    return np.column_stack([x + across * np.cos(angles), y + (down or across) * np.sin(angles)])


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def curve(points: Shape) -> Array:
    """A smooth line that starts and ends at the outer points, and is drawn towards the others."""
    line = np.array(points, dtype=float)
    for _ in range(5):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
        line = np.vstack([line[:1], cuts.reshape(-1, 2), line[-1:]])
    return line


def stroke(line: Array, thickness: float) -> Array:
    """The outline of a line that thins towards its end."""
    normals = np.gradient(line, axis=0)[:, ::-1] * (1, -1)
    normals *= (np.linspace(0.5, 0.2, len(line)) * thickness / np.hypot(*normals.T))[:, None]
    return np.vstack([line + normals, (line - normals)[::-1]])


class Canvas:
    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.size = size
        self.width = size[0] / size[1]
        self.unit = min(1.0, self.width)
        self.random = np.random.default_rng(seed)
        self.x = np.linspace(0, self.width, size[0], dtype=np.float32)[None, :]
        self.y = np.linspace(0, 1, size[1], dtype=np.float32)[:, None]
        self.pixels: Array = np.zeros((size[1], size[0], 3), dtype=np.float32)

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def noise(self, waves: float, octaves: int = 1, is_jagged: bool = False) -> Array:
        """A wandering line from about -1 to 1, with a value for each column of pixels."""
        total = np.zeros(self.size[0])
        for octave in range(octaves):
            whole, part = np.divmod(self.x[0] * waves * 2.1**octave + self.between(0, 1), 1)
            index = whole.astype(int)
            knots = self.random.uniform(-1, 1, index.max() + 2)
            ease = part if is_jagged else part * part * (3 - 2 * part)
            total += (knots[index] * (1 - ease) + knots[index + 1] * ease) * 0.44**octave
        return total

    def gradient(self, colors: Sequence[Paint], top: float, bottom: float) -> Array:
        stops = np.linspace(top, bottom, len(colors))
        channels = np.array([rgb(color) for color in colors]).T
        return np.stack([np.interp(self.y, stops, channel) for channel in channels], axis=-1).astype(np.float32)

    def below(self, line: Array | float) -> Array:
        return np.clip((self.y - line) * self.size[1] + 0.5, 0, 1)

    def mask(self, shapes: Iterable[Shape], blur: float = 0) -> Array:
        image = Image.new("L", (self.size[0] * OVERSAMPLING, self.size[1] * OVERSAMPLING))
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            pen.polygon((np.array(shape) * image.height).ravel().tolist(), fill=255)
        image = image.reduce(OVERSAMPLING).filter(ImageFilter.GaussianBlur(blur * self.size[1]))
        return np.asarray(image, dtype=np.float32) / 255

    def paint(self, paint: Paint, cover: Array | float = 1) -> None:
        self.pixels = mix(self.pixels, paint, cover)

    def draw(self, paint: Paint, *shapes: Shape, opacity: float = 1, blur: float = 0) -> None:
        self.paint(paint, self.mask(shapes, blur) * opacity)

    def glow(self, paint: Paint, x: float, y: float, radius: float, strength: float) -> None:
        self.paint(paint, strength * np.exp(-np.hypot(self.x - x, self.y - y) / radius))

    def image(self) -> Image.Image:
        return Image.fromarray(np.clip(self.pixels + 0.5, 0, 255).astype(np.uint8))
