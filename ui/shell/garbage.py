"""Python's garbage is collected only on the window's thread.

Left to itself, Python collects on whichever thread is running. A worker would then destroy closed
dialogs with their timers, which crashes Qt.
"""

import gc
import sys
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher

_DUE_AFTER = (5000, 10, 10)
"""New objects, and then collections of each younger generation."""


@cache
def take_over_collection() -> None:
    """From now on it is done when the window is about to rest, which costs nothing while it rests."""
    gc.disable()
    QAbstractEventDispatcher.instance().aboutToBlock.connect(collect_if_due)


def collect_if_due() -> None:
    counts = gc.get_count()
    if counts[0] > _DUE_AFTER[0]:
        gc.collect(max(age for age, most in enumerate(_DUE_AFTER) if counts[age] > most))


def collect_everything() -> None:
    """Closed tabs hold their art in cycles, and a window at rest has no other cause to collect."""
    gc.collect()
    return_free_memory()


def return_free_memory() -> None:
    """glibc keeps freed blocks of up to 32 MB for each thread, which adds up with large art."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
