"""Moving a side of a room, either with the whole office stretching along a seam, or alone."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.closing_up import closed_up, table_groups, with_corners_whole
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.grid import TOO_LARGE
from asset_manager.office.edits.growth_sides import growth_by_room
from asset_manager.office.edits.islands import with_islands_centred, with_rug_borders
from asset_manager.office.edits.lines import Line, Seam, splice
from asset_manager.office.edits.nudging import Nudged
from asset_manager.office.edits.placeholders import with_placeholders_at_tables
from asset_manager.office.edits.pushing import pushed
from asset_manager.office.edits.rehanging import newly_covered
from asset_manager.office.edits.rooms import Edge, Room, Rooms, run_from, step
from asset_manager.office.edits.rug_centring import Centred, centred_on_rugs, recentred
from asset_manager.office.edits.seams import Seams
from asset_manager.office.edits.shrinking import SMALLEST_SIDE, TOO_SMALL, Places, Shrinker
from asset_manager.office.edits.wall_order import hanging_furniture, with_order_kept
from asset_manager.office.pathfinding import floor_of, tiles_in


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
    nudges: bool = False
    hidden: tuple[str, ...] = ()
    """The names of what has come to hang or stand behind other furniture."""

    def after(
        self, nudged: Nudged, distance: int, corner: Tile, *, is_alone: bool, others: bool
    ) -> "Resized":
        """One tile further, with what is to be said of all steps so far."""
        return Resized(
            nudged.layout,
            corner,
            distance,
            changes_others=self.changes_others or others,
            alone=self.alone + is_alone,
            crowds_door=self.crowds_door or nudged.crowding > 0,
            nudges=self.nudges or nudged.distance > 0,
            hidden=tuple(dict.fromkeys((*self.hidden, *nudged.hidden))),
        )


class EdgeMove:
    """Moves one side of a room by any distance. It keeps its steps, as a drag asks for each in turn."""

    def __init__(
        self,
        layout: Layout,
        catalog: Catalog,
        room: Room,
        edge: Edge,
        *,
        alone: bool = False,
        to_fill: bool = False,
    ) -> None:
        """If `alone`, the office is never stretched or shrunk: what lies beyond the side gives or takes.

        Furniture in the room's middle stays there, unless the new floor is `to_fill` with more.
        """
        edge = room.whole_side(layout, edge)
        self.layout, self._catalog, self._edge, self.is_alone = layout, catalog, edge, alone
        self.line = line = Line.across(edge.outward)
        self._corner_step = edge.outward if sum(edge.outward) < 0 else (0, 0)
        runs = [run_from(tile, step((0, 0), edge.outward, -1), room.tiles) for tile in edge.tiles]
        self.fixed_tile = max(runs, key=len)[-1]
        """A tile of the room that stays where it is."""
        self._places = {line.swap(*run[0])[1]: [line.swap(*tile)[0] for tile in run] for run in runs}
        self.room, self._to_fill = room, to_fill
        self._shrinking, self._pushing = _Steps(layout, self._shrink()), _Steps(layout, self._push())

    def in_layout(self, layout: Layout) -> "EdgeMove":
        """The same move in an office with the same ground."""
        return EdgeMove(layout, self._catalog, self.room, self._edge, alone=self.is_alone)

    def by(self, distance: int) -> Resized:
        """Outwards if positive."""
        if distance <= 0:
            resized = self._shrinking.at(-distance)
        elif self.is_alone:
            resized = self._pushing.at(distance)
        elif (resized := self._grow(distance)).refusal and self._edge.is_outer(self.layout):
            # Another wing may be the one that fills the grid.
            resized = max(resized, self._pushing.at(distance), key=attrgetter("distance"))
        return resized._replace(
            layout=with_placeholders_at_tables(self.layout, resized.layout, self._catalog)
        )

    def _changes_others(self, before: Layout, after: Layout, distance: int) -> bool:
        gained = floor_of(after).bit_count() - floor_of(before).bit_count()
        return (gained - distance * len(self._places)) * distance > 0

    def _grow(self, wanted: int) -> Resized:
        layout, catalog, line = self.layout, self._catalog, self.line
        if distance := min(wanted, limits.GRID_SIDE - line.size(layout)[0]):
            near, far = self._growing
            pairs, half = list(zip(near, far, strict=True)), 0 if near == far else distance // 2
            # The later seam goes first, so that the places of the earlier one still hold.
            shares = (half, distance - half) if sum(self._edge.outward) < 0 else (distance - half, half)
            for seam, lines in zip((list(map(max, pairs)), list(map(min, pairs))), shares, strict=True):
                layout = splice(layout, catalog, line, seam, lines) if lines else layout
            for centred in self._on_rugs:
                layout = recentred(layout, catalog, centred, line)
            for groups in self._tables:
                layout = closed_up(self.layout, layout, catalog, groups, line)
            layout = with_corners_whole(self.layout, layout, catalog, self._seams.rooms.rooms, line)
            if distance > 1 and not self._to_fill:
                layout = with_islands_centred(self.layout, layout, catalog, self.room, line)
        corner = step((0, 0), self._corner_step, distance)
        others = self._changes_others(self.layout, layout, distance)
        return Resized(layout, corner, distance, TOO_LARGE if distance < wanted else None, others)

    @cached_property
    def _seams(self) -> Seams:
        return Seams(self.layout, self._catalog, self.line, grows=True)

    @cached_property
    def _kept_rooms(self) -> list[Room]:
        """Those whose furniture is to keep its arrangement."""
        rooms = self._seams.rooms.rooms
        return [room for room in rooms if not (self._to_fill and self.fixed_tile in room.tiles)]

    @cached_property
    def _on_rugs(self) -> list[Centred]:
        return list(centred_on_rugs(self.layout, self._catalog, self._kept_rooms, self.line))

    @cached_property
    def _tables(self) -> list[list[list[int]]]:
        """Room by room, or team by team where they share one."""
        parts = (part for room in self._kept_rooms for part in room.parts(self.layout).values())
        return list(table_groups(self.layout, self._catalog, parts, self.line))

    @cached_property
    def _growing(self) -> tuple[Seam, Seam]:
        """The two seams that share the new floor. They are the same, unless furniture is to stay centred."""
        seams, catalog = self._seams, self._catalog
        to_fill = self.fixed_tile if self._to_fill else None
        rooms = growth_by_room(seams.rooms, catalog, self._edge.outward, to_fill)
        seams.spare(tile for growth in rooms.values() for tile in growth.spared)
        places = self._indoor_places() or self._places
        near = far = seams.best(places, [(room, growth.sides[0]) for room, growth in rooms.items()])
        if any(len(growth.sides) > 1 for growth in rooms.values()):
            far = seams.best(places, [(room, growth.sides[-1]) for room, growth in rooms.items()])
        assert near and far
        return near, far

    def _indoor_places(self) -> Places:
        """Without an entrance in a corner, which is a part of this side but is not to get wider."""
        entrances = {self.line.swap(*tile) for tile in tiles_in(front_doors(self.layout))}
        return {
            along: run for along, run in self._places.items() if any((p, along) not in entrances for p in run)
        }

    def _push(self) -> Iterator[Resized]:
        last, edge = Resized(self.layout), self._edge
        for distance in count(1):
            nudged, edge, corner, is_longer = pushed(last.layout, self._catalog, edge)
            own = filter(None, [Rooms(last.layout).at(step(self.fixed_tile, last.corner, -1))])
            whole = with_corners_whole(last.layout, nudged.layout, self._catalog, own, self.line)
            nudged = self._in_order(last.layout, nudged._replace(layout=whole))
            last = last.after(nudged, distance, step(last.corner, corner), is_alone=True, others=is_longer)
            yield last

    def _shrink(self) -> Iterator[Resized]:
        last, places, shrinker = (
            Resized(self.layout),
            self._places,
            Shrinker(self._catalog, self._edge.outward),
        )
        for distance in range(1, min(map(len, places.values())) - SMALLEST_SIDE + 1):
            nudged, is_alone = shrinker.gentlest_step(last.layout, places, only_alone=self.is_alone)
            corner, others = last.corner, self._changes_others(last.layout, nudged.layout, -1)
            if is_alone:
                places = {along: run[1:] for along, run in places.items()}
            else:
                corner = step(corner, self._corner_step, -1)
                places = {along: [p for p in run if p != max(run)] for along, run in places.items()}
            nudged = nudged._replace(layout=with_rug_borders(last.layout, nudged.layout, self._catalog))
            nudged = self._in_order(last.layout, nudged)
            last = last.after(nudged, -distance, corner, is_alone=is_alone, others=others)
            yield last
        raise AssetError(TOO_SMALL)

    def _in_order(self, before: Layout, nudged: Nudged) -> Nudged:
        """With the wall items in the order that they had."""
        catalog = self._catalog
        if self.line is Line.ROW or not (nudged.distance and (hanging := hanging_furniture(before, catalog))):
            return nudged
        after = with_order_kept(before, nudged.layout, catalog)
        names = {index: catalog.name_of(after.furniture[index].type) for index in hanging}
        hidden = [name for name in nudged.hidden if name not in names.values()]
        hidden += (names[index] for index in newly_covered(before, after, catalog))
        return nudged._replace(layout=after, hidden=hidden)


class _Steps:
    """The results of moving a side by one tile after another, each worked out when first asked for."""

    def __init__(self, layout: Layout, coming: Iterator[Resized]) -> None:
        """`coming` ends by raising AssetError with the reason."""
        self._made, self._coming = [Resized(layout)], coming
        self._refusal: str | None = None

    def at(self, tiles: int) -> Resized:
        while len(self._made) <= tiles and self._refusal is None:
            try:
                self._made.append(next(self._coming))
            except AssetError as error:
                self._refusal = str(error)
        return (
            self._made[tiles] if tiles < len(self._made) else self._made[-1]._replace(refusal=self._refusal)
        )
