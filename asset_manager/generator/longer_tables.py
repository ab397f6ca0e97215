"""Adding desks end to end with those that a room has already."""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_

from asset_manager.art.tint import Shade, shade_of
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.desks import NoRoomError, desk_furnisher
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.room_kinds import standing_on
from asset_manager.generator.rooms import draft_of, room_floor
from asset_manager.generator.single_groups import add_to_group
from asset_manager.generator.spare_places import fill_spare_places, is_large
from asset_manager.generator.tile_sets import around, bounds, moved, rectangle, tile_set
from asset_manager.generator.workplaces import workplaces_in
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet, beside, flood
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import computer_seats
from asset_manager.packs.library import Library


def lengthen_tables(layout: Layout, library: Library, count: int, tiles: Collection[Tile]) -> Layout:
    """Adds exactly this many seats: at the ends of large tables that stand alone, and of rows."""
    room, left = room_floor(layout, tiles), count
    furnisher = desk_furnisher(layout, library, room, 0)
    ends = sorted(furnisher.main_groups(furnisher.recipe.table_ends), key=lambda end: -len(end.seats))
    while left and (longer := _with_one_more(layout, library.catalog, furnisher, ends, left, room)):
        layout, added = longer
        left -= added
    if left < count:
        layout, more = fill_spare_places(layout, library, left, tiles)
        left -= more
    if left:
        raise NoRoomError("The tables cannot be longer.")
    return layout


def _with_one_more(
    layout: Layout, catalog: Catalog, furnisher: Furnisher, ends: list[Group], most_seats: int, room: TileSet
) -> tuple[Layout, int] | None:
    """With the number of seats that it gains."""
    draft = draft_of(layout, catalog)
    seats = draft.seats
    for part, at in _places(layout, catalog, ends, room):
        is_wanted = len(part.seats) <= most_seats and _suits(draft, part, at)
        is_wanted = is_wanted and _goes_with(layout, catalog, furnisher, part, at)
        if is_wanted and add_to_group(draft, furnisher, part, at, room):
            return draft.layout, (draft.seats & ~seats).bit_count()
    return None


def _suits(draft: Draft, part: Group, at: Tile) -> bool:
    """With an aisle and elbow room, not half on a rug, and making no bench a place to work."""
    solid, seats = moved(part.solid, at), moved(tile_set((seat.col, seat.row) for seat in part.seats), at)
    others = draft.solid & draft.floor & ~(draft.hidden | draft.desks | draft.seats)
    joined = solid | beside(solid) & draft.desks
    return not (
        beside(solid) & others
        or beside(solid | seats) & draft.seats
        or (joined & draft.rugs and joined & ~draft.rugs)
        or moved(part.electronics, at) & (draft.watched_idly | draft.electronics)
    )


def _goes_with(layout: Layout, catalog: Catalog, furnisher: Furnisher, part: Group, at: Tile) -> bool:
    """A desk in the colour of its art would not look like the end of a tinted table."""
    near = beside(moved(rectangle(_top(part)), at))
    tints = [furnisher.colours.furniture(piece.entry) for piece in part.pieces if piece.entry.is_desk]
    tints += (placed.color for _, placed, entry in standing_on(layout, catalog, near) if entry.is_desk)
    return len({(shade_of(tint) or Shade()) == Shade() for tint in tints}) == 1


def _places(
    layout: Layout, catalog: Catalog, ends: list[Group], room: TileSet
) -> Iterator[tuple[Group, Tile]]:
    """Each group with the corner at which its top shares a whole side with that of a table in use."""
    known = known_placements(layout, catalog)
    desks = [(e, tile_set(solid_tiles(e, p.col, p.row))) for _, p, e in known if e.is_desk]
    tops = reduce(or_, (tiles for _, tiles in desks), 0)
    large = reduce(or_, (tiles for entry, tiles in desks if is_large(entry)), 0)
    in_use = flood(beside(tile_set((s.col, s.row) for s in computer_seats(layout, catalog))) & tops, tops)
    used = [(entry, bounds(tiles)) for entry, tiles in desks if tiles & in_use & room]
    for end in ends:
        own = _top(end)
        for entry, top in used:
            if is_large(entry) and around(rectangle(top)) & large == rectangle(top) and own.cols == top.cols:
                for row in (top.row + top.rows, top.row - own.rows):
                    yield end, (top.col - own.col, row - own.row)
    for group in workplaces_in(layout, catalog, room):
        own, items = _top(group), {piece.entry.id for piece in group.pieces}
        for entry, top in used:
            if entry.id in items and own.rows == top.rows <= top.cols:
                for col in (top.col + top.cols, top.col - own.cols):
                    yield group, (col - own.col, top.row - own.row)


def _top(group: Group) -> Region:
    return bounds(tile_set(t for piece in group.pieces if piece.entry.is_desk for t in solid_tiles(*piece)))
