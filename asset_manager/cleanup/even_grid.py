"""Finding the cells of pixel art that was enlarged only a little, such as 2.5 times.

Cells of two and three pixels are too small to be followed one by one. But a program enlarged them, so all
their edges lie within half a pixel of evenly spaced lines.
"""

import numpy as np

from asset_manager.art.tiles import TILE
from asset_manager.cleanup.arrays import Floats
from asset_manager.cleanup.grid import PixelGrid, edge_bands, without_pattern

_SMALLEST_CELL, _LARGEST_CELL = 1.98, 8.0
_LARGEST_PICTURE = 512
_FAINTEST_EDGE = 14
_STRONG_EDGE = 30
_STRETCH = 0.015
"""Rounding a picture's size makes its cells a little wider than high, or the reverse."""
_MISS = 2
"""What an edge between the lines takes from the proof."""
_WHOLE_TILES = 1.5
_PROOF = 7
"""The logarithm of how much likelier the edges must be with the grid than by chance."""


def find_even_grid(pixels: Floats, canvas: tuple[int, int], behind: Floats | None = None) -> PixelGrid | None:
    """The even grid of small cells that explains the edges of RGBA art, cut from a picture of this size."""
    if max(pixels.shape[:2]) > _LARGEST_PICTURE:
        return None
    bands = edge_bands(pixels)
    axes = _edges(bands, behind), _edges(bands.transpose(0, 2, 1), None if behind is None else behind.T)
    if min(len(places) for places, _ in axes) < 3:
        return None
    step = 0.1 / max(pixels.shape[:2])
    sizes = np.exp(np.arange(np.log(_SMALLEST_CELL), np.log(_LARGEST_CELL), step)).astype(np.float32)
    fits = [_fits(*edges, sizes) for edges in axes]
    # A long plain surface fits several sizes, and then the one that makes whole tiles is likeliest.
    is_tiled = np.all([_off_multiple(np.float32(side) / sizes, TILE) < 0.25 for side in canvas], axis=0)
    scores = [proofs + _WHOLE_TILES * is_tiled for proofs, _ in fits]
    near = np.abs(np.log(sizes / sizes[(scores[0] + scores[1]).argmax()])) < _STRETCH
    best = [np.where(near, each, -np.inf).argmax() for each in scores]
    if sum(proofs[at] for (proofs, _), at in zip(fits, best, strict=True)) < _PROOF:
        return None
    lengths = pixels.shape[1::-1]
    columns, rows = (_cuts(fit[1][at], sizes[at], n) for fit, at, n in zip(fits, best, lengths, strict=True))
    return PixelGrid(columns, rows)


def _edges(bands: Floats, behind: Floats | None) -> tuple[Floats, Floats]:
    """Where the upright edges are, to a fraction of a pixel, and from 0 to 1 how clear each is."""
    steps = np.diff(np.pad(bands, ((0, 0), (0, 0), (2, 2)), "edge"))
    if behind is not None:
        steps[0] = without_pattern(steps[0], np.diff(np.pad(behind, ((0, 0), (2, 2)), "edge")))
    own = steps[..., 1:-1]
    middle = np.sqrt((own**2).sum(axis=0))
    # Only a neighbouring step the same way is part of this edge. One the other way ends a thin line.
    left, right = (
        ((other * own).sum(axis=0) / middle.clip(1)).clip(0) for other in (steps[..., :-2], steps[..., 2:])
    )
    whole = left + middle + right
    strength = (whole - _FAINTEST_EDGE).clip(0, _STRONG_EDGE) * (middle >= left) * (middle > right)
    totals = strength.sum(axis=0)
    at = np.flatnonzero(totals > _STRONG_EDGE)
    if not len(at):
        return totals[:0], totals[:0]
    shifts = (strength * (right - left) / whole.clip(1)).sum(axis=0)[at] / totals[at]
    return (at + shifts).astype(np.float32), (totals[at] / np.percentile(totals[at], 60)).clip(max=1)


def _fits(places: Floats, weights: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """For each cell size: the proof that the edges give, and where one of its lines is."""
    turns = places / sizes[:, None] * np.float32(2 * np.pi)
    starts: Floats = (
        np.arctan2(np.sin(turns) @ weights, np.cos(turns) @ weights) * sizes / np.float32(2 * np.pi)
    )
    off = _off_multiple(places - starts[:, None], sizes[:, None])
    # Of the sizes that fit, the closest fit wins.
    likelihood = np.log(sizes[:, None]) + 0.2 - (off / 0.55) ** 4 - off**2
    return likelihood.clip(-_MISS) @ weights, starts


def _off_multiple(values: Floats, step: Floats | int) -> Floats:
    off: Floats = np.abs(values - (values / step).round() * step)
    return off


def _cuts(start: float, size: float, length: int) -> Floats:
    numbers = np.arange(round(-start / size), round((length - start) / size) + 1)
    return (start + size * numbers).astype(np.float32)
