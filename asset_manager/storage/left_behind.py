"""What a save could not take along or clear away, and what deleted items have left."""

import contextlib
import os
from pathlib import Path

from asset_manager.blobs import Unreadable
from asset_manager.furniture.ids import folded
from asset_manager.packs.pack import FURNITURE, Pack, unit_of
from asset_manager.storage.atomic import TEMPORARY_SUFFIX
from asset_manager.storage.backups import already_backed_up
from asset_manager.storage.file_names import is_litter
from asset_manager.storage.foreign_files import folder_now, is_foreign, is_replaced, is_source


def left_behind(before: Pack, after: Pack) -> list[str]:
    """The paths within `before.assets` that do not follow their renamed item, or the pack to a new place."""
    if before.assets != after.assets:
        return _unknown(before, "") if before.assets.is_dir() else []
    changed = sorted(after.changed_folders(before) & before.items.keys())
    moved = (folder for folder in changed if folder_now(after, before, folder) not in (None, folder))
    return [path for folder in moved for path in _unknown(before, f"{FURNITURE}/{folder}/")]


def inherited(before: Pack, after: Pack) -> list[str]:
    """After a save: what lay in the folders of new items already, and was no deleted item's."""
    new = (
        folder
        for folder in sorted(after.changed_folders(before) & after.items.keys())
        if folder not in before.items or not after.items[folder].shares_files(before.items[folder])
    )
    return [path for folder in new for path in _unknown(after, f"{FURNITURE}/{folder}/")]


def files_of_deleted_items(before: Pack, after: Pack) -> list[str]:
    """All that lies in their folders on disk, the hidden and deep files too."""
    changed = sorted(after.changed_folders(before) & before.items.keys())
    deleted = (folder for folder in changed if folder_now(after, before, folder) is None)
    return [path for folder in deleted for path in _files_on_disk(before, f"{FURNITURE}/{folder}")]


def leftovers(before: Pack, after: Pack) -> list[str]:
    """Before a save: the files of deleted items and pets that lie where others are about to go.

    Of one that an earlier save deleted, the backups tell. Any other file may be meant for the newcomer.
    """
    now, earlier = [], []
    for unit in {unit_of(path) for path, new in after.changes_since(before).items() if new}:
        was_vacant = all(is_foreign(before, path) for path in before.files_of(unit))
        is_undeleted = after.vacated[unit] < before.vacated[unit]
        if is_replaced(before, after, unit):
            now += _strangers(after, unit)
        elif was_vacant and not is_undeleted:
            earlier += _strangers(after, unit)
    strangers = (*now, *already_backed_up(after.assets, earlier))
    return sorted(path for path in strangers if not before.file(path) or is_foreign(before, path))


def _strangers(pack: Pack, unit: str) -> list[str]:
    own = {folded(path) for path in pack.files_of(unit)}
    return [
        path for path in _files_on_disk(pack, unit) if folded(path) not in own and not is_source(pack, path)
    ]


def _files_on_disk(pack: Pack, unit: str) -> list[str]:
    paths = (Path(place, name) for place, _, names in os.walk(pack.assets / unit) for name in names)
    return [path.relative_to(pack.assets).as_posix() for path in paths if path.suffix != TEMPORARY_SUFFIX]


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
