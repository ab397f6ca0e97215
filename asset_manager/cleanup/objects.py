"""The separate things in a picture."""

import numpy as np
from PIL.Image import Image

from asset_manager.cleanup.arrays import dilated, label_components
from asset_manager.pixels.geometry import Rect, reading_order

_SPECK = 0.04
"""The share of the largest thing's area below which a thing is only a speck."""


def find_objects(art: Image) -> list[Rect]:
    """The bounds of each thing on a clear background, in reading order."""
    drawn = np.asarray(art.getchannel("A")) > 0
    rows, columns = np.nonzero(drawn)
    numbers = label_components(dilated(drawn, max(art.size) // 400))[drawn]
    areas = np.bincount(numbers, minlength=1)
    bounds = []
    for number in np.flatnonzero(areas > areas.max() * _SPECK)[:1000]:
        xs, ys = columns[numbers == number], rows[numbers == number]
        bounds.append(Rect(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1))
    return reading_order(bounds)
