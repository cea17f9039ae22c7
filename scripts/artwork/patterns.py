"""Square tiles of circles and their parts."""

from collections.abc import Callable
from itertools import product

import numpy as np

from artwork.canvas import Canvas, box, ellipse

CREAM = "#f6ecd9"


def pattern(count: int, *colors: str) -> Callable[[Canvas], None]:
    def scene(canvas: Canvas) -> None:
        size = 1 / count
        canvas.paint(CREAM)
        for x, y in product(np.arange(0, canvas.width, size), np.arange(0, 1, size)):
            ground, figure, heart = canvas.random.permutation([CREAM, *colors])[:3]
            square = canvas.mask([box(x, y, x + size, y + size)])
            u, v = canvas.random.integers(0, 2, 2) if canvas.between(0, 1) < 0.75 else (0.5, 0.5)
            radius = size * (0.5 if u == 0.5 else 1)
            canvas.paint(ground, square)
            for color, share in ((figure, 1), (heart, 0.5)):
                canvas.paint(color, square * canvas.mask([ellipse(x + u * size, y + v * size, radius * share)]))

    return scene
