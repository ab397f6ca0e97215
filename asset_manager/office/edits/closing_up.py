"""Keeping the furniture of a stretched room together where the new floor has come between."""

from collections.abc import Collection, Iterable, Iterator

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of, loose_furniture
from asset_manager.office.edits.fitting import PlacementGroup, count_faults, tile_of, with_surface_items
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.lines import Line, desks_of_chairs
from asset_manager.office.edits.nudging import newly_hidden
from asset_manager.office.edits.rooms import DOWN, SIDES, Room, Rooms, step, touches_wall
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import count_lost_computer_seats, new_computer_seats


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
    if len(set(shifts := _shifts(before, after, groups, line))) < 2:
        return after
    if len(at_walls := _shifts_at(_ends(line), after, catalog, groups, shifts)) > 1:
        return after
    middle = (min(shifts) + max(shifts)) / 2
    rooms, indexes = Rooms(after), [index for group in groups for index in group]
    for wanted in at_walls or sorted(range(min(shifts), max(shifts) + 1), key=lambda s: abs(s - middle)):
        moved = _moved_by(wanted, after, groups, shifts, line)
        if _keeps_distance(rooms, moved, catalog, indexes) and _is_harmless(after, moved, catalog, indexes):
            return moved
    return after


def with_corners_whole(
    before: Layout, after: Layout, catalog: Catalog, rooms: Iterable[Room], line: Line
) -> Layout:
    """Plants, cupboards and the like that touched follow the one among them that has kept its wall."""
    # A front wall hides the row behind it, so what is in a front corner stands a row further back.
    walls = _ends(line) + [step(DOWN, DOWN)] * (line is Line.ROW)
    loose = set(loose_furniture(before, catalog))
    # What is drawn over a wall may touch the furniture of the room behind that.
    by_room = (loose.intersection(room.furniture(before, catalog)) for room in rooms)
    for cluster in (each for own in by_room for each in touching(before, catalog, own, drawn=True)):
        if len(set(shifts := _shifts(before, after, [[index] for index in cluster], line))) > 1:
            groups = [with_surface_items(before, catalog, [index]) for index in cluster]
            if len(at_walls := _shifts_at(walls, after, catalog, groups, shifts)) == 1:
                moved = _moved_by(min(at_walls), after, groups, shifts, line)
                if _is_harmless(after, moved, catalog, with_surface_items(before, catalog, cluster)):
                    after = moved
    return after


def _shifts(before: Layout, after: Layout, groups: list[list[int]], line: Line) -> list[int]:
    places = [[line.swap(*tile_of(each.furniture[g[0]]))[0] for g in groups] for each in (before, after)]
    return [now - was for was, now in zip(*places, strict=True)]


def _shifts_at(
    walls: list[Tile], layout: Layout, catalog: Catalog, groups: list[list[int]], shifts: list[int]
) -> set[int]:
    """Those of the groups that have a wall in one of these ways."""
    pairs = zip(groups, shifts, strict=True)
    return {shift for group, shift in pairs if touches_wall(layout, _feet(layout, catalog, group), walls)}


def _moved_by(common: int, layout: Layout, groups: list[list[int]], shifts: list[int], line: Line) -> Layout:
    for group, shift in zip(groups, shifts, strict=True):
        layout = with_shifted(layout, group, line.swap(common - shift, 0))
    return layout


def _is_harmless(before: Layout, after: Layout, catalog: Catalog, moved: list[int]) -> bool:
    return not (
        PlacementGroup.within(after, catalog, moved).refusal(0, 0)
        or count_faults(after, catalog) > count_faults(before, catalog)
        or newly_hidden(before, after, catalog)
        or unreachable(after, catalog).exceeds(unreachable(before, catalog))
        or count_lost_computer_seats(before, after, catalog)
        or new_computer_seats(before, after, catalog)
    )


def _keeps_distance(rooms: Rooms, after: Layout, catalog: Catalog, moved: list[int]) -> bool:
    """They stay in their room and their area, and come no nearer to a door or to other furniture."""
    before, others = rooms.layout, set(range(len(after.furniture))).difference(moved)
    standing = (i for i in others if not ((e := catalog.get(before.furniture[i].type)) and e.on_walls))
    held = {tile for index in standing for tile in base_tiles(before.furniture[index], catalog)}
    near = {step(tile, way) for tile in held for way in SIDES}
    near |= {step(tile, way, far) for tile in rooms.doorway_tiles for way in SIDES for far in (1, 2)}
    was, now = (_feet(each, catalog, moved) for each in (before, after))
    places = [{(rooms.at(t), before.area(*t), before.carpet(*t)) for t in feet} for feet in (was, now)]
    return places[1] <= places[0] and len(now & near) <= len(was & near)


def _feet(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> set[Tile]:
    return feet_of((layout.furniture[index] for index in indexes), catalog)


def _ends(line: Line) -> list[Tile]:
    return [line.swap(-1, 0), line.swap(1, 0)]
