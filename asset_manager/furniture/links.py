"""The entries of one item id, linked into a ring, pairs and animations."""

import math
from collections import defaultdict
from collections.abc import Sequence

from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import CATEGORIES, Sprite

LEFT_SUFFIX = ":left"
_CLOCKWISE = ("front", "right", "back", "left")

_Own = list[tuple[Sprite, Entry]]


def linked_entries(sprites: Sequence[tuple[Item, Sprite]]) -> dict[str, Entry]:
    """Takes the readable sprites that share an item id, in load order."""
    entries: dict[str, Entry] = {}
    own: _Own = []
    for item, sprite in sprites:
        entry = _entry(item, sprite)
        entries[entry.id] = entry
        own.append((sprite, entry))
        if _has_left(sprite):
            left = _entry(item, sprite)
            left.id, left.orientation = entry.id + LEFT_SUFFIX, "left"
            left.offered = left.category in CATEGORIES
            entries[left.id] = left
    _link_pairs(own)
    _link_ring(own, entries)
    _link_animations(own)
    return entries


def _has_left(sprite: Sprite) -> bool:
    return sprite.mirror_side and sprite.orientation == "side"


def _entry(item: Item, sprite: Sprite) -> Entry:
    root, node, art = item.manifest, sprite.node, item.art(sprite)
    assert root and node.id and node.width and node.height and art
    return Entry(
        id=node.id,
        item=item.id,
        name=item.name,
        category=item.category,
        width=node.width,
        height=node.height,
        footprint_w=math.ceil(node.footprint_w or 0),
        footprint_h=math.ceil(node.footprint_h or 0),
        background_tiles=max(0, math.ceil(root.background_tiles or 0)),
        on_walls=bool(root.can_place_on_walls),
        on_surfaces=bool(root.can_place_on_surfaces),
        orientation=sprite.orientation,
        state=sprite.state,
        art=art,
        offered=item.category in CATEGORIES and sprite.state != "on",
    )


def _link_pairs(own: _Own) -> None:
    states: dict[str | None, dict[str | None, Entry]] = defaultdict(dict)
    for sprite, entry in own:
        if not (sprite.animation and sprite.frame):
            states[sprite.orientation][sprite.state] = entry
    for found in states.values():
        if "on" in found and "off" in found:
            found["on"].toggled, found["off"].toggled = found["off"].id, found["on"].id


def _link_ring(own: _Own, entries: dict[str, Entry]) -> None:
    views: dict[str, tuple[Sprite, Entry]] = {}
    scheme = None
    for sprite, entry in own:
        if sprite.orientation and sprite.state in (None, "off"):
            views["right" if sprite.orientation == "side" else sprite.orientation] = sprite, entry
            if _has_left(sprite):
                views["left"] = sprite, entries[entry.id + LEFT_SUFFIX]
            scheme = sprite.scheme or scheme
    order = [view for view in _CLOCKWISE[: 2 if scheme == "2-way" else 4] if view in views]
    if len(order) < 2:
        return
    for view in order:
        sprite, entry = views[view]
        entry.mirrored = view == "left" and sprite.mirror_side
        entry.offered = entry.offered and view == "front"
    ring = [views[view][1] for view in order]
    switched_on = [entries[entry.toggled] if entry.toggled else entry for entry in ring]
    # The off ring goes last, so that a view without a pair leads back into it.
    for members in (switched_on, ring):
        for index, entry in enumerate(members):
            entry.cw, entry.ccw = members[(index + 1) % len(members)].id, members[index - 1].id


def _link_animations(own: _Own) -> None:
    animations: dict[object, _Own] = defaultdict(list)
    for sprite, entry in own:
        if sprite.animation and sprite.frame is not None:
            animations[sprite.animation].append((sprite, entry))
    for members in animations.values():
        frames = tuple(entry.id for _, entry in sorted(members, key=lambda pair: pair[0].frame or 0))
        for _, entry in members:
            entry.frames = frames
