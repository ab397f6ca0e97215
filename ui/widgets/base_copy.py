"""The offer to copy a read-only item into the user's pack."""

from PySide6.QtWidgets import QWidget

from asset_manager.furniture.ids import folded, unique_id
from asset_manager.furniture.item import Item
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask


def editable_item(parent: QWidget, workspace: Workspace, ref: ItemRef) -> ItemRef | None:
    """`ref` itself, or its copy if it is read-only and the user agrees; else None.

    The copy keeps its ids, so it takes the original's place in every office.
    """
    if not ref.document.locked:
        return ref
    source = ref.document.title if ref.document is workspace.extras else "the base art"
    question = (
        f"{ref.item.name} is part of {source}, which is read-only.\n\n"
        "Copy it into your pack and edit it there? Pixel Agents then shows your copy in its place."
    )
    if not ask(parent, question, ["Copy to my pack"]):
        return None
    pack = workspace.writable_pack()
    taken = {folded(folder) for folder in pack.value.items}
    item = Item(unique_id(ref.folder, lambda name: folded(name) in taken), ref.item.files)
    copy = ItemRef(pack, item.folder, ref.path)
    workspace.edit(f"Copy {item.name} to {pack.title}", {pack: pack.value.with_items(item)}, select=[copy])
    workspace.moved.emit(ref.root, copy.root)
    return copy
