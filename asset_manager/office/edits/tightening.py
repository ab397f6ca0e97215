"""Shrinking a room to fit its furniture."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.along_walls import feet_of, loose_furniture, seated_furniture
from asset_manager.office.edits.grid import Region, occupied_tiles, resize_grid
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rehanging import newly_covered
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, Room, Rooms, outline, touches_wall
from asset_manager.office.edits.side_furniture import piles_up, shrunk_past_side_furniture, side_furniture
from asset_manager.office.edits.taking_down import TakenDown, shrunk_past_wall_items
from asset_manager.office.edits.wall_order import hanging_furniture

_ROOMY = 4


class Tightened(NamedTuple):
    """An office with a smaller room, on the grid that it had."""

    layout: Layout
    room: Room
    lost: Sequence[int] = ()
    """The indexes that the pieces had for which the walls have become too short."""


def tightened(layout: Layout, catalog: Catalog, room: Room, *, take_out: bool = True) -> Tightened:
    """As far as every room keeps its aisles, none gains floor, and the outline gets no step of one tile."""
    if not any(_main_tiles(layout, catalog, line, [room]) & room.tiles for line in Line):
        raise AssetError("The room has no furniture to fit. Drag a wall to resize it.")
    if not any(_spare_lines(layout, catalog, room, line) for line in Line):
        raise AssetError("The room fits its furniture already.")
    result = Tightened(layout, room)
    for sides in ((DOWN, UP), (RIGHT, LEFT)):
        # Where one wall stops, the other may have a way to go.
        while found := next(_shrunk(result.layout, result.room, catalog, sides, take_out=take_out), None):
            left = [index for index in range(len(layout.furniture)) if index not in result.lost]
            result = found._replace(lost=sorted([*result.lost, *(left[index] for index in found.lost)]))
    if result.layout is layout:
        raise AssetError(
            "It cannot shrink without crowding a room or notching the office. Try dragging a wall with Shift."
        )
    return result


def is_roomy(layout: Layout, catalog: Catalog, room: Room) -> bool:
    """Whether a good part of it is spare floor, going by its own furniture."""
    return any(_spare_lines(layout, catalog, room, line) >= _ROOMY for line in Line)


def _shrunk(
    layout: Layout, room: Room, catalog: Catalog, sides: tuple[Tile, Tile], *, take_out: bool
) -> Iterator[Tightened]:
    """The best first. They are sought with bare walls, since putting things back is slow."""
    line, edges = Line.across(sides[0]), [room.outermost_edge(side) for side in sides]
    along = side_furniture(layout, catalog, room) if line is Line.ROW else []
    bare = furniture.delete(layout, hanging_furniture(layout, catalog).union(*along))
    aisles, notches = _count_aisles(layout, catalog, line), outline(layout).count(1)
    moves = [EdgeMove(bare, catalog, room, edge) for edge in edges]
    moves += [EdgeMove(bare, catalog, room, e, alone=True) for e in edges if e.is_outer(layout)]

    def is_good(resized: Resized, move: EdgeMove, lines: int) -> bool:
        return (
            (resized.distance, resized.alone) == (-lines, lines * move.is_alone)
            and not resized.crowds_door
            and _count_aisles(resized.layout, catalog, line) >= aisles
        )

    @cache
    def reaches(move: EdgeMove, lines: int) -> bool:
        """Step by step, since most moves fail early."""
        return not lines or (reaches(move, lines - 1) and is_good(move.by(-lines), move, lines))

    def ways() -> Iterator[tuple[int, EdgeMove]]:
        """If the whole office cannot go all the way, a side less in its outline is worth a line."""
        spare = _spare_lines(layout, catalog, room, line)
        whole = [(spare, move) for move in moves if spare and not move.is_alone]
        yield from (way for way in whole if reaches(way[1], spare))
        rest = (way for way in product(range(spare, 0, -1), moves) if way not in whole)
        yield from sorted(((lines, move) for lines, move in rest if reaches(move, lines)), key=_cost)

    # A move keeps its steps, so each is worked out once for all distances.
    furnished = {move: move.in_layout(layout) for move in moves}
    for lines, move in ways():
        if outline(move.by(-lines).layout).count(1) > notches:
            continue
        for resized, lost in _furnished(furnished[move], catalog, lines):
            col, row = resized.corner
            after = resize_grid(resized.layout, Region(-col, -row, layout.cols, layout.rows))
            is_allowed = (take_out or not lost) and outline(after).count(1) <= notches
            if is_allowed and is_good(resized, move, lines) and (smaller := Rooms(after).at(move.fixed_tile)):
                yield Tightened(after, smaller, lost)


def _cost(way: tuple[int, EdgeMove]) -> tuple[int, bool]:
    """Of two as good, the one that leaves the other rooms as they are comes first."""
    lines, move = way
    return len(outline(move.by(-lines).layout)) - lines, not move.is_alone


def _furnished(move: EdgeMove, catalog: Catalog, lines: int) -> Iterator[TakenDown]:
    """With everything, unless that hides something, and then with as much as fits along the walls."""
    whole, is_narrower = move.by(-lines), move.line is Line.COLUMN
    is_piled = not is_narrower and piles_up(move.layout, whole.layout, catalog, move.room)
    if not (is_piled or newly_covered(move.layout, whole.layout, catalog)):
        yield TakenDown(whole, [])
    shrunk_past = shrunk_past_wall_items if is_narrower else shrunk_past_side_furniture
    if taken := shrunk_past(move, catalog, -lines):
        yield taken


def _main_tiles(layout: Layout, catalog: Catalog, line: Line, rooms: Sequence[Room]) -> set[Tile]:
    """Those of rugs and of the furniture that needs a way round it.

    Plants and bins go with their wall, and a cabinet can slide along a wall that gets shorter.
    """
    pieces = [layout.furniture[index] for index in seated_furniture(layout, catalog)]
    for placed in (layout.furniture[index] for index in loose_furniture(layout, catalog)):
        entry = catalog.get(placed.type)
        slides = line is Line.ROW and touches_wall(layout, feet_of([placed], catalog), (LEFT, RIGHT))
        if entry and entry.category != "decor" and entry.solid_size != (1, 1) and not slides:
            pieces.append(placed)
    held = {tile for placed in pieces for tile in occupied_tiles(placed, catalog).tiles}
    return held.union(*(room.rugs(layout) for room in rooms))


def _aisles(layout: Layout, room: Room, main: set[Tile], line: Line) -> list[int]:
    """The widths of the free strips that cross the whole room."""
    places = sorted({line.swap(*tile)[0] for tile in room.tiles})
    if line is Line.ROW and (front := room.outermost_edge(DOWN)).has_wall(layout):
        # The front wall hides a row, and an entrance is a part of the wall.
        places = [row for row in places if row < front.tiles[0][1]]
    taken = {line.swap(*tile)[0] for tile in main & room.tiles}
    return [len(list(run)) for is_taken, run in groupby(places, taken.__contains__) if not is_taken]


def _spare_lines(layout: Layout, catalog: Catalog, room: Room, line: Line) -> int:
    main = _main_tiles(layout, catalog, line, [room]) & room.tiles
    return sum(width - 1 for width in _aisles(layout, room, main, line)) if main else 0


def _count_aisles(layout: Layout, catalog: Catalog, line: Line) -> int:
    rooms = Rooms(layout).rooms
    main = _main_tiles(layout, catalog, line, rooms)
    return sum(len(_aisles(layout, room, main, line)) for room in rooms)
