"""Splicing columns and rows in or out, straight or along a seam that winds between the furniture."""

from collections.abc import Collection, Sequence
from enum import Enum
from statistics import mode

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import WALL, Layout, Placement, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    desks_under,
    piece_by_tile,
    tile_of,
    with_surface_items,
)
from asset_manager.office.edits.grid import Region, occupied_tiles, remap_ground, shifted
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.placeholders import with_placeholders_at_tables
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import find_seats, tiles_ahead

Seam = Sequence[int]
"""For a column, its place in each row; for a row, its place in each column."""


class Line(Enum):
    """Columns or rows. Code is written for columns, and sees the grid through `swap` for rows."""

    COLUMN = "column"
    ROW = "row"

    @classmethod
    def across(cls, way: Tile) -> "Line":
        """The lines that a step this way crosses."""
        return cls.COLUMN if way[0] else cls.ROW

    def swap(self, first: int, second: int) -> Tile:
        return (first, second) if self is Line.COLUMN else (second, first)

    def size(self, layout: Layout) -> Tile:
        """How many such lines there are, and how long each is."""
        return self.swap(layout.cols, layout.rows)


def splice(layout: Layout, catalog: Catalog, line: Line, seam: Seam, count: int) -> Layout:
    """Repeats the seam's tiles `count` more times, or with -1 takes them out. What is beyond moves along."""
    lines, length = line.size(layout)
    cols, rows = line.swap(lines + count, length)

    def source(col: int, row: int) -> Tile:
        place, along = line.swap(col, row)
        cut = seam[along]
        return line.swap(place if place < cut else max(place - count, cut), along)

    def is_beyond(placed: Placement) -> bool:
        entry, held = catalog.get(placed.type), occupied_tiles(placed, catalog)
        place, along = line.swap(held.col, held.row)
        if line is Line.ROW and entry:
            if entry.on_walls and count > 0:
                # A picture goes to the face of a thickened wall.
                place += 1
            elif entry.is_desk and (count > 0 or layout.tile(held.col, held.row) == WALL):
                # A desk stays with the floor it stands on, also when the wall behind it goes.
                place += entry.background_tiles
        return place > seam[max(0, min(along, length - 1))]

    ground = remap_ground(layout, cols, rows, [source(*tile) for tile in Region(0, 0, cols, rows).tiles])
    desk_of, pieces = desks_under(layout, catalog), layout.furniture
    return ground.with_(
        furniture=tuple(
            shifted(placed, *line.swap(count, 0)) if is_beyond(pieces[desk_of.get(index, index)]) else placed
            for index, placed in enumerate(pieces)
        )
    )


def insert_line(layout: Layout, catalog: Catalog, line: Line, place: int) -> Layout:
    """Repeats the ground of one column or row after it. Tables and their chairs stay together if they can."""
    after = splice(layout, catalog, line, straight(layout, line, place), 1)

    def shift(index: int) -> int:
        new, old = after.furniture[index], layout.furniture[index]
        return round(new.col - old.col + new.row - old.row)

    def moved(indexes: Collection[int], by: int) -> Layout:
        way = line.swap(by, 0)
        if PlacementGroup.within(after, catalog, indexes).refusal(*way):
            return after
        return furniture.with_shifted(after, indexes, way)

    desk_of = desks_of_chairs(layout, catalog)
    for desks in touching(layout, catalog, (i for i, _, e in known_placements(layout, catalog) if e.is_desk)):
        usual = mode(map(shift, desks))
        if any(shift(desk) != usual for desk in desks):
            chairs = [chair for chair, desk in desk_of.items() if desk in desks]
            table = with_surface_items(layout, catalog, desks + chairs)
            after = moved([index for index in table if shift(index) != usual], 1 if usual else -1)
    parted = {chair: by for chair, desk in desk_of.items() if (by := shift(desk) - shift(chair))}
    # Of chairs side by side, the first to move leaves its place to the next.
    for chair in sorted(parted, key=lambda i: -parted[i] * line.swap(*tile_of(after.furniture[i]))[0]):
        after = moved([chair], parted[chair])
    return with_placeholders_at_tables(layout, after, catalog)


def is_wall_line(layout: Layout, line: Line, place: int) -> bool:
    """Whether a wall that is one tile thick runs along this column or row."""
    return any(
        [layout.tile(*line.swap(place + n, along)) == WALL for n in (-1, 0, 1)] == [False, True, False]
        for along in range(line.size(layout)[1])
    )


def desks_of_chairs(layout: Layout, catalog: Catalog) -> dict[int, int]:
    """For the index of each chair that faces a desk right before it, that of the desk."""
    desk_at = piece_by_tile(
        [(i, e, (p.col, p.row)) for i, p, e in known_placements(layout, catalog) if e.is_desk]
    )
    ahead = {
        seat.chair: tiles_ahead(seat.col, seat.row, seat.facing)[0] for seat in find_seats(layout, catalog)
    }
    return {chair: desk_at[tile] for chair, tile in ahead.items() if tile in desk_at}


def straight(layout: Layout, line: Line, place: int) -> Seam:
    lines, length = line.size(layout)
    if not 0 <= place < lines:
        raise AssetError(f"Point at a {line.value} of the office.")
    return [place] * length
