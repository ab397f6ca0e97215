"""Deleting a column or a row, and finding its furniture another place."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    count_faults,
    desks_under,
    with_surface_items,
)
from asset_manager.office.edits.grid import Region, occupied_tiles, with_headroom
from asset_manager.office.edits.grouping import tables_with_chairs
from asset_manager.office.edits.lines import Line, desks_of_chairs, splice, straight
from asset_manager.office.edits.nudging import Nudger, newly_hidden
from asset_manager.office.edits.placeholders import with_placeholders_at_tables
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import computer_seats


class Deletion(NamedTuple):
    """A layout without one line, and without the pieces of furniture for which no place is left."""

    layout: Layout
    lost: list[Placement]
    moved_aside: int
    """How many pieces were moved to make them fit, apart from what stands on desks."""
    hidden: list[Placement]
    """The pieces that have come to stand behind a wall, out of sight."""


def delete_line(layout: Layout, catalog: Catalog, line: Line, place: int) -> Deletion:
    """What stood on it stays or steps aside. What finds no place is lost, and a desk with its chairs."""
    if line.size(layout)[0] == 1:
        raise AssetError(f"An office needs at least one {line.value}.")
    bare = splice(layout, catalog, line, straight(layout, line, place), -1)
    if line is Line.ROW:
        bare = _keeping_tall_furniture(layout, bare, catalog, place)
    band = Region(*line.swap(place, 0), *line.swap(1, line.size(layout)[1]))
    after, lost = _rescued(layout, bare, catalog, *_cleared(layout, bare, catalog, line, band))
    lost |= _chairs_left_alone(layout, after, catalog, lost)
    moved = {i for i, placed in enumerate(after.furniture) if placed != bare.furniture[i]}
    return Deletion(
        furniture.delete(with_placeholders_at_tables(layout, after, catalog), lost),
        [layout.furniture[index] for index in sorted(lost)],
        len(moved.difference(lost, desks_under(after, catalog))),
        [layout.furniture[index] for index in sorted(newly_hidden(layout, after, catalog) - lost)],
    )


def _rescued(
    before: Layout, bare: Layout, catalog: Catalog, after: Layout, lost: set[int]
) -> tuple[Layout, set[int]]:
    """Where single steps did harm, tables and their chairs move as one instead."""
    harmed = lost | newly_hidden(before, after, catalog) | _parted_chairs(before, after, catalog)
    if not harmed:
        return after, lost
    # A room that is too full must not cost the others their furniture, nor a counter its room's table.
    rooms = [with_surface_items(before, catalog, r.furniture(before, catalog)) for r in Rooms(before).rooms]
    tables = [with_surface_items(before, catalog, group) for group in tables_with_chairs(before, catalog)]
    parts = range(len(before.furniture)), *rooms, *tables
    for may_hide, part in product((False, True), parts):
        # Hiding a chair is worth it only to save furniture.
        if not (lost if may_hide else harmed).isdisjoint(part):
            old, new = (
                each.with_(furniture=tuple(each.furniture[i] for i in part)) for each in (before, bare)
            )
            with suppress(AssetError):
                nudged = Nudger(old, catalog, may_hide=may_hide).fitted_into(new).layout
                better = furniture.swapped(after, dict(zip(part, nudged.furniture, strict=True)))
                kept = furniture.delete(better, lost.difference(part))
                if count_faults(kept, catalog) <= count_faults(before, catalog):
                    after, lost, harmed = better, lost.difference(part), harmed.difference(part)
    return after, lost


def _chairs_left_alone(before: Layout, after: Layout, catalog: Catalog, lost: set[int]) -> set[int]:
    """Those that faced a desk that is lost, and face no other."""
    was, now = (desks_of_chairs(each, catalog) for each in (before, after))
    return {chair for chair, desk in was.items() if desk in lost and now.get(chair, desk) in lost}


def _parted_chairs(before: Layout, after: Layout, catalog: Catalog) -> set[int]:
    """Those that no longer face a computer."""
    was, now = ({seat.chair for seat in computer_seats(each, catalog)} for each in (before, after))
    return was - now


def _keeping_tall_furniture(before: Layout, after: Layout, catalog: Catalog, row: int) -> Layout:
    """Tall furniture reaches over the back wall. If the grid would be too short for it, void is added."""
    tall = {
        index: entry.name
        for index, placed, entry in known_placements(before, catalog)
        if 0 <= placed.row < 1 and row < entry.background_tiles and not entry.on_walls
    }
    if not tall:
        return after
    taller = with_headroom(after, 1)
    if taller.tiles == before.tiles:
        raise AssetError(f"{tall[min(tall)]} reaches into this row, and needs it.")
    return furniture.swapped(
        taller, {i: before.furniture[i] for i in with_surface_items(before, catalog, tall)}
    )


def _cleared(
    before: Layout, after: Layout, catalog: Catalog, line: Line, band: Region
) -> tuple[Layout, set[int]]:
    """Each piece that was on the band takes at most one step. Also gives those that still do not fit."""
    desk_of = desks_under(before, catalog)

    def is_hit(placed: Placement) -> bool:
        entry = catalog.get(placed.type)
        solid = solid_tiles(entry, placed.col, placed.row) if entry else []
        return any(band.contains(*tile) for tile in (*occupied_tiles(placed, catalog).tiles, *solid))

    hit = [
        [index, *(carried for carried, desk in desk_of.items() if desk == index)]
        for index, placed in enumerate(before.furniture)
        if index not in desk_of and is_hit(placed)
    ]
    unsettled = {index for group in hit for index in group}
    for group in hit:
        after, fits = _stepped_aside(after, catalog, group, unsettled, line)
        if fits:
            unsettled.difference_update(group)
    return after, unsettled


def _stepped_aside(
    layout: Layout, catalog: Catalog, group: Sequence[int], absent: Collection[int], line: Line
) -> tuple[Layout, bool]:
    placements = PlacementGroup(layout, catalog, [layout.furniture[index] for index in group], absent)
    for way in (line.swap(0, 0), line.swap(-1, 0)):
        if not placements.refusal(*way):
            return furniture.with_shifted(layout, group, way), True
    return layout, False
