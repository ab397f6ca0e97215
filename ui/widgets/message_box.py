"""A message box that can open beside what it is about."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMessageBox, QWidget

_STEPS = 16
_FRAME = QMargins(12, 40, 12, 12)
"""A title bar and a gap. The true frame is unknown until the box is on the screen."""


class MessageBox(QMessageBox):
    """Shows plain text, and keeps clear of the places on the screen that it is `about`."""

    considered = Signal(object)
    """The button that is pointed at, or else has the keyboard."""

    def __init__(self, parent: QWidget, about: Sequence[QRect] = ()) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._about = about
        if about:
            # The alert of macOS cannot be moved.
            self.setOption(QMessageBox.Option.DontUseNativeDialog)

    def showEvent(self, event: QShowEvent) -> None:
        # Only this gives the box its size.
        super().showEvent(event)
        for button in self.buttons():
            button.installEventFilter(self)
        if self._about and (parent := self.parentWidget()):
            within = parent.window().geometry() & parent.screen().availableGeometry()
            place = _clearest(self.size().grownBy(_FRAME), within, self._about)
            self.setGeometry(place - _FRAME)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.considered.emit(watched)
        elif event.type() == QEvent.Type.Leave:
            self.considered.emit(self.focusWidget() or self.defaultButton())
        return False


def covered(rect: QRect, places: Sequence[QRect]) -> int:
    """How many pixels of the places it hides."""
    return sum(part.width() * part.height() for part in map(rect.intersected, places))


def _clearest(size: QSize, within: QRect, places: Sequence[QRect]) -> QRect:
    """Of those that cover least of the places, the nearest to the middle."""
    spare = (within.size() - size).expandedTo(QSize(0, 0))

    def cost(rect: QRect) -> tuple[int, int]:
        return covered(rect, places), (rect.center() - within.center()).manhattanLength()

    steps = product(range(_STEPS + 1), repeat=2)
    corners = (QPoint(spare.width() * x // _STEPS, spare.height() * y // _STEPS) for x, y in steps)
    return min((QRect(within.topLeft() + corner, size) for corner in corners), key=cost)
