"""Copies of unsaved work, and the offer to bring them back after a crash."""

import contextlib
import os
import shutil
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError, cause_of
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.office.edits.areas import with_renames_from
from asset_manager.packs.pack import Pack, unit_of
from asset_manager.storage.folders import data_folder
from asset_manager.storage.recovery_copies import is_outdated, read_copies, remove_copies
from asset_manager.storage.saving import changes_to_write
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, digest, write_snapshot
from ui.shell.garbage import return_free_memory
from ui.shell.opening import Opener
from ui.state.documents import AnyDocument, OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, tell

_COPY_AFTER_MS = 2000


class Recovery(QObject):
    """Writes recovery copies of unsaved work, and offers those of a crashed window."""

    _failed = Signal(str)

    def __init__(self, parent: QWidget, workspace: Workspace, opener: Opener) -> None:
        super().__init__(parent)
        self._window, self._workspace, self._opener = parent, workspace, opener
        self._folder = data_folder() / "recovery" / os.urandom(8).hex()
        self._lock = _lock_of(self._folder)
        self._copied: dict[str, tuple[object, object]] = {}
        self._worker = ThreadPoolExecutor(1)
        self._last_copy: Future[bool] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_COPY_AFTER_MS)
        self._timer.timeout.connect(self._copy_when_free)
        self._failed.connect(workspace.refuse, Qt.ConnectionType.QueuedConnection)
        workspace.history_changed.connect(self._copy_soon)
        workspace.documents_changed.connect(self._drop_saved)
        self._copy_soon()

    def copy_now(self) -> Future[bool]:
        """The values never change, so the worker can take its time over them."""
        self._timer.stop()
        unsaved = {
            f"{id(document):x}.zip": document for document in self._workspace.documents if document.modified
        }
        states = {name: (document.value, document.saved) for name, document in unsaved.items()}
        due = {
            name: _frozen(unsaved[name]) for name, state in states.items() if not self._has_copy(name, state)
        }
        self._copied = dict(states)
        self._last_copy = self._worker.submit(self._write, due, set(states))
        self._last_copy.add_done_callback(lambda _: return_free_memory())
        return self._last_copy

    def stop(self) -> None:
        """For a clean exit, where the user has saved or discarded everything."""
        self._timer.stop()
        self._worker.shutdown()
        shutil.rmtree(self._folder, ignore_errors=True)
        self._lock.unlock()

    def offer(self) -> None:
        for folder in sorted(path for path in self._folder.parent.glob("*") if path.is_dir()):
            lock = _lock_of(folder)
            if folder != self._folder and lock.tryLock(0):
                try:
                    self._offer_folder(folder)
                finally:
                    lock.unlock()

    def _has_copy(self, name: str, state: tuple[object, object]) -> bool:
        value, saved = self._copied.get(name, (None, None))
        return value is state[0] and saved is state[1]

    def _copy_soon(self) -> None:
        if not self._timer.isActive() and (
            self._copied or any(d.modified for d in self._workspace.documents)
        ):
            self._timer.start()

    def _copy_when_free(self) -> None:
        """Large art takes longer to copy than to change, and a queue would fall ever further behind."""
        if self._last_copy and not self._last_copy.done():
            self._timer.start()
        else:
            self.copy_now()

    def _drop_saved(self) -> None:
        if self._copied:
            self.copy_now()

    def _write(self, due: dict[str, "_Frozen"], wanted: set[str]) -> bool:
        failure: Exception | None = None
        try:
            if due and not self._lock.isLocked():
                self._folder.parent.mkdir(parents=True, exist_ok=True)
                self._lock.tryLock(0)
            for name, frozen in due.items():
                try:
                    write_snapshot(self._folder / name, frozen())
                except (AssetError, OSError) as error:
                    failure = error
            for path in self._folder.glob("*.zip"):
                if path.name not in wanted:
                    path.unlink()
        except OSError as error:
            failure = error
        if failure:
            self._copied = dict.fromkeys(wanted, (None, None))
            self._failed.emit(f"No recovery copy could be written, so save soon: {cause_of(failure)}")
        return failure is None

    def _offer_folder(self, folder: Path) -> None:
        """Each copy is removed once it is dealt with, so that one which fails holds back no other."""
        snapshots, failures = read_copies(folder)
        choice = None
        if snapshots:
            lines = "\n".join(f"• {_describe(snapshot)}" for snapshot in snapshots.values())
            question = f"Asset Manager stopped before this work was saved:\n\n{lines}"
            choice = ask(self._window, question, ["Recover", "Discard"], cancel="Ask me later")
        done = list(snapshots) if choice == "Discard" else []
        for path, snapshot in snapshots.items() if choice == "Recover" else ():
            try:
                if self._recover(snapshot):
                    done.append(path)
            except (AssetError, OSError) as error:
                failures.append(f"{snapshot.title}: {cause_of(error)}. It is offered again next time.")
        if choice == "Recover" and done:
            self._workspace.say("The work is recovered. Save to keep it.")
        if choice != "Recover" or self.copy_now().result():
            remove_copies(folder, done)
        if failures:
            tell(self._window, "\n\n".join(["Some work cannot be recovered.", *failures]), failure=True)

    def _recover(self, snapshot: Snapshot) -> bool:
        """Applies the work as one undo step on top of what is on disk. Nothing is written."""
        workspace, source, label = self._workspace, snapshot.source, f"Recover {snapshot.title}"
        if snapshot.kind == "pack":
            pack = self._opener.pack(source) if source else workspace.start_pack(snapshot.title)
            if pack:
                workspace.edit(label, {pack: pack.value.with_files(snapshot.files)})
                for name in snapshot.files:
                    if self._opener.show_file(pack, name):
                        break
            return pack is not None
        layout = load_layout((snapshot.files[OFFICE_FILE] or Blob(b"")).data)
        office = None
        with contextlib.suppress(AssetError, OSError):
            office = self._opener.office(source) if source else None
        if office is None:
            # The start's own default office would stand beside the recovered one under the same name.
            untouched = (each for each in workspace.offices if not (each.path or each.modified))
            office = next((each for each in untouched if each.title == snapshot.title), None)
        if office is None:
            workspace.add_office(office := OfficeDocument(layout.model_copy(), name=snapshot.title))
        workspace.edit(label, {office: with_renames_from(office.saved, layout)})
        return True


_Frozen = Callable[[], Snapshot]


def _frozen(document: AnyDocument) -> _Frozen:
    title, path, value, saved = document.file_name, document.path, document.value, document.saved
    disk_bytes = document.disk_bytes if isinstance(document, OfficeDocument) else None

    def snapshot() -> Snapshot:
        if not isinstance(value, Pack):
            files = {OFFICE_FILE: Blob(dump_layout(value))}
            return Snapshot("office", title, path, files, {OFFICE_FILE: digest(disk_bytes)})
        changes = changes_to_write(saved, value)
        olds = {name: saved.file(name) for name in changes}
        based_on = {name: digest(old and old.data) for name, old in olds.items() if not old or old.is_loaded}
        return Snapshot("pack", title, path, changes, based_on)

    return snapshot


def _describe(snapshot: Snapshot) -> str:
    text = f"{snapshot.title}, from {datetime.fromtimestamp(snapshot.taken):%Y-%m-%d %H:%M}"
    if snapshot.kind == "pack" and snapshot.files:
        text += (
            f": {join_names(sorted({unit_of(path).rpartition('/')[2] for path in snapshot.files}), most=4)}"
        )
    if is_outdated(snapshot):
        text += " (changed on disk since; saving the recovered work replaces that)"
    return text


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    # Only the end of its process frees a lock, never its age.
    lock.setStaleLockTime(0)
    return lock
