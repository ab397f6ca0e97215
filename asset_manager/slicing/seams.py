"""Parting sprites that touch along a tile line, as they do on a tightly packed sheet."""

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageChops

from asset_manager.art.tiles import TILE
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import visible_mask
from asset_manager.slicing.components import bit_rows, is_fragment

_DARKER = [255 * (step >= 8) for step in range(256)]
_UNLIKE = [255 * (step >= 3) for step in range(256)]
_OUTLINED_SHARE = 0.7


class _TileLines:
    """What meets along each upright or each level tile line, as a bit for every pixel of it."""

    def __init__(self, image: Image.Image, *, level: bool) -> None:
        # The two pixels before the line and the two after it; row n of each is line n.
        strips = [_beside_lines(image, offset, level) for offset in (-2, -1, 0, 1)]
        drawn = [bit_rows(visible_mask(strip)) for strip in strips]
        luma = [strip.convert("L") for strip in strips]
        before, after = (
            bit_rows(ImageChops.subtract(luma[inner], luma[edge]).point(_DARKER, "1"))
            for inner, edge in ((0, 1), (3, 2))
        )
        unlike = bit_rows(ImageChops.difference(luma[1], luma[2]).point(_UNLIKE, "1"))
        self._level = level
        self._lines = [
            (b & c, b & c & (dark_b | ~a) & (dark_c | ~d), (a ^ b) | (b ^ c) | (c ^ d), b ^ c, b & c & other)
            for a, b, c, d, dark_b, dark_c, other in zip(*drawn, before, after, unlike, strict=True)
        ]

    def seams(self, start: int, end: int, first: int, last: int) -> Iterator[int]:
        """The lines between `start` and `end` where, from `first` to `last`, two outlines meet.

        Two doors of a cupboard meet like that too, but its silhouette runs straight past them. Side by side,
        two things also meet where both the silhouette and the colour jump; one above the other, so do
        a table and its legs.
        """
        within = (1 << last) - (1 << first)
        for line in range(start // TILE + 1, (end - 1) // TILE + 1):
            contact, outlined, uneven, free, unlike = (
                (bits & within).bit_count() for bits in self._lines[line]
            )
            jumps = not self._level and free >= contact and 2 * unlike >= contact
            if jumps or (uneven and outlined >= _OUTLINED_SHARE * contact):
                yield line * TILE


def parted_at_seams(image: Image.Image, mask: Image.Image, sprites: list[Rect]) -> list[Rect]:
    upright, level = _TileLines(image, level=False), _TileLines(image, level=True)

    def drawn_parts(rects: list[Rect]) -> list[Rect]:
        bounds = ((rect, mask.crop(rect).getbbox()) for rect in rects)
        parts = [Rect(*box).moved(rect.left, rect.top) for rect, box in bounds if box]
        return [] if len(parts) < 2 or any(map(is_fragment, parts)) else parts

    whole: list[Rect] = []
    waiting: list[Rect] = []
    for sprite in sprites:
        left, top, right, bottom = sprite
        is_one_tile = left // TILE == (right - 1) // TILE and top // TILE == (bottom - 1) // TILE
        (whole if is_one_tile else waiting).append(sprite)
    while waiting:
        left, top, right, bottom = sprite = waiting.pop()
        parts = []
        if cuts := list(upright.seams(left, right, top, bottom)):
            parts = drawn_parts([Rect(a, top, b, bottom) for a, b in pairwise([left, *cuts, right])])
        if not parts and (cuts := list(level.seams(top, bottom, left, right))):
            parts = drawn_parts([Rect(left, a, right, b) for a, b in pairwise([top, *cuts, bottom])])
        waiting += parts
        if not parts:
            whole.append(sprite)
    return whole


def _beside_lines(image: Image.Image, offset: int, level: bool) -> Image.Image:
    length, across = image.size if level else image.size[::-1]
    # Pillow samples at the middle of each new pixel.
    shift = offset + 0.5 - TILE / 2
    matrix = (1, 0, 0, 0, TILE, shift) if level else (0, TILE, shift, 1, 0, 0)
    return image.transform((length, across // TILE + 1), Image.Transform.AFFINE, matrix)
