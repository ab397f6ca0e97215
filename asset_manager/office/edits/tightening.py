"""Shrinking a room to fit its furniture."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.along_walls import loose_furniture, seated_furniture
from asset_manager.office.edits.grid import Region, occupied_tiles, resize_grid
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.room_size import LEAST_STEP, EdgeMove, Resized
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, Room, Rooms
from asset_manager.office.edits.taking_down import TakenDown, hanging_furniture, shrunk_past_wall_items

_ROOMY = 4


class Tightened(NamedTuple):
    """An office with a smaller room, on the grid that it had."""

    layout: Layout
    room: Room
    lost: Sequence[int] = ()
    """The indexes that the wall items had which no longer fit."""


def tightened(layout: Layout, catalog: Catalog, room: Room) -> Tightened:
    """As far as every room keeps its aisles, and none gains floor."""
    if not (main := _main_tiles(layout, catalog) & room.tiles):
        raise AssetError("The room has no furniture to fit. Drag a wall to resize it.")
    if not any(_spare_lines(layout, room, main, line) for line in Line):
        raise AssetError("The room fits its furniture already.")
    result = Tightened(layout, room)
    # Columns come last, since only they can cost furniture and so shift its indexes.
    for sides in ((DOWN, UP), (RIGHT, LEFT)):
        result = next(_shrunk(result.layout, result.room, catalog, sides), result)
    if result.layout is layout:
        raise AssetError(
            "The other rooms leave it no way to shrink. Drag a wall with Shift to move it alone."
        )
    return result


def is_roomy(layout: Layout, catalog: Catalog, room: Room) -> bool:
    """Whether a good part of it is spare floor, going by its own furniture."""
    main = _main_tiles(layout, catalog) & room.tiles
    return bool(main) and any(_spare_lines(layout, room, main, line) >= _ROOMY for line in Line)


def _shrunk(layout: Layout, room: Room, catalog: Catalog, sides: tuple[Tile, Tile]) -> Iterator[Tightened]:
    """The smallest first. They are sought with bare walls, since hanging things again is slow."""
    line, edges = Line.across(sides[0]), [room.outermost_edge(side) for side in sides]
    bare, aisles = (
        furniture.delete(layout, hanging_furniture(layout, catalog)),
        _count_aisles(layout, catalog),
    )
    moves = [EdgeMove(bare, catalog, room, edge) for edge in edges]
    moves += [EdgeMove(bare, catalog, room, e, alone=True) for e in edges if e.is_outer(layout)]

    def is_good(resized: Resized, move: EdgeMove, lines: int) -> bool:
        return (
            (resized.distance, resized.alone) == (-lines, lines * move.is_alone)
            and not resized.crowds_door
            and _count_aisles(resized.layout, catalog) >= aisles
        )

    @cache
    def reaches(move: EdgeMove, lines: int) -> bool:
        """Step by step, since most moves fail early."""
        return not lines or (reaches(move, lines - 1) and is_good(move.by(-lines), move, lines))

    spare = _spare_lines(layout, room, _main_tiles(layout, catalog), line)
    for lines, move in product(range(spare, 0, -1), moves):
        if (lines >= LEAST_STEP or not move.is_alone) and reaches(move, lines):
            for resized, lost in _with_wall_items(move.in_layout(layout), catalog, lines):
                col, row = resized.corner
                after = resize_grid(resized.layout, Region(-col, -row, layout.cols, layout.rows))
                if is_good(resized, move, lines) and (smaller := Rooms(after).at(move.fixed_tile)):
                    yield Tightened(after, smaller, lost)


def _with_wall_items(move: EdgeMove, catalog: Catalog, lines: int) -> Iterator[TakenDown]:
    yield TakenDown(move.by(-lines), [])
    if move.line is Line.COLUMN and (taken := shrunk_past_wall_items(move, catalog, -lines)):
        yield taken


def _main_tiles(layout: Layout, catalog: Catalog) -> set[Tile]:
    """Those of rugs and of the furniture that needs a way round it. Plants and bins go with their wall."""
    entries = ((i, catalog.get(layout.furniture[i].type)) for i in loose_furniture(layout, catalog))
    large = (i for i, entry in entries if entry and entry.category != "decor" and entry.solid_size != (1, 1))
    pieces = (layout.furniture[index] for index in seated_furniture(layout, catalog).union(large))
    held = {tile for placed in pieces for tile in occupied_tiles(placed, catalog).tiles}
    return held.union(*(room.rugs(layout) for room in Rooms(layout).rooms))


def _aisles(layout: Layout, room: Room, main: set[Tile], line: Line) -> list[int]:
    """The widths of the free strips that cross the whole room."""
    places = sorted({line.swap(*tile)[0] for tile in room.tiles})
    if line is Line.ROW and room.outermost_edge(DOWN).has_wall(layout):
        # The front wall hides a row.
        places.pop()
    taken = {line.swap(*tile)[0] for tile in main & room.tiles}
    return [len(list(run)) for is_taken, run in groupby(places, taken.__contains__) if not is_taken]


def _spare_lines(layout: Layout, room: Room, main: set[Tile], line: Line) -> int:
    return sum(width - 1 for width in _aisles(layout, room, main, line))


def _count_aisles(layout: Layout, catalog: Catalog) -> int:
    main = _main_tiles(layout, catalog)
    return sum(len(_aisles(layout, room, main, line)) for room, line in product(Rooms(layout).rooms, Line))
