"""Finding the end of a corridor that leads only to a room that is being removed."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.doors import front_doors, open_door
from asset_manager.office.edits.fitting import PlacementGroup, desks_among
from asset_manager.office.edits.furniture import delete, with_shifted
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rooms import SIDES, THICKEST_WALL, floor_tiles, run_through, step
from asset_manager.office.pathfinding import tiles_in
from asset_manager.office.reachability import unreachable

_WIDEST = 4
"""Three tiles, and the row that a front wall hides."""
_SHORTEST = 4
"""Less is a niche of its room."""
CORRIDOR_END = 2
"""So many lines at a corridor's end move with it, for the plants that stand there."""
_SLENDER = 2
"""A corridor is at least so many times as long as it is wide."""


class DeadEnd(NamedTuple):
    """The floor of a corridor that would stick out of the office, and the way from there into the office."""

    tiles: frozenset[Tile]
    inward: Tile

    @property
    def mouth(self) -> list[Tile]:
        """Where the wall comes."""
        return sorted(tile for tile in self.tiles if step(tile, self.inward) not in self.tiles)


def dead_ends(layout: Layout, catalog: Catalog, gone: Collection[Tile]) -> list[DeadEnd]:
    """Those by the `gone` tiles that would lead to no room."""
    rest = floor_tiles(layout).difference(gone)
    beside = {step(tile, way) for tile in gone for way in SIDES} & rest
    found = dict.fromkeys(_stub_at(tile, line, rest) for tile in sorted(beside) for line in Line)
    # With a table or a counter, it is a narrow room.
    tables = feet_of((placed for placed, _ in desks_among(layout.furniture, catalog)), catalog)
    return [end for end in found if end and tables.isdisjoint(end.tiles)]


def with_end_moved_back(
    before: Layout, after: Layout, catalog: Catalog, end: DeadEnd, taken: Collection[int]
) -> tuple[Layout, set[int]]:
    """Its front door, and what stood or hung at its end wall, go to the new one if they fit there.

    `after` has lost the floor, but still holds the furniture that is `taken`. Also gives what must still go.
    """
    mouth, left = end.mouth, set(taken)
    length = len(end.tiles) // len(mouth)
    if has_door := not end.tiles.isdisjoint(tiles_in(front_doors(before))):
        with suppress(AssetError):
            opened = open_door(after.with_(furniture=()), catalog, mouth[0], mouth[-1])[0]
            after = opened.with_(furniture=after.furniture)
    far = {
        step(tile, end.inward, -lines) for tile in mouth for lines in range(length - CORRIDOR_END, length + 1)
    }
    shift = step((0, 0), end.inward, length - has_door)
    for index in sorted(taken):
        placed = after.furniture[index]
        if base_tiles(placed, catalog)[0] not in far or PlacementGroup(
            after, catalog, [placed], left
        ).refusal(*shift):
            continue
        moved, rest = with_shifted(after, [index], shift), left - {index}
        if not unreachable(delete(moved, rest), catalog).exceeds(unreachable(delete(after, left), catalog)):
            after, left = moved, rest
    return after, left


def _stub_at(tile: Tile, line: Line, floor: set[Tile]) -> DeadEnd | None:
    """The slices of a corridor that have no room on either side, if they end blindly."""
    along, across = line.swap(1, 0), line.swap(0, 1)
    section, spine = run_through(tile, across, floor), run_through(tile, along, floor)
    if len(section) > _WIDEST or len(spine) < _SLENDER * len(section):
        return None

    def stands_free(middle: Tile) -> bool:
        run = run_through(middle, across, floor)
        ends = (run[0], -1), (run[-1], 1)
        near = (step(end, across, way * far) for end, way in ends for far in range(1, THICKEST_WALL + 2))
        return len(run) == len(section) and floor.isdisjoint(near)

    free = run_through(tile, along, set(filter(stands_free, spine)))
    stub = frozenset(each for middle in free for each in run_through(middle, across, floor))
    ways_on = [way for way in (-1, 1) if {step(each, along, way) for each in stub} - stub & floor]
    is_blind = len(ways_on) == 1 and len(free) >= _SHORTEST
    return DeadEnd(stub, step((0, 0), along, ways_on[0])) if is_blind else None
