"""What the pages of the office's form have in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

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

    def button(self, text: str, command_id: str, *, narrow: bool = False) -> QAbstractButton:
        button, action = narrow_button(text) if narrow else QPushButton(text), self._actions(command_id)
        if action.keys_text:
            button.setToolTip(action.toolTip())
        if isinstance(action.command, PreviewedCommand):
            Previewer(self.state, button, action.command.propose)
        button.clicked.connect(lambda: self.return_keys(button))
        button.clicked.connect(action.trigger)
        return button

    def menu_button(self, text: str, menu: QMenu) -> QPushButton:
        button = QPushButton(text)
        button.setMenu(menu)
        menu.aboutToShow.connect(lambda: self.return_keys(button))
        menu.aboutToHide.connect(lambda: _release(button))
        return button

    def return_keys(self, button: QAbstractButton) -> None:
        """After a click of the mouse. Whoever came by Tab keeps their place."""
        if button.underMouse():
            self.state.keys_returned.emit()


def _release(button: QPushButton) -> None:
    """Qt leaves it painted as pressed if it has lost the focus, and sends it no Leave past its menu."""
    is_pointed_at = button.rect().contains(button.mapFromGlobal(QCursor.pos()))
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, is_pointed_at)
    button.update()


def narrow_button(text: str) -> QToolButton:
    """For a row of four or five, which push buttons would make wider than the Inspector."""
    button = QToolButton()
    button.setText(text)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button
