"""What the heads on a sheet say about where its figures face. Arms and legs move, so they are left out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np
from PIL.Image import Image, Resampling

from asset_manager.cleanup.arrays import Floats, eroded, to_array
from asset_manager.pixels.masks import SOLID_ALPHA

Line = Sequence[Image]
"""The walking frames of one direction."""
_THUMBNAIL = 16, 12


class Heads:
    """Compares the heads in some lines of frames. Every frame must show something."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._heads = [[_head(frame) for frame in line] for line in lines]
        thumbnails = [
            np.stack([to_array(head.convert("RGBa").resize(_THUMBNAIL, Resampling.BOX)) for head in heads])
            for heads in self._heads
        ]
        self._means = [each.mean(axis=0) for each in thumbnails]
        self._spread = fmean(_distance(each, each.mean(axis=0)) for each in thumbnails)

    @property
    def steadiness(self) -> float:
        """Above 1 as far as the lines differ more from one another than the frames within a line do."""
        return fmean(_distance(*pair) for pair in combinations(self._means, 2)) / (self._spread + 2)

    def distance(self, one: int, other: int) -> float:
        return _distance(self._means[one], self._means[other])

    def mirroring(self, one: int, other: int) -> float:
        """Above 1 as far as two lines are more alike when one is flipped, as a left and a right are."""
        return (self.distance(one, other) + 1) / (
            _distance(self._means[one], self._means[other][:, ::-1]) + 1
        )

    def lopsidedness(self, line: int) -> float:
        return _distance(self._means[line], self._means[line][:, ::-1])

    def face(self, front: int, back: int) -> float:
        """From -1 to 1: how much more of a face the first line has than the second."""
        one, other = (fmean(_detail(head).sum() for head in self._heads[line]) for line in (front, back))
        # Skin and eyes are colours that a back lacks, while a front shows its hair too.
        counts = shade_counts(self._heads[front]), shade_counts(self._heads[back])
        own, others = (
            sum(n for shade, n in a.items() if n > 4 * b[shade]) for a, b in (counts, counts[::-1])
        )
        colours = (own - others) / (own + others + counts[0].total() / 10 + 1)
        return 0.7 * (one - other) / (one + other + 1e-6) + 0.3 * colours

    def lean(self, side: int, front: int, back: int) -> float:
        """From -1 (left) to 1 (right): where the colours and details of the face lie in a side view."""
        in_front, behind = shade_counts(self._heads[front]), shade_counts(self._heads[back])
        face = [shade for shade, count in in_front.items() if count > 2 * behind[shade]]
        colours = fmean(_centre(np.isin(_shades(head), face) * np.float32(1)) for head in self._heads[side])
        details = fmean(_centre(_detail(head)) for head in self._heads[side])
        # Long hair has details too, so they decide only where the face has no colours of its own.
        return colours if abs(colours) > 0.1 else details


def shade_counts(images: Iterable[Image]) -> Counter[float]:
    """How often each rough colour is drawn."""
    shades = np.concatenate([_shades(image).ravel() for image in images])
    return Counter(shades[shades >= 0].tolist())


def shared_colours(one: Iterable[Image], other: Iterable[Image]) -> float:
    """From 0 to 1: how far two sets of frames are painted alike, as those of one person are."""
    a, b = shade_counts(one), shade_counts(other)
    totals = a.total() or 1, b.total() or 1
    return sum(min(a[shade] / totals[0], b[shade] / totals[1]) for shade in a)


def _head(frame: Image) -> Image:
    figure = frame.crop(frame.getbbox())
    # A squat figure is nearly all head.
    height = min(figure.height * 0.75, max(figure.height * 0.45, figure.width * 0.85))
    head = figure.crop((0, 0, figure.width, max(1, round(height))))
    return head.crop(head.getbbox())


def _shades(image: Image) -> Floats:
    """A number for each pixel's rough colour, or -1 where it is clear."""
    pixels = to_array(image)
    return np.where(pixels[..., 3] >= SOLID_ALPHA, pixels[..., :3] // 24 @ (121, 11, 1), -1)


def _detail(head: Image) -> Floats:
    """Changes of colour from left to right, within the outline and below the hair: mostly the eyes."""
    pixels = to_array(head)
    inside = eroded(pixels[..., 3] >= SOLID_ALPHA, max(1, head.width // 14))
    steps = np.abs(np.diff(pixels[..., :3], axis=1)).max(axis=2) * (inside[:, 1:] & inside[:, :-1])
    steps *= np.interp(np.linspace(0, 1, head.height), (0.25, 0.5, 0.85, 1), (0, 1, 1, 0.5))[:, None]
    detail: Floats = np.pad(steps, ((0, 0), (1, 0))) + np.pad(steps, ((0, 0), (0, 1)))
    return detail


def _centre(weights: Floats) -> float:
    return float(weights.sum(axis=0) @ np.linspace(-1, 1, weights.shape[1]) / (weights.sum() + 1e-6))


def _distance(one: Floats, other: Floats) -> float:
    return float(np.abs(one - other).mean())
