"""Says which part of a sheet is which frame, with the result playing beside it."""

from itertools import pairwise
from typing import cast

from PIL.Image import Image
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QHBoxLayout, QWidget

from asset_manager.art.characters import Activity
from asset_manager.blobs import Blob
from asset_manager.characters.guess import guess_mapping
from asset_manager.characters.kinds import KINDS, PET, ROWS, SheetKind
from asset_manager.characters.mapping import SheetMapping, aligned, apply_mapping, shrunk_to_fit
from asset_manager.characters.stage import Stage, floor_choices
from asset_manager.pixels.background import corner_colour
from ui.character.board import turnaround
from ui.character.board_view import BoardView
from ui.character.mapping_form import MappingForm
from ui.character.pose import activity_choices
from ui.character.sheet_view import SheetView
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import ChoiceField, TextField, row_of
from ui.widgets.tasks import run_task
from ui.widgets.text import counted, label


def guessed(parent: QWidget, source: Image, kind: SheetKind) -> SheetMapping | None:
    return run_task(parent, "Looking for the frames", lambda progress: guess_mapping(source, kind))


class MappingDialog(FormDialog):
    """Maps a sheet's frames: into a new character or pet if given a `name`, else in place."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        source: Image,
        mapping: SheetMapping,
        name: str | None = None,
    ) -> None:
        super().__init__(parent, title, "Remap" if name is None else "Import")
        self._source, self._library, self._is_new = source, workspace.library, name is not None
        self.mapping = self._at_last_enter = mapping
        self._kind = ChoiceField("Import as", [(kind.noun.title(), kind) for kind in KINDS.values()])
        self._name = TextField("Name")
        self._name.show_value(name or "")
        self._form = MappingForm(source.size, corner_colour(source), mapping)
        self._form.form.insertRow(0, "Import as", self._kind)
        self._form.form.insertRow(1, "Name", self._name)
        self._form.form.setRowVisible(self._kind, self._is_new)
        self._form.setFixedWidth(310)
        self._source_view, self._result_view = SheetView("Source sheet"), SheetView("Result sheet")
        self.preview = BoardView("Result preview", workspace.clock)
        self._activity = ChoiceField("State")
        self._result_title, self._note = label(bold=True), label(wrap=True)
        self._lay_out()
        for before, after in pairwise([self._kind, self._name, *self._form.fields]):
            self.setTabOrder(before, after)
        self._kind.edited.connect(self._take_kind)
        self._name.textChanged.connect(self._show_result)
        self._activity.edited.connect(self._show_result)
        self._form.edited.connect(self._take)
        self._form.fit_requested.connect(self._fit)
        self._start(mapping)
        self.accept_button.setFocus()

    @property
    def pet_name(self) -> str:
        return self._name.text().strip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on a changed number shows its effect first, and a second Enter accepts."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (
            is_enter
            and isinstance(self.focusWidget(), QAbstractSpinBox)
            and self.mapping != self._at_last_enter
        ):
            self._at_last_enter = self.mapping
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        views = QGridLayout()
        views.addWidget(label(f"Source, {self._source.width}x{self._source.height}", bold=True), 0, 0)
        views.addWidget(self._source_view, 1, 0, 3, 1)
        views.addWidget(self._result_title, 0, 1)
        views.addWidget(self._result_view, 1, 1)
        views.addWidget(row_of(label("Preview", bold=True), self._activity), 2, 1)
        views.addWidget(self.preview, 3, 1)
        views.setColumnStretch(0, 1)
        views.setColumnStretch(1, 1)
        views.setRowStretch(1, 2)
        views.setRowStretch(3, 1)
        row = QHBoxLayout()
        row.addWidget(self._form)
        row.addLayout(views, 1)
        self.body.addLayout(row, 1)
        self.body.addWidget(self._note)
        self.resize(QSize(1260, 600).boundedTo(self.screen().availableSize() * 0.95))

    def _start(self, mapping: SheetMapping) -> None:
        self._kind.show_value(mapping.kind)
        self._form.form.setRowVisible(self._name, self._is_new and mapping.kind is PET)
        self._activity.set_choices(activity_choices(mapping.kind))
        self._activity.show_value(Activity.WALK)
        self._show(mapping)

    def _take_kind(self, kind: SheetKind) -> None:
        if kind is not self.mapping.kind:
            self._start(guessed(self, self._source, kind) or self.mapping)

    def _take(self, mapping: SheetMapping) -> None:
        resized = (mapping.frame, mapping.shrink) != (self.mapping.frame, self.mapping.shrink)
        self._show(aligned(self._source, mapping) if resized else mapping)

    def _fit(self) -> None:
        self._show(shrunk_to_fit(self._source, self.mapping))

    def _show(self, mapping: SheetMapping) -> None:
        self.mapping, self._mapped = mapping, apply_mapping(self._source, mapping)
        self.sheet, cells = Blob.of_image(self._mapped.sheet), mapping.kind.cells
        self._form.show_value(mapping)
        first, names = min(cells[:3], key=lambda cell: mapping.columns[cell.column]).column, list(ROWS)
        if mapping.side_faces_left:
            names[-1] = "Left"
        frames = [(mapping.source_box(c), names[c.row] if c.column == first else "") for c in cells]
        self._source_view.show_sheet(self._source, sorted(frames, key=lambda frame: frame[1]))
        self._result_view.show_sheet(self.sheet.image, [(cell.box, "") for cell in cells])
        self._result_title.setText(f"Result, {mapping.kind.size_text}")
        self._show_result()

    def _show_result(self) -> None:
        kind, (_, cut, empty) = self.mapping.kind, self._mapped
        floor = next((floor for _, floor in floor_choices(self._library)), None)
        stage = Stage(self._library, kind, cast("Activity", self._activity.value), floor)
        self.preview.show_board(turnaround(stage, [("", self.sheet, 0)]))
        is_nameless = self._is_new and kind is PET and not self.pet_name
        notes = (
            is_nameless and "A pet needs a name.",
            cut and f"Cut off at the frames' edges: {counted(cut, 'pixel')}. Shrink or move to keep them.",
            empty and f"Empty: {counted(empty, 'frame')}. Check the frame size, rows and frames.",
        )
        self._note.setText(" ".join(note for note in notes if note) or "Every frame fits.")
        self.accept_button.setEnabled(not is_nameless and empty < len(kind.cells))
