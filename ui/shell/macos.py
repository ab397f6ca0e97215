"""What macOS does differently: its menu bar takes keys first, and files arrive as events."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from ui.shell.window import MainWindow

_GATHER_MS = 100


class ScopedShortcuts(QObject):
    """Keeps the menu bar of macOS from running a shortcut wherever the focus is.

    Left to itself, it would delete the Library's item when Delete is pressed in the pixel editor. It
    first offers each key to the focused widget, in a ShortcutOverride that is not spontaneous. If that is
    accepted, the key goes to the window, where Qt looks it up by scope as on other systems.
    """

    def __init__(self, parent: QObject, app: QGuiApplication) -> None:
        super().__init__(parent)
        app.focusObjectChanged.connect(self._follow)
        self._follow(app.focusObject())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and not event.spontaneous():
            event.accept()
            return True
        return False

    def _follow(self, focused: QObject | None) -> None:
        # A filter on the application would pass every event of every object through Python.
        if focused:
            focused.installEventFilter(self)


class FileQueue(QObject):
    """Gathers files that arrive one by one, and hands them on together once no dialog is open."""

    ready = Signal(list)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: list[Path] = []
        self._timer = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._timer.timeout.connect(self._emit_when_free)

    def add(self, path: Path) -> None:
        self._paths.append(path)
        self._timer.start()

    def _emit_when_free(self) -> None:
        if QApplication.activeModalWidget():
            self._timer.start()
        else:
            paths, self._paths = self._paths, []
            self.ready.emit(paths)


class Application(QApplication):
    """The application on macOS, which hears of files dropped on its Dock icon or chosen with Open With."""

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self._files = FileQueue(self)

    def serve(self, window: MainWindow) -> None:
        ScopedShortcuts(window, self)
        self._files.ready.connect(window.workspace.open_requested)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._files.add(Path(event.file()))
            return True
        return super().event(event)
