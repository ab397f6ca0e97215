"""Chooses what a new character or pet starts from."""

from typing import cast

from PySide6.QtWidgets import QWidget

from asset_manager.art.characters import Activity
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import PET, SheetKind
from asset_manager.characters.stage import Stage
from asset_manager.png import blank
from ui.character.board import turnaround
from ui.character.board_view import BoardView
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import ChoiceField, TextField, form_layout


class NewSheetDialog(FormDialog):
    """Asks what a new character or pet starts from."""

    def __init__(self, parent: QWidget, workspace: Workspace, kind: SheetKind) -> None:
        super().__init__(parent, f"New {kind.noun}", "Create")
        self._stage = Stage(workspace.library, kind, Activity.WALK, None)
        self._empty = Blob.of_image(blank(*kind.size))
        loaded = enumerate(kind.loaded(workspace.library))
        sound = [
            (n, sheet) for n, sheet in loaded if not sheet.blob.image_error and kind.fits(sheet.blob.image)
        ]
        choices = [(f"{kind.index_name} {n}: {sheet.name}", sheet.blob) for n, sheet in sound]
        self._template = ChoiceField("Start from", [*choices, ("An empty sheet", self._empty)])
        for ref in workspace.selected(FileRef)[:1]:
            if any(ref.blob is blob for _, blob in choices):
                self._template.show_value(ref.blob)
        self._name = TextField("Name")
        self._name.show_value("My pet")
        self._name.selectAll()
        self._preview = BoardView("Template preview", workspace.clock)
        self._preview.setMinimumSize(480, 170)
        form = form_layout()
        form.addRow("Name", self._name)
        form.setRowVisible(self._name, kind is PET)
        form.addRow("Start from", self._template)
        self.body.addLayout(form)
        self.body.addWidget(self._preview, 1)
        self.resize(540, 280)
        self._template.edited.connect(self._show)
        self._name.textChanged.connect(self._show)
        (self._name if kind is PET else self._template).setFocus()
        self._show()

    @property
    def name(self) -> str:
        return self._name.text().strip()

    @property
    def sheet(self) -> Blob:
        return cast("Blob", self._template.value)

    @property
    def is_empty(self) -> bool:
        return self.sheet is self._empty

    def _show(self) -> None:
        self._preview.show_board(turnaround(self._stage, [("", self.sheet, 0)]))
        self.accept_button.setEnabled(bool(self.name))
