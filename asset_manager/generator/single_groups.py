"""Adding one group at a time to a room, where whole rows do not fit."""

import math
from collections.abc import Callable, Collection
from itertools import filterfalse

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.tile_sets import around, bounds, moved, origins, tile_set
from asset_manager.layout.model import Tile
from asset_manager.office.pathfinding import TileSet, beside, stretches, tiles_in


def add_by_computers(
    draft: Draft,
    furnisher: Furnisher,
    group: Group,
    room: TileSet,
    seed: int = 0,
    models: Collection[Tile] = (),
) -> bool:
    """Close to the computers that are there and in line with them, and else from a corner on.

    A copy must be in a column or a row with one of its `models`, which are given by their corners.
    """
    computers = list(tiles_in(draft.electronics & draft.solid & room))
    rows, cols = {row for _, row in computers}, {col for col, _ in computers}
    screen_col, screen_row = next(tiles_in(group.electronics & group.solid), (0, 0))
    near = [tile_set(computers)]
    for _ in range(12):
        near.append(around(near[-1]))

    def badness(at: Tile) -> tuple[int, int, int]:
        solid = moved(group.solid, at)
        distance = sum(not solid & ring for ring in near)
        out_of_line = 8 * (at[1] + screen_row not in rows) + 3 * (at[0] + screen_col not in cols)
        over_wall = bool(moved(group.covered, at) & draft.walls)
        other_ground = bool(solid & draft.rugs) != bool(near[0] & draft.rugs)
        flaws = distance + out_of_line + 16 * over_wall + 6 * other_ground
        return flaws, at[1], -at[0] if seed // 2 % 2 else at[0]

    def suits(at: Tile) -> bool:
        is_in_line = any(at[0] == col or at[1] == row for col, row in models)
        # A bench that came to face a new computer would count as a place to work.
        return (is_in_line or not models) and not moved(group.electronics, at) & draft.watched_idly

    return _place_best(draft, furnisher, group, room, badness, suits, snug=bool(models))


def add_to_group(draft: Draft, furnisher: Furnisher, part: Group, at: Tile, room: TileSet) -> bool:
    """The part may touch the group that it completes, but no second one."""
    solid, near = moved(part.solid, at), around(moved(part.covered, at))
    touched = [group for group in stretches(draft.desks | draft.seats) if group & near]
    is_free = not (solid & ~(room & draft.free) or moved(part.covered, at) & draft.doorways)
    return is_free and len(touched) == 1 and furnisher.place(draft, part, at)


def add_in_middle(draft: Draft, furnisher: Furnisher, group: Group, room: TileSet) -> bool:
    wanted = _middle(draft, group, room)
    return _place_best(draft, furnisher, group, room, lambda at: (math.dist(at, wanted),))


def squeeze_in_middle(draft: Draft, furnisher: Furnisher, group: Group, room: TileSet) -> bool:
    """Only its solid tiles have an aisle around them, so the tops of its screens may reach into that."""
    wanted, standing = _middle(draft, group, room), draft.solid & draft.floor & ~draft.hidden
    places = origins(room & draft.free & ~around(standing), group.solid)
    places &= origins(room & ~draft.doorways, group.covered)
    nearest = sorted(tiles_in(places), key=lambda at: math.dist(at, wanted))
    return any(furnisher.place(draft, group, at) for at in nearest)


def _middle(draft: Draft, group: Group, room: TileSet) -> tuple[float, float]:
    col, row = bounds(room & ~draft.hidden or room).middle
    return col - group.cols / 2, row - group.rows / 2


def _place_best(
    draft: Draft,
    furnisher: Furnisher,
    group: Group,
    room: TileSet,
    badness: Callable[[Tile], tuple[float, ...]],
    suits: Callable[[Tile], bool] = lambda at: True,
    *,
    snug: bool = False,
) -> bool:
    free = room & draft.free & ~beside(draft.solid & draft.floor & ~draft.hidden)

    def is_half_on_rug(at: Tile) -> bool:
        solid = moved(group.solid, at)
        return bool(solid & draft.rugs and solid & ~draft.rugs)

    positions = tiles_in(
        origins(free, group.solid) & origins(room | draft.walls & ~draft.blocking_walls, group.covered)
    )
    return any(
        suits(at) and furnisher.has_room(draft, group, at, snug=snug) and furnisher.place(draft, group, at)
        for at in sorted(filterfalse(is_half_on_rug, positions), key=badness)
    )
