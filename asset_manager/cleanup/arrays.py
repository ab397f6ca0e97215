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


def outside(mask: Mask) -> Mask:
    """The part of a mask that reaches the picture's edge."""
    parts = label_components(np.pad(mask, 1, constant_values=True))
    reaching: Mask = parts[1:-1, 1:-1] == parts[0, 0]
    return reaching


def label_components(mask: Mask) -> Indices:
    """A number above 0 for each connected region, and 0 outside the mask."""
    firsts, lasts = runs_of(mask)
    numbered = np.zeros(mask.shape, np.intp)
    numbered[mask] = np.repeat(label_runs(mask, firsts), lasts - firsts + 1)
    return numbered


def runs_of(mask: Mask) -> tuple[Indices, Indices]:
    """The first and the last pixel of each stretch of set pixels in a row, counted in reading order."""
    clear = ~np.pad(mask, ((0, 0), (1, 1)))
    return np.flatnonzero(mask & clear[:, :-2]), np.flatnonzero(mask & clear[:, 2:])


def run_at(firsts: Indices, pixels: Indices) -> Indices:
    return np.searchsorted(firsts, pixels, "right") - 1


def label_runs(mask: Mask, firsts: Indices) -> Indices:
    """The number of each run's region. Numbering pixels instead would take eight bytes for each."""
    touching, _ = runs_of(mask[:-1] & mask[1:])
    upper, lower = run_at(firsts, touching), run_at(firsts, touching + mask.shape[1])
    root = np.arange(len(firsts))
    while (root[upper] != root[lower]).any():
        ends = root[upper], root[lower]
        np.minimum.at(root, np.maximum(*ends), np.minimum(*ends))
        while (root[root] != root).any():
            root = root[root]
    numbers: Indices = np.unique(root, return_inverse=True)[1] + 1
    return numbers
