"""Taking a room out of an office."""

from collections.abc import Collection, Sequence
from math import dist
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, Layout, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.dead_ends import dead_ends, with_end_moved_back
from asset_manager.office.edits.fitting import count_faults, newly_stranded, with_surface_items
from asset_manager.office.edits.grid import Region, copy_tiles, occupied_tiles
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.joining import with_doors
from asset_manager.office.edits.lines import Line, splice, straight
from asset_manager.office.edits.rooms import (
    THICKEST_WALL,
    Room,
    Rooms,
    connected_parts,
    floor_tiles,
    wall_tiles,
)


class Removal(NamedTuple):
    """An office without a room, how many pieces went with that, and the doors that stand in for it."""

    layout: Layout
    taken: int
    doorways: Sequence[Region]
    without_doors: Layout
    corridor: frozenset[Tile]
    """The floor that went along, as it led only to the room."""


def remove_room(layout: Layout, catalog: Catalog, room: Room) -> Removal:
    """Walls that other rooms need stay, and are closed. Rooms that it joined get a door if they can meet.

    `room` may be all the floor of a team, in several rooms or in a part of one.
    """
    rooms = Rooms(layout)
    if all(each.tiles <= room.tiles for each in rooms.rooms):
        raise AssetError("This is the only room. Clear takes out its furniture.")
    gone = room.tiles.union(*(doorway.tiles for doorway in rooms.doorways_of(room)))
    ends = dead_ends(layout, catalog, gone)
    corridor = Room(frozenset(tile for end in ends for tile in end.tiles))
    after = _without_ground(layout, gone | corridor.tiles)
    inside = (
        index for each in (room, corridor) if each.tiles for index in each.sure_furniture(layout, catalog)
    )
    taken = set(with_surface_items(layout, catalog, {*inside, *newly_stranded(layout, after, catalog)}))
    for end in ends:
        after, taken = with_end_moved_back(layout, after, catalog, end, taken)
    bare = furniture.delete(after, taken)
    for line in Line:
        # The last first, so that the places of the others still hold.
        for place in sorted({line.swap(*part[0])[0] for part in connected_parts(room.tiles)}, reverse=True):
            bare = _unless_worse(bare, _closed_up(bare, catalog, line, place), catalog)
    after, doorways = with_doors(layout, bare, catalog, Region.whole(bare))
    return Removal(after, len(taken), doorways, bare, corridor.tiles)


def _without_ground(layout: Layout, gone: frozenset[Tile]) -> Layout:
    rest = floor_tiles(layout) - gone
    walls = wall_tiles(layout)
    needed = _within(rest, 1)
    own = _within(gone, 1) | _within(gone, THICKEST_WALL) - _within(rest, THICKEST_WALL)
    closing = gone & needed if walls else ()
    closed = copy_tiles(layout, {tile: min(walls, key=lambda wall: dist(wall, tile)) for tile in closing})
    return paint_ground(closed, gone.difference(closing) | walls & own - needed, VOID)


def _closed_up(layout: Layout, catalog: Catalog, line: Line, place: int) -> Layout:
    """If a strip without floor now parts the office here, the two halves move together and share a wall."""
    with_floor = {line.swap(*tile)[0] for tile in floor_tiles(layout)}
    if place in with_floor or not min(with_floor) < place < max(with_floor):
        return layout
    first, last = max(p for p in with_floor if p < place) + 1, min(p for p in with_floor if p > place) - 1
    # The last line stays, since pictures hang on it.
    ends = {line.swap(last, along): line.swap(first, along) for along in range(line.size(layout)[1])}
    layout = copy_tiles(layout, {end: start for end, start in ends.items() if layout.tile(*end) == VOID})
    for _ in range(first, last):
        layout = splice(layout, catalog, line, straight(layout, line, first), -1)
    for beside in (first + 1, first - 1) if first < last else ():
        if _doubles_wall(layout, catalog, line, beside):
            thinner = splice(layout, catalog, line, straight(layout, line, beside), -1)
            layout = _unless_worse(layout, thinner, catalog)
    return layout


def _unless_worse(before: Layout, after: Layout, catalog: Catalog) -> Layout:
    """A picture reaches above its wall, where the other half may have a bin or the like."""
    return (
        before if after is before or count_faults(after, catalog) > count_faults(before, catalog) else after
    )


def _doubles_wall(layout: Layout, catalog: Catalog, line: Line, place: int) -> bool:
    """Whether it is mostly wall and has no furniture, as where a room reached past its neighbour."""
    tiles = {line.swap(place, along) for along in range(line.size(layout)[1])}
    is_bare = all(tiles.isdisjoint(occupied_tiles(placed, catalog).tiles) for placed in layout.furniture)
    return is_bare and len(tiles & wall_tiles(layout)) > 2 * len(tiles & floor_tiles(layout))


def _within(tiles: Collection[Tile], reach: int) -> set[Tile]:
    """Diagonal steps count as one."""
    side = 2 * reach + 1
    return {tile for col, row in tiles for tile in Region(col - reach, row - reach, side, side).tiles}
