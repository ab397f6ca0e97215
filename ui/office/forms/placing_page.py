"""The item that is being placed: its view and tint."""

from PySide6.QtWidgets import QPushButton

from asset_manager.art.tint import Shade, shade_of
from asset_manager.office.edits import furniture
from asset_manager.office.edits.tints import most_used, typical_colour
from ui.office.forms.page import Actions, Page
from ui.office.forms.tint_field import TintField
from ui.office.state import OfficeState
from ui.widgets.fields import form_layout, row_of
from ui.widgets.text import label


class PlacingPage(Page):
    """The page that tints and turns an item before it is placed."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._name, self._tint = label(bold=True, wrap=True), TintField(for_furniture=True)
        self._rotate, stop = self.button("Rotate", "office.rotate"), QPushButton("Stop placing")
        stop.clicked.connect(state.stop_placing)
        form = form_layout(self)
        for widget in (self._name, row_of(self._rotate, stop), self._tint):
            form.addRow(widget)
        self._hint = label("Stop placing (Esc) to see the item's own properties.", wrap=True, muted=True)
        form.addRow(self._hint)
        self._tint.edited.connect(self._set_tint)

    def refresh(self) -> None:
        state = self.state
        if state.held and (entry := state.held_entry):
            self._name.setText(f"Placing {entry.name}")
            self._rotate.setEnabled(state.held_turns)
            self._hint.setVisible(not state.has_placed)
            in_use = most_used([placed.color for placed in state.layout.furniture])
            self._tint.show_value(
                shade_of(state.held.furniture[0].color), typical_colour(entry.image()), in_use
            )

    def _set_tint(self, shade: Shade | None) -> None:
        if held := self.state.held:
            self.state.change_held(furniture.tint(held, [0], shade))
