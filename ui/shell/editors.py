"""Which editor opens what. Each is imported at its first use, to keep the start short."""

from typing import Any

from ui.state.refs import FileRef, ItemRef, OfficeRef, PlacementRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.editor import Editor

AnyEditor = Editor[Any]


def target_of(ref: Ref) -> Ref:
    """The whole that a tab edits."""
    if isinstance(ref, OfficeRef | PlacementRef):
        return OfficeRef(ref.document)
    return ref.root if isinstance(ref, ItemRef) else ref


def create_editor(workspace: Workspace, target: Ref) -> AnyEditor | None:
    if isinstance(target, OfficeRef):
        from ui.office.editor import OfficeEditor

        return OfficeEditor(workspace, target)
    if isinstance(target, ItemRef):
        from ui.item.editor import ItemEditor

        return ItemEditor(workspace, target)
    if not isinstance(target, FileRef):
        return None
    if target.is_character_or_pet:
        from ui.character.editor import CharacterEditor

        return CharacterEditor(workspace, target)
    if target.kind in ("floors", "walls", "carpets"):
        from ui.tiles.editor import TileSheetEditor

        return TileSheetEditor(workspace, target)
    if target.kind == "slicing":
        from ui.sheet.editor import SheetEditor

        return SheetEditor(workspace, target)
    return None
