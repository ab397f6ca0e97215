"""Moving the tables that stand free on a floor, and laying their rug under them again."""

from collections.abc import Collection
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Carpet, Layout, Tile
from asset_manager.office.edits.along_walls import feet_of, loose_furniture
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import Region, base_tiles, occupied_tiles
from asset_manager.office.edits.ground import carpet_look, connected, paint_carpet
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.growth_sides import faces_back_wall
from asset_manager.office.edits.lines import Line, desks_of_chairs
from asset_manager.office.edits.nudging import newly_hidden
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, floor_tiles, step
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats

_AROUND = Region(-1, -1, 3, 3).tiles


class Rug(NamedTuple):
    """A rug that was taken up, and where it lay."""

    carpet: Carpet
    box: Region
    borders: list[Tile]
    """The steps from the first and the last corner of the furniture on it to its own."""


class Islands:
    """The tables and chairs of one floor that have a way all round them. They move as one."""

    def __init__(self, layout: Layout, catalog: Catalog, floor: Collection[Tile]) -> None:
        self._layout, self._catalog, self._floor = layout, catalog, frozenset(floor)
        held = {index: occupied_tiles(placed, catalog).tiles for index, placed in enumerate(layout.furniture)}
        inside = [index for index, tiles in held.items() if not self._floor.isdisjoint(tiles)]
        at_walls = {
            i for i in inside if not all(layout.is_floor(*step(t, w)) for t in held[i] for w in SIDES)
        }
        desk_of, self.indexes = desks_of_chairs(layout, catalog), list[int]()
        # A cabinet or a plant that only touches a table belongs to its wall.
        apart = at_walls.difference(desk_of, desk_of.values())
        for group in touching(layout, catalog, set(inside) - apart):
            is_within = all(self._floor.issuperset(held[index]) for index in group)
            if desk_of.keys() & group and at_walls.isdisjoint(group) and is_within:
                self.indexes += group
        self._tiles = {tile for index in self.indexes for tile in held[index]}
        self._others = {tile for index in set(inside).difference(self.indexes) for tile in held[index]}
        self.are_all = desk_of.keys().isdisjoint(set(inside).difference(self.indexes))
        """Whether the floor has no other desks, with which they would be in line."""
        self._rugs = set(Room(self._floor).rugs(layout))
        self._on_rugs = self._tiles & self._rugs

    @property
    def middle(self) -> tuple[float, float] | None:
        return Region.around(self._tiles).middle if self._tiles else None

    @property
    def face_back_wall(self) -> bool:
        """As sofas do a television."""
        layout, catalog = self._layout, self._catalog
        pieces = (feet_of([layout.furniture[index]], catalog) for index in loose_furniture(layout, catalog))
        return faces_back_wall(layout, self._tiles, (feet for feet in pieces if feet <= self._floor))

    def without_rug(self) -> tuple[Layout, Rug | None]:
        """Only a plain oblong is taken up, and only if it lies under all of them and under nothing else."""
        layout = self._layout
        if self._on_rugs and (carpet := layout.carpet(*min(self._on_rugs))):
            rug = set(connected(layout, min(self._on_rugs), carpet_look))
            box = Region.around(rug)
            if len(rug) == len(box.tiles) and self._tiles <= rug <= self._floor - self._others:
                corners = zip(box.corners, Region.around(self._tiles).corners, strict=True)
                borders = [step(own, under, -1) for own, under in corners]
                return paint_carpet(layout, rug, None), Rug(carpet, box, borders)
        return layout, None

    def on(self, rug: Rug) -> Layout | None:
        """With the borders that the rug had, or narrower ones. None if it does not fit under them."""
        if not self._tiles or self._on_rugs:
            return None
        layout, under = self._layout, Region.around(self._tiles)
        # A rug that ends at a wall looks misplaced.
        open_floor = floor_tiles(layout) - Rooms(layout).doorway_tiles
        inner = [tile for tile in self._floor if all(step(tile, way) in open_floor for way in SIDES)]
        bounds = Region.around([*inner, *rug.box.corners])
        free = self._floor - self._others - self._rugs
        for border in (rug.borders, [(-1, -1), (1, 1)]):
            box = Region.around(list(map(step, under.corners, border))).intersection(bounds)
            # A plant may stand on a corner of it.
            if box and self._tiles <= set(box.tiles) <= free | _corners(box) & self._others & self._floor:
                return paint_carpet(layout, box.tiles, rug.carpet)
        return None

    def towards(self, middle: tuple[float, float], doorways: Collection[Tile]) -> Layout:
        """As near as they get with aisles, clear of the doorways. They stay on a rug or among other desks."""
        if not (now := self.middle) or self._on_rugs or not self.are_all:
            return self._layout
        doors = {step(tile, way, far) for tile in doorways for way in SIDES for far in (1, 2)}
        taken = doors.union(step(tile, way) for tile in self._others for way in _AROUND) - self._tiles
        shift = (0, 0)
        for axis, way in enumerate(((1, 0), (0, 1))):
            distance = int(middle[axis] - now[axis])
            for _ in range(abs(distance)):
                if not self._fits(further := step(shift, way, 1 if distance > 0 else -1), taken):
                    break
                shift = further
        after = with_shifted(self._layout, self.indexes, shift)
        return after if shift != (0, 0) and self._is_harmless(after) else self._layout

    def _fits(self, shift: Tile, taken: set[Tile]) -> bool:
        layout, tiles = self._layout, {step(tile, shift) for tile in self._tiles}
        has_aisle = all(layout.is_floor(*step(tile, way)) for tile in tiles for way in _AROUND)
        return has_aisle and tiles <= self._floor - taken - self._rugs

    def _is_harmless(self, after: Layout) -> bool:
        before, catalog = self._layout, self._catalog
        return not (
            newly_hidden(before, after, catalog)
            or unreachable(after, catalog).exceeds(unreachable(before, catalog))
            or len(computer_seats(after, catalog)) != len(computer_seats(before, catalog))
        )


def with_islands_at(
    layout: Layout, catalog: Catalog, floor: Collection[Tile], middle: tuple[float, float]
) -> Layout:
    """As near as they get, with their rug."""
    bare, rug = Islands(layout, catalog, floor).without_rug()
    if (moved := Islands(bare, catalog, floor).towards(middle, Rooms(layout).doorway_tiles)) is bare:
        return layout
    return (Islands(moved, catalog, floor).on(rug) or layout) if rug else moved


def with_islands_centred(before: Layout, after: Layout, catalog: Catalog, room: Room, line: Line) -> Layout:
    """For a room that has grown, since other furniture may have kept the new floor to one side of them."""
    was, axis = Islands(before, catalog, room.tiles), int(line is Line.ROW)
    if not was.middle or was.middle[axis] != room.box.middle[axis] or was.face_back_wall:
        return after
    now = Rooms(after).at(base_tiles(after.furniture[was.indexes[0]], catalog)[0])
    if not (now and (middle := Islands(after, catalog, now.tiles).middle)):
        return after
    wanted = (middle[0], now.box.middle[1]) if axis else (now.box.middle[0], middle[1])
    return with_islands_at(after, catalog, now.tiles, wanted)


def with_rug_borders(before: Layout, after: Layout, catalog: Catalog) -> Layout:
    """A rug that has lost a border, as its room shrank, gets that back if the floor beside it is free."""
    if _count_carpet(after) == _count_carpet(before):
        return after
    rooms = Rooms(after)
    for room in (room for room in Rooms(before).rooms if room.rugs(before)):
        islands = Islands(before, catalog, room.tiles)
        if not (was := islands.without_rug()[1]):
            continue
        if now := rooms.at(base_tiles(after.furniture[islands.indexes[0]], catalog)[0]):
            bare, rug = Islands(after, catalog, now.tiles).without_rug()
            if rug and (borders := list(map(_restored, was.borders, rug.borders))) != rug.borders:
                after = Islands(bare, catalog, now.tiles).on(rug._replace(borders=borders)) or after
    return after


def _restored(was: Tile, now: Tile) -> Tile:
    return now[0] or was[0], now[1] or was[1]


def _count_carpet(layout: Layout) -> int:
    return sum(map(bool, layout.carpet_tiles or ()))


def _corners(box: Region) -> set[Tile]:
    return {(col, row) for col, _ in box.corners for _, row in box.corners}
