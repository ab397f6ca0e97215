"""Finding what a reference named after its document has changed, by what it is and not by its position."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from asset_manager.furniture.manifest import Node, NodePath
from asset_manager.layout.model import Layout
from asset_manager.packs.pack import Pack
from ui.state.documents import AnyDocument
from ui.state.refs import FileRef, ItemRef, PlacementRef, Ref


def follow(refs: Iterable[Ref], values: Mapping[AnyDocument, Any]) -> tuple[Ref, ...]:
    """The same things in the documents' coming values, less those that cannot be told."""
    found: list[Ref | None] = []
    for ref in refs:
        if isinstance(ref, PlacementRef) and ref.document in values:
            found.append(_placement(ref, values[ref.document]))
        elif isinstance(ref, ItemRef) and ref.path and ref.document in values:
            found.append(_member(ref, values[ref.document]))
        else:
            found.append(ref)
    return tuple(dict.fromkeys(filter(None, found)))


def renamed(target: ItemRef | FileRef, before: Pack) -> Ref | None:
    """What came into the pack when the target went, if it has the target's id or art."""
    document, pack = target.document, target.document.value
    found: list[Ref] = []
    if isinstance(target, FileRef):
        came = pack.files.keys() - before.files.keys()
        found += (
            FileRef(document, path) for path in came if pack.files[path] is before.files.get(target.path)
        )
    elif old := before.items.get(target.folder):
        items = (pack.items[folder] for folder in pack.items.keys() - before.items.keys())
        same = (item for item in items if item.id == old.id or {*item.files.values()} & {*old.files.values()})
        found += (ItemRef(document, item.folder) for item in same)
    return found[0] if len(found) == 1 else None


def _placement(ref: PlacementRef, layout: Layout) -> Ref | None:
    old, furniture = ref.placement, layout.furniture
    if furniture[ref.index : ref.index + 1] == (old,):
        return ref
    named = [index for index, placed in enumerate(furniture) if placed.uid == old.uid]
    # A uid that is missing or repeated says nothing by itself.
    is_unique = old.uid and sum(placed.uid == old.uid for placed in ref.document.value.furniture) == 1
    found = named if is_unique and len(named) == 1 else [index for index in named if furniture[index] == old]
    return replace(ref, index=found[0]) if found else None


def _member(ref: ItemRef, pack: Pack) -> Ref | None:
    item, old = pack.items.get(ref.folder), ref.item.manifest
    if item is ref.item:
        return ref
    if not (item and item.manifest and old):
        return None
    wanted = _identity(old, ref.path)
    paths = [path for path, _ in item.manifest.walk() if path and _identity(item.manifest, path) == wanted]
    return ref if ref.path in paths else replace(ref, path=paths[0]) if paths else None


def _identity(root: Node, path: NodePath) -> object:
    """A sprite has an id. A group has only its type and roles, and those of the groups around it."""
    if (node := root.at(path)).is_sprite:
        return node.id
    groups = (root.at(path[:depth]) for depth in range(1, len(path) + 1))
    return [(group.group_type, group.orientation, group.state) for group in groups]
