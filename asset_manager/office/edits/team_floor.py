"""The floor that a team gives up when it leaves."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.grid import base_tiles, occupied_tiles
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.seats import computer_seat_tiles


def floor_given_up(rooms: Rooms, catalog: Catalog, team: str) -> list[Room]:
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
    return [part for part in floor_given_up(rooms, catalog, team) if part.tiles & seats]
