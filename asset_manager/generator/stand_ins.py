"""Putting the user's own fridge, bin and the like where the recipes have put ours."""

from random import Random

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.items import can_stand_in, stand_ins, view_of
from asset_manager.layout.model import Layout
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.furniture import retyped, swapped
from asset_manager.office.placement import footprint, known_placements
from asset_manager.office.seats import find_seats, watched_tiles
from asset_manager.office.table_tops import misses_top


def with_stand_ins(layout: Layout, catalog: Catalog, first: int) -> Layout:
    """For the furniture from index `first` on. It comes last, since recipes know items by their ids."""
    if not stand_ins(catalog):
        return layout
    known = list(known_placements(layout, catalog))
    present = {entry.item for _, _, entry in known}
    # An office keeps to one kind of window, but the next may have another.
    chosen = {
        ours: Random(layout.cols).choice([item for item in own if item in present] or own)
        for ours, own in stand_ins(catalog).items()
    }
    desks = [(entry, *tile_of(placed)) for _, placed, entry in known if entry.is_desk]
    watched = watched_tiles(find_seats(layout, catalog))
    changes = {}
    for index, placed, entry in known:
        if index < first or entry.item not in chosen:
            continue
        own = view_of(catalog, chosen[entry.item], entry.orientation or "front")
        # The front of a cabinet with one view would face along the wall.
        if not own or (entry.orientation not in (None, "front") and not own.orientation):
            continue
        new = retyped(placed, entry, own).with_(color=None)
        piece = own, *tile_of(new)
        # Pixel Agents takes any seat that faces electronics for a place to work.
        lures = own.category == "electronics" and not watched.isdisjoint(footprint(*piece))
        if can_stand_in(own, entry) and not lures and not misses_top(piece, desks):
            changes[index] = new
    return swapped(layout, changes)
