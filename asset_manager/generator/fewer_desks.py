"""Taking desks out of an office without leaving its rooms lopsided or bare."""

from collections.abc import Collection, Iterator

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.decorating import fill_bare_floor
from asset_manager.generator.more_desks import library_in_keeping
from asset_manager.generator.rooms import draft_of, room_furnisher
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import tile_set
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.desk_removal import remove_desks
from asset_manager.office.edits.islands import Islands, with_islands_at
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.seats import computer_seat_tiles
from asset_manager.packs.library import Library


def fewer_desks(layout: Layout, library: Library, count: int, tiles: Collection[Tile], seed: int) -> Layout:
    """The tables that are left close up. With an odd seed they stay, and the free floor is furnished."""
    catalog = library.catalog
    after = remove_desks(layout, catalog, count, tiles, seed // 2)
    for floor in list(_thinned(layout, after, catalog)):
        if seed % 2:
            after = _furnished(after, library_in_keeping(layout, library), floor, seed)
        elif Room(floor) in Rooms(layout).rooms and (middle := Islands(layout, catalog, floor).middle):
            # In a room that teams share, their desks are in line with those of the others.
            after = with_islands_at(after, catalog, floor, middle)
    return after


def _thinned(before: Layout, after: Layout, catalog: Catalog) -> Iterator[frozenset[Tile]]:
    """The rooms, or teams' parts of them, that have lost desks and still have some."""
    was, now = computer_seat_tiles(before, catalog), computer_seat_tiles(after, catalog)
    for room in Rooms(before).rooms:
        for part in room.parts(before).values():
            if part.tiles & (was - now) and part.tiles & now:
                yield part.tiles


def _furnished(layout: Layout, library: Library, floor: Collection[Tile], seed: int) -> Layout:
    draft, tiles = draft_of(layout, library.catalog), tile_set(floor)
    fill_bare_floor(draft, room_furnisher(layout, library, tiles, WORK, seed, None), tiles)
    return draft.layout
