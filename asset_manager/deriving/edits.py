"""What can be derived from an item's pictures: a left view, an `on` state, an outline and a shadow."""

from collections.abc import Mapping

from PIL.Image import Image

from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob
from asset_manager.deriving.batch import ItemEdit, redraw
from asset_manager.furniture.item import Item
from asset_manager.item_edits import grid
from asset_manager.item_edits.transaction import Transaction
from asset_manager.packs.pack import Pack
from asset_manager.pixels import effects
from asset_manager.pixels.effects import ArtStyle
from asset_manager.pixels.screens import Light, guess_screen, lit_frames

Marks = Mapping[tuple[Item, str], Image | None]
"""The masks that the user has marked, by item and view. None for a view that is to stay dark."""

_ITEMS_SAMPLED = 60


def art_style_of_pack(pack: Pack) -> ArtStyle:
    items = list(pack.items.values())
    sample = items[:: len(items) // _ITEMS_SAMPLED + 1]
    return effects.art_style_of(filter(None, (item.picture(s) for item in sample for s in item.sprites[:1])))


def left_from_right(transaction: Transaction, item: Item) -> bool:
    if ("side", "off") not in grid.slots(item.sprites):
        return False
    grid.mirror_left(transaction, item)
    return True


def regions_of(item: Item, marks: Marks) -> dict[str, Image]:
    """What lights up in each view. The front's screen is guessed, unless the item switches on already."""
    # A read-only item is edited as a copy, which has the same files.
    found = {view: mask for (marked, view), mask in marks.items() if marked.files is item.files}
    present = grid.slots(item.sprites)
    if not found and all(state == "off" for _, state in present) and (front := present.get(("front", "off"))):
        found["front"] = (picture := item.picture(front[0])) and guess_screen(picture)
    return {view: mask for view, mask in found.items() if mask and mask.getbbox()}


def on_from_off(marks: Marks, colour: Rgb, light: Light) -> ItemEdit:
    """Each view with a region gets `on` frames, in place of those that it has."""

    def edit(transaction: Transaction, item: Item) -> bool:
        present, slot_art = grid.slots(item.sprites), []
        for view, region in regions_of(item, marks).items():
            if picture := item.picture(present[view, "off"][0]):
                frames = lit_frames(picture, region, colour, light)
                # No frame is dropped: offices may use its id, and a replaced item's would show through.
                repeats = max(1, -(-len(present.get((view, "on"), ())) // len(frames)))
                slot_art.append(grid.SlotArt((view, "on"), 0, [Blob.of_image(f) for f in frames * repeats]))
        return bool(slot_art and grid.fill_slots(transaction, item.folder, slot_art))

    return edit


def outline(colour: Rgb | None, *, inside: bool) -> ItemEdit:
    return lambda transaction, item: redraw(
        transaction, item, lambda _, picture: effects.outlined(picture, colour, inside=inside)
    )


def drop_shadow(art_style: ArtStyle) -> ItemEdit:
    def edit(transaction: Transaction, item: Item) -> bool:
        hangs = bool(
            item.manifest and item.manifest.can_place_on_walls and not item.manifest.can_place_on_surfaces
        )
        return redraw(
            transaction, item, lambda _, picture: effects.with_shadow(picture, art_style, hangs=hangs)
        )

    return edit
