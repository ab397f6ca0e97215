"""Putting an edited image back into its pack."""

from asset_manager.blobs import Blob
from asset_manager.furniture.edits.grid import set_art
from asset_manager.furniture.edits.parts import Part
from asset_manager.storage.pack import Pack, split_item_path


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
