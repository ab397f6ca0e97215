"""Giving a new team a place in an office."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial, reduce

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.annex import PLACES
from asset_manager.generator.desks import NoRoomError, furnish_with_desks
from asset_manager.generator.more_desks import (
    MoreDesks,
    library_in_keeping,
    more_desks,
    rooms_for_work,
    with_new_rooms,
)
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import room_floor
from asset_manager.generator.styles import GARDEN, HALL, KITCHEN, LOUNGE
from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import (
    delete_area,
    lost_areas,
    resting_area,
    rooms_in,
    shared_label,
    with_area,
    with_room_in,
)
from asset_manager.office.edits.clearing import cleared
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import Room, Rooms, tiles_of
from asset_manager.office.seats import computer_seat_tiles, computer_seats, count_by_area, find_seats
from asset_manager.packs.library import Library

_NO_PLACE_FOR_DESKS = (GARDEN, HALL, KITCHEN, "meeting")
_ODD_SEATS = 3
"""A sofa or a few bean bags at the walls stay behind when a team's desks go."""


def add_team(layout: Layout, library: Library, name: str, desks: int, seed: int = 0) -> MoreDesks:
    """Of four seeds, the first take a vacant floor or the desks of a team that has left, and others build on.

    The last may take a second lounge instead, and the next four furnish those places anew. A team that has
    lost its last floor to the new one is taken off the list of areas.
    """
    check_new_team(rooms := Rooms(layout), name)
    placed = _with_desks(rooms, library_in_keeping(layout, library), name, desks, seed)
    after = reduce(delete_area, lost_areas(layout, placed.layout), placed.layout)
    return placed._replace(layout=_with_shared_area(after, library.catalog))


def _with_desks(rooms: Rooms, library: Library, name: str, desks: int, seed: int) -> MoreDesks:
    layout, (turn, choice) = rooms.layout, divmod(seed, PLACES)
    for_work, seats = rooms_for_work(layout, library), computer_seats(layout, library.catalog)
    vacant = _on_vacant_floor(rooms, library, for_work, name, desks, seed)
    take_over = partial(_taken_over, rooms, library, for_work, name, desks, turn)
    # Where most desks belong to no team, agents of no team sit at them, so that choice comes last.
    is_spare = 2 * count_by_area(layout, seats).total() > len(seats)
    spare = take_over() if is_spare else None
    first = [vacant, spare or vacant] if vacant else [spare] if spare else []
    if choice < len(first):
        return first[choice]
    if choice == PLACES - 1 and (
        taken := (not is_spare and take_over()) or _in_spare_lounge(rooms, library, name, desks, seed)
    ):
        return taken
    like = room_floor(layout, tiles_of(for_work))
    return with_new_rooms(with_area(layout, name), library, desks, like, name, seed - len(first))


def _on_vacant_floor(
    rooms: Rooms, library: Library, for_work: Collection[Room], name: str, desks: int, seed: int
) -> MoreDesks | None:
    for part in sorted(_vacant(rooms, library.catalog, for_work), key=lambda each: len(each.tiles)):
        with suppress(NoRoomError):
            return MoreDesks(
                furnish_with_desks(with_room_in(rooms, part, name), library, desks, part.tiles, seed)
            )
    return None


def _vacant(rooms: Rooms, catalog: Catalog, for_work: Collection[Room]) -> Iterator[Room]:
    """Floors of no team that are at most decorated, and those of a team that has no table left to sit at."""
    layout, at_tables = rooms.layout, desks_of_chairs(rooms.layout, catalog)
    seats = find_seats(layout, catalog)
    in_use = {area for area, count in count_by_area(layout, seats).items() if count > _ODD_SEATS}
    in_use.update(count_by_area(layout, (seat for seat in seats if seat.chair in at_tables)))
    in_use.update(count_by_area(layout, computer_seats(layout, catalog)))
    shared = in_use.intersection([resting_area(layout, catalog)])
    for room in rooms.rooms:
        for area, part in room.parts(layout).items():
            entries = [catalog.get(layout.furniture[index].type) for index in part.furniture(layout, catalog)]
            # A placeholder may be a chair.
            if area in in_use - shared or not all(entries):
                continue
            if area is None or area in shared:
                is_free = room in for_work and not any(e and (e.is_desk or e.is_chair) for e in entries)
            else:
                # With only its printer or its workbench left, a room for work looks like a lounge or a lab.
                is_free = guess_kind(layout, catalog, part.tiles) not in _NO_PLACE_FOR_DESKS
            if is_free:
                yield part


def _in_spare_lounge(rooms: Rooms, library: Library, name: str, desks: int, seed: int) -> MoreDesks | None:
    """If another lounge or a garden remains, the newest that is large enough loses its furniture."""
    layout, catalog = rooms.layout, library.catalog
    teams = count_by_area(layout, computer_seats(layout, catalog))
    seats = {seat.chair for seat in find_seats(layout, catalog)}
    lounges, gardens = dict[Room, int](), 0
    for room in (part for r in rooms.rooms for area, part in r.parts(layout).items() if area not in teams):
        inside = room.furniture(layout, catalog)
        if seats.intersection(inside) and all(catalog.get(layout.furniture[index].type) for index in inside):
            kind = guess_kind(layout, catalog, room.tiles)
            gardens += kind == GARDEN
            if kind == LOUNGE:
                lounges[room] = max(seats.intersection(inside))
    for room in sorted(lounges, key=lambda each: -lounges[each]) if len(lounges) + gardens > 1 else ():
        with suppress(NoRoomError):
            empty = cleared(with_room_in(rooms, room, name), catalog, room)
            return MoreDesks(furnish_with_desks(empty, library, desks, room.tiles, seed))
    return None


def _taken_over(
    rooms: Rooms, library: Library, among: Iterable[Room], name: str, desks: int, seed: int
) -> MoreDesks | None:
    """Those of one room that come nearest in number, from half to twice. Missing ones are added."""
    layout = rooms.layout
    seats = computer_seat_tiles(layout, library.catalog)
    parts = {part: len(part.tiles & seats) for room in among if (part := room.parts(layout).get(None))}
    for part, count in sorted(parts.items(), key=lambda each: (each[1] < desks, abs(each[1] - desks))):
        if desks <= 2 * count <= 4 * desks:
            taken = with_room_in(rooms, part, name)
            with suppress(NoRoomError):
                return (
                    more_desks(taken, library, desks - count, part, seed)
                    if count < desks
                    else MoreDesks(taken)
                )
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


def room_for_more_desks(rooms: Rooms, catalog: Catalog, team: str) -> Room:
    """Of a team's rooms with desks, the one that has the most floor for each."""
    seats = computer_seat_tiles(rooms.layout, catalog)
    desks = {room: len(room.tiles & seats) for room in rooms_in(rooms, team)}
    return max(desks, key=lambda room: (desks[room] > 0, len(room.tiles) / max(desks[room], 1)))


def check_new_team(rooms: Rooms, name: str) -> None:
    """An area that has lost all its rooms may be given new ones."""
    if not rooms.rooms:
        raise AssetError("The office has no floor to build on. Press O, and drag out a first room.")
    if not name:
        raise AssetError("A team needs a name.")
    for area in (area for room in rooms.rooms for area in room.areas(rooms.layout)):
        if area.casefold() == name.casefold():
            raise AssetError(f'"{area}" has a room already. Select that, and click Add desks.')
