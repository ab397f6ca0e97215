"""Drops in the Library's tree."""

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.item_edits import tree
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from ui.item import actions
from ui.item.applying import edit_packs, editable_refs, place_of, step_label
from ui.state.refs import ItemRef, PackRef
from ui.state.workspace import Workspace


def drop_nodes(
    parent: QWidget, workspace: Workspace, refs: list[ItemRef], target: ItemRef | PackRef, row: int
) -> None:
    """`row` counts the target's members in play order; -1 is the target itself. Raises AssetError to refuse.

    What comes from the target's own pack moves, and what comes from another is copied.
    """
    if isinstance(target, PackRef):
        _drop_on_pack(parent, workspace, refs, target)
    elif refs != [target]:
        _drop_on_item(parent, workspace, refs, target, row)


def _drop_on_pack(parent: QWidget, workspace: Workspace, refs: list[ItemRef], target: PackRef) -> None:
    if target.document.locked:
        raise AssetError(f"{workspace.read_only_text(target.document)} Drop on a pack of your own.")
    if foreign := [ref for ref in refs if ref.document is not target.document]:
        actions.copy_into(parent, workspace, foreign, target.document)
    elif members := [ref for ref in refs if ref.path]:
        actions.leave_group(parent, workspace, members)
    else:
        raise AssetError("A pack lists its items by id. Drop on an item to join it, or on another pack.")


def _drop_on_item(
    parent: QWidget, workspace: Workspace, refs: list[ItemRef], target: ItemRef, row: int
) -> None:
    if (node := target.node) is None:
        raise AssetError(f"Mend the manifest of {target.folder} first: {target.item.error}.")
    if node.is_sprite:
        actions.group(parent, workspace, list(dict.fromkeys([target, *refs])))
        return
    within = [ref for ref in refs if ref.root == target.root]
    if not (own := editable_refs(parent, workspace, [target, *within])):
        return
    home, copies = own[0], dict(zip(within, own[1:], strict=True))
    sources: list[tree.Source] = [
        place_of(ref) if ref.document is home.document else (ref.item, ref.path)
        for ref in (copies.get(ref, ref) for ref in refs)
    ]

    def edit(context: Context, _: list[NodeRef]) -> Change:
        return tree.move(context, sources, place_of(home), None if row < 0 else row)

    edit_packs(parent, workspace, f"Move {step_label(refs)}", {home.document: []}, edit, copied=len(refs))
