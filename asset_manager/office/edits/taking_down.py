"""Narrowing a room past what hangs on the walls, of which as much as fits is hung again."""

from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import PlacementGroup
from asset_manager.office.edits.grid import shifted
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.edits.wall_order import BackWalls, Hung, hung_by_room


class TakenDown(NamedTuple):
    """A shrunk office, and the indexes that the pieces had which it has lost."""

    resized: Resized
    lost: list[int]


def shrunk_past_wall_items(move: EdgeMove, catalog: Catalog, distance: int) -> TakenDown | None:
    """None if the rooms could no longer be told apart."""
    layout, rooms = move.layout, _rooms_in_order(move.layout)
    homes = hung_by_room(layout, catalog)
    taken = {index for items in homes.values() for index in items}
    resized = move.in_layout(furniture.delete(layout, taken)).by(distance)
    after, new_rooms = resized.layout, _rooms_in_order(resized.layout)
    shrunk = dict(zip(rooms, new_rooms, strict=False))
    if len(new_rooms) != len(rooms) or any(_are_apart(*pair, distance) for pair in shrunk.items()):
        return None
    indexes = range(len(layout.furniture))
    pieces = dict(zip((index for index in indexes if index not in taken), after.furniture, strict=True))
    for was, now in shrunk.items():
        pieces |= _hung(after, catalog, homes[was], was, now)
        after = after.with_(furniture=tuple(pieces[index] for index in sorted(pieces)))
    return TakenDown(resized._replace(layout=after), [index for index in indexes if index not in pieces])


def _rooms_in_order(layout: Layout) -> list[Room]:
    """Row by row, since a side wall may pass the walls of the rooms above and below."""
    return sorted(Rooms(layout).rooms, key=lambda room: (room.box.row, room.box.col))


def _are_apart(was: Room, now: Room, distance: int) -> bool:
    change = max(abs(old - new) for old, new in zip(was.box, now.box, strict=True))
    return was.box.row != now.box.row or change > abs(distance)


def _hung(bare: Layout, catalog: Catalog, items: Hung, was: Room, now: Room) -> Hung:
    """In a room that has kept its width they hang as they did, in view or not."""
    if was.box.cols == now.box.cols:
        alike = {index: shifted(placed, now.box.col - was.box.col, 0) for index, placed in items.items()}
        if not PlacementGroup(bare, catalog, list(alike.values())).refusal(0, 0):
            return alike
    return BackWalls(bare, catalog, items, was.box, now).with_most()
