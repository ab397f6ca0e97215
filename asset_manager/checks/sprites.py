"""A sprite's file, size and footprint."""

import math
from collections.abc import Iterator
from pathlib import Path

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.checks.fixes import in_manifest, pad_below, scale_back, set_keys
from asset_manager.checks.problem import Code, Problem, sentence
from asset_manager.furniture.ids import folded
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import NodePath, Sprite
from asset_manager.limits import SPRITE_SIDE
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.png import as_shown

_LARGER_THAN_A_ROOM = 12
_PIXELS_NOT_TILES = 8
"""A footprint this wide that equals the size was given in pixels."""
_OVERHANG = TILE // 2
"""Legs or a shadow may reach this far below the footprint."""


def drawn_extent(image: Image) -> tuple[int, int] | None:
    """How far right and down the visible pixels reach; None if there are none."""
    box = as_shown(image).getbbox()
    return box and (box[2], box[3])


def check_sprite(item: Item, sprite: Sprite) -> Iterator[Problem]:
    if not sprite.node.id:
        cause = f'The sprite of {sprite.file or "this member"} has no "id", so it cannot be placed.'
        yield _problem(item, sprite, "member-invalid", cause, "Give it an id.")
    elif (art := item.art(sprite)) is None:
        yield _without_file(item, sprite)
    elif error := art.image_error:
        remedy = "Export the picture again as a PNG; until then the sprite is left out."
        yield _problem(item, sprite, "png-unreadable", f"{sprite.file}: {error}.", remedy)
    else:
        yield from _spelling(item, sprite)
        if error := item.sprite_error(sprite):
            yield _without_size(item, sprite, art.image, error)
        else:
            yield from _size(item, sprite, art.image)
            footprint = list(_footprint(item, sprite))
            yield from footprint or (
                *_behind_wall(item, sprite, art.image),
                *_sunken(item, sprite, art.image),
            )


def deepened(item: Item) -> Item:
    """With a footprint that reaches the foot of its art. It is the same object if nothing is to be done."""
    problems = (problem for sprite in item.sprites for problem in check_sprite(item, sprite))
    fix = next((problem.fix for problem in problems if problem.code == "below-footprint"), None)
    return fix.apply(Pack(Path()).with_items(item)).items[item.folder] if fix else item


def _problem(
    item: Item, sprite: Sprite, code: Code, cause: str, remedy: str, label: str = "", **fields: object
) -> Problem:
    fix = set_keys(label, item, {sprite.path: fields}) if fields else None
    return in_manifest(item, code, cause, remedy, sprite.path, fix)


def _without_file(item: Item, sprite: Sprite) -> Problem:
    name, file = sprite.node.id, sprite.file
    code: Code = "file-missing"
    if not file:
        cause, remedy = f'{name} names no "file", which a member must.', 'Set "file" to its PNG.'
    elif item.file_key(file) is None:
        code, cause = "file-outside", f"{file} lies outside the item's folder, so {name} is left out."
        remedy = 'Copy the picture into the folder, and set "file" to its name.'
    else:
        cause = f"{file} is missing, so {name} is left out."
        remedy = 'Put the picture into the item\'s folder, or correct "file".'
    wanted = folded((file or f"{name}.png").replace("\\", "/"))
    meant = [key for key in item.files if folded(key) in (wanted, f"{wanted}.png")]
    if not meant and len(item.sprites) == 1 and code == "file-missing":
        meant = [key for key in item.files if key.lower().endswith(".png")]
    if len(meant) != 1:
        return _problem(item, sprite, code, cause, remedy)
    remedy = f'The folder holds {meant[0]}: set "file" to exactly that.'
    return _problem(item, sprite, code, cause, remedy, "Use that file", file=meant[0])


def _spelling(item: Item, sprite: Sprite) -> Iterator[Problem]:
    """Only macOS and Windows find a file by another letter case, and only macOS by other accents."""
    key, file = item.file_key(sprite.file) or "", sprite.file or ""
    if key.rpartition("/")[2] != file.rpartition("/")[2]:
        cause = f"{file} is really named {key}, so it is not found on Linux."
        if key.casefold() != file.casefold():
            cause = f"{file} has its accents stored in another way on disk, so it is found only on macOS."
        yield _problem(item, sprite, "file-case", cause, f'Set "file" to {key}.', "Use that file", file=key)


def _without_size(item: Item, sprite: Sprite, image: Image, error: str) -> Problem:
    node, (width, height) = sprite.node, image.size
    wanted = {
        "width": width,
        "height": height,
        "footprint_w": math.ceil((node.width or width) / TILE),
        "footprint_h": math.ceil((node.height or height) / TILE),
    }
    missing = {name: value for name, value in wanted.items() if getattr(node, name) is None}
    remedy = f"Give the size in pixels ({sprite.file} is {width}x{height}) and the footprint in tiles."
    return _problem(item, sprite, "size-invalid", sentence(error), remedy, "Fill in from the PNG", **missing)


def _size(item: Item, sprite: Sprite, image: Image) -> Iterator[Problem]:
    width, height = sprite.node.width or 0, sprite.node.height or 0
    real = f"{image.width}x{image.height}"
    sizes = f"{sprite.node.id} is declared {width}x{height}, but {sprite.file} is {real}"
    extent = drawn_extent(image)
    if width > image.width or height > image.height:
        cause, remedy = f"{sizes}: it is drawn as garbage or not at all.", f"Set width and height to {real}."
        fields = {"width": image.width, "height": image.height}
        yield _problem(item, sprite, "size-too-large", cause, remedy, f"Set to {real}", **fields)
    elif extent and (extent[0] > width or extent[1] > height):
        remedy = f"Set width and height to {real}, or scale or crop the picture."
        path = f"{FURNITURE}/{item.folder}/{item.file_key(sprite.file)}"
        is_shared = sum(item.art(other) is item.art(sprite) for other in item.sprites) > 1
        fix = None if is_shared else scale_back(path, image, (width, height))
        cause = f"{sizes}: only its top-left part is shown."
        yield in_manifest(item, "art-cropped", cause, remedy, sprite.path, fix)
    elif not extent and not sprite.animation:
        cause = f"{sprite.file} has no visible pixel, so {sprite.node.id} cannot be seen."
        yield _problem(item, sprite, "art-empty", cause, "Draw it, or drop a picture on it.")


def _footprint(item: Item, sprite: Sprite) -> Iterator[Problem]:
    node = sprite.node
    across, down = node.footprint_w or 0, node.footprint_h or 0
    start = f"The footprint of {node.id} is {across:g}x{down:g}"
    if not (across and down) or across % 1 or down % 1:
        remedy = "Set footprintW and footprintH to whole numbers from 1."
        yield _problem(item, sprite, "footprint", f"{start}, but must cover whole tiles.", remedy)
    elif (across, down) == (node.width, node.height) and across >= _PIXELS_NOT_TILES:
        across, down = math.ceil(across / TILE), math.ceil(down / TILE)
        cause = f"{start} tiles, which is its size in pixels."
        remedy, label = f"Set footprintW to {across} and footprintH to {down}.", f"Set to {across}x{down}"
        yield _problem(item, sprite, "footprint", cause, remedy, label, footprint_w=across, footprint_h=down)
    elif min(across, down) > _LARGER_THAN_A_ROOM:
        cause = f"{start} tiles, while a person is one tile wide."
        yield _problem(item, sprite, "footprint", cause, "Import its picture again, at a smaller size.")


def _behind_wall(item: Item, sprite: Sprite, image: Image) -> Iterator[Problem]:
    """Depth goes by a sprite's lower edge, and a wall's is that of the footprint's last row."""
    node, root = sprite.node, item.manifest
    height, needed = node.height or 0, int(node.footprint_h or 0) * TILE
    if root and root.can_place_on_walls and height < needed <= SPRITE_SIDE and height <= image.height:
        cause = f"{node.id} is {height} px high and its footprint {needed}, so its wall is drawn over it."
        remedy = f"Add clear pixels below it, to a height of {needed}."
        yield in_manifest(item, "behind-wall", cause, remedy, sprite.path, pad_below(item, sprite, needed))


def _sunken(item: Item, sprite: Sprite, image: Image) -> Iterator[Problem]:
    """Art is drawn down from the footprint's top, so what is too tall for that hangs out below."""
    node, root = sprite.node, item.manifest
    height, foot = node.height or 0, int(node.footprint_h or 0) * TILE
    # Few sprites are declared so tall, and only those need their pixels read.
    if root is None or height - foot <= _OVERHANG:
        return
    if (below := min(height, (drawn_extent(image) or (0, 0))[1]) - foot) <= _OVERHANG:
        return
    rows = math.ceil((below - _OVERHANG) / TILE)
    cause = f"{node.id} reaches {below} px below its footprint, so it is drawn lower than it stands."
    remedy = f"Deepen the footprint by {rows}" + ("." if root.can_place_on_walls else ", as background rows.")
    changes: dict[NodePath, dict[str, object]] = {
        each.path: {"footprint_h": (node.footprint_h or 0) + rows} for each in item.sprites
    }
    if not root.can_place_on_walls:
        changes.setdefault((), {})["background_tiles"] = (root.background_tiles or 0) + rows
    # All of an item's sprites share its background rows.
    is_uniform = len({(each.node.height, each.node.footprint_h) for each in item.sprites}) == 1
    fix = set_keys("Deepen it", item, changes) if is_uniform else None
    yield in_manifest(item, "below-footprint", cause, remedy, sprite.path, fix)
