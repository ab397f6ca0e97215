"""Files in a pack that the editor does not know, such as source art. They belong to their item."""

import re

from asset_manager.blobs import Blob
from asset_manager.furniture.credits import CREDITS
from asset_manager.furniture.item import LINKS, MANIFEST
from asset_manager.jsontext import dump_json
from asset_manager.packs.info import INFO
from asset_manager.packs.pack import FURNITURE, Changes, Pack, split_item_path, unit_of
from asset_manager.storage.reading import SLICING, Revision


def is_foreign(pack: Pack, path: str) -> bool:
    if path == INFO or path.lower().endswith((".png", f"/{MANIFEST}", LINKS, f"/{CREDITS}")):
        return False
    if (inside := split_item_path(path)) and (item := pack.items.get(inside[0])):
        return not any(item.file_key(sprite.file) == inside[1] for sprite in item.sprites)
    if re.fullmatch(r"characters/char_[0-9]+\.json", path, re.IGNORECASE):
        return False
    return not (path.startswith((f"{SLICING}/", "default-layout")) and path.endswith(".json"))


def sparing_foreign_files(before: Pack, after: Pack, changes: Changes) -> dict[str, Blob | None]:
    """Without the changes that would delete a foreign file's last copy, or put back an older state of it.

    Moves are told by content too, since a recovery copy does not say which file came from where.
    """
    foreign = {path: old for path in changes if (old := before.file(path)) and is_foreign(after, path)}
    if not foreign:
        return dict(changes)
    known, kept = _blobs(before), _blobs(after)
    arriving = {new.data for new in changes.values() if new and new.is_loaded and new not in known}
    leaving = {old.data for old in foreign.values() if old.is_loaded}

    def is_spared(path: str, new: Blob | None) -> bool:
        old = foreign[path]
        if old in kept or (old.is_loaded and old.data in arriving) or _is_taken_over(before, after, path):
            return False
        # Undo does not reach into other programs: only a file that comes with another item replaces one.
        return new is None or (isinstance(old, Revision) and old.follows(new) and new.data not in leaving)

    return {path: new for path, new in changes.items() if path not in foreign or not is_spared(path, new)}


def with_foreign_changes(edited: Pack, saved: Pack, changes: Changes) -> Pack:
    """Takes what changed on disk into the edited pack, where an item may have another folder by now."""
    taken = {}
    for path, blob in changes.items():
        target = path
        if (inside := split_item_path(path)) and inside[0] in saved.items:
            if (folder := folder_now(edited, saved, inside[0])) is None:
                continue
            target = f"{FURNITURE}/{folder}/{inside[1]}"
        elif path != unit_of(path) and not edited.files_of(unit_of(path)):
            continue
        if edited.file(target) is saved.file(path):
            taken[target] = blob
    return edited.with_files(taken)


def is_replaced(before: Pack, after: Pack, unit: str) -> bool:
    """Whether the item or pet of this folder is deleted, and another has taken its place."""
    olds, news = before.files_of(unit), after.files_of(unit)
    if not (olds and news):
        return False
    top, _, folder = unit.partition("/")
    if top == FURNITURE and folder in before.items:
        return folder_now(after, before, folder) is None
    return after.vacated[unit] != before.vacated[unit] and {*olds.values()}.isdisjoint(news.values())


def is_source(pack: Pack, path: str) -> bool:
    """Whether the item or pet in whose folder the file lies was imported from it."""
    records = (blob for name, blob in pack.files_of(unit_of(path)).items() if name.endswith(LINKS))
    quoted = dump_json(str((pack.assets / path).resolve())).strip()
    return any(record.is_loaded and quoted in record.data for record in records)


def _is_taken_over(before: Pack, after: Pack, path: str) -> bool:
    return is_replaced(before, after, unit_of(path)) and not is_source(after, path)


def _blobs(pack: Pack) -> set[Blob]:
    return {blob for item in pack.items.values() for blob in item.files.values()} | {*pack.files.values()}


def folder_now(edited: Pack, saved: Pack, folder: str) -> str | None:
    """Where a saved item is in the edited pack, going by its files; None if it was deleted."""

    def shares_files(name: str, saved_name: str) -> bool:
        return edited.items[name].shares_files(saved.items[saved_name])

    if folder in edited.items:
        has_stayed = edited.vacated[f"{FURNITURE}/{folder}"] == saved.vacated[f"{FURNITURE}/{folder}"]
        if shares_files(folder, folder) or (
            has_stayed and not any(shares_files(folder, other) for other in saved.items)
        ):
            return folder
    changed = (name for name, item in edited.items.items() if item is not saved.items.get(name))
    return next((name for name in changed if shares_files(name, folder)), None)
