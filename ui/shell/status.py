"""The status bar: what the tool does or why it refuses, what is under the pointer, and the zoom."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolButton

from ui.state.workspace import Workspace
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import is_dark
from ui.widgets.text import label, tooltip


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.message, self.pointer, self.zoom = label(), label(muted=True), label(muted=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message.setIndent(4)
        self.zoom.setMargin(3)
        self.base = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.base.setToolTip("The base art in use. Click to choose another.")
        self.addWidget(self.message, 1)
        for widget in (self.pointer, self.zoom, self.base):
            self.addPermanentWidget(widget)
        workspace.said.connect(self._say)
        workspace.refused.connect(self._refuse)
        workspace.pointed.connect(self.pointer.setText)

    def show_zoom(self, view: PixelView | None) -> None:
        self.zoom.setText(f"{view.zoom:g}×" if view else "")

    def _say(self, text: str) -> None:
        self._show(text, QPalette())

    def _refuse(self, text: str) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor("#ff8a80" if is_dark() else "#b3261e"))
        self._show(text, palette)

    def _show(self, text: str, palette: QPalette) -> None:
        self.message.setText(" ".join(text.splitlines()))
        self.message.setToolTip(tooltip(text))
        self.message.setPalette(palette)
