"""The numbers of a mapping. Rows and columns count from 1 here, as users count them."""

from dataclasses import replace
from typing import cast

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLabel, QWidget

from asset_manager.art.tint import Rgb
from asset_manager.characters.kinds import CHARACTER, PET, ROWS
from asset_manager.characters.mapping import LARGEST_FRAME, SheetMapping
from ui.widgets.fields import ChoiceField, NumberField, dialog_button, form_layout, row_of

_MOST_FRAMES = 999
_ORDERS = {
    "A row each": (False, False),
    "A column each": (True, False),
    "All in one row": (False, True),
    "All in one column": (True, True),
}
"""Whether the sheet is turned, and whether it is a strip."""


class MappingForm(QWidget):
    """The fields of a sheet mapping."""

    edited = Signal(object)
    fit_requested = Signal()

    def __init__(self, size: tuple[int, int], background: Rgb, mapping: SheetMapping) -> None:
        super().__init__()
        self._mapping, self._background = mapping, background
        self.has_grid = True
        """False for loose poses, which are assigned by dragging alone."""
        longest = max(size)
        self._frame = [NumberField(f"Frame {side}", 1, longest) for side in ("width", "height")]
        self._side_width = NumberField("Side frame width", 1, longest)
        self._margin = [NumberField(f"{side} margin", -longest, longest) for side in ("Left", "Top")]
        self._nudge = [NumberField(f"Move {way}", -LARGEST_FRAME, LARGEST_FRAME) for way in ("right", "down")]
        self._rows = [NumberField(f"{name} row", 1, _MOST_FRAMES) for name in ROWS]
        self._columns = [NumberField("", 1, _MOST_FRAMES) for _ in CHARACTER.columns]
        self._shrink = QDoubleSpinBox(minimum=1, maximum=longest, suffix="×")
        self._shrink.setAccessibleName("Shrink")
        self._shrink.setKeyboardTracking(False)
        self._order = ChoiceField("Directions", _ORDERS.items())
        self._strip = NumberField("Frames per direction", 1, _MOST_FRAMES)
        self._strip.show_value(len(mapping.kind.columns))
        self._faces_left, self._clear = QCheckBox("It faces left"), QCheckBox("Clear the background")
        self._faces_left.setToolTip("Flip this row, since Pixel Agents wants it facing right")
        self._clear.setToolTip("Take the colour behind the figures for clear")
        self._redrawn = QCheckBox("Draw a new outline")
        self._redrawn.setToolTip("Shrinking otherwise skips pixels, which suits only art that was enlarged")
        fit = dialog_button("To fit")
        fit.setToolTip("Shrink just enough for the largest figure to fit its frame")
        fit.clicked.connect(self.fit_requested)

        self.form = form = form_layout(self)
        form.setContentsMargins(0, 0, 0, 0)
        self._grid_rows = [row_of(*self._frame), row_of(*self._margin), self._clear, self._order]
        form.addRow("Frame size", self._grid_rows[0])
        form.addRow("Side width", self._side_width)
        form.addRow("Margin", self._grid_rows[1])
        form.addRow("Shrink by", row_of(self._shrink, fit))
        form.addRow("", self._redrawn)
        form.addRow("Move by", row_of(*self._nudge))
        form.addRow("", self._clear)
        form.addRow("Directions", self._order)
        form.addRow("Frames each", self._strip)
        self._row_fields = [*self._rows[:2], row_of(self._rows[2], self._faces_left)]
        for name, row in zip(ROWS, self._row_fields, strict=True):
            form.addRow(name, row)
        self._column_rows = [row_of(*self._columns[a:b]) for a, b in ((0, 3), (3, 5), (5, 7))]
        self._idle = [NumberField("", 1, _MOST_FRAMES) for _ in PET.columns[3:]]
        self._idle_row = row_of(*self._idle)
        for text, row in zip(
            ("Walk", "Type", "Read", "Idle"), [*self._column_rows, self._idle_row], strict=True
        ):
            form.addRow(f"{text} frames", row)
        self.fields: list[QWidget] = [
            *(*self._frame, self._side_width, *self._margin, self._shrink, fit, self._redrawn),
            *(*self._nudge, self._clear),
            *(self._order, self._strip, *self._rows, self._faces_left, *self._columns, *self._idle),
        ]
        """In the order that Tab visits them."""

        for field in self.findChildren(NumberField):
            field.setToolTip(field.accessibleName())
            field.edited.connect(self._take)
        self._shrink.valueChanged.connect(self._take)
        self._order.edited.connect(self._take)
        for box in (self._faces_left, self._clear, self._redrawn):
            box.clicked.connect(self._take)

    def show_value(self, mapping: SheetMapping) -> None:
        self._mapping, is_pet = mapping, mapping.kind is PET
        for field, name in zip(self._column_fields, mapping.kind.columns, strict=True):
            field.setAccessibleName(f"{name} frame")
            field.setToolTip(f"Which of the source's frames is {name}")
        for fields, values in (
            (self._frame, mapping.frame),
            ([self._side_width], [mapping.side_width]),
            (self._margin, mapping.margin),
            (self._nudge, mapping.nudge),
            (self._rows, [row + 1 for row in mapping.rows]),
            (self._column_fields, [column + 1 for column in mapping.columns]),
        ):
            for field, value in zip(fields, values, strict=True):
                field.show_value(value)
        with QSignalBlocker(self._shrink):
            self._shrink.setValue(mapping.shrink)
        self._order.setCurrentIndex(list(_ORDERS.values()).index((mapping.turned, bool(mapping.strip))))
        self._strip.show_value(mapping.strip or self._strip.value())
        self.form.setRowVisible(self._strip, bool(mapping.strip))
        line = "group" if mapping.strip else "column" if mapping.turned else "row"
        for number, row in enumerate(self._row_fields):
            text = f"{ROWS[number]} {line}"
            cast("QLabel", self.form.labelForField(row)).setText(text)
        self._faces_left.setChecked(mapping.side_faces_left)
        self._clear.setChecked(mapping.background is not None)
        self._redrawn.setChecked(mapping.redrawn)
        self.form.setRowVisible(self._redrawn, mapping.shrink > 1)
        for row in (*self._grid_rows, *self._row_fields, self._column_rows[0]):
            self.form.setRowVisible(row, self.has_grid)
        for row in (self._side_width, self._idle_row):
            self.form.setRowVisible(row, self.has_grid and is_pet)
        for row in self._column_rows[1:]:
            self.form.setRowVisible(row, self.has_grid and not is_pet)

    @property
    def _column_fields(self) -> list[NumberField]:
        return self._columns[:3] + self._idle if self._mapping.kind is PET else self._columns

    def _take(self) -> None:
        before, frame = self._mapping, _pair(self._frame)
        side_width = self._side_width.value() * frame[0] // before.frame[0]
        turned, is_strip = _ORDERS[self._order.currentText()]
        after = replace(
            before,
            frame=frame,
            side_width=max(1, side_width),
            margin=_pair(self._margin),
            shrink=self._shrink.value(),
            rows=tuple(field.value() - 1 for field in self._rows),
            columns=tuple(field.value() - 1 for field in self._column_fields),
            side_faces_left=self._faces_left.isChecked(),
            turned=turned,
            strip=self._strip.value() * is_strip,
            nudge=_pair(self._nudge),
            background=self._background if self._clear.isChecked() else None,
            redrawn=self._redrawn.isChecked(),
        )
        # A number that is typed for a frame takes the place of what was dragged there.
        picks = {
            cell: pick
            for cell, pick in before.picks.items()
            if (after.rows[cell.row], after.columns[cell.column])
            == (before.rows[cell.row], before.columns[cell.column])
        }
        self.edited.emit(replace(after, picks=picks))


def _pair(fields: list[NumberField]) -> tuple[int, int]:
    return fields[0].value(), fields[1].value()
