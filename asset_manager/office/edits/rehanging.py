"""Keeping what hangs on the walls in view when furniture moves."""

from functools import partial

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.fitting import PlacementGroup, nearest_shift, tile_of
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.rooms import UP, Room, step
from asset_manager.office.placement import Position, footprint, known_placements


def newly_covered(before: Layout, after: Layout, catalog: Catalog) -> list[int]:
    """The wall items that have come to hang behind furniture, in an edit that keeps the indexes."""
    return sorted(_covered(after, catalog) - _covered(before, catalog))


def rehung(before: Layout, after: Layout, catalog: Catalog, room: Room) -> Layout:
    """Each of those moves to the nearest place in view on the room's walls, if there is one."""
    in_view = {step(tile, UP) for tile in room.tiles} - _behind_tall_furniture(after, catalog)

    def suits(feet: list[Tile], shift: Tile) -> bool:
        return in_view.issuperset(step(tile, shift) for tile in feet)

    for index in newly_covered(before, after, catalog):
        picture = PlacementGroup.within(after, catalog, [index])
        feet = base_tiles(after.furniture[index], catalog)
        if shift := nearest_shift(picture, (room.box.cols, room.box.rows), partial(suits, feet)):
            after = with_shifted(after, [index], shift)
    return after


def _covered(layout: Layout, catalog: Catalog) -> set[int]:
    hidden = _behind_tall_furniture(layout, catalog)
    return {
        index
        for index, placed, entry in known_placements(layout, catalog)
        if entry.on_walls and not hidden.isdisjoint(base_tiles(placed, catalog))
    }


def _behind_tall_furniture(layout: Layout, catalog: Catalog) -> set[Position]:
    """The back of a desk is too low to hide a picture."""
    return {
        tile
        for _, placed, entry in known_placements(layout, catalog)
        if not (entry.on_walls or entry.is_desk)
        for tile in footprint(entry, *tile_of(placed))
    }
