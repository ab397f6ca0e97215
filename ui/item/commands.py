"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.commands import Command, in_submenu
from ui.widgets.late_import import late

Refs = list[ItemRef]


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def new_item() -> None:
        from ui.item.new_item import create_item

        create_item(parent, workspace)

    def row(
        action: str, text: str, group: str, applies: Callable[[Refs], object], keys: str = "", icon: str = ""
    ) -> Command:
        """`action` names a function of ui.item.actions, which is given the selected refs."""

        def run() -> None:
            late(f"ui.item.actions:{action}")(parent, workspace, workspace.selected(ItemRef))

        def enabled() -> object:
            refs = workspace.selected(ItemRef)
            return refs and len(refs) == len(workspace.selection) and applies(refs)

        name = f"item-{action.replace('_', '-')}"
        return Command(name, text, run, keys, icon, f"Library/{group}", enabled=enabled, local=True)

    return [
        Command("new-item", "New &item…", new_item, "Ctrl+T", "add", "Library/new"),
        row("rename", "&Rename…", "edit", lambda refs: len(refs) == 1, "F2"),
        row("duplicate", "&Duplicate", "edit", bool, "Ctrl+D", "duplicate"),
        row("copy_to_pack", "&Copy to pack…", "edit", bool),
        *in_submenu(
            "&Grouping",
            row("group", "&Group…", "group", lambda refs: len(refs) > 1, "Ctrl+G"),
            row("ungroup", "&Ungroup", "group", _are_groups, "Ctrl+Shift+G"),
            row("leave_group", "&Leave group", "group", lambda refs: all(ref.path for ref in refs)),
            row("change_scheme", "Change &scheme…", "group", _turns),
            row("move_up", "Move up", "order", _is_one_member, "Alt+Up"),
            row("move_down", "Move down", "order", _is_one_member, "Alt+Down"),
        ),
        row("delete", "De&lete", "delete", bool, "Del", "delete"),
    ]


def _are_groups(refs: Refs) -> bool:
    return all(ref.node and ref.node.members for ref in refs)


def _turns(refs: Refs) -> bool:
    return all(ref.item.manifest and ref.item.manifest.groups_by == "rotation" for ref in refs)


def _is_one_member(refs: Refs) -> bool:
    return len(refs) == 1 and bool(refs[0].path)
