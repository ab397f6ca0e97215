"""The floor and walls of what is built onto an office."""

from statistics import mode

from asset_manager.generator.tile_sets import around, rectangle, walls_of
from asset_manager.layout.model import WALL, Layout
from asset_manager.office.edits.grid import Region, frame_for, resize_grid
from asset_manager.office.edits.ground import paint_area, paint_ground, usual_floor
from asset_manager.office.pathfinding import TileSet, floor_of, tiles_in


def with_shell(layout: Layout, inside: Region, outside: Region, like: TileSet, area: str | None) -> Layout:
    """With an empty room that has no door yet, and the floor that is usual on the tiles it is `like`."""
    layout = resize_grid(layout, frame_for(layout, outside.corners))
    layout = with_walls(layout, rectangle(outside) & ~rectangle(inside))
    floor = usual_floor(layout, tiles_in(like))
    return paint_area(paint_ground(layout, inside.tiles, *floor), inside.tiles, area)


def with_walls(layout: Layout, tiles: TileSet) -> Layout:
    """On those that are void, in the tint of the walls that they join."""
    walls = walls_of(layout)
    tint = mode(layout.tint(*tile) for tile in tiles_in(walls & around(tiles) or walls)) if walls else None
    return paint_ground(layout, tiles_in(tiles & ~walls & ~floor_of(layout)), WALL, tint)
