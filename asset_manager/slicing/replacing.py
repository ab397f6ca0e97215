"""A changed sheet takes the place of the one that the boxes were made on."""

from typing import NamedTuple

from PIL import ImageChops
from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.packs.pack import Pack
from asset_manager.pixels.background import guess_background
from asset_manager.pixels.enlargement import enlarged_by, shrunk
from asset_manager.pixels.masks import visible_mask
from asset_manager.slicing.boxes import Boxes
from asset_manager.slicing.naming import sprite_id_of
from asset_manager.slicing.record import read_slicing, with_slicing
from asset_manager.slicing.sheets import sheet_art

_IDS_NAMED = 3


class Replaced(NamedTuple):
    """The pack after a sheet was replaced, and the boxes that its new art outgrows."""

    pack: Pack
    outgrown: list[int]
    """The indexes of the boxes that new art reaches out of."""
    warning: str


def replace_sheet(pack: Pack, path: str, sheet: Blob) -> Replaced:
    """The boxes stay. A sheet that was scaled back is so again, and a new background colour is noticed."""
    old, slicing = pack.files[path], read_slicing(pack, path)
    if old.image_error:
        return Replaced(pack.with_files({path: sheet}), [], "")
    if sheet.image.width > old.image.width:
        sheet = shrunk(sheet, max(1, enlarged_by([sheet.image]) // enlarged_by([old.image])))
    before = sheet_art(old, slicing.background_colour)
    if (colour := guess_background(sheet.image)) != guess_background(old.image):
        slicing = slicing.with_background(colour)
    outgrown = _outgrown(slicing.boxes, before, sheet_art(sheet, slicing.background_colour))
    ids = ", ".join(sprite_id_of(slicing.boxes[index]) for index in outgrown[:_IDS_NAMED])
    more = f" and {len(outgrown) - _IDS_NAMED:,} more" if outgrown[_IDS_NAMED:] else ""
    warning = ids and f"The art of {ids}{more} reaches past its box now, and is cut off there."
    return Replaced(with_slicing(pack.with_files({path: sheet}), path, slicing), outgrown, warning)


def _outgrown(boxes: Boxes, before: Image, after: Image) -> list[int]:
    added = ImageChops.subtract(visible_mask(after), visible_mask(before.crop((0, 0, *after.size))))
    for box in boxes:
        added.paste(0, box.rect)
    return [
        index
        for index, box in enumerate(boxes)
        if not box.discard and added.crop(box.rect.grown(1)).getbbox()
    ]
