"""Usage: python -m artwork CONTENT_FOLDER [PART_OF_A_PATH ...]"""

import sys
from pathlib import Path
from zlib import crc32

from artwork.canvas import Canvas
from artwork.catalogue import WORKS

folder, *wanted = sys.argv[1:]
for work in WORKS:
    if not wanted or any(part in work.path for part in wanted):
        path = Path(folder, work.path)
        canvas = Canvas(work.size, seed=crc32(path.stem.encode()))
        work.scene(canvas)
        path.parent.mkdir(parents=True, exist_ok=True)
        canvas.image().save(path, quality=86, optimize=True)
        print(path)
