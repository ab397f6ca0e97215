"""Clearing a room, or the way to a new doorway."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.along_walls import at_another_wall, feet_of, loose_furniture
from asset_manager.office.edits.fitting import with_surface_items
from asset_manager.office.edits.furniture import delete
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet
from asset_manager.office.edits.grouping import tables_with_chairs
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, step


def cleared(layout: Layout, catalog: Catalog, room: Room) -> Layout:
    """Without the room's furniture and rugs."""
    inside = with_surface_items(layout, catalog, room.sure_furniture(layout, catalog))
    return paint_carpet(delete(layout, inside), room.rugs(layout), None)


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
