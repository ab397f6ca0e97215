"""Fewer colours, and the colours of other art."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from asset_manager.cleanup.arrays import Floats, Indices, to_array, to_image
from asset_manager.pixels.masks import SOLID_ALPHA

_ALIKE = 13
"""Colours this near are one colour and its noise."""
_MATCHED_AT_ONCE = 16_384
_WEIGHTS = np.array([0.9, 1.15, 0.75], np.float32)
"""The eye tells greens apart best."""


def with_fewer_colours(image: Image.Image, most: int) -> Image.Image:
    """Merges colours that are alike, and then the nearest ones until at most so many are left."""
    pixels = to_array(image)
    drawn = pixels[..., 3] >= SOLID_ALPHA
    if drawn.any():
        colours = pixels[drawn, :3]
        palette = find_palette(colours, most)
        pixels[drawn, :3] = palette[nearest(colours, palette)]
    return to_image(pixels, drawn)


def with_palette(image: Image.Image, palette: Sequence[Sequence[int]]) -> Image.Image:
    """Each visible pixel in the nearest of these colours. Alpha stays, so shadows stay shadows."""
    pixels, colours = np.array(image), np.array(palette, np.float32)[:, :3]
    drawn = pixels[..., 3] > 0
    packed, which = np.unique(pixels[drawn].view(np.uint32).ravel(), return_inverse=True)
    own = packed.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
    pixels[drawn, :3] = colours[nearest(own, colours)][which]
    return Image.fromarray(pixels)


def find_palette(colours: Floats, most: int) -> Floats:
    """k-means from far-apart seeds, so that one red lamp among many browns keeps its colour."""
    sample = colours[:: 1 + len(colours) // 20_000]
    colours, counts = np.unique(sample.round(), axis=0, return_counts=True)
    seeds = [counts.argmax()]
    gaps = _distances(colours, colours[seeds])[:, 0]
    while len(seeds) < most and gaps.max() > _ALIKE**2:
        seeds.append((gaps * counts**0.5 * (gaps > _ALIKE**2)).argmax())
        gaps = np.minimum(gaps, _distances(colours, colours[seeds[-1:]])[:, 0])
    palette: Floats = colours[seeds]
    for _ in range(4):
        members = np.eye(len(palette), dtype=np.float32)[nearest(colours, palette)].T * counts
        members = members[members.any(axis=1)]
        palette = (members @ colours / members.sum(axis=1, keepdims=True)).astype(np.float32)
    return palette


def nearest(colours: Floats, palette: Floats) -> Indices:
    """For each colour, the index of the nearest in the palette."""
    batches = np.array_split(colours, 1 + len(colours) // _MATCHED_AT_ONCE)
    return np.concatenate([_distances(batch, palette).argmin(axis=1) for batch in batches])


def _distances(colours: Floats, palette: Floats) -> Floats:
    """Squared, from each colour to each of the palette's."""
    one, other = colours * _WEIGHTS, palette * _WEIGHTS
    squares: Floats = (one**2).sum(axis=1)[:, None] - 2 * one @ other.T + (other**2).sum(axis=1)
    return squares
