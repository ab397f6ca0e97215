"""Starts the editor and exits after the first painted frame.

`bare` starts an empty PySide6 window instead; `libraries`, one that also loads pydantic and Pillow.
"""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView, QMainWindow, QTabWidget


class ExitOnPaint(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False


def run_until_painted() -> int:
    (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, QMainWindow))
    tabs = window.findChild(QTabWidget)
    canvas = tabs and tabs.findChild(QGraphicsView)
    (canvas.viewport() if canvas else window).installEventFilter(ExitOnPaint(window))
    return run_event_loop()


if __name__ == "__main__":
    run_event_loop = QApplication.exec
    if sys.argv[1:] == ["libraries"]:
        import pydantic_core  # noqa: F401
        from PIL import Image

        Image.preinit()
    if sys.argv[1:]:
        app, bare = QApplication([]), QMainWindow()
        bare.resize(1366, 740)
        bare.show()
        run_until_painted()
    else:
        from ui.cli.main import main

        QApplication.exec = staticmethod(run_until_painted)  # type: ignore[method-assign]
        main([])
