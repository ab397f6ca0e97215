"""Giving a new team a place in an office."""

from contextlib import suppress

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.building import shared_label
from asset_manager.generator.desks import NoRoomError, furnish_with_desks
from asset_manager.generator.more_desks import (
    MoreDesks,
    library_in_keeping,
    rooms_for_work,
    tiles_of,
    with_new_rooms,
)
from asset_manager.generator.rooms import room_floor
from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import with_area, with_room_in
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.seats import computer_seats, count_by_area, find_seats
from asset_manager.packs.library import Library


def add_team(layout: Layout, library: Library, name: str, desks: int, seed: int = 0) -> MoreDesks:
    """In the smallest empty room of no area that takes its desks, or else in rooms that are built on."""
    check_new_team(rooms := Rooms(layout), name)
    placed = _with_desks(rooms, library_in_keeping(layout, library), name, desks, seed)
    return placed._replace(layout=_with_shared_area(placed.layout, library.catalog))


def _with_desks(rooms: Rooms, library: Library, name: str, desks: int, seed: int) -> MoreDesks:
    layout = rooms.layout
    for_work = rooms_for_work(layout, library)
    for room in sorted(for_work, key=lambda each: len(each.tiles)):
        if not (room.furniture(layout, library.catalog) or room.areas(layout)):
            with suppress(NoRoomError):
                taken = with_room_in(rooms, room, name)
                return MoreDesks(furnish_with_desks(taken, library, desks, room.tiles, seed))
    like = room_floor(layout, tiles_of(for_work))
    return with_new_rooms(with_area(layout, name), library, desks, like, name, seed)


def _with_shared_area(layout: Layout, catalog: Catalog) -> Layout:
    """Seats of no area fill first, so agents of no team would take the sofas before the new desks."""
    seats, desks = find_seats(layout, catalog), computer_seats(layout, catalog)
    label = shared_label(count_by_area(layout, desks))
    seated, working = ({(int(seat.col), int(seat.row)) for seat in each} for each in (seats, desks))
    for room in Rooms(layout).rooms:
        if room.tiles & seated and not room.tiles & working and not room.area(layout):
            free = [tile for tile in room.tiles if not layout.area(*tile)]
            layout = paint_area(with_area(layout, label), free, label)
    return layout


def check_new_team(rooms: Rooms, name: str) -> None:
    """An area that has lost all its rooms may be given new ones."""
    if not rooms.rooms:
        raise AssetError("The office has no floor to build on. Press O, and drag out a first room.")
    if not name:
        raise AssetError("A team needs a name.")
    for area in (area for room in rooms.rooms for area in room.areas(rooms.layout)):
        if area.casefold() == name.casefold():
            raise AssetError(f'"{area}" has a room already. Select that, and click Add desks.')
