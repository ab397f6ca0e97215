"""New, duplicate, rename and delete, for characters and pets."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.characters import sheets
from asset_manager.characters.kinds import CHARACTER, SheetKind
from asset_manager.characters.sidecar import character_name, name_character
from asset_manager.errors import AssetError
from asset_manager.packs.library import numbered_files
from ui.character.changes import add_sheet, added_message, change_pack, copy_name, credits_for_copy, title_of
from ui.character.new_dialog import NewSheetDialog
from ui.character.pages import Page, open_page
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.checked_dialog import CheckedDialog
from ui.widgets.dialogs import run
from ui.widgets.fields import NumberField, TextField
from ui.widgets.text import counted


def create(parent: QWidget, workspace: Workspace, kind: SheetKind) -> None:
    dialog = NewSheetDialog(parent, workspace, kind)
    if run(dialog) and (
        ref := add_sheet(parent, workspace, kind, Blob(dialog.sheet.data), dialog.name, f"New {kind.noun}")
    ):
        open_page(workspace, ref, Page.FRAMES if dialog.is_empty else Page.RECOLOUR)


def duplicate(parent: QWidget, workspace: Workspace, ref: FileRef) -> None:
    kind, step = sheets.kind_of(ref.path), f"Duplicate {title_of(ref)}"
    if kind is not CHARACTER:
        add_sheet(
            parent, workspace, kind, Blob(ref.blob.data), copy_name(ref), step, credits=credits_for_copy(ref)
        )
        return
    document = workspace.writable_pack()
    pack, path = sheets.copy_character(ref.document.value, ref.path, document.value)
    copy = FileRef(document, path)
    workspace.edit(step, {document: pack}, select=[copy])
    workspace.say(added_message(workspace, copy))


def delete(parent: QWidget, workspace: Workspace, refs: list[FileRef]) -> None:
    document = refs[0].document
    if any(ref.document is not document for ref in refs):
        raise AssetError("Delete from one pack at a time.")
    _require_writable(refs[0])
    pack, what = document.value, title_of(refs[0]) if len(refs) == 1 else counted(len(refs), "sheet")
    for ref in refs:
        pack = sheets.remove_sheet(pack, ref.path)
    change_pack(parent, workspace, f"Delete {what}", document, pack, [])


def rename(parent: QWidget, workspace: Workspace, ref: FileRef) -> None:
    """A character gets another name or number, a pet another name or folder."""
    _require_writable(ref)
    pack, name = ref.document.value, TextField("Name")
    if sheets.kind_of(ref.path) is CHARACTER:
        numbers = {path: number for number, path in numbered_files(pack, CHARACTER.folder)}
        number = NumberField("Number", 0, 9999, suffix=".png")
        number.setPrefix("char_")
        number.show_value(min(numbers.get(ref.path, sheets.next_number(pack)), 9999))
        note = "Pixel Agents loads a pack's characters by number, after those of the base."
        name.show_value(before := character_name(pack, ref.path))

        def renamed() -> sheets.Placed:
            named = pack if name.text() == before else name_character(pack, ref.path, name.text())
            return sheets.renumber_character(named, ref.path, number.value())

        dialog = RenameDialog(parent, ref, note, {"Name": name, "File": number}, renamed)
    else:
        folder = TextField("Folder")
        name.show_value(title_of(ref).removesuffix(".png"))
        folder.show_value(ref.name.removesuffix(".png"))
        note = "Pixel Agents numbers a pack's pets in the order of their folders."
        fields: dict[str, NumberField | TextField] = {"Name": name, "Folder": folder}
        dialog = RenameDialog(
            parent, ref, note, fields, lambda: sheets.rename_pet(pack, ref.path, folder.text(), name.text())
        )
    if run(dialog):
        placed = dialog.attempt()
        moved, step = FileRef(ref.document, placed.path), f"Rename {title_of(ref)}"
        change_pack(parent, workspace, step, ref.document, placed.pack, [moved], {ref.path: placed.path})


class RenameDialog(CheckedDialog):
    """Asks for a character's new number or a pet's new name, and says why one is refused."""

    def __init__(
        self,
        parent: QWidget,
        ref: FileRef,
        note: str,
        fields: dict[str, NumberField | TextField],
        attempt: Callable[[], sheets.Placed],
    ) -> None:
        super().__init__(parent, f"Rename {title_of(ref)}", "Rename", note)
        self._attempt = attempt
        for text, field in reversed(fields.items()):
            self.form.insertRow(0, text, field)
            field.textChanged.connect(self.check)
            field.selectAll()
            field.setFocus()
        self.check()

    def attempt(self) -> sheets.Placed:
        return self._attempt()


def _require_writable(ref: FileRef) -> None:
    if ref.document.locked:
        raise AssetError(
            f"{title_of(ref)} is part of the base art, which is read-only. Duplicate it instead."
        )
