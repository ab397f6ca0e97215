"""Which cells the pictures that are dropped on one cell go to."""

from collections.abc import Sequence

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.furniture.roles import guess_cell, roles_last
from asset_manager.furniture.variants import Cell, playable_art
from asset_manager.item_edits.grid import Slot, SlotArt, slot_of, slots

Picture = tuple[str, Sequence[Blob]]
"""A file's name, and its frames."""


def assign_pictures(item: Item, slot: Slot, frame: int, pictures: Sequence[Picture]) -> list[SlotArt]:
    """Files that name different views or states go where their names say; any others become frames."""
    named: dict[Slot, list[Blob]] = {}
    for name, (_, frames) in zip(roles_last([name for name, _ in pictures]), pictures, strict=True):
        cell = guess_cell(name)[1]
        named.setdefault(slot_of(cell.orientation or slot[0], cell.state), []).extend(frames)
    if len(named) > 1:
        return [SlotArt(place, 0, art) for place, art in named.items()]
    art = [blob for _, frames in pictures for blob in frames]
    present, on = slots(item.sprites), (slot[0], "on")
    if len(art) > 1 and slot[1] == "off" and on not in present and len(present.get(slot, ())) < 2:
        playable = playable_art({Cell(state="on", frame=number): blob for number, blob in enumerate(art)})
        return [SlotArt(slot, 0, [playable[Cell(state="off")]]), SlotArt(on, 0, art)]
    return [SlotArt(slot, frame, _frames_of_strip(item, slot, art[0]) if len(art) == 1 else art)]


def _frames_of_strip(item: Item, slot: Slot, art: Blob) -> list[Blob]:
    """An `on` picture as high as its `off` picture and several times as wide is a strip."""
    (view, state), image = slot, art.image
    at_rest = slots(item.sprites).get((view, "off"))
    width, height = (at_rest[0].node.width, at_rest[0].node.height) if at_rest else (0, 0)
    if state != "on" or not width or height != image.height or image.width % width or image.width <= width:
        return [art]
    lefts = range(0, image.width, width)
    return [Blob.of_image(image.crop((left, 0, left + width, image.height))) for left in lefts]
