"""Finding an office's corridors, and making them longer."""

from functools import reduce
from operator import or_
from statistics import mode
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.room_kinds import is_corridor, reachable_rooms
from asset_manager.generator.shells import with_walls
from asset_manager.generator.tile_sets import DOWN, RIGHT, moved, rectangle, tile_set, walls_of
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.along_walls import feet_of, seated_furniture
from asset_manager.office.edits.dead_ends import CORRIDOR_END
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import Region, base_tiles, copy_tiles, frame_for, resize_grid
from asset_manager.office.edits.ground import carpet_look, ground_look
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rooms import Room, step
from asset_manager.office.pathfinding import TileSet, floor_of


class Longer(NamedTuple):
    """An office with a longer corridor, and the floor that this has gained."""

    layout: Layout
    gained: Region


class Corridors:
    """The corridors of one office."""

    def __init__(self, layout: Layout, catalog: Catalog) -> None:
        self._layout, self._catalog = layout, catalog
        rooms = [
            room for room in reachable_rooms(layout, catalog) if is_corridor(layout, catalog, room.tiles)
        ]
        # Of any other shape, its last lines may hold a part of the next room.
        self._boxes = [room.box for room in rooms if _is_straight(room)]
        seated = feet_of((layout.furniture[index] for index in seated_furniture(layout, catalog)), catalog)
        self.floor = tile_set(tile for room in rooms for tile in room.tiles - seated)
        """Less that of seats. Whatever else stands there can make way for a door."""

    def ahead(self, way: Tile) -> TileSet:
        """The tiles beyond the end walls of those that run this way."""
        return reduce(or_, (moved(rectangle(box), step((0, 0), way, 2)) for box in self._running(way)), 0)

    def lengthened(self, way: Tile, by: int) -> list[Longer]:
        """One office for each corridor that runs this way, right or down, and has void beyond its end."""
        return [longer for box in self._running(way) if (longer := self._lengthened(box, way, by))]

    def _running(self, way: Tile) -> list[Region]:
        return [box for box in self._boxes if (RIGHT if box.cols > box.rows else DOWN) == way]

    def _lengthened(self, box: Region, way: Tile, by: int) -> Longer | None:
        layout, line = self._layout, Line.across(way)
        (first, side), (length, width) = line.swap(*box[:2]), line.swap(*box[2:])

        def stretch(start: int, lines: int, margin: int = 0) -> Region:
            return Region(*line.swap(start, side - margin), *line.swap(lines, width + 2 * margin))

        walls, floor = walls_of(layout), floor_of(layout)
        # A corridor with an entrance has the line of its end wall in its box.
        wall = first + length - (not rectangle(stretch(first + length, 1)) & walls)
        beyond = stretch(wall + 1, by, 1)
        if max(beyond.corners[1]) >= GRID_SIDE or min(beyond.corners[0]) < 0 or wall - first <= CORRIDOR_END:
            return None
        # A new wall would hide the floor behind it.
        hiding = rectangle(beyond) & ~walls & moved(floor & ~rectangle(stretch(wall, 1)), DOWN)
        if hiding or rectangle(beyond) & floor or rectangle(stretch(wall + 1, by - 1)) & walls:
            return None
        looks = {
            place: tuple((ground_look(layout, *t), carpet_look(layout, *t)) for t in stretch(place, 1).tiles)
            for place in range(first, wall - CORRIDOR_END)
        }
        usual = mode(looks.values())
        cut = max(place for place, look in looks.items() if look == usual)
        sources = {
            tile: line.swap(max(cut, place - by), along)
            for tile in stretch(cut + 1, wall - cut + by).tiles
            for place, along in [line.swap(*tile)]
        }
        end = stretch(cut + 1, wall - cut)
        at_end = [
            i for i, p in enumerate(layout.furniture) if end.contains(*base_tiles(p, self._catalog)[-1])
        ]
        after = copy_tiles(resize_grid(layout, frame_for(layout, beyond.corners)), sources)
        after = with_walls(after, rectangle(beyond))
        return Longer(with_shifted(after, at_end, step((0, 0), way, by)), stretch(wall, by))


def _is_straight(room: Room) -> bool:
    """Whether it fills its box, but for the jambs of an entrance in the last line."""
    col, row, cols, rows = room.box
    return room.tiles.issuperset(Region(col, row, cols - (cols > rows), rows - (cols <= rows)).tiles)
