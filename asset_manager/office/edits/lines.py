"""Inserting and deleting columns and rows, straight or along a seam that winds between the furniture."""

import math
from collections.abc import Collection, Sequence
from enum import Enum
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import PlacementGroup, desks_under, with_surface_items
from asset_manager.office.edits.grid import Region, remap_ground, shifted

Seam = Sequence[int]
"""For a column, its place in each row; for a row, its place in each column."""


class Line(Enum):
    """Columns or rows. Code is written for columns, and sees the grid through `swap` for rows."""

    COLUMN = "column"
    ROW = "row"

    def swap(self, first: int, second: int) -> Tile:
        return (first, second) if self is Line.COLUMN else (second, first)

    def size(self, layout: Layout) -> Tile:
        """How many such lines there are, and how long each is."""
        return self.swap(layout.cols, layout.rows)


class Deletion(NamedTuple):
    """A layout without one line, and without the pieces of furniture for which no place is left."""

    layout: Layout
    lost: list[Placement]


def occupied_tiles(placed: Placement, catalog: Catalog) -> Region:
    """The tiles that a piece needs: those it blocks, all of a desk, or the row that it hangs by."""
    entry = catalog.get(placed.type)
    # Most furniture is two rows high, and stands or hangs by the lower.
    cols, rows = (max(entry.footprint_w, 1), max(entry.footprint_h, 1)) if entry else (1, 2)
    above = 0
    if entry and not entry.is_desk:
        above = rows - 1 if entry.on_walls else min(entry.background_tiles, rows - 1)
    col, row = math.floor(placed.col), math.floor(placed.row) + above
    return Region(col, row, math.ceil(placed.col) + cols - col, math.ceil(placed.row) + rows - row)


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
        if line is Line.ROW and entry and (entry.on_walls or entry.is_desk) and count > 0:
            # A picture goes to the face of a thickened wall, and a desk stays with the floor it stands on.
            place += 1 if entry.on_walls else entry.background_tiles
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
    """Repeats the ground of one column or row after it."""
    return splice(layout, catalog, line, _straight(layout, line, place), 1)


def delete_line(layout: Layout, catalog: Catalog, line: Line, place: int) -> Deletion:
    """What stood on it stays or steps aside, if it fits."""
    if line.size(layout)[0] == 1:
        raise AssetError(f"An office needs at least one {line.value}.")
    after = splice(layout, catalog, line, _straight(layout, line, place), -1)
    band, desk_of = (
        Region(*line.swap(place, 0), *line.swap(1, line.size(layout)[1])),
        desks_under(layout, catalog),
    )
    hit = [
        with_surface_items(layout, catalog, [index])
        for index, placed in enumerate(layout.furniture)
        if index not in desk_of and occupied_tiles(placed, catalog).intersection(band)
    ]
    unsettled = {index for group in hit for index in group}
    for group in hit:
        after, fits = _stepped_aside(after, catalog, group, unsettled, line)
        if fits:
            unsettled.difference_update(group)
    return Deletion(furniture.delete(after, unsettled), [layout.furniture[i] for i in sorted(unsettled)])


def _stepped_aside(
    layout: Layout, catalog: Catalog, group: Sequence[int], absent: Collection[int], line: Line
) -> tuple[Layout, bool]:
    placements = PlacementGroup(layout, catalog, [layout.furniture[index] for index in group], absent)
    for way in (line.swap(0, 0), line.swap(-1, 0)):
        if not placements.refusal(*way):
            return furniture.swapped(layout, {i: shifted(layout.furniture[i], *way) for i in group}), True
    return layout, False


def _straight(layout: Layout, line: Line, place: int) -> Seam:
    lines, length = line.size(layout)
    if not 0 <= place < lines:
        raise AssetError(f"Point at a {line.value} of the office.")
    return [place] * length
