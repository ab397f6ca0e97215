"""Reloading files that change outside, as an undo step."""

import contextlib
import os
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST
from asset_manager.layout.file import load_layout
from asset_manager.packs.pack import FURNITURE, Changes, Pack, split_item_path, unit_of
from asset_manager.storage.foreign_files import with_foreign_changes
from asset_manager.storage.reading import OTHER_FOLDERS, changes_on_disk
from asset_manager.storage.saving import bytes_on_disk
from ui.shell.polling import new_file_watcher
from ui.state.documents import OfficeDocument, PackDocument
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, is_user_busy

_SETTLE_MS = 200
_MOST_TRIES = 5
"""How many scans may find a file half-written before it counts as broken."""
_WATCHED_ITEMS = 500
"""Systems limit watches. Of a larger pack only the items in use are watched; all are looked at on return."""


class Watcher(QObject):
    """Reloads packs and offices whose files change on disk."""

    _scanned = Signal(object)

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self._window, self._workspace = parent, workspace
        self._files = new_file_watcher(self)
        self._scan_timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._watch_timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._worker = ThreadPoolExecutor(1)
        self._scan: Future[list[tuple[PackDocument, Pack, Changes]]] | None = None
        self._tries = 0
        self._stopped = False
        self._files.fileChanged.connect(self.rescan_soon)
        self._files.directoryChanged.connect(self.rescan_soon)
        self._scan_timer.timeout.connect(self._scan_packs)
        self._watch_timer.timeout.connect(self._watch)
        self._scanned.connect(self._apply_scan, Qt.ConnectionType.QueuedConnection)
        workspace.documents_changed.connect(self._watch_timer.start)
        workspace.show_requested.connect(self._watch_later)
        self._watch_later()

    def rescan_soon(self) -> None:
        if not self._stopped:
            self._scan_timer.start()

    def stop(self) -> None:
        self._stopped = True
        self._scan_timer.stop()
        self._watch_timer.stop()
        self._worker.shutdown()

    def _watch_later(self) -> None:
        self._watch_timer.start()

    def _watch(self) -> None:
        """A file that was replaced by a rename has lost its watch, so this runs after every scan."""
        workspace = self._workspace
        paths = {
            str(path)
            for office in workspace.offices
            if office.path
            for path in (office.path, office.path.parent)
        }
        in_use = {ref.folder for ref in (*workspace.selection, workspace.front) if isinstance(ref, ItemRef)}
        for document in self._packs():
            pack = document.saved
            names = {"", "..", FURNITURE, *OTHER_FOLDERS, *pack.files, *map(unit_of, pack.files)}
            for folder in pack.items.keys() & in_use if len(pack.items) > _WATCHED_ITEMS else pack.items:
                names.update((unit := f"{FURNITURE}/{folder}", *pack.files_of(unit)))
            paths.update(str(pack.root if name == ".." else pack.assets / name) for name in names)
        watched = {*self._files.files(), *self._files.directories()}
        if stale := watched - paths:
            self._files.removePaths(list(stale))
        fresh = [path for path in paths - watched if os.path.exists(path)]
        if fresh and len(self._files.addPaths(fresh)) < len(fresh) and not self._has_large_pack():
            # Something may have changed while nobody was watching.
            self.rescan_soon()

    def _has_large_pack(self) -> bool:
        return any(len(pack.saved.items) > _WATCHED_ITEMS for pack in self._packs())

    def _packs(self) -> list[PackDocument]:
        return [pack for pack in self._workspace.all_packs if pack.path and not pack.locked]

    def _scan_packs(self) -> None:
        if self._scan:
            self.rescan_soon()
            return
        packs = [(document, document.saved) for document in self._packs()]
        self._scan = self._worker.submit(
            lambda: [(doc, saved, changes_on_disk(saved)) for doc, saved in packs]
        )
        self._scan.add_done_callback(self._scanned.emit)

    def _apply_scan(self, scan: Future[list[tuple[PackDocument, Pack, Changes]]]) -> None:
        if self._stopped:
            return
        try:
            found = scan.result()
            if is_user_busy() or any(document.saved is not saved for document, saved, _ in found):
                self.rescan_soon()
                return
            may_retry = self._tries < _MOST_TRIES
            settled = [self._reload_pack(document, changes, may_retry) for document, _, changes in found]
            settled += [self._reload_office(office, may_retry) for office in list(self._workspace.offices)]
            self._tries = 0 if all(settled) else self._tries + 1
            if self._tries:
                self.rescan_soon()
            self._watch()
        finally:
            self._scan = None

    def _reload_pack(self, document: PackDocument, changes: Changes, may_retry: bool) -> bool:
        """False while something looks half-written. Changes to items not edited here just merge."""
        if not changes or document not in self._workspace.documents:
            return True
        on_disk = document.saved.with_files(changes)
        if not any(path.lower().endswith((".png", ".json")) for path in changes):
            # Such as an editor's swap file: no undo step, and nothing to ask.
            merged = with_foreign_changes(document.value, document.saved, changes)
            document.adopt(merged if document.modified else on_disk)
            document.saved = on_disk
            self._workspace.refresh()
            return True
        if may_retry and any(_is_half_written(on_disk, path) for path in changes):
            return False
        self._workspace.commit_pending_input.emit()
        theirs = set(map(unit_of, changes))
        both = theirs & set(map(unit_of, document.value.changes_since(document.saved)))
        names = sorted(unit.rpartition("/")[2] for unit in both)
        if both and self._defer_question(document):
            return True
        if both and not self._ask_to_reload(names, gone=not any(map(on_disk.files_of, both))):
            theirs -= both
        was_clean, value = not document.modified, document.value
        document.saved = on_disk
        taken = {path: blob for path, blob in on_disk.changes_since(value).items() if unit_of(path) in theirs}
        self._record(document, on_disk if was_clean else value.with_files(taken))
        if not os.path.exists(on_disk.assets):
            self._workspace.refuse(f"{on_disk.root} was moved or deleted. Undo brings its content back here.")
        return True

    def _reload_office(self, document: OfficeDocument, may_retry: bool) -> bool:
        data = document.disk_bytes
        with contextlib.suppress(OSError, AssetError):
            data = bytes_on_disk(document.path) if document.path else data
        if data == document.disk_bytes:
            return True
        try:
            layout = load_layout(data or b"")
        except AssetError as error:
            if may_retry:
                return False
            if data is None:
                document.saved, document.disk_bytes = document.value.model_copy(), None
                self._workspace.refresh()
            cause = "was deleted" if data is None else f"can no longer be read ({error})"
            self._workspace.refuse(f"{document.title} {cause}. The office here is as it was.")
            return True
        self._workspace.commit_pending_input.emit()
        if layout == document.saved and document.disk_bytes is not None:
            document.disk_bytes = data
            return True
        clashes = document.modified and layout != document.value
        if clashes and self._defer_question(document):
            return True
        takes = not clashes or self._ask_to_reload([document.title])
        document.saved, document.disk_bytes = layout, data
        self._record(document, layout if takes else document.value)
        return True

    def _defer_question(self, document: PackDocument | OfficeDocument) -> bool:
        """A question would take the keys from the program that saved. Coming back starts another scan."""
        if is_away := not self._window.isActiveWindow():
            self._workspace.refuse(f"{document.title} changed on disk, and you have unsaved edits here.")
        return is_away

    def _ask_to_reload(self, names: list[str], *, gone: bool = False) -> bool:
        event = f"{'were' if names[1:] else 'was'} moved or deleted" if gone else "changed"
        question = (
            f"{join_names(names)} {event} on disk, and you have unsaved edits here.\n\n"
            "If you load from disk, Undo brings your edits back. "
            "If you keep yours, the next save replaces what is on disk."
        )
        return bool(ask(self._window, question, ["Load from disk"], cancel="Keep mine"))

    def _record(self, document: PackDocument | OfficeDocument, value: object) -> None:
        if value is not document.value:
            self._workspace.edit(f"Reload {document.title}", {document: value})
            self._workspace.say(f"{document.title} changed on disk and was reloaded.")
        self._workspace.refresh()


def _is_half_written(pack: Pack, path: str) -> bool:
    blob, inside = pack.file(path), split_item_path(path)
    if inside and (item := pack.items.get(inside[0])) and (inside[1] == MANIFEST or blob is None):
        return bool(item.cause)
    return blob is not None and path.lower().endswith(".png") and bool(blob.image_error)
