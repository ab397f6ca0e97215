"""Clearing a room, or the way to a new doorway."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import at_another_wall, feet_of, loose_furniture
from asset_manager.office.edits.fitting import desks_among, with_surface_items
from asset_manager.office.edits.furniture import delete
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import ground_look, paint_carpet, paint_ground, usual_floor
from asset_manager.office.edits.grouping import tables_with_chairs
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, step

_DEEPEST_STRIP = 3


def cleared(layout: Layout, catalog: Catalog, room: Room) -> Layout:
    """Without the room's furniture and rugs, and the strip of other floor that its counter stood on."""
    inside = with_surface_items(layout, catalog, room.sure_furniture(layout, catalog))
    after = paint_carpet(delete(layout, inside), room.rugs(layout), None)
    strip = _strip_at_back(layout, room)
    tables = desks_among((layout.furniture[index] for index in inside), catalog)
    if strip & feet_of((placed for placed, _ in tables), catalog):
        return paint_ground(after, strip, *usual_floor(layout, sorted(room.tiles - strip)))
    return after


def _strip_at_back(layout: Layout, room: Room) -> set[Tile]:
    """A few whole rows of one floor, if the rest of the room is larger and has none of that."""
    look = ground_look(layout, *min(room.tiles, key=lambda tile: tile[::-1]))
    strip = {tile for tile in room.tiles if ground_look(layout, *tile) == look}
    last = max(row for _, row in strip)
    is_whole = all(row > last for _, row in room.tiles - strip)
    is_small = last - room.box.row < _DEEPEST_STRIP and 2 * len(strip) < len(room.tiles)
    return strip if is_whole and is_small else set()


def with_way_cleared(layout: Layout, catalog: Catalog, doorway: Region) -> Layout:
    """What blocks or narrows it moves to another wall of its room. Tables and their chairs stay."""
    tiles = {step(tile, way) for tile in doorway.tiles for way in SIDES}
    lone_seats = (group[0] for group in tables_with_chairs(layout, catalog) if len(group) == 1)
    movable = *loose_furniture(layout, catalog), *lone_seats
    feet = {index: feet_of([layout.furniture[index]], catalog) for index in movable}
    if not (in_way := [index for index in feet if feet[index] & tiles]):
        return layout
    rooms = Rooms(layout)
    doors = rooms.doorway_tiles.union(doorway.tiles)
    for index in in_way:
        if room := rooms.at(min(feet[index])):
            layout = at_another_wall(layout, catalog, room, [index], doors)
    return layout
