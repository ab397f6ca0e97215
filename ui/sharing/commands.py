"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from collections.abc import Callable
from importlib import import_module

from PySide6.QtWidgets import QWidget

from ui.state.workspace import Workspace
from ui.widgets.commands import EXPORTS, Command


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def late(module: str, function: str) -> Callable[[], object]:
        return lambda: getattr(import_module(f"ui.sharing.{module}"), function)(parent, workspace)

    return [
        Command("open-my-office", "Open &my office", late("opening", "open_my_office"), group="File/open"),
        Command(
            "export-pack-zip",
            "Export pack…",
            late("exporting", "export_pack"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.packs or not workspace.base.locked,
        ),
        Command(
            "export-office-zip",
            "Export office as zip…",
            late("exporting", "export_office"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.offices,
        ),
        Command(
            "export-pixel-index",
            "Export for Pixel Index…",
            late("pixel_index", "export_for_index"),
            group="File/export",
            submenu=EXPORTS,
            enabled=lambda: workspace.offices or workspace.packs or not workspace.base.locked,
        ),
        Command(
            "use-in-pixel-agents",
            "&Use in Pixel Agents",
            late("installing", "use_in_pixel_agents"),
            "Ctrl+U",
            icon="send",
            group="File/agents",
        ),
        Command(
            "restore-office",
            "Restore the previous office…",
            late("installing", "restore_previous_office"),
            group="File/agents",
        ),
    ]
