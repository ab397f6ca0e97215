"""Placing, moving and changing furniture. Placements are named by index, since uids may repeat."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from asset_manager import limits
from asset_manager.art.tint import Shade
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile, new_uid
from asset_manager.office.edits.fitting import PlacementGroup, near, stands_on, tile_of, with_surface_items
from asset_manager.office.edits.grid import Region, base_tiles, shifted
from asset_manager.office.edits.tints import tint_of
from asset_manager.office.placement import Floorplan, footprint, known_placements, solid_tiles


def appended(layout: Layout, pieces: Sequence[Placement]) -> Layout:
    """Adds the pieces last, under new uids."""
    if len(layout.furniture) + len(pieces) > limits.PLACEMENTS:
        raise AssetError(f"An office can hold at most {limits.PLACEMENTS:,} pieces of furniture.")
    taken = {placed.uid for placed in layout.furniture}
    return layout.with_(furniture=(*layout.furniture, *(p.with_(uid=new_uid(taken)) for p in pieces)))


def move(layout: Layout, catalog: Catalog, indexes: Collection[int], cols: float, rows: float) -> Layout:
    """Desks take along what stands on them."""
    if not (cols or rows):
        return layout
    moved = {
        i: shifted(layout.furniture[i], cols, rows) for i in with_surface_items(layout, catalog, indexes)
    }
    around = tuple(
        placed for i, (placed, _) in near(layout, catalog, moved.values()).items() if i not in moved
    )
    if reason := PlacementGroup(layout.with_(furniture=around), catalog, list(moved.values())).refusal(0, 0):
        raise AssetError(reason)
    return swapped(layout, moved)


def duplicate(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> Layout:
    """Puts a copy, with what its desks carry, in the nearest free place."""
    pieces = [layout.furniture[index] for index in with_surface_items(layout, catalog, indexes)]
    load, box = PlacementGroup(layout, catalog, pieces), Region.around([tile_of(placed) for placed in pieces])
    own = {tile for placed in pieces for tile in base_tiles(placed, catalog)}
    steps = Region(-box.col - 1, -box.row - box.rows - 1, layout.cols + 1, layout.rows + box.rows + 1).tiles
    # Sideways first: a row of desks is the usual wish.
    for cols, rows in sorted(steps, key=lambda s: (abs(s[0]) + 4 * abs(s[1]), -s[0], -s[1])):
        if not load.refusal(cols, rows) and own.isdisjoint((c + cols, r + rows) for c, r in own):
            return appended(layout, [shifted(placed, cols, rows) for placed in pieces])
    raise AssetError("There is no free place for a copy.")


def delete(layout: Layout, indexes: Collection[int]) -> Layout:
    gone = set(indexes)
    return layout.with_(furniture=tuple(p for index, p in enumerate(layout.furniture) if index not in gone))


def tint(layout: Layout, indexes: Collection[int], shade: Shade | None) -> Layout:
    chosen = {index: layout.furniture[index] for index in indexes}
    return swapped(layout, {i: p.with_(color=shade and tint_of(shade, p.color)) for i, p in chosen.items()})


def rotate(layout: Layout, catalog: Catalog, indexes: Collection[int], *, clockwise: bool = True) -> Layout:
    """Each turns where it stands. Those with one view stay as they are."""
    return _vary(layout, catalog, indexes, lambda name: catalog.rotated(name, clockwise=clockwise), "turn")


def toggle(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> Layout:
    return _vary(layout, catalog, indexes, catalog.toggled, "switch")


def lacks_variant(name: str, verb: str) -> AssetError:
    return AssetError(
        f"{name} cannot {verb}: it has {'only one view' if verb == 'turn' else 'no on and off'}."
    )


def swapped(layout: Layout, changes: Mapping[int, Placement]) -> Layout:
    return layout.with_(furniture=tuple(map(changes.get, range(len(layout.furniture)), layout.furniture)))


def with_shifted(layout: Layout, indexes: Iterable[int], shift: Tile) -> Layout:
    """Unlike `move`, it takes nothing along and does not ask whether they fit."""
    return swapped(layout, {index: shifted(layout.furniture[index], *shift) for index in indexes})


def retyped(placed: Placement, old: Entry | None, new: Entry) -> Placement:
    """A wall item keeps its bottom row, and anything else its first solid tile."""
    drop: float = 0
    if old and (old.on_walls or new.on_walls):
        drop = old.footprint_h - new.footprint_h
    elif old:
        drop = math.ceil(old.background_tiles) - math.ceil(new.background_tiles)
    return shifted(placed, 0, drop).with_(type=new.id)


def _vary(
    layout: Layout,
    catalog: Catalog,
    indexes: Collection[int],
    other: Callable[[str], Entry | None],
    verb: str,
) -> Layout:
    changes: dict[int, Placement] = {}
    reshaped: dict[int, Entry] = {}
    for index in indexes:
        placed = layout.furniture[index]
        if (old := catalog.get(placed.type)) and (new := other(placed.type)):
            changes[index] = retyped(placed, old, new)
            if (old.footprint_w, old.footprint_h) != (new.footprint_w, new.footprint_h):
                reshaped[index] = new
    if not changes:
        names = {e.name if (e := catalog.get(t)) else t for t in (layout.furniture[i].type for i in indexes)}
        raise lacks_variant(names.pop() if len(names) == 1 else "The selection", verb)
    after = swapped(layout, changes)
    if not reshaped:
        return after
    waiting = set(with_surface_items(layout, catalog, reshaped))
    for index, entry in sorted(reshaped.items(), key=lambda pair: pair[1].on_surfaces):
        if reason := Floorplan(after, catalog, waiting).refusal(entry, *tile_of(after.furniture[index])):
            raise AssetError(f"{entry.name} cannot {verb} here. {reason}")
        waiting.discard(index)
    for desk, entry in reshaped.items():
        for carried_item in (i for i in with_surface_items(layout, catalog, [desk]) if i in waiting):
            after = kept_on(
                after, catalog, carried_item, set(footprint(entry, *tile_of(after.furniture[desk])))
            )
            waiting.discard(carried_item)
    return after


def kept_on(layout: Layout, catalog: Catalog, index: int, surface: set[tuple[float, float]]) -> Layout:
    """After its desk has changed shape, a rider moves to the nearest place on it, a free one if any."""
    placed = layout.furniture[index]
    entry, (col, row) = catalog.get(placed.type), tile_of(placed)
    if entry is None or stands_on(entry, (col, row), surface):
        return layout
    plan = Floorplan(layout, catalog, {index})
    taken = {
        tile
        for number, other, kind in known_placements(layout, catalog)
        if kind.on_surfaces and number != index
        for tile in solid_tiles(kind, *tile_of(other))
    }
    positions = sorted((int(c), int(r) - entry.footprint_h + 1) for c, r in surface)
    fitting = [tile for tile in positions if not plan.refusal(entry, *tile)]
    if not fitting:
        raise AssetError(f"{entry.name} would no longer fit on the desk.")
    best = min(
        fitting,
        key=lambda s: (not taken.isdisjoint(solid_tiles(entry, *s)), abs(s[0] - col) + abs(s[1] - row)),
    )
    return swapped(layout, {index: shifted(placed, best[0] - col, best[1] - row)})
