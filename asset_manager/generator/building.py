"""Building an office from its plan: floors and walls, main groups, doors, decoration and areas."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from asset_manager import limits
from asset_manager.generator.arrangements import best_fit
from asset_manager.generator.decorating import decorate
from asset_manager.generator.doors import choose_doors, choose_entrance
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.plans import Plan
from asset_manager.generator.styles import HALL, WORK, Style
from asset_manager.generator.tile_sets import DOWN, around, moved, rectangle, tile_set
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.areas import add_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_ground
from asset_manager.office.templates import empty_office
from asset_manager.packs.library import Library

SHARED_AREA = "Shared rooms"


class Room(NamedTuple):
    """A room that the office is to have. Only a work room has to seat exactly what it says."""

    furnisher: Furnisher
    seats: int
    team: str | None


def build(
    library: Library, style: Style, plan: Plan, rooms: Sequence[Room], teams: Sequence[str], random: Random
) -> Layout | None:
    """The main groups go in first, and the doors where those leave room."""
    floors, catalog = list(plan.values()), library.catalog
    layout, tiles = _shell(library, rooms, floors, enclosed=random.random() < style.enclosed)
    draft, back = Draft(layout, catalog), min(floor.row for floor in floors)
    for room, (space, floor) in zip(rooms, plan.items(), strict=True):
        if best := best_fit(space.choices, floor.cols, floor.rows):
            # What stands at a side wall goes to the outer one, which needs no door.
            flipped = 2 * floor.col + floor.cols > layout.cols
            seats = room.furnisher.arrange(draft, best, floor, door_behind=floor.row > back, flipped=flipped)
            if seats < sum(line.seats for line in best.lines):
                return None
    kinds = [room.furnisher.kind for room in rooms]
    doors = choose_doors(draft, style, kinds, floors, random)
    if doors is None:
        return None
    way_in = 0
    if entrance := choose_entrance(draft, kinds, floors):
        doors.append(entrance)
        way_in = rectangle(entrance.gap._replace(row=entrance.gap.row - 2, rows=3))
        # At an open front, a mat would hang over the edge.
        if entrance.gap.row < layout.rows:
            rooms[entrance.rooms[0]].furnisher.lay_rug(draft, way_in & ~moved(way_in, DOWN))
    layout = draft.layout
    for door in doors:
        # The floor behind a back wall runs through its gap, so that floors meet at the wall's foot.
        owner = door.rooms[door.gap.cols == 1 and kinds[door.rooms[1]] in (HALL, WORK)]
        gap = [tile for tile in door.gap.tiles if layout.contains(*tile)]
        layout = paint_ground(layout, gap, *rooms[owner].furnisher.colours.floor)
        tiles[owner] += gap
    draft = Draft(layout, catalog)
    draft.doorways |= around(way_in)
    # From the front, since what hangs on a wall takes floor from the room behind it.
    for number in sorted(range(len(rooms)), key=lambda number: -floors[number].row):
        decorate(draft, rooms[number].furnisher, tile_set(tiles[number]))
    return _with_areas(draft.layout, teams, rooms, tiles)


def _shell(
    library: Library, rooms: Sequence[Room], floors: Sequence[Region], *, enclosed: bool
) -> tuple[Layout, list[list[Tile]]]:
    """Floors and walls, and the tiles of each room. The front wall may be left out, to look in."""
    cols, rows = max(f.col + f.cols for f in floors) + 1, max(f.row + f.rows for f in floors)
    if enclosed and rows + 2 <= limits.GRID_SIDE:
        rows += 2
    layout = empty_office(library, cols, rows)
    walled = (Region(f.col - 1, f.row - 1, f.cols + 2, f.rows + 3) for f in floors)
    walls = {tile for region in walled for tile in region.tiles}
    layout = paint_ground(layout, walls, WALL, rooms[0].furnisher.colours.wall)
    tiles = [[t for t in f._replace(rows=f.rows + 1).tiles if t[1] < rows] for f in floors]
    for room, own in zip(rooms, tiles, strict=True):
        layout = paint_ground(layout, own, *room.furnisher.colours.floor)
    return layout, tiles


def _with_areas(
    layout: Layout, teams: Sequence[str], rooms: Sequence[Room], tiles: Sequence[list[Tile]]
) -> Layout:
    """Shared rooms get one too, or agents of no team would fill the sofas before any desk."""
    if not teams:
        return layout
    shared = SHARED_AREA
    while shared in teams:
        shared += " 2"
    for label in (*teams, shared):
        layout = add_area(layout, label)
        own = (t for room, ts in zip(rooms, tiles, strict=True) if (room.team or shared) == label for t in ts)
        layout = paint_area(layout, own, label)
    return layout
