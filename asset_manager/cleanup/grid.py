"""Finding the cells of pixel art that was enlarged unevenly, blurred or compressed.

Edges in the picture pile up on the lines between cells. For each likely cell size, dynamic programming picks
the lines whose gaps are nearest to whole numbers of cells, and the size that explains most of them wins.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from asset_manager.cleanup.arrays import LUMA, Floats, Indices

_SMALLEST_CELL = 2.6
_FEWEST_CELLS = 6
_WOBBLES = (0.005, 0.04, 0.09)
"""How much one cell's size may differ from the next, as a standard deviation."""
_FAINTEST_EDGE = 3.5
_STRONG_EDGE = 30
_MOST_SKIPPED = 6
_ON_GRID = 0.75
"""The share of all edges that must lie on the lines. By chance, about half of them do."""
_ON_FINE_GRID = 0.92
"""Many small cells can follow any curve, so they need more proof."""


class PixelGrid(NamedTuple):
    """Where the cells begin and end, in pixels."""

    columns: Floats
    rows: Floats
    share: float = 1
    """Of all edges, those that lie on its lines."""

    @property
    def cell(self) -> float:
        return float(np.diff(self.columns).mean())


class _Lines(NamedTuple):
    """The places along one axis where edges pile up, and the evidence for each."""

    places: Floats
    weights: Floats


def find_grid(pixels: Floats, behind: Floats | None = None) -> PixelGrid | None:
    """The grid of RGBA art whose background is one colour, or None if it has none.

    `behind` is the brightness of a pattern that may show through shadows and glass.
    """
    largest = max(pixels.shape[:2]) / _FEWEST_CELLS
    if largest <= _SMALLEST_CELL:
        return None
    bands = edge_bands(pixels)
    turned = np.ascontiguousarray(bands.transpose(0, 2, 1))
    profiles = _edge_profile(bands, behind), _edge_profile(turned, None if behind is None else behind.T)
    axes = [_lines(profile) for profile in profiles]
    if min(len(lines.places) for lines in axes) < 2:
        return None
    steps = np.exp(np.arange(np.log(_SMALLEST_CELL), np.log(largest), 0.004))
    sizes, wobbles = (each.ravel().astype(np.float32) for each in np.meshgrid(steps, _WOBBLES))
    chains = [_chains(lines, sizes, wobbles) for lines in axes]
    best = (chains[0][0].max(axis=0) + chains[1][0].max(axis=0)).argmax()
    kept = [
        lines.places[_followed(scores[:, best], links[:, best])]
        for lines, (scores, links) in zip(axes, chains, strict=True)
    ]
    size = _refined(float(sizes[best]), np.concatenate([np.diff(places) for places in kept]))
    cuts = [_cuts(places, size, len(profile) - 1) for places, profile in zip(kept, profiles, strict=True)]
    share = sum(_share_on(each, profile, size) for each, profile in zip(cuts, profiles, strict=True)) / 2
    is_fine = size < 5.5 and max(map(len, cuts)) > 64
    return PixelGrid(cuts[0], cuts[1], share) if share >= (_ON_FINE_GRID if is_fine else _ON_GRID) else None


def cell_medians(values: Floats, grid: PixelGrid) -> Floats:
    """One value for each cell, from its middle, where neighbours have not bled in."""
    columns, rows = (
        (cuts[:-1, None] + np.diff(cuts)[:, None] * np.linspace(0.32, 0.68, 5)).astype(int).clip(0, most - 1)
        for cuts, most in zip((grid.columns, grid.rows), values.shape[1::-1], strict=True)
    )
    medians: Floats = np.median(values[rows[:, None, :, None], columns[None, :, None, :]], axis=(2, 3))
    return medians


def edge_bands(pixels: Floats) -> Floats:
    """Brightness, alpha and two of colour, which count for less because JPEG smears them."""
    alpha = pixels[..., 3] / 255
    luma = pixels[..., :3] @ LUMA
    red, blue = ((pixels[..., band] - luma) * 0.2 for band in (0, 2))
    return np.stack([luma * alpha, red * alpha, blue * alpha, alpha * 128])


def without_pattern(steps: Floats, pattern: Floats) -> Floats:
    """Steps of brightness, less as much as the steps of a pattern behind the art can explain."""
    explained: Floats = steps.clip(pattern.clip(max=0), pattern.clip(min=0))
    return steps - explained


def _steps(bands: Floats) -> Floats:
    """From each column to the next. Averaging along an edge takes out noise and keeps the edge."""
    height = bands.shape[1] // 3 * 3
    means = (bands[:, 0:height:3] + bands[:, 1:height:3] + bands[:, 2:height:3]) / 3
    return np.diff(np.pad(means, ((0, 0), (0, 0), (4, 4)), "edge"))


def _edge_profile(bands: Floats, behind: Floats | None) -> Floats:
    """How much edge there is before each column, and after the last."""
    steps = _steps(bands)
    if behind is not None:
        steps[0] = without_pattern(steps[0], _steps(behind[None])[0])
    smooth = np.sqrt(((steps[..., :-2] / 2 + steps[..., 1:-1] + steps[..., 2:] / 2) ** 2).sum(axis=0))
    far_left, left, middle, right, far_right = (smooth[:, at : smooth.shape[1] - 4 + at] for at in range(5))
    # Ringing puts faint copies beside a strong edge.
    is_crest = (middle >= left) & (middle > right) & (middle > np.maximum(far_left, far_right) * 0.6)
    strength = (middle - _FAINTEST_EDGE).clip(0, _STRONG_EDGE) / _STRONG_EDGE
    profile: Floats = (strength * is_crest).sum(axis=0)
    return profile


def _lines(profile: Floats) -> _Lines:
    smooth = np.convolve(np.pad(profile, 1), (0.5, 1, 0.5), "same")
    left, middle, right = smooth[:-2], smooth[1:-1], smooth[2:]
    at = np.flatnonzero((middle >= left) & (middle > right) & (middle > 0.5))
    if not len(at):
        return _Lines(profile[:0], profile[:0])
    places = at + (right - left)[at] / (2 * (2 * middle - left - right)[at])
    weights = (middle[at] / np.percentile(middle[at], 85)).clip(0, 1)
    return _Lines(places.astype(np.float32), (12 * np.sqrt(weights) - 2).astype(np.float32))


def _chains(lines: _Lines, sizes: Floats, wobbles: Floats) -> tuple[Floats, Indices]:
    """For each line and cell size: the score of the best chain that ends there, and the line before."""
    scores = np.zeros((len(lines.places), len(sizes)), np.float32)
    links = np.full(scores.shape, -1)
    scores[0] = lines.weights[0]
    for number in range(1, len(scores)):
        first = max(0, number - _MOST_SKIPPED - 1)
        gaps = (lines.places[number] - lines.places[first:number])[:, None]
        cells = (gaps / sizes).round().clip(1)
        variance = 0.2 + cells * (wobbles * sizes) ** 2 + (0.003 * gaps) ** 2
        # Most gaps are of one cell, which is what speaks against half the true size.
        likelihood = -((gaps - cells * sizes) ** 2 / variance + np.log(variance)) / 2 - 2 * np.log(cells)
        joined = scores[first:number] + likelihood
        links[number] = np.where(joined.max(axis=0) > -4, first + joined.argmax(axis=0), -1)
        scores[number] = joined.max(axis=0).clip(-4) + lines.weights[number]
    return scores, links


def _followed(scores: Floats, links: Indices) -> list[int]:
    chain = [int(scores.argmax())]
    while links[chain[-1]] >= 0:
        chain.append(int(links[chain[-1]]))
    return chain[::-1]


def _refined(size: float, gaps: Floats) -> float:
    """The mean cell size over the gaps that are short enough to count surely."""
    cells = (gaps / size).round().clip(1)
    sure = cells <= 8
    return float(gaps[sure].sum() / cells[sure].sum()) if sure.any() else size


def _cuts(places: Floats, size: float, length: int) -> Floats:
    """The lines that were seen, with even cells between them and out to the picture's edges."""
    before = places[0] - size * np.arange(round(places[0] / size), 0, -1)
    between = [np.linspace(a, b, max(1, round((b - a) / size)), endpoint=False) for a, b in pairwise(places)]
    after = places[-1] + size * np.arange(round((length - places[-1]) / size) + 1)
    return np.concatenate([before, *between, after]).astype(np.float32)


def _share_on(cuts: Floats, profile: Floats, size: float) -> float:
    off = np.abs(np.arange(len(profile))[:, None] - cuts).min(axis=1)
    return float((profile * (size / 4 + 0.5 - off).clip(0, 1)).sum() / profile.sum())
