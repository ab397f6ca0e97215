"""Which pieces of furniture touch, and so belong together."""

from collections import defaultdict
from collections.abc import Iterable

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.grid import Region, occupied_tiles
from asset_manager.office.edits.rooms import SIDES, step
from asset_manager.office.placement import known_placements


def touching(
    layout: Layout, catalog: Catalog, indexes: Iterable[int], *, drawn: bool = False
) -> list[list[int]]:
    """The pieces in groups that must keep their arrangement. A wall item is a group of its own.

    As they are `drawn`, a tree also touches what stands behind its crown.
    """
    alone, tiles_of = [], {}
    for index in indexes:
        if (entry := catalog.get(layout.furniture[index].type)) and entry.on_walls:
            alone.append([index])
        elif entry and drawn:
            tiles_of[index] = Region(
                *tile_of(layout.furniture[index]), entry.footprint_w, entry.footprint_h
            ).tiles
        else:
            tiles_of[index] = occupied_tiles(layout.furniture[index], catalog).tiles
    pieces_at = defaultdict(list)
    for index, tiles in tiles_of.items():
        for tile in tiles:
            pieces_at[tile].append(index)
    groups, left = [], set(tiles_of)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for index in group:
            around = (step(tile, way) for tile in tiles_of[index] for way in ((0, 0), *SIDES))
            found = {other for tile in around for other in pieces_at.get(tile, ())} & left
            left -= found
            group += found
        groups.append(sorted(group))
    return groups + alone


def seating_groups(layout: Layout, catalog: Catalog) -> list[list[int]]:
    """The tables and chairs, in groups that touch."""
    seating = (i for i, _, entry in known_placements(layout, catalog) if entry.is_desk or entry.is_chair)
    return touching(layout, catalog, seating)


def tables_with_chairs(layout: Layout, catalog: Catalog) -> list[list[int]]:
    """Those of the groups in which somebody can sit."""
    chairs = {index for index, _, entry in known_placements(layout, catalog) if entry.is_chair}
    return list(filter(chairs.intersection, seating_groups(layout, catalog)))


def count_closed_aisles(before: Layout, after: Layout, catalog: Catalog) -> int:
    """How many tables, with their chairs, have come to touch another."""
    was, now = (len(seating_groups(each, catalog)) for each in (before, after))
    return max(0, was - now)
