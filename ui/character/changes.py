"""Every change to characters and pets passes here, so that none swaps the animals of an office unasked."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from asset_manager.api import read_layout
from asset_manager.blobs import Blob
from asset_manager.characters import sheets
from asset_manager.characters.kinds import PET, SheetKind
from asset_manager.characters.pet_order import PetOrder
from asset_manager.characters.sidecar import character_name
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.packs.credits import credits_of, with_credits
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.sharing.config import is_installed_office, office_path
from ui.state.documents import AnyDocument, PackDocument
from ui.state.refs import FileRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask

_KEEP, _GO_ON = "Keep the animals", "Let them change"


def title_of(ref: FileRef) -> str:
    pack, folder = ref.document.value, sheets.pet_folder(ref.path)
    return sheets.pet_name(pack, folder) if folder else character_name(pack, ref.path) or ref.name


def index_text(workspace: Workspace, ref: FileRef) -> str:
    """Such as `Palette 6`."""
    index = sheets.index_of(workspace.library, ref.document.value, ref.path)
    return "Not loaded" if index is None else f"{sheets.kind_of(ref.path).index_name} {index}"


def added_message(workspace: Workspace, ref: FileRef) -> str:
    return f"Added {title_of(ref)} to {ref.document.title}: {index_text(workspace, ref).lower()}."


def change_pack(
    parent: QWidget,
    workspace: Workspace,
    label: str,
    document: PackDocument,
    pack: Pack,
    select: list[Ref],
    renamed: Mapping[str, str] = {},
    merge: object = None,
) -> bool:
    """One undo step, with the offices that are renumbered for it. False if the user backs out."""
    base, *packs = (pack if other is document else other.value for other in workspace.all_packs)
    order = PetOrder(workspace.library, Library(base, packs), renamed)
    affected = {office: swaps for office in workspace.offices if (swaps := order.swaps(office.value))}
    lines = [f"{office.title}: {', '.join(swaps)}." for office, swaps in affected.items()]
    if swaps := _swaps_in_closed_own_office(workspace, order):
        lines.append(f"Your office in Pixel Agents: {', '.join(swaps)}. Open it first to keep its animals.")
    values: dict[AnyDocument, Any] = {document: pack}
    if lines:
        question = "An office knows a pet by its number, so this changes which animal it shows.\n\n"
        advice = "\n\nThe open offices can be renumbered to keep their animals." if affected else ""
        answer = ask(parent, question + "\n".join(lines) + advice, [_KEEP, _GO_ON] if affected else [_GO_ON])
        if answer is None:
            return False
        if answer == _KEEP:
            values |= {office: order.kept(office.value) for office in affected}
    workspace.edit(label, values, select=select, merge=merge)
    if order.shifts:
        workspace.say("Other pets have new numbers now, so offices that are not open may show other animals.")
    return True


def add_sheet(
    parent: QWidget,
    workspace: Workspace,
    kind: SheetKind,
    sheet: Blob,
    name: str,
    label: str,
    merge: object = None,
    credits: Sequence[Credit] = (),
) -> FileRef | None:
    """A new character or pet in the user's pack. Only a pet has a name."""
    with workspace.dropping_unused_pack():
        document, before = workspace.writable_pack(), workspace.library
        if kind is PET:
            placed = sheets.add_pet(before, document.value, name, sheet)
        else:
            placed = sheets.add_character(document.value, sheet)
        ref, pack = FileRef(document, placed.path), with_credits(placed.pack, {placed.path: credits})
        if not change_pack(parent, workspace, label, document, pack, [ref], merge=merge):
            return None
    message = added_message(workspace, ref)
    if PetOrder(before, workspace.library).shifts:
        message += " Later pets move up by one, so offices that are not open may show other animals."
    workspace.say(message)
    return ref


def store_sheet(
    parent: QWidget, workspace: Workspace, ref: FileRef, label: str, sheet: Blob, merge: object = None
) -> FileRef | None:
    """Gives a sheet new pixels. For one of the base, offers to put them into the user's pack instead."""
    kind = sheets.kind_of(ref.path)
    if not ref.document.locked:
        pack = ref.document.value.with_files({ref.path: sheet})
        return ref if change_pack(parent, workspace, label, ref.document, pack, [ref], merge=merge) else None
    question = (
        f"{title_of(ref)} is part of the base art, which is read-only.\n\n"
        f"Go on with a copy in your pack? Pixel Agents adds it beside the original, as a new {kind.noun}."
    )
    if not ask(parent, question, ["Copy to my pack"]):
        return None
    if copy := add_sheet(
        parent, workspace, kind, sheet, copy_name(ref), label, credits=credits_for_copy(ref)
    ):
        workspace.moved.emit(ref, copy)
    return copy


def copy_name(ref: FileRef) -> str:
    return f"{title_of(ref)} copy"


def credits_for_copy(ref: FileRef) -> list[Credit]:
    return credits_of(ref.document.value, ref.path)


def _swaps_in_closed_own_office(workspace: Workspace, order: PetOrder) -> list[str]:
    with contextlib.suppress(OSError, AssetError):
        if order.differs and not any(is_installed_office(office.path) for office in workspace.offices):
            return order.swaps(read_layout(office_path()))
    return []
