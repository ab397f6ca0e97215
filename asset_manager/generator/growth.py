"""The ways in which a room can grow to take more desks."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.room_size import LEAST_STEP, EdgeMove
from asset_manager.office.edits.rooms import DOWN, RIGHT, Room, step
from asset_manager.office.pathfinding import floor_of

_MOST_GROWTH = 8
_BARE_FLOOR = 3
"""What the rooms in line gain stays bare, and counts so many times."""
_STEP_IN_OUTLINE = 2
"""Floor that is built out alone counts so many times, as it may put a step in the office's outline."""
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
    way: Tile
    cost: float
    least: int = 1


def ways_to_grow(layout: Layout, catalog: Catalog, room: Room) -> Iterator[Larger]:
    """Best first. The grid keeps its corner."""
    resize = cache(EdgeMove.by)
    tries = (
        (side, distance, alike)
        for side in _sides(layout, catalog, room)
        for distance, alike in product(range(side.least, _MOST_GROWTH + 1), (True, False))
    )
    for side, distance, alike in sorted(tries, key=lambda t: t[0].cost * t[1] * (1 if t[2] else _UNLIKE)):
        resized = resize(side.move, distance)
        if resized.distance == distance and not (resized.alone and resized.changes_others):
            yield Larger(resized.layout, side.move.fixed_tile, step((0, 0), side.way, distance), alike)


def _sides(layout: Layout, catalog: Catalog, room: Room) -> Iterator[_Side]:
    """The office stretches, or an outer wall moves alone."""
    for way in (RIGHT, DOWN):
        edge = room.outermost_edge(way)
        move, own = EdgeMove(layout, catalog, room, edge, to_fill=True), len(edge.tiles)
        others = floor_of(move.by(1).layout).bit_count() - floor_of(layout).bit_count() - own
        yield _Side(move, way, own + _BARE_FLOOR * others)
        if others > 0 and edge.is_outer(layout):
            alone = EdgeMove(layout, catalog, room, edge, alone=True)
            yield _Side(alone, way, _STEP_IN_OUTLINE * own, LEAST_STEP)
