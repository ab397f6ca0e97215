"""The separate things in a picture."""

import numpy as np
from PIL.Image import Image

from asset_manager.cleanup.arrays import grown, regions
from asset_manager.pixels.geometry import Rect, reading_order

_SPECK = 0.04
"""The share of the largest thing's area below which a thing is only a speck."""


def find_parts(art: Image) -> list[Rect]:
    """The bounds of each thing on a clear ground, in reading order."""
    drawn = np.asarray(art.getchannel("A")) > 0
    rows, columns = np.nonzero(drawn)
    numbers = regions(grown(drawn, max(art.size) // 400))[drawn]
    areas = np.bincount(numbers, minlength=1)
    bounds = []
    for number in np.flatnonzero(areas > areas.max() * _SPECK)[:1000]:
        xs, ys = columns[numbers == number], rows[numbers == number]
        bounds.append(Rect(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1))
    return reading_order(bounds)
