"""Copies of an item in which one material has another colour."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob
from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.item import Item
from asset_manager.item_edits.items import add_copy, id_follows_name
from asset_manager.item_edits.transaction import Change, Context, Transaction
from asset_manager.pixels.materials import Material, Materials, main_shade, with_colours
from asset_manager.pixels.ramps import oklab, recolour_ramp

COLOURS: Mapping[str, Rgb] = {
    "red": (204, 62, 62),
    "orange": (232, 132, 52),
    "yellow": (238, 198, 72),
    "green": (88, 164, 88),
    "teal": (52, 160, 156),
    "blue": (70, 128, 210),
    "navy": (54, 68, 124),
    "purple": (142, 96, 192),
    "pink": (234, 136, 172),
    "white": (230, 228, 224),
    "grey": (138, 142, 154),
    "black": (62, 60, 72),
    "beige": (214, 184, 142),
    "brown": (132, 88, 58),
}
_FIRST_CHOICES = ("red", "blue", "yellow", "green", "purple", "grey", "teal")
_SUGGESTED = 6
_surveyed: WeakKeyDictionary[Item, Materials] = WeakKeyDictionary()


class NamedColour(NamedTuple):
    """A colour, and the word for it in names and ids."""

    name: str
    colour: Rgb


class Original(NamedTuple):
    """An item, the material of it that changes, and the shade of that which takes the new colour exactly."""

    item: Item
    material: Material
    main_shade: Rgb


@dataclass(frozen=True)
class MaterialChoice:
    """Which material of each item changes: its main one, unless the user has clicked a colour that it has."""

    sample: Sequence[Item]
    """The items that the user sees. Those of one fabric share a main shade, so that their variants match."""
    clicks: tuple[Rgb, ...] = ()
    added: Material = frozenset()
    dropped: Material = frozenset()

    @property
    def colours(self) -> Material:
        return Material().union(*map(self.material_of, self.sample))

    def clicked(self, colour: Rgb, *, adds: bool) -> "MaterialChoice":
        """Items that lack the colour keep their material."""
        if not adds:
            return MaterialChoice(self.sample, (*self.clicks, colour))
        holders = (found for found in map(_materials_of, self.sample) if colour in found.counts)
        return self.corrected(Material().union(*(found.of(colour) for found in holders)), set())

    def corrected(self, added: Set[Rgb], dropped: Set[Rgb]) -> "MaterialChoice":
        return replace(self, added=(self.added - dropped) | added, dropped=(self.dropped - added) | dropped)

    def material_of(self, item: Item) -> Material:
        materials = _materials_of(item)
        clicked = [colour for colour in self.clicks if colour in materials.counts]
        found = materials.of(clicked[-1]) if clicked else materials.main
        return (found | self.added.intersection(materials.counts)) - self.dropped

    def originals(self, items: Sequence[Item]) -> list[Original]:
        """Leaves out the items of which nothing is chosen."""
        seen: Counter[Rgb] = sum((_materials_of(item).counts for item in self.sample), Counter())
        return [
            Original(item, material, main_shade(material, _materials_of(item).counts | seen))
            for item in items
            if (material := self.material_of(item))
        ]


def _materials_of(item: Item) -> Materials:
    if item not in _surveyed:
        # An animation counts once, or its light would outweigh the materials.
        _surveyed[item] = Materials(filter(None, (item.picture(s) for s in item.sprites if not s.frame)))
    return _surveyed[item]


def name_of(colour: Rgb) -> str:
    """The nearest of `COLOURS`. Hue counts for more than lightness, as it does in speech."""

    def place(rgb: Rgb) -> tuple[float, float, float]:
        lightness, a, b = oklab(rgb)
        return lightness / 2.5, a, b

    return min(COLOURS, key=lambda name: math.dist(place(colour), place(COLOURS[name])))


def suggested_colours(own: Rgb) -> list[str]:
    """Six that are easy to tell apart, and from the item's own."""
    return [name for name in _FIRST_CHOICES if name != name_of(own)][:_SUGGESTED]


def add_colour_variants(
    context: Context, sources: Sequence[Original], targets: Sequence[NamedColour]
) -> Change:
    """Adds an item for each original and colour. The originals may be of any pack."""
    transaction, tops = Transaction(context), []
    for source in context.counting(sources):
        for target in targets:
            top = add_copy(transaction, source.item, *_name_and_id(source, target.name))
            swaps = recolour_ramp(source.material, target.colour, source.main_shade)
            for sprite in top.sprites:
                if sprite.art and not sprite.art.image_error:
                    sprite.art = Blob.of_image(with_colours(sprite.art.image, swaps))
            # The original's source art, such as an Aseprite file, shows the old colour.
            transaction.drafts[-1].extras = {
                name: blob for name, blob in transaction.drafts[-1].extras.items() if not _is_art(name)
            }
            tops.append(top)
    return transaction.finish(tops)


def _is_art(file_name: str) -> bool:
    return file_name.lower().endswith((".png", ".gif", ".ase", ".aseprite", ".psd"))


def _name_and_id(source: Original, word: str) -> tuple[str, str]:
    """`Sofa` gives `Sofa (blue)`. A name that has the material's own colour gets the new one in its place."""
    item = source.item
    own = re.compile(rf"(?<![^\W_]){name_of(source.main_shade)}( \d+(?=\)))?(?![^\W_])", re.IGNORECASE)
    name, found = own.subn(lambda old: word if old[0].islower() else word.capitalize(), item.name, count=1)
    name = name if found else f"{name} ({word})"
    if id_follows_name(item):
        return name, id_from_name(name)
    ending = id_from_name(word)
    return name, own.sub(ending, item.id, count=1) if own.search(item.id) else f"{item.id}_{ending}"
