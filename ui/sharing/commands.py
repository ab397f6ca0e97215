"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ui.state.workspace import Workspace
from ui.widgets.commands import EXPORTS, Command
from ui.widgets.late_import import late


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def action(module: str, function: str) -> Callable[[], object]:
        return partial(late(f"ui.sharing.{module}:{function}"), parent, workspace)

    return [
        Command("open-my-office", "Open &my office", action("opening", "open_my_office"), group="File/open"),
        Command(
            "export-pack-zip",
            "Export pack…",
            action("exporting", "export_pack"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.packs or not workspace.base.locked,
        ),
        Command(
            "export-office-zip",
            "Export office as zip…",
            action("exporting", "export_office"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.offices,
        ),
        Command(
            "export-pixel-index",
            "Export for Pixel Index…",
            action("pixel_index", "export_for_index"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.offices or workspace.packs or not workspace.base.locked,
        ),
        Command(
            "use-in-pixel-agents",
            "&Use in Pixel Agents",
            action("installing", "use_in_pixel_agents"),
            "Ctrl+U",
            icon="send",
            group="File/agents",
        ),
        Command(
            "restore-office",
            "Restore the previous office…",
            action("restoring", "restore_previous_office"),
            group="File/agents",
        ),
    ]
