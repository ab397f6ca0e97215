"""Opening the walls between the furnished rooms of a plan."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.plans import DOOR_WALL
from asset_manager.generator.styles import HALL, LOUNGE, WORK, Style
from asset_manager.generator.tile_sets import DOWN, LEFT, RIGHT, UP, moved, rectangle
from asset_manager.office.edits.grid import Region

_SECOND_WAYS = 0.6
"""Two rooms that can already be reached from one another get a door too if it costs less than this."""
_SLIT = 1.5
"""The flaws of a door that is one tile wide."""
_ALCOVE_ROWS = 4
"""A kitchen as shallow as this is open at its side."""


class Door(NamedTuple):
    """A gap in the wall between two rooms, which are named by index. The first lies left or behind."""

    rooms: tuple[int, int]
    gap: Region
    flaws: float
    """How ill placed it looks: 0 on a room's axis, and about 1 at a random spot."""


def choose_doors(
    draft: Draft, style: Style, furnishers: Sequence[Furnisher], floors: Sequence[Region], random: Random
) -> list[Door] | None:
    """None if furniture or a wall too short keeps some room from being joined to the rest."""
    possible = []
    for rooms in permutations(range(len(floors)), 2):
        pair, (first, second) = {furnishers[room].kind for room in rooms}, (floors[room] for room in rooms)
        if not (wall := _shared_wall(first, second)):
            continue
        recipes = [furnishers[room].recipe for room in rooms]
        # A kitchen needs its back wall for the counter.
        keeps_wall = wall.rows == 1 and bool(recipes[1].fittings)
        is_open = pair <= set(style.open_rooms)
        if wall.rows == 1:
            gaps = _back_gaps(wall, first, second, aside=keeps_wall or is_open)
        else:
            is_alcove = wall.rows <= _ALCOVE_ROWS and any(recipe.fittings for recipe in recipes)
            gaps = _side_gaps(wall, first, second, is_open=is_open or is_alcove)
        if best := _best_gap(draft, gaps, wall, random):
            is_needed = (is_open and not keeps_wall) or bool(pair & {HALL, style.centre})
            detour = 1.5 if keeps_wall or any(r.quiet for r in recipes) else 0.3 * (pair == {WORK})
            cost = best[0] + (-2 if is_needed else detour + random.random())
            # Doors to common rooms come first, so that few ways lead through another team's room.
            rank = cost - sum(furnishers[room].is_common for room in rooms)
            possible.append((rank, cost, Door(rooms, best[1], best[0])))
    joined, doors = [{room} for room in range(len(floors))], []
    for _, cost, door in sorted(possible):
        one, other = (joined[room] for room in door.rooms)
        if one is not other or cost < _SECOND_WAYS:
            doors.append(door)
            one |= other
            for room in other:
                joined[room] = one
    return doors if len(joined[0]) == len(floors) else None


def choose_entrance(draft: Draft, kinds: Sequence[str], floors: Sequence[Region]) -> Door | None:
    """A gap in the middle of the front of a corridor, a work room or a lounge that has the space."""
    front = max(floor.row + floor.rows for floor in floors)
    for kind, clear_rows in ((HALL, 2), (WORK, 3), (LOUNGE, 2)):
        for room, floor in enumerate(floors):
            cols = 3 if floor.cols % 2 else 2 + 2 * (floor.cols > 9)
            gap = Region(floor.col + (floor.cols - cols) // 2, front + 1, cols, 1)
            way_in = rectangle(gap._replace(row=front - clear_rows, rows=clear_rows))
            if (
                kinds[room] == kind
                and floor.row + floor.rows == front
                and not way_in & (draft.solid | draft.rugs)
            ):
                return Door((room, room), gap, 0)
    return None


def _shared_wall(first: Region, second: Region) -> Region | None:
    """The wall right of the first room or before it, as far as both see it."""
    right = Region(first.col + first.cols, first.row, 1, first.rows)
    before = Region(first.col, first.row + first.rows + 1, first.cols, 1)
    wall = right.intersection(Region(second.col - 1, second.row, 1, second.rows)) or before.intersection(
        Region(second.col, second.row - 1, second.cols, 1)
    )
    return wall if wall and max(wall.cols, wall.rows) >= DOOR_WALL else None


def _side_gaps(wall: Region, left: Region, right: Region, *, is_open: bool) -> Iterator[tuple[float, Region]]:
    """Each is a row longer than it looks, since the wall in front hides one."""
    if is_open:
        # Where the two rooms end on different rows, a wall that stops short would leave a pillar.
        yield 0.3 * (left.row != right.row), wall._replace(rows=wall.rows + 1)
    for rows in (3, 4)[: 1 + (wall.rows > 7)]:
        for step in range(wall.rows - rows + 1):
            gap = Region(wall.col, wall.row + step, 1, rows)
            off_axis = min(abs(2 * (gap.row - room.row) + rows - 1 - room.rows) for room in (left, right))
            at_back = gap.row in (left.row, right.row)
            yield is_open + min(1, off_axis // 2 * 0.25) + 0.5 * at_back, gap


def _back_gaps(wall: Region, behind: Region, front: Region, *, aside: bool) -> Iterator[tuple[float, Region]]:
    """On the axis of a room, or flush with a corner, which is preferred if the door should be `aside`."""
    for cols in (1, 2, 3)[: 2 + (wall.cols > 6)]:
        for step in range(wall.cols - cols + 1):
            gap = Region(wall.col + step, wall.row, cols, 1)
            before, after = _margins(gap, front)
            if before == after:
                flaws = 1.2 * aside
            elif min(before, after) == 0:
                flaws = 0.5 * (not aside)
            else:
                flaws = (0.35 if len(set(_margins(gap, behind))) == 1 else 0.9) + 0.6 * aside
                # A single tile of wall beside a door holds nothing.
                flaws += 0.6 * (min(before, after) == 1)
            yield flaws + _SLIT * (cols == 1) + 0.15 * (cols == 3), gap


def _margins(gap: Region, room: Region) -> tuple[int, int]:
    return gap.col - room.col, room.col + room.cols - gap.col - gap.cols


def _best_gap(
    draft: Draft, gaps: Iterator[tuple[float, Region]], wall: Region, random: Random
) -> tuple[float, Region] | None:
    """The least flawed of those that have free floor on both sides and are in view, with its flaws."""
    ways = (UP, DOWN) if wall.rows == 1 else (LEFT, RIGHT)
    scored = []
    for flaws, gap in gaps:
        tiles = rectangle(gap)
        near = moved(tiles, ways[0]) | moved(tiles, ways[1])
        if gap.rows > wall.rows:
            scored.append((flaws + 0.5 * bool(near & draft.solid), gap))
        elif not near & draft.solid and moved(tiles, ways[1]) & ~draft.covered:
            far = moved(near, ways[0]) | moved(near, ways[1])
            crowding = 0.5 * (near & draft.covered).bit_count() + 0.05 * (far & draft.solid).bit_count()
            scored.append((flaws + crowding + random.random() / 8, gap))
    return min(scored, default=None)
