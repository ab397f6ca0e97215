"""Finding the rooms of any office: floor that walls and doorways enclose.

Where no wall parts a large floor, a change of its pattern or tint does.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from statistics import mode
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.ground import ground_look

UP, DOWN, LEFT, RIGHT = SIDES = (0, -1), (0, 1), (-1, 0), (1, 0)
WIDEST_DOORWAY, THICKEST_WALL = 5, 3
_SMALLEST_OPEN_ROOM, _WIDEST_STRIP = 18, 2
"""In tiles. A smaller patch or a strip of another floor is a part of the room around it."""
_MOST_OF_A_BORDER = 0.6
_FEW_TILES = 6
_OPEN_GROUND = 10
_WALL_TO_WALL = 0.8
"""The share of a room that such a carpet covers. It often stops short of the row that a front wall hides."""


def floor_tiles(layout: Layout) -> set[Tile]:
    return {tile for tile in Region.whole(layout).tiles if layout.is_floor(*tile)}


def touches_wall(layout: Layout, tiles: Iterable[Tile], ways: Collection[Tile] = SIDES) -> bool:
    return any(layout.tile(*step(tile, way)) == WALL for tile in tiles for way in ways)


def wall_tiles(layout: Layout) -> set[Tile]:
    return {tile for tile in Region.whole(layout).tiles if layout.tile(*tile) == WALL}


def step(tile: Tile, way: Tile, times: int = 1) -> Tile:
    return tile[0] + way[0] * times, tile[1] + way[1] * times


def run_from(tile: Tile, way: Tile, within: Collection[Tile]) -> list[Tile]:
    """The tile and those that follow it in a line, as long as they are `within`."""
    run = []
    while tile in within:
        run.append(tile)
        tile = step(tile, way)
    return run


def run_through(tile: Tile, way: Tile, within: Collection[Tile]) -> list[Tile]:
    """The whole line of tiles `within` that `tile` is a part of."""
    back = run_from(tile, (-way[0], -way[1]), within)
    return run_from(back[-1], way, within) if back else []


class Edge(NamedTuple):
    """A straight side of a room, with a wall or without: the room's own tiles along it, and the way out."""

    tiles: tuple[Tile, ...]
    outward: Tile

    def has_wall(self, layout: Layout) -> bool:
        return any(layout.tile(*step(tile, self.outward)) == WALL for tile in self.tiles)

    def is_outer(self, layout: Layout) -> bool:
        """Whether there is nothing for a good way beyond it and its wall."""
        beyond = product(self.tiles, range(1 + self.has_wall(layout), _OPEN_GROUND + 1))
        return all(layout.tile(*step(tile, self.outward, far)) == VOID for tile, far in beyond)


@dataclass(frozen=True)
class Room:
    """The floor of one room, without its doorways."""

    tiles: frozenset[Tile]

    @cached_property
    def box(self) -> Region:
        return Region.around(self.tiles)

    @cached_property
    def edges(self) -> list[Edge]:
        edges: list[Edge] = []
        for outward in SIDES:
            along = abs(outward[1]), abs(outward[0])
            rim = {tile for tile in self.tiles if step(tile, outward) not in self.tiles}
            firsts = (tile for tile in sorted(rim) if step(tile, along, -1) not in rim)
            edges += (Edge(tuple(run_from(first, along, rim)), outward) for first in firsts)
        return edges

    def outermost_edge(self, outward: Tile) -> Edge:
        """Never an entrance, which would move without the wall that it is in."""
        return max(
            (edge for edge in self.edges if edge.outward == outward and not self._is_niche(edge)),
            key=lambda edge: (edge.tiles[0][0] * outward[0] + edge.tiles[0][1] * outward[1], len(edge.tiles)),
        )

    def _is_niche(self, edge: Edge) -> bool:
        """Whether it lies one tile beyond the room's side, and is no wider than a doorway."""
        along = abs(edge.outward[1]), abs(edge.outward[0])
        jambs = step(edge.tiles[0], along, -1), step(edge.tiles[-1], along)
        return (
            len(edge.tiles) <= WIDEST_DOORWAY
            and self.tiles.isdisjoint(jambs)
            and all(step(jamb, edge.outward, -1) in self.tiles for jamb in jambs)
        )

    def whole_side(self, layout: Layout, edge: Edge) -> Edge:
        """The edge with those that an entrance in the same wall parts from it."""
        outward = edge.outward

        def is_rim(tile: Tile) -> bool:
            beyond = step(tile, outward)
            return beyond not in self.tiles or layout.tile(*step(beyond, outward)) == VOID

        if not edge.has_wall(layout):
            return edge
        along = abs(outward[1]), abs(outward[0])
        return Edge(tuple(run_through(edge.tiles[0], along, set(filter(is_rim, self.tiles)))), outward)

    def furniture(self, layout: Layout, catalog: Catalog) -> list[int]:
        """What stands in it, and what hangs on the walls behind it."""
        found = []
        for index, placed in enumerate(layout.furniture):
            base = base_tiles(placed, catalog)
            tile = base[len(base) // 2]
            # Of an unknown type only the top is known, which may reach a row above its wall.
            for _ in range(1 if catalog.get(placed.type) else 2):
                tile = tile if layout.is_floor(*tile) else step(tile, DOWN)
            if tile in self.tiles:
                found.append(index)
        return found

    def sure_furniture(self, layout: Layout, catalog: Catalog) -> list[int]:
        """Without a placeholder just behind a thin wall, which may be a picture of the room in front."""

        def is_unsure(placed: Placement) -> bool:
            wall, front = (step(base_tiles(placed, catalog)[0], DOWN, far) for far in (1, 2))
            is_others = layout.tile(*wall) == WALL and layout.is_floor(*front) and front not in self.tiles
            return is_others and not catalog.get(placed.type)

        return [index for index in self.furniture(layout, catalog) if not is_unsure(layout.furniture[index])]

    def area(self, layout: Layout) -> str | None:
        """The one that most of its floor is in."""
        return mode(layout.area(*tile) for tile in self.tiles)

    def areas(self, layout: Layout) -> list[str]:
        """Those that have more than a few of its tiles, the largest first. Teams may share an open floor."""
        sizes = Counter(filter(None, (layout.area(*tile) for tile in sorted(self.tiles))))
        return [label for label, size in sizes.most_common() if size >= min(_FEW_TILES, len(self.tiles))]

    def part_in(self, layout: Layout, area: str | None) -> "Room":
        """Its floor in one area if it has several, and else all of it."""
        if area not in (areas := self.areas(layout)) or len(areas) < 2:
            return self
        return Room(frozenset(tile for tile in self.tiles if layout.area(*tile) == area))

    def parts(self, layout: Layout) -> "dict[str | None, Room]":
        """Its floor by area."""
        areas = self.area(layout), *self.areas(layout)
        parts = {area: frozenset(t for t in self.tiles if layout.area(*t) == area) for area in areas}
        return {area: Room(tiles) if len(parts) > 1 else self for area, tiles in parts.items()}

    def rugs(self, layout: Layout) -> list[Tile]:
        """The tiles with carpet, unless that goes from wall to wall and so is the room's floor."""
        carpeted = [tile for tile in self.tiles if layout.carpet(*tile)]
        return carpeted if len(carpeted) < _WALL_TO_WALL * len(self.tiles) else []


def tiles_of(rooms: Iterable[Room]) -> set[Tile]:
    return {tile for room in rooms for tile in room.tiles}


class Rooms:
    """The rooms and doorways of a layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        rooms, doorways = _found_in(_Ground(layout.cols, layout.tiles, layout.tile_colors, layout))
        self.rooms, self.doorways = list(rooms), list(doorways)
        self.doorway_tiles = {tile for doorway in doorways for tile in doorway.tiles}
        self._room_of = {tile: room for room in self.rooms for tile in room.tiles}

    def at(self, tile: Tile) -> Room | None:
        """A wall or doorway counts to a room beside it, first to the one that sees its face."""
        if tile in self._room_of or not (self.layout.tile(*tile) == WALL or self.doorway_at(tile)):
            return self._room_of.get(tile)
        around = (step(tile, way, far) for far in (1, 2) for way in (DOWN, RIGHT, LEFT, UP, (1, 1), (-1, 1)))
        return next((self._room_of[near] for near in around if near in self._room_of), None)

    def doorways_of(self, room: Room) -> list[Region]:
        beside = {step(tile, way) for tile in room.tiles for way in SIDES}
        return [doorway for doorway in self.doorways if not beside.isdisjoint(doorway.tiles)]

    def doorway_at(self, tile: Tile) -> Region | None:
        return next((doorway for doorway in self.doorways if doorway.contains(*tile)), None)


@dataclass(frozen=True)
class _Ground:
    """A layout that equals every other with the same floors and walls."""

    cols: int
    tiles: tuple[int, ...]
    tints: object = field(hash=False)
    layout: Layout = field(compare=False)


@lru_cache(maxsize=16)
def _found_in(ground: _Ground) -> tuple[list[Room], list[Region]]:
    """Kept, since an edit asks again for each arrangement of the furniture that it tries."""
    layout, floor = ground.layout, floor_tiles(ground.layout)
    doorways = _doorways(layout, floor)
    spaces = connected_parts(floor.difference(*(doorway.tiles for doorway in doorways)))
    return [Room(frozenset(part)) for space in spaces for part in _by_floor(layout, space)], doorways


class _Gap(NamedTuple):
    """Equal short runs of floor between walls, side by side: a doorway, or a stretch of a corridor."""

    runs: list[list[Tile]]
    along: Tile

    def opens_on_both_sides(self, floor: Collection[Tile]) -> bool:
        across = self.along[1], self.along[0]
        return all(
            any(step(tile, across, sign) in floor for tile in run)
            and any(
                step(end, across, sign) in floor and step(step(end, across, sign), self.along, out) in floor
                for end, out in ((run[0], -1), (run[-1], 1))
            )
            for run, sign in ((self.runs[0], -1), (self.runs[-1], 1))
        )

    def touches_wall(self, layout: Layout) -> bool:
        """With void at both ends, it is a bridge."""
        ends = (step(run[at], self.along, out) for run in self.runs for at, out in ((0, -1), (-1, 1)))
        return any(layout.tile(*tile) == WALL for tile in ends)

    def wall_in_line(self, layout: Layout) -> int:
        """How many of the two tiles beyond each end are wall."""
        run = self.runs[0]
        beyond = (
            step(end, self.along, out * far) for end, out in ((run[0], -1), (run[-1], 1)) for far in (1, 2)
        )
        return sum(layout.tile(*tile) == WALL for tile in beyond)


def _doorways(layout: Layout, floor: set[Tile]) -> list[Region]:
    """The likeliest are closed first, after which a corridor no longer seems to widen at each door."""
    gaps = [gap for along in (RIGHT, DOWN) for gap in _gaps(floor, along) if gap.wall_in_line(layout)]
    gaps.sort(key=lambda gap: (len(gap.runs), -gap.wall_in_line(layout), len(gap.runs[0])))
    left, found = set(floor), []
    for gap in gaps:
        tiles = [tile for run in gap.runs for tile in run]
        if left.issuperset(tiles) and gap.touches_wall(layout) and gap.opens_on_both_sides(left):
            left.difference_update(tiles)
            found.append(Region.around(tiles))
    return found


def _gaps(floor: set[Tile], along: Tile) -> Iterator[_Gap]:
    across = along[1], along[0]
    runs = {
        tile: run_from(tile, along, floor) for tile in sorted(floor) if step(tile, along, -1) not in floor
    }
    for width in range(1, WIDEST_DOORWAY + 1):
        firsts = {first: run for first, run in runs.items() if len(run) == width}
        for first in firsts:
            if step(first, across, -1) not in firsts:
                stack = [firsts[tile] for tile in run_from(first, across, firsts)]
                if len(stack) <= THICKEST_WALL:
                    yield _Gap(stack, along)


def connected_parts(
    tiles: Iterable[Tile], look: Callable[[Tile], object] = lambda tile: None
) -> list[list[Tile]]:
    """The sets of tiles that look alike and are joined by their sides."""
    left, parts = {tile: look(tile) for tile in sorted(tiles, reverse=True)}, []
    while left:
        first, wanted = left.popitem()
        part = [first]
        for col, row in part:
            for tile in ((col + 1, row), (col - 1, row), (col, row + 1), (col, row - 1)):
                if tile in left and left[tile] == wanted:
                    del left[tile]
                    part.append(tile)
        parts.append(part)
    return parts


def _by_floor(layout: Layout, space: list[Tile]) -> list[list[Tile]]:
    """An open plan as its large floors that reach two walls, each with the small ones nearest to it."""
    patches = connected_parts(space, lambda tile: ground_look(layout, *tile))
    parts = [
        part
        for part in patches
        if len(part) >= _SMALLEST_OPEN_ROOM
        and min(Region.around(part)[2:]) > _WIDEST_STRIP
        and sum(any(not layout.is_floor(*step(tile, way)) for tile in part) for way in SIDES) >= 2
    ]
    if len(parts) < 2:
        return [space]
    number_at = {tile: number for number, part in enumerate(parts) for tile in part}
    for patch in (patch for patch in patches if patch[0] not in number_at):
        around = (step(tile, way) for tile in patch for way in SIDES)
        borders = Counter(number_at[tile] for tile in around if tile in number_at)
        # A kitchen's strip of tiles goes whole to the room that it lies along.
        for number, length in borders.most_common(1):
            if length >= _MOST_OF_A_BORDER * borders.total():
                parts[number] += patch
    left = set(space).difference(*parts)
    front = [(tile, part) for part in parts for tile in part]
    for tile, part in front:
        for near in (step(tile, way) for way in SIDES):
            if near in left:
                left.remove(near)
                part.append(near)
                front.append((near, part))
    return parts


def outline(layout: Layout) -> list[int]:
    """The lengths of the office's sides."""
    built = Room(frozenset(tile for tile in Region.whole(layout).tiles if layout.tile(*tile) != VOID))
    return [len(edge.tiles) for edge in built.edges]
