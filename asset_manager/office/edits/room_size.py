"""Moving a side of a room.

The whole office is stretched or shrunk along a seam. Where the other rooms are too full to shrink, the side
moves alone, and what lies beyond it gains the space. Furniture that is in the way is nudged aside, and what
stands against the wall's other side comes along.
"""

from collections.abc import Iterator
from contextlib import suppress
from operator import itemgetter
from typing import NamedTuple

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile
from asset_manager.office.edits.doors import slide_door
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    count_faults,
    desks_under,
    tile_of,
    with_surface_items,
)
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import TOO_LARGE, Region, base_tiles, copy_tiles, occupied_tiles
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.lines import Line, Seam, splice
from asset_manager.office.edits.nudging import NO_WAY, Nudged, Nudger, in_the_way, seating_groups, touching
from asset_manager.office.edits.rooms import UP, Edge, Room, Rooms, run_from, step
from asset_manager.office.edits.seams import Seams
from asset_manager.office.pathfinding import floor_of
from asset_manager.office.placement import known_placements
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import count_lost_computer_seats

SMALLEST_SIDE = 2
_TRIES = 3
_TOO_SMALL = "The room cannot be any smaller."

_Places = dict[int, list[int]]
"""For each row along a left or right edge, the room's columns from the edge inwards; or the reverse."""


class Resized(NamedTuple):
    """An office with one side of a room moved as far as it would go."""

    layout: Layout
    corner: Tile = (0, 0)
    """The tile of the old grid at which the new one starts, if the opposite side is to stay put."""
    distance: int = 0
    refusal: str | None = None
    """Why it went no further."""
    changes_others: bool = False
    """Whether the rooms in line with it have grown or shrunk too."""
    alone: int = 0
    """How much of the way the side has gone without the rest of the office."""
    crowds_door: bool = False


class EdgeMove:
    """Moves one side of a room by any distance. It keeps its steps, as a drag asks for each in turn."""

    def __init__(self, layout: Layout, catalog: Catalog, room: Room, edge: Edge) -> None:
        self._layout, self._catalog, self._outward = layout, catalog, edge.outward
        self._line = line = Line.COLUMN if edge.outward[0] else Line.ROW
        self._corner_step = edge.outward if sum(edge.outward) < 0 else (0, 0)
        runs = [run_from(tile, step((0, 0), edge.outward, -1), room.tiles) for tile in edge.tiles]
        self.fixed_tile = max(runs, key=len)[-1]
        """A tile of the room that stays where it is."""
        self._places = {line.swap(*run[0])[1]: [line.swap(*tile)[0] for tile in run] for run in runs}
        self._growing: Seam | None = None
        self._shrunk, self._shrinking = [Resized(layout)], self._shrink()
        self._refusal = _TOO_SMALL

    def by(self, distance: int) -> Resized:
        """Outwards if positive."""
        if distance > 0:
            return self._grow(distance)
        while len(self._shrunk) <= -distance and (smaller := next(self._shrinking, None)):
            self._shrunk.append(smaller)
        if len(self._shrunk) <= -distance:
            return self._shrunk[-1]._replace(refusal=self._refusal)
        return self._shrunk[-distance]

    def _changes_others(self, before: Layout, after: Layout, distance: int) -> bool:
        gained = floor_of(after).bit_count() - floor_of(before).bit_count()
        return (gained - distance * len(self._places)) * distance > 0

    def _grow(self, wanted: int) -> Resized:
        layout, catalog, line = self._layout, self._catalog, self._line
        if distance := min(wanted, limits.GRID_SIDE - line.size(layout)[0]):
            self._growing = self._growing or Seams(layout, catalog, line, grows=True).best(self._places)
            assert self._growing
            layout = splice(layout, catalog, line, self._growing, distance)
        corner = step((0, 0), self._corner_step, distance)
        others = self._changes_others(self._layout, layout, distance)
        return Resized(layout, corner, distance, TOO_LARGE if distance < wanted else None, others)

    def _shrink(self) -> Iterator[Resized]:
        layout, corner, places = self._layout, (0, 0), self._places
        others, alone, crowds = False, 0, False
        for distance in range(1, min(map(len, places.values())) - SMALLEST_SIDE + 1):
            try:
                (smaller, _, crowding), is_alone = self._gentlest_step(layout, places)
            except AssetError as error:
                self._refusal = str(error)
                return
            layout, others = smaller, others or self._changes_others(layout, smaller, -1)
            alone, crowds = alone + is_alone, crowds or crowding > 0
            if is_alone:
                layout = self._with_leaning_furniture(layout, places)
                places = {along: run[1:] for along, run in places.items()}
            else:
                corner = step(corner, self._corner_step, -1)
                places = {along: [p for p in run if p != max(run)] for along, run in places.items()}
            yield Resized(layout, corner, -distance, None, others, alone, crowds)

    def _gentlest_step(self, layout: Layout, places: _Places) -> tuple[Nudged, bool]:
        """The room one tile smaller, with the least furniture nudged, and whether its side moved alone."""
        nudger, steps, reasons = Nudger(layout, self._catalog), [], dict[bool, AssetError]()
        # An outer wall that moved alone to save an aisle would notch the office.
        beyond = (step(self._line.swap(run[0], along), self._outward, 2) for along, run in places.items())
        is_inner = any(layout.is_floor(*tile) for tile in beyond)
        for is_alone in (False, True):
            seams = Seams(layout, self._catalog, self._line, grows=False)
            for _ in range(_TRIES):
                if (seam := seams.best(places, only_there=is_alone)) is None:
                    break
                crossed = seams.crossed(seam, places if is_alone else range(len(seam)))
                try:
                    self._check_known(crossed)
                    nudged = nudger.fitted_into(
                        self._moved_alone(nudger.rooms, places, seam)
                        if is_alone
                        else splice(layout, self._catalog, self._line, seam, -1)
                    )
                    self._check_no_worse(layout, nudged.layout)
                except AssetError as error:
                    reasons.setdefault(is_alone, error)
                    seams.avoid(seam)
                    continue
                aisles = self._closed_aisles(layout, nudged.layout) if is_inner else 0
                if not (nudged.distance or nudged.crowding or aisles):
                    return nudged, is_alone
                steps.append(((nudged.crowding, aisles, nudged.distance), nudged, is_alone))
                if not (nudged.crowding or aisles):
                    break
                seams.avoid(seam)
        if not steps:
            # What stops the side alone lies in this room, where the user is looking.
            raise reasons.get(True) or reasons.get(False) or AssetError(_TOO_SMALL)
        return min(steps, key=itemgetter(0))[1:]

    def _closed_aisles(self, before: Layout, after: Layout) -> int:
        """How many tables, with their chairs, have come to touch another."""
        was, now = (len(seating_groups(each, self._catalog)) for each in (before, after))
        return max(0, was - now)

    def _with_leaning_furniture(self, layout: Layout, places: _Places) -> Layout:
        """The wall has moved alone onto the room's rim. A counter behind it would be left in mid-floor."""
        catalog, inward = self._catalog, step((0, 0), self._outward, -1)
        for group in self._leaning_groups(layout, places):
            moving = with_surface_items(layout, catalog, group)
            if not PlacementGroup.within(layout, catalog, moving).refusal(*inward):
                with suppress(AssetError):
                    after = with_shifted(layout, moving, inward)
                    self._check_no_worse(layout, after)
                    layout = after
        return layout

    def _leaning_groups(self, layout: Layout, places: _Places) -> Iterator[list[int]]:
        """Those that stood against the wall's other side before it moved."""
        catalog, outward = self._catalog, self._outward
        rim = (self._line.swap(run[0], along) for along, run in places.items())
        leaning = {step(tile, outward, 2) for tile in rim if layout.tile(*tile) == WALL}
        # A wall hides the row behind it, so a plant in a front corner stands a row further back.
        in_corners = {step(tile, UP) for tile in leaning} if outward == UP else set()
        standing = {i: e for i, _, e in known_placements(layout, catalog) if not e.on_walls}
        for group in touching(layout, catalog, range(len(layout.furniture))):
            # A placeholder is never nudged, and may stand on a desk of its group.
            if standing.keys() >= set(group):
                held = {t for i in group for t in occupied_tiles(layout.furniture[i], catalog).tiles}
                is_loose = not any(standing[i].is_desk or standing[i].is_chair for i in group)
                if held & leaning or (is_loose and held & in_corners):
                    yield group

    def _check_known(self, crossed: list[Placement]) -> None:
        """A piece of unknown size cannot be given another place."""
        for placed in crossed:
            if not self._catalog.get(placed.type):
                raise in_the_way(placed, self._catalog)

    def _check_no_worse(self, before: Layout, after: Layout) -> None:
        catalog = self._catalog
        for was, now in zip(before.furniture, after.furniture, strict=True):
            # A placeholder on a wall may be a picture, and one on the floor a desk.
            if not catalog.get(was.type) and before.is_floor(*tile_of(was)) != after.is_floor(*tile_of(now)):
                raise in_the_way(was, catalog)
        if len(unreachable(after, catalog).seats) > len(unreachable(before, catalog).seats):
            raise AssetError(NO_WAY)
        if count_faults(after, catalog) > count_faults(before, catalog):
            raise AssetError("Some furniture would no longer fit.")
        if count_lost_computer_seats(before, after, catalog):
            raise AssetError("A seat would be parted from its computer.")

    def _moved_alone(self, rooms: Rooms, places: _Places, seam: Seam) -> Layout:
        """The edge's wall, and all between it and the seam, move one tile inwards. It pushes doors along."""
        layout, catalog, outward, swap = rooms.layout, self._catalog, self._outward, self._line.swap
        inner = {swap(p, along) for along, run in places.items() for p in run[: run.index(seam[along]) + 1]}
        rim = [swap(run[0], along) for along, run in places.items()]
        walls = {step(tile, outward) for tile in rim}
        sideways = swap(0, 1)
        ends = [step(rim[0], sideways, -1), step(rim[-1], sideways)]
        ground = layout
        if any(layout.tile(*tile) == WALL for tile in walls):
            for doorway in filter(None, map(rooms.doorway_at, ends)):
                ground = slide_door(ground, doorway, step((0, 0), outward, -1))

        def moves(placed: Placement) -> bool:
            entry = catalog.get(placed.type)
            if entry is None:
                return not (inner | walls).isdisjoint(occupied_tiles(placed, catalog).tiles)
            return not (walls if entry.on_walls else inner).isdisjoint(base_tiles(placed, catalog))

        pieces, desk_of = layout.furniture, desks_under(layout, catalog)
        moving = [index for index in range(len(pieces)) if moves(pieces[desk_of.get(index, index)])]
        after = copy_tiles(ground, {tile: step(tile, outward) for tile in inner | walls})
        after = with_shifted(after, moving, step((0, 0), outward, -1))
        stubs = [tile for end in ends if _is_stub(after, tile := step(end, outward))]
        return paint_ground(after, stubs, VOID)


def _is_stub(layout: Layout, tile: Tile) -> bool:
    """A wall that borders no floor."""
    around = Region(tile[0] - 1, tile[1] - 1, 3, 3).tiles
    return layout.tile(*tile) == WALL and not any(layout.is_floor(*near) for near in around)
