"""Giving a room the colours of a style."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from random import Random

from asset_manager.art.tint import Tint
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.colours import RoomColours, material_of
from asset_manager.generator.items import solid_size
from asset_manager.generator.rooms import room_floor
from asset_manager.generator.styles import HALL, LOUNGE, WORK, choose_style
from asset_manager.generator.tile_sets import DOWN, UP, around, doorway_gaps, moved, tile_set, walls_of
from asset_manager.layout.model import WALL, Layout, Placement, Tile
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.ground import ground_look, paint_carpet, paint_ground
from asset_manager.office.pathfinding import TileSet, beside, bit, floor_of, tiles_in
from asset_manager.office.placement import footprint, known_placements, solid_tiles
from asset_manager.office.seats import find_seats, tiles_ahead
from asset_manager.packs.library import Library

_SMALLEST_ZONE = 8
"""Fewer tiles of another floor are a threshold or a slip, and not a part of the room."""


def restyle_room(
    layout: Layout, library: Library, tiles: Collection[Tile], style: str, seed: int = 0
) -> Layout:
    """Recolours the floor, the walls around it, its rugs, seats and desks. Nothing moves.

    Rooms with the same seed share one palette. Parts of a room with floors of their own stay apart.
    """
    room, catalog, before = room_floor(layout, tiles), library.catalog, layout
    palettes = choose_style(style, seed).palettes
    number = Random(f"{seed} {next(tiles_in(room))}").randrange(60)
    floor, walls = floor_of(layout), walls_of(layout)
    gaps = beside(room) & doorway_gaps(floor, walls)
    floors_used, usual = [], _usual_table_tints(before, catalog)
    for zone in _zones(before, room, gaps):
        kind = guess_kind(before, catalog, list(tiles_in(zone)))
        colours = RoomColours(library, palettes[seed % len(palettes)], kind, number)
        floors_used.append(colours.other_floor if colours.floor in floors_used else colours.floor)
        layout = paint_ground(layout, tiles_in(zone), *floors_used[-1])
        recoloured = {
            index: placed.with_(color=colours.furniture(entry))
            for index, placed, entry in _standing_on(before, catalog, zone)
            if material_of(entry) and (placed.color in usual or not entry.is_desk)
        }
        layout = swapped(layout, recoloured)
        if rug := colours.rug:
            layout = paint_carpet(layout, [tile for tile in tiles_in(zone) if layout.carpet(*tile)], rug)
    # A wall shows its face to the room before it.
    walls &= around(room) & ~moved(floor & ~room & ~gaps, UP)
    return paint_ground(layout, tiles_in(walls), WALL, colours.wall)


def _zones(layout: Layout, room: TileSet, gaps: TileSet) -> list[TileSet]:
    """The room by its floors, each with the thresholds that continue it."""
    by_look: dict[object, TileSet] = defaultdict(int)
    for tile in tiles_in(room | gaps):
        by_look[ground_look(layout, *tile)] |= bit(tile)
    zones = sorted((zone for zone in by_look.values() if zone & room), key=int.bit_count, reverse=True)
    while len(zones) > 1 and zones[-1].bit_count() < _SMALLEST_ZONE:
        small = zones.pop()
        zones[next((n for n, zone in enumerate(zones) if zone & beside(small)), 0)] |= small
    return zones


def _usual_table_tints(layout: Layout, catalog: Catalog) -> set[Tint | None]:
    """Those of the tables that somebody sits at. A table of another stands in for a worktop or a fridge."""
    by_seats = beside(tile_set((seat.col, seat.row) for seat in find_seats(layout, catalog)))
    return {None} | {
        placed.color
        for _, placed, entry in known_placements(layout, catalog)
        if entry.is_desk
        and material_of(entry)
        and tile_set(solid_tiles(entry, placed.col, placed.row)) & by_seats
    }


def _standing_on(layout: Layout, catalog: Catalog, tiles: TileSet) -> Iterator[tuple[int, Placement, Entry]]:
    for index, placed, entry in known_placements(layout, catalog):
        if tile_set(base_tiles(placed, catalog)) & tiles:
            yield index, placed, entry


def guess_kind(layout: Layout, catalog: Catalog, tiles: Collection[Tile]) -> str:
    """What a room is for, going by its furniture."""
    inside = [(placed, entry) for _, placed, entry in _standing_on(layout, catalog, tile_set(tiles))]
    entries = [entry for _, entry in inside]
    chairs = [entry for entry in entries if entry.is_chair]
    if not any(entry.is_desk for entry in entries):
        box = Region.around(tiles)
        return HALL if min(box.cols, box.rows) <= 4 else LOUNGE if chairs else WORK
    # A coffee machine is electronics on a desk too, but nobody sits facing it.
    seats = find_seats(layout.with_(furniture=tuple(placed for placed, _ in inside)), catalog)
    watched = {tile for seat in seats for tile in tiles_ahead(seat.col, seat.row, seat.facing)}
    computers = sum(
        not seats or not watched.isdisjoint(footprint(entry, placed.col, placed.row))
        for placed, entry in inside
        if entry.category == "electronics" and entry.on_surfaces
    )
    if computers * 2 >= max(len(chairs), 1):
        return WORK
    has_sofa = any(material_of(chair) == "sofa" for chair in chairs)
    tables = [min(solid_size(entry)) for entry in entries if entry.is_desk]
    # A counter makes a kitchen, unless there is a coffee table among sofas or a table for a meeting.
    if _has_counter(layout, inside) and max(tables) < (2 if has_sofa else 3):
        return "kitchen"
    return "meeting" if not has_sofa and (len(chairs) > 3 or max(tables) > 2) else LOUNGE


def _has_counter(layout: Layout, furniture: Iterable[tuple[Placement, Entry]]) -> bool:
    """Whether a table along a back wall goes on as more table, or as a sink, a fridge or the like."""
    at_wall, tables, units = moved(walls_of(layout), DOWN), 0, 0
    for placed, entry in furniture:
        tiles = tile_set(solid_tiles(entry, placed.col, placed.row)) & at_wall
        if entry.is_desk and solid_size(entry)[1] == 1:
            tables |= tiles
        if not entry.is_chair and entry.category != "decor":
            units |= tiles
    return bool(tables & beside(units))
