"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from PySide6.QtWidgets import QWidget

from ui.state.workspace import Workspace
from ui.widgets.commands import Command


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def start_office() -> None:
        from ui.office.new_office import new_office

        new_office(parent, workspace)

    return [Command("new-office", "&New office…", start_office, "Ctrl+N", "new", "File/new")]
