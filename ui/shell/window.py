"""The main window: puts the docks, tabs and menus together."""

import logging
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from ui.importing.commands import opening_of
from ui.library.panel import LibraryPanel
from ui.preview.panel import PreviewPanel
from ui.problems.panel import ProblemsPanel
from ui.shell.commands.parts import WindowParts
from ui.shell.commands.table import window_commands
from ui.shell.crash import CrashDialog
from ui.shell.docks import Docks
from ui.shell.garbage import collect_everything, take_over_collection
from ui.shell.history_panel import HistoryPanel
from ui.shell.inspector import Inspector
from ui.shell.menus import Menus
from ui.shell.opening import Opener
from ui.shell.recovery import Recovery
from ui.shell.saving import Saver
from ui.shell.session import Session
from ui.shell.source_watcher import SourceWatcher
from ui.shell.status import StatusBar
from ui.shell.tabs import EditorTabs
from ui.shell.watching import Watcher
from ui.shell.welcome import WelcomeBar
from ui.state.refs import OfficeRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import APP_NAME, run
from ui.widgets.fields import commit_pending_input
from ui.widgets.mime import local_paths
from ui.widgets.pixel_view import PixelView

log = logging.getLogger(__name__)


class MainWindow(QMainWindow):
    """The editor's one window."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        take_over_collection()
        # A closed pack is gone only once its tabs and panels have let go of it.
        settled = QTimer(self, singleShot=True, interval=1000)
        settled.timeout.connect(collect_everything)
        workspace.pack_closed.connect(settled.start)
        self.workspace = workspace
        self._reporting = self._was_left = False
        self.resize(1366, 740)
        self.setAcceptDrops(True)
        self.opener, self.saver = Opener(self, workspace), Saver(self, workspace)
        self.tabs = EditorTabs(workspace, self.saver.may_close)
        self.session = Session(self, workspace, self.tabs, self.opener)
        self.watcher, self.recovery = Watcher(self, workspace), Recovery(self, workspace, self.opener)
        self.source_watcher = SourceWatcher(self, workspace)
        self.library, self.inspector = LibraryPanel(workspace), Inspector(workspace, self.tabs)
        self.preview, self.problems = PreviewPanel(workspace), ProblemsPanel(workspace)
        self.history, self.status = HistoryPanel(workspace), StatusBar(workspace)
        self.setCentralWidget(centre := QWidget())
        self.setStatusBar(self.status)
        self.docks = Docks(self, self.library, self.inspector, self.preview, self.problems, self.history)
        parts = WindowParts(
            self,
            workspace,
            self.tabs,
            self.docks,
            self.library,
            self.opener,
            self.saver,
            self.session,
            lambda: self.menus.listed,
        )
        self.menus: Menus = Menus(self, workspace, window_commands(parts), self.library)
        self.welcome = WelcomeBar(workspace, self.menus.__getitem__)
        column = QVBoxLayout(centre)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.tabs, 1)
        column.addWidget(self.welcome)
        self.library.menu_actions = [
            a for a in self.menus.actions if a.command.local or a.command.id == "new-item"
        ]
        workspace.save = self.saver.save_all
        workspace.commit_pending_input.connect(commit_pending_input)
        workspace.open_requested.connect(self.opener.open)
        workspace.commands_changed.connect(self._refresh)
        workspace.base_copy_requested.connect(self.menus["copy-base"].trigger)
        self.tabs.front_changed.connect(self._show_front)
        self.status.base.clicked.connect(self.menus["choose-base"].trigger)
        self.status.problems.clicked.connect(self.menus["dock-problems"].trigger)
        self.problems.monitor.changed.connect(self._show_problems)
        self._refresh()

    @property
    def view(self) -> PixelView | None:
        return self.tabs.view

    def report_crash(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.critical("Unexpected exception", exc_info=error)
        # A fault in painting or in a timer would raise again under the report's own dialog.
        if not self._reporting:
            self._reporting = True
            QTimer.singleShot(0, self, lambda: self._show_crash(error))

    def _show_crash(self, error: BaseException) -> None:
        self.workspace.clock.stop()
        run(CrashDialog(self, error, work_is_copied=self.recovery.copy_now().result()))
        self._reporting = False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.saver.may_close(*self.workspace.documents):
            event.ignore()
            return
        self.session.store()
        for editor in self.tabs.editors:
            editor.stop()
        self.watcher.stop()
        self.source_watcher.stop()
        self.recovery.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            if self.isActiveWindow() and self._was_left:
                self.watcher.rescan_soon()
                self.source_watcher.check_soon()
            self._was_left = not self.isActiveWindow()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()) or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # The file manager waits for the drop to end, so dialogs open after it.
        with self.workspace.refusing():
            QTimer.singleShot(0, self, opening_of(self, self.workspace, event.mimeData()))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _show_front(self) -> None:
        self.menus.show_editor(self.tabs.editor)
        self.preview.follow_tab(self.tabs.editor)
        self.welcome.setVisible(not self.tabs.count())
        self.workspace.pointer_text.emit("")
        self._show_problems()
        self.workspace.commands_changed.emit()

    def _show_problems(self) -> None:
        """The problems of other files must not make the office in front look broken."""
        rows, front = self.problems.monitor.rows, self.tabs.editor and self.tabs.editor.target
        own = [row for row in rows if not isinstance(front, OfficeRef) or row.document is front.document]
        shown = own or rows
        errors = sum(row.problem.is_error for row in shown)
        where = "" if len(own) == len(rows) else ", more in other files" if own else " in other files"
        self.status.show_problems(errors, len(shown) - errors, where)

    def _refresh(self) -> None:
        if self.workspace.is_notifying:
            return
        self.menus.refresh()
        self.status.follow(self.view)
        editor = self.tabs.editor
        parts = [editor.title.replace("[*]", ""), APP_NAME] if editor else [APP_NAME]
        # Beside the name of a saved file, the marker for another would look like a failed save.
        parts[0 if editor and editor.target.document.modified else -1] += "[*]"
        self.setWindowTitle(" — ".join(parts))
        # Even an unchanged marker would be sent to the window system again.
        if self.isWindowModified() != any(document.modified for document in self.workspace.documents):
            self.setWindowModified(not self.isWindowModified())
