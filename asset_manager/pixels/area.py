"""A set of pixels of any shape: a selection, or what a stroke covers."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from PIL import Image, ImageChops

from asset_manager.pixels.geometry import Rect, around

Edge = tuple[int, int, int, int]
"""From x and y to x and y, between pixels."""
_MOST_EDGES = 20_000


@dataclass(frozen=True)
class Area:
    """Some of the pixels of a rectangle. It is never empty: None stands for no pixels."""

    box: Rect
    mask: Image.Image | None = None
    """Of the box's size, with 255 for the pixels that belong. Without one, they all do."""

    @staticmethod
    def of_mask(mask: Image.Image, left: int = 0, top: int = 0) -> "Area | None":
        if (used := mask.getbbox()) is None:
            return None
        mask = mask.crop(used)
        return Area(Rect(*used).moved(left, top), None if mask.getextrema() == (255, 255) else mask)

    @staticmethod
    def of_boxes(boxes: Iterable[Rect], clip: Rect) -> "Area | None":
        if not (inside := [part for box in boxes if (part := box.intersection(clip))]):
            return None
        whole = around(inside)
        mask = Image.new("L", whole.size)
        for box in inside:
            mask.paste(255, box.moved(-whole.left, -whole.top))
        return Area.of_mask(mask, *whole.corner)

    def contains(self, x: int, y: int) -> bool:
        inside = self.box.contains(x, y)
        return inside and (not self.mask or bool(self.mask.getpixel((x - self.box.left, y - self.box.top))))

    def mask_in(self, box: Rect) -> Image.Image:
        """Of that box's size."""
        mask = Image.new("L", box.size)
        mask.paste(255, self.box.moved(-box.left, -box.top), self.mask)
        return mask

    def moved(self, across: int, down: int) -> "Area":
        return Area(self.box.moved(across, down), self.mask)

    def mirrored(self, within: Rect, way: Image.Transpose) -> "Area":
        """Flipped about the middle of `within`."""
        left, top = self.box.corner
        if way == Image.Transpose.FLIP_LEFT_RIGHT:
            left = within.left + within.right - self.box.right
        else:
            top = within.top + within.bottom - self.box.bottom
        return Area(Rect.at((left, top), self.box.size), self.mask and self.mask.transpose(way))

    def intersection(self, other: "Area") -> "Area | None":
        box = self.box.intersection(other.box)
        if box and (self.mask or other.mask):
            return self._combined(other, box, ImageChops.darker)
        return box and Area(box)

    def union(self, other: "Area") -> "Area | None":
        return self._combined(other, around([self.box, other.box]), ImageChops.lighter)

    def without(self, other: "Area") -> "Area | None":
        return self._combined(other, self.box, ImageChops.subtract)

    @cached_property
    def edges(self) -> list[Edge]:
        """Its outline, or that of its box if it has too many bits to draw in a blink."""
        if self.mask:
            left, top = self.box.corner
            level = ((left + a, top + y, left + b, top + y) for y, a, b in _changes_between_rows(self.mask))
            columns = _changes_between_rows(self.mask.transpose(Image.Transpose.TRANSPOSE))
            upright = ((left + x, top + a, left + x, top + b) for x, a, b in columns)
            if len(edges := list(islice(chain(level, upright), _MOST_EDGES))) < _MOST_EDGES:
                return edges
        left, top, right, bottom = self.box
        return [(left, y, right, y) for y in (top, bottom)] + [(x, top, x, bottom) for x in (left, right)]

    def _combined(
        self, other: "Area", box: Rect, combine: Callable[[Image.Image, Image.Image], Image.Image]
    ) -> "Area | None":
        return Area.of_mask(combine(self.mask_in(box), other.mask_in(box)), *box.corner)


def _changes_between_rows(mask: Image.Image) -> Iterator[tuple[int, int, int]]:
    """The row, start and end of each run that differs from the row above it."""
    width, height = mask.width + 1, mask.height + 1
    changes = ImageChops.difference(mask.crop((0, 0, width, height)), mask.crop((0, -1, width, height - 1)))
    for run in re.finditer(b"\xff+", changes.tobytes()):
        row, start = divmod(run.start(), width)
        yield row, start, start + len(run[0])
