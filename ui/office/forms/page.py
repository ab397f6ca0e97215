"""What the pages of the office's form have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from ui.office.proposals import PreviewedCommand, Previewer
from ui.office.state import OfficeState
from ui.widgets.commands import CommandAction

Actions = Callable[[str], CommandAction]
"""Gives the tab's action for a command id."""


class Page(QWidget):
    """One page of an office's form."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__()
        self.state, self._actions = state, actions

    def refresh(self) -> None:
        raise NotImplementedError

    def button(self, text: str, command_id: str) -> QPushButton:
        button, action = QPushButton(text), self._actions(command_id)
        button.setToolTip(action.toolTip())
        # Or a row of four would take the style's least width for each, and overflow the Inspector.
        button.setMinimumWidth(button.fontMetrics().horizontalAdvance(text) + 12)
        if isinstance(action.command, PreviewedCommand):
            Previewer(self.state, button, action.command.propose)
        button.clicked.connect(action.trigger)
        return button
