"""Tints and hue shifts, to the last bit as Pixel Agents computes them."""

import math
from array import array
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from asset_manager.models import Flag, JsonModel, Number

Rgb = tuple[int, int, int]


class Shade(NamedTuple):
    """A tint's numbers alone: cheap to hash, so caches are keyed by it."""

    h: float = 0
    s: float = 0
    b: float = 0
    c: float = 0
    colorize: bool = False


class Tint(JsonModel):
    """A colour adjustment as a layout stores it: hue, saturation, brightness and contrast."""

    h: Number = 0
    s: Number = 0
    b: Number = 0
    c: Number = 0
    colorize: Flag | None = None

    @property
    def shade(self) -> Shade:
        return Shade(self.h, self.s, self.b, self.c, bool(self.colorize))


def shade_of(tint: Tint | None) -> Shade | None:
    return None if tint is None else tint.shade


def luma(rgb: Rgb) -> float:
    return (0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]) / 255


def flat_colour(shade: Shade) -> Rgb:
    return from_hsl(shade.h, shade.s / 100, _tone(0.5, shade))


def colorize_colour(rgb: Rgb, shade: Shade) -> Rgb:
    return from_hsl(shade.h, shade.s / 100, _tone(luma(rgb), shade))


def adjust_colour(rgb: Rgb, shade: Shade) -> Rgb:
    hue, saturation, lightness = to_hsl(rgb)
    shifted = math.fmod(math.fmod(hue + shade.h, 360) + 360, 360)
    return from_hsl(shifted, _clamp(saturation + shade.s / 100), _tone(lightness, shade))


def colorized(image: Image.Image, shade: Shade) -> Image.Image:
    return recoloured(image, lambda rgb: colorize_colour(rgb, shade))


def tinted(image: Image.Image, shade: Shade) -> Image.Image:
    """Furniture: colorized if the tint says so, else adjusted."""
    change = colorize_colour if shade.colorize else adjust_colour
    return recoloured(image, lambda rgb: change(rgb, shade))


def hue_shifted(image: Image.Image, degrees: float) -> Image.Image:
    return tinted(image, Shade(h=degrees)) if degrees else image


def recoloured(image: Image.Image, change: Callable[[Rgb], Rgb | None]) -> Image.Image:
    """Maps each distinct colour once. Alpha and clear pixels stay; None clears a pixel."""
    pixels = memoryview(image.tobytes()).cast("I").tolist()
    distinct = array("I", set(pixels))
    before, after = distinct.tobytes(), bytearray()
    for start in range(0, len(before), 4):
        red, green, blue, alpha = before[start : start + 4]
        changed = change((red, green, blue)) if alpha else (red, green, blue)
        after.extend((*changed, alpha) if changed else (0, 0, 0, 0))
    table = dict(zip(distinct, memoryview(after).cast("I"), strict=True))
    return Image.frombytes("RGBA", image.size, array("I", map(table.__getitem__, pixels)).tobytes())


def to_hsl(rgb: Rgb) -> tuple[float, float, float]:
    # Not colorsys: its order of operations rounds some colours the other way.
    red, green, blue = rgb[0] / 255, rgb[1] / 255, rgb[2] / 255
    high, low = max(red, green, blue), min(red, green, blue)
    lightness, spread = (high + low) / 2, high - low
    if not spread:
        return 0, 0, lightness
    if high == red:
        sector = (green - blue) / spread + (6 if green < blue else 0)
    elif high == green:
        sector = (blue - red) / spread + 2
    else:
        sector = (red - green) / spread + 4
    return sector * 60, spread / (2 - high - low if lightness > 0.5 else high + low), lightness


def from_hsl(hue: float, saturation: float, lightness: float) -> Rgb:
    chroma = (1 - abs(2 * lightness - 1)) * saturation
    sector = hue % 360 / 60
    second = chroma * (1 - abs(sector % 2 - 1))
    red, green, blue = (
        (chroma, second, 0.0),
        (second, chroma, 0.0),
        (0.0, chroma, second),
        (0.0, second, chroma),
        (second, 0.0, chroma),
        (chroma, 0.0, second),
    )[min(int(sector), 5)]
    base = lightness - chroma / 2
    return _level(red + base), _level(green + base), _level(blue + base)


def _tone(lightness: float, shade: Shade) -> float:
    if shade.c:
        lightness = 0.5 + (lightness - 0.5) * ((100 + shade.c) / 100)
    return _clamp(lightness + shade.b / 200)


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def _level(value: float) -> int:
    return min(255, max(0, math.floor(value * 255 + 0.5)))
