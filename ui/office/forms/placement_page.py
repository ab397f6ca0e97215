"""The selected furniture: its position and tint."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox

from asset_manager import limits
from asset_manager.art.tint import Shade, Tint, shade_of
from asset_manager.layout.model import Placement
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.tints import most_used, typical_colour
from asset_manager.office.placement import ground_refusal
from ui.office import selection_edits
from ui.office.forms.page import Actions, Page
from ui.office.forms.room_page import FurnishingRows
from ui.office.forms.tint_field import TintField
from ui.office.state import OfficeState
from ui.widgets.fields import form_layout, row_of
from ui.widgets.text import counted, label

_LONGEST_NAME = 30


class PositionField(QDoubleSpinBox):
    """A column or row, which shows a fraction only if the file has one."""

    def __init__(self, name: str) -> None:
        super().__init__(decimals=3, minimum=-limits.POSITION, maximum=limits.POSITION)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def textFromValue(self, value: float) -> str:
        return self.locale().toString(value, "g", 7).replace(self.locale().groupSeparator(), "")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class PlacementPage(Page):
    """The page with the position and tint of the selected furniture."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._name, self._type, self._warning = label(bold=True), label(muted=True), label(wrap=True)
        self._position = PositionField("Column"), PositionField("Row")
        self._tint = TintField(for_furniture=True)
        self._furniture: Sequence[Placement] = ()
        self._tints: list[Tint | None] = []
        self._in_use: list[Shade] = []
        form = form_layout(self)
        for widget in (self._name, self._type, self._warning):
            form.addRow(widget)
        form.addRow("Column, row", row_of(*self._position))
        form.addRow(
            row_of(
                self.button("Delete", "office.delete"),
                self.button("Mirror", "office.mirror"),
                self.button("Keep as stamp…", "office.keep_stamp"),
            )
        )
        self._furnishing = FurnishingRows(state, actions)
        form.addRow(self._furnishing)
        form.addRow(self._tint)
        form.addRow(
            row_of(
                self.button("Replace all…", "office.replace"), self.button("Edit item", "office.edit_item")
            )
        )
        for field in self._position:
            field.valueChanged.connect(self._move)
        self._tint.edited.connect(self._set_tint)
        self._tint.finished.connect(self._end_merge)

    def refresh(self) -> None:
        state, layout, selected = self.state, self.state.layout, self.state.selected
        first, types = layout.furniture[selected[0]], {layout.furniture[index].type for index in selected}
        entry = state.catalog.get(first.type)
        name = (
            selection_edits.name_of(state, selected[0])
            if len(selected) == 1
            else counted(len(selected), "item")
        )
        if region := state.region:
            name = f"{region.cols}×{region.rows} tiles with {counted(len(selected), 'item')}"
            self._furnishing.refresh()
        self._furnishing.setVisible(region is not None)
        self._name.setText(_short(name))
        self._type.setText(_short(first.type) if len(types) == 1 else counted(len(types), "type"))
        missing = (
            "This type is in no open pack, so Pixel Agents does not draw it. Open its pack, or replace it."
        )
        trouble = ground_refusal(layout, entry, *tile_of(first)) if entry else missing
        self._warning.setText(trouble or "")
        self._warning.setVisible(bool(trouble) and len(selected) == 1)
        for field, value in zip(self._position, self._corner(), strict=True):
            with QSignalBlocker(field):
                field.setValue(value)
        self._count_tints(layout.furniture)
        art = typical_colour(entry.image()) if entry else (128, 128, 128)
        tints = (layout.furniture[index].color for index in selected)
        self._tint.show_value(shade_of(next(filter(None, tints), None)), art, self._in_use)

    def _count_tints(self, pieces: Sequence[Placement]) -> None:
        """Most edits change no tint, and comparing is quicker than counting."""
        if pieces is not self._furniture:
            self._furniture, tints = pieces, [placed.color for placed in pieces]
            if tints != self._tints:
                self._tints, self._in_use = tints, most_used(tints)

    def _corner(self) -> tuple[float, float]:
        if region := self.state.region:
            return region.col, region.row
        pieces = [self.state.layout.furniture[index] for index in self.state.selected]
        return min(placed.col for placed in pieces), min(placed.row for placed in pieces)

    def _move(self) -> None:
        if not self.state.selected:
            return
        steps = [
            round(field.value() - old, 3) for field, old in zip(self._position, self._corner(), strict=True)
        ]
        with self.state.workspace.refusing():
            selection_edits.move(self.state, *(int(step) if step.is_integer() else step for step in steps))
        self.refresh()

    def _set_tint(self, shade: Shade | None) -> None:
        state = self.state
        tinted = furniture.tint(state.layout, state.selected, shade)
        state.commit(f"Tint {selection_edits.subject(state)}", tinted, merge=self)

    def _end_merge(self) -> None:
        self.state.workspace.history.end_merge()


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"
