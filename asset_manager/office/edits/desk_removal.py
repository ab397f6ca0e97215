"""Taking places to work out of an office."""

from collections import Counter
from collections.abc import Collection, Container, Iterator
from random import Random

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.along_walls import (
    at_another_wall,
    feet_of,
    loose_furniture,
    seated_furniture,
)
from asset_manager.office.edits.fitting import desks_under, piece_by_tile
from asset_manager.office.edits.grid import Region, base_tiles, occupied_tiles
from asset_manager.office.edits.ground import carpet_look, connected, paint_carpet
from asset_manager.office.edits.grouping import seating_groups
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import SIDES, Rooms, step, touches_wall
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import find_seats, tiles_ahead


def remove_desks(
    layout: Layout, catalog: Catalog, count: int, tiles: Collection[Tile], seed: int = 0
) -> Layout:
    """Takes out so many chairs at computers, with the computers, desks and rugs that nobody else uses.

    Whole groups go before single desks, and those before a place at a shared table. With seed 0, the newest
    go first, and before any older group if they have desks of their own or have joined an older table.
    """
    desk_of, under = desks_of_chairs(layout, catalog), desks_under(layout, catalog)
    computers = _computers_of_chairs(layout, catalog, under)
    feet = {chair: base_tiles(layout.furniture[chair], catalog)[0] for chair in computers if chair in desk_of}
    chairs = {chair: layout.area(*tile) for chair, tile in feet.items() if tile in tiles}
    if count > len(chairs):
        there = {0: "is no desk", 1: "is only one desk"}.get(len(chairs), f"are only {len(chairs)} desks")
        raise AssetError(f"There {there} with a chair and a computer here.")
    gone, due = set[int](), _shares(chairs, count)
    groups, desks, places = _parts(layout, catalog, computers, desk_of, under)
    newest = set(sorted(chairs, reverse=True)[:count])
    sharing = newest.difference(*_only_of(newest, desks, computers))
    late: list[set[int]] = []
    if not seed and all(_joined_later(chair, groups, desk_of) for chair in sharing):
        # What Add desks has just brought goes again, even if it touches an older table.
        groups, late = _only_of(newest, groups, computers), [{chair} for chair in sharing]
    for parts in (groups, late, desks, places):
        parts.sort(key=max, reverse=True)
        if seed:
            Random(seed).shuffle(parts)
        for part in parts:
            own = (part - gone).intersection(computers)
            if own and own <= chairs.keys() and (taken := Counter(map(chairs.get, own))) <= due:
                gone, due = gone | part, due - taken
    in_use = {computer for chair, computer in computers.items() if chair not in gone}
    gone |= set(computers.values()) - in_use
    gone |= {piece for piece, desk in under.items() if desk in gone}
    rooms, was = Rooms(layout), _seated_tiles(layout, catalog)
    after = _with_plants_at_walls(furniture.delete(layout, gone), catalog, rooms, was)
    return _with_rugs_cut(after, catalog, rooms, was)


def _only_of(wanted: set[int], parts: list[set[int]], chairs: Collection[int]) -> list[set[int]]:
    """The parts that have no other chairs."""
    return [part for part in parts if wanted >= part.intersection(chairs)]


def _joined_later(chair: int, groups: list[set[int]], chairs: Collection[int]) -> bool:
    """Whether a chair elsewhere was placed between its group's first piece and itself."""
    own = (group for group in groups if chair in group)
    return any(min(group) < other < chair for group in own for other in chairs if other not in group)


def _shares(area_of: dict[int, str | None], count: int) -> Counter[str | None]:
    """How many each area gives up. Desks of no team go first, and then those of whichever has the most."""
    # Of two as large, the one with the newest desk.
    had = Counter(area_of[chair] for chair in sorted(area_of, reverse=True))
    left = had.copy()
    for _ in range(count):
        left[None if left[None] else max(left, key=left.__getitem__)] -= 1
    return had - left


def _computers_of_chairs(layout: Layout, catalog: Catalog, on_desks: Container[int]) -> dict[int, int]:
    """For the index of each chair, that of the nearest computer before it. It need not touch the desk."""
    known = known_placements(layout, catalog)
    computer_at = piece_by_tile(
        [(i, e, (p.col, p.row)) for i, p, e in known if e.is_computer and i in on_desks]
    )
    found = {}
    for seat in find_seats(layout, catalog):
        ahead = tiles_ahead(seat.col, seat.row, seat.facing)
        if seen := [computer_at[tile] for tile in ahead if tile in computer_at]:
            found[seat.chair] = seen[0]
    return found


def _parts(
    layout: Layout,
    catalog: Catalog,
    computers: dict[int, int],
    desk_of: dict[int, int],
    under: dict[int, int],
) -> Iterator[list[set[int]]]:
    """What can go without harm to another chair: groups, then desks with their chairs, then chairs."""
    others = {i for i, _, entry in known_placements(layout, catalog) if entry.is_chair and i not in computers}

    def is_unshared(part: set[int]) -> bool:
        users = {chair for chair, computer in computers.items() if under[computer] in part}
        return part.isdisjoint(others) and users <= part

    yield list(filter(is_unshared, map(set, seating_groups(layout, catalog))))
    desks = (
        {desk, *(chair for chair in desk_of if desk_of[chair] == desk)} for desk in set(desk_of.values())
    )
    yield list(filter(is_unshared, desks))
    yield [{chair} for chair in computers]


def _with_plants_at_walls(after: Layout, catalog: Catalog, rooms: Rooms, was: set[Tile]) -> Layout:
    """What stood beside a desk that has gone would be left alone in the middle of the room."""
    now = _seated_tiles(after, catalog)
    for index in loose_furniture(after, catalog):
        feet = feet_of([after.furniture[index]], catalog)
        around = {step(tile, way) for tile in feet for way in SIDES}
        is_alone = around & was and not around & now and not touches_wall(after, feet)
        if is_alone and (room := rooms.at(min(feet))):
            after = at_another_wall(after, catalog, room, [index], rooms.doorway_tiles)
    return after


def _seated_tiles(layout: Layout, catalog: Catalog) -> set[Tile]:
    pieces = (layout.furniture[index] for index in seated_furniture(layout, catalog))
    return {tile for placed in pieces for tile in occupied_tiles(placed, catalog).tiles}


def _with_rugs_cut(after: Layout, catalog: Catalog, rooms: Rooms, was: set[Tile]) -> Layout:
    """A rug keeps its border around the desks that are left on it, and goes with the last thing on it."""
    standing = {tile for placed in after.furniture for tile in base_tiles(placed, catalog)}
    before, now = rooms.layout, _seated_tiles(after, catalog)
    freed = (was - now).intersection(tile for room in rooms.rooms for tile in room.rugs(before))
    while freed:
        rug = set(connected(before, min(freed), carpet_look))
        freed -= rug
        if standing.isdisjoint(rug):
            after = paint_carpet(after, rug, None)
        elif now & rug and len(rug) == len((box := Region.around(rug)).tiles):
            old, new = Region.around(was & rug).corners, Region.around(now & rug).corners
            corners = [step(c, step(n, o, -1)) for c, o, n in zip(box.corners, old, new, strict=True)]
            after = paint_carpet(after, rug.difference(Region.around(corners).tiles), None)
    return after
