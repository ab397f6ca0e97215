"""Choosing tints: the one nearest to a colour, and those in use."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, product
from math import dist
from typing import cast

from PIL.Image import Image

from asset_manager.art.tint import Rgb, Shade, Tint, adjust_colour, colorize_colour, flat_colour, luma, to_hsl


def tint_of(shade: Shade, old: Tint | None = None) -> Tint:
    """Keeps whatever else `old` holds."""
    old = old or Tint.of()
    colorize = shade.colorize if shade.colorize or old.has("colorize") else None
    return old.with_(h=shade.h, s=shade.s, b=shade.b, c=shade.c, colorize=colorize)


def typical_colour(image: Image) -> Rgb:
    """That of the drawn pixel of median brightness, which outlines and highlights do not sway."""
    counted = cast("list[tuple[int, tuple[int, int, int, int]]]", image.getcolors(image.width * image.height))
    drawn = sorted((luma(colour[:3]), colour[:3], count) for count, colour in counted if colour[3])
    passed = list(accumulate(count for _, _, count in drawn))
    return drawn[bisect_left(passed, passed[-1] / 2)][1] if drawn else (128, 128, 128)


def shown_colour(shade: Shade, art: Rgb | None) -> Rgb:
    """What art of this typical colour becomes. Without art, the flat colour."""
    if art is None:
        return flat_colour(shade)
    return colorize_colour(art, shade) if shade.colorize else adjust_colour(art, shade)


def nearest_shade(colour: Rgb, art: Rgb | None, contrast: float = 0) -> Shade:
    """The colorizing shade whose `shown_colour` comes closest to `colour`.

    It keeps `contrast`, or as much of it as leaves the colour within reach of the brightness.
    """
    hue, saturation, lightness = to_hsl(colour)
    above_grey = (luma(art) if art else 0.5) - 0.5

    def brightness(contrast: float) -> int:
        return round((lightness - 0.5 - above_grey * (100 + contrast) / 100) * 200)

    lower = range(min(round(contrast), 100), -100, -1)
    contrast = next((c for c in (contrast, *lower) if abs(brightness(c)) <= 100), -100)
    h, s, b = round(hue), round(saturation * 100), brightness(contrast)
    around = (
        Shade((h + dh) % 360, min(100, max(0, s + ds)), min(100, max(-100, b + db)), contrast, colorize=True)
        for dh, ds, db in product((0, -1, 1), repeat=3)
    )
    return min(around, key=lambda shade: dist(shown_colour(shade, art), colour))


def most_used(tints: Iterable[Tint | None]) -> list[Shade]:
    counts = Counter((t.h, t.s, t.b, t.c, bool(t.colorize)) for t in tints if t)
    return [Shade(*numbers) for numbers, _ in counts.most_common()]
