"""Points, boxes and the cells of a sheet, in whole pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[int, int]


class Box(NamedTuple):
    """As in Pillow, `right` and `bottom` lie just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def at(corner: Point, size: tuple[int, int]) -> "Box":
        return Box(*corner, corner[0] + size[0], corner[1] + size[1])

    @staticmethod
    def spanning(one: Point, other: Point) -> "Box":
        """Holds both pixels."""
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return Box(left, top, right + 1, bottom + 1)

    @property
    def corner(self) -> Point:
        return self.left, self.top

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def within(self, other: "Box") -> "Box | None":
        """The part that both share, if any."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, right, bottom) if left < right and top < bottom else None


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

    def box_at(self, point: Point) -> Box:
        """A sheet with cells of several sizes overrides this, joining whole cells."""
        x, y = point
        return Box.at((x - x % self.width, y - y % self.height), (self.width, self.height))

    def boxes(self, area: Box) -> list[Box]:
        """The parts of cells that lie in `area`."""
        found = {
            self.box_at((x, y)).within(area)
            for y in range(area.top - area.top % self.height, area.bottom, self.height)
            for x in range(area.left - area.left % self.width, area.right, self.width)
        }
        return sorted(filter(None, found))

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
