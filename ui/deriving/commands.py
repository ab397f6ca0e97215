"""Rows for the window's menus. Loaded at start, so the dialogs are imported when one is opened."""

from PySide6.QtWidgets import QWidget

from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.commands import Command
from ui.widgets.dialogs import run
from ui.widgets.late_import import late

_ROWS = (
    ("colour-variants", "&Colour variants…", "derive", "colours", "ColourVariantsDialog"),
    ("left-from-right", "&Left from right…", "derive", "effects", "LeftDialog"),
    ("on-from-off", "O&n from off…", "derive", "switching", "OnDialog"),
    ("outline", "&Outline…", "derive", "effects", "OutlineDialog"),
    ("drop-shadow", "&Drop shadow…", "derive", "effects", "ShadowDialog"),
    ("scale", "&Scale…", "resize", "sizes", "ScaleDialog"),
    ("trim", "&Trim…", "resize", "sizes", "TrimDialog"),
    ("pad", "&Pad…", "resize", "sizes", "PadDialog"),
    ("shift", "S&hift…", "resize", "sizes", "ShiftDialog"),
)


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def row(name: str, text: str, group: str, module: str, class_name: str) -> Command:
        def open_dialog() -> None:
            dialog = late(f"ui.deriving.{module}:{class_name}")(parent, workspace)
            dialog.check()
            if run(dialog):
                with workspace.dropping_unused_pack():
                    dialog.apply(parent)

        return Command(
            f"item-{name}",
            text,
            open_dialog,
            group=f"Library/{group}",
            enabled=lambda: 0 < len(workspace.selected(ItemRef)) == len(workspace.selection),
            local=True,
            submenu="&Variants and effects",
        )

    return [row(*each) for each in _ROWS]
