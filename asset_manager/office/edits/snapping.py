"""Fitting the outline of a new room to the walls and floors that it meets."""

from collections.abc import Iterable, Sequence

from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.grid import Region, copy_tiles
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, step

_SMALLEST = 3


def snapped_to_walls(layout: Layout, room: Region) -> Region:
    """Each side moves onto a wall that it would double, or else into line with a neighbour's corner.

    A wall is drawn two tiles high, so one who points at its top is a row behind it.
    """
    if min(room.cols, room.rows) < _SMALLEST:
        return room
    (left, top), (right, bottom) = room.corners
    back, front = ([(col, row) for col in range(left + 1, right)] for row in (top, bottom))
    to_back = _way_to_wall(layout, back, DOWN, (1, -1))
    to_front = _way_to_wall(layout, front, DOWN, (1, 2, -1))
    rows = range(top + (to_back or 0) + 1, bottom + (to_front or 0))
    left -= _way_to_wall(layout, [(left, row) for row in rows], LEFT, (1, -1)) or 0
    right += _way_to_wall(layout, [(right, row) for row in rows], RIGHT, (1, -1)) or 0
    if to_back is None:
        to_back = _is_at_open_front(layout, back) or _meets(layout, (left, right), top, (VOID, WALL, WALL))
    if to_front is None:
        to_front = _meets(layout, (left, right), bottom, (WALL, WALL, VOID))
    snapped = Region(left, top + to_back, right - left + 1, bottom + to_front - top - to_back + 1)
    return snapped if min(snapped.cols, snapped.rows) >= _SMALLEST else room


def with_floor_behind(layout: Layout, back_wall: Iterable[Tile]) -> Layout:
    """A wall is drawn a row too tall, so one that looks flush with a floor has void behind it."""
    behind = (step(tile, UP) for tile in back_wall)
    sources = {t: step(t, UP) for t in behind if layout.tile(*t) == VOID != layout.tile(*step(t, UP))}
    return copy_tiles(layout, sources) if any(layout.is_floor(*t) for t in sources.values()) else layout


def _way_to_wall(layout: Layout, side: Sequence[Tile], way: Tile, tries: Sequence[int]) -> int | None:
    """How far a wall that runs along this side lies from it. Only across void does it reach two tiles."""
    for far in (0, *tries):
        walls = (wall for tile in side if layout.tile(*(wall := step(tile, way, far))) == WALL)
        runs_along = any(layout.tile(*step(wall, way[::-1], n)) == WALL for wall in walls for n in (-1, 1))
        if runs_along and (far < 2 or all(layout.tile(*step(tile, way)) == VOID for tile in side)):
            return far
    return None


def _is_at_open_front(layout: Layout, back: Sequence[Tile]) -> bool:
    """A wall there would hide the last row of the floor behind it."""
    return any(layout.tile(*tile) == VOID and layout.is_floor(*step(tile, UP)) for tile in back)


def _meets(layout: Layout, cols: Iterable[int], row: int, ground: Sequence[int]) -> bool:
    """Whether one of these columns has this ground from the row on."""
    return any(all(layout.tile(col, row + n) == kind for n, kind in enumerate(ground)) for col in cols)
