"""Scaling, trimming, padding and shifting all the pictures of an item."""

import math
from collections.abc import Callable

from PIL.Image import Image, Resampling, composite

from asset_manager.art.tiles import TILE
from asset_manager.deriving.batch import ItemEdit, pictures_by_view, redraw
from asset_manager.furniture.item import Item
from asset_manager.furniture.variants import check_sprite_size
from asset_manager.item_edits.transaction import Transaction
from asset_manager.pixels.effects import is_outlined
from asset_manager.pixels.enlargement import enlarged_by
from asset_manager.pixels.geometry import Rect, around
from asset_manager.pixels.masks import drawn_bounds, solid_mask
from asset_manager.pixels.painting import bounds_of
from asset_manager.png import blank

_LARGEST_USUAL = 6 * TILE


def suggested_percent(item: Item) -> int:
    """What brings enlarged or huge art down to the size of furniture; else 100."""
    picture = _first_picture(item)
    if max(picture.size) <= _LARGEST_USUAL:
        return 100
    factor = enlarged_by([picture])
    return max(1, 100 // factor if factor > 1 else 100 * 2 * TILE // max(picture.size))


def scale(wanted: float, *, whole_tiles: bool) -> ItemEdit:
    """Background rows scale along."""

    def edit(transaction: Transaction, item: Item) -> bool:
        # No whole percentage is a third, so for art that was enlarged three times 33% stands for one.
        enlargement = enlarged_by([_first_picture(item)])
        factor = 1 / enlargement if math.isclose(100 * wanted, 100 // enlargement) else wanted
        wholes = {view: _whole([p for _, p in pictures]) for view, pictures in pictures_by_view(item).items()}

        def change(view: str, picture: Image) -> Image:
            # States of other sizes are scaled on the view's canvas, to stay in line.
            result = _scaled(picture.crop(wholes[view]), factor)
            return result.crop(_to_tiles(bounds_of(result))) if whole_tiles else result

        if not redraw(transaction, item, change):
            return False
        _set_background_rows(transaction, item, lambda rows: round(rows * factor))
        return True

    return edit


def trim(*, whole_tiles: bool) -> ItemEdit:
    """Cuts off the clear margin that all the states and frames of a view have."""

    def canvas(pictures: list[Image]) -> Rect:
        if not (box := drawn_bounds(pictures)):
            return _whole(pictures)
        if not whole_tiles:
            return box
        # The art keeps its place on its tiles, unless moving it saves a tile.
        kept, least = box.on_tiles(), _to_tiles(box)
        across, down = (kept if kept.size[axis] == least.size[axis] else least for axis in (0, 1))
        return Rect(across.left, down.top, across.right, down.bottom)

    return _on_canvas(canvas)


def pad(left: int, top: int, right: int, bottom: int, *, whole_tiles: bool) -> ItemEdit:
    def canvas(pictures: list[Image]) -> Rect:
        whole = _whole(pictures)
        box = Rect(-left, -top, whole.right + right, whole.bottom + bottom)
        return _to_tiles(box) if whole_tiles else box

    return _on_canvas(canvas)


def shift(across: int, down: int) -> ItemEdit:
    """The size stays, so what passes an edge is cut off."""
    return lambda transaction, item: redraw(
        transaction, item, lambda _, picture: picture.crop(bounds_of(picture).moved(-across, -down))
    )


def _on_canvas(canvas: Callable[[list[Image]], Rect]) -> ItemEdit:
    """Crops or grows each view to a rectangle. Rows that come or go at the top are background rows."""

    def edit(transaction: Transaction, item: Item) -> bool:
        views = {view: [picture for _, picture in found] for view, found in pictures_by_view(item).items()}
        boxes = {view: canvas(pictures) for view, pictures in views.items()}
        for box in boxes.values():
            check_sprite_size(*box.size)
        if not redraw(transaction, item, lambda view, picture: picture.crop(boxes[view])):
            return False
        # One number serves all views, so it follows the view that gains the fewest rows.
        gained = min(int(-box.top / TILE) for box in boxes.values())
        _set_background_rows(transaction, item, lambda rows: rows + gained)
        return True

    return edit


def _set_background_rows(transaction: Transaction, item: Item, change: Callable[[float], float]) -> None:
    """At least one row of every view stays solid."""
    draft = transaction.draft(item.folder)
    assert draft.top
    old = draft.header.background_tiles or 0
    if change(old) != old and not draft.header.can_place_on_walls:
        lowest = min(sprite.node.footprint_h or 0 for sprite in draft.top.sprites)
        draft.header = draft.header.with_(background_tiles=max(0, min(change(old), lowest - 1)))


def _first_picture(item: Item) -> Image:
    return next(filter(None, map(item.picture, item.sprites)), blank(1, 1))


def _whole(pictures: list[Image]) -> Rect:
    return around(map(bounds_of, pictures))


def _to_tiles(box: Rect) -> Rect:
    """Grown to whole tiles, with what it holds in the middle and on the bottom edge."""
    wider, higher = -box.width % TILE, -box.height % TILE
    return Rect(box.left - wider // 2, box.top - higher, box.right + wider - wider // 2, box.bottom)


def _scaled(picture: Image, factor: float) -> Image:
    width, height = (max(1, round(side * factor)) for side in picture.size)
    check_sprite_size(width, height)
    sampled = picture.resize((width, height), Resampling.NEAREST)
    if factor >= 1 or (enlarged_by([picture]) * factor).is_integer():
        return sampled
    from asset_manager.cleanup.fitting import scaled_down

    # Shadows and glows are too faint to vote on a colour, so they are sampled, and lie under the rest.
    result = composite(blank(width, height), sampled, solid_mask(sampled))
    result.alpha_composite(scaled_down(picture, factor, outline=is_outlined(picture)))
    return result
