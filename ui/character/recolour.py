"""Shifts or replaces one part's colours at a time. Each change is an edit, so none can be lost."""

from functools import partial

from PIL.Image import Image
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QColorDialog,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from asset_manager.art.tint import Rgb, Shade
from asset_manager.blobs import Blob
from asset_manager.characters.body_parts import PARTS
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.recolour import ColourPick, Draft, guess_parts, highlighted, ramp_of, swatches
from asset_manager.characters.sheets import kind_of
from asset_manager.pixels.colours import colour_at
from asset_manager.png import blank
from ui.character.board import Place, turnaround
from ui.character.board_view import BoardView
from ui.character.changes import add_sheet, copy_name, credits_for_copy, store_sheet, title_of
from ui.character.pages import Page
from ui.character.pose import PoseBar
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import run
from ui.widgets.fields import SliderField, form_layout, row_of
from ui.widgets.ramp_picker import RampPicker
from ui.widgets.text import counted, label


class RecolourPage(QWidget):
    """The page that shifts or replaces the colours of one part of a figure."""

    def __init__(self, workspace: Workspace, pose: PoseBar, ref: FileRef) -> None:
        super().__init__()
        self._workspace, self._pose, self._ref, self._kind = workspace, pose, ref, kind_of(ref.path)
        self._sheet: Blob | None = None
        self._origin, self._origin_ref = ref.blob, ref
        """The sheet before this recolouring."""
        self._drafts: dict[Blob, Draft] = {}
        """What led from the origin to each version of the sheet, so that undo moves the sliders too."""
        self._is_held = False
        self._shown = blank(*self._kind.size)
        self._colours: list[Rgb] = []
        self._parts: dict[str, ColourPick] = {}
        self._draft = Draft()
        self.view = BoardView("Recolouring", workspace.clock)
        self._part_buttons = {part: QToolButton() for part in PARTS}
        self._picker, self._note = RampPicker("Colours"), label(wrap=True, muted=True)
        self._sliders = (
            SliderField("Part hue", -180, 180),
            SliderField("Part saturation", -100, 100),
            SliderField("Part brightness", -100, 100),
        )
        self._replace, self._reset = QPushButton("Replace with…"), QPushButton("Reset")
        self._save = QPushButton(f"Save as new {self._kind.noun}")
        self._replace.setToolTip("Give the picked colours another colour, and keep their shading")
        self._reset.setToolTip("Go back to the colours of the Before row")
        self._save.setToolTip(
            f"Add the result as a new {self._kind.noun}, and give this one its colours back"
        )
        self._lay_out()
        for part, button in self._part_buttons.items():
            button.setText(part)
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.setToolTip(f"Pick what looks like {part.lower()}")
            button.clicked.connect(partial(self._pick_part, part))
        for slider in self._sliders:
            slider.edited.connect(self._shift)
            slider.slider.installEventFilter(self)
            slider.number.installEventFilter(self)
        self._picker.edited.connect(self._refine)
        self.view.pixel_clicked.connect(self._pick_pixel)
        self._replace.clicked.connect(self._choose_replacement)
        self._reset.clicked.connect(self._start_over)
        self._save.clicked.connect(self._save_as_new)

    def show_sheet(self, ref: FileRef, page: Page) -> None:
        self._ref, sheet = ref, ref.blob
        if sheet not in self._drafts:
            self._origin, self._drafts = sheet, {sheet: Draft()}
            self._shown = self._kind.used_part(sheet.image)
            self._colours = swatches(self._shown)
            self._parts = guess_parts(self._shown) if self._kind is CHARACTER else {}
        if sheet is self._origin:
            self._origin_ref = ref
        if sheet is not self._sheet:
            self._sheet, self._draft = sheet, self._drafts[sheet]
        self._show(self._draft)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Storing may ask a question, which must wait until the hand lets go."""
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._is_held = True
            self._workspace.history.end_merge()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._is_held = False
            QTimer.singleShot(0, self, self._store)
        return False

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(256)
        column, form, parts = QVBoxLayout(side), form_layout(), row_of(*self._part_buttons.values())
        column.setContentsMargins(6, 0, 6, 6)
        column.setSpacing(4)
        form.setContentsMargins(0, 0, 0, 0)
        for text, slider in zip(("Hue", "Saturation", "Brightness"), self._sliders, strict=True):
            form.addRow(text, slider)
        column.addWidget(parts)
        parts.setVisible(self._kind is CHARACTER)
        column.addWidget(self._picker, 1)
        column.addWidget(self._note)
        column.addLayout(form)
        column.addWidget(row_of(self._replace, self._reset))
        column.addWidget(self._save)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.view, 1)
        layout.addWidget(side)

    def _show(self, draft: Draft) -> None:
        self._draft, picked, after = draft, draft.picked.colours, draft.applied_to(self._shown)
        is_changed = after != self._shown
        rows = [
            ("Before", self._shown),
            ("Picked", highlighted(self._shown, draft.picked)),
            ("After", after),
        ]
        self.view.show_board(turnaround(self._pose.stage, [(text, Blob.of_image(i), 0) for text, i in rows]))
        self._picker.show_value(self._colours, picked)
        for part, button in self._part_buttons.items():
            button.setEnabled(bool(self._parts.get(part, ColourPick()).colours))
            button.setChecked(bool(picked) and draft.picked == self._parts.get(part))
        for slider, value in zip(self._sliders, draft.shade[:3], strict=True):
            slider.show_value(round(value))
        for widget in (*self._sliders, self._replace):
            widget.setEnabled(bool(picked))
        self._reset.setEnabled(is_changed)
        is_copy = self._ref != self._origin_ref
        self._save.setEnabled(is_changed and not is_copy)
        if is_changed:
            count = len({colour for step in draft.steps for colour in step.picked.colours})
            self._note.setText(f"{counted(count, 'colour')} changed{' in your copy' * is_copy}.")
        elif picked:
            self._note.setText(f"{counted(len(picked), 'colour')} picked.")
        else:
            self._note.setText("Click a swatch or a figure.")

    def _pick_part(self, part: str) -> None:
        self._show(self._draft.turned_to(self._parts[part]))

    def _refine(self, picked: set[Rgb]) -> None:
        self._change(self._draft.refined(picked))

    def _pick_pixel(self, place: Place, x: int, y: int, adding: bool) -> None:
        """Looks at the Before row, whichever row was clicked."""
        if not (board := self.view.board):
            return

        def colour_in(sheet: Image) -> Rgb:
            figure = board.figure(place)._replace(sheet=Blob.of_image(sheet))
            return colour_at(board.stage.frame(figure, self.view.frame_index), (x, y))[:3]

        if (colour := colour_in(self._shown)) not in self._colours:
            return
        if adding:
            self._refine(set(self._draft.picked.colours ^ {colour}))
        else:
            under = (part for part in self._parts.values() if colour_in(part.cut_from(self._shown)) == colour)
            ramp = ColourPick(frozenset(ramp_of(colour, self._colours)))
            self._show(self._draft.turned_to(next(under, ramp)))

    def _shift(self) -> None:
        hue, saturation, brightness = (slider.value for slider in self._sliders)
        self._change(self._draft._replace(shade=Shade(hue, saturation, brightness)))

    def _choose_replacement(self) -> None:
        before = self._draft
        picked = [colour for colour in self._colours if colour in before.picked.colours]
        dialog = QColorDialog(QColor(*before.target or picked[len(picked) // 2]), self)
        dialog.setWindowTitle("Replace the picked colours with")
        # Over the swatches rather than the figures, which follow the colour as it is chosen.
        corner = self.view.mapToGlobal(self.view.rect().topRight())
        last_x = self.screen().availableGeometry().right() - dialog.sizeHint().width()
        dialog.move(min(corner.x(), last_x), corner.y())
        dialog.currentColorChanged.connect(self._replace_with)
        if run(dialog):
            self._replace_with(dialog.selectedColor())
            self._store()
        else:
            self._show(before)

    def _replace_with(self, colour: QColor) -> None:
        self._show(self._draft._replace(target=(colour.red(), colour.green(), colour.blue()), shade=Shade()))

    def _start_over(self) -> None:
        self._workspace.history.end_merge()
        self._change(Draft(self._draft.picked))

    def _change(self, draft: Draft) -> None:
        self._show(draft)
        if not self._is_held:
            self._store()

    def _store(self) -> None:
        """Key presses in a row on one part are one undo step."""
        ref, draft, stored = self._ref, self._draft, self._drafts[self._ref.blob]
        if draft.steps == stored.steps:
            return
        sheet = Blob.of_image(draft.applied_to(self._origin.image)) if draft.steps else self._origin
        self._drafts[sheet] = draft
        with self._workspace.refusing():
            step, merge = f"Recolour {title_of(ref)}", (ref, draft.picked)
            if not store_sheet(self, self._workspace, ref, step, sheet, merge):
                self._show(stored.turned_to(draft.picked))

    def _save_as_new(self) -> None:
        workspace, ref, origin, merge = self._workspace, self._ref, self._origin, object()
        sheet = Blob.of_image(self._draft.applied_to(self._shown))
        step = f"Save {title_of(ref)} recoloured"
        with workspace.refusing():
            if new := add_sheet(
                self, workspace, self._kind, sheet, copy_name(ref), step, merge, credits_for_copy(ref)
            ):
                restored = ref.document.value.with_files({ref.path: origin})
                workspace.edit(step, {ref.document: restored}, merge=merge)
                workspace.moved.emit(ref, new)
