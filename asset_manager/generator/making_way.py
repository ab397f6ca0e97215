"""Adding desks to the tables that stand free in a room, which may move over for them."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.desks import NoRoomError
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.grid import occupied_tiles
from asset_manager.office.edits.islands import Islands
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, Rooms, step
from asset_manager.office.seats import computer_seats

Add = Callable[[Layout, Collection[Tile]], Layout]
"""Adds desks on these tiles, or raises NoRoomError."""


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
    jammed = None
    for after in _tries(layout, catalog, floor, add):
        if not jams(layout, after, catalog, floor):
            return after
        jammed = jammed or after
    if not jammed:
        raise NoRoomError("The tables cannot make way.")
    return jammed


def jams(before: Layout, after: Layout, catalog: Catalog, floor: set[Tile]) -> bool:
    """Whether a new desk or its chair has no aisle at a side or in front, where all the old ones have one."""
    closed = _closed_sides(after, catalog, floor) - _closed_sides(before, catalog, floor)
    return bool(closed) or crowds_chairs(before, after, catalog)


def crowds_chairs(before: Layout, after: Layout, catalog: Catalog) -> bool:
    """Whether more people at work have another's desk or chair right behind them."""
    return _count_backed(after, catalog) > _count_backed(before, catalog)


def _count_backed(layout: Layout, catalog: Catalog) -> int:
    desk_of = desks_of_chairs(layout, catalog)
    tables = (occupied_tiles(layout.furniture[desk], catalog).tiles for desk in desk_of.values())
    seats = {(int(seat.col), int(seat.row)): seat.facing.step for seat in computer_seats(layout, catalog)}
    taken = set(seats).union(*tables)
    return sum(step(tile, ahead, -1) in taken for tile, ahead in seats.items())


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


def _closed_sides(layout: Layout, catalog: Catalog, floor: set[Tile]) -> set[Tile]:
    desk_of = desks_of_chairs(layout, catalog)
    feet = feet_of((layout.furniture[index] for index in {*desk_of, *desk_of.values()}), catalog) & floor
    # A desk at the left wall is a model for one at the right.
    ways = {LEFT: LEFT, RIGHT: LEFT, DOWN: DOWN}
    return {side for way, side in ways.items() if not all(layout.is_floor(*step(tile, way)) for tile in feet)}
