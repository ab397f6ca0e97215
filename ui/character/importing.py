"""Bringing a sheet of any shape into the user's pack as a character or a pet."""

from pathlib import Path

from PIL.Image import Image
from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.characters.guess import guess_kind
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.mapping import apply_mapping
from asset_manager.characters.sheets import kind_of
from asset_manager.furniture.ids import name_from_id
from asset_manager.importing.pictures import read_frames
from ui.character.changes import add_sheet, store_sheet, title_of
from ui.character.mapping_dialog import MappingDialog, guessed
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import run
from ui.widgets.tasks import Progress, run_task


def import_sheet(parent: QWidget, workspace: Workspace, path: Path) -> FileRef | None:
    """A correct character goes in as it is; anything else through the mapping dialog."""

    def read(progress: Progress) -> tuple[Blob, Image]:
        first = read_frames(path)[0]
        return first, first.image

    if not (found := run_task(parent, f"Reading {path.name}", read)):
        return None
    sheet, source = found
    if not (mapping := guessed(parent, source, guess_kind(path.name, source))):
        return None
    kind, name = mapping.kind, name_from_id(path.parent.name if path.stem.lower() == "pet" else path.stem)
    is_correct = kind is CHARACTER and kind.fits(source)
    if not is_correct or apply_mapping(source, mapping).sheet != source.crop((0, 0, *kind.size)):
        dialog = MappingDialog(parent, workspace, f"Import {path.name}", source, mapping, name)
        if not run(dialog):
            return None
        kind, name, sheet = dialog.mapping.kind, dialog.pet_name, dialog.sheet
    if ref := add_sheet(parent, workspace, kind, sheet, name, f"Import {path.name}"):
        workspace.show(ref)
    return ref


def remap(parent: QWidget, workspace: Workspace, ref: FileRef) -> None:
    """Replaces a pack's sheet with its mapping, as one undo step."""
    source, label = ref.blob.image, f"Remap {title_of(ref)}"
    if mapping := guessed(parent, source, kind_of(ref.path)):
        dialog = MappingDialog(parent, workspace, label, source, mapping)
        if run(dialog):
            store_sheet(parent, workspace, ref, label, dialog.sheet)
