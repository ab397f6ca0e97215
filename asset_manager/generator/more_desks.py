"""Finding a place for more desks, or making one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import NoRoomError, add_desks
from asset_manager.generator.styles import WORK
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, RIGHT, Room, Rooms, step
from asset_manager.packs.library import Library

_MOST_GROWTH = 8
_TILES_PER_DESK = 8
"""A room that has grown by less is not worth trying."""


class MoreDesks(NamedTuple):
    """An office with more desks, and the columns and rows by which a room grew to take them."""

    layout: Layout
    growth: Tile = (0, 0)


def more_desks(
    layout: Layout, library: Library, count: int, room: Room | None = None, seed: int = 0
) -> MoreDesks:
    """In the room, or else in the rooms for work. If they are full, the largest of them grows."""
    rooms = [room] if room else _rooms_for_work(layout, library)
    floor = _tiles(rooms)
    with suppress(NoRoomError):
        return MoreDesks(add_desks(layout, library, count, floor, seed))
    largest = max(rooms, key=lambda each: len(each.tiles))
    for larger, anchor, growth in _grown(layout, library, largest):
        # Rooms in line with it have grown too.
        tiles = _tiles([Rooms(larger).at(anchor)] if room else _rooms_for_work(larger, library))
        if len(tiles) - len(floor) >= count * _TILES_PER_DESK:
            with suppress(NoRoomError):
                return MoreDesks(add_desks(larger, library, count, tiles, seed, squeeze=False), growth)
    if count == 1:
        raise NoRoomError("There is no room for another desk, and the room cannot grow enough.")
    raise NoRoomError(
        f"There is no room for {count} more desks. Add fewer at a time, or enlarge a room first."
    )


def _rooms_for_work(layout: Layout, library: Library) -> list[Room]:
    """All of them if none looks like one."""
    rooms = Rooms(layout).rooms
    return [room for room in rooms if guess_kind(layout, library.catalog, room.tiles) == WORK] or rooms


def _tiles(rooms: Iterable[Room | None]) -> set[Tile]:
    return {tile for room in rooms if room for tile in room.tiles}


def _grown(layout: Layout, library: Library, room: Room) -> Iterator[tuple[Layout, Tile, Tile]]:
    """Ever larger offices, each with a tile of the room and its growth. The grid keeps its corner."""
    # A long room would look like a corridor, so its short side goes first.
    ways = (RIGHT, DOWN) if room.box.cols < 1.5 * room.box.rows else (DOWN, RIGHT)
    moves = {way: EdgeMove(layout, library.catalog, room, room.outermost_edge(way)) for way in ways}
    for distance in range(1, _MOST_GROWTH + 1):
        for way, move in moves.items():
            if (resized := move.by(distance)).distance == distance:
                yield resized.layout, move.fixed_tile, step((0, 0), way, distance)
