"""An image's colours: naming, listing and replacing them."""

import colorsys
import re
from collections import Counter
from collections.abc import Iterable
from typing import cast

from PIL.Image import Image

from asset_manager.art.tint import Rgb
from asset_manager.errors import AssetError
from asset_manager.pixels.geometry import Point
from asset_manager.pixels.masks import mask_of

Colour = tuple[int, int, int, int]
CLEAR: Colour = (0, 0, 0, 0)
MOST_SWATCHES = 256
_MOST_COUNTED = 16_384
_HEX = re.compile(r"#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)


def hex_of(colour: Colour) -> str:
    """`#RRGGBB`, and `AA` after it unless the colour is opaque."""
    return "#" + bytes(colour[:3] if colour[3] == 255 else colour).hex().upper()


def parse_hex(text: str) -> Colour:
    if not (match := _HEX.fullmatch(text.strip())):
        raise AssetError("Type a colour as #RRGGBB, or as #RRGGBBAA with its alpha.")
    digits = match[1] if len(match[1]) > 4 else "".join(2 * digit for digit in match[1])
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    return red, green, blue, alpha


def parse_rgb(text: str) -> Rgb:
    try:
        return parse_hex(text)[:3]
    except AssetError as error:
        raise AssetError(f"“{text[:40]}” is not a colour. Write it as RRGGBB.") from error


def colour_at(image: Image, point: Point) -> Colour:
    """Every fully clear pixel is CLEAR, whatever colour it hides."""
    colour = cast("Colour", image.getpixel(point))
    return colour if colour[3] else CLEAR


def swatches_of(images: Iterable[Image]) -> list[Colour]:
    """The most used visible colours: greys first, then hue by hue, each from dark to light."""
    counts: Counter[Colour] = Counter()
    for image in images:
        # A photograph has too many colours to count in a blink, so it is sampled.
        found = image.getcolors(_MOST_COUNTED) or image.resize((128, 128), 0).getcolors(_MOST_COUNTED)
        counts.update({c: count for count, c in cast("list[tuple[int, Colour]]", found) if c[3]})
    return sorted((colour for colour, _ in counts.most_common(MOST_SWATCHES)), key=_place)


def replace_colour(image: Image, old: Colour, new: Colour) -> Image:
    """The same image if it does not hold `old`."""
    mask = mask_of(image, old)
    if old == new or not (old[3] or new[3]) or not mask.getbbox():
        return image
    result = image.copy()
    result.paste(new, mask=mask)
    return result


def _place(colour: Colour) -> tuple[int, float, Colour]:
    hue, lightness, _ = colorsys.rgb_to_hls(*(level / 255 for level in colour[:3]))
    grey = max(colour[:3]) - min(colour[:3]) < 24
    return -1 if grey else round(hue * 8) % 8, lightness, colour
