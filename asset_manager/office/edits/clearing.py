"""Moving furniture away from a new doorway that it would block."""

from math import dist

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.doors import blocked_tiles
from asset_manager.office.edits.fitting import PlacementGroup, desks_under, tile_of, with_surface_items
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.nudging import seating_groups
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Rooms, step
from asset_manager.office.placement import Position, footprint, known_placements, solid_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats


def with_way_cleared(layout: Layout, catalog: Catalog, doorway: Region) -> Layout:
    """What blocks it moves to another wall of its room. Chairs and their tables stay."""
    if not (blocked := set(blocked_tiles(layout, catalog, doorway))):
        return layout
    groups = seating_groups(layout, catalog)
    entries = {index: entry for index, _, entry in known_placements(layout, catalog)}
    staying = {i for group in groups if any(entries[i].is_chair for i in group) for i in group}
    # What stands on a counter goes only with that.
    staying.update(desks_under(layout, catalog))
    rooms = Rooms(layout)
    for index in sorted(entries.keys() - staying):
        entry, placed = entries[index], layout.furniture[index]
        if not (entry.on_walls or blocked.isdisjoint(solid_tiles(entry, placed.col, placed.row))):
            layout = _at_another_wall(layout, catalog, rooms, index, doorway)
    return layout


def _at_another_wall(layout: Layout, catalog: Catalog, rooms: Rooms, index: int, doorway: Region) -> Layout:
    """As it is if there is no such place. A back wall is best, since furniture shows its front."""
    feet = base_tiles(layout.furniture[index], catalog)
    if not (room := rooms.at(feet[0])):
        return layout
    group, drawn, taken = with_surface_items(layout, catalog, [index]), set[Position](), set[Position]()
    for other, placed, entry in known_placements(layout, catalog):
        (drawn if other in group else taken).update(footprint(entry, *tile_of(placed)))
    doors = rooms.doorway_tiles.union(doorway.tiles)
    taken.update(step(tile, way, far) for tile in doors for way in SIDES for far in (1, 2))

    def touches_wall(shift: Tile, way: Tile) -> bool:
        return any(layout.tile(*step(step(tile, shift), way)) == WALL for tile in feet)

    shifts = [
        shift
        for shift in (step(tile, feet[0], -1) for tile in sorted(room.tiles))
        if room.tiles.issuperset(step(tile, shift) for tile in feet)
        and any(touches_wall(shift, way) for way in (UP, LEFT, RIGHT))
        and not touches_wall(shift, DOWN)
        and taken.isdisjoint((col + shift[0], row + shift[1]) for col, row in drawn)
    ]
    placements, lost = PlacementGroup.within(layout, catalog, group), unreachable(layout, catalog)
    desks = len(computer_seats(layout, catalog))
    for shift in sorted(shifts, key=lambda shift: (not touches_wall(shift, UP), dist(shift, (0, 0)))):
        if not placements.refusal(*shift):
            after = with_shifted(layout, group, shift)
            now = unreachable(after, catalog)
            is_open = len(now.seats) <= len(lost.seats) and len(now.floor) <= len(lost.floor)
            # An agent would go to work on a stool that came to face a coffee machine.
            if is_open and len(computer_seats(after, catalog)) == desks:
                return after
    return layout
