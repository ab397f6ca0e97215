"""Moving a side of a room outwards alone: into the rooms beyond it, or out onto the void."""

from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.grid import Region, copy_tiles, resize_grid
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.nudging import Nudged
from asset_manager.office.edits.rooms import UP, Edge, Rooms, run_from, step
from asset_manager.office.edits.shrinking import SMALLEST_SIDE, Places, Shrinker

_NEXT_ROOM = "The next room cannot be any smaller."


class Pushed(NamedTuple):
    """An office in which a side of a room lies one tile further out."""

    nudged: Nudged
    edge: Edge
    corner: Tile
    """The tile of the old grid at which the new one starts."""
    is_longer: bool
    """Whether more wall has moved than lies along this room."""


def pushed(layout: Layout, catalog: Catalog, edge: Edge) -> Pushed:
    """What lies beyond the side shrinks as a room does. Raises AssetError if it cannot."""
    outward, inward = edge.outward, step((0, 0), edge.outward, -1)
    has_wall = edge.has_wall(layout)
    # A wall is drawn a row taller than it stands, and its pictures with it.
    reach = 1 + has_wall + (has_wall and outward == UP)
    frame = Region.around([*Region.whole(layout).corners, step(edge.tiles[0], outward, reach)])
    layout, corner = resize_grid(layout, frame), (frame.col, frame.row)
    rim = [step(tile, corner, -1) for tile in edge.tiles]
    places = _places_beyond(Rooms(layout), [step(tile, outward, 1 + has_wall) for tile in rim], inward)
    shrinker = Shrinker(catalog, inward, too_small=_NEXT_ROOM)
    nudged, _ = shrinker.gentlest_step(layout, places, only_alone=True)
    moved = Edge(tuple(step(tile, outward) for tile in rim), outward)
    after = _with_longer_sides(nudged.layout, moved)
    return Pushed(nudged._replace(layout=after), moved, corner, len(places) > len(rim))


def _places_beyond(rooms: Rooms, beyond: list[Tile], inward: Tile) -> Places:
    """The wall of a longer room moves as a whole, since a step in it would spoil that room."""
    layout, swap, outward = rooms.layout, Line.across(inward).swap, step((0, 0), inward, -1)
    runs = {
        tile: run_from(tile, outward, room.tiles)
        for room in rooms.rooms
        for edge in room.edges
        if edge.outward == inward and not set(beyond).isdisjoint(edge.tiles)
        for tile in edge.tiles
    }
    if not runs and all(layout.tile(*tile) != VOID for tile in beyond):
        raise AssetError("This wall cannot move alone, since more wall lies behind it.")
    if (depth := min(map(len, runs.values()), default=None)) and depth <= SMALLEST_SIDE:
        raise AssetError(_NEXT_ROOM)
    for tile in beyond:
        # A wall between two of those rooms gets shorter.
        length = 1 if layout.tile(*tile) == VOID else depth or 1
        runs.setdefault(tile, [step(tile, outward, far) for far in range(length)])
    return {swap(*tile)[1]: [swap(*each)[0] for each in runs[tile]] for tile in sorted(runs)}


def _with_longer_sides(layout: Layout, edge: Edge) -> Layout:
    """The walls at both ends of an edge that has moved onto the void follow it."""
    sideways = Line.across(edge.outward).swap(0, 1)
    for own, way in ((edge.tiles[0], -1), (edge.tiles[-1], 1)):
        for far in (0, 1):
            end = step(step(own, edge.outward, far), sideways, way)
            behind = step(end, edge.outward, -1)
            is_open = layout.tile(*end) == VOID and layout.tile(*step(own, edge.outward, far)) != VOID
            if is_open and layout.tile(*behind) == WALL:
                layout = copy_tiles(layout, {end: behind})
    return layout
