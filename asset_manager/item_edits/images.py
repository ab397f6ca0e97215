"""Changing the images of items."""

from collections.abc import Callable

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.item_edits.grid import set_art
from asset_manager.item_edits.parts import Part
from asset_manager.packs.pack import Pack, split_item_path
from asset_manager.pixels.painting import same_pixels


def with_image(pack: Pack, path: str, art: Blob) -> Pack:
    """Every sprite that shows the file takes on its new size."""
    old, pack = pack.file(path), pack.with_files({path: art})
    if not (inside := split_item_path(path)):
        return pack
    item = pack.items[inside[0]]
    if (root := item.manifest) is None:
        return pack
    for sprite in item.sprites:
        if item.file_key(sprite.file) == inside[1]:
            set_art(part := Part(sprite.node, art=old), art)
            root = root.with_at(sprite.path, part.node)
    return pack.with_items(item.with_manifest(root))


def with_sprites_changed(item: Item, change: Callable[[Image], Image]) -> Item:
    """Changes the colours of every sprite that can be read. Files that stay the same keep their bytes."""
    changes = {}
    for key in {item.file_key(sprite.file) or "" for sprite in item.sprites}:
        art = item.files.get(key)
        if art and not art.image_error and not same_pixels(image := change(art.image), art.image):
            changes[key] = Blob.of_image(image)
    return item.with_files(changes)
