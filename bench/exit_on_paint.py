"""Ends the process once a widget's next frame is on the screen."""

import os

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

_BEFORE_OTHER_WORK = 1


class ExitOnPaint(QObject):
    """Ends the process once a widget has been painted."""

    def __init__(self, watched: QWidget) -> None:
        super().__init__(watched)
        watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QApplication.postEvent(self, QEvent(QEvent.Type.User), _BEFORE_OTHER_WORK)
        return False

    def customEvent(self, event: QEvent) -> None:
        os._exit(0)
