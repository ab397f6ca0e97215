"""The main window: puts the docks, tabs and menus together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from ui.character import commands as character_commands
from ui.importing import commands as importing_commands
from ui.item import commands as item_commands
from ui.office import commands as office_commands
from ui.problems.panel import ProblemsPanel
from ui.sharing import commands as sharing_commands
from ui.shell.inspector import Inspector
from ui.shell.menus import Menus
from ui.shell.status import StatusBar
from ui.shell.tabs import EditorTabs
from ui.state.workspace import Workspace
from ui.widgets.commands import Command
from ui.widgets.fields import apply_typing

_FEATURES = (office_commands, item_commands, importing_commands, character_commands, sharing_commands)


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.resize(1366, 740)
        self.tabs = EditorTabs(workspace, lambda document: True)
        self.setCentralWidget(self.tabs)
        self.status = StatusBar(workspace)
        self.setStatusBar(self.status)
        self.library = QWidget(minimumWidth=270)
        self.inspector = Inspector(workspace, self.tabs)
        self.problems = ProblemsPanel(workspace)
        for title, widget, area in (
            ("Library", self.library, Qt.DockWidgetArea.LeftDockWidgetArea),
            ("Inspector", self.inspector, Qt.DockWidgetArea.RightDockWidgetArea),
            ("Problems", self.problems, Qt.DockWidgetArea.BottomDockWidgetArea),
        ):
            dock = QDockWidget(title, self)
            dock.setWidget(widget)
            self.addDockWidget(area, dock)
        rows = [
            Command("undo", "&Undo", workspace.undo, "Ctrl+Z", group="Edit/undo"),
            Command("redo", "&Redo", workspace.redo, "Ctrl+Shift+Z; Ctrl+Y", group="Edit/undo"),
            Command(
                "export",
                "Export…",
                lambda: self.tabs.editor and self.tabs.editor.export(),
                "Ctrl+E",
                group="File/export",
            ),
            *(row for feature in _FEATURES for row in feature.commands(self, workspace)),
        ]
        self.menus = Menus(self, workspace, rows, self.library)
        workspace.settling.connect(apply_typing)
        self.tabs.front_changed.connect(self._show_front)
        for signal in (workspace.history_changed, workspace.selection_changed, workspace.commands_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _show_front(self) -> None:
        self.menus.show_editor(self.tabs.editor)
        self._refresh()

    def _refresh(self) -> None:
        self.menus.refresh()
