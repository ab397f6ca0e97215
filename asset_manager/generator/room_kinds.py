"""Telling what a room is for."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import mode

from asset_manager.art.tint import shade_of
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.colours import material_of
from asset_manager.generator.items import recipe_item
from asset_manager.generator.styles import GARDEN, HALL, KITCHEN, LOUNGE, WORK, kind_shown_by
from asset_manager.generator.tile_sets import DOWN, moved, tile_set, walls_of
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.pathfinding import TileSet, beside
from asset_manager.office.placement import footprint, known_placements, solid_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import find_seats, watched_tiles

_IN_USE = 4
"""The tiles of equipment, such as racks or a pool table, from which a room is not waiting for desks."""
_PLANTED = 3
_GRASS, _LUSH = (80, 120), 18
"""The hues of a lawn, and its least saturation. A green carpet is bluer or greyer."""


def standing_on(layout: Layout, catalog: Catalog, tiles: TileSet) -> Iterator[tuple[int, Placement, Entry]]:
    for index, placed, entry in known_placements(layout, catalog):
        if tile_set(base_tiles(placed, catalog)) & tiles:
            yield index, placed, entry


def guess_kind(layout: Layout, catalog: Catalog, tiles: Collection[Tile]) -> str:
    """What a room is for, going by its furniture."""
    inside = [(placed, entry) for _, placed, entry in standing_on(layout, catalog, tile_set(tiles))]
    entries = [entry for _, entry in inside]
    items = {recipe_item(catalog, entry.item) for entry in entries}
    if not any(entry.is_chair for entry in entries) and (kind := kind_shown_by(items)):
        return kind
    kind = _usual_kind(layout, inside, catalog, tiles)
    is_planted = sum(entry.category == "decor" and not entry.on_walls for entry in entries) >= _PLANTED
    return GARDEN if kind == LOUNGE and is_planted and _is_lawn(layout, tiles) else kind


def is_corridor(layout: Layout, catalog: Catalog, tiles: Collection[Tile]) -> bool:
    width, length = sorted(Region.around(tiles)[2:])
    return length >= 3 * width and guess_kind(layout, catalog, tiles) == HALL


def _is_lawn(layout: Layout, tiles: Collection[Tile]) -> bool:
    shade = shade_of(mode(layout.tint(*tile) for tile in tiles))
    return bool(shade and _GRASS[0] <= shade.h <= _GRASS[1] and shade.s >= _LUSH)


def _usual_kind(
    layout: Layout, inside: Sequence[tuple[Placement, Entry]], catalog: Catalog, tiles: Collection[Tile]
) -> str:
    entries = [entry for _, entry in inside]
    chairs = [entry for entry in entries if entry.is_chair]
    if not any(entry.is_desk for entry in entries):
        box = Region.around(tiles)
        taken = sum(math.prod(e.solid_size) for e in entries if e.category != "decor" and not e.on_walls)
        return HALL if min(box.cols, box.rows) <= 4 else LOUNGE if chairs or taken >= _IN_USE else WORK
    # A coffee machine is electronics on a desk too, but nobody sits facing it.
    seats = find_seats(layout.with_(furniture=tuple(placed for placed, _ in inside)), catalog)
    watched = watched_tiles(seats)
    computers = sum(
        not seats or not watched.isdisjoint(footprint(entry, placed.col, placed.row))
        for placed, entry in inside
        if entry.is_computer
    )
    if computers * 2 >= max(len(chairs), 1):
        return WORK
    sofas = sum(material_of(chair) == "sofa" for chair in chairs)
    tables = [min(entry.solid_size) for entry in entries if entry.is_desk]
    # A counter makes a kitchen, unless there is a coffee table among sofas or a table for a meeting.
    if _has_counter(layout, inside) and max(tables) < (2 if sofas else 3):
        return KITCHEN
    if not chairs and len(tables) > 2:
        # Rows of desks, whose chairs and computers are still to come or from a pack that is not open.
        return WORK
    # Armchairs stand around a coffee table, and a meeting room may have a sofa to wait on.
    has_only_coffee_tables = all(entry.solid_size == (2, 2) for entry in entries if entry.is_desk)
    around_table = len(chairs) - sofas > 3 + sofas and not has_only_coffee_tables
    return "meeting" if around_table or (not sofas and max(tables) > 2) else LOUNGE


def _has_counter(layout: Layout, furniture: Iterable[tuple[Placement, Entry]]) -> bool:
    """Whether a table along a back wall goes on as more table, or as a sink, a fridge or the like."""
    at_wall, tables, units = moved(walls_of(layout), DOWN), 0, 0
    for placed, entry in furniture:
        tiles = tile_set(solid_tiles(entry, placed.col, placed.row)) & at_wall
        if entry.is_desk and entry.solid_size[1] == 1:
            tables |= tiles
        if not entry.is_chair and entry.category != "decor":
            units |= tiles
    return bool(tables & beside(units))


def reachable_rooms(layout: Layout, catalog: Catalog) -> list[Room]:
    """Those in which agents can walk to most of the floor."""
    shut = unreachable(layout, catalog).floor
    return [room for room in Rooms(layout).rooms if 2 * len(room.tiles & shut) < len(room.tiles)]
