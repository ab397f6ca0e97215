"""The floor that a team gives up when it leaves."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.grid import base_tiles, occupied_tiles
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.seats import computer_seat_tiles

_SQUARE = 0.7
"""The share of its box that a part fills, if only doorways and corners stick out of it."""


def _floor_given_up(rooms: Rooms, catalog: Catalog, team: str) -> list[Room]:
    """Without what lies under the tables of others. An area may end between a chair and its desk."""
    layout, parts = rooms.layout, rooms_in(rooms, team)
    floor = {tile for part in parts for tile in part.tiles}
    kept = {
        tile
        for chair, desk in desks_of_chairs(layout, catalog).items()
        if floor.isdisjoint(base_tiles(layout.furniture[chair], catalog))
        for tile in occupied_tiles(layout.furniture[desk], catalog).tiles
    }
    return [Room(own) for part in parts if (own := part.tiles - kept)]


def floor_with_desks(rooms: Rooms, catalog: Catalog, team: str) -> list[Room]:
    """Of the floor that it gives up. Its area may take in a lounge or a kitchen too."""
    seats = computer_seat_tiles(rooms.layout, catalog)
    return [part for part in _floor_given_up(rooms, catalog, team) if part.tiles & seats]


def floor_to_remove(rooms: Rooms, catalog: Catalog, team: str) -> list[Room]:
    """Its rooms, and its parts of others' that have desks. Empty if a part would leave a ragged wall."""
    whole = [part for part in rooms_in(rooms, team) if part in rooms.rooms]
    parts = [part for part in floor_with_desks(rooms, catalog, team) if part not in whole]
    uncut = rooms_in(rooms, team)
    if all(part in uncut and len(part.tiles) >= _SQUARE * len(part.box.tiles) for part in parts):
        return whole + parts
    return []
