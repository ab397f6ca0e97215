"""Walkable tiles as the bits of one integer, so that a search moves its whole front in a few shifts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from asset_manager import limits
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.placement import Position, known_placements, solid_tiles

TileSet = int
"""Bit `row * STRIDE + col` stands for a tile."""

_SIDE = limits.GRID_SIDE
STRIDE = _SIDE + 1
"""The spare column keeps a step sideways from wrapping into the next row."""


def bit(tile: Position) -> TileSet:
    """Empty for a position between tiles or outside any grid."""
    col, row = tile
    on_grid = 0 <= col < _SIDE and 0 <= row < _SIDE and not (col % 1 or row % 1)
    return 1 << int(row * STRIDE + col) if on_grid else 0


def tiles_in(tiles: TileSet) -> Iterator[Tile]:
    return (_tile(digit.start()) for digit in re.finditer("1", f"{tiles:b}"[::-1]))


def beside(tiles: TileSet) -> TileSet:
    return tiles << 1 | tiles >> 1 | tiles << STRIDE | tiles >> STRIDE


def tiles_except(layout: Layout, kinds: Iterable[int]) -> TileSet:
    left_out, cols = frozenset(kinds), layout.cols
    digits = "".join(["0" if tile in left_out else "1" for tile in layout.tiles])
    rows = (digits[start : start + cols].ljust(STRIDE, "0") for start in range(0, len(digits), cols))
    return int("".join(rows)[::-1], 2)


def floor_of(layout: Layout) -> TileSet:
    return tiles_except(layout, (WALL, VOID))


def solids_of(layout: Layout, catalog: Catalog) -> TileSet:
    solid, shapes = 0, dict[str, list[Position]]()
    for _, placed, entry in known_placements(layout, catalog):
        if entry.id not in shapes:
            shapes[entry.id] = solid_tiles(entry, 0, 0)
        for col, row in shapes[entry.id]:
            solid |= bit((placed.col + col, placed.row + row))
    return solid


def waves(start: TileSet, within: TileSet) -> Iterator[TileSet]:
    """The start, then the tiles one step away, then two, and so on."""
    front, unseen = start, within & ~start
    while front:
        yield front
        front = beside(front) & unseen
        unseen ^= front


def flood(start: TileSet, within: TileSet) -> TileSet:
    reached = 0
    for wave in waves(start, within):
        reached |= wave
    return reached


def stretches(tiles: TileSet) -> Iterator[TileSet]:
    while tiles:
        stretch = flood(tiles & -tiles, tiles)
        tiles ^= stretch
        yield stretch


def shortest_path(start: Position, goal: Position, within: TileSet) -> list[Tile] | None:
    """The tiles after `start`, up to `goal`; None if there is no way. The start need not be walkable."""
    here, nearer = bit(start), list[TileSet]()
    for wave in waves(bit(goal) & within, within | here):
        if wave & here:
            break
        nearer.append(wave)
    else:
        return None
    path, index, step = [], here.bit_length() - 1, 1
    for wave in reversed(nearer):
        # Of equally short ways, take the one that keeps straight on.
        for way in (step, -STRIDE, STRIDE, -1, 1):
            if index + way >= 0 and wave >> index + way & 1:
                step = way
                break
        index += step
        path.append(_tile(index))
    return path


def random_tile(tiles: TileSet, random: Random) -> Tile:
    """Each tile of a set that is not empty is equally likely."""
    above, low, high = random.randrange(tiles.bit_count()), 0, tiles.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (tiles >> middle).bit_count() > above else (low, middle)
    return _tile(low)


def nearest_tile(tile: Position, tiles: TileSet) -> Tile:
    """The closest of a set that is not empty, whatever lies between."""
    col, row = (min(max(round(value), 0), _SIDE - 1) for value in tile)
    reached = bit((col, row))
    while not reached & tiles:
        reached = (reached | beside(reached)) & _EVERY_TILE
    return _tile((reached & tiles).bit_length() - 1)


@dataclass(frozen=True)
class Ground:
    """The floor tiles and solid tiles of an office, as bit sets."""

    floor: TileSet
    solid: TileSet

    def walkable(self, own_seat: Position | None = None) -> TileSet:
        """An agent's own seat is walkable for it alone."""
        return self.floor & (~self.solid | (bit(own_seat) if own_seat else 0))


def _tile(index: int) -> Tile:
    return index % STRIDE, index // STRIDE


_EVERY_TILE = int(("0" + "1" * _SIDE) * _SIDE, 2)
