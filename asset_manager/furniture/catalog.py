"""Every entry of the base and the packs, by id."""

from collections.abc import Iterable, Iterator, Mapping

from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.furniture.links import LEFT_SUFFIX, linked_entries
from asset_manager.furniture.manifest import NodePath, Sprite


class Catalog:
    """Every placeable entry by id. Takes items in load order, and decodes their PNGs only on demand."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._by_item_id: dict[str, list[Item]] = {}
        self._by_sprite_id: dict[str | None, list[tuple[Item, Sprite]]] = {}
        self._linked: dict[str, dict[str, Entry]] = {}
        self._found: dict[str, Entry | None] = {}
        for item in items:
            if not item.error:
                self._by_item_id.setdefault(item.id, []).append(item)
                for sprite in item.sprites:
                    self._by_sprite_id.setdefault(sprite.node.id, []).append((item, sprite))

    def with_edited(self, edited: Mapping[Item, Item]) -> "Catalog | None":
        """With each item in the place of its old value, without indexing the rest. None if any ids differ."""
        if any(_ids(old) != _ids(new) for old, new in edited.items()):
            return None
        catalog = Catalog(())
        catalog._by_item_id, catalog._by_sprite_id = self._by_item_id.copy(), self._by_sprite_id.copy()
        stale = {old.id for old in edited}
        for old, new in ((old, new) for old, new in edited.items() if not old.error):
            catalog._by_item_id[old.id] = [
                new if item is old else item for item in catalog._by_item_id[old.id]
            ]
            for before, after in zip(old.sprites, new.sprites, strict=True):
                claims = catalog._by_sprite_id[before.node.id]
                catalog._by_sprite_id[before.node.id] = [
                    (new, after) if c[1] is before else c for c in claims
                ]
                stale |= {item.id for item, _ in claims}
        catalog._linked = self._linked.copy()
        for item_id in stale:
            catalog._linked.pop(item_id, None)
        return catalog

    def get(self, entry_id: str) -> Entry | None:
        if entry_id not in self._found:
            source = self.source(entry_id)
            self._found[entry_id] = self.of_item(source[0].id).get(entry_id) if source else None
        return self._found[entry_id]

    def name_of(self, entry_id: str) -> str:
        """An id that no pack has is its own name."""
        return entry.name if (entry := self.get(entry_id)) else entry_id

    def __iter__(self) -> Iterator[Entry]:
        for item_id in self._by_item_id:
            yield from self.of_item(item_id).values()

    def source(self, entry_id: str) -> tuple[Item, Sprite] | None:
        """The item and sprite that an entry comes from: the last readable one with its id."""
        claims = self.claims(entry_id) or self.claims(entry_id.removesuffix(LEFT_SUFFIX))
        return next((claim for claim in reversed(claims) if not claim[0].sprite_error(claim[1])), None)

    def claims(self, sprite_id: str) -> list[tuple[Item, Sprite]]:
        """Every sprite with this id, in load order, readable or not."""
        return self._by_sprite_id.get(sprite_id, [])

    def items_with_id(self, item_id: str) -> list[Item]:
        return self._by_item_id.get(item_id, [])

    def item_ids(self) -> list[str]:
        return list(self._by_item_id)

    def is_taken(self, name: str) -> bool:
        """Whether an item or a sprite has this id."""
        return name in self._by_item_id or name in self._by_sprite_id

    def of_item(self, item_id: str) -> dict[str, Entry]:
        if item_id not in self._linked:
            sprites = [(item, sprite) for item in self.items_with_id(item_id) for sprite in item.sprites]
            self._linked[item_id] = linked_entries([pair for pair in sprites if self._wins(pair[1])])
        return self._linked[item_id]

    def in_category(self, category: str) -> list[Entry]:
        return [entry for entry in self if entry.category == category]

    def palette(self) -> list[Entry]:
        """What Pixel Agents offers for placing."""
        return [entry for entry in self if entry.offered]

    def default_variant(self, item_id: str) -> Entry | None:
        """The entry that stands for an item: the one offered, else its first."""
        entries = self.of_item(item_id).values()
        return min(
            entries,
            key=lambda entry: (
                not entry.offered,
                entry.orientation not in (None, "front"),
                entry.state == "on",
            ),
            default=None,
        )

    def variant_among(self, item: Item, path: NodePath) -> Entry | None:
        """The entry that stands for one group or sprite of an item."""
        sprites = sorted(
            item.sprites_under(path), key=lambda sprite: (sprite.state == "on", sprite.frame or 0)
        )
        own = [entry for sprite in sprites if (entry := self.get(sprite.node.id or ""))]
        default = self.default_variant(item.id)
        return default if default in own else next(iter(own), None)

    def rotated(self, entry_id: str, *, clockwise: bool = True) -> Entry | None:
        entry = self.get(entry_id)
        other = entry and (entry.cw if clockwise else entry.ccw)
        return self.get(other) if other else None

    def toggled(self, entry_id: str) -> Entry | None:
        entry = self.get(entry_id)
        return self.get(entry.toggled) if entry and entry.toggled else None

    def frames(self, entry_id: str) -> list[Entry]:
        """The entry's animation in play order; without one, just the entry."""
        entry = self.get(entry_id)
        return [frame for name in entry.frames or (entry.id,) if (frame := self.get(name))] if entry else []

    def _wins(self, sprite: Sprite) -> bool:
        source = self.source(sprite.node.id or "")
        return source is not None and source[1] is sprite


def _ids(item: Item) -> object:
    return None if item.error else (item.id, [sprite.node.id for sprite in item.sprites])
