"""Watching files without holding them open."""

import os
import sys
from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_INTERVAL_MS = 250
_PATHS_AT_A_TIME = 250
"""Keeps each turn to a few milliseconds; a large pack takes several turns."""


def new_file_watcher(parent: QObject) -> "QFileSystemWatcher | PollingWatcher":
    """On Windows a watch holds its folder open, and then no folder above it can be renamed or moved."""
    return PollingWatcher(parent) if sys.platform == "win32" else QFileSystemWatcher(parent)


class PollingWatcher(QObject):
    """Stands in for QFileSystemWatcher by comparing times and sizes. It counts a folder as a file."""

    fileChanged = Signal(str)
    directoryChanged = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[str, tuple[int, ...]] = {}
        """The path that has waited longest comes first."""
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self.poll)

    def files(self) -> list[str]:
        return list(self._stamps)

    def directories(self) -> list[str]:
        return []

    def addPaths(self, paths: Iterable[str]) -> list[str]:
        """Returns the paths that cannot be watched, which are none."""
        self._stamps |= {path: _stamp(path) for path in paths}
        self._timer.start()
        return []

    def removePaths(self, paths: Iterable[str]) -> None:
        for path in paths:
            del self._stamps[path]
        if not self._stamps:
            self._timer.stop()

    def poll(self) -> None:
        for path in list(islice(self._stamps, _PATHS_AT_A_TIME)):
            before = self._stamps.pop(path)
            self._stamps[path] = _stamp(path)
            if self._stamps[path] != before:
                self.fileChanged.emit(path)


def _stamp(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
