"""Opening doors for rooms that a stamp, a paste or a removal would leave cut off."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from math import dist
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, Layout
from asset_manager.office.edits.clearing import with_way_cleared
from asset_manager.office.edits.clipboard import FloatingRegion, walled_sides
from asset_manager.office.edits.doors import blocked_tiles, close_door, gap_at, open_door
from asset_manager.office.edits.grid import Region, changed_indexes, occupied_tiles
from asset_manager.office.edits.rooms import LEFT, RIGHT, SIDES, THICKEST_WALL, UP, Rooms, step
from asset_manager.office.edits.snapping import with_floor_behind
from asset_manager.office.pathfinding import (
    STRIDE,
    TileSet,
    beside,
    bit,
    floor_of,
    stretches,
    tiles_except,
)
from asset_manager.office.placement import known_placements
from asset_manager.office.reachability import unreachable


class Joined(NamedTuple):
    """An office with a new room, the doorways that were opened for it, and those that were closed."""

    layout: Layout
    doorways: Sequence[Region] = ()
    closed: Sequence[Region] = ()


class FloatingRoom(FloatingRegion):
    """A stamp or a pasted room, which is joined to the office anew at each place."""

    @cached_property
    def unjoined(self) -> FloatingRegion:
        return FloatingRegion(self.paste, self.at, self._extent)

    @cached_property
    def joined(self) -> Joined:
        return joined(self.unjoined, self.paste.catalog)

    @cached_property
    def layout(self) -> Layout:
        return self.joined.layout


def is_one_room(clipping: Layout) -> bool:
    """Its front and one side may be open. Any other clipping is pasted tile for tile."""
    # A wall with a doorway is no room.
    if min(clipping.cols, clipping.rows) <= THICKEST_WALL:
        return False
    sides = walled_sides(clipping)
    return UP in sides and (LEFT in sides or RIGHT in sides) and len(Rooms(clipping).rooms) == 1


def joined(floating: FloatingRegion, catalog: Catalog) -> Joined:
    """Opens doors in the walls that a paste brings, while they part floor that no wall parted before.

    A room that is joined has no use for a doorway of its own that leads nowhere, so that is closed.
    """
    if not (floating.paste.ground and (region := floating.region)):
        return Joined(floating.layout)
    before, bridged = floating.paste.plan.layout, _with_hidden_row(floating)
    # These go first, or furniture that makes way for a new door would take one for a niche.
    layout, closed = bridged, []
    for gap in _dead_ends(bridged, floating):
        with suppress(AssetError):
            layout = close_door(layout, catalog, gap)
            closed.append(gap)
    layout, doorways = with_doors(before, layout, catalog, region)
    if closed and is_apart(before, layout):
        return Joined(*with_doors(before, bridged, catalog, region))
    return Joined(layout, doorways, closed)


def with_doors(
    before: Layout, after: Layout, catalog: Catalog, region: Region
) -> tuple[Layout, list[Region]]:
    """With doors in the region's walls for the floors that an edit has parted, and where those are."""
    doorways = []
    while is_apart(before, after) and (door := _best_door(after, catalog, region)):
        after, doorway = door
        doorways.append(doorway)
    return after, doorways


def is_apart(before: Layout, after: Layout) -> bool:
    """Whether the office has more separate floors than it had."""
    return len(_floors(after)) > len(_floors(before))


def _with_hidden_row(floating: FloatingRegion) -> Layout:
    clipping = floating.paste.clipping
    side = (tile for tile in floating.paste.walled_sides.get(UP, ()) if clipping.tile(*tile) != VOID)
    return with_floor_behind(floating.layout, (step(tile, floating.corner) for tile in side))


def _dead_ends(layout: Layout, floating: FloatingRegion) -> Iterator[Region]:
    """The doorways that a paste brings in its outer walls, and that have no floor before them."""
    for way, side in floating.paste.walled_sides.items():
        own = [step(tile, floating.corner) for tile in side if floating.paste.clipping.is_floor(*tile)]
        for gap in dict.fromkeys(gap_at(layout, tile) for tile in own):
            if gap and all(tile in own and not layout.is_floor(*step(tile, way)) for tile in gap.tiles):
                yield gap


def _floors(layout: Layout) -> list[TileSet]:
    """A gap of one tile in a side wall joins none, since the wall before it hides it."""
    floor = floor_of(layout)
    walls = tiles_except(layout, (VOID,)) & ~floor
    return list(stretches(floor & ~(walls << STRIDE & walls >> STRIDE)))


def _best_door(layout: Layout, catalog: Catalog, region: Region) -> tuple[Layout, Region] | None:
    covered = {
        tile
        for _, placed, entry in known_placements(layout, catalog)
        if not entry.on_walls
        for tile in occupied_tiles(placed, catalog).tiles
    }

    def harm(door: tuple[Layout, Region]) -> tuple[int, int, bool, int, int, float]:
        opened, doorway = door
        lost, near = unreachable(opened, catalog), {step(t, way) for t in doorway.tiles for way in SIDES}
        through_neighbour = all(region.contains(*tile) for tile in near)
        crowding, moved = len(covered & near), len(changed_indexes(opened.furniture, layout.furniture))
        off_middle = dist(doorway.middle, region.middle)
        return len(lost.seats), len(lost.floor), through_neighbour, crowding, moved, off_middle

    if not (doors := sorted(_doors(layout, catalog, region), key=harm)):
        return None
    best, doorway = doors[0]
    if not blocked_tiles(best, catalog, doorway):
        return with_way_cleared(best, catalog, doorway), doorway
    cleared = ((with_way_cleared(opened, catalog, gap), gap) for opened, gap in doors)
    return min((doors[0], *cleared), key=harm)


def _doors(layout: Layout, catalog: Catalog, region: Region) -> Iterator[tuple[Layout, Region]]:
    """Each way to join two floors through a wall in the region, or one that an open side of it meets."""
    floors = _floors(layout)
    for wall in Region(region.col - 1, region.row - 1, region.cols + 2, region.rows + 2).tiles:
        if sum(bool(floor & beside(bit(wall))) for floor in floors) > 1:
            with suppress(AssetError):
                opened, doorway = open_door(layout, catalog, wall)
                if len(_floors(opened)) < len(floors):
                    yield opened, doorway
