"""What an edit of items means for the offices that use them."""

from collections.abc import Iterable, Mapping

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.edits.grid import slot_of
from asset_manager.furniture.edits.rework import Change, Context
from asset_manager.furniture.item import Item
from asset_manager.furniture.links import LEFT_SUFFIX
from asset_manager.furniture.manifest import Sprite
from asset_manager.office.layout import Layout

Successors = Mapping[str, str | None]
"""For each entry id that an edit does away with, the id to use instead; None if there is none."""


def successors(context: Context, change: Change) -> Successors:
    old, new = context.pack.items, change.pack.items
    gone = {item for folder, item in old.items() if new.get(folder) is not item}
    present = {name for name, _ in _entries(item for f, item in new.items() if old.get(f) is not item)}
    catalog, result = context.library.catalog, dict[str, str | None]()
    for item in gone:
        for name, sprite in _entries([item]):
            claims = catalog.claims(sprite.node.id or "")
            if name in present or (claims and claims[-1][0] not in gone):
                continue
            renamed = change.renames.get(sprite.node.id or "", sprite.node.id or "")
            wishes = [change.renames.get(name), renamed + name.removeprefix(sprite.node.id or ""), renamed]
            if heir := next((wish for wish in wishes if wish in present), None):
                result[name] = heir
            elif not _supplied_elsewhere(catalog, sprite, gone):
                siblings = (change.renames.get(other, other) for other in _same_view(item, sprite))
                result[name] = next((other for other in siblings if other in present), None)
    return result


def carried(layout: Layout, heirs: Successors) -> Layout:
    """The same object if the office uses none of the ids."""
    if not any(placed.type in heirs for placed in layout.furniture):
        return layout
    kinds = ((placed, heirs.get(placed.type, placed.type)) for placed in layout.furniture)
    return layout.with_(
        furniture=tuple(placed.with_(type=kind) for placed, kind in kinds if kind is not None)
    )


def _entries(items: Iterable[Item]) -> list[tuple[str, Sprite]]:
    """Also those whose art is broken: mending it brings their placements back."""
    own = [(sprite.node.id, sprite) for item in items for sprite in item.sprites if sprite.node.id]
    return own + [(name + LEFT_SUFFIX, s) for name, s in own if s.mirror_side and s.orientation == "side"]


def _supplied_elsewhere(catalog: Catalog, sprite: Sprite, gone: set[Item]) -> bool:
    """Deleting the copy of a base item brings the original back."""
    return any(item not in gone for item, _ in catalog.claims(sprite.node.id or ""))


def _same_view(item: Item, sprite: Sprite) -> list[str]:
    """The other states and frames that can stand where the sprite stood, the one at rest first."""
    view = slot_of(sprite.orientation, None)
    others = [other for other in item.sprites if slot_of(other.orientation, None) == view]
    return [other.node.id or "" for other in sorted(others, key=lambda s: (s.state == "on", s.frame or 0))]
