"""File > New office."""

from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout, QLabel, QRadioButton, QVBoxLayout, QWidget

from asset_manager import limits
from asset_manager.layout.model import Layout
from asset_manager.office.render import render_still
from asset_manager.office.templates import SMALLEST_ROOM, empty_office, one_room
from asset_manager.packs.library import Library
from ui.state.documents import OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField, form_layout
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import label

_PREVIEW_SIDE = 240


class NewOfficeDialog(FormDialog):
    """Asks what a new office starts as."""

    def __init__(self, parent: QWidget, library: Library) -> None:
        super().__init__(parent, "New office", "Create")
        self._library = library
        self._empty, self._room = QRadioButton("&Empty"), QRadioButton("One &room")
        self._copy = QRadioButton("A copy of the &default")
        self._room.setChecked(True)
        if library.default_layout is None:
            self._copy.setEnabled(False)
            self._copy.setToolTip("The base art has no default office that can be read.")
        self._cols = NumberField("Width", SMALLEST_ROOM, limits.GRID_SIDE, suffix=" tiles")
        self._rows = NumberField("Height", SMALLEST_ROOM, limits.GRID_SIDE, suffix=" tiles")
        self._cols.setValue(14)
        self._rows.setValue(11)
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
        self._preview.setAccessibleName("Preview of the new office")
        self._preview.setFrameShape(QFrame.Shape.StyledPanel)
        self._preview.setFixedSize(_PREVIEW_SIDE + 16, _PREVIEW_SIDE + 16)

        choices, column = QButtonGroup(self), QVBoxLayout()
        column.setSpacing(6)
        for button in (self._empty, self._room, self._copy):
            choices.addButton(button)
            column.addWidget(button)
        self._size = QWidget()
        form = form_layout(self._size)
        form.setContentsMargins(0, 8, 0, 8)
        for field in (self._cols, self._rows):
            form.addRow(f"{field.accessibleName()}:", field)
            field.edited.connect(self._refresh)
        column.addWidget(self._size)
        column.addWidget(label("Painting past the edge grows an office later.", wrap=True, muted=True))
        column.addStretch()
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addLayout(column, 1)
        row.addWidget(self._preview)
        self.body.addLayout(row)
        self.setTabOrder(self._cols, self._rows)
        self._room.setFocus()
        choices.buttonToggled.connect(self._refresh)
        self._refresh()

    @property
    def office(self) -> Layout:
        if self._copy.isChecked() and self._library.default_layout:
            return self._library.default_layout
        make = empty_office if self._empty.isChecked() else one_room
        return make(self._library, self._cols.value(), self._rows.value())

    def _refresh(self) -> None:
        self._size.setEnabled(not self._copy.isChecked())
        if self._empty.isChecked():
            self._preview.setText("Nothing but void,\nto paint rooms on.")
        else:
            picture = render_still(self.office, self._library)
            self._preview.setPixmap(thumbnail(picture, _PREVIEW_SIDE, self.devicePixelRatio()))


def new_office(parent: QWidget, workspace: Workspace) -> None:
    dialog = NewOfficeDialog(parent, workspace.library)
    if run(dialog):
        taken = {office.title for office in workspace.offices}
        names = ("Untitled office" + (f" {number}" if number > 1 else "") for number in count(1))
        workspace.add_office(OfficeDocument(dialog.office, name=next(n for n in names if n not in taken)))
