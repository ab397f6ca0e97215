"""Replacing all furniture of one type, or of one item, by another."""

from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial

from asset_manager.art.tint import shade_of
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits.fitting import count_misplaced, desks_under, tile_of
from asset_manager.office.edits.furniture import kept_on, retyped, swapped
from asset_manager.office.edits.grid import shifted
from asset_manager.office.edits.tints import nearest_shade, shown_colour, tint_of, typical_colour
from asset_manager.office.placement import footprint, known_placements, solid_tiles

_SAME_VIEW = {None: "front", "side": "right"}


def replace_types(layout: Layout, catalog: Catalog, new_types: Mapping[str, Entry]) -> Layout:
    """Never refuses, so that it can mend an office. What no longer fits is left where it is."""
    changes = {}
    for index, placed in enumerate(layout.furniture):
        if new := new_types.get(placed.type):
            old = catalog.get(placed.type)
            # A wider screen stays before its chair.
            aside = int((old.footprint_w - new.footprint_w) / 2) if old and new.on_surfaces else 0
            changes[index] = shifted(retyped(_in_its_colour(placed, old, new), old, new), aside, 0)
    after = swapped(layout, changes)
    for carried, desk in desks_under(layout, catalog).items():
        if (new := new_types.get(layout.furniture[desk].type)) and new.is_desk:
            with suppress(AssetError):
                after = kept_on(after, catalog, carried, set(footprint(new, *tile_of(after.furniture[desk]))))
    return after


def _in_its_colour(placed: Placement, old: Entry | None, new: Entry) -> Placement:
    """The shift of hue that made a green chair blue would make a red one green."""
    shade = shade_of(placed.color)
    if not (old and old.is_chair and old.item != new.item and shade and shade.h and not shade.colorize):
        return placed
    colour = shown_colour(shade, typical_colour(old.image()))
    return placed.with_(color=tint_of(nearest_shade(colour, typical_colour(new.image())), placed.color))


def count_unfit(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> int:
    """Those that are misplaced, or that run into another thing on their desk, which Pixel Agents allows."""
    on_desks = {
        index: solid_tiles(entry, *tile_of(placed))
        for index, placed, entry in known_placements(layout, catalog)
        if entry.on_surfaces
    }
    uses = Counter(tile for tiles in on_desks.values() for tile in tiles)
    crowded = {index for index in indexes if any(uses[tile] > 1 for tile in on_desks.get(index, ()))}
    return len(crowded) + count_misplaced(layout, catalog, set(indexes) - crowded)


def matching_views(catalog: Catalog, old: str, new: str) -> dict[str, Entry]:
    """For each view and state of one item, that of another which is most like it."""

    def likeness(was: Entry, entry: Entry) -> tuple[bool, ...]:
        one, other = (_SAME_VIEW.get(each.orientation, each.orientation) for each in (was, entry))
        is_sideways = {one, other} == {"left", "right"}
        return one == other, is_sideways, (was.state == "on") == (entry.state == "on"), entry.offered

    views = catalog.of_item(new).values()
    return {name: max(views, key=partial(likeness, was)) for name, was in catalog.of_item(old).items()}
