"""The recovery copies that one window left behind."""

import contextlib
import shutil
from collections.abc import Iterable
from pathlib import Path

from asset_manager.errors import AssetError, cause_of, errors_named
from asset_manager.layout.file import load_layout
from asset_manager.storage.folders import data_folder
from asset_manager.storage.saving import bytes_on_disk
from asset_manager.storage.snapshots import OFFICE_FILE, NewerSnapshotError, Snapshot, digest, read_snapshot


def read_copies(folder: Path) -> tuple[dict[Path, Snapshot], list[str]]:
    """The sound copies, packs first, and a sentence on each other one.

    A damaged copy is moved aside, so that it is reported only once.
    """
    snapshots, failures = {}, []
    for path in sorted(folder.glob("*.zip")):
        try:
            snapshots[path] = _read_copy(path)
        except (NewerSnapshotError, OSError) as error:
            failures.append(f"{cause_of(error)}. It is tried again next time.")
        except AssetError as error:
            failures.append(f"{error}. It is kept as {_move_aside(path)}.")
    return dict(sorted(snapshots.items(), key=lambda copy: copy[1].kind != "pack")), failures


def remove_copies(folder: Path, copies: Iterable[Path]) -> None:
    """The folder goes with its last copy."""
    for path in copies:
        with contextlib.suppress(OSError):
            path.unlink()
    if not any(folder.glob("*.zip")):
        shutil.rmtree(folder, ignore_errors=True)


def is_outdated(snapshot: Snapshot) -> bool:
    """Whether a file that the work is based on has changed since."""
    if source := snapshot.source:
        for name, expected in snapshot.based_on.items():
            with contextlib.suppress(AssetError, OSError):
                if digest(bytes_on_disk(source / name if snapshot.kind == "pack" else source)) != expected:
                    return True
    return False


def _read_copy(path: Path) -> Snapshot:
    snapshot = read_snapshot(path)
    if snapshot.kind == "office" and (layout := snapshot.files[OFFICE_FILE]):
        with errors_named(snapshot.title):
            load_layout(layout.data)
    return snapshot


def _move_aside(path: Path) -> Path:
    aside = data_folder() / "damaged-recovery" / f"{path.parent.name}-{path.name}"
    try:
        aside.parent.mkdir(exist_ok=True)
        return path.rename(aside)
    except OSError:
        return path
