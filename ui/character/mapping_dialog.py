"""Says which part of a sheet is which frame, with the result playing below it."""

from itertools import pairwise
from typing import cast

from PIL.Image import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QHBoxLayout, QWidget

from asset_manager.art.characters import Activity
from asset_manager.blobs import Blob
from asset_manager.characters.conventions import CONVENTIONS, Convention
from asset_manager.characters.kinds import CHARACTER, KINDS, PET, ROWS, Cell, SheetKind
from asset_manager.characters.mapping import (
    SheetMapping,
    aligned,
    imported_sheet,
    shrunk_to_fit,
    with_mirrored,
    with_pick,
    with_same_change,
)
from asset_manager.characters.recognition import SheetGuess, guess_sheet, sheet_by
from asset_manager.characters.stage import Stage, floor_choices
from asset_manager.pixels.background import corner_colour, guess_background
from asset_manager.pixels.geometry import Rect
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

_HOW = "Drag a frame from the source onto the result to use it there. Double-click one to mirror it."


def guessed(parent: QWidget, picture: Image, kind: SheetKind) -> SheetGuess | None:
    return run_task(parent, "Looking for the frames", lambda progress: guess_sheet(picture, kind))


class MappingDialog(FormDialog):
    """Maps a sheet's frames: into new characters or a pet if given a `name`, else in place."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        picture: Image,
        guess: SheetGuess,
        name: str | None = None,
    ) -> None:
        super().__init__(parent, title, "Remap" if name is None else "Import")
        self._picture, self._library, self._is_new = picture, workspace.library, name is not None
        self._guess, self._at_last_enter = guess, guess.people[0]
        self._kind = ChoiceField("Import as", [(kind.noun.title(), kind) for kind in KINDS.values()])
        self._name = TextField("Name")
        self._name.show_value(name or "")
        self._preset = ChoiceField("Layout", [("By the art", None), *((c.name, c) for c in CONVENTIONS)])
        self._person = ChoiceField("Person")
        background = guess_background(picture) or corner_colour(picture)
        self._form = MappingForm(picture.size, background, guess.people[0])
        own_fields = [self._kind, self._name, self._preset, self._person]
        for row, field in enumerate(own_fields):
            self._form.form.insertRow(row, field.accessibleName(), field)
        self._form.form.setRowVisible(self._kind, self._is_new)
        self._form.setFixedWidth(310)
        self._source_view, self._result_view = SheetView("Source sheet"), SheetView("Result sheet")
        self._source_view.drag_onto(self._result_view)
        self.preview = BoardView("Result preview", workspace.clock)
        self._activity = ChoiceField("State")
        self._source_title, self._result_title = label(bold=True), label(bold=True)
        self._doubt, self._note = label(wrap=True, bold=True), label(wrap=True)
        self._lay_out()
        for before, after in pairwise([*own_fields, *self._form.fields]):
            self.setTabOrder(before, after)
        self._kind.edited.connect(self._take_kind)
        self._preset.edited.connect(self._take_preset)
        self._person.edited.connect(self._show)
        self._name.textChanged.connect(self._show_result)
        self._activity.edited.connect(self._show_result)
        self._form.edited.connect(self._take)
        self._form.fit_requested.connect(lambda: self._change(shrunk_to_fit(self._source, self.mapping)))
        self._source_view.dropped.connect(self._pick)
        self._result_view.double_clicked.connect(self._mirror)
        self._start(guess)
        self.accept_button.setFocus()

    @property
    def mapping(self) -> SheetMapping:
        """Of the person who is shown."""
        return self._guess.people[cast("int | None", self._person.value) or 0]

    @property
    def sheets(self) -> list[Blob]:
        """Of the chosen person, or of everyone."""
        chosen = self._guess.people if self._person.value is None else [self.mapping]
        return [Blob.of_image(imported_sheet(self._source, mapping).sheet) for mapping in chosen]

    @property
    def pet_name(self) -> str:
        return self._name.text().strip()

    @property
    def _source(self) -> Image:
        return self._guess.source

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
        views.addWidget(self._source_title, 0, 0)
        views.addWidget(self._source_view, 1, 0, 3, 1)
        views.addWidget(self._result_title, 0, 1)
        views.addWidget(self._result_view, 1, 1)
        views.addWidget(row_of(label("Preview", bold=True), self._activity), 2, 1)
        views.addWidget(self.preview, 3, 1)
        views.addWidget(label(_HOW, wrap=True, muted=True), 4, 0, 1, 2)
        views.setColumnStretch(0, 4)
        views.setColumnStretch(1, 5)
        views.setRowStretch(1, 3)
        views.setRowStretch(3, 2)
        row = QHBoxLayout()
        row.addWidget(self._form)
        row.addLayout(views, 1)
        self.body.addWidget(self._doubt)
        self.body.addLayout(row, 1)
        self.body.addWidget(self._note)
        self.resize_within_screen(1300, 720)

    def _start(self, guess: SheetGuess) -> None:
        self._guess, kind, count = guess, guess.people[0].kind, len(guess.people)
        everyone = [(f"All {count}", None)] if self._is_new else []
        self._person.set_choices([*everyone, *((f"Number {n + 1}", n) for n in range(count))])
        self._person.setCurrentIndex(0)
        self._kind.show_value(kind)
        self._preset.show_value(guess.convention)
        self._form.form.setRowVisible(self._name, self._is_new and kind is PET)
        self._form.form.setRowVisible(self._preset, kind is CHARACTER)
        self._form.form.setRowVisible(self._person, count > 1)
        self._form.has_grid = guess.source is self._picture or not guess.people[0].picks
        self._activity.set_choices(activity_choices(kind))
        self._activity.show_value(Activity.WALK)
        self._doubt.setText(f"{guess.doubt} Check the four directions in the preview.")
        self._doubt.setVisible(bool(guess.doubt))
        is_as_given = guess.source is self._picture
        self._source_title.setText("Source, {}×{}".format(*self._picture.size) if is_as_given else "Poses")
        self._show()

    def _take_kind(self, kind: SheetKind) -> None:
        if kind is not self.mapping.kind:
            self._start(guessed(self, self._picture, kind) or self._guess)

    def _take_preset(self, convention: Convention | None) -> None:
        picture = self._picture
        self._start(
            run_task(self, "Cutting the frames", lambda progress: sheet_by(picture, convention))
            or self._guess
            if convention
            else guessed(self, picture, CHARACTER) or self._guess
        )

    def _take(self, mapping: SheetMapping) -> None:
        resized = (mapping.frame, mapping.shrink) != (self.mapping.frame, self.mapping.shrink)
        self._change(aligned(self._source, mapping) if resized else mapping)

    def _cell_at(self, point: QPointF) -> Cell | None:
        return next((c for c in self.mapping.kind.cells if Rect(*c.box).contains(point.x(), point.y())), None)

    def _pick(self, source: QPointF, target: QPointF) -> None:
        if cell := self._cell_at(target):
            self._change(with_pick(self.mapping, cell, self.mapping.pick_at(source.x(), source.y())))

    def _mirror(self, point: QPointF) -> None:
        if cell := self._cell_at(point):
            self._change(with_mirrored(self.mapping, cell))

    def _change(self, mapping: SheetMapping) -> None:
        people = [with_same_change(each, self.mapping, mapping) for each in self._guess.people]
        self._guess = self._guess._replace(people=people)
        self._show()

    def _show(self) -> None:
        mapping, cells = self.mapping, self.mapping.kind.cells
        self._mapped = imported_sheet(self._source, mapping)
        self._form.show_value(mapping)
        frames = dict.fromkeys((mapping.source_box(cell) for cell in cells), "")
        for row, name in reversed(list(enumerate(ROWS))):
            first = min((cell for cell in cells if cell.row == row), key=mapping.source_box)
            frames[mapping.source_box(first)] = (
                "Left" if name == "Right" and mapping.is_mirrored(first) else name
            )
        self._source_view.show_sheet(self._source, sorted(frames.items(), key=lambda frame: frame[1]))
        self._source_view.frame_at = lambda x, y: mapping.box_of(mapping.pick_at(x, y))
        self._result_view.show_sheet(self._mapped.sheet, [(cell.box, "") for cell in cells])
        self._result_view.show_headings(mapping.kind.columns, ROWS)
        self._result_title.setText("Result, {}×{}".format(*mapping.kind.size))
        self._show_result()

    def _show_result(self) -> None:
        kind, (sheet, cut, empty) = self.mapping.kind, self._mapped
        floor = next((floor for _, floor in floor_choices(self._library)), None)
        stage = Stage(self._library, kind, cast("Activity", self._activity.value), floor)
        self.preview.show_board(turnaround(stage, [("", Blob.of_image(sheet), 0)]))
        is_nameless = self._is_new and kind is PET and not self.pet_name
        count = len(self._guess.people) if self._person.value is None else 1
        notes = (
            is_nameless and "A pet needs a name.",
            cut and f"Cut off at the frames' edges: {counted(cut, 'pixel')}. Shrink or move to keep them.",
            empty and f"Empty: {counted(empty, 'frame')}. Check the frame size, rows and frames.",
            count > 1 and f"{count} characters are added; the first is shown.",
        )
        fine = "" if self._guess.doubt else "Every frame fits."
        self._note.setText(" ".join(note for note in notes if note) or fine)
        self._note.setVisible(bool(self._note.text()))
        self.accept_button.setEnabled(not is_nameless and empty < len(kind.cells))
