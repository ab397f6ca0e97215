"""Making a room one tile smaller.

The whole office shrinks along a seam. Where the other rooms are too full for that, the side moves alone, and
what lies beyond it gains the space. Furniture that is in the way is nudged aside, and what stands against the
wall's other side comes along.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import itemgetter

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile
from asset_manager.office.edits.along_walls import seated_furniture
from asset_manager.office.edits.doors import slide_door
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    count_faults,
    desks_under,
    tile_of,
    with_surface_items,
)
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import Region, base_tiles, copy_tiles, occupied_tiles
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.grouping import count_closed_aisles, touching
from asset_manager.office.edits.lines import Line, Seam, splice
from asset_manager.office.edits.nudging import NO_WAY, Nudged, Nudger, in_the_way
from asset_manager.office.edits.rooms import SIDES, UP, Rooms, step, touches_wall
from asset_manager.office.edits.seams import Seams
from asset_manager.office.placement import known_placements
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import count_lost_computer_seats

SMALLEST_SIDE = 2
TOO_SMALL = "The room cannot be any smaller."
_TRIES = 3
_ALL_WAYS = Region(-1, -1, 3, 3).tiles

Places = dict[int, list[int]]
"""For each row along a left or right edge, the room's columns from the edge inwards; or the reverse."""


class Shrinker:
    """Moves the sides of rooms that face one way inwards, a tile at a time."""

    def __init__(self, catalog: Catalog, outward: Tile, too_small: str = TOO_SMALL) -> None:
        self._catalog, self._outward, self._line = catalog, outward, Line.across(outward)
        self._too_small = too_small

    def gentlest_step(self, layout: Layout, places: Places, *, only_alone: bool) -> tuple[Nudged, bool]:
        """The room one tile smaller, with the least furniture nudged, and whether its side moved alone."""
        nudger, steps, reasons = Nudger(layout, self._catalog), [], dict[bool, AssetError]()
        # An outer wall that moved alone to save an aisle would notch the office.
        beyond = (step(self._line.swap(run[0], along), self._outward, 2) for along, run in places.items())
        is_inner = any(layout.is_floor(*tile) for tile in beyond)
        for is_alone in (True,) if only_alone else (False, True):
            seams = Seams(layout, self._catalog, self._line, grows=False)
            for _ in range(_TRIES):
                if (seam := seams.best(places, only_there=is_alone)) is None:
                    break
                if is_inner and not is_alone and seams.leaves_line(seam, places):
                    # The rooms in line are too full, and those beyond this side are not to lose for it.
                    break
                crossed = seams.crossed(seam, places if is_alone else range(len(seam)))
                try:
                    self._check_known(crossed)
                    nudged = nudger.fitted_into(
                        self._with_leaning_furniture(self._moved_alone(nudger.rooms, places, seam), places)
                        if is_alone
                        else splice(layout, self._catalog, self._line, seam, -1)
                    )
                    self._check_no_worse(layout, nudged.layout)
                    if nudged.rooms < len(nudger.rooms.rooms):
                        # As narrow as its doorway, it would be a niche of the next room.
                        raise AssetError(self._too_small)
                except AssetError as error:
                    reasons.setdefault(is_alone, error)
                    seams.avoid(seam)
                    continue
                aisles = count_closed_aisles(layout, nudged.layout, self._catalog) if is_inner else 0
                if not (nudged.distance or nudged.crowding or aisles):
                    return nudged, is_alone
                steps.append(((nudged.crowding, aisles, nudged.distance), nudged, is_alone))
                if not (nudged.crowding or aisles):
                    break
                seams.avoid(seam)
        if not steps:
            # What stops the side alone lies in this room, where the user is looking.
            raise reasons.get(True) or reasons.get(False) or AssetError(self._too_small)
        return min(steps, key=itemgetter(0))[1:]

    def _with_leaning_furniture(self, layout: Layout, places: Places) -> Layout:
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

    def _leaning_groups(self, layout: Layout, places: Places) -> Iterator[list[int]]:
        """Those that stood against the wall's other side before it moved."""
        catalog, outward = self._catalog, self._outward
        rim = (self._line.swap(run[0], along) for along, run in places.items())
        leaning = {step(tile, outward, 2) for tile in rim if layout.tile(*tile) == WALL}
        # A wall hides the row behind it, so a plant in a front corner stands a row further back.
        in_corners = {step(tile, UP) for tile in leaning} if outward == UP else set()
        standing = {i: e for i, _, e in known_placements(layout, catalog) if not e.on_walls}
        for group in _groups_at(leaning, layout, catalog):
            # A placeholder is never nudged, and may stand on a desk of its group.
            if standing.keys() >= set(group):
                held = {t for i in group for t in occupied_tiles(layout.furniture[i], catalog).tiles}
                is_loose = not any(standing[i].is_desk or standing[i].is_chair for i in group)
                leaves_rug = not is_loose and any(
                    layout.carpet(*tile) and not layout.carpet(*step(tile, outward, -2)) for tile in held
                )
                # The back of a cupboard may lie over the wall behind it.
                spans_room = touches_wall(layout, (t for t in held if layout.is_floor(*t)), [outward])
                if (held & leaning and not (leaves_rug or spans_room)) or (is_loose and held & in_corners):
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

    def _moved_alone(self, rooms: Rooms, places: Places, seam: Seam) -> Layout:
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
        if all(layout.tile(*tile) == VOID for tile in walls):
            # An open side has no corner posts, so the walls beside it end with the floor.
            stubs += [
                end
                for end in ends
                if _is_stub(after, end, SIDES)
                and after.tile(*step(end, outward)) == VOID
                # It may be the next room's post.
                and not touches_wall(after, [end], [sideways, step((0, 0), sideways, -1)])
            ]
        return paint_ground(after, stubs, VOID)


def _groups_at(wall_side: set[Tile], layout: Layout, catalog: Catalog) -> list[list[int]]:
    """The furniture in groups that touch. Desks do not belong to a wall for a plant between them and it."""
    seated, groups = seated_furniture(layout, catalog), list[list[int]]()
    for group in touching(layout, catalog, range(len(layout.furniture))):
        tables = seated.intersection(group)
        held = (tile for index in tables for tile in occupied_tiles(layout.furniture[index], catalog).tiles)
        if tables and wall_side.isdisjoint(held):
            staying = with_surface_items(layout, catalog, tables)
            groups += touching(layout, catalog, set(group).difference(staying))
        else:
            groups.append(group)
    return groups


def _is_stub(layout: Layout, tile: Tile, ways: Iterable[Tile] = _ALL_WAYS) -> bool:
    """A wall that borders no floor in these ways."""
    return layout.tile(*tile) == WALL and not any(layout.is_floor(*step(tile, way)) for way in ways)
