"""The draw list: every picture of an office, with its position and depth."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art import tiles
from asset_manager.art.tiles import TILE
from asset_manager.art.tint import Shade, shade_of
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import VOID, WALL, Layout, Placement
from asset_manager.office.placement import Position, footprint, known_placements
from asset_manager.packs.library import Library

_SEATED_DROP = 6
_AROUND_CORNER = ((1, -1, -1), (2, 0, -1), (4, 0, 0), (8, -1, 0))
_WALL_NEIGHBOURS = ((1, 0, -1), (2, 1, 0), (4, 0, 1), (8, -1, 0))


class Drawable(NamedTuple):
    """An image with its position and depth. Equal art is one object, so views can cache by it."""

    image: Image
    x: int
    y: int
    depth: float = 0


def ground(layout: Layout, library: Library, cols: range, rows: range) -> Iterator[Drawable]:
    """The floors and wall fills of these tiles."""
    floors = library.floors
    for row in rows:
        for col in cols:
            if (tile := layout.tile(col, row)) == VOID:
                continue
            shade = shade_of(layout.tint(col, row))
            if tile == WALL:
                image = tiles.wall_fill(shade)
            else:
                image = tiles.floor_tile(floors[tile - 1].blob if 1 <= tile <= len(floors) else None, shade)
            yield Drawable(image, col * TILE, row * TILE)


def carpets(layout: Layout, library: Library, cols: range, rows: range) -> Iterator[Drawable]:
    """The carpet pieces at every corner of these tiles, in drawing order."""
    if not layout.carpet_tiles:
        return
    for row in range(rows.start, rows.stop + 1):
        for col in range(cols.start, cols.stop + 1):
            groups: dict[tuple[int, Shade, Shade], tuple[int, float]] = {}
            for bit, dc, dr in _AROUND_CORNER:
                if carpet := layout.carpet(col + dc, row + dr):
                    key = (
                        carpet.variant,
                        (shade_of(carpet.color) or tiles.CARPET_SHADE)._replace(colorize=True),
                        (shade_of(carpet.accent_color) or tiles.CARPET_ACCENT)._replace(colorize=True),
                    )
                    bits, order = groups.get(key, (0, -math.inf))
                    groups[key] = bits | bit, max(order, carpet.order or 0)
            for (variant, shade, accent), (bits, _) in sorted(groups.items(), key=lambda group: group[1][1]):
                if 0 <= variant < len(library.carpets):
                    piece = tiles.carpet_piece(library.carpets[variant].blob, bits, shade, accent)
                    yield Drawable(piece, col * TILE - TILE // 2, row * TILE - TILE // 2)


def wall(layout: Layout, library: Library, col: int, row: int) -> Drawable | None:
    if layout.tile(col, row) != WALL or not library.walls:
        return None
    number = sum(bit for bit, dc, dr in _WALL_NEIGHBOURS if layout.tile(col + dc, row + dr) == WALL)
    piece = tiles.wall_piece(library.walls[0].blob, number, shade_of(layout.tint(col, row)))
    return Drawable(piece, col * TILE, (row - 1) * TILE, (row + 1) * TILE)


def desk_depths(layout: Layout, catalog: Catalog) -> dict[Position, float]:
    """For each tile of a desk, the depth that things standing on it must exceed."""
    depths: dict[Position, float] = {}
    for _, placed, entry in known_placements(layout, catalog):
        if entry.is_desk:
            depth = placed.row * TILE + entry.height
            for tile in footprint(entry, placed.col, placed.row):
                depths[tile] = max(depth, depths.get(tile, depth))
    return depths


def piece_of_furniture(placed: Placement, entry: Entry, desks: Mapping[Position, float]) -> Drawable:
    """`entry` is the placement's own, or the frame that it shows while switched on."""
    depth = placed.row * TILE + entry.height
    if entry.is_chair:
        is_back = entry.orientation == "back"
        depth = (placed.row + entry.footprint_h) * TILE + 1 if is_back else (placed.row + 1) * TILE
    if entry.on_surfaces:
        positions = footprint(entry, placed.col, placed.row)
        depth = max([depth, *(desks[tile] + 0.5 for tile in positions if tile in desks)])
    return Drawable(
        entry.image(shade_of(placed.color)), _pixel(placed.col * TILE), _pixel(placed.row * TILE), depth
    )


def furniture(layout: Layout, catalog: Catalog, showing: Mapping[int, Entry] = {}) -> dict[int, Drawable]:
    """By index in the layout. `showing` gives the frames of placements that are switched on."""
    desks = desk_depths(layout, catalog)
    return {
        index: piece_of_furniture(placed, showing.get(index, entry), desks)
        for index, placed, entry in known_placements(layout, catalog)
    }


def character(frame: Image, x: float, y: float, *, seated: bool) -> Drawable:
    """(x, y) is a tile's centre when the character is still."""
    return Drawable(frame, _pixel(x - 8), _pixel(y - 32 + (_SEATED_DROP if seated else 0)), y + 8.5)


def pet(frame: Image, x: float, y: float) -> Drawable:
    return Drawable(frame, _pixel(x - frame.width / 2), _pixel(y - frame.height), y + 8)


def tile_centre(col: float, row: float) -> tuple[float, float]:
    return (col + 0.5) * TILE, (row + 0.5) * TILE


def _pixel(position: float) -> int:
    return math.floor(position + 0.5)
