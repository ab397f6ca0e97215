"""The floor that a team gives up when it leaves."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.grid import base_tiles, occupied_tiles
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import Room, Rooms, tiles_of
from asset_manager.office.seats import computer_seat_tiles

_SQUARE = 0.7
"""The share of its box that a part fills, if only doorways and corners stick out of it."""


def floor_with_desks(rooms: Rooms, catalog: Catalog, team: str) -> list[Room]:
    """Without what lies under the tables of others, as an area may end between a chair and its desk."""
    layout, parts = rooms.layout, rooms_in(rooms, team)
    floor, seats = tiles_of(parts), computer_seat_tiles(layout, catalog)
    kept = {
        tile
        for chair, desk in desks_of_chairs(layout, catalog).items()
        if floor.isdisjoint(base_tiles(layout.furniture[chair], catalog))
        for tile in occupied_tiles(layout.furniture[desk], catalog).tiles
    }
    return [Room(own) for part in parts if (own := part.tiles - kept) & seats]


def floor_to_remove(rooms: Rooms, team: str, with_desks: list[Room]) -> list[Room]:
    """Its rooms, and its parts of others' that have desks. Empty if a part would leave a ragged wall."""
    uncut = rooms_in(rooms, team)
    whole = [part for part in uncut if part in rooms.rooms]
    parts = [part for part in with_desks if part not in whole]
    if all(part in uncut and len(part.tiles) >= _SQUARE * len(part.box.tiles) for part in parts):
        return whole + parts
    return []
