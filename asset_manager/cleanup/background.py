"""The flat or chequered background that an image model paints where the picture should be clear."""

from dataclasses import dataclass

import numpy as np

from asset_manager.cleanup.arrays import LUMA, Floats, Mask, difference, dilated, eroded, label_components
from asset_manager.pixels.masks import SOLID_ALPHA

_RIM = 6
_NOISE = 13
"""Of 255 levels: how far JPEG and the model's own grain take the background from its colour."""
_KEY_NOISE = 64
_KEY_CHROMA = 150
_KEY_TINT = 30
_SHADE = 56
"""A colour this near to the background's, beside an enclosed patch, shows that the patch is a highlight."""
_CORNER = 0.16
_MARK_SHARE = 0.08


@dataclass(frozen=True)
class Background:
    """A picture's background, and how far each pixel is from it."""

    colour: Floats
    distance: Floats
    squares: Floats | None = None
    """The brightness of a chequerboard at each pixel, behind the art too."""

    @property
    def is_key(self) -> bool:
        """Whether it is a vivid colour, chosen because the art does not have it."""
        return bool(np.ptp(self.colour) >= _KEY_CHROMA)

    @property
    def tolerance(self) -> int:
        return _KEY_NOISE if self.is_key else _NOISE

    def drawn(self, distance: Floats) -> Mask:
        """Which of these pixels or cells are art. A key colour goes everywhere, but a white shirt stays."""
        near = distance <= self.tolerance
        if self.is_key:
            return ~near
        patches = label_components(np.pad(near, 1, constant_values=True))
        outside, patches = patches[0, 0], patches[1:-1, 1:-1]
        # Blur gives every edge a thin line of shades, so a shade counts only where it is a few pixels thick.
        reach = max(distance.shape) // 200
        shades = ~dilated(near | (distance > _SHADE), reach)
        is_art = np.zeros(patches.max() + 2, bool)
        is_art[patches[dilated(shades, reach + 1)]] = True
        # Black within a figure is its line work far more often than a gap.
        is_art |= self.colour @ LUMA < _SHADE
        is_art[0], is_art[outside] = True, False
        return is_art[patches]


def find_background(pixels: Floats) -> Background | None:
    """The one or two colours that fill the rim of an opaque picture."""
    depth = max(1, min(_RIM, min(pixels.shape[:2]) // 40))
    sides = pixels[:depth], pixels[-depth:], pixels[:, :depth], pixels[:, -depth:]
    rim = np.concatenate([side.reshape(-1, 4) for side in sides])
    if (rim[:, 3] < SOLID_ALPHA).any():
        return None
    first = _commonest(rim)
    flat = Background(first, difference(pixels, first))
    others = rim[difference(rim, first) > flat.tolerance]
    if len(others) > len(rim) / 4 and not flat.is_key:
        # Blur can make a shade between two small squares commoner than either.
        ends = _extremes(rim[difference(rim, first) < _SHADE])
        pairs = [(first, _commonest(others)), *([ends] if difference(*ends) > _NOISE else [])]
        first, second = max(pairs, key=lambda pair: (_off_blend(rim, *pair) <= _NOISE).mean().round(2))
        is_grey = max(np.ptp(first), np.ptp(second)) < 2 * _NOISE
        if is_grey and (_off_blend(rim, first, second) <= _NOISE).mean() > 0.8:
            return _chequered(pixels, first, second, depth)
    return flat if len(others) < len(rim) * 0.4 else None


def without_marks(drawn: Mask) -> Mask:
    """Without the small things far off in a corner, such as a model's logo."""
    parts = label_components(drawn)
    rows, columns = (np.abs(np.linspace(-0.5, 0.5, length)) > 0.5 - _CORNER for length in drawn.shape)
    areas = np.bincount(parts[drawn], minlength=1)
    is_kept = areas > areas.max() * _MARK_SHARE
    is_kept[parts[~np.outer(rows, columns)]] = True
    kept: Mask = drawn & is_kept[parts]
    return kept


def key_fringe(pixels: Floats, drawn: Mask) -> Mask:
    """What is left of a magenta or green background along the edge of a carelessly cut-out picture."""
    red, green, blue = (pixels[..., band] for band in range(3))
    inner = eroded(drawn, 2)
    fringe = np.zeros_like(drawn)
    for tint in (np.minimum(red, blue) - green, (green - np.maximum(red, blue)) / 2):
        tinted = drawn & (tint > _KEY_TINT)
        if 4 * (tinted & inner).sum() < tinted.sum():
            fringe |= tinted
    return fringe


def _commonest(colours: Floats) -> Floats:
    bins = (colours[:, :3] // 8) @ (1024, 32, 1)
    rough = colours[bins == np.bincount(bins.astype(int)).argmax()].mean(axis=0)
    exact: Floats = np.median(colours[difference(colours, rough) <= 8, :3], axis=0)
    return exact


def _extremes(colours: Floats) -> tuple[Floats, Floats]:
    """The darkest and the brightest, but for a few strays."""
    ordered = colours[np.argsort(colours[:, :3] @ LUMA), :3]
    return ordered[len(ordered) // 30], ordered[-1 - len(ordered) // 30]


def _blend(pixels: Floats, first: Floats, second: Floats) -> Floats:
    """From -1 at the first colour to 1 at the second."""
    half = (second - first) / 2
    blend: Floats = ((pixels[..., :3] @ half - (first + half) @ half) / (half @ half)).clip(-1, 1)
    return blend


def _off_blend(pixels: Floats, first: Floats, second: Floats, blend: Floats | None = None) -> Floats:
    blend = _blend(pixels, first, second) if blend is None else blend
    return difference(pixels, (first + second) / 2 + blend[..., None] * ((second - first) / 2))


def _chequered(pixels: Floats, first: Floats, second: Floats, depth: int) -> Background:
    """A chequerboard is the product of one row and one column, so the rim tells what lies behind the art."""
    blend = _blend(pixels, first, second)
    loose = _off_blend(pixels, first, second, blend)
    purity = np.abs(blend) * (loose <= _NOISE)
    row, column = purity[:depth].sum(axis=1).argmax(), purity[:, :depth].sum(axis=0).argmax()
    expected = np.outer(blend[:, column], blend[row]) * np.sign(blend[row, column])
    exact = _off_blend(pixels, first, second, expected)
    # A model's squares may drift, and then any mix of the two colours has to count as background.
    is_regular = (exact[-depth:] <= _NOISE).mean() > 0.97 and (exact[:, -depth:] <= _NOISE).mean() > 0.97
    squares = expected * ((second - first) @ LUMA / 2)
    return Background((first + second) / 2, exact if is_regular else loose, squares)
