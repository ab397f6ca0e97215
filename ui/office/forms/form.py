"""The Inspector's form for an office tab: the tool's options, the selection, or the office."""

from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from ui.office.forms.office_page import OfficePage
from ui.office.forms.page import Actions, Page
from ui.office.forms.placement_page import PlacementPage
from ui.office.forms.placing_page import PlacingPage
from ui.office.state import OfficeState
from ui.widgets.tool import OptionsStack


class OfficeForm(OptionsStack):
    """The Inspector's form for an office, which builds each page when it is first shown."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._state = state
        state.changed.connect(self.refresh)

    def refresh(self) -> None:
        if self.isVisible():
            kind = self._page()
            page, focused = cast("Page", self.widget(kind)), QApplication.focusWidget()
            if focused and self.isAncestorOf(focused) and not page.isAncestorOf(focused):
                # When its page is hidden, the focus would wander off to the status bar.
                self._state.keys_returned.emit()
            page.refresh()
            self.show_only(kind)

    def _page(self) -> type[Page]:
        state = self._state
        if state.stamp:
            from ui.office.forms.stamp_page import StampPage

            return StampPage
        if state.held_entry:
            return PlacingPage
        return state.tools.current.options or (PlacementPage if state.selected else OfficePage)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
