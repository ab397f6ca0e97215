"""Which items of a catalog fill the roles that recipes name."""

import re
from functools import cache
from random import Random

from asset_manager.art.tiles import TILE
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.generator.styles import Role, Style, room_kinds, shared_roles, styles
from asset_manager.storage.extras import EXTRA_PREFIX

_TALLEST = 3


def solid_size(entry: Entry) -> tuple[int, int]:
    return entry.footprint_w, entry.footprint_h - entry.background_tiles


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

    def __init__(self, catalog: Catalog, style: Style) -> None:
        self.catalog, self.style = catalog, style
        # Extras go only where a recipe names them.
        self._unnamed = sorted(
            item
            for item in catalog.item_ids()
            if item not in _named_items() and not item.startswith(EXTRA_PREFIX)
        )
        self._by_role: dict[str, list[str]] = {}

    def items_for(self, role: str) -> list[str]:
        if role not in self._by_role:
            rule = shared_roles().roles[role]
            named = [item for item in self.style.roles.get(role, rule.items) if self.catalog.of_item(item)]
            self._by_role[role] = named + [item for item in self._unnamed if self._suits(item, rule)]
        return self._by_role[role]

    def _suits(self, item: str, role: Role) -> bool:
        # The manifest first, since asking for an entry decodes its pictures.
        if self.catalog.items_with_id(item)[-1].category not in role.categories:
            return False
        entry = view_of(self.catalog, item, "front")
        return (
            entry is not None
            and role.stands_on == ("wall" if entry.on_walls else "desk" if entry.on_surfaces else "floor")
            and solid_size(entry) in role.sizes
            and entry.footprint_h <= _TALLEST
            and entry.width <= entry.footprint_w * TILE
            and entry.height <= entry.footprint_h * TILE
            and role.switches_on in (None, bool(entry.toggled))
            and all((other := view_of(self.catalog, item, view)) and other.orientation for view in role.views)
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
        return view_of(self.catalog, waiting[-1] if role.matching else waiting.pop(), view)


@cache
def _named_items() -> frozenset[str]:
    """An item that has a place in some recipe goes nowhere else, so that a fridge stays in the kitchen."""
    recipes = (style.recipe(kind) for style in styles().values() for kind in room_kinds())
    text = " ".join(table.model_dump_json() for table in (shared_roles(), *styles().values(), *recipes))
    return frozenset(re.findall(r"[A-Z][A-Z0-9_]+", text))
