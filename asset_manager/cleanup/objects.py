"""The separate things in a picture."""

import numpy as np
from PIL.Image import Image

from asset_manager.cleanup.arrays import dilated, label_runs, run_at, runs_of
from asset_manager.pixels.geometry import Rect, reading_order

_SPECK = 0.04
"""The share of the largest thing's area below which a thing is only a speck."""


def find_objects(art: Image) -> list[Rect]:
    """The bounds of each thing on a clear background, in reading order."""
    drawn = np.asarray(art.getchannel("A")) > 0
    joined = dilated(drawn, max(art.size) // 400)
    (firsts, lasts), (joined_firsts, _) = runs_of(drawn), runs_of(joined)
    numbers = label_runs(joined, joined_firsts)[run_at(joined_firsts, firsts)]
    areas = np.bincount(numbers, lasts - firsts + 1, minlength=1)
    bounds = []
    for number in np.flatnonzero(areas > areas.max() * _SPECK)[:1000]:
        rows, lefts = np.divmod(firsts[numbers == number], art.width)
        rights = lasts[numbers == number] % art.width
        bounds.append(Rect(int(lefts.min()), int(rows[0]), int(rights.max()) + 1, int(rows[-1]) + 1))
    return reading_order(bounds)
