"""Mirroring furniture, a region or a room, from left to right."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from PIL import ImageChops
from PIL.Image import Image

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.fitting import PlacementGroup, with_surface_items
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region, base_tiles, copy_tiles, ground_region, shifted
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.rooms import DOWN, RIGHT, Room, run_through, step
from asset_manager.office.edits.settling import settled
from asset_manager.pixels.masks import count_set, solid_mask
from asset_manager.png import flipped

_OPPOSITE = {"left": ("right", "side"), "right": ("left",), "side": ("left",)}
_SAME_SHAPE = 0.05
"""A handle or a cable changes less of a shape than this."""


class Mirrored(NamedTuple):
    """A mirrored layout, and the names of the items in it that only changed places."""

    layout: Layout
    without_view: list[str]


def mirrored_view(catalog: Catalog, entry: Entry) -> Entry | None:
    """The view that faces the other way, or else has the reverse shape, like a corner desk's other hand."""
    others, opposite = catalog.of_item(entry.item).values(), _OPPOSITE.get(entry.orientation or "", ())
    views = [view for view in others if view.orientation in opposite] or _reverse_views(entry, others)
    return min(views, key=lambda view: (view.art is not entry.art, view.state != entry.state), default=None)


def _reverse_views(entry: Entry, others: Iterable[Entry]) -> list[Entry]:
    """By their pictures. What stands with an even shape is its own, unless it is seen from the side."""
    reverse = flipped(picture := entry.image())
    if _shape_difference(picture, reverse) > 2 * _SAME_SHAPE:
        alike = (view for view in others if _geometry(view) == _geometry(entry))
        return [view for view in alike if _shape_difference(view.image(), reverse) <= _SAME_SHAPE]
    stands_square = entry.orientation in ("front", "back") or not (entry.orientation or entry.on_walls)
    is_own = stands_square or reverse.tobytes() == picture.tobytes()
    return [entry] if is_own else []


def _geometry(entry: Entry) -> tuple[int, ...]:
    return entry.width, entry.height, entry.footprint_w, entry.footprint_h


def _shape_difference(one: Image, other: Image) -> float:
    """The share of their solid pixels that only one of them has."""
    masks = solid_mask(one), solid_mask(other)
    return count_set(ImageChops.difference(*masks)) / max(sum(map(count_set, masks)), 1)


def mirror_furniture(layout: Layout, catalog: Catalog, indexes: Collection[int]) -> Mirrored:
    """Within the columns that they take up together. Desks take along what stands on them."""
    moving = with_surface_items(layout, catalog, indexes)
    pieces = [layout.furniture[index] for index in moving]
    turned = _reflected(pieces, catalog, *_span(pieces, catalog))
    reason = PlacementGroup(layout, catalog, turned, set(moving)).refusal(0, 0)
    if reason and not PlacementGroup.within(layout, catalog, moving).refusal(0, 0):
        raise AssetError(f"It cannot be mirrored here. {reason}")
    return Mirrored(swapped(layout, dict(zip(moving, turned, strict=True))), _without_view(pieces, catalog))


def mirror_region(layout: Layout, catalog: Catalog, indexes: Collection[int], region: Region) -> Mirrored:
    """Its walls and doorways too."""
    moving = with_surface_items(layout, catalog, indexes)
    pieces, left, right = [layout.furniture[i] for i in moving], region.col, region.col + region.cols
    ground = copy_tiles(layout, {(col, row): (left + right - 1 - col, row) for col, row in region.tiles})
    turned = _reflected(pieces, catalog, left, right)
    if reason := PlacementGroup(ground, catalog, turned, set(moving)).refusal(0, 0, brings_ground=True):
        raise AssetError(f"It cannot be mirrored here. {reason}")
    return Mirrored(swapped(ground, dict(zip(moving, turned, strict=True))), _without_view(pieces, catalog))


def mirror_clipping(clipping: Layout, catalog: Catalog) -> Mirrored:
    everything = range(len(clipping.furniture))
    if ground := ground_region(clipping):
        return mirror_region(clipping, catalog, everything, ground)
    return mirror_furniture(clipping, catalog, everything)


def mirror_room(layout: Layout, catalog: Catalog, room: Room) -> Mirrored:
    """Walls and doorways stay, since they are the neighbours' too. What would block one moves aside."""
    sources: dict[Tile, Tile] = {}
    for tile in room.tiles:
        if tile not in sources:
            run = run_through(tile, RIGHT, room.tiles)
            sources |= zip(run, reversed(run), strict=True)
    moving = with_surface_items(layout, catalog, room.furniture(layout, catalog))
    groups, changes = touching(layout, catalog, moving), dict[int, Placement]()
    for group in groups:
        pieces = [layout.furniture[index] for index in group]
        changes |= zip(group, _reflected(pieces, catalog, *_width_at(room, pieces, catalog)), strict=True)
    after = settled(layout, swapped(copy_tiles(layout, sources), changes), catalog, room, groups)
    return Mirrored(after, _without_view((layout.furniture[index] for index in moving), catalog))


def _width_at(room: Room, pieces: Sequence[Placement], catalog: Catalog) -> tuple[float, float]:
    """The left and right sides of the room where the pieces are, which in an L differ from row to row."""
    feet = [tile for placed in pieces for tile in base_tiles(placed, catalog)]
    for down in range(3):
        if runs := [run for tile in feet if (run := run_through(step(tile, DOWN, down), RIGHT, room.tiles))]:
            narrowest = min(runs, key=len)
            return narrowest[0][0], narrowest[-1][0] + 1
    return _span(pieces, catalog)


def _width(catalog: Catalog, placed: Placement) -> int:
    return max(entry.footprint_w, 1) if (entry := catalog.get(placed.type)) else 1


def _span(pieces: Sequence[Placement], catalog: Catalog) -> tuple[float, float]:
    return min(p.col for p in pieces), max(p.col + _width(catalog, p) for p in pieces)


def _reflected(pieces: Iterable[Placement], catalog: Catalog, left: float, right: float) -> list[Placement]:
    turned = []
    for placed in pieces:
        entry = catalog.get(placed.type)
        view = entry and mirrored_view(catalog, entry)
        other = placed.with_(type=view.id) if view else placed
        turned.append(shifted(other, left + right - _width(catalog, other) - 2 * placed.col, 0))
    return turned


def _without_view(pieces: Iterable[Placement], catalog: Catalog) -> list[str]:
    """Those that face sideways come first, as they now face the wrong way."""
    entries = {name: catalog.get(name) for name in dict.fromkeys(placed.type for placed in pieces)}
    lacking = [entry for entry in entries.values() if entry and not mirrored_view(catalog, entry)]
    lacking.sort(key=lambda entry: entry.orientation not in _OPPOSITE)
    unknown = [name for name, entry in entries.items() if entry is None]
    return list(dict.fromkeys([*(entry.name for entry in lacking), *unknown]))
