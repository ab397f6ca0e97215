"""File > Earlier versions: getting back what a save replaced or deleted."""

import contextlib
from datetime import datetime
from pathlib import Path

from PIL.Image import Image
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractItemView, QHBoxLayout, QTreeWidgetItem, QWidget

from asset_manager.api import render
from asset_manager.errors import AssetError
from asset_manager.layout.file import load_layout
from asset_manager.packs.library import Library
from asset_manager.packs.pack import unit_of
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.backups import KEPT_SAVES, list_backups
from asset_manager.storage.snapshots import Snapshot, read_snapshot
from ui.shell.opening import Opener
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.colours import plain_icon
from ui.widgets.dialogs import FormDialog, ask, choose_destination, run
from ui.widgets.pixmaps import thumbnail
from ui.widgets.preview_button import Preview, PreviewButton
from ui.widgets.table import table
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import counted, label, tooltip

_ICON = 32


def restore_backup(parent: QWidget, workspace: Workspace, opener: Opener) -> None:
    snapshots = run_task(parent, "Reading earlier versions", _read_all)
    if snapshots == []:
        raise AssetError("There are no earlier versions yet. Each save keeps what it replaces or deletes.")
    if snapshots and run(dialog := BackupsDialog(parent, workspace.library, snapshots)):
        for snapshot, unit in dialog.chosen:
            if snapshot.kind == "office":
                _restore_office(parent, workspace, snapshot, unit)
            else:
                _restore_art(workspace, opener, snapshot, unit)


class BackupsDialog(FormDialog):
    """Lists earlier versions to restore."""

    def __init__(self, parent: QWidget, library: Library, snapshots: list[Snapshot]) -> None:
        super().__init__(parent, "Earlier versions", "Restore")
        self._library = library
        self.resize_within_screen(1000, 480)
        self._rows = [(each, unit) for each in snapshots for unit in dict.fromkeys(map(unit_of, each.files))]
        self.list = table("Earlier versions", "Earlier version of", "In", "Replaced or deleted on")
        self.list.setIconSize(QSize(_ICON, _ICON))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        for number, (snapshot, unit) in enumerate(self._rows):
            name = unit.rpartition("/")[2] if snapshot.kind == "pack" else "The office"
            row = QTreeWidgetItem(
                self.list,
                [name, snapshot.title, f"{datetime.fromtimestamp(snapshot.taken):%Y-%m-%d %H:%M:%S}"],
            )
            row.setSizeHint(0, QSize(220, _ICON + 4))
            row.setData(0, Qt.ItemDataRole.UserRole, number)
            row.setToolTip(1, tooltip(str(snapshot.source)))
            if number < KEPT_SAVES and (picture := _picture(snapshot, unit)):
                row.setIcon(0, plain_icon(thumbnail(picture, _ICON, self.devicePixelRatio())))
        self.list.setColumnWidth(0, 240)
        self.list.setColumnWidth(1, 160)
        self._picture = PreviewButton("Picture of the earlier version")
        self._picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.currentItemChanged.connect(self._show)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.itemDoubleClicked.connect(self.accept)
        note = (
            f"What the last {KEPT_SAVES} saves replaced or deleted. "
            "Art is restored as an edit that you can undo; an office opens in a new tab."
        )
        self.body.addWidget(label(note, wrap=True))
        beside = QHBoxLayout()
        beside.addWidget(self.list, 3)
        beside.addWidget(self._picture, 2)
        self.body.addLayout(beside)

    @property
    def chosen(self) -> list[tuple[Snapshot, str]]:
        return [self._rows[row.data(0, Qt.ItemDataRole.UserRole)] for row in self.list.selectedItems()]

    def _show(self, row: QTreeWidgetItem) -> None:
        snapshot, unit = self._rows[row.data(0, Qt.ItemDataRole.UserRole)]
        if snapshot.kind == "office" and (blob := snapshot.files[unit]):
            self._picture.show_preview(_office_preview(blob.data, self._library))
        else:
            self._picture.show_preview(Preview(_picture(snapshot, unit), row.text(0)))


def _office_preview(data: bytes, library: Library) -> Preview:
    try:
        layout = load_layout(data)
        size = f"{layout.cols}×{layout.rows} tiles, {counted(len(layout.furniture), 'item')}"
        return Preview(render(layout, library), size)
    except AssetError as error:
        return Preview(None, str(error))


def _read_all(progress: Progress) -> list[Snapshot]:
    paths, snapshots = list_backups(), []
    for done, path in enumerate(paths):
        progress(done, len(paths))
        with contextlib.suppress(AssetError, OSError):
            snapshots.append(read_snapshot(path))
    return snapshots


def _picture(snapshot: Snapshot, unit: str) -> Image | None:
    art = (
        blob
        for path, blob in snapshot.files.items()
        if blob and path.endswith(".png") and unit_of(path) == unit
    )
    return next((blob.image for blob in art if not blob.image_error), None)


def _restore_office(parent: QWidget, workspace: Workspace, snapshot: Snapshot, name: str) -> None:
    """A save may also have replaced a damaged office or another kind of file, which no tab can show."""
    if not (blob := snapshot.files[name]):
        return
    try:
        layout = load_layout(blob.data)
    except AssetError as error:
        question = f"{snapshot.title} cannot be opened: {error}.\n\nSave it as a file, just as it was?"
        source = snapshot.source or Path(snapshot.title)
        suggestion = source.with_stem(f"{source.stem} (earlier)")
        if ask(parent, question, ["Save as…"]) and (
            path := choose_destination(parent, "Save as", suggestion)
        ):
            write_atomically(path, blob.data)
            workspace.say(f"Saved {path.name}")
    else:
        workspace.add_office(OfficeDocument(layout, name=f"Earlier {snapshot.title}"))


def _restore_art(workspace: Workspace, opener: Opener, snapshot: Snapshot, unit: str) -> None:
    files = {path: blob for path, blob in snapshot.files.items() if blob and unit_of(path) == unit}
    if snapshot.source and (pack := opener.pack(snapshot.source)):
        name = unit.rpartition("/")[2]
        workspace.edit(
            f"Restore {name}",
            {pack: pack.value.with_files(files)},
            select=[ItemRef(pack, name), FileRef(pack, unit)],
        )
        workspace.say(f"Restored {name} in {pack.title}. Save to keep it.")
