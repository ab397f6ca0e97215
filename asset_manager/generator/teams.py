"""Giving a new team a place in an office."""

from collections.abc import Collection, Iterable, Iterator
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
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import room_floor
from asset_manager.generator.styles import LOUNGE, WORK
from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import with_area, with_room_in
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.seats import computer_seats, count_by_area, find_seats
from asset_manager.packs.library import Library

_SPARE_DESKS = 2


def add_team(layout: Layout, library: Library, name: str, desks: int, seed: int = 0) -> MoreDesks:
    """Of four seeds, two take a vacant floor and the last takes desks of no team, if there are such.

    Otherwise the team gets rooms that are built on.
    """
    check_new_team(rooms := Rooms(layout), name)
    placed = _with_desks(rooms, library_in_keeping(layout, library), name, desks, seed)
    return placed._replace(layout=_with_shared_area(placed.layout, library.catalog))


def _with_desks(rooms: Rooms, library: Library, name: str, desks: int, seed: int) -> MoreDesks:
    layout = rooms.layout
    for_work = rooms_for_work(layout, library)
    if seed % 4 == 3 and (taken := _taken_over(rooms, library.catalog, for_work, name, desks)):
        return MoreDesks(taken)
    for part in sorted(_vacant(rooms, library.catalog, for_work), key=lambda each: len(each.tiles)):
        with suppress(NoRoomError):
            furnished = furnish_with_desks(with_room_in(rooms, part, name), library, desks, part.tiles, seed)
            if seed % 4 < 2:
                return MoreDesks(furnished)
            # So that the best place to build on is among the choices too.
            seed -= 2
            break
    like = room_floor(layout, tiles_of(for_work))
    return with_new_rooms(with_area(layout, name), library, desks, like, name, seed)


def _parts(layout: Layout, room: Room) -> dict[str | None, Room]:
    """Its floor by area. Teams may share an open floor."""
    areas = room.area(layout), *room.areas(layout)
    parts = {area: frozenset(t for t in room.tiles if layout.area(*t) == area) for area in areas}
    return {area: Room(tiles) if len(parts) > 1 else room for area, tiles in parts.items()}


def _vacant(rooms: Rooms, catalog: Catalog, for_work: Collection[Room]) -> Iterator[Room]:
    """Floors of no area that are at most decorated, and those of a team that has no seat left anywhere."""
    layout = rooms.layout
    in_use = count_by_area(layout, find_seats(layout, catalog))
    for room in rooms.rooms:
        for area, part in _parts(layout, room).items():
            entries = [catalog.get(layout.furniture[index].type) for index in part.furniture(layout, catalog)]
            # A placeholder may be a chair.
            if area in in_use or not all(entry and not entry.is_chair for entry in entries):
                continue
            if area is None:
                is_free = room in for_work and not any(entry and entry.is_desk for entry in entries)
            else:
                # With only its printer and cupboards left, a room for work counts as a lounge.
                is_free = guess_kind(layout, catalog, part.tiles) in (WORK, LOUNGE)
            if is_free:
                yield part


def _taken_over(
    rooms: Rooms, catalog: Catalog, among: Iterable[Room], name: str, desks: int
) -> Layout | None:
    """With the team on a floor of no area that has about its number of desks."""
    layout = rooms.layout
    seats = {(int(seat.col), int(seat.row)) for seat in computer_seats(layout, catalog)}
    for part in filter(None, (_parts(layout, room).get(None) for room in among)):
        if 0 <= len(part.tiles & seats) - desks <= _SPARE_DESKS:
            return with_room_in(rooms, part, name)
    return None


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
