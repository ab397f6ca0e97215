"""The menu that the whole editor uses."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QMenu


class Menu(QMenu):
    """Takes all keys while it is open. Otherwise a letter would choose a tool of the canvas behind it."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)


def add_submenu(menu: QMenu, title: str) -> Menu:
    menu.addMenu(submenu := Menu(title, menu))
    return submenu
