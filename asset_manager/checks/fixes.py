"""Remedies for packs. They hold names and not items, so that several can be applied in a row."""

from collections.abc import Mapping

from asset_manager.blobs import Blob
from asset_manager.checks.problem import Code, Fix, Problem
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import NodePath
from asset_manager.jsontext import parse_json
from asset_manager.storage.pack import FURNITURE, Pack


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


def moved(pack: Pack, moves: Mapping[str, str]) -> Pack:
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
