"""The real window, and a stopwatch from an input to its painted frame."""

import atexit
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from asset_manager.bundled import bundled
from ui.shell.app import dispose, open_window
from ui.shell.window import MainWindow
from ui.state.clock import Clock


def start_window(paths: Sequence[Path], *, automatic: bool = False) -> MainWindow:
    app = QApplication([])
    window = open_window(bundled("assets"), paths, Clock(app, automatic=automatic))
    atexit.register(dispose, window)
    window.resize(1600, 1000)
    window.activateWindow()
    QTest.qWaitForWindowExposed(window)
    rest(0.5)
    return window


def rest(seconds: float) -> None:
    """Runs the event loop as the program does, sleeping while there is nothing to do."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def rest_until_idle() -> None:
    while True:
        before = time.process_time()
        rest(0.5)
        if time.process_time() - before < 0.05:
            return


def painted_ms(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    # A scene tells its view, the view asks its window, and the window paints: three turns of the loop.
    for _ in range(3):
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def median_ms(actions: Iterable[Callable[[], object]], pause: float = 0.02) -> float:
    times = []
    for action in actions:
        times.append(painted_ms(action))
        rest(pause)
    return statistics.median(times)
