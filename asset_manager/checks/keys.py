"""Keys and values of a manifest that Pixel Agents does not know, or ignores."""

import json
from collections.abc import Collection, Iterator

from asset_manager.checks.fixes import in_manifest, set_keys
from asset_manager.checks.problem import Code, Problem, join_names
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import (
    CATEGORIES,
    GROUP_TYPES,
    ORIENTATIONS,
    SCHEMES,
    STATES,
    Node,
    NodePath,
)
from asset_manager.layout.file import OLD_TYPES

DROPPED_TYPES = ("cooler", "lamp")
_ROLES = ("orientation", "state", "frame", "mirror_side")
_OF_THE_ROOT = ("category", "can_place_on_walls", "can_place_on_surfaces", "background_tiles")
_CHOICES: dict[str, Collection[str]] = {
    "group_type": GROUP_TYPES,
    "rotation_scheme": SCHEMES,
    "orientation": ORIENTATIONS,
    "state": STATES,
}


def _loosely(word: str) -> str:
    return "".join(filter(str.isalnum, word)).lower().removesuffix("s")


_KEYS = {_loosely(name): key for name, key in Node.key_of.items()}


def check_keys(item: Item) -> Iterator[Problem]:
    root = item.manifest
    assert root
    yield from _root(item, root)
    yield from _background(item, root)
    for path, node in root.walk():
        if path:
            yield from _member(item, root, path, node)
        for name, choices in _CHOICES.items():
            value = getattr(node, name)
            if value and value not in choices and (path or name not in _ROLES):
                cause = f'Pixel Agents does not know the {Node.key_of[name]} "{value}".'
                yield _choose(item, "unknown-value", cause, path, name, choices)
        for key in node.unknown:
            if (meant := _KEYS.get(_loosely(key))) and meant not in node.key_order:
                cause = f'"{key}" is ignored, since Pixel Agents knows it as "{meant}".'
                yield in_manifest(item, "ignored-key", cause, f'Rename the key to "{meant}".', path)
        if node.is_sprite and node.members:
            cause = f'The "members" of {node.id} are ignored, since its "type" is "asset".'
            yield in_manifest(item, "ignored-key", cause, 'Set "type" to "group", or remove them.', path)
        if node.is_sprite and (node.id in OLD_TYPES or node.id in DROPPED_TYPES):
            fate = f"turned into {OLD_TYPES[node.id]}" if node.id in OLD_TYPES else "dropped"
            cause = f'"{node.id}" is an old type\'s id: in an office it is {fate} on loading.'
            yield in_manifest(item, "old-id", cause, "Give the sprite another id.", path)


def _choose(
    item: Item, code: Code, cause: str, path: NodePath, name: str, choices: Collection[str]
) -> Problem:
    assert item.manifest
    value = getattr(item.manifest.at(path), name) or ""
    if meant := next((choice for choice in choices if _loosely(choice) == _loosely(value)), None):
        fix = set_keys(f"Set to {meant}", item, {path: {name: meant}})
        return in_manifest(item, code, cause, f'Write it as "{meant}".', path, fix)
    return in_manifest(item, code, cause, f"Use {join_names(choices, 'or')}.", path)


def _root(item: Item, root: Node) -> Iterator[Problem]:
    if not root.name:
        cause = f'{item.id} has no "name", so the palette shows no label for it.'
        yield in_manifest(item, "name-missing", cause, "Give it a name.")
    if root.category not in CATEGORIES:
        start = f'The category "{root.category}" has no tab' if root.category else '"category" is missing'
        cause = f"{start}, so the palette never offers {item.id}."
        yield _choose(item, "unknown-category", cause, (), "category", CATEGORIES)
    if root.category == "wall" and not root.can_place_on_walls:
        cause = f'{item.id} is in the category "wall", but cannot be hung on one.'
        remedy = 'Tick On walls ("canPlaceOnWalls" in the manifest), or choose another category.'
        yield in_manifest(item, "not-on-walls", cause, remedy)
    if root.unknown.get("isDesk") is True and root.category != "desks":
        cause = f'"isDesk" is ignored, so nothing can stand on {item.id}.'
        yield in_manifest(item, "ignored-key", cause, 'Set the category to "desks", or remove the key.')
    for name in _ROLES:
        value = getattr(root, name)
        # On anything but a chair, these say only what holds anyway.
        if value and not (value in ("front", "off") and root.category != "chairs"):
            cause = f'"{Node.key_of[name]}": {json.dumps(value)} is ignored on the root of a manifest.'
            fix = set_keys("Remove the key", item, {(): {name: None}})
            yield in_manifest(
                item, "ignored-key", cause, "Move it to a group's member, or remove it.", (), fix
            )


def _background(item: Item, root: Node) -> Iterator[Problem]:
    rows = root.background_tiles or 0
    heights = {sprite: sprite.node.footprint_h for sprite in item.sprites if sprite.node.footprint_h}
    if not heights:
        return
    if rows % 1 or not 0 <= rows <= max(heights.values()):
        cause = f'"backgroundTiles" is {rows:g}, but counts rows of the footprint.'
        remedy = f"Set it to a whole number from 0 to {max(heights.values()):g}."
        yield in_manifest(item, "background-rows", cause, remedy)
    elif root.category == "chairs" and (flat := [s for s, height in heights.items() if height <= rows]):
        names = join_names(sprite.node.id for sprite in flat)
        cause = f'"backgroundTiles" is {rows:g}, which leaves {names} no solid tile and so no seat.'
        yield in_manifest(item, "no-seat", cause, "Lower it, or deepen the footprint.", flat[0].path)


def _member(item: Item, root: Node, path: NodePath, node: Node) -> Iterator[Problem]:
    if not node.is_sprite and not node.members:
        if node.type == "group":
            cause = f'A {node.group_type or "nested"} group has no "members".'
            yield in_manifest(item, "member-invalid", cause, "Add sprites to it, or delete it.", path)
        else:
            kind = f'the type "{node.type}"' if node.type else 'no "type"'
            cause = f"{node.id or 'A member'} has {kind}, so it is not read as a sprite."
            fix = set_keys("Set to asset", item, {path: {"type": "asset"}}) if node.file else None
            yield in_manifest(item, "member-invalid", cause, 'Set "type" to "asset".', path, fix)
    for name in _OF_THE_ROOT:
        if (value := getattr(node, name)) and value != getattr(root, name):
            cause = (
                f'"{Node.key_of[name]}": {json.dumps(value)} is ignored on a member; only the root\'s counts.'
            )
            fix = set_keys("Remove the key", item, {path: {name: None}})
            yield in_manifest(item, "ignored-key", cause, "Set it on the item, or remove it.", path, fix)
