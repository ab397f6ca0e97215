"""Where furniture fits, and where agents can walk."""

from collections.abc import Container, Iterator
from functools import cached_property

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile

Position = tuple[float, float]
"""(col, row) of a placement's tile. One at a fractional position equals no grid tile, so blocks none."""


def footprint(entry: Entry, col: float, row: float, first_row: int = 0) -> list[Position]:
    return [(col + c, row + r) for r in range(first_row, entry.footprint_h) for c in range(entry.footprint_w)]


def solid_tiles(entry: Entry, col: float, row: float) -> list[Position]:
    return footprint(entry, col, row, entry.background_tiles)


def known_placements(layout: Layout, catalog: Catalog) -> Iterator[tuple[int, Placement, Entry]]:
    """Index, placement and entry of all furniture whose type is in the catalog."""
    for index, placed in enumerate(layout.furniture):
        if entry := catalog.get(placed.type):
            yield index, placed, entry


class Floorplan:
    """What occupies each tile. `ignoring` holds the indexes of placements that are being moved."""

    def __init__(self, layout: Layout, catalog: Catalog, ignoring: Container[int] = ()) -> None:
        self.layout = layout
        self.solid: dict[Position, Entry] = {}
        self.desk_tiles: set[Position] = set()
        self.surface_items: set[Position] = set()
        """The solid tiles of whatever can stand on a desk."""
        # Backwards, so that a tile is named after the desk rather than the mug put on it later.
        for index, placed, entry in reversed(list(known_placements(layout, catalog))):
            if index not in ignoring:
                self.solid.update(dict.fromkeys(solid_tiles(entry, placed.col, placed.row), entry))
                if entry.is_desk:
                    self.desk_tiles.update(footprint(entry, placed.col, placed.row))
                elif entry.on_surfaces:
                    self.surface_items.update(solid_tiles(entry, placed.col, placed.row))

    @cached_property
    def walkable(self) -> frozenset[Tile]:
        cols = self.layout.cols
        floors = (
            (i % cols, i // cols) for i, tile in enumerate(self.layout.tiles) if tile not in (WALL, VOID)
        )
        return frozenset(tile for tile in floors if tile not in self.solid)

    def refusal(self, entry: Entry, col: int, row: int) -> str | None:
        """Why the entry does not fit with its top-left at (col, row); None if it does."""
        return ground_refusal(self.layout, entry, col, row) or self.room_refusal(entry, col, row)

    def room_refusal(self, entry: Entry, col: int, row: int) -> str | None:
        for tile in solid_tiles(entry, col, row):
            other = self.solid.get(tile)
            if other and tile[1] >= 0 and not (entry.on_surfaces and tile in self.desk_tiles):
                return f"{other.name} is in the way."
        return None

    def places_for(self, entry: Entry) -> list[Tile]:
        rows, cols = range(-entry.footprint_h, self.layout.rows), range(self.layout.cols)
        return [(col, row) for row in rows for col in cols if not self.refusal(entry, col, row)]


def ground_refusal(layout: Layout, entry: Entry, col: int, row: int) -> str | None:
    """The rules of bounds and ground, which do not depend on other furniture."""
    cols, bottom = layout.cols, row + entry.footprint_h - 1
    top = bottom if entry.on_walls else row
    if col < 0 or col + entry.footprint_w > cols or top < 0 or bottom >= layout.rows:
        return f"{entry.name} would stick out of the office."
    for solid_row in range(max(top, row + entry.background_tiles), bottom + 1):
        start = solid_row * cols + col
        tiles = layout.tiles[start : start + entry.footprint_w]
        if entry.on_walls:
            if any(tile != WALL for tile in tiles):
                return f"{entry.name} must hang on a wall."
        elif WALL in tiles or VOID in tiles:
            return f"{entry.name} must stand on floor."
    return None
