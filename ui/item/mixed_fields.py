"""Showing the values of several things in one field."""

import math
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox

from ui.widgets.fields import ChoiceField, NumberField

SEVERAL = "(several)"


class MixedNumber(NumberField):
    """A number field that can show that the selected values differ."""

    def __init__(self, name: str, least: int, most: int, *, suffix: str = "", page: int = 10) -> None:
        super().__init__(name, least, most, suffix=suffix, page=page)
        self._least = least
        self.setMinimumWidth(64)

    def show_values(self, values: Iterable[float | None]) -> None:
        """Values that differ, or are missing, show as a word; that takes the place below the least."""
        found = set(values)
        value = next(iter(found)) if len(found) == 1 else None
        self.setSpecialValueText("" if value is not None else "several" if len(found) > 1 else "none")
        self.show_value(self._least - 1 if value is None else math.ceil(value))


class MixedFlag(QCheckBox):
    """A check box that can show that the selected values differ."""

    edited = Signal(bool)

    def __init__(self, text: str, tip: str) -> None:
        super().__init__(text)
        self.setAccessibleName(text)
        self.setToolTip(tip)

    def show_values(self, values: Iterable[bool | None]) -> None:
        found, states = set(map(bool, values)), Qt.CheckState
        self.setCheckState(
            states.PartiallyChecked
            if len(found) > 1
            else states.Checked
            if True in found
            else states.Unchecked
        )

    def nextCheckState(self) -> None:
        self.edited.emit(self.checkState() != Qt.CheckState.Checked)


def show_choices(field: ChoiceField, values: Iterable[object]) -> None:
    found = set(values)
    field.show_value(found.pop() if len(found) == 1 else SEVERAL)
