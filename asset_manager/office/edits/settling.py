"""Moving the furniture of a mirrored room aside, since its walls and doorways stay where they are."""

from collections.abc import Callable
from functools import partial

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.along_walls import at_another_wall
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    behind_furniture,
    count_stranded,
    nearest_shift,
    tile_of,
)
from asset_manager.office.edits.furniture import swapped, with_shifted
from asset_manager.office.edits.grid import base_tiles, occupied_tiles
from asset_manager.office.edits.nudging import is_out_of_sight
from asset_manager.office.edits.rehanging import rehung
from asset_manager.office.edits.rooms import DOWN, SIDES, UP, Room, Rooms, step, touches_wall
from asset_manager.office.placement import Floorplan, Position, footprint, known_placements
from asset_manager.office.reachability import Unreachable, unreachable
from asset_manager.office.seats import count_lost_computer_seats, new_computer_seats

_REACH = 4
"""How far furniture may be moved from its mirrored place, to leave a doorway free or to fit."""
_ASIDE = (3, 3)
"""How far it may be moved only so as not to narrow the way to a door."""


def settled(before: Layout, after: Layout, catalog: Catalog, room: Room, groups: list[list[int]]) -> Layout:
    """Each of the `groups` of furniture moves as one. Raises AssetError if one finds no place."""
    rooms = Rooms(before)
    after = _with_all_reachable(before, _fitted(rooms, after, catalog, room, groups), catalog, groups)
    return rehung(before, _with_doors_clear(rooms, after, catalog, room, groups), catalog, room)


def _fitted(rooms: Rooms, layout: Layout, catalog: Catalog, room: Room, groups: list[list[int]]) -> Layout:
    """Moves the groups that fitted before, and now do not or close a doorway, to the nearest good place."""
    before = rooms.layout
    walkable = Floorplan(before, catalog).walkable
    entrances = [
        entrance
        for doorway in rooms.doorways
        if (entrance := {step(tile, way) for tile in doorway.tiles for way in SIDES} & room.tiles) & walkable
    ]

    def suits(pieces: list[Placement], blocked: set[Tile], shift: Tile) -> bool:
        held = {step(tile, shift) for placed in pieces for tile in occupied_tiles(placed, catalog).tiles}
        feet = {step(tile, shift) for placed in pieces for tile in base_tiles(placed, catalog)}
        inside = all(tile in room.tiles or step(tile, DOWN) in room.tiles for tile in feet)
        closes = any(entrance & held and entrance <= held | blocked for entrance in entrances)
        return (inside or shift == (0, 0)) and not closes

    # The widest picture chooses first, as it has the fewest places between the doorways.
    waiting = {i for i, _, entry in known_placements(layout, catalog) if entry.on_walls and [i] in groups}
    widest_first = sorted(waiting, key=lambda index: -occupied_tiles(layout.furniture[index], catalog).cols)
    for group in [g for g in groups if g[0] not in waiting] + [[index] for index in widest_first]:
        pieces, own = [layout.furniture[index] for index in group], set(group)
        placements = PlacementGroup(layout, catalog, pieces, own | waiting)
        waiting -= own
        blocked = {tile for entrance in entrances for tile in entrance if tile in placements.plan.solid}
        reach = (room.box.cols, _REACH) if group[0] in widest_first else (_REACH, _REACH)
        is_good = partial(suits, pieces, blocked)
        harmless = partial(_does_no_harm, before, layout, catalog, group, is_good)
        shift = nearest_shift(placements, reach, harmless) or nearest_shift(placements, reach, is_good)
        if shift and shift != (0, 0) and group[0] in widest_first:
            in_view = partial(_is_in_view, pieces[0], catalog, behind_furniture(layout, catalog), is_good)
            shift = nearest_shift(placements, reach, in_view) or shift
        if shift:
            layout = with_shifted(layout, group, shift)
        elif reason := placements.refusal(0, 0):
            old = {index: before.furniture[index] for index in group}
            if not PlacementGroup.within(before, catalog, group).refusal(0, 0):
                raise AssetError(f"This room cannot be mirrored. {reason}")
            if count_stranded(layout, catalog, pieces) > count_stranded(before, catalog, old.values()):
                layout = swapped(layout, old)
    return layout


def _does_no_harm(
    before: Layout,
    layout: Layout,
    catalog: Catalog,
    group: list[int],
    suits: Callable[[Tile], bool],
    shift: Tile,
) -> bool:
    """Whether no chair or the like comes to lie behind a front wall, and no stool turns from its computer."""
    if not suits(shift) or (any(shift) and _turns_a_seat(layout, catalog, group, shift)):
        return False
    return not any(
        is_out_of_sight(layout, entry, step(tile_of(layout.furniture[index]), shift))
        and not is_out_of_sight(before, entry, tile_of(before.furniture[index]))
        for index in group
        if (entry := catalog.get(layout.furniture[index].type))
    )


def _turns_a_seat(layout: Layout, catalog: Catalog, group: list[int], shift: Tile) -> bool:
    """A stool faces a table that comes to stand beside it, and agents work on a sofa before a machine."""
    change = layout, with_shifted(layout, group, shift), catalog
    return bool(count_lost_computer_seats(*change) or new_computer_seats(*change))


def _is_in_view(
    picture: Placement, catalog: Catalog, hidden: set[Position], suits: Callable[[Tile], bool], shift: Tile
) -> bool:
    return suits(shift) and hidden.isdisjoint(step(tile, shift) for tile in base_tiles(picture, catalog))


def _with_doors_clear(
    rooms: Rooms, layout: Layout, catalog: Catalog, room: Room, groups: list[list[int]]
) -> Layout:
    """What has come to narrow the way to a door moves along its wall.

    Where it cannot, it goes to another. A sideboard, or a row of plants, stays at its old wall if it can.
    """
    before, doors = rooms.layout, rooms.doorway_tiles
    at_doors = {step(tile, way) for tile in doors for way in SIDES} & room.tiles
    # A front wall hides a row, so what stands behind that seems to be in the door.
    at_doors |= {step(tile, UP) for tile in at_doors if step(tile, DOWN) in doors} & room.tiles
    # One step back from a door is no step aside.
    ahead = {
        step(tile, way, far)
        for tile in doors
        for way in SIDES
        if step(tile, way) in at_doors
        for far in (1, 2, 3)
    }

    def held(office: Layout, group: list[int]) -> set[Tile]:
        return {tile for i in group for tile in occupied_tiles(office.furniture[i], catalog).tiles}

    def is_by_wall(tiles: set[Tile]) -> bool:
        return any(step(tile, way) not in room.tiles for tile in tiles for way in SIDES)

    def suits(office: Layout, old: Unreachable, group: list[int], shift: Tile) -> bool:
        after = with_shifted(office, group, shift)
        was, now = held(office, group), held(after, group)
        leaves_room = len(now & room.tiles) < len(was & room.tiles)
        hides = touches_wall(office, now, [DOWN]) and not touches_wall(office, was, [DOWN])
        if now & ahead or leaves_room or hides or (is_by_wall(was) and not is_by_wall(now)):
            return False
        return not (_turns_a_seat(office, catalog, group, shift) or unreachable(after, catalog).exceeds(old))

    def aside(office: Layout, old: Unreachable, group: list[int]) -> Layout | None:
        placements = PlacementGroup.within(office, catalog, group)
        shift = nearest_shift(placements, _ASIDE, partial(suits, office, old, group))
        return with_shifted(office, group, shift) if shift else None

    def is_crowded(office: Layout, group: list[int]) -> bool:
        others = ((p, e) for i, p, e in known_placements(office, catalog) if not (i in group or e.on_walls))
        return not held(office, group).isdisjoint(t for p, e in others for t in footprint(e, *tile_of(p)))

    def cleared(office: Layout, group: list[int]) -> Layout:
        old = unreachable(office, catalog)
        if moved := aside(office, old, group):
            return moved
        entries = list(filter(None, (catalog.get(office.furniture[index].type) for index in group)))
        if any(entry.is_desk for entry in entries) and any(entry.is_chair for entry in entries):
            return office
        unmirrored = swapped(office, {index: before.furniture[index] for index in group})
        if len(group) > 1 and (moved := aside(unmirrored, old, group)) and not is_crowded(moved, group):
            return moved
        return at_another_wall(office, catalog, room, group, doors)

    # What only takes the place of another piece narrows nothing.
    were_free = at_doors.difference(*(held(before, group) for group in groups))
    for group in groups:
        if held(layout, group) & were_free and not held(before, group) & at_doors:
            layout = cleared(layout, group)
    return layout


def _with_all_reachable(before: Layout, layout: Layout, catalog: Catalog, groups: list[list[int]]) -> Layout:
    """Mirroring can seal in a seat or a corner. One group then moves a tile, to open a way."""
    was = unreachable(before, catalog)

    def opens(group: list[int], floor_too: bool, shift: Tile) -> bool:
        now = unreachable(with_shifted(layout, group, shift), catalog)
        return len(now.seats) <= len(was.seats) and (not floor_too or len(now.floor) <= len(was.floor))

    for floor_too in (True, False):
        if opens([], floor_too, (0, 0)):
            return layout
        # A bare corner is no reason to move a desk.
        for group in sorted((g for g in groups if len(g) == 1 or not floor_too), key=len):
            placements = PlacementGroup.within(layout, catalog, group)
            if shift := nearest_shift(placements, (1, 1), partial(opens, group, floor_too)):
                return with_shifted(layout, group, shift)
    raise AssetError("This room cannot be mirrored. A seat could no longer be reached.")
