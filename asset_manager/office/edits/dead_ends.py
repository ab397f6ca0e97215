"""Finding the end of a corridor that leads only to a room that is being removed."""

from collections.abc import Collection
from contextlib import suppress

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.doors import front_doors, open_door
from asset_manager.office.edits.fitting import desks_among
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rooms import SIDES, THICKEST_WALL, floor_tiles, run_through, step
from asset_manager.office.pathfinding import tiles_in

_WIDEST = 4
"""Three tiles, and the row that a front wall hides."""
_SHORTEST = 4
"""Less is a niche of its room."""
_SLENDER = 2
"""A corridor is at least so many times as long as it is wide."""


def dead_ends(layout: Layout, catalog: Catalog, gone: Collection[Tile]) -> set[Tile]:
    """The floor of corridors by the `gone` tiles that would stick out of the office and lead to no room."""
    rest = floor_tiles(layout).difference(gone)
    beside = {step(tile, way) for tile in gone for way in SIDES} & rest
    stubs = {_stub_at(tile, line, rest) for tile in beside for line in Line}
    # With a table or a counter, it is a narrow room.
    tables = feet_of((placed for placed, _ in desks_among(layout.furniture, catalog)), catalog)
    return {tile for stub in stubs if tables.isdisjoint(stub) for tile in stub}


def with_entrance_moved(before: Layout, after: Layout, catalog: Catalog, stub: frozenset[Tile]) -> Layout:
    """A front door at the end of a corridor that is gone opens where that began."""
    mouth = [tile for tile in stub if any(after.is_floor(*step(tile, way)) for way in SIDES)]
    if mouth and not stub.isdisjoint(tiles_in(front_doors(before))):
        with suppress(AssetError):
            return open_door(after, catalog, min(mouth), max(mouth))[0]
    return after


def _stub_at(tile: Tile, line: Line, floor: set[Tile]) -> frozenset[Tile]:
    """The slices of a corridor that have no room on either side, if they end blindly."""
    along, across = line.swap(1, 0), line.swap(0, 1)
    section, spine = run_through(tile, across, floor), run_through(tile, along, floor)
    if len(section) > _WIDEST or len(spine) < _SLENDER * len(section):
        return frozenset()

    def stands_free(middle: Tile) -> bool:
        run = run_through(middle, across, floor)
        ends = (run[0], -1), (run[-1], 1)
        near = (step(end, across, way * far) for end, way in ends for far in range(1, THICKEST_WALL + 2))
        return len(run) == len(section) and floor.isdisjoint(near)

    free = run_through(tile, along, set(filter(stands_free, spine)))
    stub = frozenset(each for middle in free for each in run_through(middle, across, floor))
    ways_on = [way for way in (-1, 1) if {step(each, along, way) for each in stub} - stub & floor]
    return stub if len(ways_on) == 1 and len(free) >= _SHORTEST else frozenset()
