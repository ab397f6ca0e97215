"""Points, rectangles and the cells of a sheet, in whole pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from asset_manager.art.tiles import TILE

Point = tuple[int, int]


class Rect(NamedTuple):
    """A rectangle of pixels. As in Pillow, `right` and `bottom` lie just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def at(corner: Point, size: tuple[int, int]) -> "Rect":
        return Rect(*corner, corner[0] + size[0], corner[1] + size[1])

    @staticmethod
    def spanning(one: Point, other: Point) -> "Rect":
        """Holds both pixels."""
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return Rect(left, top, right + 1, bottom + 1)

    @property
    def corner(self) -> Point:
        return self.left, self.top

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    def contains(self, x: float, y: float) -> bool:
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

    def intersection(self, other: "Rect") -> "Rect | None":
        """The part that both share, if any."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, right, bottom) if left < right and top < bottom else None


@dataclass(frozen=True)
class Cells:
    """A sheet's frames or pieces, counted from its top left corner."""

    width: int
    height: int
    columns: Sequence[str] = ()
    """Labels above the sheet."""
    rows: Sequence[str] = ()
    """Labels to its left."""
    names: Sequence[str] = ()
    """What the status bar calls each cell, row by row. By default, its row and column labels."""

    def box_at(self, point: Point) -> Rect:
        """A sheet with cells of several sizes overrides this, joining whole cells."""
        x, y = point
        return Rect.at((x - x % self.width, y - y % self.height), (self.width, self.height))

    def boxes(self, area: Rect) -> list[Rect]:
        """The parts of cells that lie in `area`."""
        found = {
            self.box_at((x, y)).intersection(area)
            for y in range(area.top - area.top % self.height, area.bottom, self.height)
            for x in range(area.left - area.left % self.width, area.right, self.width)
        }
        return sorted(filter(None, found))

    def alike(self, cell: Rect, sheet: Rect) -> list[Rect]:
        """The cells that are painted together with this one, itself among them."""
        return [box for box in self.boxes(sheet) if box.size == cell.size]

    def name_at(self, point: Point, sheet_width: int) -> str:
        column, row = point[0] // self.width, point[1] // self.height
        index = row * -(-sheet_width // self.width) + column
        parts = self.names[index : index + 1] or [
            *self.rows[row : row + 1],
            *self.columns[column : column + 1],
        ]
        return ", ".join(filter(None, parts))


def line(start: Point, end: Point) -> list[Point]:
    """Pixels that touch at least by a corner, in even runs."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    if not steps:
        return [start]

    def along(distance: int, step: int) -> int:
        covered = (2 * step + 1) * (abs(distance) + 1) // (2 * steps + 2)
        return covered if distance > 0 else -covered

    return [(start[0] + along(across, step), start[1] + along(down, step)) for step in range(steps + 1)]


def squared(start: Point, end: Point) -> Point:
    """The corner near `end` that makes a square with `start`."""
    across, down = end[0] - start[0], end[1] - start[1]
    side = max(abs(across), abs(down))
    return start[0] + (side if across >= 0 else -side), start[1] + (side if down >= 0 else -side)


def straightened(start: Point, end: Point) -> Point:
    """The point near `end` that lies level with `start`, upright or at 45 degrees."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if across > 2 * down:
        return end[0], start[1]
    return (start[0], end[1]) if down > 2 * across else squared(start, end)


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
