"""Renaming and copying whole items."""

from collections.abc import Sequence

from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_error, id_from_name, unique_id
from asset_manager.furniture.item import LINKS, Item
from asset_manager.item_edits.parts import Draft, Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction
from asset_manager.packs.library import Library
from asset_manager.packs.used_names import names_of, taken_in


def check_id(library: Library, item: Item | None, wanted: str) -> None:
    """Refuses a typed id that is no file name, or that anything outside the item has."""
    if refusal := id_error(wanted):
        raise AssetError(refusal)
    if taken_in(library)(wanted):
        items = (other for pack in library.all_packs for other in pack.items.values() if other is not item)
        if owner := next((other for other in items if folded(wanted) in names_of(other)), None):
            raise AssetError(f"The id {wanted} is taken, by {owner.name}.")


def id_follows_name(item: Item) -> bool:
    """False once the id was chosen by hand."""
    made = id_from_name(item.name)
    return item.id == made or item.id.removeprefix(f"{made}_").isdigit()


def id_may_follow(context: Context, item: Item) -> bool:
    """Only while no closed office, Pixel Agents' own included, can be using it."""
    return id_follows_name(item) and not context.is_published(item.folder, item.id)


def id_for_name(library: Library, item: Item, name: str) -> str:
    """The free id that follows from a new name."""
    if id_from_name(name) == id_from_name(item.name):
        return item.id
    is_taken = taken_in(library)
    return unique_id(id_from_name(name), lambda wanted: wanted != item.id and is_taken(wanted))


def rename(context: Context, folder: str, name: str, item_id: str) -> Change:
    """With a new id, the folder, the members' ids and their files follow."""
    if not name.strip():
        raise AssetError("A name cannot be empty.")
    transaction = Transaction(context)
    draft, item = transaction.draft(folder), context.pack.items[folder]
    if item_id != item.id:
        check_id(context.library, item, item_id)
        for sprite in draft.top.sprites if draft.top else ():
            if f"{sprite.node.id}_".startswith(f"{item.id}_"):
                sprite.set(id=item_id + (sprite.node.id or "").removeprefix(item.id))
    draft.id, draft.header = item_id, draft.header.with_(name=name.strip())
    return transaction.finish([draft.top] if draft.top else [])


def rename_sprite(context: Context, place: NodeRef, sprite_id: str) -> Change:
    transaction = Transaction(context)
    sprite, item = transaction.part(place), context.pack.items[place.folder]
    if sprite_id != sprite.node.id:
        check_id(context.library, item, sprite_id)
        if any(folded(s.node.id or "") == folded(sprite_id) for s in item.sprites if s.path != place.path):
            raise AssetError(f"The id {sprite_id} is taken, by another sprite of {item.name}.")
        sprite.set(id=sprite_id)
        sprite.follows = False
    return transaction.finish([sprite])


def add_copy(transaction: Transaction, item: Item, name: str = "", wanted_id: str = "") -> Part:
    """Adds a copy that has ids of its own, and returns its root."""
    original = Draft.of(item)
    assert original.top
    header = original.header.with_(name=name or f"{item.name} copy")
    top = original.top.copy()
    # A copy is made to be changed, so it does not follow the original's source.
    extras = {file: blob for file, blob in original.extras.items() if file != LINKS}
    transaction.drafts.append(Draft(header, top, wanted_id or f"{item.id}_COPY", extras=extras))
    return top


def copy_as_replacement(context: Context, items: Sequence[Item]) -> Change:
    """Copies items of another pack with their ids, so that the later one takes the other's place."""
    folders = {folded(folder) for folder in context.pack.items}
    ids = {other.id for other in context.pack.items.values()}
    copies = []
    for item in items:
        if item.id in ids:
            raise AssetError(f"This pack already has an item with the id {item.id}.")
        copies.append(Item(unique_id(item.folder, lambda name: folded(name) in folders), item.files))
        folders.add(folded(copies[-1].folder))
    return Change(context.pack.with_items(*copies), [NodeRef(copy.folder) for copy in copies])
