"""Keeping what hangs on the walls in view when furniture moves."""

from functools import partial

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.fitting import PlacementGroup, behind_furniture, nearest_shift
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.rooms import UP, Room, step
from asset_manager.office.placement import known_placements


def newly_covered(before: Layout, after: Layout, catalog: Catalog) -> list[int]:
    """The wall items that have come to hang behind furniture, in an edit that keeps the indexes."""
    return sorted(_covered(after, catalog) - _covered(before, catalog))


def rehung(before: Layout, after: Layout, catalog: Catalog, room: Room) -> Layout:
    """Each of those moves to the nearest place in view on the room's walls, if there is one."""
    in_view = {step(tile, UP) for tile in room.tiles} - behind_furniture(after, catalog, desks=False)

    def suits(feet: list[Tile], shift: Tile) -> bool:
        return in_view.issuperset(step(tile, shift) for tile in feet)

    for index in newly_covered(before, after, catalog):
        picture = PlacementGroup.within(after, catalog, [index])
        feet = base_tiles(after.furniture[index], catalog)
        if shift := nearest_shift(picture, (room.box.cols, room.box.rows), partial(suits, feet)):
            after = with_shifted(after, [index], shift)
    return after


def _covered(layout: Layout, catalog: Catalog) -> set[int]:
    """The back of a desk is too low to hide a picture."""
    hidden = behind_furniture(layout, catalog, desks=False)
    return {
        index
        for index, placed, entry in known_placements(layout, catalog)
        if entry.on_walls and not hidden.isdisjoint(base_tiles(placed, catalog))
    }
