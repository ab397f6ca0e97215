"""What a save could not take along or clear away, so that the user can be told."""

import contextlib
import os
from pathlib import Path

from asset_manager.blobs import Unreadable
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.storage.file_names import is_litter
from asset_manager.storage.foreign_files import folder_now


def left_behind(before: Pack, after: Pack) -> list[str]:
    """The paths within `before.assets` that do not follow their renamed item, or the pack to a new place."""
    if before.assets != after.assets:
        return _unknown(before, "") if before.assets.is_dir() else []
    changed = sorted(after.changed_folders(before) & before.items.keys())
    moved = (folder for folder in changed if folder_now(after, before, folder) not in (None, folder))
    return [path for folder in moved for path in _unknown(before, f"{FURNITURE}/{folder}/")]


def inherited(before: Pack, after: Pack) -> list[str]:
    """After a save: what lay in the folders of new items already, such as a deleted item's source art."""
    new = (
        folder
        for folder in sorted(after.changed_folders(before) & after.items.keys())
        if folder not in before.items or not after.items[folder].shares_files(before.items[folder])
    )
    return [path for folder in new for path in _unknown(after, f"{FURNITURE}/{folder}/")]


def _unknown(pack: Pack, prefix: str) -> list[str]:
    """What lies under `prefix` on disk without being in the pack. A folder stands for all that it holds."""
    files = pack.files_of(prefix.rstrip("/")) if prefix else pack.changes_since(Pack(pack.assets))
    known = {path for path, blob in files.items() if not isinstance(blob, Unreadable)}
    folders = {path[:end] for path in known for end, letter in enumerate(path) if letter == "/"}
    found, waiting = [], [prefix]
    for folder in waiting:
        with contextlib.suppress(OSError):
            for path in (folder + name for name in os.listdir(pack.assets / folder)):
                if path in folders:
                    waiting.append(f"{path}/")
                elif not (path in known or is_litter(path) or _is_empty(pack.assets / path)):
                    found.append(path)
    return sorted(found)


def _is_empty(path: Path) -> bool:
    try:
        return not os.listdir(path)
    except OSError:
        return False
