"""What the commands of the Library do to the selected items, groups and sprites."""

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import SCHEMES
from asset_manager.item_edits import grid, items, tree
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from ui.item.applying import context_of, edit_items, edit_packs, editable_refs, place_of, step_label
from ui.item.group_dialog import GroupDialog
from ui.item.naming import RenameDialog
from ui.state.documents import PackDocument
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, run
from ui.widgets.text import counted

Refs = list[ItemRef]
_AS_NEW, _IN_PLACE = "Copy with new ids", "Keep the ids"


def rename(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    """A group within an item has only its role for a name, so it stands for the item."""
    ref = refs[0] if refs[0].node and refs[0].node.is_sprite else refs[0].root
    if ref.node is None:
        raise AssetError(f"Mend the manifest of {ref.folder} first: {ref.item.error}.")
    if refs := editable_refs(parent, workspace, [ref]):
        dialog = RenameDialog(parent, context_of(workspace, refs[0].document), place_of(refs[0]))
        if run(dialog):
            edit_items(parent, workspace, f"Rename {step_label(refs)}", refs, lambda *_: dialog.attempt())


def duplicate(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    if any(ref.document.locked for ref in refs):
        with workspace.dropping_unused_pack():
            _copy_as_new(parent, workspace, refs, workspace.writable_pack())
    else:
        edit_items(parent, workspace, f"Duplicate {step_label(refs)}", refs, tree.duplicate)


def delete(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    if locked := [ref.document for ref in refs if ref.document.locked and not ref.path]:
        raise AssetError(f"{workspace.read_only_text(locked[0])} Its items cannot be deleted.")
    name = step_label(refs)
    if edit_items(parent, workspace, f"Delete {name}", refs, tree.delete):
        workspace.report(f"Deleted {name}.")


def copy_to_pack(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    if all(pack.locked for pack in workspace.all_packs):
        with workspace.dropping_unused_pack():
            copy_into(parent, workspace, refs, workspace.writable_pack())
        return
    sources = {ref.document for ref in refs}
    packs = [pack for pack in workspace.all_packs if not pack.locked and pack not in sources]
    if not packs:
        raise AssetError("There is no other pack to copy to. Open one, or start one with File › New pack.")
    titles = [pack.title for pack in packs]
    if len(set(titles)) < len(titles):
        titles = [str(pack.value.root) for pack in packs]
    chosen = ask(parent, f"Copy {step_label(refs)} to which pack?", titles) if len(packs) > 1 else titles[0]
    if chosen:
        copy_into(parent, workspace, refs, packs[titles.index(chosen)])


def copy_into(parent: QWidget, workspace: Workspace, refs: Refs, pack: PackDocument) -> None:
    question = (
        f"Copy {step_label(refs)} to {pack.title}?\n\nWith new ids, the copy is offered beside the original. "
        "With the same ids, Pixel Agents shows only the one whose pack loads later, in every office."
    )
    answer = _AS_NEW if any(ref.path for ref in refs) else ask(parent, question, [_AS_NEW, _IN_PLACE])
    if answer == _AS_NEW:
        _copy_as_new(parent, workspace, refs, pack)
    elif answer:
        originals, label = [ref.item for ref in refs], f"Copy {step_label(refs)} to {pack.title}"
        edit_packs(parent, workspace, label, {pack: []}, lambda c, _: items.copy_as_replacement(c, originals))


def _copy_as_new(parent: QWidget, workspace: Workspace, refs: Refs, pack: PackDocument) -> None:
    sources, label = [(ref.item, ref.path) for ref in refs], f"Copy {step_label(refs)} to {pack.title}"
    edit_packs(
        parent,
        workspace,
        label,
        {pack: []},
        lambda context, _: tree.copy_in(context, sources),
        copied=len(refs),
    )


def group(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    if len({ref.document for ref in refs}) > 1:
        raise AssetError("Only things of one pack can be grouped. Copy them to one pack first.")
    if not (refs := editable_refs(parent, workspace, refs)):
        return
    dialog = GroupDialog(parent, context_of(workspace, refs[0].document), [place_of(ref) for ref in refs])
    if run(dialog):
        change = dialog.attempt()
        edit_items(parent, workspace, f"Group {step_label(refs)}", refs, lambda *_: change)


def ungroup(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    if edit_items(parent, workspace, f"Ungroup {step_label(refs)}", refs, tree.ungroup):
        made = sum(not ref.path for ref in workspace.selected(ItemRef))
        workspace.report(f"Ungrouping made {counted(made, 'item')}.")


def leave_group(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    edit_items(parent, workspace, f"Take {step_label(refs)} out", refs, tree.extract_members)


def move_up(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    edit_items(parent, workspace, f"Move {step_label(refs)} up", refs, lambda c, p: tree.shift(c, p[0], -1))


def move_down(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    edit_items(parent, workspace, f"Move {step_label(refs)} down", refs, lambda c, p: tree.shift(c, p[0], 1))


def change_scheme(parent: QWidget, workspace: Workspace, refs: Refs) -> None:
    views = "\n".join(f"{scheme}: {', '.join(views)}" for scheme, views in SCHEMES.items())
    if scheme := ask(
        parent, f"Which views is {step_label([refs[0].root])} to have?\n\n{views}", list(SCHEMES)
    ):
        set_scheme(parent, workspace, refs, scheme)


def set_scheme(parent: QWidget, workspace: Workspace, refs: Refs, scheme: str) -> None:
    """Asks before art is lost."""
    roots = list(dict.fromkeys(ref.root for ref in refs))
    surplus = {view: None for root in roots for view in grid.surplus_views(root.item, scheme)}
    views = f"{' and '.join(surplus)} view{'s' * (len(surplus) > 1)}"
    if surplus and not ask(parent, f"A {scheme} item has no {views}.", [f"Delete the {views}"]):
        return

    def edit(context: Context, places: list[NodeRef]) -> Change:
        return grid.set_scheme(context, [place.folder for place in places], scheme)

    edit_items(parent, workspace, f"Make {step_label(roots)} {scheme}", roots, edit)
