"""The places beside an office where a room could be built on."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.draft import Draft
from asset_manager.generator.tile_sets import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    bounds,
    largest_rectangle,
    moved,
    origins,
    rectangle,
    runs,
    tile_set,
)
from asset_manager.layout.model import Layout
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import WIDEST_DOORWAY
from asset_manager.office.pathfinding import TileSet, beside, tiles_in
from asset_manager.office.reachability import unreachable

_SHAPE = 1.3
"""The width over the depth that suits a panel."""
_SMALLEST_GAP = 6


class Site(NamedTuple):
    """The floor of a new room that is in view, and whether it has a front wall, which hides one more row."""

    floor: Region
    is_enclosed: bool

    @property
    def inside(self) -> Region:
        return self.floor._replace(rows=self.floor.rows + self.is_enclosed)

    @property
    def outside(self) -> Region:
        col, row, cols, rows = self.inside
        return Region(col - 1, row - 1, cols + 2, rows + 1 + self.is_enclosed)


class Grounds:
    """An office and the void around it. The grid keeps its corner, so no site lies left or behind."""

    def __init__(
        self, layout: Layout, catalog: Catalog, near: TileSet, corridors: TileSet, gained: TileSet = 0
    ) -> None:
        """A site is better if its door can lead to the floor `near`, and best if to a corridor.

        If a corridor has `gained` floor for a new room, the door must lead there.
        """
        self._near, self._corridors, self.gained = near | corridors | gained, gained or corridors, gained
        self.layout, draft = layout, Draft(layout, catalog)
        self._floor, self._ground = draft.floor, draft.floor | draft.walls
        # A room that has no door yet is no way to a new one.
        shut = 0 if gained else tile_set(unreachable(layout, catalog).floor)
        self._walkable, self._walls = gained or draft.floor & ~(draft.solid | shut) | corridors, draft.walls
        self._placeholders = draft.placeholders
        self.box = box = bounds(self._ground)
        front = draft.floor & rectangle(box._replace(row=box.row + box.rows - 1, rows=1))
        is_entrance = all(run.cols <= WIDEST_DOORWAY and 2 * run.cols < box.cols for run in runs(front))
        self.open_front = 0 if is_entrance else front
        reach = rectangle(box._replace(cols=GRID_SIDE - box.col, rows=GRID_SIDE - box.row))
        # What stands or hangs at a wall may reach over the row behind it, which the wall hides anyway.
        self._void = reach & ~(self._ground | draft.covered & ~moved(draft.walls, UP))
        self.gap = largest_rectangle(self._void & rectangle(box), _SMALLEST_GAP)
        """The largest void within the office's outline, such as a removed room leaves."""
        # A new wall would hide the floor behind it.
        self._for_walls = draft.walls | self._void & ~moved(draft.floor, DOWN)

    def corridors_at(self, site: Site) -> TileSet:
        """Their floor, if a door could lead there from the site."""
        return self._corridors if any(_door_corners(self._corridors, rectangle(site.inside))) else 0

    def doorways_at(self, site: Site) -> list[Region]:
        """Where its door could be."""
        return doorways(self.corridors_at(site) or self._walkable, rectangle(site.inside), self._placeholders)

    def sites(self, cols: int, rows: int) -> Iterator[Site]:
        """For a floor of this size, those that share enough of a wall with the office for a door."""
        for is_enclosed in (True, False):
            first = Site(Region(1, 1, cols, rows), is_enclosed)
            inside = rectangle(first.inside)
            walls = rectangle(first.outside) & ~inside
            places = origins(self._void, inside) & origins(self._for_walls, walls)
            for col, row in tiles_in(places & ~origins(~beside(self.gained or self._floor), walls)):
                site = Site(Region(col + 1, row + 1, cols, rows), is_enclosed)
                # A front is left open where the office's own is, if nothing lies before it.
                is_open = bool(self.open_front) and row + site.outside.rows >= self.box.row + self.box.rows
                if is_enclosed != is_open and any(_door_corners(self._walkable, rectangle(site.inside))):
                    yield site

    def cost(self, site: Site) -> float:
        """The office should stay small and of a good shape, with few corners and no doubled wall."""
        whole = Region.around([*self.box.corners, *site.outside.corners])
        ground = self._ground | rectangle(site.outside)
        sides = ground ^ moved(ground, RIGHT)
        corners = (sides ^ moved(sides, DOWN)).bit_count()
        oddness = math.log(whole.cols / whole.rows / _SHAPE) ** 2
        is_apart = not any(_door_corners(self._near & self._walkable, rectangle(site.inside)))
        walls = self._walls | rectangle(site.outside) & ~rectangle(site.inside)
        is_doubled = _thick(walls) != _thick(self._walls)
        # An outer wall that misses the office's by a tile looks like a mistake.
        misses = sum(
            abs(a - b) == 1 for a, b in zip(site.outside.corners[1], self.box.corners[1], strict=True)
        )
        is_behind_a_room = bool(self._corridors) and not self.corridors_at(site)
        flaws = 1.1 * is_behind_a_room + 0.25 * corners + 0.3 * is_apart + 2 * is_doubled + 0.5 * misses
        return 3 * math.log(whole.cols * whole.rows) + oddness + flaws


def _thick(walls: TileSet) -> TileSet:
    """A corner of each square of four walls."""
    pairs = walls & moved(walls, RIGHT)
    return pairs & moved(pairs, DOWN)


def doorways(one: TileSet, other: TileSet, placeholders: TileSet) -> list[Region]:
    """The gaps in a wall that would join these two floors along their whole width.

    None is at a placeholder, which cannot be moved out of the way, since its size is unknown.
    """
    side, back = _door_corners(one, other)
    gaps = [Region(*tile, 1, 3) for tile in tiles_in(side)] + [Region(*tile, 2, 1) for tile in tiles_in(back)]
    taken = placeholders | beside(placeholders)
    return [gap for gap in gaps if not rectangle(gap) & taken]


def _door_corners(one: TileSet, other: TileSet) -> tuple[TileSet, TileSet]:
    """Where a gap of three tiles in a side wall would begin, and one of two in a back wall."""
    side, back = (
        moved(one, way) & moved(other, against) | moved(one, against) & moved(other, way)
        for way, against in ((LEFT, RIGHT), (UP, DOWN))
    )
    return side & moved(side, UP) & moved(side, (0, -2)), back & moved(back, LEFT)
