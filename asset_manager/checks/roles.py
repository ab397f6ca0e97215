"""Views, states and frames that do not link up into a ring, a pair or an animation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from asset_manager.checks.fixes import in_manifest, set_keys
from asset_manager.checks.problem import Problem, join_names
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.furniture.links import LEFT_SUFFIX, linked_entries
from asset_manager.furniture.manifest import CATEGORIES, Sprite

_Entries = Mapping[str, Entry]


def check_roles(item: Item) -> list[Problem]:
    """For an item whose sprites are all readable. Each stage counts on the earlier ones being sound."""
    if len({sprite.node.id for sprite in item.sprites}) < len(item.sprites) or not item.sprites:
        return []
    entries = linked_entries([(item, sprite) for sprite in item.sprites])
    return (
        [*_missing_roles(item), *_frame_numbers(item)]
        or [*_repeated_roles(item)]
        or [*_views(item), *_mirrors(item), *_pairs(item, entries), *_animations(item, entries)]
        or [*_palette(item, entries)]
    )


def _names(sprites: Iterable[Sprite]) -> str:
    return join_names((sprite.node.id for sprite in sprites), most=3)


def _lies_in(item: Item, sprite: Sprite, group_type: str) -> bool:
    assert item.manifest
    above = (item.manifest.at(sprite.path[:depth]) for depth in range(len(sprite.path)))
    return any(group.group_type == group_type for group in above)


def _view(sprite: Sprite) -> str | None:
    return "right" if sprite.orientation == "side" else sprite.orientation


def _resting(item: Item) -> list[Sprite]:
    """The sprites that can be in a ring."""
    return [sprite for sprite in item.sprites if sprite.orientation and sprite.state != "on"]


def _by_animation(item: Item) -> Iterable[list[Sprite]]:
    animations: dict[object, list[Sprite]] = defaultdict(list)
    for sprite in item.sprites:
        if sprite.animation:
            animations[sprite.animation, sprite.orientation, sprite.state].append(sprite)
    return animations.values()


def _missing_roles(item: Item) -> Iterator[Problem]:
    for group_type, key, fate, choices in (
        ("rotation", "orientation", "turned to", "front, back, side, left or right"),
        ("state", "state", "switched", "on or off"),
    ):
        if lacking := [s for s in item.sprites if not getattr(s, key) and _lies_in(item, s, group_type)]:
            cause = f'{_names(lacking)} cannot be {fate}: a {group_type} group\'s member needs "{key}".'
            yield in_manifest(item, "role-missing", cause, f"Set it to {choices}.", lacking[0].path)


def _frame_numbers(item: Item) -> Iterator[Problem]:
    for frames in _by_animation(item):
        numbers = [sprite.frame for sprite in frames]
        if None in numbers:
            lacking = (sprite for sprite in frames if sprite.frame is None)
            cause = f'The animation leaves out {_names(lacking)}, for lack of a "frame" number.'
        elif len(set(numbers)) < len(numbers):
            cause = f"The animation of {_names(frames)} repeats a frame number: {join_names(numbers)}."
        elif frames[0].state == "on" and (first := min(number or 0 for number in numbers)):
            cause = (
                f"The animation of {_names(frames)} starts at frame {first}, but only frame 0 switches on."
            )
        else:
            continue
        ordered = frames if None in numbers else sorted(frames, key=lambda sprite: sprite.frame or 0)
        fix = set_keys("Renumber", item, {sprite.path: {"frame": n} for n, sprite in enumerate(ordered)})
        yield in_manifest(item, "frame-numbers", cause, "Number the frames from 0.", frames[0].path[:-1], fix)


def _repeated_roles(item: Item) -> Iterator[Problem]:
    holders: dict[tuple[str | None, str], list[Sprite]] = defaultdict(list)
    for frames in _by_animation(item):
        holders[_view(frames[0]), frames[0].state or "off"].append(frames[0])
    for sprite in item.sprites:
        if not sprite.animation:
            holders[_view(sprite), sprite.state or "off"].append(sprite)
    for (view, _), sprites in holders.items():
        if len(sprites) > 1:
            role = " ".join(filter(None, (view, sprites[0].state)))
            cause = (
                f"{_names(sprites)} have the same role, {role}, and only the last is linked to the others."
                if role
                else f"{_names(sprites)} have no orientation or state, so each is offered by itself."
            )
            remedy = "Give each its own role, or put frames into an animation group."
            yield in_manifest(item, "role-repeated", cause, remedy, sprites[0].path)


def _scheme(item: Item) -> str | None:
    return next((sprite.scheme for sprite in reversed(_resting(item)) if sprite.scheme), None)


def _views(item: Item) -> Iterator[Problem]:
    resting = _resting(item)
    views = {_view(sprite) for sprite in resting}
    if _scheme(item) == "2-way" and (extra := [s for s in resting if _view(s) in ("back", "left")]):
        cause = f'"2-way" turns only between front and side, never to {_names(extra)}.'
        remedy = "Choose the scheme 3-way-mirror or 4-way, or delete that view."
        yield in_manifest(item, "outside-scheme", cause, remedy, extra[0].path)
    turns = len(views) > 1 or any(s.mirror_side and s.orientation == "side" for s in resting)
    if turns and "front" not in views:
        cause = f"{item.id} has no front view, and the palette offers only the front of what turns."
        yield in_manifest(item, "no-front", cause, 'Add a view with the orientation "front".')
    elif not turns and resting and _lies_in(item, resting[0], "rotation"):
        cause = f"{item.id} is a rotation with only its {resting[0].orientation} view, so it cannot turn."
        yield in_manifest(item, "no-ring", cause, "Add another view, or ungroup it.")


def _mirrors(item: Item) -> Iterator[Problem]:
    scheme, resting = _scheme(item), _resting(item)
    has_left = any(sprite.orientation == "left" for sprite in resting)
    for sprite in item.sprites:
        name, is_side = sprite.node.id, sprite.orientation == "side"
        if not sprite.mirror_side:
            if scheme == "3-way-mirror" and _view(sprite) == "right" and sprite in resting and not has_left:
                cause = f'{name} lacks "mirrorSide", so this 3-way-mirror item never faces left.'
                fix = set_keys("Mirror it", item, {sprite.path: {"mirror_side": True}}) if is_side else None
                remedy = 'Set "mirrorSide" on the view with the orientation "side".'
                yield in_manifest(item, "mirror", cause, remedy, sprite.path, fix)
        elif is_side and (sprite.state == "on" or scheme == "2-way" or has_left):
            why = (
                "that is on" if sprite.state == "on" else "beside a left view" if has_left else "under 2-way"
            )
            cause = f'"mirrorSide" on a sprite {why} adds a stray copy of {name} to the palette.'
            fix = set_keys("Remove the key", item, {sprite.path: {"mirror_side": None}})
            yield in_manifest(item, "mirror", cause, 'Remove "mirrorSide" from it.', sprite.path, fix)
        elif not is_side and sprite.orientation != "left":
            cause = (
                f'"mirrorSide" does nothing on {name}, whose orientation is {sprite.orientation or "unset"}.'
            )
            yield in_manifest(
                item, "mirror", cause, 'Make it the "side" view, or remove the key.', sprite.path
            )


def _pairs(item: Item, entries: _Entries) -> Iterator[Problem]:
    switches = any(sprite.state == "on" for sprite in item.sprites)
    right_switches = any(_view(s) == "right" and entries[s.node.id or ""].toggled for s in item.sprites)
    for sprite in item.sprites:
        entry = entries[sprite.node.id or ""]
        left = entries.get(entry.id + LEFT_SUFFIX)
        if sprite.animation:
            continue
        if sprite.state == "on" and not entry.toggled:
            cause = f'{entry.id} is "on", but has no "off" sprite with the same orientation, so never shows.'
            yield in_manifest(item, "no-pair", cause, 'Add one, or mark one as "off".', sprite.path)
        elif sprite.state == "off" and not switches:
            cause = f'{entry.id} is "off", but {item.id} has no "on" sprite to switch to.'
            yield in_manifest(item, "no-pair", cause, "Add one, or remove the state.", sprite.path)
        elif sprite.state == "off" and entry.toggled and left and left.mirrored:
            cause = f"Pixel Agents mirrors only {entry.id}, so {item.id} never switches on while facing left."
            remedy = "If it should, choose the scheme 4-way, which mirrors every state and frame."
            yield in_manifest(item, "left-never-on", cause, remedy, sprite.path)
        elif sprite.orientation == "left" and not entry.toggled and right_switches:
            cause = f'{item.id} switches on while facing right, but {entry.id} has no "on" sprite.'
            remedy = "If it should, draw one, or choose Library › Variants and effects › Left from right."
            yield in_manifest(item, "left-never-on", cause, remedy, sprite.path)


def _animations(item: Item, entries: _Entries) -> Iterator[Problem]:
    for frames in _by_animation(item):
        if not any(sprite.state == "on" and entries[sprite.node.id or ""].toggled for sprite in frames):
            cause = f"The animation of {_names(frames)} never plays: only an item that is switched on moves."
            remedy = 'Make it the "on" state, beside an "off" sprite with the same orientation.'
            yield in_manifest(item, "never-plays", cause, remedy, frames[0].path[:-1])


def _palette(item: Item, entries: _Entries) -> Iterator[Problem]:
    offered = [entry.id for entry in entries.values() if entry.offered]
    if len(offered) != 1 and item.category in CATEGORIES:
        cause = (
            f"The palette offers {join_names(offered) if offered else 'nothing'} for the one item {item.id}."
        )
        remedy = "Give every sprite an orientation, or make separate items of them."
        yield in_manifest(item, "palette-count", cause, remedy)
