"""Finding a place at which a copied room can be built on."""

from collections.abc import Iterator
from math import dist

from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.clipboard import Paste
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.joining import FloatingRoom, is_apart
from asset_manager.office.edits.rooms import Rooms, step
from asset_manager.office.reachability import unreachable


def place_to_build_on(paste: Paste, near: Tile) -> Tile | None:
    """For a room's corner: the nearest at which it is in line with another room, and gets a door."""
    if not (ground := paste.ground):
        return None
    layout, catalog = paste.plan.layout, paste.catalog
    inner = Region(ground.col + 1, ground.row + 1, ground.cols - 2, ground.rows - 2)
    shut = len(unreachable(layout, catalog).seats)
    corners = (corner for room in Rooms(layout).rooms for corner in _beside(layout, room.box, inner.cols))
    for at in sorted((step(corner, inner[:2], -1) for corner in corners), key=lambda at: dist(at, near)):
        if all(layout.tile(*step(tile, at)) == VOID for tile in inner.tiles) and not paste.refusal(at):
            after = FloatingRoom(paste, at, ground).layout
            if not is_apart(layout, after) and len(unreachable(after, catalog).seats) <= shut:
                return at
    return None


def _beside(layout: Layout, floor: Region, cols: int) -> Iterator[Tile]:
    """Where a floor of this width begins that lies right of another, left of it, or before it."""
    yield floor.col + floor.cols + 1, floor.row
    yield floor.col - 1 - cols, floor.row
    front = floor.row + floor.rows
    # A new wall right at an open front would hide the last row.
    has_wall = any(layout.tile(floor.col + n, front) == WALL for n in range(floor.cols))
    yield floor.col, front + (1 if has_wall else 2)
