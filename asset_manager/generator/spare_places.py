"""Seating more people at the large tables that a room has already."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import product
from math import dist
from operator import itemgetter
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.desks import desk_furnisher
from asset_manager.generator.groups import Piece
from asset_manager.generator.items import view_of
from asset_manager.generator.rooms import draft_of
from asset_manager.generator.tile_sets import DOWN, LEFT, RIGHT, UP, around, rectangle, tile_set
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.fitting import desks_under, tile_of
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.grouping import seating_groups
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import step
from asset_manager.office.pathfinding import TileSet, beside, bit
from asset_manager.office.placement import footprint, known_placements, solid_tiles
from asset_manager.office.seats import computer_seat_tiles
from asset_manager.packs.library import Library

_LARGE_SIDE = 3
"""A narrower desk is crowded by a second computer."""
_FEW_CHAIRS = 2
_VIEWS = {DOWN: ("back", "front"), UP: ("front", "back"), LEFT: ("right", "right"), RIGHT: ("left", "left")}
"""Of the chair and the computer, by the side of the table."""


class _Place(NamedTuple):
    """A table's top, where somebody could sit at it, the view of the chair there, and their computer."""

    top: Region
    seat: Tile
    view: str
    computer: Piece


def fill_spare_places(
    layout: Layout, library: Library, count: int, tiles: Collection[Tile], *, half_empty: bool = False
) -> tuple[Layout, int]:
    """With up to so many more chairs and computers, none right beside another, and how many that is.

    It may keep to the tables that stand alone and are `half_empty` or lopsided, and fills those closely if
    it must.
    """
    seats = computer_seat_tiles(layout, library.catalog)
    places = [place for place in _places(layout, library.catalog, seats) if place.seat in tiles]
    if places and half_empty:
        tables = _half_empty_tables(layout, library.catalog)
        places = [p for p in places if p.top.corners[1] in tables or _mirrored(p.top, p.seat) in seats]
    if not (count and places):
        return layout, 0
    fill = partial(_filled, layout, library, count, tile_set(tiles))
    tries = [fill(places, closely=False)]
    if half_empty:
        tries.append(fill(sorted(places, key=_takes_much_room), closely=True))
    return max(tries, key=itemgetter(1))


def _filled(
    layout: Layout, library: Library, count: int, room: TileSet, places: list[_Place], *, closely: bool
) -> tuple[Layout, int]:
    catalog, added = library.catalog, 0
    draft, furnisher = draft_of(layout, catalog), desk_furnisher(layout, library, room, 0)
    known = known_placements(layout, catalog)
    screens = tile_set(tile for _, p, e in known if e.is_computer for tile in solid_tiles(e, *tile_of(p)))
    for top, seat, view, computer in places:
        screen, chair = tile_set(solid_tiles(*computer)), furnisher.group(f"chair:{view}")
        # Beside a second table, a stool may turn to that.
        is_between = beside(bit(seat)) & draft.desks & ~around(rectangle(top))
        is_crowded = is_between or bit(seat) & (draft.hidden | beside(draft.seats))
        is_crowded = is_crowded or (not closely and beside(screen) & screens)
        if added == count or is_crowded or not (chair and draft.fits_on_desk(computer)):
            continue
        # Its own computer would hide a stool.
        if chair.stools and seat in footprint(*computer):
            continue
        if furnisher.place(draft, chair, step(seat, UP, chair.rows - 1)):
            draft.add_on_desk(computer)
            screens, added = screens | screen, added + 1
    return draft.layout, added


def _takes_much_room(place: _Place) -> tuple[bool, bool]:
    """The middle of a side takes that of both its ends, and a computer at the back that of its corners."""
    return place.top.row < place.seat[1] < place.top.corners[1][1], place.seat[1] < place.top.row


def _half_empty_tables(layout: Layout, catalog: Catalog) -> set[Tile]:
    """The tiles of those that touch no other table, and of their chairs."""
    chairs = desks_of_chairs(layout, catalog).keys()
    lone = (group for group in seating_groups(layout, catalog) if len(group - chairs) == 1)
    pieces = (
        layout.furniture[index] for group in lone if len(chairs & group) <= _FEW_CHAIRS for index in group
    )
    return feet_of(pieces, catalog)


def _places(layout: Layout, catalog: Catalog, seats: Collection[Tile]) -> Iterator[_Place]:
    """Those that show a lit screen come first."""
    for (side, (chair_view, computer_view)), (top, item) in product(_VIEWS.items(), _tables(layout, catalog)):
        if (computer := view_of(catalog, item, computer_view)) and computer.solid_size == (1, 1):
            for tile in _along(top, side, seats):
                piece = Piece(computer, *step(tile, UP, computer.background_tiles))
                yield _Place(top, step(tile, side), chair_view, piece)


def _tables(layout: Layout, catalog: Catalog) -> list[tuple[Region, str]]:
    """The top of each large table at which somebody works, and the item that is a computer there."""
    entries = {index: entry for index, _, entry in known_placements(layout, catalog)}
    # A lamp or a printer is electronics too, but seldom has views. The last one counts.
    riders = sorted(desks_under(layout, catalog).items(), key=lambda pair: bool(entries[pair[0]].orientation))
    items = {desk: entries[index].item for index, desk in riders if entries[index].is_computer}
    tops = ((entries[desk], tile_of(layout.furniture[desk]), item) for desk, item in sorted(items.items()))
    return [
        (Region(*step(at, DOWN, entry.background_tiles), *entry.solid_size), item)
        for entry, at, item in tops
        if is_large(entry)
    ]


def is_large(table: Entry) -> bool:
    return min(table.solid_size) >= _LARGE_SIDE


def _mirrored(top: Region, tile: Tile) -> Tile:
    return 2 * top.col + top.cols - 1 - tile[0], tile[1]


def _along(top: Region, side: Tile, seats: Collection[Tile]) -> list[Tile]:
    """The tiles of one edge, from its middle outwards.

    At the front and the back, only the middle suits, or a place that makes a pair with one of the `seats`.
    """
    edge = (tile for tile in top.tiles if not top.contains(*step(tile, side)))
    tiles = sorted(edge, key=lambda tile: dist((tile[0] + 0.5, tile[1] + 0.5), top.middle))
    if side in (LEFT, RIGHT):
        return tiles
    return tiles[:1] + [tile for tile in tiles[1:] if _mirrored(top, step(tile, side)) in seats]
