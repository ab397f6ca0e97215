"""Shapes in sets of tiles."""

from collections.abc import Iterable, Iterator

from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import STRIDE, TileSet, bit, tiles_except, tiles_in
from asset_manager.office.placement import Position

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
_WIDEST_DOORWAY = 4
_WAYS = ((LEFT, RIGHT), (UP, DOWN)), ((UP, DOWN), (LEFT, RIGHT))
"""Along a wall, and across it."""


def tile_set(positions: Iterable[Position]) -> TileSet:
    return sum(set(map(bit, positions)))


def moved(tiles: TileSet, by: Tile) -> TileSet:
    """The caller keeps them within one column of the grid, or they wrap into another row."""
    shift = by[1] * STRIDE + by[0]
    return tiles << shift if shift >= 0 else tiles >> -shift


def around(tiles: TileSet) -> TileSet:
    """The tiles and all that touch them, at a corner too."""
    wide = tiles | tiles << 1 | tiles >> 1
    return wide | wide << STRIDE | wide >> STRIDE


def rectangle(region: Region) -> TileSet:
    line = (1 << region.cols) - 1
    return moved(sum(line << row * STRIDE for row in range(region.rows)), (region.col, region.row))


def bounds(tiles: TileSet) -> Region:
    return Region.around(list(tiles_in(tiles)))


def origins(within: TileSet, shape: TileSet) -> TileSet:
    """Every tile to which the shape's (0, 0) can go so that all of it lies within."""
    found = -1
    for col, row in tiles_in(shape):
        found &= within >> row * STRIDE + col
    return found


def largest_rectangle(tiles: TileSet, shortest_side: int) -> Region | None:
    best, rows, tall = None, 1, tiles
    while tall:
        cols, wide = 1, tall
        while wider := wide & wide >> 1:
            cols, wide = cols + 1, wider
        if min(cols, rows) >= shortest_side and (best is None or cols * rows > best.cols * best.rows):
            best = Region(*next(tiles_in(wide)), cols, rows)
        rows, tall = rows + 1, tall & tall >> STRIDE
    return best


def runs(tiles: TileSet) -> Iterator[Region]:
    """The unbroken stretches of each row."""
    for (col, row), (last, _) in zip(
        tiles_in(tiles & ~(tiles << 1)), tiles_in(tiles & ~(tiles >> 1)), strict=True
    ):
        yield Region(col, row, last - col + 1, 1)


def walls_of(layout: Layout) -> TileSet:
    return tiles_except(layout, set(layout.tiles) - {WALL})


def doorway_gaps(floor: TileSet, walls: TileSet) -> TileSet:
    """The short gaps in lines of wall, of which at least one end has floor on both sides."""
    found = 0
    for (back, on), (side, other_side) in _WAYS:
        ends = walls & moved(floor, side) & moved(floor, other_side)
        found |= _between(ends, walls, floor, back, on) | _between(walls, ends, floor, back, on)
    return found


def _between(first: TileSet, last: TileSet, floor: TileSet, back: Tile, on: Tile) -> TileSet:
    """The short runs of floor from one of the first tiles to one of the last."""
    found = 0
    for width in range(1, _WIDEST_DOORWAY + 1):
        first = moved(first, on) & floor
        gap = first & moved(last, back)
        for _ in range(width):
            found |= gap
            gap = moved(gap, back)
    return found
