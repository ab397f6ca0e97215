"""Giving a room or an office the colours of a style."""

import math
from collections import defaultdict
from collections.abc import Collection
from random import Random

from asset_manager.art.tint import Shade, Tint, shade_of
from asset_manager.generator.colours import RoomColours, material_of
from asset_manager.generator.office_colours import usual_table_tints
from asset_manager.generator.room_kinds import guess_kind, standing_on
from asset_manager.generator.rooms import room_floor
from asset_manager.generator.styles import (
    GARDEN,
    KITCHEN,
    LOUNGE,
    WORK,
    Style,
    choose_style,
    shared_roles,
    window_items,
)
from asset_manager.generator.tile_sets import around, tile_set, walls_of
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.ground import ground_look, paint_carpet, paint_ground
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.pathfinding import TileSet, beside, bit, flood, floor_of, stretches, tiles_in
from asset_manager.office.placement import known_placements
from asset_manager.packs.library import Library

_SMALLEST_ZONE = 8
"""Fewer tiles of another floor are a threshold or a slip, and not a part of the room."""
_ALIKE = 15
"""Two floors of one pattern pass for one if their hue, saturation and brightness are this close."""


def restyle_room(
    layout: Layout, library: Library, tiles: Collection[Tile], style: str, seed: int = 0
) -> Layout:
    """Recolours the floor, its rugs, seats and desks. Nothing moves.

    Walls that run on into other rooms keep their colour, since a part in another would look like a patch.
    Rooms with the same seed share one palette. Floors that meet without a wall stay apart.
    """
    restyler = _Restyler(Rooms(layout), library, style, seed)
    restyler.paint_room(room_floor(layout, tiles))
    walls = flood(walls_of(layout) & around(restyler.painted), walls_of(layout))
    others = floor_of(layout) & ~restyler.painted & ~restyler.doorways
    return restyler.with_walls(0 if walls & around(others) else walls)


def restyle_office(layout: Layout, library: Library, style: str, seed: int = 0) -> Layout:
    """Every room, the doorways and walls that belong to none, and the time of day in the windows."""
    rooms = Rooms(layout := _with_windows_of(layout, library, choose_style(style, seed)))
    restyler = _Restyler(rooms, library, style, seed)
    for room in rooms.rooms:
        restyler.paint_room(tile_set(room.tiles), keeps_lawn=True)
    for threshold in stretches(restyler.doorways & ~restyler.painted):
        restyler.paint_room(threshold)
    return restyler.with_walls(walls_of(layout))


def _with_windows_of(layout: Layout, library: Library, style: Style) -> Layout:
    window, windows = style.roles.get("window", shared_roles().roles["window"].items)[0], window_items()
    if not (new := library.catalog.get(window)):
        return layout
    changes = {
        index: placed.with_(type=window)
        for index, placed, old in known_placements(layout, library.catalog)
        if placed.type in windows and (old.footprint_w, old.footprint_h) == (new.footprint_w, new.footprint_h)
    }
    return swapped(layout, changes)


class _Restyler:
    """An office while its rooms are given one palette, one after the other."""

    def __init__(self, rooms: Rooms, library: Library, style: str, seed: int) -> None:
        self._before = self._layout = rooms.layout
        self._library, self._seed = library, seed
        self._style = choose_style(style, seed)
        self._palette = self._style.palettes[seed % len(self._style.palettes)]
        self._usual = usual_table_tints(rooms.layout, library.catalog)
        self.doorways = tile_set(rooms.doorway_tiles)
        self.painted: TileSet = 0

    def paint_room(self, room: TileSet, *, keeps_lawn: bool = False) -> None:
        """If it `keeps_lawn`, a garden gets a new floor only from a style that has one for it."""
        number = Random(f"{self._seed} {next(tiles_in(room))}").randrange(60)
        gaps = flood(room, room | self.doorways & ~self.painted) & ~room
        carpeted = tile_set(tile for tile in tiles_in(room | gaps) if self._before.carpet(*tile))
        for place, zone in enumerate(_zones(self._before, room, gaps)):
            kind = self._kind_of(zone, is_nook=place > 0)
            if keeps_lawn and kind == GARDEN and kind not in self._palette.floors:
                self.painted |= zone
                continue
            colours = RoomColours(
                self._library, self._palette, self._style.floor_kind(kind, self._palette), number
            )
            meets = beside(zone & ~self.doorways) & ~self.doorways | room & self.painted
            # A rug on two floors goes whole with the first, which is the larger.
            rugs = flood(carpeted & zone, carpeted & (zone | room))
            carpeted &= ~rugs
            self._paint_zone(zone, rugs, colours, self._floor_unlike(meets & ~zone, colours))

    def _kind_of(self, zone: TileSet, *, is_nook: bool) -> str:
        """A table with no seat, on a floor of its own within a room, is the counter of a tea kitchen."""
        layout, catalog = self._before, self._library.catalog
        kind = guess_kind(layout, catalog, list(tiles_in(zone)))
        entries = [entry for _, _, entry in standing_on(layout, catalog, zone)] if is_nook else []
        has_counter = any(entry.is_desk for entry in entries) and not any(entry.is_chair for entry in entries)
        return KITCHEN if has_counter and kind == LOUNGE else kind

    def with_walls(self, walls: TileSet) -> Layout:
        tint = RoomColours(self._library, self._palette, WORK, 0).wall
        return paint_ground(self._layout, tiles_in(walls), WALL, tint)

    def _floor_unlike(self, tiles: TileSet, colours: RoomColours) -> tuple[int, Tint]:
        """In an open plan, only their floors tell rooms apart."""
        taken = {ground_look(self._layout, *tile) for tile in tiles_in(tiles)}
        free = (
            (pattern, tint)
            for pattern, tint in colours.floors
            if not any(pattern == other and _are_alike(shade_of(tint), shade) for other, shade in taken)
        )
        return next(free, colours.floor)

    def _paint_zone(
        self, zone: TileSet, rugs: TileSet, colours: RoomColours, floor: tuple[int, Tint]
    ) -> None:
        recoloured = {
            index: placed.with_(color=colours.furniture(entry))
            for index, placed, entry in standing_on(self._before, self._library.catalog, zone)
            if (material := material_of(entry)) and (material != "wood" or placed.color in self._usual)
        }
        layout = swapped(paint_ground(self._layout, tiles_in(zone), *floor), recoloured)
        if rug := colours.rug:
            patterns = defaultdict(list)
            for tile in tiles_in(rugs):
                patterns[(self._before.carpet(*tile) or rug).variant].append(tile)
            for variant, tiles in patterns.items():
                layout = paint_carpet(layout, tiles, rug.with_(variant=variant))
        self._layout = layout
        self.painted |= zone


def _are_alike(one: Shade | None, other: Shade | None) -> bool:
    return math.dist((one or Shade())[:3], (other or Shade())[:3]) < _ALIKE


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
