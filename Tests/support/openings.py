"""Whether any process lists a folder, as Linux's inotify reports it."""

import ctypes
import os
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct

IN_OPEN = 0x20
IN_ISDIR = 0x4000_0000
# The watch, the mask, a cookie, and the length of the name that follows.
EVENT = Struct("iIII")


@contextmanager
def watching(folder: Path) -> Iterator[Callable[[], bool]]:
    """Yields a function that says whether the folder, or one in it, was opened since it was last asked."""
    libc = ctypes.CDLL(None)
    queue = libc.inotify_init()
    assert queue >= 0 and libc.inotify_add_watch(queue, bytes(folder), IN_OPEN) >= 0, "inotify is not available"
    try:
        yield lambda: any(mask & IN_ISDIR for mask in waiting_masks(queue))
    finally:
        os.close(queue)


def waiting_masks(queue: int) -> list[int]:
    masks = []
    while select.select([queue], [], [], 0)[0]:
        events = os.read(queue, 65536)
        while events:
            _, mask, _, name_length = EVENT.unpack_from(events)
            masks.append(mask)
            events = events[EVENT.size + name_length :]
    return masks
