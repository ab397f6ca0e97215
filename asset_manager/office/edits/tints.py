"""Choosing tints: the one nearest to a colour, and those in use."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import dist

from PIL import ImageStat
from PIL.Image import Image

from asset_manager.art.tint import Rgb, Shade, Tint, adjust_colour, colorize_colour, flat_colour, luma, to_hsl


def tint_of(shade: Shade, old: Tint | None = None) -> Tint:
    """Keeps whatever else `old` holds."""
    old = old or Tint.of()
    colorize = shade.colorize if shade.colorize or old.has("colorize") else None
    return old.with_(h=shade.h, s=shade.s, b=shade.b, c=shade.c, colorize=colorize)


def average_colour(image: Image) -> Rgb:
    """Of the drawn pixels."""
    alpha = image.getchannel("A")
    red, green, blue = ImageStat.Stat(image, alpha).mean[:3] if alpha.getbbox() else (128, 128, 128)
    return round(red), round(green), round(blue)


def shown_colour(shade: Shade, art: Rgb | None) -> Rgb:
    """What art of this average colour becomes. Without art, the flat colour."""
    if art is None:
        return flat_colour(shade)
    return colorize_colour(art, shade) if shade.colorize else adjust_colour(art, shade)


def nearest_shade(colour: Rgb, art: Rgb | None, contrast: float = 0) -> Shade:
    """The colorizing shade, in whole numbers, whose `shown_colour` comes closest to `colour`."""
    hue, saturation, lightness = to_hsl(colour)
    untinted = 0.5 + ((luma(art) if art else 0.5) - 0.5) * (100 + contrast) / 100
    h, s, b = round(hue), round(saturation * 100), round((lightness - untinted) * 200)
    around = (
        Shade((h + dh) % 360, min(100, max(0, s + ds)), min(100, max(-100, b + db)), contrast, colorize=True)
        for dh, ds, db in product((0, -1, 1), repeat=3)
    )
    return min(around, key=lambda shade: dist(shown_colour(shade, art), colour))


def most_used(tints: Iterable[Tint | None]) -> list[Shade]:
    counts = Counter((t.h, t.s, t.b, t.c, bool(t.colorize)) for t in tints if t)
    return [Shade(*numbers) for numbers, _ in counts.most_common()]
