"""Adding desks to the tables that stand free in a room, which may move over for them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import TypeVar

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.desks import NoRoomError
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.aisles import crowds_chairs
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.islands import Islands
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Rooms, step

Add = Callable[[Layout, Collection[Tile]], Layout]
"""Adds desks on these tiles, or raises NoRoomError."""
T = TypeVar("T")


class Tightness(IntEnum):
    """How badly new desks are squeezed in."""

    ROOMY = 0
    NO_RUG_BORDER = 1
    NO_AISLE = 2


def on_larger_rug(layout: Layout, catalog: Catalog, floor: Collection[Tile], add: Add) -> Layout:
    """If the rug cannot grow under the new desks, they stand beside it."""
    bare, rug = (islands := Islands(layout, catalog, floor)).without_rug()
    if rug:
        more = Islands(add(bare, floor), catalog, floor)
        # A table that a new desk joins to a wall is no island any more, and would lose the rug.
        if set(more.indexes).issuperset(islands.indexes) and (after := more.on(rug)):
            return after
    return add(layout, floor)


def with_desks_added(layout: Layout, catalog: Catalog, floor: set[Tile], add: Add) -> Layout:
    """The tables move over if the new desks do not fit otherwise, or only without an aisle."""
    tries = (
        (after, tightness(layout, after, catalog, floor)) for after in _tries(layout, catalog, floor, add)
    )
    if not (best := roomiest(tries)):
        raise NoRoomError("The tables cannot make way.")
    return best


def tightness(before: Layout, after: Layout, catalog: Catalog, floor: set[Tile]) -> Tightness:
    """What a new desk or its chair lacks that all the old ones have."""
    was, now = (_feet(layout, catalog) & floor for layout in (before, after))
    if _closed_sides(after, now) - _closed_sides(before, was) or crowds_chairs(before, after, catalog):
        return Tightness.NO_AISLE
    flush = _sides_flush_with_rug(after, now) - _sides_flush_with_rug(before, was)
    return Tightness.NO_RUG_BORDER if flush else Tightness.ROOMY


def roomiest(tries: Iterable[tuple[T, Tightness]]) -> T | None:
    """The first of the least tight. Tries are slow, so they end with a roomy one."""
    firsts: dict[Tightness, T] = {}
    for found, level in tries:
        if level is Tightness.ROOMY:
            return found
        firsts.setdefault(level, found)
    return firsts[min(firsts)] if firsts else None


def _tries(layout: Layout, catalog: Catalog, floor: set[Tile], add: Add) -> Iterator[Layout]:
    with suppress(NoRoomError):
        yield on_larger_rug(layout, catalog, floor, add)
    rooms = Rooms(layout)
    for part in (part for room in rooms.rooms for part in room.parts(layout).values()):
        if tiles := part.tiles & floor:
            yield from _with_way_made(rooms, catalog, tiles, add)


def _with_way_made(rooms: Rooms, catalog: Catalog, floor: Collection[Tile], add: Add) -> Iterator[Layout]:
    """The tables move to one side, and then with the new ones back to the middle."""
    bare, rug = Islands(rooms.layout, catalog, floor).without_rug()
    if not (middle := (islands := Islands(bare, catalog, floor)).middle):
        return
    for cols, rows in (LEFT, RIGHT, UP, DOWN):
        far = middle[0] + cols * GRID_SIDE, middle[1] + rows * GRID_SIDE
        if (aside := islands.towards(far, rooms.doorway_tiles)) is not bare:
            with suppress(NoRoomError):
                more = Islands(add(aside, floor), catalog, floor)
                back = more.towards(middle, rooms.doorway_tiles)
                if more.are_all and (after := Islands(back, catalog, floor).on(rug) if rug else back):
                    yield after


def _closed_sides(layout: Layout, feet: set[Tile]) -> set[Tile]:
    # A desk at the left wall is a model for one at the right.
    ways = {LEFT: LEFT, RIGHT: LEFT, DOWN: DOWN}
    return {side for way, side in ways.items() if not all(layout.is_floor(*step(tile, way)) for tile in feet)}


def _sides_flush_with_rug(layout: Layout, feet: set[Tile]) -> set[Tile]:
    on_rug = [tile for tile in feet if layout.carpet(*tile)]
    return {way for way in SIDES if not all(layout.carpet(*step(tile, way)) for tile in on_rug)}


def _feet(layout: Layout, catalog: Catalog) -> set[Tile]:
    """Of the desks that have chairs, and of those."""
    desk_of = desks_of_chairs(layout, catalog)
    return feet_of((layout.furniture[index] for index in {*desk_of, *desk_of.values()}), catalog)
