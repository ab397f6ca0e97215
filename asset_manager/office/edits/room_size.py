"""Moving a side of a room.

The whole office is stretched or shrunk along a seam. Where the other rooms are too full to shrink, the side
moves alone, and what lies beyond it gains the space.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile
from asset_manager.office.edits.doors import clear_walls
from asset_manager.office.edits.fitting import count_faults, desks_under
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import TOO_LARGE, Region, base_tiles, copy_tiles, shifted
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.lines import Line, Seam, occupied_tiles, splice
from asset_manager.office.edits.rooms import UP, Edge, Room, Rooms, run_from, step
from asset_manager.office.edits.seams import Seams
from asset_manager.office.reachability import unreachable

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

    def _grow(self, wanted: int) -> Resized:
        layout, catalog, line = self._layout, self._catalog, self._line
        if distance := min(wanted, limits.GRID_SIDE - line.size(layout)[0]):
            self._growing = self._growing or Seams(layout, catalog, line, grows=True).best(self._places)
            assert self._growing
            layout = splice(layout, catalog, line, self._growing, distance)
        corner = step((0, 0), self._corner_step, distance)
        return Resized(layout, corner, distance, TOO_LARGE if distance < wanted else None)

    def _shrink(self) -> Iterator[Resized]:
        layout, corner, places = self._layout, (0, 0), self._places
        for distance in range(1, min(map(len, places.values())) - SMALLEST_SIDE + 1):
            try:
                layout = self._along_a_seam(layout, places, partial(self._without_seam, layout), False)
                corner = step(corner, self._corner_step, -1)
                places = {along: [p for p in run if p != max(run)] for along, run in places.items()}
            except AssetError:
                try:
                    layout = self._along_a_seam(
                        layout, places, partial(self._moved_alone, layout, places), True
                    )
                except AssetError as error:
                    self._refusal = str(error)
                    return
                places = {along: run[1:] for along, run in places.items()}
            yield Resized(layout, corner, -distance)

    def _along_a_seam(
        self, layout: Layout, places: _Places, shrink: Callable[[Seam], Layout], only_room: bool
    ) -> Layout:
        """With the first of a few seams that is free and leaves every seat its way."""
        catalog, seams = self._catalog, Seams(layout, self._catalog, self._line, grows=False)
        reasons = []
        for _ in range(_TRIES):
            if (seam := seams.best(places, only_there=only_room)) is None:
                break
            if blocker := seams.blocker(seam, places if only_room else range(len(seam))):
                reasons.append(
                    f"{catalog.name_of(blocker.type)} at {blocker.col:g},{blocker.row:g} is in the way."
                )
                break
            after = shrink(seam)
            if len(unreachable(after, catalog).seats) > len(unreachable(layout, catalog).seats):
                reasons.append("There would be no way left to some seats.")
            elif count_faults(after, catalog) > count_faults(layout, catalog):
                reasons.append("Some furniture would no longer fit.")
            else:
                return after
            seams.avoid(seam)
        raise AssetError(reasons[0] if reasons else _TOO_SMALL)

    def _without_seam(self, layout: Layout, seam: Seam) -> Layout:
        return splice(layout, self._catalog, self._line, seam, -1)

    def _moved_alone(self, layout: Layout, places: _Places, seam: Seam) -> Layout:
        """The edge's wall, and all between it and the seam, move one tile inwards."""
        catalog, outward, swap = self._catalog, self._outward, self._line.swap
        inner = {swap(p, along) for along, run in places.items() for p in run[: run.index(seam[along]) + 1]}
        rim = [swap(run[0], along) for along, run in places.items()]
        walls = {step(tile, outward) for tile in rim}
        sideways = swap(0, 1)
        ends = [step(rim[0], sideways, -1), step(rim[-1], sideways)]
        rooms = Rooms(layout)
        if any(layout.tile(*tile) == WALL for tile in walls) and any(map(rooms.doorway_at, ends)):
            raise AssetError("A doorway is in the way.")

        def moves(placed: Placement) -> bool:
            entry = catalog.get(placed.type)
            if entry is None:
                return not (inner | walls).isdisjoint(occupied_tiles(placed, catalog).tiles)
            return not (walls if entry.on_walls else inner).isdisjoint(base_tiles(placed, catalog))

        pieces, desk_of = layout.furniture, desks_under(layout, catalog)
        moving = [index for index in range(len(pieces)) if moves(pieces[desk_of.get(index, index)])]
        after = copy_tiles(layout, {tile: step(tile, outward) for tile in inner | walls})
        after = swapped(after, {index: shifted(pieces[index], -outward[0], -outward[1]) for index in moving})
        stubs = [tile for end in ends if _is_stub(after, tile := step(end, outward))]
        hidden = {step(tile, UP) for tile in rim if outward[0] and after.tile(*tile) == WALL}
        return clear_walls(paint_ground(after, stubs, VOID), catalog, {*stubs, *hidden} - {*rim})


def _is_stub(layout: Layout, tile: Tile) -> bool:
    """A wall that borders no floor."""
    around = Region(tile[0] - 1, tile[1] - 1, 3, 3).tiles
    return layout.tile(*tile) == WALL and not any(layout.is_floor(*near) for near in around)
