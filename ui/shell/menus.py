"""The menu bar and the toolbar, built from the table of commands."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from ui.shell.clipboard import ClipboardCommands, stands_in_edit
from ui.shell.editors import AnyEditor
from ui.state.workspace import Workspace
from ui.widgets.commands import Command, CommandAction, fill, fill_toolbar, show_name, toolbar_of
from ui.widgets.menu import Menu
from ui.widgets.text import caption, tooltip

SECTIONS = {
    "File": ("new", "open", "save", "import", "export", "agents", "close"),
    "Edit": ("undo", "clipboard", "find"),
    "Library": ("new", "open", "edit", "derive", "resize", "group", "order", "delete", "pack"),
    "View": ("zoom", "tabs", "docks", "arrangement", "theme"),
    "Help": ("help",),
}
_ORDER = [f"{menu}/{section}" for menu, sections in SECTIONS.items() for section in sections]
_JOBS = ("new-office", "new-character", "new-item", "import")
_LAST_STEP = "use-in-pixel-agents"


def _refill(menu: QMenu, actions: Iterable[CommandAction]) -> None:
    for old in menu.findChildren(QMenu):
        old.clear()
        old.deleteLater()
    menu.clear()
    fill(menu, actions)


class Menus:
    """The menu bar and the main toolbar."""

    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        rows: Iterable[Command],
        library: QWidget,
    ) -> None:
        bar, self._clipboard = window.menuBar(), ClipboardCommands()
        self.menus = {title: Menu(f"&{title}", bar) for title in SECTIONS}
        for menu in self.menus.values():
            bar.addMenu(menu)
        self.actions = [
            CommandAction(row, library if row.local else window, workspace, scoped=row.local) for row in rows
        ]
        # Scoped to a widget that never has the focus, these show the keys and leave them to the editor.
        idle = QWidget(window, visible=False)
        self.actions += [CommandAction(row, idle, workspace, scoped=True) for row in self._clipboard.rows()]
        self.actions.sort(key=lambda action: _ORDER.index(action.command.group))
        self._workspace = workspace
        self._editor: AnyEditor | None = None
        self._by_id = {action.command.id: action for action in self.actions}
        # Items, characters and sheets each have a Delete, and so on; the menu shows the one that applies.
        by_keys: dict[str, list[CommandAction]] = defaultdict(list)
        for action in self.actions:
            by_keys[action.keys_text].append(action)
        self._rivals = [rivals for keys, rivals in by_keys.items() if keys and len(rivals) > 1]
        for title, menu in self.menus.items():
            _refill(menu, (a for a in self.actions if a.command.group.startswith(f"{title}/")))
        self.recent = Menu("Open &recent", bar)
        self.recent.aboutToShow.connect(self._list_recent)
        self.menus["File"].insertMenu(self["open-pack"], self.recent)
        self._editor_menu, self._pixels_menu = Menu(bar), Menu("&Pixels", bar)
        for menu in (self._editor_menu, self._pixels_menu):
            bar.insertMenu(self.menus["View"].menuAction(), menu)
        self.show_editor(None)
        for menu in (*self.menus.values(), self._editor_menu, self._pixels_menu):
            menu.aboutToShow.connect(self.refresh)

        window.addToolBar(self._toolbar())

    @property
    def current(self) -> list[CommandAction]:
        """The window's actions and those of the tab in front."""
        return self.actions + (self._editor.commands if self._editor else [])

    @property
    def listed(self) -> list[CommandAction]:
        """Those that have an entry in the menu bar."""
        return self.actions + self._editor_entries()

    def __getitem__(self, command_id: str) -> CommandAction:
        return self._by_id.get(command_id) or {a.command.id: a for a in self.current}[command_id]

    def show_editor(self, editor: AnyEditor | None) -> None:
        self._editor = self._clipboard.editor = editor
        commands = self._editor_entries()
        self._editor_menu.setTitle(editor.menu_title if editor else "")
        for menu in (self._editor_menu, self._pixels_menu):
            own = [
                a for a in commands if a.command.group.startswith("pixels/") == (menu is self._pixels_menu)
            ]
            menu.menuAction().setVisible(bool(own))
            _refill(menu, own)

    def refresh(self) -> None:
        for action in self.current:
            action.refresh()
        for rivals in self._rivals:
            shown = next((a for a in rivals if a.command.enabled and a.command.enabled()), rivals[0])
            for action in rivals:
                action.setVisible(action is shown)
        history = self._workspace.history
        for action, step in ((self["undo"], history.to_undo), (self["redo"], history.to_redo)):
            action.setText(f"{action.command.text} {caption(step.label)}" if step else action.command.text)
            action.setToolTip(tooltip(f"{action.name} {step.label if step else ''} ({action.keys_text})"))

    def _editor_entries(self) -> list[CommandAction]:
        return [a for a in self._editor.commands if not stands_in_edit(a)] if self._editor else []

    def _toolbar(self) -> QToolBar:
        """The common jobs by name, then open, save and undo, and at the far end the last step of any job."""
        toolbar, jobs, last = toolbar_of([], "Main toolbar"), [self[job] for job in _JOBS], self[_LAST_STEP]
        toolbar.addActions(jobs)
        fill_toolbar(toolbar, self.actions)
        toolbar.addWidget(gap := QWidget())
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addAction(last)
        for action in (*jobs, last):
            show_name(toolbar, action)
        toolbar.widgetForAction(last).setObjectName("last-step")
        return toolbar

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = self._workspace.settings.value.recent
        for path in (Path(str(each)) for each in paths):
            action = self.recent.addAction(caption(f"{path.name}  —  {path.parent}"))
            action.triggered.connect(lambda _=False, path=path: self._workspace.open_requested.emit([path]))
        if not paths:
            self.recent.addAction("Nothing yet").setEnabled(False)
