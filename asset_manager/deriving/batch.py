"""Running one edit on many items, and on all the pictures of each."""

from collections.abc import Callable, Sequence

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob
from asset_manager.errors import errors_named
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import Sprite
from asset_manager.furniture.variants import tiles_for
from asset_manager.item_edits.grid import set_art, slot_of
from asset_manager.item_edits.items import copy_as_replacement
from asset_manager.item_edits.parts import Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction
from asset_manager.pixels.painting import same_pixels

ItemEdit = Callable[[Transaction, Item], bool]
"""Changes an item of the transaction's pack, and says whether there was anything to change."""


def edit_each(context: Context, items: Sequence[Item], edit: ItemEdit) -> Change:
    """The places are those of the items that changed. Broken items are passed over.

    An item of another pack is copied into this one with its ids, if the edit changes it.
    """
    items = [item for item in items if not item.cause]
    foreign = [item for item in items if context.pack.items.get(item.folder) is not item]
    copied = copy_as_replacement(context, foreign)
    copies = {
        item: copied.pack.items[place.folder] for item, place in zip(foreign, copied.places, strict=True)
    }
    transaction = Transaction(context._replace(pack=copied.pack))
    changed = []
    for item in context.counting(items):
        own = copies.get(item, item)
        with errors_named(item.name):
            if edit(transaction, own):
                changed.append(own.folder)
    if not changed:
        return Change(context.pack)
    change = transaction.finish(transaction.part(NodeRef(folder)) for folder in changed)
    idle = {copy.folder for copy in copies.values()}.difference(changed)
    return change._replace(pack=change.pack.with_items(without=idle))


def pictures_by_view(item: Item) -> dict[str, list[tuple[Sprite, Image]]]:
    """As Pixel Agents shows them. The states and frames of one view must stay in line with each other."""
    views: dict[str, list[tuple[Sprite, Image]]] = {}
    for sprite in item.sprites:
        if picture := item.picture(sprite):
            views.setdefault(slot_of(sprite.orientation, None)[0], []).append((sprite, picture))
    return views


def redraw(transaction: Transaction, item: Item, change: Callable[[str, Image], Image]) -> bool:
    """`change` is given each picture with its view. Pictures that it leaves alike keep their files."""
    results = [
        (sprite, result)
        for view, pictures in pictures_by_view(item).items()
        for sprite, picture in pictures
        if not same_pixels(picture, result := change(view, picture))
    ]
    # Sprites that shared a file go on sharing it.
    blobs: dict[object, Blob] = {}
    for sprite, result in results:
        art = blobs.setdefault((item.art(sprite), result.size, result.tobytes()), Blob.of_image(result))
        _set_picture(transaction.part(NodeRef(item.folder, sprite.path)), art)
    return bool(results)


def _set_picture(sprite: Part, art: Blob) -> None:
    """A footprint that is smaller or larger than its picture stays so, in proportion."""
    old, (width, height) = sprite.node, art.image.size
    set_art(sprite, art)

    def footprint(tiles: float | None, before: int | None, after: int) -> float | None:
        if not tiles or tiles_for(before or 1) == tiles_for(after):
            return tiles
        return tiles_for(max(1, round(tiles * tiles_for(after) / tiles_for(before or 1))) * TILE)

    sprite.set(
        width=width,
        height=height,
        footprint_w=footprint(old.footprint_w, old.width, width),
        footprint_h=footprint(old.footprint_h, old.height, height),
    )
