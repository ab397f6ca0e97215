"""Earlier versions: what a save replaced or deleted."""

import contextlib
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, cause_of
from asset_manager.packs.pack import Pack, unit_of
from asset_manager.storage.folders import data_folder
from asset_manager.storage.saving import bytes_on_disk
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, write_snapshot

KEPT_SAVES = 500


class BackupError(AssetError):
    """The editor's own folder cannot take the copy, though the save itself may well work."""


def list_backups() -> list[Path]:
    """Newest first."""
    return sorted((data_folder() / "earlier-versions").glob("*.zip"), reverse=True)


def back_up_office(path: Path) -> None:
    if (data := bytes_on_disk(path)) is not None:
        _keep(Snapshot("office", path.name, path, {OFFICE_FILE: Blob(data)}))


def back_up_pack_files(pack: Pack, changed: Iterable[str]) -> None:
    """Keeps, as they are on disk, the whole items and sheets that these paths belong to."""
    paths = set(changed)
    for unit in set(map(unit_of, paths)):
        paths.update(path for path in pack.files_of(unit) if path.lower().endswith((".png", ".json")))
    files = {
        path: Blob(data) for path in sorted(paths) if (data := bytes_on_disk(pack.assets / path)) is not None
    }
    if files:
        _keep(Snapshot("pack", pack.root.name, pack.assets, files))


def _keep(snapshot: Snapshot) -> None:
    name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}.zip"
    try:
        write_snapshot(data_folder() / "earlier-versions" / name, snapshot)
    except OSError as error:
        raise BackupError(cause_of(error)) from error
    with contextlib.suppress(OSError):
        for oldest in list_backups()[KEPT_SAVES:]:
            oldest.unlink()
