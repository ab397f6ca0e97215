"""The panels around the tabs, and their first arrangement."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QMainWindow, QToolBar, QWidget

from ui.widgets.icons import icon

_AREAS = {
    "Library": Qt.DockWidgetArea.LeftDockWidgetArea,
    "Inspector": Qt.DockWidgetArea.RightDockWidgetArea,
    "Preview": Qt.DockWidgetArea.RightDockWidgetArea,
    "Problems": Qt.DockWidgetArea.BottomDockWidgetArea,
    "History": Qt.DockWidgetArea.BottomDockWidgetArea,
}
_SETTLED_MS = 200


class _Dock(QDockWidget):
    """A panel with our icons on its buttons, since the style's are dark grey in the dark too."""

    def __init__(self, title: str, window: QMainWindow) -> None:
        super().__init__(title, window)
        self.setObjectName(title)
        self.topLevelChanged.connect(self._use_own_icons)
        self.visibilityChanged.connect(self._use_own_icons)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._use_own_icons()

    def _use_own_icons(self) -> None:
        """Qt puts the style's back when the panel floats or docks, and when the colours change."""
        for button, name in (("closebutton", "close"), ("floatbutton", "duplicate")):
            if found := self.findChild(QAbstractButton, f"qt_dockwidget_{button}"):
                found.setIcon(icon(name))


class Docks:
    """The panels around the tabs."""

    def __init__(self, window: QMainWindow, *panels: QWidget) -> None:
        """Takes the panels in the order of `_AREAS`."""
        self._window = window
        self.by_title = {title: _Dock(title, window) for title in _AREAS}
        for dock, panel in zip(self.by_title.values(), panels, strict=True):
            dock.setWidget(panel)
        window.setCorner(Qt.Corner.BottomLeftCorner, Qt.DockWidgetArea.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self._arrange()

    def raise_floating(self) -> None:
        """A panel that was restored before its window was on the screen lies behind that."""
        for dock in self.by_title.values():
            if dock.isFloating() and dock.isVisible():
                dock.hide()
                dock.show()

    def reset(self) -> None:
        """Waits, since Qt crashes if docks move within 150 ms of restoring a state that does not fit."""
        QTimer.singleShot(_SETTLED_MS, self._window, self._arrange)

    def _arrange(self) -> None:
        """Problems and History start closed, which leaves a small screen's height to the canvas."""
        window, docks = self._window, self.by_title
        for title, dock in docks.items():
            window.addDockWidget(_AREAS[title], dock)
            dock.setFloating(False)
            dock.setVisible(_AREAS[title] != Qt.DockWidgetArea.BottomDockWidgetArea)
        for toolbar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            toolbar.show()
        window.tabifyDockWidget(docks["History"], docks["Problems"])
        # On a screen 1280 wide, these leave room for the default office at 2x.
        window.resizeDocks([docks["Library"], docks["Inspector"]], [270, 290], Qt.Orientation.Horizontal)
        window.resizeDocks(
            [docks["Inspector"], docks["Preview"], docks["Problems"]],
            [460, 200, 160],
            Qt.Orientation.Vertical,
        )

    def is_shown(self, title: str) -> bool:
        return not self.by_title[title].isHidden()

    def show(self, title: str) -> None:
        self.by_title[title].show()
        self.by_title[title].raise_()
        if panel := self.by_title[title].widget():
            panel.setFocus()

    def toggle(self, title: str) -> None:
        """A panel that is open behind another comes forward first."""
        if self.by_title[title].visibleRegion().isEmpty():
            self.show(title)
        else:
            self.by_title[title].hide()
