"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from asset_manager.packs.pack import Pack
from asset_manager.storage.reading import SLICING
from ui.state.documents import AnyDocument
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.commands import OTHER_IMPORTS, Command
from ui.widgets.dialogs import choose_files
from ui.widgets.mime import local_paths, picture_in
from ui.widgets.text import counted


def opening_of(parent: QWidget, workspace: Workspace, mime: QMimeData) -> Callable[[], None]:
    """Takes the files or the picture of a drop or a paste now, to be opened when the result is called."""
    if paths := local_paths(mime):
        return lambda: workspace.open_requested.emit(paths)
    from ui.importing.opening import open_picture

    return partial(open_picture, parent, workspace, picture_in(mime))


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def import_files() -> None:
        from asset_manager.readers.reader import Content
        from asset_manager.readers.table import file_filter
        from ui.importing.opening import import_paths

        filters = file_filter("Art and old packs", Content.ART, Content.OLD_PACK, Content.PROJECT)
        if paths := choose_files(parent, "Import images", filters):
            import_paths(parent, workspace, paths)

    def import_clipboard() -> None:
        opening_of(parent, workspace, QGuiApplication.clipboard().mimeData() or QMimeData())()

    def slice_sheets() -> None:
        from asset_manager.readers.reader import Content
        from asset_manager.readers.table import file_filter
        from ui.importing.opening import open_sheets

        filters = file_filter("Sheets and web tool projects", Content.ART, Content.PROJECT)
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

    other = partial(Command, group="File/import", submenu=OTHER_IMPORTS)
    return [
        Command("import", "&Import…", import_files, "Ctrl+I", "import", "File/import"),
        other("import-clipboard", "Import from the clip&board", import_clipboard, "Ctrl+Shift+V"),
        other("slice-sheet", "S&lice a sheet…", slice_sheets, "Ctrl+Shift+I", "scissors"),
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
