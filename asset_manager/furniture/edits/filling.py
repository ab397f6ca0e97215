"""Which cells the pictures that are dropped on one cell go to."""

from collections.abc import Sequence

from asset_manager.blobs import Blob
from asset_manager.furniture.edits.grid import Filling, Slot, slot_of, slots
from asset_manager.furniture.item import Item
from asset_manager.furniture.variants import guess_cell

Picture = tuple[str, Sequence[Blob]]
"""A file's name, and its frames."""


def fillings_for(item: Item, slot: Slot, frame: int, pictures: Sequence[Picture]) -> list[Filling]:
    """Files that name different views or states go where their names say; any others become frames."""
    named: dict[Slot, list[Blob]] = {}
    for name, frames in pictures:
        cell = guess_cell(name)[1]
        named.setdefault(slot_of(cell.orientation or slot[0], cell.state), []).extend(frames)
    if len(named) > 1:
        return [Filling(place, 0, art) for place, art in named.items()]
    art = [blob for _, frames in pictures for blob in frames]
    present, on = slots(item.sprites), (slot[0], "on")
    if len(art) > 1 and slot[1] == "off" and on not in present and len(present.get(slot, ())) < 2:
        # Pixel Agents plays only what is on.
        return [Filling(slot, 0, [Blob.of_image(art[0].image)]), Filling(on, 0, art)]
    return [Filling(slot, frame, _frames_of_strip(item, slot, art[0]) if len(art) == 1 else art)]


def _frames_of_strip(item: Item, slot: Slot, art: Blob) -> list[Blob]:
    """An `on` picture as high as its `off` picture and several times as wide is a strip."""
    (view, state), image = slot, art.image
    at_rest = slots(item.sprites).get((view, "off"))
    width, height = (at_rest[0].node.width, at_rest[0].node.height) if at_rest else (0, 0)
    if state != "on" or not width or height != image.height or image.width % width or image.width <= width:
        return [art]
    lefts = range(0, image.width, width)
    return [Blob.of_image(image.crop((left, 0, left + width, image.height))) for left in lefts]
