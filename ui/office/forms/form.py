"""The Inspector's form for an office tab: the tool's options, the selection, or the office."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ui.office.editing import Editing

Actions = Callable[[str], QAction]
"""Gives the tab's action for a command id."""


class Page(QWidget):
    def __init__(self, editing: Editing, actions: Actions) -> None:
        super().__init__()
        self.editing, self._actions = editing, actions

    def refresh(self) -> None:
        raise NotImplementedError

    def button(self, text: str, command_id: str) -> QPushButton:
        button, action = QPushButton(text), self._actions(command_id)
        button.setToolTip(action.toolTip())
        button.clicked.connect(action.trigger)
        return button


class OfficeForm(QWidget):
    """Builds each page when it is first needed, and works only while it can be seen."""

    def __init__(self, editing: Editing, actions: Actions) -> None:
        super().__init__()
        self._editing, self._actions = editing, actions
        self._pages: dict[type[Page], Page] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addStretch(1)
        editing.changed.connect(self.refresh)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        kind = self._kind()
        if kind not in self._pages:
            self._pages[kind] = kind(self._editing, self._actions)
            self._layout.insertWidget(0, self._pages[kind])
        self._pages[kind].refresh()
        for other, page in self._pages.items():
            if other is not kind:
                page.hide()
        self._pages[kind].show()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _kind(self) -> type[Page]:
        if self._editing.mode.works_on_ground:
            from ui.office.forms.paint_page import PaintPage

            return PaintPage
        if self._editing.selected:
            from ui.office.forms.placement_page import PlacementPage

            return PlacementPage
        from ui.office.forms.office_page import OfficePage

        return OfficePage
