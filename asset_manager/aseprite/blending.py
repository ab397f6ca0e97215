"""The blend modes, by the W3C's formulas for compositing, and with Aseprite's rounding to whole levels."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from asset_manager.aseprite.document import BlendMode

Levels = NDArray[np.int32]
Shares = NDArray[np.float64]
"""Both have a row for each pixel: levels run to 255, and shares to 1."""

_PIXELS_AT_ONCE = 1 << 16


def blend(below: Image.Image, above: Image.Image, mode: BlendMode, opacity: int) -> Image.Image:
    """Takes two RGBA pictures of one size."""
    result, source = np.array(below).reshape(-1, 4), np.asarray(above).reshape(-1, 4)
    for start in range(0, len(source), _PIXELS_AT_ONCE):
        drawn = start + np.flatnonzero(source[start : start + _PIXELS_AT_ONCE, 3])
        result[drawn] = _blended(
            result[drawn].astype(np.int32), source[drawn].astype(np.int32), mode, opacity
        )
    return Image.fromarray(result.reshape(below.height, below.width, 4))


def _blended(below: Levels, above: Levels, mode: BlendMode, opacity: int) -> Levels:
    back, back_alpha = below[:, :3], below[:, 3:]
    front, front_alpha = above[:, :3], _multiply(above[:, 3:], opacity)
    alpha = _screen(back_alpha, front_alpha)

    def covered_by(colour: Levels) -> Levels:
        return back + np.trunc((colour - back) * front_alpha / np.maximum(alpha, 1)).astype(np.int32)

    colour = covered_by(front)
    if mode is not BlendMode.NORMAL:
        # A mode counts only as far as there is something below to mix with.
        mixed = covered_by(_MIXERS[mode](back, front))
        colour += _multiply(mixed - colour, back_alpha)
        colour += _multiply(mixed - colour, _multiply(back_alpha, front_alpha))
    return np.hstack((colour, alpha))


def _multiply(one: Levels, other: Levels | int) -> Levels:
    product = one * other + 128
    return np.asarray((product + (product >> 8)) >> 8)


def _screen(back: Levels, front: Levels) -> Levels:
    return back + front - _multiply(back, front)


def _divide(back: Levels, front: Levels) -> Levels:
    quotient = (back * 255 + front // 2) // np.maximum(front, 1)
    return np.asarray(np.minimum(quotient, 255))


def _hard_light(back: Levels, front: Levels) -> Levels:
    return np.where(front < 128, _multiply(back, 2 * front), _screen(back, 2 * front - 255))


def _soft_light(back: Shares, front: Shares) -> Shares:
    lit = np.where(back <= 0.25, ((16 * back - 12) * back + 4) * back, np.sqrt(back))
    return back + (2 * front - 1) * np.where(front <= 0.5, back * (1 - back), lit - back)


def _luminosity(colour: Shares) -> Shares:
    return np.asarray(colour @ [[0.3], [0.59], [0.11]])


def _with_luminosity(colour: Shares, model: Shares) -> Shares:
    """Draws the colour towards its grey, as far as is needed to keep it in range."""
    grey = _luminosity(model)
    tint = colour - _luminosity(colour)
    room_below = grey / np.maximum(-tint.min(axis=1, keepdims=True), 1e-9)
    room_above = (1 - grey) / np.maximum(tint.max(axis=1, keepdims=True), 1e-9)
    return np.asarray(grey + tint * np.minimum(1, np.minimum(room_below, room_above)))


def _with_saturation(colour: Shares, model: Shares) -> Shares:
    tint = colour - colour.min(axis=1, keepdims=True)
    spread = np.maximum(tint.max(axis=1, keepdims=True), 1e-9)
    return np.asarray(tint / spread * np.ptp(model, axis=1, keepdims=True))


def _in_shares(mix: Callable[[Shares, Shares], Shares]) -> Callable[[Levels, Levels], Levels]:
    return lambda back, front: np.rint(mix(back / 255, front / 255) * 255).astype(np.int32)


_MIXERS: dict[BlendMode, Callable[[Levels, Levels], Levels]] = {
    BlendMode.MULTIPLY: _multiply,
    BlendMode.SCREEN: _screen,
    BlendMode.OVERLAY: lambda back, front: _hard_light(front, back),
    BlendMode.DARKEN: np.minimum,
    BlendMode.LIGHTEN: np.maximum,
    BlendMode.COLOUR_DODGE: lambda back, front: _divide(back, 255 - front),
    BlendMode.COLOUR_BURN: lambda back, front: 255 - _divide(255 - back, front),
    BlendMode.HARD_LIGHT: _hard_light,
    BlendMode.SOFT_LIGHT: _in_shares(_soft_light),
    BlendMode.DIFFERENCE: lambda back, front: np.abs(back - front),
    BlendMode.EXCLUSION: lambda back, front: back + front - 2 * _multiply(back, front),
    BlendMode.HUE: _in_shares(lambda back, front: _with_luminosity(_with_saturation(front, back), back)),
    BlendMode.SATURATION: _in_shares(
        lambda back, front: _with_luminosity(_with_saturation(back, front), back)
    ),
    BlendMode.COLOUR: _in_shares(lambda back, front: _with_luminosity(front, back)),
    BlendMode.LUMINOSITY: _in_shares(_with_luminosity),
    BlendMode.ADDITION: lambda back, front: np.minimum(back + front, 255),
    BlendMode.SUBTRACT: lambda back, front: np.maximum(back - front, 0),
    BlendMode.DIVIDE: _divide,
}
