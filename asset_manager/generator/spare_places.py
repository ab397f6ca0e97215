"""Seating more people at the large tables that a room has already."""

from collections.abc import Collection, Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.desks import desk_furnisher
from asset_manager.generator.groups import Piece
from asset_manager.generator.items import view_of
from asset_manager.generator.rooms import draft_of
from asset_manager.generator.tile_sets import DOWN, LEFT, RIGHT, UP, around, rectangle, tile_set
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.fitting import desks_under, tile_of
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import step
from asset_manager.office.pathfinding import beside, bit
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.packs.library import Library

_LARGE_SIDE = 3
"""A narrower desk is crowded by a second computer."""
_VIEWS = {DOWN: ("back", "front"), UP: ("front", "back"), LEFT: ("right", "right"), RIGHT: ("left", "left")}
"""Of the chair and the computer, by the side of the table."""


class _Place(NamedTuple):
    """A table's top, where somebody could sit at it, the view of the chair there, and their computer."""

    top: Region
    seat: Tile
    view: str
    computer: Piece


def fill_spare_places(
    layout: Layout, library: Library, count: int, tiles: Collection[Tile]
) -> tuple[Layout, int]:
    """With up to so many more chairs and computers, none right beside another, and how many that is."""
    catalog, room, added = library.catalog, tile_set(tiles), 0
    if not (count and (places := [place for place in _places(layout, catalog) if place.seat in tiles])):
        return layout, 0
    draft, furnisher = draft_of(layout, catalog), desk_furnisher(layout, library, room, 0)
    known = known_placements(layout, catalog)
    screens = tile_set(tile for _, p, e in known if e.is_computer for tile in solid_tiles(e, *tile_of(p)))
    for top, seat, view, computer in places:
        screen, chair = tile_set(solid_tiles(*computer)), furnisher.group(f"chair:{view}")
        # Beside a second table, a stool may turn to that.
        is_between = beside(bit(seat)) & draft.desks & ~around(rectangle(top))
        is_crowded = (
            is_between or bit(seat) & (draft.hidden | beside(draft.seats)) or beside(screen) & screens
        )
        if added == count or is_crowded or not (chair and draft.fits_on_desk(computer)):
            continue
        if furnisher.place(draft, chair, step(seat, UP, chair.rows - 1)):
            draft.add_on_desk(computer)
            screens, added = screens | screen, added + 1
    return draft.layout, added


def _places(layout: Layout, catalog: Catalog) -> Iterator[_Place]:
    """Those that show a lit screen come first."""
    for (side, (chair_view, computer_view)), (top, item) in product(_VIEWS.items(), _tables(layout, catalog)):
        if (computer := view_of(catalog, item, computer_view)) and computer.solid_size == (1, 1):
            for tile in _along(top, side):
                piece = Piece(computer, *step(tile, UP, computer.background_tiles))
                yield _Place(top, step(tile, side), chair_view, piece)


def _tables(layout: Layout, catalog: Catalog) -> list[tuple[Region, str]]:
    """The top of each large table at which somebody works, and the item that is a computer there."""
    entries = {index: entry for index, _, entry in known_placements(layout, catalog)}
    items = {
        desk: entries[i].item for i, desk in desks_under(layout, catalog).items() if entries[i].is_computer
    }
    tops = ((entries[desk], tile_of(layout.furniture[desk]), item) for desk, item in sorted(items.items()))
    return [
        (Region(*step(at, DOWN, entry.background_tiles), *entry.solid_size), item)
        for entry, at, item in tops
        if min(entry.solid_size) >= _LARGE_SIDE
    ]


def _along(top: Region, side: Tile) -> list[Tile]:
    """The tiles of one edge, from its middle outwards. At the front and the back, only the middle suits."""
    edge = (tile for tile in top.tiles if not top.contains(*step(tile, side)))
    tiles = sorted(edge, key=lambda tile: dist((tile[0] + 0.5, tile[1] + 0.5), top.middle))
    return tiles if side in (LEFT, RIGHT) else tiles[:1]
