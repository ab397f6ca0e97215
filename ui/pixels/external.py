"""Editing an image in another program, through a working copy that is watched for saves."""

import contextlib
import shutil
import tempfile
import time
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QFileSystemWatcher, QObject, QProcess, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.ids import id_from_name
from asset_manager.item_edits.images import with_image
from asset_manager.packs.image_tracker import ImageTracker
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.pixels.painting import same_pixels
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.folders import data_folder
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace

SETTLE_MS = 150
TRIES = 10
KEPT_SECONDS = 30 * 24 * 3600


def open_externally(workspace: Workspace, ref: ItemRef | FileRef) -> None:
    document, path = ref.document, _path_of(ref)
    if document.locked:
        raise AssetError(f"{workspace.read_only_text(document)} Copy it into your pack to change it.")
    if (blob := document.value.file(path)) is None:
        raise AssetError("There is no picture here yet. Draw a pixel first.")
    known = (
        copy
        for copy in workspace.findChildren(WorkingCopy)
        if copy.document is document and copy.tracker == ImageTracker(path, blob)
    )
    copy = next(known, None) or WorkingCopy(workspace, document, ImageTracker(path, blob))
    copy.write()
    _launch(workspace.settings.value.external_editor, copy.file)
    workspace.say(f"Save {copy.file.name} in the other program, and the result appears here.")


class WorkingCopy(QObject):
    """A temporary file for an external editor, watched for saves. It outlives the tab."""

    def __init__(self, workspace: Workspace, document: PackDocument, tracker: ImageTracker) -> None:
        self.file = _new_folder() / f"{id_from_name(PurePosixPath(tracker.path).stem)}.png"
        super().__init__(workspace)
        self._workspace, self.document, self.tracker = workspace, document, tracker
        self._shared = tracker.blob
        """The image as the other program last had it."""
        self._seen: tuple[int, bytes] | None = None
        self._tries_left = TRIES
        self._watcher = QFileSystemWatcher([str(self.file.parent)], self)
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._watcher.fileChanged.connect(self._wait)
        self._watcher.directoryChanged.connect(self._wait)
        self._timer.timeout.connect(self._check_file)
        document.changed.connect(self._follow)

    def write(self) -> None:
        if self._timer.isActive():
            self._check_file()
        self._shared = self.tracker.blob
        write_atomically(self.file, self._shared.data)
        self._seen = self._read()

    def _wait(self) -> None:
        self._tries_left = TRIES
        self._timer.start()

    def _read(self) -> tuple[int, bytes]:
        # A program that saves by renaming leaves the watcher with a file that no longer exists.
        self._watcher.addPath(str(self.file))
        return self.file.stat().st_mtime_ns, read_bytes(self.file)

    def _check_file(self) -> None:
        if QApplication.activeModalWidget():
            # What the dialog is about must not change under it.
            self._timer.start()
            return
        try:
            found = self._read()
            image = Blob(found[1]).image
        except (OSError, AssetError) as error:
            self._tries_left -= 1
            if self._tries_left > 0:
                self._timer.start()
            elif self.file.exists():
                self._workspace.refuse(f"{self.file.name} was saved, but cannot be used: {cause_of(error)}.")
            return
        if found != self._seen:
            self._seen = found
            with self._workspace.refusing():
                self._apply(Blob.of_image(image))

    def _apply(self, saved: Blob) -> None:
        tracker, name = self.tracker, PurePosixPath(self.tracker.path).name
        if self.document not in self._workspace.documents:
            raise AssetError(f"{self.document.title} was closed. What you saved is in {self.file}")
        if tracker.gone:
            raise AssetError(
                f"{name} is no longer in {self.document.title}. What you saved is in {self.file}"
            )
        if not tracker.blob.image_error and same_pixels(saved.image, tracker.blob.image):
            return
        overrides = tracker.blob is not self._shared
        pack = with_image(self.document.value, tracker.path, saved)
        self._workspace.edit(f"Edit {name} externally", {self.document: pack})
        self._shared = self.tracker.blob
        note = " It replaces the changes made here meanwhile; Undo brings them back." if overrides else ""
        self._workspace.say(f"{name} was updated from the external editor.{note}")

    def _follow(self, before: Pack, after: Pack) -> None:
        self.tracker = self.tracker.followed(before, after)


def _path_of(ref: ItemRef | FileRef) -> str:
    if isinstance(ref, FileRef):
        return ref.path
    files = (ref.item.file_key(sprite.file) for sprite in ref.item.sprites_under(ref.path))
    return f"{FURNITURE}/{ref.folder}/{next(files, None) or ''}"


def _new_folder() -> Path:
    """Working copies outlast the window, as the other program may still save to them. Old ones go."""
    root = data_folder() / "working copies"
    root.mkdir(parents=True, exist_ok=True)
    for folder in root.iterdir():
        with contextlib.suppress(OSError):
            if all(path.stat().st_mtime < time.time() - KEPT_SECONDS for path in (folder, *folder.iterdir())):
                shutil.rmtree(folder)
    return Path(tempfile.mkdtemp(dir=root))


def _launch(program: str, file: Path) -> None:
    """`program` is a path or a command. Empty stands for the system's choice."""
    if not program:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(file)):
            raise AssetError("The system has no program for PNG files. Name one with Choose external editor.")
        return
    # A macOS application is a folder, which only `open` can start.
    words = [program] if Path(program).is_file() else QProcess.splitCommand(program)
    name, *arguments = ["open", "-a", program] if program.endswith(".app") else words or [program]
    process = QProcess()
    process.setProgram(name)
    process.setArguments([*arguments, str(file)])
    if not process.startDetached():
        raise AssetError(f"{program} cannot be started. Name another with Choose external editor.")
