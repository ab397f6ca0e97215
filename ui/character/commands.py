"""Rows for the window's menus. Loaded at start, so the work behind them is imported when it is run."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.commands import OTHER_IMPORTS, Command
from ui.widgets.dialogs import choose_files


def selected_sheets(workspace: Workspace) -> list[FileRef]:
    return [ref for ref in workspace.selected(FileRef) if ref.is_character_or_pet]


def has_parts(ref: FileRef) -> bool:
    from asset_manager.characters.sidecar import is_built

    return ref.kind == "characters" and is_built(ref.document.value, ref.path)


def commands(parent: QWidget, workspace: Workspace) -> list[Command]:
    def compare() -> None:
        from ui.character.pages import Page, open_page

        loaded = (FileRef(workspace.document_of(s.pack), s.path) for s in workspace.library.characters)
        if ref := next(iter(selected_sheets(workspace)), None) or next(loaded, None):
            open_page(workspace, ref, Page.SIDE_BY_SIDE)
        else:
            build()

    def create(folder: str) -> None:
        from asset_manager.characters.kinds import KINDS
        from ui.character import managing

        managing.create(parent, workspace, KINDS[folder])

    def build() -> None:
        from ui.character import building

        building.build_new(parent, workspace)

    def edit_parts() -> None:
        from ui.character import building

        building.edit_parts(parent, workspace, selected_sheets(workspace)[0])

    def import_sheets() -> None:
        from asset_manager.readers.table import art_filter
        from ui.character.importing import import_sheet

        for path in choose_files(parent, "Import character or pet sheets", art_filter()):
            with workspace.refusing():
                import_sheet(parent, workspace, path)

    def duplicate() -> None:
        from ui.character import managing

        managing.duplicate(parent, workspace, selected_sheets(workspace)[0])

    def rename() -> None:
        from ui.character import managing

        managing.rename(parent, workspace, selected_sheets(workspace)[0])

    def delete() -> None:
        from ui.character import managing

        managing.delete(parent, workspace, selected_sheets(workspace))

    def all_are_sheets() -> bool:
        return 0 < len(selected_sheets(workspace)) == len(workspace.selection)

    new = partial(Command, group="Library/new")
    one = partial(
        Command,
        group="Library/edit",
        local=True,
        enabled=lambda: all_are_sheets() and not workspace.selection[1:],
    )
    return [
        new("new-character", "New c&haracter…", build, icon="character"),
        new("new-character-sheet", "Draw a new character…", partial(create, "characters")),
        new("new-pet", "New pet…", partial(create, "pets")),
        Command(
            "import-character",
            "Import character or pet…",
            import_sheets,
            group="File/import",
            submenu=OTHER_IMPORTS,
        ),
        Command("character-studio", "Compare characters", compare, group="Library/open"),
        one(
            "edit-character-parts",
            "Edit character's parts…",
            edit_parts,
            enabled=lambda: [has_parts(ref) for ref in selected_sheets(workspace)] == [True],
        ),
        one("duplicate-character", "Duplicate character or pet", duplicate, "Ctrl+D", "duplicate"),
        one("rename-character", "Rename character or pet…", rename, "F2"),
        Command(
            "delete-character",
            "Delete character or pet",
            delete,
            "Del",
            "delete",
            "Library/delete",
            enabled=all_are_sheets,
            local=True,
        ),
    ]
