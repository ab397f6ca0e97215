"""The floor of a room that becomes a kitchen, or is one no longer."""

import math
from collections.abc import Iterator
from statistics import mode

from PIL.ImageColor import getrgb

from asset_manager.art.tint import Shade, Tint, shade_of
from asset_manager.generator.colours import RoomColours
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.styles import KITCHEN, Palette, styles
from asset_manager.generator.tile_sets import walls_of
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.ground import paint_ground, usual_floor
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, step
from asset_manager.office.edits.tints import shown_colour, typical_colour
from asset_manager.office.pathfinding import tiles_in
from asset_manager.packs.library import Library


def with_floor_for(layout: Layout, library: Library, room: Room, kind: str) -> Layout:
    """That of another room of the kind, unless only their floors tell the room from the next."""
    rooms, was_for = Rooms(layout), guess_kind(layout, library.catalog, room.tiles)
    if (was_for == KITCHEN) == (kind == KITCHEN):
        return layout
    old = usual_floor(layout, sorted(room.tiles))
    tiles = {tile for tile in room.tiles if _floor(layout, tile) == old}
    for doorway in rooms.doorways_of(room):
        beyond = {step(tile, way) for tile in doorway.tiles for way in SIDES} - {*doorway.tiles, *room.tiles}
        # It would be left as a patch between two other floors.
        if all(_floor(layout, tile) != old for tile in beyond):
            tiles.update(tile for tile in doorway.tiles if _floor(layout, tile) == old)
    painted = (paint_ground(layout, tiles, *floor) for floor in _floors_for(rooms, library, kind))
    return next((after for after in painted if room in Rooms(after).rooms), layout)


def shares_its_floor(layout: Layout, room: Room) -> bool:
    """A floor that no other room has was probably chosen for it."""
    own = usual_floor(layout, sorted(room.tiles))
    return any(usual_floor(layout, sorted(r.tiles)) == own for r in Rooms(layout).rooms if r != room)


def _floors_for(rooms: Rooms, library: Library, kind: str) -> Iterator[tuple[int, Tint | None]]:
    layout, catalog = rooms.layout, library.catalog
    for model in sorted(rooms.rooms, key=lambda other: -len(other.tiles)):
        if model.furniture(layout, catalog) and guess_kind(layout, catalog, model.tiles) == kind:
            yield usual_floor(layout, sorted(model.tiles))
    if kind == KITCHEN and (palette := _palette_like(layout, library)):
        yield RoomColours(library, palette, KITCHEN, 0).floor


def _palette_like(layout: Layout, library: Library) -> Palette | None:
    """The one whose walls are nearest in colour to most of the office's."""
    if not (shades := [shade_of(layout.tint(*tile)) or Shade() for tile in tiles_in(walls_of(layout))]):
        return None
    wall = shown_colour(mode(shades), typical_colour(library.walls[0].blob.image) if library.walls else None)
    palettes = (p for style in styles().values() for p in style.palettes if KITCHEN in p.floors)
    return min(palettes, key=lambda palette: math.dist(getrgb(palette.wall.colour), wall))


def _floor(layout: Layout, tile: Tile) -> tuple[int, Tint | None]:
    return layout.tile(*tile), layout.tint(*tile)
