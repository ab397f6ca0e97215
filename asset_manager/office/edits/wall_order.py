"""Hanging a room's wall items on a shorter wall, in the order that they had."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import PlacementGroup, behind_furniture, desks_under, tile_of
from asset_manager.office.edits.grid import Region, base_tiles, shifted
from asset_manager.office.edits.rehanging import back_walls
from asset_manager.office.edits.rooms import Room, Rooms, step
from asset_manager.office.placement import known_placements
from asset_manager.office.reachability import unreachable

_BEHIND_A_SCREEN = 5
"""In squared tiles, as is the distance of an item from its share of the wall."""

Hung = dict[int, Placement]
"""Wall items by their index."""


class BackWalls:
    """The places that a narrowed room has for the items that hung in it."""

    def __init__(self, bare: Layout, catalog: Catalog, items: Hung, was: Region, now: Room) -> None:
        """`bare` lacks these items, which are as they hung when the room `was` wider."""
        self._bare, self._catalog, self._items, self._was, self._now = bare, catalog, items, was, now.box
        walls = back_walls(bare, now.tiles)
        cleared = furniture.delete(bare, desks_under(bare, catalog))
        self._walls = walls - behind_furniture(cleared, catalog)
        self._in_view = walls - behind_furniture(bare, catalog)
        self._bases = {index: base_tiles(placed, catalog) for index, placed in items.items()}
        self._lost = unreachable(bare, catalog)
        self._places = cache(lambda index: list(self._find_places(index)))

    def with_most(self) -> Hung:
        """The oldest get a place first, since the newest are likely to have come with the room's growth."""
        hung: Hung = {}
        for index in sorted(self._items):
            hung = self.hang([*hung, index]) or hung
        return hung

    def hang(self, indexes: list[int]) -> Hung | None:
        """Each about as far along the wall as it was. None if they do not all fit."""
        hung: Hung = {}
        items = {index: self._items[index] for index in indexes}
        for _, in_line in groupby(_in_order(items, self._catalog), self._row):
            # By the first column that is still free, the cheapest way to hang the items so far.
            best: dict[int, tuple[float, Hung]] = {self._now.col: (0, {})}
            for index in in_line:
                best = dict(self._extended(best, index))
            if not best:
                return None
            hung |= min(best.values(), key=lambda way: way[0])[1]
        # The top of a picture blocks the floor behind a thin wall, which may be the way to a door.
        after = self._bare.with_(furniture=(*self._bare.furniture, *hung.values()))
        return None if unreachable(after, self._catalog).exceeds(self._lost) else hung

    def _row(self, index: int) -> int:
        return self._bases[index][0][1]

    def _extended(
        self, best: Mapping[int, tuple[float, Hung]], index: int
    ) -> Iterator[tuple[int, tuple[float, Hung]]]:
        for cost, placed in self._places(index):
            col = tile_of(placed)[0]
            if ways := [way for free, way in best.items() if free <= col]:
                so_far, hung = min(ways, key=lambda way: way[0])
                yield col + len(self._bases[index]), (so_far + cost, hung | {index: placed})

    def _find_places(self, index: int) -> Iterator[tuple[float, Placement]]:
        """Each with its cost. A part of a wide item may be behind what stands on a desk."""
        placed, base, was, now = self._items[index], self._bases[index], self._was, self._now
        share = (base[0][0] - was.col) / max(was.cols - len(base), 1)
        best = now.col + share * (now.cols - len(base))
        alone = PlacementGroup(self._bare, self._catalog, [placed])
        for col in range(now.col, now.col + now.cols):
            cols = col - base[0][0]
            tiles = {step(tile, (cols, 0)) for tile in base}
            if tiles <= self._walls and tiles & self._in_view and not alone.refusal(cols, 0):
                hidden = len(tiles - self._in_view)
                yield (col - best) ** 2 + _BEHIND_A_SCREEN * hidden, shifted(placed, cols, 0)


def hanging_furniture(layout: Layout, catalog: Catalog) -> set[int]:
    return {index for index, _, entry in known_placements(layout, catalog) if entry.on_walls}


def hung_by_room(layout: Layout, catalog: Catalog) -> dict[Room, Hung]:
    hanging = hanging_furniture(layout, catalog)
    return {
        room: {
            index: layout.furniture[index] for index in room.furniture(layout, catalog) if index in hanging
        }
        for room in Rooms(layout).rooms
    }


def with_order_kept(before: Layout, after: Layout, catalog: Catalog) -> Layout:
    """Where narrowing has made a wall item jump over others, they all close up instead if they can."""
    homes = {tuple(items): room for room, items in hung_by_room(after, catalog).items()}
    for was, items in hung_by_room(before, catalog).items():
        order, moved = _in_order(items, catalog), {index: after.furniture[index] for index in items}
        if (now := homes.get(tuple(items))) and order != _in_order(moved, catalog):
            walls = BackWalls(furniture.delete(after, items), catalog, items, was.box, now)
            after = furniture.swapped(after, walls.hang(order) or {})
    return after


def _in_order(items: Hung, catalog: Catalog) -> list[int]:
    """Wall by wall, from left to right."""
    return sorted(items, key=lambda index: base_tiles(items[index], catalog)[0][::-1])
