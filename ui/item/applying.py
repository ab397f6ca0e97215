"""Turns an edit of items into one undo step, together with all that follows from it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.item_edits.items import copy_as_replacement
from asset_manager.item_edits.placement_remap import remap_placements, replacement_ids
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.slicing.record import follow_renames
from ui.state.documents import AnyDocument, PackDocument
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.base_copy import editable_item
from ui.widgets.dialogs import ask
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import counted

Edit = Callable[[Context, list[NodeRef]], Change]
EDITED_IN_A_BLINK = 256


def place_of(ref: ItemRef) -> NodeRef:
    return NodeRef(ref.folder, ref.path)


def context_of(workspace: Workspace, document: PackDocument) -> Context:
    return Context(workspace.library, document.value, document.saved if document.path else None)


def step_label(refs: Sequence[ItemRef]) -> str:
    """For the name of an undo step."""
    if len(refs) > 1:
        return counted(len(refs), "member" if all(ref.path for ref in refs) else "item")
    ref, node = refs[0], refs[0].node
    return (node.id or f"a group of {ref.item.name}") if node and ref.path else ref.item.name


def check_not_replaced(workspace: Workspace, original: Item) -> None:
    """A second copy of a read-only item would hide the first."""
    if (shown := workspace.library.catalog.items_with_id(original.id)[-1:]) and shown != [original]:
        pack = workspace.ref_of(shown[0]).document
        raise AssetError(f"{pack.title} already replaces {original.name}. Edit it there.")


def editable_refs(parent: QWidget, workspace: Workspace, refs: Sequence[ItemRef]) -> list[ItemRef]:
    """The refs, with copies in the place of read-only ones. Empty if the user wants no copies."""
    locked = list(dict.fromkeys(ref.root for ref in refs if ref.document.locked))
    for original in locked:
        check_not_replaced(workspace, original.item)
    copies: dict[ItemRef, ItemRef] = {}
    if len(locked) == 1:
        if (copy := editable_item(parent, workspace, next(r for r in refs if r.document.locked))) is None:
            return []
        copies = {locked[0]: copy}
    elif locked:
        question = (
            f"{len(locked)} of these items are read-only.\n\n"
            "Copy them into your pack and edit them there? Pixel Agents then shows your copies instead."
        )
        if not ask(parent, question, ["Copy to my pack"]):
            return []
        pack = workspace.writable_pack()
        change = copy_as_replacement(context_of(workspace, pack), [ref.item for ref in locked])
        copies = {ref: ItemRef(pack, *place) for ref, place in zip(locked, change.places, strict=True)}
        workspace.edit(
            f"Copy {step_label(locked)} to {pack.title}", {pack: change.pack}, select=list(copies.values())
        )
        for original, copy in copies.items():
            workspace.moved.emit(original, copy)
    homes = ((copies.get(ref.root, ref), ref.path) for ref in refs)
    return [ItemRef(home.document, home.folder, path) for home, path in homes]


def edit_items(
    parent: QWidget,
    workspace: Workspace,
    label: str,
    refs: Sequence[ItemRef],
    edit: Edit,
    *,
    merge: object = None,
    is_long: bool = False,
) -> bool:
    """Runs `edit` for each pack that the refs lie in. False if the user backs out."""
    places: dict[PackDocument, list[NodeRef]] = {}
    for ref in editable_refs(parent, workspace, refs):
        places.setdefault(ref.document, []).append(place_of(ref))
    return bool(places) and edit_packs(parent, workspace, label, places, edit, merge=merge, is_long=is_long)


def edit_packs(
    parent: QWidget,
    workspace: Workspace,
    label: str,
    places: Mapping[PackDocument, list[NodeRef]],
    edit: Edit,
    *,
    merge: object = None,
    copied: int = 0,
    keep_selection: bool = False,
    is_long: bool = False,
) -> bool:
    """Runs off the window's thread if it `is_long`, has many places, or has many things `copied` in."""
    work = partial(_outcome, workspace, places, edit)
    is_long |= copied + sum(map(len, places.values())) > EDITED_IN_A_BLINK
    outcome = run_task(parent, f"{label}…", work) if is_long else work(None)
    if outcome is None or not _may_remove_placements(parent, workspace, label, outcome[0]):
        return False
    workspace.edit(label, outcome[0], merge=merge, select=None if keep_selection else outcome[1])
    return True


def _outcome(
    workspace: Workspace, places: Mapping[PackDocument, list[NodeRef]], edit: Edit, progress: Progress | None
) -> tuple[dict[AnyDocument, Any], list[ItemRef]]:
    """The new values and selection. Changed ids carry through to open offices and to the boxes of sheets."""
    values: dict[AnyDocument, Any] = {}
    selection: list[ItemRef] = []
    library = workspace.library
    for document, own in places.items():
        context = context_of(workspace, document)._replace(library=library, progress=progress)
        change = edit(context, own)
        selection += [ItemRef(document, *place) for place in change.places]
        values[document] = _with_boxes_following(context, change)
        if workspace.offices and (replacements := replacement_ids(context, change)):
            values |= {
                office: remap_placements(values.get(office, office.value), replacements)
                for office in workspace.offices
            }
        base, *packs = (values.get(pack, pack.value) for pack in workspace.all_packs)
        library = Library(base, packs)
    return values, selection


def _with_boxes_following(context: Context, change: Change) -> Pack:
    """When frames close up over a deleted one, its box must not claim the sprite that inherits its id."""
    renames, catalog = change.renames, context.library.catalog
    inherited = {new: f"{new}_DELETED" for new in renames.values() if catalog.claims(new)}
    return follow_renames(change.pack, {**inherited, **renames}) if renames else change.pack


def _may_remove_placements(
    parent: QWidget, workspace: Workspace, label: str, values: Mapping[AnyDocument, Any]
) -> bool:
    lost = {o: len(o.value.furniture) - len(values.get(o, o.value).furniture) for o in workspace.offices}
    where = [f"{counted(count, 'placement')} from {office.title}" for office, count in lost.items() if count]
    return not where or bool(ask(parent, f"{label}?\n\nThis also removes {' and '.join(where)}.", ["Delete"]))
