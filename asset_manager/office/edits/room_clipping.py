"""Copying one room out of its office, and fitting it to another."""

from functools import partial, reduce
from math import dist
from statistics import mode

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.areas import area_for_rest, delete_area, labels, with_area
from asset_manager.office.edits.clipboard import clip
from asset_manager.office.edits.grid import Region, copy_tiles, occupied_tiles
from asset_manager.office.edits.ground import paint_area, paint_carpet, paint_ground
from asset_manager.office.edits.joining import is_one_room
from asset_manager.office.edits.rooms import Room, Rooms, floor_tiles, wall_tiles
from asset_manager.office.seats import computer_seats, count_by_area, find_seats


def clip_room(layout: Layout, catalog: Catalog, room: Room, *, walled: bool = False) -> Layout:
    """With the walls and doorways around it, but nothing else of its neighbours.

    One that is `walled` gets a wall where it lay open to a neighbour, so that it can stand alone.
    """
    near = {tile for col, row in room.tiles for tile in Region(col - 1, row - 1, 3, 3).tiles}
    region, inside = Region.around([t for t in near if layout.contains(*t)]), room.furniture(layout, catalog)
    own = room.tiles.union(*(occupied_tiles(layout.furniture[index], catalog).tiles for index in inside))
    doorways = (near - own) & Rooms(layout).doorway_tiles
    opening = {tile for tile in near - own - doorways if layout.is_floor(*tile)}
    alone = paint_ground(layout, set(region.tiles) - near | opening, VOID)
    # A doorway may have the neighbour's floor and area.
    floor = sorted(room.tiles)
    alone = copy_tiles(alone, {tile: min(floor, key=partial(dist, tile)) for tile in doorways})
    alone = paint_carpet(alone, doorways, None)
    if walled:
        alone = _with_walls(alone, room, opening, sorted(t for t in near if layout.tile(*t) == WALL))
    return clip(alone, catalog, inside, region)


def fitted_to(layout: Layout, catalog: Catalog, clipping: Layout) -> Layout:
    """A room from another office takes the colour of this one's walls, and brings no stray area."""
    if not is_one_room(clipping):
        return clipping
    own, brought = ([each.tint(*tile) for tile in sorted(wall_tiles(each))] for each in (layout, clipping))
    if own and set(own).isdisjoint(brought):
        clipping = paint_ground(clipping, wall_tiles(clipping), WALL, mode(own))
    with_desks = count_by_area(clipping, computer_seats(clipping, catalog))
    kept = {*labels(layout), *with_desks, Rooms(clipping).rooms[0].area(clipping)}
    clipping = reduce(delete_area, (label for label in labels(clipping) if label not in kept), clipping)
    return among_shared_rooms(layout, catalog, clipping)


def among_shared_rooms(layout: Layout, catalog: Catalog, clipping: Layout) -> Layout:
    """A room with seats, but with no desk and no area, joins the area that the office's sofas are in."""
    is_for_rest = (
        not clipping.areas and find_seats(clipping, catalog) and not computer_seats(clipping, catalog)
    )
    if is_for_rest and is_one_room(clipping) and (shared := area_for_rest(layout, catalog)):
        return paint_area(with_area(clipping, shared), floor_tiles(clipping), shared)
    return clipping


def _with_walls(layout: Layout, room: Room, opening: set[Tile], walls: list[Tile]) -> Layout:
    """They look like the nearest. A front with no wall stays open, since one would hide the last row."""
    if not walls:
        return layout
    last_row = max(room.box.row + room.box.rows - 1, *(row for _, row in walls))
    new = (tile for tile in opening if tile[1] <= last_row)
    return copy_tiles(layout, {tile: min(walls, key=lambda wall: dist(tile, wall)) for tile in new})
