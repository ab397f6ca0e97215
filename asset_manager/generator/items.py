"""Which items of a catalog fill the roles that recipes name."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import chain, islice
from random import Random

from PIL import ImageChops

from asset_manager.art.tiles import TILE
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.styles import Role, Style, Taste, room_kinds, shared_roles, styles, themes
from asset_manager.layout.file import OLD_TYPES
from asset_manager.pixels.masks import opaque_mask
from asset_manager.png import flipped
from asset_manager.storage.extras import EXTRA_PREFIX

_TALLEST = 3
_LOPSIDED = 0.1
"""The share of a symmetrical outline that may lack a mirror image."""
_PREFERS_OWN = 0.5
"""The share of offices that take the user's desks, chairs and plants in place of the style's."""
_MOST_TRIED, _MOST_OWN = 40, 8
"""For each role, since trying an item decodes its pictures, and a huge pack would crowd out the plants."""


def view_of(catalog: Catalog, item: str, view: str) -> Entry | None:
    """The item facing front, back, left or right. One with a single view faces every way."""
    entries = [entry for entry in catalog.of_item(item).values() if entry.state != "on"]
    sideways = ("right", "side")
    names = {"right": sideways, "left": ("left",)}.get(view, (view,))
    if found := next((entry for entry in entries if entry.orientation in names), None):
        return found
    if view == "left" and entries and not entries[0].is_chair:
        return view_of(catalog, item, "right")
    return next((entry for entry in entries if entry.orientation is None), None)


class Inventory:
    """The items that a style can use for each role: those that it names, and the user's that suit."""

    def __init__(self, catalog: Catalog, style: Style, seed: int = 0, *, crowded: bool = False) -> None:
        self.catalog, self.style = catalog, style
        self.taste = Taste.drawn(Random(f"taste {seed}"), crowded=crowded)
        # A crowded office needs the desks that pack best.
        self.prefers_own = not crowded and Random(f"own {seed}").random() < _PREFERS_OWN
        self._unnamed = sorted(
            set(filter(is_own, catalog.item_ids())).difference(*stand_ins(catalog).values())
        )
        Random(seed).shuffle(self._unnamed)
        self._by_role: dict[str, list[str]] = {}

    def items_for(self, role: str) -> list[str]:
        if role not in self._by_role:
            rule, catalog = shared_roles().roles[role], self.catalog
            named = self._named(role)
            own = (i for i in self._unnamed if catalog.items_with_id(i)[-1].category in rule.categories)
            suiting = (item for item in islice(own, _MOST_TRIED) if self._suits(item, rule))
            mine = list(islice(suiting, _MOST_OWN))
            # Of things that take turns, such as mugs, there would be too many of one kind.
            self._by_role[role] = mine if mine and self.prefers_own and rule.matching else named + mine
        return self._by_role[role]

    def keep_to(self, chair: str, in_use: Container[str]) -> None:
        """For more of an office: its chair, and the user's own desks if it has any."""
        desks = self.items_for("desk")
        own = [item for item in desks if item in in_use and is_own(item)]
        self._by_role |= {"chair": [chair], "desk": own or self._named("desk") or desks}

    def _named(self, role: str) -> list[str]:
        items = self.style.roles.get(role, shared_roles().roles[role].items)
        return [item for item in items if self.catalog.of_item(item)]

    def _suits(self, item: str, role: Role) -> bool:
        entry = view_of(self.catalog, item, "front")
        if entry is None or not _is_usable(entry):
            return False
        if role.words and not _has_one(_words(entry.name), role.words):
            return False
        size, views = entry.solid_size, role.views
        if (
            entry.orientation is None
            and role.one_view
            and (role.one_view == "front" or _is_symmetrical(entry))
        ):
            views = ()
        turned = (view_of(self.catalog, item, view) for view in views)
        return (
            role.stands_on == ("wall" if entry.on_walls else "desk" if entry.on_surfaces else "floor")
            and size in role.sizes
            and entry.footprint_h <= _TALLEST
            and role.switches_on in (None, bool(entry.toggled))
            and all(view and view.orientation and view.solid_size in (size, size[::-1]) for view in turned)
        )


class ItemPicker:
    """Chooses the items of one room."""

    def __init__(self, inventory: Inventory, random: Random) -> None:
        self.catalog = inventory.catalog
        self._inventory, self._random = inventory, random
        self._waiting: dict[str, list[str]] = {}

    def pick(self, name: str, view: str = "front") -> Entry | None:
        """`name` is a role or an item's id. Unless it is matching, a role's items take turns."""
        role = shared_roles().roles.get(name)
        if role is None:
            return view_of(self.catalog, name, view)
        if not self._waiting.get(name):
            items = self._inventory.items_for(name)
            self._waiting[name] = self._random.sample(items, len(items))
        if not (waiting := self._waiting[name]):
            return None
        entry = view_of(self.catalog, waiting[-1] if role.matching else waiting.pop(), view)
        lacks_view = entry and view != "front" and role.one_view == "front" and not entry.orientation
        return None if lacks_view else entry


def is_own(item: str) -> bool:
    """Whether it joins roles by what it is. Extras go only where a recipe names them."""
    return item not in _named_items() and not item.startswith(EXTRA_PREFIX)


@lru_cache(maxsize=2)
def stand_ins(catalog: Catalog) -> dict[str, list[str]]:
    """For items that recipes name, those of the user's that are the same thing by their name and shape."""
    # By name first, since looking at an item decodes its pictures.
    table, found = shared_roles().stand_ins, defaultdict[str, list[str]](list)
    known = _words(" ".join(chain(*table.values())))
    own = {
        item: words
        for item in sorted(filter(is_own, catalog.item_ids()))
        if (words := known & _words(catalog.items_with_id(item)[-1].name))
    }
    for item, names in table.items():
        if ours := view_of(catalog, item, "front"):
            called = (view_of(catalog, i, "front") for i, words in own.items() if _has_one(words, names))
            for entry in islice(filter(None, called), _MOST_TRIED):
                if can_stand_in(entry, ours):
                    found[item].append(entry.item)
    return dict(found)


def recipe_item(catalog: Catalog, item: str) -> str:
    """The id by which recipes know it: that of the item that it stands in for, or its own."""
    return next((ours for ours, own in stand_ins(catalog).items() if item in own), item)


def can_stand_in(own: Entry, ours: Entry) -> bool:
    """Whether it is placed alike, blocks the same tiles and hides no more."""
    return (
        own.solid_size == ours.solid_size
        and (own.on_walls, own.on_surfaces) == (ours.on_walls, ours.on_surfaces)
        and own.footprint_h <= ours.footprint_h
        and not (own.is_desk or own.is_chair)
        and _is_usable(own)
    )


def _is_usable(entry: Entry) -> bool:
    is_within = entry.width <= entry.footprint_w * TILE and entry.height <= entry.footprint_h * TILE
    # An office would show other art for the id of an old type, or none.
    return is_within and entry.id not in OLD_TYPES and not _is_unknown(entry)


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name.casefold()))


def _has_one(words: set[str], names: Iterable[str]) -> bool:
    return any(words.issuperset(name.split()) for name in names)


def _is_symmetrical(entry: Entry) -> bool:
    """By its outline. A chair that is drawn from the side would have its back to half of the tables."""
    # Its shadow may fall to one side.
    shape = opaque_mask(entry.image())
    shape = shape.crop(shape.getbbox())
    unmatched = ImageChops.subtract(shape, flipped(shape))
    return unmatched.histogram()[255] <= _LOPSIDED * shape.histogram()[255]


def _is_unknown(entry: Entry) -> bool:
    """A piece of a sheet that nobody has named or sorted may be anything, such as half a wall."""
    is_unsorted = entry.category == "misc" and not (entry.on_walls or entry.on_surfaces)
    return is_unsorted and entry.name.rpartition(" ")[2].isdecimal()


@cache
def _named_items() -> frozenset[str]:
    """An item that has a place in some recipe goes nowhere else, so that a fridge stays in the kitchen."""
    recipes = (style.recipe(kind) for style in styles().values() for kind in room_kinds())
    tables = (shared_roles(), *styles().values(), *themes().values(), *recipes)
    text = " ".join(table.model_dump_json() for table in tables)
    return frozenset(re.findall(r"[A-Z][A-Z0-9_]+", text))
