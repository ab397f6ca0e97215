"""Opening the walls between the furnished rooms of a plan."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from asset_manager.generator.draft import Draft
from asset_manager.generator.styles import HALL, LOUNGE, WORK, Style
from asset_manager.generator.tile_sets import DOWN, LEFT, RIGHT, UP, moved, rectangle
from asset_manager.office.edits.grid import Region

_SECOND_WAYS = 0.45
"""The chance of a door between two rooms that can already be reached from one another."""


class Door(NamedTuple):
    """A gap in the wall between two rooms, which are named by index. The first lies left or behind."""

    rooms: tuple[int, int]
    gap: Region
    cost: float


def choose_doors(
    draft: Draft, style: Style, kinds: Sequence[str], floors: Sequence[Region], random: Random
) -> list[Door] | None:
    """None if furniture or a wall too short keeps some room from being joined to the rest."""
    # A kitchen needs its back wall for the counter.
    fitted = {kind for kind in set(kinds) if style.recipe(kind).fittings}
    possible = []
    for rooms in permutations(range(len(floors)), 2):
        pair = {kinds[room] for room in rooms}
        if wall := _shared_wall(floors[rooms[0]], floors[rooms[1]]):
            keeps_wall = wall.rows == 1 and kinds[rooms[1]] in fitted
            is_open = pair <= set(style.open_rooms) and not keeps_wall
            opening = _opening(draft, wall, random) if is_open else None
            if gap := opening or _best_gap(draft, wall, random, aside=keeps_wall):
                is_needed = is_open or bool(pair & {HALL, style.centre})
                detour = 2 if "meeting" in pair or keeps_wall else 1 if pair == {WORK} else 0
                possible.append(Door(rooms, gap, -1 if is_needed else detour + random.random()))
    joined, doors = [{room} for room in range(len(floors))], []
    for door in sorted(possible, key=lambda door: door.cost):
        one, other = (joined[room] for room in door.rooms)
        if one is not other or door.cost < _SECOND_WAYS:
            doors.append(door)
            one |= other
            for room in other:
                joined[room] = one
    return doors if len(joined[0]) == len(floors) else None


def choose_entrance(draft: Draft, kinds: Sequence[str], floors: Sequence[Region]) -> Door | None:
    """A gap at the front of a corridor or a lounge, or else of any room that has space there."""
    front = max(floor.row + floor.rows for floor in floors)
    for room in sorted(range(len(floors)), key=lambda room: (kinds[room] != HALL, kinds[room] != LOUNGE)):
        floor = floors[room]
        cols = 2 + floor.cols % 2
        steps = range(1, floor.cols - cols) if floor.row + floor.rows == front else ()
        for step in sorted(steps, key=lambda step: abs(2 * step + cols - floor.cols)):
            if not rectangle(Region(floor.col + step, front - 2, cols, 2)) & (draft.solid | draft.rugs):
                return Door((room, room), Region(floor.col + step, front + 1, cols, 1), 0)
    return None


def _shared_wall(first: Region, second: Region) -> Region | None:
    """The wall right of the first room or before it, as far as both see it."""
    right = Region(first.col + first.cols, first.row, 1, first.rows)
    before = Region(first.col, first.row + first.rows + 1, first.cols, 1)
    wall = right.intersection(Region(second.col - 1, second.row, 1, second.rows)) or before.intersection(
        Region(second.col, second.row - 1, second.cols, 1)
    )
    return wall if wall and max(wall.cols, wall.rows) >= 3 else None


def _opening(draft: Draft, wall: Region, random: Random) -> Region | None:
    """All of a side wall, with the row that is hidden. A back wall stays in part, and behind its desks."""
    if wall.cols == 1:
        return wall._replace(rows=wall.rows + 1)
    cols = 3 if wall.cols < 7 else wall.cols // 2
    ends = [wall._replace(col=wall.col + step, cols=cols) for step in (0, wall.cols - cols)]
    clear = [end for end in ends if not moved(rectangle(end), DOWN) & draft.desks]
    return random.choice(clear) if clear else None


def _best_gap(draft: Draft, wall: Region, random: Random, *, aside: bool) -> Region | None:
    """Where the floor is most free on both sides. Mid-wall unless `aside`."""
    if wall.cols == 1:
        # One more than it looks, since the wall in front hides a row.
        rows = random.choice((3, 3, 4)) if wall.rows > 6 else 3
        gaps = [Region(wall.col, wall.row + step, 1, rows) for step in range(wall.rows - rows + 1)]
        ways = LEFT, RIGHT
    else:
        cols = random.choice((1, 2, 3 if wall.cols > 7 else 1)) if wall.cols % 2 else 2
        gaps = [Region(wall.col + step, wall.row, cols, 1) for step in range(wall.cols - cols + 1)]
        ways = UP, DOWN
    scored = []
    for number, gap in enumerate(gaps):
        tiles = rectangle(gap)
        near = moved(tiles, ways[0]) | moved(tiles, ways[1])
        far = moved(near, ways[0]) | moved(near, ways[1])
        if not near & draft.solid:
            crowding = 3 * (near & draft.covered).bit_count() + 0.2 * (far & draft.solid).bit_count()
            in_corner = number in (0, len(gaps) - 1)
            off_centre = abs(number - (len(gaps) - 1) / 2) / len(gaps)
            place = -4 * off_centre if aside else 1.5 * in_corner + 4 * off_centre
            scored.append((crowding + place + random.random() / 4, gap))
    return min(scored)[1] if scored else None
