"""Turning the furniture of a clipping as one piece."""

import math
from functools import partial

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits.clipboard import clip
from asset_manager.office.edits.fitting import desks_among, stands_on, tile_of
from asset_manager.office.edits.furniture import lacks_variant
from asset_manager.office.edits.grid import ground_region, shifted
from asset_manager.office.placement import footprint, solid_tiles


def turn_clipping(clipping: Layout, catalog: Catalog, *, clockwise: bool = True) -> Layout:
    """By a quarter, as its items turn: Pixel Agents calls it clockwise from facing down to facing right."""
    if ground_region(clipping):
        raise AssetError("Floor and walls cannot turn. Shift+H mirrors them.")
    desks, pieces = desks_among(clipping.furniture, catalog), []
    for placed in clipping.furniture:
        entry, view = _views(catalog, placed, clockwise=clockwise)
        placed = _on_solid_rows(placed, entry, desks)
        left, top, (cols, rows) = placed.col, placed.row + entry.background_tiles, entry.solid_size
        col, row = (top, -left - cols) if clockwise else (-top - rows, left)
        pieces.append(placed.with_(type=view.id, col=col, row=row - view.background_tiles))
    pieces.sort(key=partial(_draw_order, catalog))
    return clip(clipping.with_(furniture=tuple(pieces)), catalog, range(len(pieces)))


def _draw_order(catalog: Catalog, placed: Placement) -> float:
    """What stands on one desk is drawn in file order, so that must run from back to front."""
    entry = catalog.get(placed.type)
    return placed.row + entry.footprint_h if entry and entry.on_surfaces else -math.inf


def _views(catalog: Catalog, placed: Placement, *, clockwise: bool) -> tuple[Entry, Entry]:
    """The piece's view now, and after the turn. A square item needs no other."""
    if not (entry := catalog.get(placed.type)):
        raise AssetError(f"{placed.type} cannot turn: no open pack has it.")
    if entry.on_walls and not entry.on_surfaces:
        raise AssetError(f"{entry.name} cannot turn: it hangs on a wall.")
    # A computer's front goes with a chair's back, but its right with a chair's right. So it turns back.
    is_computer = entry.category == "electronics" and entry.on_surfaces
    view = catalog.rotated(entry.id, clockwise=clockwise != is_computer) or entry
    if view.solid_size == entry.solid_size[::-1]:
        return entry, view
    if view is entry:
        raise lacks_variant(entry.name, "turn")
    raise AssetError(f"{entry.name} cannot turn with the rest: its next view has another size.")


def _on_solid_rows(placed: Placement, entry: Entry, desks: list[tuple[Placement, Entry]]) -> Placement:
    """A desk's background rows do not turn with it, so what stands there moves forward."""
    at = tile_of(placed)
    if any(stands_on(entry, at, set(solid_tiles(kind, *tile_of(desk)))) for desk, kind in desks):
        return placed
    for desk, kind in desks:
        if stands_on(entry, at, set(footprint(kind, *tile_of(desk)))):
            return shifted(placed, 0, desk.row + kind.background_tiles - placed.row - entry.background_tiles)
    return placed
