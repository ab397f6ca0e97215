"""Sheets whose sprites lie on a flat colour rather than on nothing."""

from itertools import product
from operator import lshift, rshift
from typing import cast

from PIL import Image, ImageChops, ImageOps

from asset_manager.art.tint import Rgb
from asset_manager.pixels.colours import Colour
from asset_manager.pixels.masks import brightest, drawn_pixels, mask_of

_NEAR = 48
"""Of 255 levels: how far a shade of the background's colour may lie from it."""
_KEYS = ((255, 0, 255), (0, 255, 0), (0, 255, 255))
_KEY_CHROMA = 100
_MOST_TURNS = 8
_BACKGROUND_TOLERANCE = 12


def guess_background(image: Image.Image) -> Rgb | None:
    """The colour behind the art: a key such as magenta, or the one that fills the rim, noise and all."""
    area = image.width * image.height
    # A sheet with clear pixels has its background already.
    if drawn_pixels(image) < area or image.getcolors(1):
        return None
    width, height = image.size
    sides = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    rim = Image.frombytes("RGBA", (2 * (width + height), 1), b"".join(image.crop(s).tobytes() for s in sides))
    _, (red, green, blue, alpha) = max(cast("list[tuple[int, Colour]]", rim.getcolors(rim.width)))
    on_rim = unlike(rim, (red, green, blue)).histogram()[0] / rim.width if alpha == 255 else 0
    if on_rim > 1 / 2:
        return red, green, blue
    # On a crowded sheet the art takes most of the rim.
    if key := next((key for key in _KEYS if mask_of(image, (*key, 255)).histogram()[255] > area / 50), None):
        return key
    is_widespread = on_rim > 1 / 3 and unlike(image, (red, green, blue)).histogram()[0] > area / 4
    return (red, green, blue) if is_widespread and (red, green, blue) == corner_colour(image) else None


def without_colour(image: Image.Image, colour: Rgb | None) -> Image.Image:
    """With this exact colour clear, but for the places where it is a part of the art."""
    if colour is None:
        return image
    distance = _distance(image, colour)
    background = _bits(distance, range(1))
    highlights = _highlights(background, _bits(distance, range(1, _NEAR)), _stride(distance))
    return _cleared(image, background ^ highlights)


def without_surround(image: Image.Image, colour: Rgb) -> Image.Image:
    """A key colour goes everywhere, noise and all. Any other only around the figure: a white shirt stays."""
    distance = _distance(image, colour)
    background = _bits(distance, range(_BACKGROUND_TOLERANCE + 1))
    is_key = max(colour) - min(colour) >= _KEY_CHROMA
    return _cleared(image, background if is_key else _flooded(1, background, _stride(distance)))


def _distance(image: Image.Image, colour: Rgb) -> Image.Image:
    """Of each pixel from the colour, within a frame of 0 that joins up all that lies outside the sprites."""
    distances = [abs(level - wanted) for wanted in colour for level in range(256)]
    return ImageOps.expand(brightest(image.point(distances + [0] * 256).split()), 1)


def _stride(band: Image.Image) -> int:
    return (band.width + 7) // 8 * 8


def _cleared(image: Image.Image, background: int) -> Image.Image:
    framed = Image.new("1", (image.width + 2, image.height + 2))
    framed.frombytes(background.to_bytes(_stride(framed) // 8 * framed.height, "little"), "raw", "1;R")
    cleared = image.copy()
    cleared.paste((0, 0, 0, 0), (-1, -1), framed)
    return cleared


def _bits(band: Image.Image, levels: range) -> int:
    """The whole picture as one number, with a bit for each pixel that has one of these levels."""
    mask = band.point([255 * (level in levels) for level in range(256)], "1")
    return int.from_bytes(mask.tobytes("raw", "1;R"), "little")


def _highlights(background: int, shades: int, stride: int) -> int:
    """Enclosed white beside light grey is art. Within an outline alone it is a gap, as between two slats."""
    seeds = background & (shades << 1 | shades >> 1 | shades << stride | shades >> stride)
    if not seeds:
        return 0
    enclosed = background ^ _flooded(1, background, stride)
    # Grid lines enclose the whole background.
    return (
        _flooded(seeds & enclosed, enclosed, stride)
        if 2 * enclosed.bit_count() < background.bit_count()
        else 0
    )


def _flooded(reached: int, within: int, stride: int) -> int:
    """Runs straight on in each of the four directions, doubling its step, and then turns."""
    for _ in range(_MOST_TURNS):
        before = reached
        for first, shift in product((1, stride), (lshift, rshift)):
            step, free = first, within
            while free:
                reached |= free & shift(reached, step)
                free &= shift(free, step)
                step *= 2
        if reached == before:
            break
    return reached


def unlike(image: Image.Image, colour: Rgb) -> Image.Image:
    """A mask of the pixels that are not this colour, give or take a little noise."""
    difference = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour))
    return brightest(difference.split()).point(lambda level: 255 * (level > _BACKGROUND_TOLERANCE))


def corner_colour(image: Image.Image) -> Rgb:
    red, green, blue, _ = cast("tuple[int, ...]", image.getpixel((0, 0)))
    return red, green, blue


def figure_mask(image: Image.Image, background: Rgb | None) -> Image.Image:
    return unlike(image, background) if background else image.getchannel("A")
