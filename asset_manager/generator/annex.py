"""Building a new room for work onto an office."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product
from operator import attrgetter
from statistics import mode
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.arrangements import Arrangement, best_fit
from asset_manager.generator.decorating import decorate
from asset_manager.generator.desks import NoRoomError, desk_furnisher
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.room_kinds import is_corridor
from asset_manager.generator.rooms import draft_of
from asset_manager.generator.sites import Grounds, Site, doorways
from asset_manager.generator.tile_sets import DOWN, around, moved, rectangle, tile_set, walls_of
from asset_manager.layout.model import WALL, Layout
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.along_walls import feet_of, loose_furniture, seated_furniture
from asset_manager.office.edits.clearing import moved_from_door
from asset_manager.office.edits.doors import open_door
from asset_manager.office.edits.grid import Region, copy_tiles, frame_for, resize_grid
from asset_manager.office.edits.ground import paint_area, paint_carpet, paint_ground
from asset_manager.office.edits.rooms import Rooms, step
from asset_manager.office.pathfinding import TileSet, beside, flood, floor_of, tiles_in
from asset_manager.office.reachability import unreachable
from asset_manager.packs.library import Library

_DRAWS, _TRIES = 3, 20
_SLACKS = list(product(range(4), repeat=2))
"""The columns and rows by which a room may be larger than its desks need, to be in line with the office."""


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
    """With exactly these desks. It looks `like` that floor, and best has its door there or to a corridor."""
    catalog, options = library.catalog, list[_Option]()
    corridors = _corridors(layout, catalog)
    all_grounds = _grounds(layout, catalog, like, corridors)
    for draw in range(_DRAWS):
        # With the count of furniture in its seed, the next annex is no copy of this one.
        furnisher = desk_furnisher(layout, library, like, (seed + len(layout.furniture)) * _DRAWS + draw)
        options += _options(all_grounds, furnisher, desks)
    for _, grounds, site, furnisher, arrangement in _worth_trying(options, seed):
        draft = Draft(_with_shell(grounds.layout, site, like, area), catalog)
        door_behind = site.outside.row > grounds.box.row
        if furnisher.arrange(draft, arrangement, site.floor, door_behind=door_behind) == desks and (
            joined := _with_door(draft, catalog, site, like, grounds.corridors_at(site))
        ):
            decorate(draft := draft_of(joined, catalog), furnisher, rectangle(site.inside))
            return draft.layout
    raise NoRoomError("The office has no place for another room.")


def _worth_trying(options: Sequence[_Option], seed: int) -> Iterator[_Option]:
    """Two seeds in four first try another place than the best, so that there is a choice."""
    ranked = sorted(options, key=attrgetter("cost"))
    elsewhere = (option for option in ranked if not option.site.floor.intersection(ranked[0].site.floor))
    # The furniture may leave no place for a door just where the corridor ends.
    off_corridors = (option for option in ranked[_TRIES:] if not option.grounds.corridors_at(option.site))
    return chain(
        islice(elsewhere, _TRIES if seed % 4 > 1 else 0), ranked[:_TRIES], islice(off_corridors, _TRIES)
    )


def _corridors(layout: Layout, catalog: Catalog) -> TileSet:
    """Their floor, less that of seats. Whatever else stands there can make way for a door."""
    floor = tile_set(
        t for room in Rooms(layout).rooms if is_corridor(layout, catalog, room.tiles) for t in room.tiles
    )
    return floor & ~tile_set(
        feet_of((layout.furniture[i] for i in seated_furniture(layout, catalog)), catalog)
    )


def _grounds(layout: Layout, catalog: Catalog, like: TileSet, corridors: TileSet) -> list[Grounds]:
    """The office as it is and, if its front is open, with a front wall that a room could share."""
    grounds = Grounds(layout, catalog, like, corridors)
    bottom = grounds.box.row + grounds.box.rows
    if not grounds.open_front or bottom + 2 > GRID_SIDE:
        return [grounds]
    hidden = moved(grounds.open_front, DOWN)
    sources = {tile: step(tile, DOWN, -1) for tile in tiles_in(hidden)}
    layout = copy_tiles(resize_grid(layout, frame_for(layout, [(0, bottom + 1)])), sources)
    walls = around(hidden) & ~hidden & rectangle(Region(0, bottom, layout.cols, 2))
    corridors |= moved(corridors, DOWN) & hidden
    return [
        grounds,
        Grounds(_with_walls(paint_carpet(layout, sources, None), walls), catalog, like, corridors),
    ]


def _options(all_grounds: Sequence[Grounds], furnisher: Furnisher, desks: int) -> Iterator[_Option]:
    furnisher.recipe = furnisher.recipe.with_keys({"spare_seats": 0})
    choices = furnisher.arrangements(desks) or furnisher.arrangements(desks, mixed=False)
    filling = []
    if gap := all_grounds[0].gap:
        # The room's own walls take up to a column and two rows of it.
        filling = list(product((gap.cols, gap.cols - 1), (gap.rows, gap.rows - 1, gap.rows - 2)))
        choices += furnisher.arrangements(desks, mixed=False, within=Region(0, 0, *filling[-1]))
    sizes = {(c.cols + across, c.rows + down) for c in choices for across, down in _SLACKS}
    for cols, rows in sorted(sizes.union(filling)):
        if not (best := best_fit(choices, cols, rows)):
            continue
        inner_cost = best.cost(cols, rows)
        for grounds in all_grounds:
            for cost, site in grounds.sites(cols, rows):
                # The front is closed only for a room before it.
                if grounds is all_grounds[0] or site.floor.row == grounds.box.row + grounds.box.rows:
                    yield _Option(inner_cost + cost, grounds, site, furnisher, best)


def _with_shell(layout: Layout, site: Site, like: TileSet, area: str | None) -> Layout:
    layout = resize_grid(layout, frame_for(layout, site.outside.corners))
    layout = _with_walls(layout, rectangle(site.outside) & ~rectangle(site.inside))
    floor = mode((layout.tile(*tile), layout.tint(*tile)) for tile in tiles_in(like))
    return paint_area(paint_ground(layout, site.inside.tiles, *floor), site.inside.tiles, area)


def _with_walls(layout: Layout, tiles: TileSet) -> Layout:
    """In the tint of the walls that they join."""
    walls = walls_of(layout)
    tint = mode(layout.tint(*tile) for tile in tiles_in(walls & around(tiles) or walls)) if walls else None
    return paint_ground(layout, tiles_in(tiles & ~walls & ~floor_of(layout)), WALL, tint)


def _with_door(
    draft: Draft, catalog: Catalog, site: Site, like: TileSet, corridors: TileSet
) -> Layout | None:
    """To one of the `corridors`, if any are given. None if no door leads to all of the new seats."""
    layout, inside, walkable = draft.layout, rectangle(site.inside), draft.floor & ~draft.solid

    def flaws(gap: Region) -> tuple[bool, int, float]:
        near = beside(rectangle(gap))
        crowding = (near & draft.covered).bit_count() + (beside(near) & draft.solid).bit_count()
        return not near & like, crowding, math.dist(gap.middle, site.floor.middle)

    for gap in sorted(doorways(corridors or flood(like & walkable, walkable), walkable & inside), key=flaws):
        with suppress(AssetError):
            rooms = Rooms(open_door(layout, catalog, *gap.corners)[0])
            # A door as wide as its corridor parts the two only if their floors differ.
            room = rooms.at(site.floor.corners[0])
            if room and not tile_set(room.tiles) & corridors:
                opened = _with_way_made(rooms, catalog, gap)
                if not inside & tile_set((s.col, s.row) for s in unreachable(opened, catalog).seats):
                    return opened
    return None


def _with_way_made(rooms: Rooms, catalog: Catalog, gap: Region) -> Layout:
    """For a door at the end of a corridor, where a plant often stands."""
    layout, before = rooms.layout, set(tiles_in(beside(rectangle(gap))))
    in_way = [i for i in loose_furniture(layout, catalog) if feet_of([layout.furniture[i]], catalog) & before]
    return moved_from_door(rooms, catalog, in_way, gap)
