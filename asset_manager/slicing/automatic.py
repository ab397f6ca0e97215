"""Cutting a sheet with nobody there to check its boxes."""

from collections.abc import Callable

from PIL.Image import Image

from asset_manager.errors import AssetError
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.used_names import taken_in
from asset_manager.slicing.boxes import not_yet_boxed, with_added
from asset_manager.slicing.cutting import Cut, cut_sheet
from asset_manager.slicing.record import Box, read_slicing, with_slicing
from asset_manager.slicing.sheets import sheet_art, sheet_title
from asset_manager.slicing.tileset import guess_boxes


def cut_new_boxes(
    context: Context, path: str, find: Callable[[Image], list[Box]] = guess_boxes, category: str | None = None
) -> Cut:
    """Adds the boxes that `find` gives where the sheet has none yet, and cuts."""
    pack, slicing = context.pack, read_slicing(context.pack, path)
    if not (found := find(sheet_art(pack.files[path], slicing.background_colour))):
        raise AssetError("nothing is drawn on the sheet")
    added = (box.with_(category=category) for box in not_yet_boxed(slicing.boxes, found))
    boxes = with_added(slicing.boxes, added, sheet_title(path), taken_in(context.library))
    return cut_sheet(context._replace(pack=with_slicing(pack, path, slicing.with_boxes(boxes))), path)
