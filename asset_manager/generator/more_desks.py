"""Finding a place for more desks, or making one."""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from asset_manager.generator.annex import add_annex
from asset_manager.generator.desks import (
    NoRoomError,
    add_recipe_desks,
    copy_desks,
    decorated_for_work,
    furnish_with_desks,
)
from asset_manager.generator.filling import with_gained_floor_filled
from asset_manager.generator.growth import ways_to_grow
from asset_manager.generator.headcount import even_shares
from asset_manager.generator.longer_tables import lengthen_tables
from asset_manager.generator.making_way import (
    Add,
    Tightness,
    on_larger_rug,
    roomiest,
    tightness,
    with_desks_added,
)
from asset_manager.generator.office_colours import OfficeColours
from asset_manager.generator.room_kinds import guess_kind, reachable_rooms
from asset_manager.generator.rooms import room_floor
from asset_manager.generator.spare_places import fill_spare_places
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import tile_set
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.aisles import crowds_chairs
from asset_manager.office.edits.areas import resting_area
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.rooms import Room, Rooms, tiles_of
from asset_manager.office.pathfinding import TileSet
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import computer_seats
from asset_manager.packs.library import Library
from asset_manager.storage.extras import EXTRA_PREFIX, without_extras

_ROOMIER = 6
"""So many larger rooms are tried after one in which the new desks only just fit."""
_TILES_PER_DESK = 8
"""A room that has grown by less is not worth trying."""
_FEWEST_IN_A_ROOM, _MOST_IN_A_ROOM = 4, 12


class MoreDesks(NamedTuple):
    """An office with more desks, and what was built for them: columns and rows of a room, or new rooms."""

    layout: Layout
    growth: Tile = (0, 0)
    new_rooms: int = 0


def more_desks(
    layout: Layout, library: Library, count: int, room: Room | None = None, seed: int = 0
) -> MoreDesks:
    """In the room or a team's part of one, or else in the rooms for work.

    If those are full, their large tables take more people, and then a room grows or new ones are built on.
    """
    library = library_in_keeping(layout, library)
    search = unfilled = untouched = _Search(layout, library, count, room, seed)
    seated = 0
    # At every other Shuffle, all the desks are new.
    for half_empty in () if seed % 2 else (True, False):
        fuller, more = fill_spare_places(layout, library, count - seated, search.floor, half_empty=half_empty)
        if more and not half_empty:
            with suppress(NoRoomError):
                return search.in_place(squeeze=False)
        if (seated := seated + more) == count:
            return MoreDesks(fuller)
        if more:
            layout, search = fuller, _Search(fuller, library, count - seated, room, seed)
            # A room that must grow anyway has no need to crowd its tables.
            unfilled = search if half_empty else unfilled
    in_place, squeezed = (cache(partial(search.in_place, squeeze=squeeze)) for squeeze in (False, True))
    grown = [each.grown for each in dict.fromkeys((unfilled, search))]
    ways: list[Callable[[], MoreDesks]]
    if room or count - seated < _FEWEST_IN_A_ROOM or len(Rooms(layout).rooms) == 1:
        ways = [partial(search.uncrowded, squeezed), *grown, squeezed, search.built_on]
    else:
        # So many desks look better in a room that is planned for them than in the gaps of others.
        ways = [in_place, search.built_on, *grown, squeezed]
    if seated:
        # The new seats may have taken the end at which a table could grow.
        ways.insert(1, partial(untouched.in_place, squeeze=False))
    fitting = seated
    for way in ways:
        try:
            return way()
        except NoRoomError as error:
            fitting = max(fitting, min(count - 1, seated + error.fitting))
    wanted = "another desk" if count == 1 else f"{count} more desks"
    fewer = f" {fitting} would fit." if fitting else ""
    raise NoRoomError(f"There is no room for {wanted}, and the office cannot grow enough.{fewer}", fitting)


def library_in_keeping(layout: Layout, library: Library) -> Library:
    """An office that was furnished without Extras gets none along with its desks."""
    has_extras = any(placed.type.startswith(EXTRA_PREFIX) for placed in layout.furniture)
    # Its chairs or computers may be placeholders.
    is_known = all(library.catalog.get(placed.type) for placed in layout.furniture)
    if has_extras or (is_known and not computer_seats(layout, library.catalog)):
        return library
    return without_extras(library)


def with_new_rooms(
    layout: Layout, library: Library, count: int, like: TileSet, area: str | None, seed: int
) -> MoreDesks:
    sizes = even_shares(count, math.ceil(count / _MOST_IN_A_ROOM))
    for desks in sizes:
        layout = add_annex(layout, library, desks, like, area, seed)
    return MoreDesks(layout, new_rooms=len(sizes))


class _Search:
    """The ways to add desks to one office. Each raises NoRoomError if it fails."""

    def __init__(self, layout: Layout, library: Library, count: int, room: Room | None, seed: int) -> None:
        self._layout, self._library, self._count, self._room, self._seed = layout, library, count, room, seed
        self._rooms = [room] if room else _floors_for_work(layout, library)
        self.floor = tiles_of(self._rooms)
        self._bare = [each for each in self._rooms if _has_bare_floor(layout, library, each)]
        self._is_bare = len(self._rooms) == len(self._bare) == 1

    def in_place(self, *, squeeze: bool) -> MoreDesks:
        if squeeze and self._is_bare:
            return MoreDesks(self._furnish(self._layout, self.floor))
        largest = max((each.tiles for each in self._bare), key=len, default=())
        if self._bare == self._rooms and len(largest) >= self._count * _TILES_PER_DESK:
            with suppress(NoRoomError):
                return MoreDesks(self._furnish(self._layout, largest))
        return MoreDesks(self._decorated(self._added(self._layout, self._count, self.floor, squeeze=squeeze)))

    def uncrowded(self, way: Callable[[], MoreDesks]) -> MoreDesks:
        if crowds_chairs(self._layout, (found := way()).layout, self._library.catalog):
            raise NoRoomError("The new desks would stand right behind a chair.")
        return found

    def grown(self) -> MoreDesks:
        """A little further than it must, if that gives the new desks an aisle, or their rug a border."""
        if not (best := roomiest(islice(self._grown_tries(), 1 + _ROOMIER))):
            raise NoRoomError("The room cannot grow enough.")
        after, growth, _ = best
        return MoreDesks(with_gained_floor_filled(self._layout, after, self._library, self._seed), growth)

    def _grown_tries(self) -> Iterator[tuple[MoreDesks, Tightness]]:
        """The smallest first."""
        catalog, largest = self._library.catalog, max(self._rooms, key=lambda each: len(each.tiles))
        for larger, anchor, growth, alike in ways_to_grow(self._layout, catalog, largest):
            tiles = self._floor_in(larger, anchor)
            if len(tiles) - (0 if self._is_bare else len(self.floor)) >= self._count * _TILES_PER_DESK:
                for add in self._ways_to_add(alike):
                    with suppress(NoRoomError):
                        after = on_larger_rug(larger, catalog, tiles, add)
                        yield MoreDesks(after, growth), tightness(larger, after, catalog, tiles)

    def _ways_to_add(self, alike: bool) -> list[Add]:
        if self._is_bare:
            return [self._furnish] if alike else []
        longer = [partial(self._lengthen, self._count)] if alike and not self._seed % 2 else []
        return [partial(self._add, self._count, alike), *longer]

    def _furnish(self, layout: Layout, tiles: Collection[Tile]) -> Layout:
        return furnish_with_desks(layout, self._library, self._count, tiles, self._seed)

    def built_on(self) -> MoreDesks:
        """The new rooms belong to the area of the selected one."""
        layout, count, like = self._layout, self._count, room_floor(self._layout, self.floor)
        area = self._room.area(layout) if self._room else None
        if first := self.floor if self._room else tiles_of(self._bare):
            layout, count = self._filled(first)
        return with_new_rooms(layout, self._library, count, like, area, self._seed)

    def _floor_in(self, larger: Layout, anchor: Tile) -> set[Tile]:
        """Where the desks may go once a room has grown, and with it those in line."""
        if not self._room:
            return tiles_of(_floors_for_work(larger, self._library))
        room = Rooms(larger).at(anchor)
        return set(room.part_in(larger, self._room.area(self._layout)).tiles if room else ())

    def _filled(self, tiles: set[Tile]) -> tuple[Layout, int]:
        """With as many desks on these tiles as leave enough for a new room, and how many that leaves."""
        count = self._count - _FEWEST_IN_A_ROOM
        while count > 0:
            try:
                return self._decorated(self._added(self._layout, count, tiles)), self._count - count
            except NoRoomError as error:
                count = error.fitting
        return self._layout, self._count

    def _decorated(self, after: Layout) -> Layout:
        """In the rooms that were bare, and have got desks."""
        for room in self._bare:
            if not _has_bare_floor(after, self._library, room):
                after = decorated_for_work(after, self._library, room.tiles, self._seed)
        return after

    def _added(self, layout: Layout, count: int, tiles: set[Tile], *, squeeze: bool = False) -> Layout:
        alike, others = (partial(self._add, count, alike) for alike in (True, False))
        longer = partial(self._lengthen, count)
        for add in (others, longer) if self._seed % 2 else (alike, longer, others):
            with suppress(NoRoomError):
                return with_desks_added(layout, self._library.catalog, tiles, add)
        after = add_recipe_desks(layout, self._library, count, tiles, self._seed, squeeze=squeeze)
        return self._tinted(layout, after)

    def _add(self, count: int, alike: bool, layout: Layout, tiles: Collection[Tile]) -> Layout:
        wish = layout, self._library, count, tiles, self._seed
        return self._tinted(layout, copy_desks(*wish) if alike else add_recipe_desks(*wish, squeeze=False))

    def _lengthen(self, count: int, layout: Layout, tiles: Collection[Tile]) -> Layout:
        return self._tinted(layout, lengthen_tables(layout, self._library, count, tiles))

    def _tinted(self, before: Layout, after: Layout) -> Layout:
        return after if self._room else _tinted_by_room(before, after, self._library)


def _has_bare_floor(layout: Layout, library: Library, room: Room) -> bool:
    """Things may hang on its walls."""
    entries = (library.catalog.get(layout.furniture[i].type) for i in room.furniture(layout, library.catalog))
    return all(entry and entry.on_walls for entry in entries)


def _tinted_by_room(before: Layout, after: Layout, library: Library) -> Layout:
    """Desks that were spread over several rooms each match their own."""
    rooms, changes = Rooms(before), {}

    @cache
    def colours(tiles: frozenset[Tile]) -> OfficeColours:
        return OfficeColours(library, before, tile_set(tiles), WORK, 0)

    for index, placed, entry in known_placements(after, library.catalog):
        room = index >= len(before.furniture) and rooms.at(base_tiles(placed, library.catalog)[0])
        if room and (tint := colours(room.tiles).furniture(entry)) != placed.color:
            changes[index] = placed.with_(color=tint)
    return swapped(after, changes)


def rooms_for_work(layout: Layout, library: Library) -> list[Room]:
    """Of the rooms that agents can walk to; all of those if none looks like one."""
    rooms = reachable_rooms(layout, library.catalog) or Rooms(layout).rooms
    return [room for room in rooms if guess_kind(layout, library.catalog, room.tiles) == WORK] or rooms


def _floors_for_work(layout: Layout, library: Library) -> list[Room]:
    """Without a lounge that was merged into one of those rooms, whose desks would belong to no team."""
    shared = resting_area(layout, library.catalog)
    return [
        Room(frozenset(tile for tile in room.tiles if layout.area(*tile) != shared))
        if shared in (areas := room.areas(layout)) and len(areas) > 1
        else room
        for room in rooms_for_work(layout, library)
    ]
