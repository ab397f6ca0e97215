"""Pictures as numpy arrays, and the few operations on masks that cleaning needs."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]
LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def to_array(image: Image.Image) -> Floats:
    """Rows, columns and RGBA from 0 to 255."""
    return np.asarray(image, np.float32)


def to_image(colours: Floats, drawn: Mask) -> Image.Image:
    """Opaque where `drawn` is set, and clear elsewhere."""
    rgba = np.dstack([colours[..., :3].round().clip(0, 255), np.full(drawn.shape, 255)])
    return Image.fromarray((rgba * drawn[..., None]).astype(np.uint8))


def difference(one: Floats, other: Floats) -> Floats:
    """How far the furthest of red, green and blue is off."""
    red, green, blue = (np.abs(one[..., band] - other[..., band]) for band in range(3))
    furthest: Floats = np.maximum(np.maximum(red, green), blue)
    return furthest


def dilated(mask: Mask, steps: int = 1) -> Mask:
    """With the four neighbours of each set pixel."""
    for _ in range(steps):
        wide = np.pad(mask, 1)
        mask = mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return mask


def eroded(mask: Mask, steps: int = 1) -> Mask:
    """Without the pixels that touch an unset one or the picture's edge."""
    return ~dilated(~np.pad(mask, 1), steps)[1:-1, 1:-1]


def label_components(mask: Mask) -> Indices:
    """A number above 0 for each connected region, and 0 outside the mask."""
    starts = mask & ~np.pad(mask, ((0, 0), (1, 0)))[:, :-1]
    runs = np.cumsum(starts).reshape(mask.shape) * mask
    touching = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    upper, lower = runs[:-1][touching], runs[1:][touching]
    root = np.arange(runs.max(initial=0) + 1)
    while (root[upper] != root[lower]).any():
        ends = root[upper], root[lower]
        np.minimum.at(root, np.maximum(*ends), np.minimum(*ends))
        while (root[root] != root).any():
            root = root[root]
    numbered: Indices = np.unique(root, return_inverse=True)[1][runs]
    return numbered
