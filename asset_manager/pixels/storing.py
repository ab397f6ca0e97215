"""Putting an edited image back into its pack."""

from asset_manager import limits
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.variants import tiles_for
from asset_manager.storage.pack import Pack, split_item_path


def with_image(pack: Pack, path: str, art: Blob) -> Pack:
    """Sprites that show the file take on a new size, and the footprint that goes with it."""
    old, (width, height) = pack.file(path), art.image.size
    pack = pack.with_files({path: art})
    inside = split_item_path(path)
    if not inside or (old and not old.image_error and old.image.size == art.image.size):
        return pack
    if max(width, height) > limits.SPRITE_SIDE:
        raise AssetError(f"A sprite is at most {limits.SPRITE_SIDE:,} pixels wide and high.")
    item = pack.items[inside[0]]
    if (root := item.manifest) is None:
        return pack
    for sprite in item.sprites:
        if item.file_key(sprite.file) == inside[1]:
            node = sprite.node
            if node.width != width:
                node = node.with_(width=width, footprint_w=tiles_for(width))
            if node.height != height:
                node = node.with_(height=height, footprint_h=tiles_for(height))
            root = root.with_at(sprite.path, node)
    return pack.with_items(item.with_manifest(root))
