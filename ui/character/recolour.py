"""Shifts or replaces one part's colours at a time. Nothing changes in the pack until it is applied."""

from functools import partial
from typing import cast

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

from asset_manager.art.png import blank
from asset_manager.art.tint import Rgb, Shade
from asset_manager.blobs import Blob
from asset_manager.studio.kinds import CHARACTER
from asset_manager.studio.recolour import PARTS, Draft, guess_parts, only, ramp_of, swatches, with_swaps
from asset_manager.studio.sheets import kind_of
from ui.character.board import Place, turnaround
from ui.character.board_view import BoardView
from ui.character.changes import add_sheet, copy_name, store_sheet, title_of
from ui.character.pages import Page
from ui.character.pose import PoseBar
from ui.character.ramp_picker import RampPicker
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import run
from ui.widgets.fields import SliderField, form_layout, row_of
from ui.widgets.text import counted, label


class RecolourPage(QWidget):
    def __init__(self, workspace: Workspace, pose: PoseBar, ref: FileRef) -> None:
        super().__init__()
        self._workspace, self._pose, self._ref, self._kind = workspace, pose, ref, kind_of(ref.path)
        self._sheet: Blob | None = None
        self._shown = blank(*self._kind.size)
        self._colours: list[Rgb] = []
        self._parts: dict[str, set[Rgb]] = {}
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
        self._apply, self._save = QPushButton("Apply"), QPushButton("Save as new")
        self._replace.setToolTip("Give the picked colours another colour, and keep their shading")
        self._reset.setToolTip("Take back everything that is not applied yet")
        self._apply.setToolTip("Recolour this sheet")
        self._save.setToolTip(f"Add the result to your pack as a new {self._kind.noun}")
        self._lay_out()
        for part, button in self._part_buttons.items():
            button.setText(part)
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.setToolTip(f"Pick the colours that look like {part.lower()}")
            button.clicked.connect(partial(self._pick_part, part))
        for slider in self._sliders:
            slider.edited.connect(self._shift)
        self._picker.edited.connect(self._refine)
        self.view.pixel_clicked.connect(self._pick_pixel)
        self._replace.clicked.connect(self._choose_replacement)
        self._reset.clicked.connect(self._start_over)
        self._apply.clicked.connect(self._store)
        self._save.clicked.connect(self._save_as_new)

    def show_sheet(self, ref: FileRef, page: Page) -> None:
        self._ref = ref
        if ref.blob is not self._sheet:
            self._sheet, self._shown = ref.blob, ref.blob.image.crop((0, 0, *self._kind.size))
            self._colours = swatches(self._shown)
            self._parts = guess_parts(self._shown) if self._kind is CHARACTER else {}
            self._draft = Draft()
        self._show(self._draft)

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
        column.addWidget(row_of(self._apply, self._save))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.view, 1)
        layout.addWidget(side)

    def _show(self, draft: Draft) -> None:
        self._draft, swaps = draft, draft.swaps
        rows = [
            ("Before", self._shown),
            ("Picked", only(self._shown, draft.picked)),
            ("After", with_swaps(self._shown, swaps)),
        ]
        self.view.show_board(turnaround(self._pose.stage, [(text, Blob.of_image(i), 0) for text, i in rows]))
        self._picker.show_value(self._colours, draft.picked)
        for part, button in self._part_buttons.items():
            button.setEnabled(bool(self._parts.get(part)))
            button.setChecked(bool(draft.picked) and set(draft.picked) == self._parts.get(part))
        for slider, value in zip(self._sliders, draft.shade[:3], strict=True):
            slider.show_value(round(value))
        for widget in (*self._sliders, self._replace):
            widget.setEnabled(bool(draft.picked))
        for widget in (self._reset, self._apply, self._save):
            widget.setEnabled(bool(swaps))
        if swaps:
            self._note.setText(f"{counted(len(swaps), 'colour')} changed, not applied yet.")
        elif draft.picked:
            self._note.setText(f"{counted(len(draft.picked), 'colour')} picked.")
        else:
            self._note.setText("Click a swatch or a figure.")

    def _pick_part(self, part: str) -> None:
        self._show(self._draft.turned_to(self._parts[part]))

    def _refine(self, picked: set[Rgb]) -> None:
        self._show(self._draft.refined(picked))

    def _pick_pixel(self, place: Place, x: int, y: int, adding: bool) -> None:
        """Looks at the Before row, whichever row was clicked."""
        if not (board := self.view.board):
            return
        frame = board.stage.frame(board.figure((0, place[1])), self.view.frame_index)
        colour = cast("tuple[int, int, int, int]", frame.getpixel((x, y)))[:3]
        if colour not in self._colours:
            return
        if adding:
            self._refine(set(self._draft.picked ^ {colour}))
        else:
            part = next((part for part in self._parts.values() if colour in part), None)
            self._show(self._draft.turned_to(part or ramp_of(colour, self._colours)))

    def _shift(self) -> None:
        hue, saturation, brightness = (slider.value for slider in self._sliders)
        self._show(self._draft._replace(shade=Shade(hue, saturation, brightness)))

    def _choose_replacement(self) -> None:
        before = self._draft
        middle = [colour for colour in self._colours if colour in before.picked][len(before.picked) // 2]
        dialog = QColorDialog(QColor(*before.swaps.get(middle, middle)), self)
        dialog.setWindowTitle("Replace the picked colours with")
        dialog.currentColorChanged.connect(self._replace_with)
        if run(dialog):
            self._replace_with(dialog.selectedColor())
        else:
            self._show(before)

    def _replace_with(self, colour: QColor) -> None:
        self._show(self._draft._replace(target=(colour.red(), colour.green(), colour.blue()), shade=Shade()))

    def _start_over(self) -> None:
        self._show(Draft(self._draft.picked))

    def _store(self) -> None:
        with self._workspace.refusing():
            image = with_swaps(self._ref.blob.image, self._draft.swaps)
            store_sheet(self, self._workspace, self._ref, f"Recolour {title_of(self._ref)}", image)

    def _save_as_new(self) -> None:
        ref, sheet = self._ref, Blob.of_image(with_swaps(self._shown, self._draft.swaps))
        step = f"Save {title_of(ref)} recoloured"
        with self._workspace.refusing():
            if new := add_sheet(self, self._workspace, self._kind, sheet, copy_name(ref), step):
                self._workspace.moved.emit(ref, new)
