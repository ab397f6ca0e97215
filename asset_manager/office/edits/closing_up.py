"""Keeping the desks of a stretched room together where the new floor has come between them."""

from collections.abc import Collection, Iterable, Iterator

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.fitting import PlacementGroup, tile_of
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.lines import Line, desks_of_chairs
from asset_manager.office.edits.nudging import newly_hidden, touching
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, step, touches_wall
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import count_lost_computer_seats


def table_groups(
    layout: Layout, catalog: Catalog, rooms: Iterable[Room], line: Line
) -> Iterator[list[list[int]]]:
    """Room by room: each with its chairs and what touches it, less what belongs to a side wall."""
    desk_of = desks_of_chairs(layout, catalog)
    seating = {*desk_of, *desk_of.values()}

    def is_free(index: int) -> bool:
        return index in seating or not touches_wall(layout, _feet(layout, catalog, [index]), _ends(line))

    for room in rooms:
        free = filter(is_free, room.furniture(layout, catalog))
        groups = [group for group in touching(layout, catalog, free) if desk_of.keys() & group]
        is_on_rug = not _feet(layout, catalog, [i for g in groups for i in g]).isdisjoint(room.rugs(layout))
        yield [] if is_on_rug else groups


def closed_up(before: Layout, after: Layout, catalog: Catalog, groups: list[list[int]], line: Line) -> Layout:
    """If the groups have moved by different distances, they all get one: half way if they can."""
    places = [[line.swap(*tile_of(each.furniture[g[0]]))[0] for g in groups] for each in (before, after)]
    shifts = [now - was for was, now in zip(*places, strict=True)]
    if len(set(shifts)) < 2:
        return after
    at_walls = {
        shift
        for group, shift in zip(groups, shifts, strict=True)
        if touches_wall(after, _feet(after, catalog, group), _ends(line))
    }
    if len(at_walls) > 1:
        return after
    middle, indexes = (min(shifts) + max(shifts)) / 2, [index for group in groups for index in group]
    for wanted in at_walls or sorted(range(min(shifts), max(shifts) + 1), key=lambda s: abs(s - middle)):
        moved = after
        for group, shift in zip(groups, shifts, strict=True):
            moved = with_shifted(moved, group, line.swap(wanted - shift, 0))
        if _is_harmless(after, moved, catalog, indexes):
            return moved
    return after


def _is_harmless(before: Layout, after: Layout, catalog: Catalog, moved: list[int]) -> bool:
    """They stay in their room and their area, and come no nearer to a door or to other furniture."""
    rooms, others = Rooms(before), set(range(len(before.furniture))).difference(moved)
    standing = (i for i in others if not ((e := catalog.get(before.furniture[i].type)) and e.on_walls))
    held = {tile for index in standing for tile in base_tiles(before.furniture[index], catalog)}
    near = {step(tile, way) for tile in held for way in SIDES}
    near |= {step(tile, way, far) for tile in rooms.doorway_tiles for way in SIDES for far in (1, 2)}
    was, now = (_feet(each, catalog, moved) for each in (before, after))
    places = [{(rooms.at(t), before.area(*t), before.carpet(*t)) for t in feet} for feet in (was, now)]
    return not (
        places[1] - places[0]
        or len(now & near) > len(was & near)
        or PlacementGroup.within(after, catalog, moved).refusal(0, 0)
        or newly_hidden(before, after, catalog)
        or unreachable(after, catalog).exceeds(unreachable(before, catalog))
        or count_lost_computer_seats(before, after, catalog)
    )


def _feet(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> set[Tile]:
    return feet_of((layout.furniture[index] for index in indexes), catalog)


def _ends(line: Line) -> list[Tile]:
    return [line.swap(-1, 0), line.swap(1, 0)]
