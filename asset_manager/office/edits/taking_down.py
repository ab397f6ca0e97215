"""Narrowing a room past what hangs on the walls, of which as much as fits is hung again."""

from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import PlacementGroup, tile_of
from asset_manager.office.edits.grid import Region, base_tiles, shifted
from asset_manager.office.edits.rehanging import shift_to_free_wall
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.placement import known_placements


class TakenDown(NamedTuple):
    """A shrunk office, and the indexes that the wall items had which it has lost."""

    resized: Resized
    lost: list[int]


def shrunk_past_wall_items(move: EdgeMove, catalog: Catalog, distance: int) -> TakenDown | None:
    """The oldest keep their place first, since the newest are likely to have come with the room's growth.

    None if the rooms could no longer be told apart.
    """
    layout, rooms, lost = move.layout, _rooms_in_order(move.layout), list[int]()
    hanging = hanging_furniture(layout, catalog)
    homes = {i: room for room in rooms for i in hanging.intersection(room.furniture(layout, catalog))}
    resized = move.in_layout(furniture.delete(layout, homes)).by(distance)
    after, new_rooms = resized.layout, _rooms_in_order(resized.layout)
    shrunk = dict(zip(rooms, new_rooms, strict=False))
    if len(new_rooms) != len(rooms) or any(_are_apart(*pair, distance) for pair in shrunk.items()):
        return None
    for index, home in sorted(homes.items()):
        placed = layout.furniture[index]
        if hung := _hung(after, catalog, placed, index - len(lost), home, shrunk[home]):
            after = hung
        else:
            lost.append(index)
    return TakenDown(resized._replace(layout=after), lost)


def hanging_furniture(layout: Layout, catalog: Catalog) -> set[int]:
    return {index for index, _, entry in known_placements(layout, catalog) if entry.on_walls}


def _rooms_in_order(layout: Layout) -> list[Room]:
    """Row by row, since a side wall may pass the walls of the rooms above and below."""
    return sorted(Rooms(layout).rooms, key=lambda room: (room.box.row, room.box.col))


def _are_apart(was: Room, now: Room, distance: int) -> bool:
    change = max(abs(old - new) for old, new in zip(was.box, now.box, strict=True))
    return was.box.row != now.box.row or change > abs(distance)


def _hung(
    layout: Layout, catalog: Catalog, placed: Placement, index: int, was: Room, now: Room
) -> Layout | None:
    """At its old index. In a room that has kept its width it hangs as it did, in view or not."""
    is_alike = was.box.cols == now.box.cols
    placed = (
        shifted(placed, now.box.col - was.box.col, 0)
        if is_alike
        else _scaled(placed, catalog, was.box, now.box)
    )
    after = layout.with_(furniture=(*layout.furniture[:index], placed, *layout.furniture[index:]))
    if is_alike and not PlacementGroup.within(after, catalog, [index]).refusal(0, 0):
        return after
    shift = shift_to_free_wall(after, catalog, index, now.tiles)
    return furniture.with_shifted(after, [index], shift) if shift else None


def _scaled(placed: Placement, catalog: Catalog, was: Region, now: Region) -> Placement:
    """As far along the new wall as it was along the old."""
    (col, row), width = tile_of(placed), len(base_tiles(placed, catalog))
    share = (col - was.col) / max(was.cols - width, 1)
    return placed.with_(col=now.col + round(share * (now.cols - width)), row=row)
