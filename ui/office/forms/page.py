"""What the pages of the office's form have in common."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from ui.office.state import OfficeState

Actions = Callable[[str], QAction]
"""Gives the tab's action for a command id."""


class Page(QWidget):
    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__()
        self.state, self._actions = state, actions

    def refresh(self) -> None:
        raise NotImplementedError

    def button(self, text: str, command_id: str) -> QPushButton:
        button, action = QPushButton(text), self._actions(command_id)
        button.setToolTip(action.toolTip())
        button.clicked.connect(action.trigger)
        return button
