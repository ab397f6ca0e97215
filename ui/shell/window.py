"""The main window: puts the docks, tabs and menus together."""

import traceback
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from ui.shell.docks import Docks
from ui.shell.garbage import take_over_collection
from ui.shell.opening import Opener
from ui.shell.session import Session
from ui.shell.status import StatusBar
from ui.shell.tabs import EditorTabs
from ui.state.workspace import Workspace
from ui.widgets.commands import toolbar_of
from ui.widgets.dialogs import APP_NAME, run
from ui.widgets.fields import apply_typing
from ui.widgets.pixel_view import PixelView

if TYPE_CHECKING:
    from ui.shell.saving import Saver


class MainWindow(QMainWindow):
    """Starts as the tabs within empty bars and docks, so that the user's work is on the screen early.

    `complete` adds the rest right after the first paint.
    """

    _completed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        take_over_collection()
        self.workspace = workspace
        self.is_complete = self._reporting = self._was_left = False
        self.resize(1366, 740)
        self.setAcceptDrops(True)
        self.opener = Opener(self, workspace)
        self.tabs = EditorTabs(workspace, lambda document: self.saver.may_close(document))
        self.session = Session(self, workspace, self.tabs, self.opener)
        self.status, self.docks = StatusBar(workspace), Docks(self)
        self._toolbar = toolbar_of((), "Main toolbar")
        self.setCentralWidget(self.tabs)
        self.setStatusBar(self.status)
        self.addToolBar(self._toolbar)
        # A blank entry gives each bar its height, so that nothing jumps when they are filled.
        self.menuBar().addAction(" ").setEnabled(False)
        self._toolbar.addAction("").setEnabled(False)
        workspace.save = lambda documents: self.saver.save_all(documents)
        workspace.settling.connect(apply_typing)
        workspace.open_requested.connect(self.opener.open)
        workspace.commands_changed.connect(self._refresh)
        self.tabs.front_changed.connect(self._show_front)
        self.installEventFilter(self)
        self._refresh()

    def complete(self) -> None:
        """Each of these parts takes in whatever has been opened or edited before it was made."""
        if self.is_complete:
            return
        self.removeEventFilter(self)
        from ui.library.panel import LibraryPanel
        from ui.preview.panel import PreviewPanel
        from ui.problems.panel import ProblemsPanel
        from ui.shell.commands.table import window_commands
        from ui.shell.history_panel import HistoryPanel
        from ui.shell.inspector import Inspector
        from ui.shell.menus import Menus
        from ui.shell.recovery import Recovery
        from ui.shell.watching import Watcher

        workspace = self.workspace
        self.watcher, self.recovery = Watcher(self, workspace), Recovery(self, workspace, self.opener)
        self.library, self.inspector = LibraryPanel(workspace), Inspector(workspace, self.tabs)
        self.preview, self.problems = PreviewPanel(workspace), ProblemsPanel(workspace)
        self.history = HistoryPanel(workspace)
        self.menus = Menus(self, self._toolbar, workspace, window_commands(self), self.library)
        self.library.menu_actions = [
            a for a in self.menus.actions if a.command.local or a.command.id == "new-item"
        ]
        workspace.base_copy_requested.connect(self.menus["copy-base"].trigger)
        self.status.base.clicked.connect(self.menus["choose-base"].trigger)
        self.status.problems.clicked.connect(self.menus["dock-problems"].trigger)
        self.problems.counted.connect(self.status.show_problems)
        self.is_complete = True
        self.docks.fill(self.library, self.inspector, self.preview, self.problems, self.history)
        self._show_front()
        self.session.greet()
        self._completed.emit()

    def when_complete(self, work: Callable[[], object]) -> None:
        """At once if it is: a dialog during the start lets the window paint."""
        if self.is_complete:
            work()
        else:
            self._completed.connect(work)

    @cached_property
    def saver(self) -> "Saver":
        from ui.shell.saving import Saver

        return Saver(self, self.workspace)

    @property
    def view(self) -> PixelView | None:
        return self.tabs.editor.view if self.tabs.editor else None

    def report_crash(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(error)
        # A fault in painting or in a timer would raise again under the report's own dialog.
        if not self._reporting:
            self._reporting = True
            QTimer.singleShot(0, self, lambda: self._show_crash(error))

    def _show_crash(self, error: BaseException) -> None:
        from ui.shell.crash import CrashDialog

        self.workspace.clock.stop()
        run(CrashDialog(self, error, work_is_copied=self.is_complete and self.recovery.copy_now().result()))
        self._reporting = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Only until the window is complete."""
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self.complete)
        elif event.type() == QEvent.Type.ShortcutOverride:
            # A key typed ahead is about to be looked up among the menus' shortcuts.
            self.complete()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self.complete()
        if not self.saver.may_close(*self.workspace.documents):
            event.ignore()
            return
        self.session.store()
        for editor in self.tabs.editors:
            editor.stop()
        self.watcher.stop()
        self.recovery.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            if self.isActiveWindow() and self._was_left and self.is_complete:
                self.watcher.look_soon()
            self._was_left = not self.isActiveWindow()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # The file manager waits for the drop to end, so dialogs open after it.
        paths = _local_paths(event.mimeData())
        QTimer.singleShot(0, self, lambda: self.opener.open(paths))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _show_front(self) -> None:
        if self.is_complete:
            self.menus.show_editor(self.tabs.editor)
        self.workspace.pointed.emit("")
        self._refresh()

    def _refresh(self) -> None:
        if self.workspace.is_announcing:
            return
        if self.is_complete:
            self.menus.refresh()
        self.status.follow(self.view)
        title = f"{self.tabs.editor.title.replace('[*]', '')}[*] — " if self.tabs.editor else "[*]"
        self.setWindowTitle(title + APP_NAME)
        # Even an unchanged marker would be sent to the window system again.
        if self.isWindowModified() != any(document.modified for document in self.workspace.documents):
            self.setWindowModified(not self.isWindowModified())


def _local_paths(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
