"""The item that a box would be cut into, for looking at before the cut."""

from collections.abc import Sequence

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.furniture.ids import name_from_id, safe_id
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import NodePath
from asset_manager.furniture.variants import Cell, build_item, playable_art
from asset_manager.slicing.record import Box
from asset_manager.slicing.sheets import background_of, box_art


def draft_of(sheet: Image, boxes: Sequence[Box], box: Box) -> tuple[Item, NodePath]:
    """The item, and the box's sprite in it. Raises AssetError if its boxes do not fit together."""
    mates = [other for other in boxes if box.id and other.id == box.id and not (other.discard or box.discard)]
    art = {other.cell: Blob.of_image(box_art(sheet, other)) for other in (*mates, box)}
    item = build_item(
        safe_id(box.id),
        box.name or name_from_id(box.id),
        box.category,
        playable_art(art) if len(art) > 1 else {Cell(): art[box.cell]},
        scheme=box.rotation_scheme if len(art) > 1 else None,
        on_walls=box.can_place_on_walls,
        on_surfaces=box.can_place_on_surfaces,
        background_tiles=background_of(box),
    )
    return item, next(s.path for s in item.sprites if item.art(s) is art[box.cell])
