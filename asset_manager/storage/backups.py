"""Earlier versions: what a save replaced or deleted."""

import contextlib
import os
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from pathlib import Path

from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.ids import folded
from asset_manager.packs.pack import Pack, unit_of
from asset_manager.storage.folders import data_folder
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, read_snapshot, write_snapshot

KEPT_SAVES = 500


class BackupError(AssetError):
    """The editor's own folder cannot take the copy, though the save itself may well work."""


def list_backups() -> list[Path]:
    """Newest first."""
    return sorted((data_folder() / "earlier-versions").glob("*.zip"), reverse=True)


def back_up_office(path: Path) -> None:
    if path.is_file():
        _keep(Snapshot("office", path.name, path, {OFFICE_FILE: Blob(read_bytes(path))}))


def back_up_pack_files(pack: Pack, changed: Collection[str], dropped: Iterable[str]) -> set[str]:
    """Keeps the changed files as they are on disk, and with them the art and JSON of their items.

    `dropped` are files that leave the pack, though they may stay on disk. Gives the paths that it kept.
    """
    beside = (path for unit in set(map(unit_of, changed)) for path in pack.files_of(unit))
    files = {}
    for path in sorted({*changed, *dropped, *(p for p in beside if p.lower().endswith((".png", ".json")))}):
        try:
            if os.path.isfile(pack.assets / path):
                files[path] = Blob(read_bytes(pack.assets / path))
        except (OSError, AssetError):
            if path in changed:
                raise
    if files:
        _keep(Snapshot("pack", pack.root.name, pack.assets, files))
    return set(files)


def already_backed_up(assets: Path, paths: Iterable[str]) -> set[str]:
    """Those of a pack's files that an earlier version holds just as they are on disk."""
    wanted, found = {folded(path): path for path in paths}, set[str]()
    for backup in list_backups():
        if len(found) == len(wanted):
            break
        with contextlib.suppress(OSError, AssetError):
            snapshot = read_snapshot(backup)
            for name, blob in snapshot.files.items() if snapshot.source == assets else ():
                if blob and (path := wanted.get(folded(name))) and blob.data == read_bytes(assets / path):
                    found.add(path)
    return found


def _keep(snapshot: Snapshot) -> None:
    name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}.zip"
    try:
        write_snapshot(data_folder() / "earlier-versions" / name, snapshot)
    except OSError as error:
        raise BackupError(cause_of(error)) from error
    with contextlib.suppress(OSError):
        for oldest in list_backups()[KEPT_SAVES:]:
            oldest.unlink()
