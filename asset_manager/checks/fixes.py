"""Remedies for packs. They hold names and not items, so that several can be applied in a row."""

import re
from collections.abc import Mapping

from PIL.Image import Image, Resampling

from asset_manager.blobs import Blob
from asset_manager.checks.problem import Code, Fix, Problem
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import NodePath, Sprite
from asset_manager.jsontext import parse_json
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.png import enlarged

# A text is matched too, and put back, so that a comma within it stays.
_LAST_COMMA = re.compile(rb'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[]}])')
_QUOTED_VALUE = re.compile(
    rb'("(?:width|height|footprint[WH]|backgroundTiles|frame|mirrorSide|canPlaceOn(?:Walls|Surfaces))"\s*:\s*)'
    rb'"([0-9]+|true|false)"'
)


def in_manifest(
    item: Item, code: Code, cause: str, remedy: str, node: NodePath = (), fix: Fix | None = None
) -> Problem:
    return Problem(code, cause, remedy, f"{FURNITURE}/{item.folder}/{MANIFEST}", node, fix=fix)


def set_keys(label: str, item: Item, changes: Mapping[NodePath, Mapping[str, object]]) -> Fix:
    """None removes a key."""
    folder = item.folder

    def apply(pack: Pack) -> Pack:
        current = pack.items[folder]
        root = current.manifest
        assert root
        for path, fields in changes.items():
            root = root.with_at(path, root.at(path).with_(**fields))
        return pack.with_items(current.with_manifest(root))

    return Fix(label, apply)


def move_file(pack: Pack, moves: Mapping[str, str]) -> Pack:
    if taken := next((new for new in moves.values() if pack.file(new)), None):
        raise AssetError(f"{taken} exists already. Rename one of the two first.")
    return pack.with_files(dict.fromkeys(moves) | {new: pack.file(old) for old, new in moves.items()})


def wrong_encoding(path: str) -> Problem:
    def apply(pack: Pack) -> Pack:
        blob = pack.file(path)
        assert blob
        return pack.with_files({path: Blob.of_json(parse_json(blob.data))})

    return Problem(
        "encoding",
        f"{MANIFEST} starts with a byte-order mark or is not UTF-8, so Pixel Agents skips it.",
        "Save it as plain UTF-8.",
        path,
        fix=Fix("Make it plain UTF-8", apply),
    )


def scale_back(path: str, image: Image, size: tuple[int, int]) -> Fix | None:
    """Offered only if no pixel is lost."""
    small, factor = image.resize(size, Resampling.NEAREST), image.width // size[0]
    if not factor or enlarged(small, factor) != image:
        return None
    return Fix("Scale it back", lambda pack: pack.with_files({path: Blob.of_image(small)}))


def pad_below(item: Item, sprite: Sprite, height: int) -> Fix:
    """The art stays where it is, so other sprites that share its file are unchanged."""
    path = f"{FURNITURE}/{item.folder}/{item.file_key(sprite.file)}"
    declare = set_keys("", item, {sprite.path: {"height": height}}).apply

    def apply(pack: Pack) -> Pack:
        blob = pack.file(path)
        assert blob
        if blob.image.height < height:
            pack = pack.with_files({path: Blob.of_image(blob.image.crop((0, 0, blob.image.width, height)))})
        padded: Pack = declare(pack)
        return padded

    return Fix("Pad it", apply)


def repair_json(item: Item) -> Fix | None:
    """For a manifest whose only faults are commas before closing brackets, or quotes around numbers."""
    try:
        data = _LAST_COMMA.sub(rb"\1", item.files[MANIFEST].data)
        blob = Blob.of_json(parse_json(_QUOTED_VALUE.sub(rb"\1\2", data)))
    except AssetError:
        return None
    if item.with_files({MANIFEST: blob}).error:
        return None
    path = f"{FURNITURE}/{item.folder}/{MANIFEST}"
    return Fix("Correct it", lambda pack: pack.with_files({path: blob}))
