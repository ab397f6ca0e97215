"""Giving a new team a place in an office."""

from contextlib import suppress

from asset_manager.errors import AssetError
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
from asset_manager.office.edits.rooms import Rooms
from asset_manager.packs.library import Library


def add_team(layout: Layout, library: Library, name: str, desks: int, seed: int = 0) -> MoreDesks:
    """In the smallest empty room of no area that takes its desks, or else in rooms that are built on."""
    rooms, library = Rooms(layout), library_in_keeping(layout, library)
    check_new_team(rooms, name)
    for_work = rooms_for_work(layout, library)
    for room in sorted(for_work, key=lambda each: len(each.tiles)):
        if not (room.furniture(layout, library.catalog) or room.areas(layout)):
            with suppress(NoRoomError):
                taken = with_room_in(rooms, room, name)
                return MoreDesks(furnish_with_desks(taken, library, desks, room.tiles, seed))
    like = room_floor(layout, tiles_of(for_work))
    return with_new_rooms(with_area(layout, name), library, desks, like, name, seed)


def check_new_team(rooms: Rooms, name: str) -> None:
    """An area that has lost all its rooms may be given new ones."""
    if not rooms.rooms:
        raise AssetError("The office has no floor to build on. Press O, and drag out a first room.")
    if not name:
        raise AssetError("A team needs a name.")
    for area in (area for room in rooms.rooms for area in room.areas(rooms.layout)):
        if area.casefold() == name.casefold():
            raise AssetError(f'"{area}" has a room already. Select that, and click Add desks.')
