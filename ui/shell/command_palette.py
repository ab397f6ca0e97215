"""The command palette, which also finds items, and the list of shortcuts."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ui.library.contents import Contents
from ui.state.refs import Ref
from ui.state.workspace import Workspace
from ui.widgets.colours import plain_icon
from ui.widgets.commands import CommandAction
from ui.widgets.keys import native_keys
from ui.widgets.pixmaps import thumbnail
from ui.widgets.table import table

_MOST_ITEMS = 40
_GESTURES = (
    ("Zoom at the pointer", "Wheel, pinch, or Ctrl and two fingers"),
    ("Pan", "Two fingers, Space+drag, or middle drag"),
    ("Pick what is under the pointer", "Alt+click"),
    ("Add to the selection", "Shift+click"),
    ("Cancel a stroke, a move or placing", "Esc"),
    ("Open the selected Library row", "Enter, or double click"),
)


class Match(NamedTuple):
    """One result in the command palette."""

    text: str
    note: str
    icon: QIcon
    run: Callable[[], object] | None


class _SearchList(QDialog):
    """A dialog with a search field above a list."""

    def __init__(self, parent: QWidget, title: str, hint: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(560, 440)
        self.search = QLineEdit(placeholderText=hint)
        self.search.setAccessibleName(hint)
        self.list = table(title, "Name", "Note")
        self.list.setHeaderHidden(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.matches: list[Match] = []
        layout = QVBoxLayout(self)
        layout.addWidget(self.search)
        layout.addWidget(self.list)
        self.search.textChanged.connect(self.refill)

    def find_matches(self, words: list[str]) -> list[Match]:
        raise NotImplementedError

    def refill(self) -> None:
        self.matches = self.find_matches(self.search.text().casefold().split())
        self.list.clear()
        # Rows without an icon line up with the others.
        blank = QPixmap(16, 16)
        blank.fill(Qt.GlobalColor.transparent)
        for match in self.matches:
            row = QTreeWidgetItem(self.list, [match.text, match.note])
            row.setIcon(0, QIcon(blank) if match.icon.isNull() else match.icon)
        if not self.matches:
            QTreeWidgetItem(self.list, ["Nothing matches."]).setDisabled(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class CommandPalette(_SearchList):
    """Finds and runs a command, or goes to an item."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        actions: Sequence[CommandAction],
        go_to: Callable[[Ref], None],
    ) -> None:
        super().__init__(parent, "Find a command or an item", "Type a command, an item or a character")
        self._workspace, self._go_to = workspace, go_to
        self._commands = [Match(a.name, a.keys_text, a.icon(), a.trigger) for a in actions if a.isEnabled()]
        self._contents = Contents(workspace)
        self.search.returnPressed.connect(self.accept)
        self.list.clicked.connect(self.accept)
        self.refill()

    @property
    def chosen(self) -> Callable[[], object] | None:
        return self.matches[max(0, self.list.currentIndex().row())].run if self.matches else None

    def find_matches(self, words: list[str]) -> list[Match]:
        found = [
            *_holding(self._commands, words),
            *itertools.islice(self._items(words), _MOST_ITEMS if words else 0),
        ]
        return sorted(found, key=lambda match: not match.text.casefold().startswith(" ".join(words)))

    def refill(self) -> None:
        super().refill()
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _items(self, words: list[str]) -> Iterator[Match]:
        for section in self._contents.sections(" ".join(words), None):
            for row in section.rows:
                look = row.look(self._workspace.library)
                picture = (
                    plain_icon(thumbnail(look.picture, 16, self.devicePixelRatio()))
                    if look.picture
                    else QIcon()
                )
                yield Match(
                    look.title, section.title, picture, partial(self._go_to, row.ref) if row.ref else None
                )


class ShortcutList(_SearchList):
    """Lists the keyboard shortcuts."""

    def __init__(self, parent: QWidget, actions: Sequence[CommandAction]) -> None:
        super().__init__(parent, "Keyboard shortcuts of the window and the tab in front", "Search shortcuts")
        self._all = [
            Match(action.name, action.keys_text, action.icon(), None)
            for action in actions
            if action.keys_text
        ]
        self._all += [Match(text, native_keys(keys), QIcon(), None) for text, keys in _GESTURES]
        self.refill()

    def find_matches(self, words: list[str]) -> list[Match]:
        return _holding(self._all, words)


def _holding(matches: list[Match], words: list[str]) -> list[Match]:
    return [
        match for match in matches if all(word in f"{match.text} {match.note}".casefold() for word in words)
    ]
