"""Actions as rows of data. One row feeds the menu, the toolbar, the palette and the shortcut list."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton, QWidget

from ui.state.workspace import Workspace
from ui.widgets.icons import icon
from ui.widgets.keys import shortcuts
from ui.widgets.menu import Menu, add_submenu

log = logging.getLogger(__name__)

OTHER_IMPORTS, EXPORTS = "O&ther imports", "&Export"
"""Submenus of File that several features add to."""


@dataclass(frozen=True)
class Command:
    """One row of a menu or toolbar: its text, keys, icon and action."""

    id: str
    text: str
    run: Callable[[], object]
    """An AssetError or OSError that it raises is shown as a refusal."""
    keys: str = ""
    """As on a PC, such as `Ctrl+D`; several are joined by `; `."""
    icon: str = ""
    group: str = ""
    """`Menu/section` for a row of the window's menus; any name for an editor's. A line parts groups."""
    toolbar: bool = False
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None
    local: bool = False
    """For a row of the window's menus: its keys work, and its context menu entry shows, in the Library."""
    submenu: str = ""
    """The title of the submenu that holds the row."""

    def is_enabled(self) -> bool:
        return self.enabled is None or bool(self.enabled())


class CommandAction(QAction):
    """The QAction of a command."""

    def __init__(self, command: Command, owner: QWidget, workspace: Workspace, *, scoped: bool) -> None:
        """The keys of a `scoped` action work only while the focus is within `owner`."""
        super().__init__(command.text, owner)
        self.command, self._workspace = command, workspace
        self.setObjectName(command.id)
        self.setIconText(self.name)
        self.setCheckable(command.checked is not None)
        if command.icon:
            self.setIcon(icon(command.icon))
        if command.keys:
            self.setShortcuts(shortcuts(command.keys))
            self.setToolTip(f"{self.name} ({self.keys_text})")
        if scoped:
            self.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        owner.addAction(self)
        self.triggered.connect(self._run)

    @property
    def name(self) -> str:
        return self.command.text.replace("&", "").removesuffix("…")

    @property
    def keys_text(self) -> str:
        return self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def refresh(self) -> None:
        if self.command.enabled:
            self.setEnabled(self.command.is_enabled())
        if self.command.checked:
            self.setChecked(bool(self.command.checked()))

    def _run(self) -> None:
        log.info("Command %s", self.command.id)
        workspace = self._workspace
        workspace.commit_pending_input.emit()
        with workspace.batch_notifications(), workspace.refusing():
            self.command.run()


def in_submenu(title: str, *rows: Command) -> list[Command]:
    return [replace(row, submenu=title) for row in rows]


def fill(menu: QMenu, actions: Iterable[CommandAction]) -> None:
    """Like `fill_flat`, but rows that name a submenu go into it. It stands where its first row would."""
    entries: dict[object, list[CommandAction]] = {}
    for action in actions:
        entries.setdefault(action.command.submenu or action, []).append(action)
    group, follows_submenu = None, False
    for rows in entries.values():
        title = rows[0].command.submenu
        if group not in (None, rows[0].command.group) and not (title and follows_submenu):
            menu.addSeparator()
        fill_flat(add_submenu(menu, title) if title else menu, rows)
        group, follows_submenu = rows[-1].command.group, bool(title)


def fill_flat(holder: QMenu | QToolBar, actions: Iterable[CommandAction]) -> None:
    """Adds the actions in order, with a line wherever the group changes."""
    for number, (_, group) in enumerate(groupby(actions, lambda action: action.command.group)):
        if number:
            holder.addSeparator()
        holder.addActions(list(group))


def toolbar_of(actions: Iterable[CommandAction], name: str) -> QToolBar:
    toolbar = QToolBar(name, movable=False, iconSize=QSize(18, 18))
    toolbar.setObjectName(name)
    # The style's own overflow arrow is black, in the dark too.
    if more := toolbar.findChild(QToolButton, "qt_toolbar_ext_button"):
        more.setIcon(icon("more"))
    fill_toolbar(toolbar, actions)
    return toolbar


def fill_toolbar(toolbar: QToolBar, actions: Iterable[CommandAction]) -> None:
    if toolbar.actions():
        toolbar.addSeparator()
    fill_flat(toolbar, (action for action in actions if action.command.toolbar))


def show_name(toolbar: QToolBar, action: QAction) -> None:
    """Writes the action's name beside its icon."""
    if isinstance(button := toolbar.widgetForAction(action), QToolButton):
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def menu_button(text: str, icon_name: str) -> tuple[QToolButton, QMenu]:
    """A named button for a toolbar, and the empty menu that it opens."""
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setText(text)
    button.setIcon(icon(icon_name))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setMenu(menu := Menu(button))
    return button, menu
