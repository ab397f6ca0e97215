"""Finding furniture a place again after the ground under it has shrunk."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.fitting import desks_under, hides_pictures, tile_of
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region, base_tiles, occupied_tiles, shifted
from asset_manager.office.edits.ground import ground_look
from asset_manager.office.edits.grouping import count_closed_aisles, touching
from asset_manager.office.edits.rooms import DOWN, SIDES, UP, Rooms, step, touches_wall
from asset_manager.office.pathfinding import TileSet, beside, bit, floor_of, stretches
from asset_manager.office.placement import Position, footprint, ground_refusal, known_placements, solid_tiles
from asset_manager.office.reachability import unreachable

NO_WAY = "There would be no way left to some seats."
_GROUP_REACH, _PIECE_REACH = 3, 8
"""How many tiles a table with its chairs may be moved, and how many a plant or a picture."""
NOOK = 2
"""So many tiles of bare floor may be sealed in."""
_SLIDE = 2
"""So far a picture may move along its wall before furniture is asked to make way."""
_DISTURBING = 2
"""As bad as this many tiles of distance: leaving the wall, standing behind one, or displacing a piece."""


class Nudged(NamedTuple):
    """A layout in which all furniture has a place, and how far the pieces were moved for that in all."""

    layout: Layout
    distance: int
    crowding: int
    """How many groups have come to stand before a door."""
    rooms: int
    """How many rooms its ground has."""
    hidden: list[str]
    """The names of the pictures and small things that have come to be behind furniture."""


class _Group(NamedTuple):
    """Furniture that moves as one, where it stood before."""

    indexes: list[int]
    """The largest piece comes first."""
    hangs: bool
    grounded: list[tuple[Entry, Tile]]
    """The pieces that had the floor or the wall that they need."""
    solid: list[Position]
    occupied: list[Tile]
    covered: list[Position]
    """With the background rows, which would hide what stands there."""
    hiding: list[Position]
    """Those of the covered tiles that hide a picture."""
    is_decor: bool
    is_fitted: bool
    """Whether it belongs at the back wall where it stands, as a counter or a fridge does."""
    feet: list[Tile]
    inside: list[Tile]
    """What must stay in its room: the feet, and the back of a desk unless that lay over a wall."""
    seats: list[Position]
    """Those that could be reached."""
    low: list[Tile]
    """The feet of the pieces that were in view, and that a wall before them would hide altogether."""


def in_the_way(placed: Placement, catalog: Catalog) -> AssetError:
    subject = f"{catalog.name_of(placed.type)} at {placed.col:g},{placed.row:g}"
    return AssetError(
        f"{subject} is in the way{'' if catalog.get(placed.type) else ', and in no open pack'}."
    )


def is_out_of_sight(layout: Layout, entry: Entry, at: Tile) -> bool:
    return _is_low(entry) and _is_hidden(layout, [step(at, DOWN, entry.footprint_h - 1)])


def newly_hidden(before: Layout, after: Layout, catalog: Catalog) -> set[int]:
    was, now = (
        {
            i
            for i, placed, entry in known_placements(each, catalog)
            if is_out_of_sight(each, entry, tile_of(placed))
        }
        for each in (before, after)
    )
    return now - was


class Nudger:
    """Fits an office's furniture into a slightly changed ground, moving as little as it can.

    Desks keep their chairs and what stands on them. Large groups choose first, and small pieces make way.
    """

    def __init__(self, layout: Layout, catalog: Catalog, *, may_hide: bool = False) -> None:
        """Unless it `may_hide` them, chairs and low pieces keep out from behind walls."""
        self.layout, self.catalog, self.rooms = layout, catalog, Rooms(layout)
        self._may_hide = may_hide
        lost = unreachable(layout, catalog)
        self.entrances = _entrances_of(self.rooms)
        self._lost_chairs = {seat.chair for seat in lost.seats}
        self.sealed = len(lost.floor)
        """How many tiles are sealed in already, which furniture that stays may seal in again."""
        self._entries = {index: entry for index, _, entry in known_placements(layout, catalog)}
        on_desks = desks_under(layout, catalog)
        joined = {i for i, e in self._entries.items() if e.is_desk or e.is_chair or i in on_desks}
        alone = ([index] for index in self._entries if index not in joined)
        groups = map(self._group, (*touching(layout, catalog, sorted(joined)), *alone))
        self.groups = sorted(groups, key=lambda group: (group.hangs, -len(group.seats), -len(group.occupied)))
        self.drawn = _tile_set(tile for g in self.groups for tile in g.hiding if tile not in g.low)
        """Where a picture or a bin would be behind furniture already."""
        self.shared: set[Position] = set()
        """Where groups overlap already, which they may go on doing."""
        claimed: set[Position] = set()
        for group in self.groups:
            self.shared |= claimed.intersection(group.solid)
            claimed.update(group.solid)

    def fitted_into(self, after: Layout) -> Nudged:
        """`after` has the same furniture, each piece about where it should be.

        The top of a picture takes the floor behind a thin wall. Furniture there makes way for it, rather than
        send it far along the wall or out of view.
        """
        nudged = (first := _Fitting(self, after)).run(self.groups)
        if first.banished:
            with suppress(AssetError):
                others = [group for group in self.groups if group not in first.banished]
                again = (second := _Fitting(self, after)).run(first.banished + others)
                if not second.banished and self._is_no_worse(again, nudged):
                    return again
        return nudged

    def _is_no_worse(self, one: Nudged, other: Nudged) -> bool:
        return (
            one.crowding <= other.crowding
            and len(one.hidden) <= len(other.hidden)
            and not count_closed_aisles(other.layout, one.layout, self.catalog)
        )

    def _group(self, indexes: list[int]) -> _Group:
        layout, catalog = self.layout, self.catalog
        held = {index: occupied_tiles(layout.furniture[index], catalog).tiles for index in indexes}
        indexes = sorted(indexes, key=lambda index: -len(held[index]))
        pieces = [(self._entries[index], tile_of(layout.furniture[index])) for index in indexes]
        solids = {index: solid_tiles(entry, *at) for index, (entry, at) in zip(indexes, pieces, strict=True)}
        chairs = [i for i in indexes if self._entries[i].is_chair and i not in self._lost_chairs]
        occupied = [tile for tiles in held.values() for tile in tiles]
        feet = [tile for index in indexes for tile in base_tiles(layout.furniture[index], catalog)]
        covered = [tile for entry, at in pieces for tile in footprint(entry, *at)]
        hangs, is_decor = pieces[0][0].on_walls, pieces[0][0].category == "decor"
        is_loose = hangs or is_decor or len(covered) == 1 or any(entry.is_chair for entry, _ in pieces)
        return _Group(
            indexes,
            hangs=hangs,
            grounded=[(entry, at) for entry, at in pieces if not ground_refusal(layout, entry, *at)],
            solid=[tile for tiles in solids.values() for tile in tiles],
            occupied=occupied,
            covered=covered,
            hiding=[t for e, at in pieces if hides_pictures(e) for t in footprint(e, *at)],
            is_decor=is_decor,
            is_fitted=not is_loose and _is_at_back_wall(layout, feet),
            feet=feet,
            inside=feet + [tile for tile in occupied if layout.is_floor(*tile)],
            seats=[tile for index in chairs for tile in solids[index]],
            low=[
                (at[0], at[1] + entry.footprint_h - 1)
                for entry, at in pieces
                if _is_low(entry) and not (self._may_hide or is_out_of_sight(layout, entry, at))
            ],
        )


class _Fitting:
    """The new ground, while one group after another takes its place on it."""

    def __init__(self, nudger: Nudger, after: Layout) -> None:
        self._nudger, self._before, self._after = nudger, nudger.layout, after
        self._main = _largest(floor_of(after))
        """The floor that can still be walked to."""
        self._solid = self._occupied = self._seats = self._drawn = 0
        self._in_view = 0
        """Where furniture stands that no other should come to hide. Plants may hide each other."""
        self._waiting = self._waiting_seats = 0
        """Where the groups that have yet to choose would stay."""
        self.banished: list[_Group] = []
        """The wall items that have gone far or out of view, only for what is behind their wall."""
        unknown = (placed for placed in after.furniture if not nudger.catalog.get(placed.type))
        self._unknown = _tile_set(tile for p in unknown for tile in occupied_tiles(p, nudger.catalog).tiles)

    def run(self, groups: list[_Group]) -> Nudged:
        changes = dict[int, Placement]()
        distance = crowding = 0
        hidden = []
        starts = [self._start(group) for group in groups]
        for group, start in zip(groups, starts, strict=True):
            self._waiting |= _tile_set(group.solid, start)
            self._waiting_seats |= _tile_set(group.seats, start)
        for group, start in zip(groups, starts, strict=True):
            self._waiting &= ~_tile_set(group.solid, start)
            self._waiting_seats &= ~_tile_set(group.seats, start)
            shift, self._main = self._place(group, start)
            if group.hangs and self._is_banished(group, start, shift):
                self.banished.append(group)
            self._solid |= _tile_set(group.solid, shift)
            self._occupied |= _tile_set(group.occupied, shift)
            self._seats |= _tile_set(group.seats, shift)
            if self._is_behind(group, shift):
                hidden.append(self._nudger.catalog.name_of(self._before.furniture[group.indexes[0]].type))
            self._drawn |= _tile_set(group.hiding, shift)
            if not (group.hangs or group.is_decor):
                self._in_view |= _tile_set(group.solid, shift)
            changes |= {index: shifted(self._before.furniture[index], *shift) for index in group.indexes}
            distance += _distance(shift, start) * len(group.indexes)
            crowding += self._crowds_door(group, shift)
        return Nudged(swapped(self._after, changes), distance, crowding, len(self._rooms.rooms), hidden)

    @cached_property
    def _rooms(self) -> Rooms:
        return Rooms(self._after)

    @cached_property
    def _entrances(self) -> TileSet:
        return _entrances_of(self._rooms)

    def _crowds_door(self, group: _Group, shift: Tile) -> bool:
        was = _tile_set(group.solid) & self._nudger.entrances
        now = _tile_set(group.solid, shift) & self._entrances
        return not group.hangs and now.bit_count() > was.bit_count()

    def _is_banished(self, group: _Group, start: Tile, shift: Tile) -> bool:
        is_spoilt = _distance(shift, start) > _SLIDE or self._is_behind(group, shift)
        return is_spoilt and self._may_stand(group, start) and not self._is_behind(group, start)

    def _is_last_resort(self, group: _Group, shift: Tile) -> bool:
        return self._crowds_door(group, shift) or self._is_behind(group, shift)

    def _is_behind(self, group: _Group, shift: Tile) -> bool:
        """Whether a picture or a bin would come to be hidden by the furniture that has its place already."""
        feet = group.feet if group.hangs else () if group.seats else group.low
        return bool(_tile_set(feet, shift) & self._drawn) and not _tile_set(feet) & self._nudger.drawn

    def _start(self, group: _Group) -> Tile:
        old, new = (tile_of(layout.furniture[group.indexes[0]]) for layout in (self._before, self._after))
        return step(new, old, -1)

    def _place(self, group: _Group, start: Tile) -> tuple[Tile, TileSet]:
        """Its shift, and the floor that can then be walked to."""
        fits = False
        for shift in self._free_shifts(group, start):
            main = _largest(self._main & ~_tile_set(group.solid, shift))
            if self._leaves_ways(group, shift, main, stays=shift == start):
                return shift, main
            fits = True
        first = self._before.furniture[group.indexes[0]]
        if group.hangs and not fits:
            name = self._nudger.catalog.name_of(first.type)
            raise AssetError(f"The back wall has no space left for {name}.")
        raise AssetError(NO_WAY) if fits else in_the_way(first, self._nudger.catalog)

    def _free_shifts(self, group: _Group, start: Tile) -> Iterator[Tile]:
        """The best first."""
        own = _tile_set(set(group.solid) - self._nudger.shared, start)
        may_stay = not own & self._solid and self._may_stand(group, start) and self._keeps_floor(group, start)
        if may_stay and not self._is_last_resort(group, start):
            yield start
        last_resorts = [start] * may_stay
        reach, home = _GROUP_REACH if group.seats else _PIECE_REACH, self._home(group)
        around = (step(start, way) for way in Region(-reach, -reach, 2 * reach + 1, 2 * reach + 1).tiles)
        at_home = [s for s in around if s != start and all(step(tile, s) in home for tile in group.inside)]
        if group.is_fitted:
            at_home = [shift for shift in at_home if _is_at_back_wall(self._after, group.feet, shift)]
        taken = self._unknown
        if not group.hangs:
            taken |= self._occupied | self._entrances & ~_tile_set(group.occupied, start)
        for shift in sorted(at_home, key=lambda shift: self._badness(group, start, shift)):
            is_taken = _tile_set(group.solid, shift) & self._solid or _tile_set(group.occupied, shift) & taken
            hides = not group.hangs and _tile_set(group.covered, shift) & self._in_view
            if not (is_taken or hides) and self._may_stand(group, shift):
                if self._is_last_resort(group, shift):
                    last_resorts.append(shift)
                else:
                    yield shift
        yield from last_resorts

    def _may_stand(self, group: _Group, shift: Tile) -> bool:
        if _is_hidden(self._after, group.low, shift):
            return False
        return not any(ground_refusal(self._after, entry, *step(at, shift)) for entry, at in group.grounded)

    def _keeps_floor(self, group: _Group, shift: Tile) -> bool:
        """Or a plant would be left behind on the next room's floor, and a picture inside a wall."""
        before, after = self._before, self._after
        if group.hangs:
            return _is_hidden(before, group.feet) or not _is_hidden(after, group.feet, shift)
        looks = [ground_look(before, *tile) for tile in group.inside]
        return all(ground_look(after, *step(tile, shift)) in looks for tile in group.inside)

    def _home(self, group: _Group) -> frozenset[Tile]:
        """The floor of the room that it was in, or for what hangs, the walls behind that."""
        old = self._nudger.rooms.at(group.feet[0])
        if not (old and self._rooms.rooms):
            return frozenset()
        floor = max((room.tiles for room in self._rooms.rooms), key=lambda tiles: len(tiles & old.tiles))
        return frozenset(step(tile, DOWN, -1) for tile in floor) if group.hangs else floor

    def _badness(self, group: _Group, start: Tile, shift: Tile) -> int:
        before, after, feet = self._before, self._after, group.feet
        return _distance(shift, start) + _DISTURBING * (
            (_is_by_wall(before, feet) and not _is_by_wall(after, feet, shift))
            + _is_hidden(after, feet, shift)
            + (not group.seats and bool(_tile_set(group.solid, shift) & self._waiting))
        )

    def _leaves_ways(self, group: _Group, shift: Tile, main: TileSet, *, stays: bool) -> bool:
        """Only a group that stays seals in more than a nook: bare floor of its room, or as much as was."""
        if (self._seats | _tile_set(group.seats, shift)) & ~beside(main):
            return False
        sealed = self._main & ~(main | _tile_set(group.solid, shift))
        if (bare := (sealed & ~self._waiting).bit_count()) <= NOOK:
            return True
        if not stays or sealed & self._waiting_seats:
            return False
        return bare <= self._nudger.sealed or not sealed & ~_tile_set(self._home(group))


def _tile_set(tiles: Iterable[Position], shift: Tile = (0, 0)) -> TileSet:
    return sum({bit((col + shift[0], row + shift[1])) for col, row in tiles})


def _entrances_of(rooms: Rooms) -> TileSet:
    return beside(_tile_set(rooms.doorway_tiles)) & floor_of(rooms.layout)


def _largest(tiles: TileSet) -> TileSet:
    return max(stretches(tiles), key=int.bit_count, default=0)


def _distance(first: Tile, second: Tile) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def _is_low(entry: Entry) -> bool:
    """Whether a wall before it would hide all of it. The back of a tall chair lies over its desk."""
    return not entry.on_walls and (entry.footprint_h == 1 or (entry.is_chair and entry.solid_size[1] == 1))


def _is_hidden(layout: Layout, feet: list[Tile], shift: Tile = (0, 0)) -> bool:
    return touches_wall(layout, feet, [step(shift, DOWN)])


def _is_at_back_wall(layout: Layout, feet: list[Tile], shift: Tile = (0, 0)) -> bool:
    return touches_wall(layout, feet, [step(shift, UP)])


def _is_by_wall(layout: Layout, feet: list[Tile], shift: Tile = (0, 0)) -> bool:
    return any(not layout.is_floor(*step(step(tile, shift), way)) for tile in feet for way in SIDES)
