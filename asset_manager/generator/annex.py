"""Building a new room for work onto an office."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, product
from operator import attrgetter
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.arrangements import Arrangement, best_fit
from asset_manager.generator.decorating import decorate
from asset_manager.generator.desks import NoRoomError, desk_furnisher
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.room_kinds import guess_kind, reachable_rooms
from asset_manager.generator.rooms import draft_of, room_furnisher
from asset_manager.generator.shells import with_shell
from asset_manager.generator.sites import Grounds, Site, doorways
from asset_manager.generator.styles import GARDEN, HALL, KITCHEN, LOUNGE
from asset_manager.generator.survey import Survey
from asset_manager.generator.tile_sets import around, rectangle, tile_set
from asset_manager.layout.model import Layout
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.clearing import with_way_cleared
from asset_manager.office.edits.doors import front_doors, open_door
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import Rooms, floor_tiles
from asset_manager.office.pathfinding import TileSet, beside, flood
from asset_manager.office.reachability import unreachable
from asset_manager.packs.library import Library

_DRAWS, _TRIES, _TRIES_AT_A_DOOR = 3, 40, 8
PLACES = 4
"""So many seeds in a row draw the same furniture, and each put the room in another place."""
_MUCH_WORSE = 1.1
"""On the scale of `Grounds.cost`. A place that costs so much more than the best one is not worth offering."""
_SLACKS = list(product(range(4), repeat=2))
"""The columns and rows by which a room may be larger than its desks need, to be in line with the office."""
_MIDWAY = {"runner": False, "corners": (), "front_corners": (), "outer_wall": ()}
"""What the new stretch of a corridor goes without."""
_OPEN_TO_ALL = (HALL, LOUNGE, GARDEN, KITCHEN)


class _Option(NamedTuple):
    """A site, and a way to furnish it."""

    cost: float
    grounds: Grounds
    site: Site
    furnisher: Furnisher
    arrangement: Arrangement


def add_annex(
    layout: Layout, library: Library, desks: int, like: TileSet, area: str | None, seed: int
) -> Layout:
    """With exactly these desks. It looks `like` that floor, and best has its door to a corridor."""
    near = _way_in(layout, library.catalog, like, area)
    survey, options = Survey(layout, library.catalog, near), list[_Option]()
    draws, place = divmod(seed, PLACES)
    # With the count of furniture in its seed, the next annex is no copy of this one.
    own_seed = draws + len(layout.furniture)
    # Few draws have desks that fit a gap, and each offer needs its own.
    for draw in range(count := _DRAWS * (2 if survey.gap else 1)):
        # The team that left the gap may have sat as tightly as a crowded office does.
        crowded = draw >= _DRAWS and not any(_lies_in_gap(survey, option.site) for option in options)
        furnisher = desk_furnisher(layout, library, like, own_seed * count + draw, crowded=crowded)
        options += _options(survey, furnisher, desks)
    build = partial(_annexes, catalog=library.catalog, like=like, near=near, area=area)
    if not (found := list(islice(build(options), place + 1))):
        raise NoRoomError(f"No other room, with its door, fits within {GRID_SIDE}×{GRID_SIDE} tiles.")
    shown = found[0]
    for _ in range(len(found), place + 1):
        # With so few good places, the best one comes again with other desks.
        options = [each for each in options if each.furnisher is not shown[0].furnisher]
        found.append(shown := next(build(options), shown))
    (_, grounds, site, furnisher, _), joined = found[-1]
    decorate(draft := draft_of(joined, library.catalog), furnisher, rectangle(site.inside))
    if grounds.gained:
        hall = room_furnisher(joined, library, grounds.gained, HALL, own_seed, None)
        hall.recipe = hall.recipe.with_keys(_MIDWAY)
        # An entrance, and the mat before it, stay clear.
        decorate(draft, hall, grounds.gained & ~around(around(around(front_doors(joined)))))
    return draft.layout


def _lies_in_gap(survey: Survey, site: Site) -> bool:
    return bool(survey.gap and survey.gap.intersection(site.floor) == site.floor)


def _way_in(layout: Layout, catalog: Catalog, like: TileSet, area: str | None) -> TileSet:
    """The floor to which the door best leads. A team would rather not walk through another's room."""
    own = tile_set(tile for tile in floor_tiles(layout) if layout.area(*tile) == area)
    if area is None or like & own:
        return like
    rooms = reachable_rooms(layout, catalog)
    shared = (room for room in rooms if guess_kind(layout, catalog, room.tiles) in _OPEN_TO_ALL)
    return own | tile_set(tile for room in shared for tile in room.tiles) or like


def _annexes(
    options: Sequence[_Option], catalog: Catalog, like: TileSet, near: TileSet, area: str | None
) -> Iterator[tuple[_Option, Layout]]:
    """The office with a new room and its desks, best first, and each time in another good place."""
    taken, failures, tries, worst = 0, 0, Counter[Region](), math.inf
    for option in sorted(options, key=attrgetter("cost")):
        cost, grounds, site, furnisher, arrangement = option
        if cost > worst:
            return
        if rectangle(site.inside) & taken:
            continue
        # Many sites have the same few places for a door, which furniture or a picture may take.
        if not (gaps := [gap for gap in grounds.doorways_at(site) if tries[gap] < _TRIES_AT_A_DOOR]):
            continue
        draft = Draft(with_shell(grounds.layout, site.inside, site.outside, like, area), catalog)
        seats = furnisher.arrange(
            draft, arrangement, site.floor, door_behind=site.outside.row > grounds.box.row
        )
        if seats == arrangement.seats and (
            joined := _with_door(draft, catalog, site, near, grounds.corridors_at(site))
        ):
            taken, worst = taken | rectangle(site.inside), min(worst, cost + _MUCH_WORSE)
            yield option, joined
        elif (failures := failures + 1) == _TRIES:
            return
        tries.update(gaps)


def _options(survey: Survey, furnisher: Furnisher, desks: int) -> Iterator[_Option]:
    furnisher.recipe = furnisher.recipe.with_keys({"spare_seats": 0})
    choices = furnisher.arrangements(desks) or furnisher.arrangements(desks, mixed=False)
    filling = []
    if gap := survey.gap:
        # The room's own walls take up to a column and two rows of it.
        filling = list(product((gap.cols, gap.cols - 1), (gap.rows, gap.rows - 1, gap.rows - 2)))
        choices += furnisher.arrangements(desks, mixed=False, within=Region(0, 0, *filling[-1]))
        # A room that is too large for the gap may still be as deep, and reach out of it.
        choices += furnisher.arrangements(desks, mixed=False, within=Region(0, 0, GRID_SIDE, filling[-1][1]))
    sizes = {(c.cols + across, c.rows + down) for c in choices for across, down in _SLACKS}
    for cols, rows in sorted(sizes.union(filling)):
        if best := best_fit(choices, cols, rows):
            inner_cost = best.cost(cols, rows)
            for cost, grounds, site in survey.sites(cols, rows):
                yield _Option(inner_cost + cost, grounds, site, furnisher, best)


def _with_door(
    draft: Draft, catalog: Catalog, site: Site, near: TileSet, corridors: TileSet
) -> Layout | None:
    """To one of the `corridors`, if any are given. None if no door leads to all of the new seats."""
    layout, inside, walkable = draft.layout, rectangle(site.inside), draft.floor & ~draft.solid
    count = len(Rooms(layout).rooms)

    def flaws(gap: Region) -> tuple[bool, int, float]:
        sill = beside(rectangle(gap))
        crowding = (sill & draft.covered).bit_count() + (beside(sill) & draft.solid).bit_count()
        return not sill & near, crowding, math.dist(gap.middle, site.floor.middle)

    reached = corridors or flood(near & walkable, walkable)
    for gap in sorted(doorways(reached, walkable & inside, draft.placeholders), key=flaws):
        with suppress(AssetError):
            rooms = Rooms(open_door(layout, catalog, *gap.corners)[0])
            # A door as wide as its corridor parts the two only if their floors differ.
            room = rooms.at(site.floor.corners[0])
            # With a door on each side of it, the end of a wall would seem to part the corridor.
            if room and not tile_set(room.tiles) & corridors and len(rooms.rooms) <= count:
                opened = with_way_cleared(rooms.layout, catalog, gap)
                if not inside & tile_set((s.col, s.row) for s in unreachable(opened, catalog).seats):
                    return opened
    return None
