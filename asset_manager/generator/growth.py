"""The ways in which a room can grow to take more desks."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, RIGHT, Room, outline, step
from asset_manager.office.pathfinding import floor_of

_MOST_GROWTH = 8
_BARE_FLOOR = 3
"""What the rooms in line gain stays bare, and counts so many times."""
_LEAST_STEP = 2
"""An outer wall that moves alone by less looks like a mistake."""
_BUILT_OUT = (2, 3, 4)
"""Floor that is built out alone counts so many times if it adds no step to the outline, one, or more."""
_FIRST_STEP = 0.9
"""And so much more in a plain rectangle. That stretches instead, if the others gain less than the room."""
_LONGEST = {Line.COLUMN: 1.6, Line.ROW: 1.3}
"""A room's width over its depth, and the reverse, past which growing that way soon costs much more."""
_UNLIKE = 1.5
"""A room may grow so many times as much to take desks like its own."""


class Larger(NamedTuple):
    """An office with a grown room, a tile of that, and whether to try desks like its own or others."""

    layout: Layout
    anchor: Tile
    growth: Tile
    alike: bool


class _Side(NamedTuple):
    """A side that can move, and what each tile of the way costs."""

    move: EdgeMove
    cost: float
    least: int = 1


def ways_to_grow(layout: Layout, catalog: Catalog, room: Room) -> Iterator[Larger]:
    """Best first. Each tile of the room is still in it, though the rest of the office may have moved."""
    resize = cache(EdgeMove.by)
    tries = (
        (side, distance, alike)
        for side in _sides(layout, catalog, room)
        for distance, alike in product(range(side.least, _MOST_GROWTH + 1), (True, False))
    )

    def cost(attempt: tuple[_Side, int, bool]) -> float:
        side, distance, alike = attempt
        length, breadth = side.move.line.swap(*room.box[2:])
        oblong = max(1, (length + distance) / breadth / _LONGEST[side.move.line])
        return side.cost * distance * oblong**5 * (1 if alike else _UNLIKE)

    for side, distance, alike in sorted(tries, key=cost):
        resized = resize(side.move, distance)
        if resized.distance == distance and not (resized.alone and resized.changes_others):
            anchor = step(side.move.fixed_tile, resized.corner, -1)
            yield Larger(resized.layout, anchor, side.move.line.swap(distance, 0), alike)


def _sides(layout: Layout, catalog: Catalog, room: Room) -> Iterator[_Side]:
    """The office stretches, or an outer wall moves alone."""
    sides = len(outline(layout))
    for way in (RIGHT, DOWN):
        edge = room.outermost_edge(way)
        move = EdgeMove(layout, catalog, room, edge, to_fill=True)
        own = len(room.whole_side(layout, edge).tiles)
        others = floor_of(move.by(1).layout).bit_count() - floor_of(layout).bit_count() - own
        if can_stretch := move.line.size(layout)[0] < GRID_SIDE:
            yield _Side(move, own + _BARE_FLOOR * others)
        for outer in (edge, room.outermost_edge(step((0, 0), way, -1))):
            if (others > 0 or not can_stretch) and outer.is_outer(layout):
                alone = EdgeMove(layout, catalog, room, outer, alone=True)
                steps = (len(outline(alone.by(_LEAST_STEP).layout)) - sides) // 2
                times = _BUILT_OUT[min(max(0, steps), len(_BUILT_OUT) - 1)] + _FIRST_STEP * (sides == 4)
                length = len(room.whole_side(layout, outer).tiles)
                yield _Side(alone, times * length, _LEAST_STEP)
