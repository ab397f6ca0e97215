"""Floor patterns, wall pieces and carpet pieces, cut from their sheets and tinted."""

import struct
from functools import lru_cache

from PIL import Image

from asset_manager.art.tint import Rgb, Shade, colorized, flat_colour, luma, recoloured
from asset_manager.blobs import Blob
from asset_manager.png import as_shown

TILE = 16
FLOOR_SIZE, WALL_SIZE, CARPET_SIZE = (16, 16), (64, 128), (64, 64)
CARPET_SHADE, CARPET_ACCENT = Shade(0, 71, -32, 0), Shade(34, 64, 21, 0)
_MISSING_FLOOR = (0xFF, 0x00, 0xFF)
_PLAIN_WALL = (0x3A, 0x3A, 0x5C)


@lru_cache(maxsize=8192)
def floor_tile(pattern: Blob | None, shade: Shade | None) -> Image.Image:
    if pattern is None:
        return Image.new("RGBA", FLOOR_SIZE, _MISSING_FLOOR)
    return colorized(_piece(pattern, 0, TILE), shade or Shade())


@lru_cache(maxsize=4096)
def wall_fill(shade: Shade | None) -> Image.Image:
    return Image.new("RGBA", FLOOR_SIZE, flat_colour(shade) if shade else _PLAIN_WALL)


@lru_cache(maxsize=8192)
def wall_piece(sheet: Blob, number: int, shade: Shade | None) -> Image.Image:
    piece = _piece(sheet, number, 2 * TILE)
    return colorized(piece, shade) if shade else piece


@lru_cache(maxsize=8192)
def carpet_piece(sheet: Blob, number: int, shade: Shade, accent: Shade) -> Image.Image:
    darkest, brightest = _extremes(sheet)
    colours = {darkest: flat_colour(shade), brightest: flat_colour(accent)}
    return recoloured(_piece(sheet, number, TILE), colours.get)


def _piece(sheet: Blob, number: int, height: int) -> Image.Image:
    left, top = number % 4 * TILE, number // 4 * height
    return as_shown(sheet.image.crop((left, top, left + TILE, top + height)))


@lru_cache(maxsize=64)
def _extremes(sheet: Blob) -> tuple[Rgb, Rgb]:
    data = as_shown(sheet.image.crop((0, 0, *CARPET_SIZE))).tobytes()
    pixels = dict.fromkeys(struct.iter_unpack("4B", data))
    colours = [(red, green, blue) for red, green, blue, alpha in pixels if alpha]
    return min(colours, key=luma, default=(0, 0, 0)), max(colours, key=luma, default=(0, 0, 0))
