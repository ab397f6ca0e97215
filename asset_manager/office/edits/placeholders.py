"""Keeping furniture of an unknown type with its table, when an edit moves that."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import desk_by_tile, tile_of
from asset_manager.office.edits.grid import shifted
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, step
from asset_manager.office.placement import known_placements

_TO_TABLE = (0, 0), UP, LEFT, RIGHT, DOWN
"""The likeliest first: a computer on the table, a chair before it, and one at another side."""


def with_placeholders_at_tables(before: Layout, after: Layout, catalog: Catalog) -> Layout:
    """For an edit that keeps the furniture in its order. None is moved from floor to a wall, or back."""
    unknown = {index: placed for index, placed in enumerate(before.furniture) if not catalog.get(placed.type)}
    if not unknown:
        return after
    desk_at = desk_by_tile(known_placements(before, catalog))
    changes = {}
    for index, placed in unknown.items():
        around = (step(tile_of(placed), way) for way in _TO_TABLE)
        if (desk := next((desk_at[tile] for tile in around if tile in desk_at), None)) is not None:
            was, now = before.furniture[desk], after.furniture[desk]
            moved = shifted(placed, now.col - was.col, now.row - was.row)
            if before.is_floor(*tile_of(placed)) == after.is_floor(*tile_of(moved)):
                changes[index] = moved
    return furniture.swapped(after, changes)
