"""Moving furniture away from a new doorway that it would block."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.along_walls import at_another_wall, loose_furniture
from asset_manager.office.edits.doors import blocked_tiles
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.placement import known_placements, solid_tiles


def with_way_cleared(layout: Layout, catalog: Catalog, doorway: Region) -> Layout:
    """What blocks it moves to another wall of its room. Chairs and their tables stay."""
    if not (blocked := set(blocked_tiles(layout, catalog, doorway))):
        return layout
    loose, rooms = set(loose_furniture(layout, catalog)), Rooms(layout)
    doors = rooms.doorway_tiles.union(doorway.tiles)
    for index, placed, entry in known_placements(layout, catalog):
        is_in_way = index in loose and not blocked.isdisjoint(solid_tiles(entry, placed.col, placed.row))
        if is_in_way and (room := rooms.at(base_tiles(placed, catalog)[0])):
            layout = at_another_wall(layout, catalog, room, [index], doors)
    return layout
