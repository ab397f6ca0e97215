"""Moving furniture away from a new doorway that it would block."""

from collections.abc import Iterable

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.along_walls import at_another_wall, feet_of, loose_furniture
from asset_manager.office.edits.doors import blocked_tiles
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.placement import known_placements, solid_tiles


def with_way_cleared(layout: Layout, catalog: Catalog, doorway: Region) -> Layout:
    """What blocks it moves to another wall of its room. Chairs and their tables stay."""
    if not (blocked := set(blocked_tiles(layout, catalog, doorway))):
        return layout
    loose = set(loose_furniture(layout, catalog))
    in_way = [
        index
        for index, placed, entry in known_placements(layout, catalog)
        if index in loose and not blocked.isdisjoint(solid_tiles(entry, placed.col, placed.row))
    ]
    return moved_from_door(Rooms(layout), catalog, in_way, doorway)


def moved_from_door(rooms: Rooms, catalog: Catalog, indexes: Iterable[int], doorway: Region) -> Layout:
    """Each piece goes to another wall of its room, if there is a place."""
    layout, doors = rooms.layout, rooms.doorway_tiles.union(doorway.tiles)
    for index in indexes:
        if room := rooms.at(min(feet_of([layout.furniture[index]], catalog))):
            layout = at_another_wall(layout, catalog, room, [index], doors)
    return layout
