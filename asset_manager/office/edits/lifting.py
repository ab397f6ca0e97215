"""The ground that stays where a region is moved away."""

from math import dist
from statistics import mode

from asset_manager.layout.model import VOID, Layout, Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import carpet_look, ground_look, paint_carpet, paint_ground
from asset_manager.office.edits.rooms import SIDES, Rooms, step


def ground_left_by(layout: Layout, region: Region, *, is_furnished: bool) -> Layout:
    """A whole room leaves void. A part of one leaves floor like that around it, or it would tear a hole.

    If it is furnished, its back wall stays too, which a box around tall furniture takes in.
    """
    tiles = set(region.tiles)
    floor = {tile for tile in tiles if layout.is_floor(*tile)}
    beside = {step(tile, way) for tile in floor for way in SIDES} - tiles
    rim = sorted(tile for tile in beside if layout.is_floor(*tile))
    if not rim or any(room.tiles <= tiles for room in Rooms(layout).rooms):
        return paint_ground(layout, tiles, VOID)
    keeps_wall = is_furnished and _has_only_a_back_wall(floor, tiles)
    after = layout if keeps_wall else paint_ground(layout, tiles - floor, VOID)
    looks = {ground_look(layout, *tile) for tile in rim}
    patch = {tile for tile in floor if ground_look(layout, *tile) not in looks}
    if patch:
        middle = Region.around(patch).middle
        nearest = min(rim, key=lambda tile: dist(tile, middle))
        after = paint_ground(after, patch, layout.tile(*nearest), layout.tint(*nearest))
    usual = mode(carpet_look(layout, *tile) for tile in rim)
    return paint_carpet(after, (tile for tile in floor if carpet_look(layout, *tile) != usual), None)


def _has_only_a_back_wall(floor: set[Tile], tiles: set[Tile]) -> bool:
    top = min(row for _, row in floor)
    return all(row < top for _, row in tiles - floor)
