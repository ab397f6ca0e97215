"""Turning several pieces of furniture as one."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.clipboard import clip
from asset_manager.office.edits.fitting import (
    PlacementGroup,
    desks_among,
    nearest_shift,
    stands_on,
    tile_of,
    with_surface_items,
)
from asset_manager.office.edits.furniture import lacks_variant, rotate, swapped
from asset_manager.office.edits.grid import Region, ground_region, shifted
from asset_manager.office.edits.rooms import step
from asset_manager.office.placement import Position, footprint, solid_tiles

_REACH = (1, 1)
"""How far a turned group may step aside to fit."""


def is_group(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> bool:
    """A desk with a chair. Turned one by one, they would no longer face each other."""
    entries = [entry for index in indexes if (entry := catalog.get(layout.furniture[index].type))]
    return any(entry.is_desk for entry in entries) and any(entry.is_chair for entry in entries)


def turn_group(layout: Layout, catalog: Catalog, moving: Sequence[int], *, clockwise: bool = True) -> Layout:
    """Around its middle. `moving` includes what is on its desks, which may change places in the file."""
    pieces = [layout.furniture[index] for index in moving]
    turned = turned_pieces(pieces, catalog, clockwise=clockwise)
    old, new = _box(pieces, catalog), _box(turned, catalog)
    # Rounded towards zero, the next turn takes back half a tile that this one was off.
    cols = old.col - new.col + int((old.cols - new.cols) / 2)
    rows = old.row - new.row + int((old.rows - new.rows) / 2)
    turned = [shifted(placed, cols, rows) for placed in turned]
    placements = PlacementGroup(layout, catalog, turned, set(moving))
    if (shift := nearest_shift(placements, _REACH)) is None:
        raise AssetError(f"It cannot turn here. {placements.refusal(0, 0)}")
    changes = {index: shifted(placed, *shift) for index, placed in zip(moving, turned, strict=True)}
    on_desks = [index for index in moving if _draw_order(catalog, changes[index]) > -math.inf]
    in_order = sorted((changes[index] for index in on_desks), key=partial(_draw_order, catalog))
    return swapped(layout, changes | dict(zip(on_desks, in_order, strict=True)))


def turn_each(
    layout: Layout, catalog: Catalog, indexes: Collection[int], *, clockwise: bool = True
) -> Layout:
    """Where it stands. What is on one desk with a computer turns with that desk, if it can."""
    after = rotate(layout, catalog, indexes, clockwise=clockwise)
    carried = [index for index in with_surface_items(layout, catalog, indexes) if index not in indexes]
    entries = (catalog.get(layout.furniture[index].type) for index in carried)
    if len(indexes) == 1 and any(entry and entry.is_computer for entry in entries):
        with suppress(AssetError):
            pieces = [layout.furniture[index] for index in (*indexes, *carried)]
            desk, *load = turned_pieces(pieces, catalog, clockwise=clockwise)
            shift = step(tile_of(after.furniture[min(indexes)]), tile_of(desk), -1)
            load = sorted((shifted(placed, *shift) for placed in load), key=partial(_draw_order, catalog))
            # What stood on the desk's back row has come forward, where something else may stand.
            feet = [t for p in load if (e := catalog.get(p.type)) for t in solid_tiles(e, *tile_of(p))]
            if len(set(feet)) == len(feet):
                return swapped(after, dict(zip(carried, load, strict=True)))
    return after


def turn_clipping(clipping: Layout, catalog: Catalog, *, clockwise: bool = True) -> Layout:
    if ground_region(clipping):
        raise AssetError("Floor and walls cannot turn. Shift+H mirrors them.")
    pieces = sorted(
        turned_pieces(clipping.furniture, catalog, clockwise=clockwise), key=partial(_draw_order, catalog)
    )
    return clip(clipping.with_(furniture=tuple(pieces)), catalog, range(len(pieces)))


def can_turn(clipping: Layout, catalog: Catalog) -> bool:
    try:
        turn_clipping(clipping, catalog)
    except AssetError:
        return False
    return True


def turned_pieces(furniture: Sequence[Placement], catalog: Catalog, *, clockwise: bool) -> list[Placement]:
    """By a quarter, as its items turn: Pixel Agents calls it clockwise from facing down to facing right."""
    desks, pieces, resized = desks_among(furniture, catalog), list[Placement](), {}
    for placed in furniture:
        entry, view = _views(catalog, placed, clockwise=clockwise)
        placed = _on_solid_rows(placed, entry, desks)
        left, top, (cols, rows) = placed.col, placed.row + entry.background_tiles, entry.solid_size
        col, row = (top, -left - cols) if clockwise else (-top - rows, left)
        if view.solid_size != (rows, cols):
            resized[len(pieces)] = view, (rows, cols)
        pieces.append(placed.with_(type=view.id, col=col, row=row - view.background_tiles))
    tops = {tile for desk, kind in desks_among(pieces, catalog) for tile in solid_tiles(kind, *tile_of(desk))}
    for index, (view, size) in resized.items():
        pieces[index] = _kept_on_desk(pieces[index], view, size, tops)
    return pieces


def _kept_on_desk(placed: Placement, view: Entry, size: Tile, tops: set[Position]) -> Placement:
    """Two monitors are shorter from the side. Such a view lies within the `size` it had, or around it."""
    spares = (had - has for had, has in zip(size, view.solid_size, strict=True))
    for shift in product(*(range(min(spare, 0), max(spare, 0) + 1) for spare in spares)):
        moved = shifted(placed, *shift)
        if view.on_surfaces and tops.issuperset(solid_tiles(view, *tile_of(moved))):
            return moved
    raise AssetError(f"{view.name} cannot turn with the rest: its next view would stand on other tiles.")


def _box(pieces: Sequence[Placement], catalog: Catalog) -> Region:
    """Around the tiles that they stand on. What is on a desk is left out, as a turn may move it forward."""
    solid = [
        (int(col), int(row))
        for placed in pieces
        if (entry := catalog.get(placed.type)) and not entry.on_surfaces
        for col, row in solid_tiles(entry, *tile_of(placed))
    ]
    return Region.around(solid or [tile_of(placed) for placed in pieces])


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
    view = catalog.rotated(entry.id, clockwise=clockwise != entry.is_computer) or entry
    if view is entry and view.solid_size != entry.solid_size[::-1]:
        raise lacks_variant(entry.name, "turn")
    return entry, view


def _on_solid_rows(placed: Placement, entry: Entry, desks: list[tuple[Placement, Entry]]) -> Placement:
    """A desk's background rows do not turn with it, so what stands there moves forward."""
    at = tile_of(placed)
    if any(stands_on(entry, at, set(solid_tiles(kind, *tile_of(desk)))) for desk, kind in desks):
        return placed
    for desk, kind in desks:
        if stands_on(entry, at, set(footprint(kind, *tile_of(desk)))):
            return shifted(placed, 0, desk.row + kind.background_tiles - placed.row - entry.background_tiles)
    return placed
