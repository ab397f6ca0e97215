"""Where a problem lies, in the window and on disk."""

import os
from pathlib import Path

from asset_manager.characters.kinds import KINDS
from asset_manager.checks.problem import ADD_ITS_PACK
from asset_manager.packs.library import NUMBERED, PET_SHEET, numbered_files
from asset_manager.packs.pack import FURNITURE, Pack
from ui.problems.monitor import Row
from ui.state.documents import OfficeDocument, PackDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef, PackRef, PlacementRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.missing_pack import ADD_PACK


def ref_of(row: Row) -> Ref:
    """The nearest thing that exists and can be shown."""
    document, problem = row
    if isinstance(document, OfficeDocument):
        placed = None if problem.placement is None else PlacementRef(document, problem.placement)
        return placed if placed and placed.exists else OfficeRef(document, problem.tile)
    assert isinstance(document, PackDocument)
    top, folder, *_ = *problem.file.split("/"), ""
    nearest: list[Ref] = []
    if top == FURNITURE:
        nearest = [ItemRef(document, folder, problem.node), ItemRef(document, folder)]
    elif top == "pets":
        nearest = [FileRef(document, f"pets/{folder}/{PET_SHEET}")]
    elif _has_an_editor(document.value, top, problem.file):
        nearest = [FileRef(document, problem.file)]
    return next((ref for ref in nearest if ref.exists), PackRef(document))


def _has_an_editor(pack: Pack, folder: str, file: str) -> bool:
    """A character opens under any name; a tile sheet only under a name that Pixel Agents reads."""
    if folder == "characters":
        return file.lower().endswith(".png")
    return folder in NUMBERED and any(path == file for _, path in numbered_files(pack, folder))


def sheet_to_remap(row: Row) -> FileRef | None:
    """A character or pet of the wrong size, whose frames the user can point out."""
    if row.problem.fix or row.problem.code not in ("sheet-size", "art-cropped", "pet-invalid"):
        return None
    ref = ref_of(row)
    if not isinstance(ref, FileRef) or ref.path != row.problem.file or ref.blob.image_error:
        return None
    return ref if ref.kind in KINDS and not KINDS[ref.kind].fits(ref.blob.image) else None


def lacks_pack(row: Row) -> bool:
    return row.problem.remedy == ADD_ITS_PACK


def remedy_label(row: Row) -> str:
    """What the row's button says; empty if it has none."""
    if lacks_pack(row):
        return ADD_PACK
    return row.problem.fix.label if row.problem.fix else "Remap…" if sheet_to_remap(row) else ""


def go_to(workspace: Workspace, row: Row) -> None:
    if row.document in workspace.documents:
        ref = ref_of(row)
        workspace.show(ref)
        workspace.select(ref)
        workspace.say(f"{row.problem.cause} {row.problem.remedy}")


def title_of(row: Row) -> str:
    """The document, and the item, pet or sheet within it."""
    return " › ".join([row.document.title, *row.problem.file.split("/")[1:2]])


def folder_of(row: Row) -> Path | None:
    """The nearest folder on disk; None if the document was never saved."""
    if row.document.path is None:
        return None
    path = row.document.path / row.problem.file
    return next((folder for folder in (path, *path.parents) if os.path.isdir(folder)), None)
