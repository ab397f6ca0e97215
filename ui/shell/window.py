"""The main window: puts the docks, tabs and menus together."""

import itertools
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from ui.character import commands as character_commands
from ui.importing import commands as importing_commands
from ui.item import commands as item_commands
from ui.library.panel import LibraryPanel
from ui.office import commands as office_commands
from ui.preview.panel import PreviewPanel
from ui.problems.panel import ProblemsPanel
from ui.sharing import commands as sharing_commands
from ui.shell.commands.base import BaseCommands
from ui.shell.commands.files import FileCommands
from ui.shell.commands.navigation import NavigationCommands
from ui.shell.docks import Docks
from ui.shell.garbage import take_over_collection
from ui.shell.history_panel import HistoryPanel
from ui.shell.inspector import Inspector
from ui.shell.menus import Menus
from ui.shell.opening import Opener
from ui.shell.recovery import Recovery
from ui.shell.saving import Saver
from ui.shell.session import Session
from ui.shell.status import StatusBar
from ui.shell.tabs import EditorTabs
from ui.shell.watching import Watcher
from ui.state.workspace import Workspace
from ui.widgets.dialogs import APP_NAME, run
from ui.widgets.fields import apply_typing
from ui.widgets.pixel_view import PixelView

_FEATURES = (office_commands, item_commands, importing_commands, character_commands, sharing_commands)


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        take_over_collection()
        self.workspace = workspace
        self._reporting = self._was_left = False
        self.resize(1366, 740)
        self.setAcceptDrops(True)
        self.opener, self.saver = Opener(self, workspace), Saver(self, workspace)
        self.watcher, self.recovery = Watcher(self, workspace), Recovery(self, workspace, self.opener)
        self.tabs = EditorTabs(workspace, self.saver.may_close)
        self.session = Session(self, workspace, self.tabs, self.opener)
        self.status = StatusBar(workspace)
        self.setCentralWidget(self.tabs)
        self.setStatusBar(self.status)
        self.library, self.inspector = LibraryPanel(workspace), Inspector(workspace, self.tabs)
        self.preview, self.problems = PreviewPanel(workspace), ProblemsPanel(workspace)
        self.history = HistoryPanel(workspace)
        self.docks = Docks(self, self.library, self.inspector, self.preview, self.problems, self.history)
        self._own = FileCommands(self), NavigationCommands(self), BaseCommands(self)
        office, *features = (feature.commands(self, workspace) for feature in _FEATURES)
        rows = itertools.chain(office, *(own.rows() for own in self._own), *features)
        self.menus = Menus(self, workspace, rows, self.library)
        self.library.menu_actions = [
            a for a in self.menus.actions if a.command.local or a.command.id == "new-item"
        ]
        self._connect()
        self._refresh()

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.save = self.saver.save_all
        workspace.settling.connect(apply_typing)
        workspace.open_requested.connect(self.opener.open)
        workspace.base_copy_requested.connect(self.menus["copy-base"].trigger)
        self.status.base.clicked.connect(self.menus["choose-base"].trigger)
        self.status.problems.clicked.connect(self.menus["dock-problems"].trigger)
        self.problems.counted.connect(self.status.show_problems)
        self.tabs.front_changed.connect(self._show_front)
        workspace.commands_changed.connect(self._refresh)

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
        self.recovery.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            if self.isActiveWindow() and self._was_left:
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
        self.menus.show_editor(self.tabs.editor)
        self.workspace.pointed.emit("")
        self._refresh()

    def _refresh(self) -> None:
        if self.workspace.is_announcing:
            return
        self.menus.refresh()
        self.status.follow(self.view)
        title = f"{self.tabs.editor.title.replace('[*]', '')}[*] — " if self.tabs.editor else "[*]"
        self.setWindowTitle(title + APP_NAME)
        self.setWindowModified(any(document.modified for document in self.workspace.documents))


def _local_paths(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
