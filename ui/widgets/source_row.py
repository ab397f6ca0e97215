"""The file that an item, a character or a pet follows, as a row of a form."""

from pathlib import PureWindowsPath

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout, QPushButton, QSizePolicy

from asset_manager.characters.kinds import KINDS
from asset_manager.characters.sheets import links_path
from asset_manager.furniture.item import LINKS
from asset_manager.importing.source_links import links_in
from asset_manager.packs.credits import item_path
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.fields import row_of
from ui.widgets.text import counted, label, tooltip


class SourceRow(QObject):
    """Adds Follows and Unlink to an Inspector's form, while anything selected follows a file."""

    def __init__(self, form: QFormLayout, workspace: Workspace) -> None:
        super().__init__(form)
        self._form, self._workspace, self._name = form, workspace, label()
        self._name.setAccessibleName("Follows")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        unlink = QPushButton("Unlink")
        unlink.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        unlink.setToolTip("Keep the art as it is now, whatever is saved to that file")
        self._row = row_of(self._name, unlink)
        form.addRow("Follows", self._row)
        unlink.clicked.connect(self._unlink)
        workspace.selection_changed.connect(self._refresh)
        workspace.library_changed.connect(self._refresh)
        self._refresh()

    def _records(self) -> list[tuple[PackDocument, str]]:
        selected = self._workspace.selected
        records = [(ref.document, f"{item_path(ref.folder)}/{LINKS}") for ref in selected(ItemRef)]
        records += [(ref.document, links_path(ref.path)) for ref in selected(FileRef) if ref.kind in KINDS]
        return [(document, path) for document, path in records if not document.locked]

    def _refresh(self) -> None:
        found = (links_in(document.value.file(path)) for document, path in self._records())
        files = sorted({link.file for links in found if links for link in links.sources})
        # It takes either slash, and the pack may come from another system.
        self._name.setText(PureWindowsPath(files[0]).name if len(files) == 1 else counted(len(files), "file"))
        self._name.setToolTip(tooltip("\n".join(["Saving there updates the art here.", *files[:10]])))
        self._form.setRowVisible(self._row, bool(files))

    def _unlink(self) -> None:
        changes: dict[PackDocument, dict[str, None]] = {}
        for document, path in self._records():
            changes.setdefault(document, {})[path] = None
        values = ((document, document.value.with_files(gone)) for document, gone in changes.items())
        self._workspace.edit("Unlink from the source", dict(values))
