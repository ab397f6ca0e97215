"""The one clock that drives everything that moves."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

Listener = Callable[[float], None]
_TICK_MS = 16
_LONGEST_STEP = 0.25


class Clock(QObject):
    """Calls its listeners with the seconds passed, and stops when there are none."""

    def __init__(self, parent: QObject | None = None, *, automatic: bool = True) -> None:
        super().__init__(parent)
        self._automatic = automatic
        self._listeners: list[Listener] = []
        self._last = 0.0
        self._timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return bool(self._listeners)

    def listen(self, listener: Listener, wanted: bool = True) -> None:
        """Adds the listener, or with `wanted` false removes it. Repeating either is harmless."""
        # A new list, since `advance` may be going through the old one.
        self._listeners = [other for other in self._listeners if other != listener]
        if wanted:
            self._listeners.append(listener)
        if not self._listeners:
            self._timer.stop()
        elif self._automatic and not self._timer.isActive():
            self._last = time.monotonic()
            self._timer.start()

    def stop(self) -> None:
        """Drops every listener, since one that fails would fail again at each tick."""
        self._listeners = []
        self._timer.stop()

    def advance(self, seconds: float) -> None:
        for listener in self._listeners:
            listener(seconds)

    def _tick(self) -> None:
        previous, self._last = self._last, time.monotonic()
        # After a stall, go on from where things stood instead of jumping.
        self.advance(min(self._last - previous, _LONGEST_STEP))
