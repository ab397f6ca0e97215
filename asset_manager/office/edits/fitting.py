"""Whether several pieces of furniture fit together, and what a desk carries."""

import math
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from itertools import product

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.placement import (
    Floorplan,
    Position,
    footprint,
    ground_refusal,
    known_placements,
    solid_tiles,
)

_HIGHEST_ROW = -2
"""For a type whose size is unknown: it may hang on the top wall."""


def tile_of(placed: Placement) -> Tile:
    """A fractional position is judged by the nearest tile."""
    return math.floor(placed.col + 0.5), math.floor(placed.row + 0.5)


def stands_on(entry: Entry, at: Tile, surface: set[tuple[float, float]]) -> bool:
    feet = solid_tiles(entry, *at) or footprint(entry, *at)
    return entry.on_surfaces and not entry.on_walls and not surface.isdisjoint(feet)


def near(
    layout: Layout, catalog: Catalog, pieces: Iterable[Placement], reach: int = 1
) -> dict[int, tuple[Placement, Entry]]:
    """By index, the known furniture that may be within reach: in a large office, a small part of it."""
    boxes = [
        (p.col, p.row, p.col + e.footprint_w, p.row + e.footprint_h)
        for p in pieces
        if (e := catalog.get(p.type))
    ]
    if not boxes:
        return {}
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top, right, bottom = (
        min(lefts) - reach,
        min(tops) - reach,
        max(rights) + reach,
        max(bottoms) + reach,
    )
    return {
        index: (placed, entry)
        for index, placed in enumerate(layout.furniture)
        if placed.col < right
        and placed.row < bottom
        and (entry := catalog.get(placed.type))
        and placed.col + entry.footprint_w > left
        and placed.row + entry.footprint_h > top
    }


def desks_among(pieces: Iterable[Placement], catalog: Catalog) -> list[tuple[Placement, Entry]]:
    return [(placed, entry) for placed in pieces if (entry := catalog.get(placed.type)) and entry.is_desk]


def with_surface_items(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> list[int]:
    """The placements, and whatever stands on the desks among them, in file order."""
    desks = desks_among((layout.furniture[index] for index in indexes), catalog)
    surface = {tile for placed, entry in desks for tile in footprint(entry, *tile_of(placed))}
    around = near(layout, catalog, (placed for placed, _ in desks)).items()
    carried_items = (
        i for i, (placed, entry) in around if entry.on_surfaces and stands_on(entry, tile_of(placed), surface)
    )
    return sorted({*indexes, *carried_items})


class PlacementGroup:
    """Several placements that are tested for fit together, keeping their arrangement.

    `ignoring` holds the indexes of those placements of the layout that make way.
    """

    def __init__(
        self, layout: Layout, catalog: Catalog, pieces: Sequence[Placement], ignoring: Container[int] = ()
    ) -> None:
        self.plan = Floorplan(layout, catalog, ignoring)
        self._pieces = [(placed.type, catalog.get(placed.type), tile_of(placed)) for placed in pieces]
        self._surface = {
            tile for _, entry, at in self._pieces if entry and entry.is_desk for tile in footprint(entry, *at)
        }

    @classmethod
    def within(cls, layout: Layout, catalog: Catalog, indexes: Collection[int]) -> "PlacementGroup":
        """Some of the layout's own placements, which are not in their own way."""
        return cls(layout, catalog, [layout.furniture[index] for index in indexes], set(indexes))

    def refusal(self, cols: int, rows: int, *, brings_ground: bool = False) -> str | None:
        """Why it does not fit when shifted this far; None if it does."""
        layout = self.plan.layout
        for name, entry, at in self._pieces:
            col, row = at[0] + cols, at[1] + rows
            if entry is None:
                if not (brings_ground or (0 <= col < layout.cols and _HIGHEST_ROW <= row < layout.rows)):
                    return f"{name} would stick out of the office."
                continue
            if not brings_ground and (reason := ground_refusal(layout, entry, col, row)):
                return reason
            carried = entry.on_surfaces and self._surface.issuperset(solid_tiles(entry, *at))
            if (entry.is_desk or not carried) and (reason := self.plan.room_refusal(entry, col, row)):
                return reason
        return None


def count_misplaced(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> int:
    """How many of these placements lack their ground, or collide with furniture that is not among them."""
    pieces = [layout.furniture[index] for index in indexes]
    plan = Floorplan(layout, catalog, set(with_surface_items(layout, catalog, indexes)))
    return sum(
        bool((e := catalog.get(placed.type)) and plan.refusal(e, *tile_of(placed))) for placed in pieces
    )


def piece_by_tile(pieces: Sequence[tuple[int, Entry, Position]]) -> dict[Position, int]:
    """The index of the piece on each tile. Where two overlap, the one that blocks the tile counts."""
    return {
        tile: i for tiles in (footprint, solid_tiles) for i, entry, at in pieces for tile in tiles(entry, *at)
    }


def desk_by_tile(known: Iterable[tuple[int, Placement, Entry]]) -> dict[Position, int]:
    return piece_by_tile([(index, entry, tile_of(placed)) for index, placed, entry in known if entry.is_desk])


def desks_under(layout: Layout, catalog: Catalog) -> dict[int, int]:
    """For the index of each piece that stands on a desk, that of the desk."""
    known = list(known_placements(layout, catalog))
    desk_at = desk_by_tile(known)
    return {
        index: desk_at[tile]
        for index, placed, entry in known
        if entry.on_surfaces and not (entry.on_walls or entry.is_desk)
        for tile in solid_tiles(entry, *tile_of(placed)) or footprint(entry, *tile_of(placed))
        if tile in desk_at
    }


def nearest_shift(
    placements: PlacementGroup, reach: Tile, suits: Callable[[Tile], bool] = lambda shift: True
) -> Tile | None:
    """The shortest shift, of at most `reach` columns and rows, with which it fits."""
    shifts = product(range(-reach[0], reach[0] + 1), range(-reach[1], reach[1] + 1))
    by_distance = sorted(shifts, key=lambda shift: (abs(shift[0]) + abs(shift[1]), abs(shift[1])))
    return next((shift for shift in by_distance if suits(shift) and not placements.refusal(*shift)), None)


def hides_pictures(entry: Entry) -> bool:
    """The back of a desk is too low for that, though not what stands on it."""
    return not (entry.on_walls or entry.is_desk)


def behind_furniture(layout: Layout, catalog: Catalog) -> set[Position]:
    """The tiles where a picture would be hidden."""
    return {
        tile
        for _, placed, entry in known_placements(layout, catalog)
        if hides_pictures(entry)
        for tile in footprint(entry, *tile_of(placed))
    }


def hung_tiles(layout: Layout, catalog: Catalog, but: int) -> set[Position]:
    """Where other wall items are. Above a desk, the rules of fitting would let a vine hang over them."""
    others = (known for known in known_placements(layout, catalog) if known[2].on_walls and known[0] != but)
    return {tile for _, placed, entry in others for tile in footprint(entry, *tile_of(placed))}


def count_stranded(layout: Layout, catalog: Catalog, pieces: Iterable[Placement]) -> int:
    """How many of these lack the floor or the wall that they need."""
    return sum(bool((e := catalog.get(p.type)) and ground_refusal(layout, e, *tile_of(p))) for p in pieces)


def newly_stranded(before: Layout, after: Layout, catalog: Catalog) -> list[int]:
    """The indexes of the pieces that an edit of the ground alone has left without their floor or wall."""
    return [
        index
        for index, placed in enumerate(before.furniture)
        if count_stranded(after, catalog, [placed]) > count_stranded(before, catalog, [placed])
    ]


def count_faults(layout: Layout, catalog: Catalog) -> int:
    """The pieces that lack their ground, and the tiles that two claim. An edit should add none."""
    on_desks = desks_under(layout, catalog)
    claimed = [
        tile
        for index, placed, entry in known_placements(layout, catalog)
        if index not in on_desks
        for tile in solid_tiles(entry, placed.col, placed.row)
    ]
    return count_stranded(layout, catalog, layout.furniture) + len(claimed) - len(set(claimed))
