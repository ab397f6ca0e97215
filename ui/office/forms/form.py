"""The Inspector's form for an office tab: the tool's options, the selection, or the office."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ui.office.forms.office_page import OfficePage
from ui.office.forms.page import Actions, Page
from ui.office.forms.paint_page import PaintPage
from ui.office.forms.placement_page import PlacementPage
from ui.office.state import OfficeState


class OfficeForm(QWidget):
    """The Inspector's form for an office, which builds each page when it is first shown."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__()
        self._state, self._actions = state, actions
        self._pages: dict[type[Page], Page] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addStretch(1)
        state.changed.connect(self.refresh)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        kind = self._kind()
        if kind not in self._pages:
            self._pages[kind] = kind(self._state, self._actions)
            self._layout.insertWidget(0, self._pages[kind])
        self._pages[kind].refresh()
        for other, page in self._pages.items():
            if other is not kind:
                page.hide()
        self._pages[kind].show()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _kind(self) -> type[Page]:
        if self._state.mode.works_on_ground:
            return PaintPage
        if self._state.selected:
            return PlacementPage
        return OfficePage
