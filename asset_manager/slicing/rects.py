"""Rectangles on a sheet."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from asset_manager.art.tiles import TILE


class Rect(NamedTuple):
    """Right and bottom are exclusive, as in Pillow."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def grown(self, by: int) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def gap_to(self, other: "Rect") -> int:
        """The clear pixels between the two; negative if they overlap."""
        left, top, right, bottom = other
        return max(left - self.right, self.left - right, top - self.bottom, self.top - bottom)

    def on_tiles(self) -> "Rect":
        """Grown outwards to the sheet's tile lines."""
        left, top, right, bottom = self
        return Rect(left - left % TILE, top - top % TILE, right + -right % TILE, bottom + -bottom % TILE)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def reading_order(rects: Iterable[Rect]) -> list[Rect]:
    """Row by row and left to right, though the sprites of a row start at different heights."""
    rows: list[list[Rect]] = []
    reach = 0
    for rect in sorted(rects, key=attrgetter("top")):
        if not rows or rect.top >= reach:
            rows.append([])
            reach = rect.bottom
        rows[-1].append(rect)
        reach = max(reach, (rect.top + rect.bottom) // 2)
    return [rect for row in rows for rect in sorted(row)]
