"""Telling a sprite's materials apart: which colours are the shades of its fabric, and which of its wood."""

import bisect
import itertools
import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import cast

from PIL.Image import Image, Resampling, composite

from asset_manager.art.tint import Rgb, recoloured
from asset_manager.pixels.colours import Colour
from asset_manager.pixels.masks import SOLID_ALPHA, solid_mask
from asset_manager.pixels.ramps import oklab

Material = frozenset[Rgb]

_SAMPLED_SIDE = 96
_MOST_COMPARED = 64
_MOST_LISTED = 2048
_GREY_CHROMA = 0.045
_OUTLINE_LIGHTNESS = 0.33
_SAME_LIGHTNESS = 0.035
_ALIKE = 0.028
"""Colours that are no further apart than this are one shade with noise."""


class Materials:
    """The solid colours of some pictures, sorted into materials."""

    def __init__(self, images: Iterable[Image]) -> None:
        self.counts: Counter[Rgb] = Counter()
        self._touching: Counter[frozenset[Rgb | None]] = Counter()
        """How often two colours lie side by side. None is the outside."""
        for image in images:
            self._survey(image)
        self._outline = self._find_outline()
        self._ramps = self._find_ramps()

    @property
    def main(self) -> Material:
        """The one that covers the most. A colourful one counts double, and the outline only if it is all."""

        def weight(colour: Rgb) -> float:
            return 0 if colour == self._outline else self.counts[colour] * (1 if _is_grey(colour) else 2)

        best = max(self._ramps.values(), key=lambda ramp: sum(map(weight, ramp)), default=None)
        return self.of(min(best)) if best else Material()

    def of(self, colour: Rgb) -> Material:
        """The material that a colour belongs to. A rare colour goes with the common one that is nearest."""
        ramp = self._ramp_near(colour)
        return Material({colour, *(other for other in self.counts if self._ramp_near(other) is ramp)})

    def _ramp_near(self, colour: Rgb) -> Material | None:
        if colour in self._ramps or not self._ramps:
            return self._ramps.get(colour)
        return self._ramps[min(self._ramps, key=lambda other: math.dist(oklab(colour), oklab(other)))]

    def _survey(self, image: Image) -> None:
        if (step := -(-max(image.size) // _SAMPLED_SIDE)) > 1:
            # A rare colour that the sample misses must still belong somewhere, or it would stay as a speck.
            found = cast("list[tuple[int, Colour]]", image.getcolors(_MOST_LISTED) or [])
            self.counts.update({colour[:3] for _, colour in found if colour[3] >= SOLID_ALPHA})
            image = image.resize((-(-image.width // step), -(-image.height // step)), Resampling.NEAREST)
        framed = image.crop((-1, -1, image.width + 1, image.height + 1))
        pixels = [
            (red, green, blue) if alpha >= SOLID_ALPHA else None
            for red, green, blue, alpha in zip(*(band.tobytes() for band in framed.split()), strict=True)
        ]
        self.counts.update(filter(None, pixels))
        for offset in (1, framed.width):
            pairs = zip(pixels, pixels[offset:], strict=False)
            self._touching.update(frozenset(pair) for pair in pairs if pair[0] != pair[1])

    def _find_outline(self) -> Rgb | None:
        """A dark, dull colour around most of the shape lines every material, and is part of none."""
        rim = {colour: self._touching[frozenset((colour, None))] for colour in self.counts}
        colour = max(rim, key=rim.__getitem__, default=None)
        if colour and _is_grey(colour) and oklab(colour)[0] < _OUTLINE_LIGHTNESS:
            return colour if 2 * rim[colour] > sum(rim.values()) else None
        return None

    def _find_ramps(self) -> dict[Rgb, Material]:
        """Joins the likeliest pairs first, for as long as every two colours of a ramp go together."""
        ramps = {colour: Material([colour]) for colour, _ in self.counts.most_common(_MOST_COMPARED)}
        pairs = itertools.combinations((colour for colour in ramps if colour != self._outline), 2)
        for one, other in sorted(pairs, key=lambda pair: self._unlikeness(*pair)):
            if ramps[one] is not ramps[other] and all(
                itertools.starmap(_go_together, itertools.product(ramps[one], ramps[other]))
            ):
                joined = ramps[one] | ramps[other]
                ramps |= dict.fromkeys(joined, joined)
        return ramps

    def _unlikeness(self, one: Rgb, other: Rgb) -> float:
        """Shades of one material are near in hue, a clear step apart in lightness, and drawn side by side."""
        contact = self._touching[frozenset((one, other))] / math.sqrt(self.counts[one] * self.counts[other])
        is_half_step = _SAME_LIGHTNESS <= abs(oklab(one)[0] - oklab(other)[0]) < 2 * _SAME_LIGHTNESS
        return (math.dist(oklab(one)[1:], oklab(other)[1:]) + 0.02 + 0.05 * is_half_step) / (contact + 0.15)


def with_colours(image: Image, swaps: Mapping[Rgb, Rgb]) -> Image:
    """Faint pixels stay, so that a black material leaves a black shadow alone."""
    return composite(recoloured(image, lambda colour: swaps.get(colour, colour)), image, solid_mask(image))


def main_shade(material: Collection[Rgb], counts: Mapping[Rgb, int]) -> Rgb:
    """The shade that a material is known by: its lit face, which is lighter than its median."""
    shades = sorted(material, key=oklab)
    covered = list(itertools.accumulate(counts.get(shade, 0) for shade in shades))
    return shades[bisect.bisect_left(covered, 0.75 * covered[-1])]


def _chroma(colour: Rgb) -> float:
    return math.hypot(*oklab(colour)[1:])


def _is_grey(colour: Rgb) -> bool:
    return _chroma(colour) < _GREY_CHROMA


def _go_together(one: Rgb, other: Rgb) -> bool:
    """A ramp has one colour for each lightness, and its hue turns only as the lightness changes."""
    (light, a, b), (other_light, other_a, other_b) = oklab(one), oklab(other)
    step, apart = abs(light - other_light), math.hypot(a - other_a, b - other_b)
    if step < _SAME_LIGHTNESS:
        return apart < _ALIKE
    if _is_grey(one) and _is_grey(other):
        return apart < _ALIKE + 0.12 * step
    turn = abs((math.degrees(math.atan2(b, a) - math.atan2(other_b, other_a)) + 180) % 360 - 180)
    if _is_grey(one) or _is_grey(other):
        # Only the two ends of a colourful ramp fade to grey.
        grey = min(one, other, key=_chroma)
        return _chroma(grey) > 0.02 and turn < 20 + 60 * step and apart < _ALIKE + 0.3 * step
    return turn < 14 + 130 * step and abs(_chroma(one) - _chroma(other)) < 0.04 + 0.35 * step
