"""The status bar: what the tool does or why it refuses, what is under the pointer, and the zoom."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QStatusBar, QToolButton, QWidget

from ui.state.workspace import Workspace
from ui.widgets.icons import icon
from ui.widgets.keys import native_keys
from ui.widgets.pixel_view import PixelView
from ui.widgets.text import ElidedLabel, caption, counted, label, show_as_refusal, tooltip


class _Holder(QWidget):
    """Holds a label without a layout, so that a new text does not repaint the whole status bar."""

    def __init__(self, held: QWidget) -> None:
        super().__init__()
        self._held = held
        held.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._held.resize(event.size())


class StatusBar(QStatusBar):
    """Shows messages, the base art, the problem count, the pointer and the zoom."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self._view: PixelView | None = None
        self._ends_with_edit = False
        self.message, self.pointer, self.zoom = ElidedLabel(), label(muted=True), label(muted=True)
        self.message.setIndent(4)
        self.pointer.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.zoom.setMargin(3)
        self.base = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.base.setToolTip("The base art in use. Click to choose another.")
        self.addWidget(_Holder(self.message), 1)
        self.problems = QToolButton(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.problems.setToolTip(native_keys("Show or hide the Problems panel (Alt+4)"))
        self.show_problems(0, 0)
        for widget in (self.pointer, self.zoom, self.problems, self.base):
            self.addPermanentWidget(widget)
        workspace.status_message.connect(self._show_message)
        workspace.reported.connect(self._report)
        workspace.refused.connect(self._refuse)
        workspace.editing.connect(self._drop_outdated)
        workspace.pointer_text.connect(self._show_pointer)
        workspace.documents_changed.connect(self._show_base)
        self._show_base()

    def follow(self, view: PixelView | None) -> None:
        """Shows this view's zoom from now on."""
        if view is not self._view:
            self._view = view
            if view:
                view.zoom_changed.connect(self._show_zoom, Qt.ConnectionType.UniqueConnection)
            self._show_zoom()

    def show_problems(self, errors: int, warnings: int, where: str = "") -> None:
        counts = [counted(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
        self.problems.setText(", ".join(counts) + where if counts else "No problems")
        self.problems.setIcon(icon("error" if errors else "warning") if counts else QIcon())

    def _show_pointer(self, text: str) -> None:
        """A label that changed its size at each move would lay out and repaint the whole bar."""
        self.pointer.setText(text)
        width = self.pointer.sizeHint().width()
        if not text or width > self.pointer.minimumWidth():
            self.pointer.setFixedSize(width, self.base.sizeHint().height())

    def _show_zoom(self) -> None:
        self.zoom.setText(f"{self._view.zoom:g}×" if self._view else "")

    def _show_base(self) -> None:
        self.base.setText(caption(f"Base: {self._workspace.base.title}"))

    def _show_message(self, text: str) -> None:
        self._show(text)

    def _report(self, text: str) -> None:
        self._show(text, ends_with_edit=True)

    def _drop_outdated(self) -> None:
        if self._ends_with_edit:
            self._show_message("")

    def _refuse(self, text: str) -> None:
        self._show(text, ends_with_edit=True, is_refusal=True)

    def _show(self, text: str, *, ends_with_edit: bool = False, is_refusal: bool = False) -> None:
        self._ends_with_edit = ends_with_edit
        self.message.setText(" ".join(text.splitlines()))
        self.message.setToolTip(tooltip(text))
        show_as_refusal(self.message, is_refusal)
