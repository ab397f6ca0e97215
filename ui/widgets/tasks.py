"""Long work off the window's thread, with progress and cancel."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout, QWidget

from ui.widgets.dialogs import APP_NAME, run
from ui.widgets.text import label
from ui.widgets.theme import GAP, MARGIN

Progress = Callable[[int, int], None]
"""The work calls this with (done, total). After a cancel it raises, which ends the work."""

_T = TypeVar("_T")
_BLINK_SECONDS = 0.15


class _CancelledError(Exception):
    """Raised in a task's thread when the user cancels it."""


def run_task(parent: QWidget, title: str, work: Callable[[Progress], _T]) -> _T | None:
    """The work's result, or None if it was cancelled; its exception is raised here.

    The work must touch no widget. A dialog appears only if it takes longer than a blink.
    """
    future: Future[_T] = Future()
    cancelled = threading.Event()
    reached = [0, 0]

    def progress(done: int, total: int) -> None:
        reached[:] = done, total
        if cancelled.is_set():
            raise _CancelledError

    def perform() -> None:
        try:
            future.set_result(work(progress))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=perform, daemon=True).start()
    if wait([future], _BLINK_SECONDS).not_done:
        run(TaskDialog(parent, title, future.done, reached, cancelled))
    try:
        return future.result()
    except _CancelledError:
        return None


class TaskDialog(QDialog):
    """Shows the progress of a long task, with Cancel."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        is_done: Callable[[], bool],
        reached: list[int],
        cancelled: threading.Event,
    ) -> None:
        super().__init__(parent)
        self._is_done, self._reached, self._cancelled = is_done, reached, cancelled
        self.setWindowTitle(APP_NAME)
        self.setMinimumWidth(340)
        self._bar = QProgressBar(maximum=0, textVisible=False)
        buttons = QDialogButtonBox()
        self.cancel_button = buttons.addButton(QDialogButtonBox.StandardButton.Cancel)
        # An Enter that was meant for the window must not end the work.
        self.cancel_button.setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setSpacing(MARGIN + GAP)
        for widget in (label(title, wrap=True), self._bar, buttons):
            layout.addWidget(widget)
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def reject(self) -> None:
        """Stays until the work has really stopped."""
        self._cancelled.set()
        self.cancel_button.setEnabled(False)

    def _poll(self) -> None:
        done, total = self._reached
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        if self._is_done():
            self._timer.stop()
            self.accept()
