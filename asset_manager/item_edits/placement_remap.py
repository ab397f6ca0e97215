"""What an edit of items means for the offices that use them."""

from collections.abc import Iterable, Mapping

from asset_manager.furniture.item import Item
from asset_manager.furniture.links import LEFT_SUFFIX
from asset_manager.furniture.manifest import Sprite
from asset_manager.item_edits.grid import slot_of
from asset_manager.item_edits.transaction import Change, Context
from asset_manager.layout.model import Layout

Replacements = Mapping[str, str | None]
"""For each entry id that an edit does away with, the id to use instead; None if there is none."""


def replacement_ids(context: Context, change: Change) -> Replacements:
    old, new = context.pack.items, change.pack.items
    changed = change.pack.changed_folders(context.pack)
    gone = {old[folder] for folder in changed if folder in old}
    present = {name for name, _ in _entries(new[folder] for folder in changed if folder in new)}
    # A copy that is edited as it comes in replaces an item of another pack, whose mirrored left then goes.
    result: dict[str, str | None] = {
        name: heir
        for name, heir in change.renames.items()
        if name.endswith(LEFT_SUFFIX) and name not in present
    }
    for item in gone:
        for name, sprite in _entries([item]):
            if name in present:
                continue
            claims = context.library.catalog.claims(sprite.node.id or "")
            if claims and claims[-1][0] not in gone:
                continue
            renamed = change.renames.get(sprite.node.id or "", sprite.node.id or "")
            candidates = [
                change.renames.get(name),
                renamed + name.removeprefix(sprite.node.id or ""),
                renamed,
            ]
            if replacement := next((candidate for candidate in candidates if candidate in present), None):
                result[name] = replacement
            elif all(owner in gone for owner, _ in claims):
                # Otherwise this was the copy of a base item, whose original comes back.
                siblings = (change.renames.get(other, other) for other in _same_view(item, sprite))
                result[name] = next((other for other in siblings if other in present), None)
    return result


def remap_placements(layout: Layout, replacements: Replacements) -> Layout:
    """The same object if the office uses none of the ids."""
    if not any(placed.type in replacements for placed in layout.furniture):
        return layout
    kinds = ((placed, replacements.get(placed.type, placed.type)) for placed in layout.furniture)
    return layout.with_(
        furniture=tuple(placed.with_(type=kind) for placed, kind in kinds if kind is not None)
    )


def _entries(items: Iterable[Item]) -> list[tuple[str, Sprite]]:
    """Also those whose art is broken: mending it brings their placements back."""
    own = [(sprite.node.id, sprite) for item in items for sprite in item.sprites if sprite.node.id]
    return own + [(name + LEFT_SUFFIX, s) for name, s in own if s.mirror_side and s.orientation == "side"]


def _same_view(item: Item, sprite: Sprite) -> list[str]:
    """The other states and frames that can stand where the sprite stood, the one at rest first."""
    view = slot_of(sprite.orientation, None)
    others = [other for other in item.sprites if slot_of(other.orientation, None) == view]
    return [other.node.id or "" for other in sorted(others, key=lambda s: (s.state == "on", s.frame or 0))]
