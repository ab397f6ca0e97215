"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from PySide6.QtWidgets import QWidget

from asset_manager.packs.pack import Pack
from asset_manager.storage.reading import SLICING
from ui.state.documents import AnyDocument
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.commands import Command
from ui.widgets.dialogs import choose_files
from ui.widgets.text import counted


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def import_images() -> None:
        from asset_manager.importing.pictures import FILE_FILTER
        from ui.importing.opening import open_images

        if paths := choose_files(parent, "Import images", FILE_FILTER):
            open_images(parent, workspace, paths)

    def slice_sheets() -> None:
        from asset_manager.importing.pictures import PATTERNS
        from ui.importing.opening import open_sheets

        filters = f"Sheets and web tool projects ({PATTERNS} *.json)"
        open_sheets(parent, workspace, choose_files(parent, "Slice a sheet", filters))

    def selected_sheets() -> list[FileRef]:
        sheets = [ref for ref in workspace.selected(FileRef) if ref.kind == SLICING]
        return sheets if len(sheets) == len(workspace.selection) else []

    def remove_sheets() -> None:
        from asset_manager.slicing.sheets import remove_sheet

        sheets, packs = selected_sheets(), dict[AnyDocument, Pack]()
        for ref in sheets:
            packs[ref.document] = remove_sheet(packs.get(ref.document, ref.document.value), ref.path)
        workspace.edit(f"Remove {counted(len(sheets), 'sheet')}", packs)
        workspace.say("The items that were cut stay in the pack.")

    return [
        Command("import", "&Import…", import_images, "Ctrl+I", "import", "File/import", toolbar=True),
        Command("slice-sheet", "S&lice a sheet…", slice_sheets, "Ctrl+Shift+I", "scissors", "File/import"),
        Command(
            "remove-sheet",
            "Remove sheet",
            remove_sheets,
            "Del",
            "delete",
            "Library/delete",
            enabled=selected_sheets,
            local=True,
        ),
    ]
