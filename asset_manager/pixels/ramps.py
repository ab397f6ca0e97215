"""Pixel-art shading from one colour: shadows turn towards violet, and lights towards yellow.

The sums are done in Oklab, where equal steps of lightness look equal in every hue.
"""

import math
from collections.abc import Collection
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from asset_manager.art.tint import Rgb

_Triple = tuple[float, float, float]

# Björn Ottosson's matrices: linear sRGB to cone responses, their cube roots to Oklab, and back.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_FROM_LAB = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_FROM_CONES = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
_SHADOW_HUE, _LIGHT_HUE = 295, 100
_TURN = 100
"""Degrees of hue for the whole range of lightness."""
_MOST_TURN = 35
_DARKEST_BASE, _LIGHTEST_BASE = 0.29, 0.96
_DARKEST_SHADE, _OUTLINE = 0.2, 0.36


class Ramp(NamedTuple):
    """The five shades of one material, from dark to light."""

    outline: Rgb
    deep: Rgb
    shadow: Rgb
    base: Rgb
    light: Rgb


@lru_cache(maxsize=1024)
def make_ramp(colour: Rgb) -> Ramp:
    """The base is the colour itself, unless that leaves no room for shades, as black and white do."""
    own = oklab(colour)[0]
    level = min(max(own, _DARKEST_BASE), _LIGHTEST_BASE)
    outline = 0.08 + 0.22 * level
    step = min(0.1, (level - outline) / 3.2)
    levels = (outline, level - 2.1 * step, level - step, level, min(level + 0.085, 1))
    return Ramp(*(shaded(colour, wanted - own) for wanted in levels))


def recolour_ramp(ramp: Collection[Rgb], target: Rgb, main_shade: Rgb | None = None) -> dict[Rgb, Rgb]:
    """The ramp in another colour, its shading kept. `main_shade`, or else its middle, becomes `target`."""
    if not ramp:
        return {}
    levels = {colour: oklab(colour)[0] for colour in ramp}
    middle, own = oklab(main_shade)[0] if main_shade else fmean(levels.values()), oklab(target)[0]
    darkest, lightest = min(levels.values()), max(levels.values())
    # Near black or white there is less room, so the steps close up instead of merging.
    darker = min(1, (own - min(darkest, _DARKEST_SHADE, own / 2)) / max(middle - darkest, 1e-9))
    lighter = min(1, (1 - own) / max(lightest - middle, 1e-9))
    # An outline that was dark stays dark around a pale colour, so the steps down to it open up.
    if darkest < _OUTLINE and middle - darkest > 0.1:
        darker = max(darker, (own - _OUTLINE) / (middle - darkest))
    return {
        colour: shaded(target, (level - middle) * (darker if level < middle else lighter))
        for colour, level in levels.items()
    }


def shaded(colour: Rgb, step: float) -> Rgb:
    """The colour in light (a step above 0) or in shadow. From black to white is a step of 1."""
    if not step:
        return colour
    lightness, a, b = oklab(colour)
    hue, chroma = math.degrees(math.atan2(b, a)), math.hypot(a, b)
    goal = _LIGHT_HUE if step > 0 else _SHADOW_HUE
    most = min(abs(step) * _TURN, _MOST_TURN)
    hue += min(max((goal - hue + 180) % 360 - 180, -most), most)
    level = min(max(lightness + step, 0), 1)
    # The shadows of a pale colour are richer than it is; those of a strong one would glow if they were.
    chroma = min(chroma * (1 - 1.5 * step), chroma * level / max(lightness, 0.01) + 0.02, chroma + 0.02)
    # A grey has no hue to turn, so its shadows get a little of the cool one.
    cool = min(-step * 0.12, 0.025) * max(0, 1 - chroma / 0.05) if step < 0 else 0
    a = chroma * math.cos(math.radians(hue)) + cool * math.cos(math.radians(_SHADOW_HUE))
    b = chroma * math.sin(math.radians(hue)) + cool * math.sin(math.radians(_SHADOW_HUE))
    return _nearest_rgb(level, a, b)


@lru_cache(maxsize=4096)
def oklab(colour: Rgb) -> _Triple:
    """Lightness from 0 to 1, green to red, and blue to yellow. Distances here are those that the eye sees."""
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour)]
    return _times(_TO_LAB, [math.cbrt(cone) for cone in _times(_TO_CONES, linear)])


def _nearest_rgb(lightness: float, a: float, b: float) -> Rgb:
    """Gives up chroma until a screen can show the colour, so that its lightness and hue stay."""
    for tenths in range(10, -1, -1):
        roots = _times(_FROM_LAB, [lightness, a * tenths / 10, b * tenths / 10])
        linear = _times(_FROM_CONES, [root**3 for root in roots])
        if all(-0.01 <= level <= 1.03 for level in linear):
            break
    red, green, blue = (_encoded(min(max(level, 0), 1)) for level in linear)
    return red, green, blue


def _encoded(linear: float) -> int:
    return round(255 * (12.92 * linear if linear <= 0.0031308 else 1.055 * math.pow(linear, 1 / 2.4) - 0.055))


def _times(matrix: tuple[_Triple, _Triple, _Triple], vector: list[float]) -> _Triple:
    x, y, z = (sum(m * v for m, v in zip(row, vector, strict=True)) for row in matrix)
    return x, y, z
