"""Keeping what hangs on the walls in view when furniture or walls move."""

from collections import Counter
from collections.abc import Collection
from math import dist

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office.edits.fitting import PlacementGroup, behind_furniture, hung_tiles
from asset_manager.office.edits.furniture import delete, with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.rooms import UP, Room, step
from asset_manager.office.placement import known_placements
from asset_manager.office.reachability import unreachable


def newly_covered(before: Layout, after: Layout, catalog: Catalog) -> list[int]:
    """The wall items of which furniture hides more than it did, in an edit that keeps the indexes."""
    return sorted(_covered(after, catalog) - _covered(before, catalog))


def rehung(before: Layout, after: Layout, catalog: Catalog, room: Room) -> Layout:
    """Each of those moves to the nearest place in view on the room's walls, if there is one."""
    for index in newly_covered(before, after, catalog):
        if shift := shift_to_free_wall(after, catalog, index, room.tiles):
            after = with_shifted(after, [index], shift)
    return after


def back_walls(layout: Layout, floor: Collection[Tile]) -> set[Tile]:
    return {above for tile in floor if layout.tile(*(above := step(tile, UP))) == WALL}


def shift_to_free_wall(layout: Layout, catalog: Catalog, index: int, floor: Collection[Tile]) -> Tile | None:
    """To the nearest place on a back wall of this floor where it is in view."""
    base = base_tiles(layout.furniture[index], catalog)
    placements = PlacementGroup.within(layout, catalog, [index])
    walls = back_walls(layout, floor) - behind_furniture(layout, catalog) - hung_tiles(layout, catalog, index)
    shifts = (step(wall, base[0], -1) for wall in sorted(walls, key=lambda wall: (dist(wall, base[0]), wall)))
    fitting = (s for s in shifts if walls.issuperset(step(t, s) for t in base) and not placements.refusal(*s))
    # The top of a picture blocks the floor behind a thin wall, which may be the way to a door.
    lost = unreachable(delete(layout, [index]), catalog)
    for shift in fitting:
        if not unreachable(with_shifted(layout, [index], shift), catalog).exceeds(lost):
            return shift
    return None


def _covered(layout: Layout, catalog: Catalog) -> Counter[int]:
    """How many tiles of each lie behind what stands, or what hangs later in the file."""
    hidden, covered = behind_furniture(layout, catalog), Counter[int]()
    for index, placed, entry in reversed(list(known_placements(layout, catalog))):
        if entry.on_walls:
            covered[index] = len(hidden.intersection(base := base_tiles(placed, catalog)))
            hidden.update(base)
    return covered
