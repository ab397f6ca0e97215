"""Bringing a sheet of any shape into the user's pack as a character or a pet."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.characters.guess import guess_kind
from asset_manager.characters.kinds import SheetKind
from asset_manager.characters.sheets import kind_of, links_path
from asset_manager.furniture.credits import Credit
from asset_manager.importing.figure_links import link_figure
from asset_manager.importing.figures import Figure, figure_name, is_ready, posed_figure
from asset_manager.readers.reader import Artwork
from asset_manager.readers.table import preferred_file, read_artwork
from ui.character.changes import add_sheet, store_sheet, title_of
from ui.character.mapping_dialog import MappingDialog, guessed
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import run, tell_notes
from ui.widgets.tasks import Progress, run_task


def import_sheet(
    parent: QWidget,
    workspace: Workspace,
    path: Path,
    artwork: Artwork | None = None,
    credit: Credit | None = None,
) -> FileRef | None:
    """A correct character goes in as it is, and so do named poses; all else through the mapping dialog."""

    def read(progress: Progress) -> tuple[Artwork, Figure | None]:
        art = artwork or read_artwork(preferred_file(path))
        return art, posed_figure(path, art)

    if not (found := run_task(parent, f"Reading {path.name}", read)):
        return None
    art, figure = found
    one_step, label = object(), f"Import {path.name}"

    def add(kind: SheetKind, sheet: Blob, name: str) -> FileRef | None:
        ref = add_sheet(parent, workspace, kind, sheet, name, label, one_step, [credit] if credit else ())
        if ref:
            linked = link_figure(ref.document.value, ref.path, art)
            workspace.edit(label, {ref.document: linked}, merge=one_step)
        return ref

    if figure:
        if ref := add(figure.kind, figure.sheet, figure.name):
            workspace.show(ref)
            tell_notes(parent, path.name, figure.notes)
        return ref
    sheet, source = art.sheet, art.sheet.image
    if not (guess := guessed(parent, source, guess_kind(path.name, source))):
        return None
    kind, name, sheets = guess.people[0].kind, figure_name(path), [sheet]
    if not is_ready(source, guess):
        dialog = MappingDialog(parent, workspace, label, source, guess, name)
        if not run(dialog):
            return None
        kind, name, sheets = dialog.mapping.kind, dialog.pet_name, dialog.sheets
    refs = [add(kind, each, name) for each in sheets]
    if refs[0]:
        workspace.show(refs[0])
        document, count = refs[0].document, len(refs)
        added = f"Added {f'{count} characters' if count > 1 else title_of(refs[0])} to {document.title}."
        if art.files and not document.value.file(links_path(refs[0].path)):
            workspace.say(f"{added} The frames are rearranged, so saving {path.name} will not update them.")
        elif count > 1:
            workspace.say(added)
    return refs[0]


def remap(parent: QWidget, workspace: Workspace, ref: FileRef) -> None:
    """Replaces a pack's sheet with its mapping, as one undo step."""
    source, label = ref.blob.image, f"Remap {title_of(ref)}"
    if guess := guessed(parent, source, kind_of(ref.path)):
        dialog = MappingDialog(parent, workspace, label, source, guess)
        if run(dialog):
            store_sheet(parent, workspace, ref, label, dialog.sheets[0])
