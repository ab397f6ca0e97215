"""Changing the keys of items, groups and sprites."""

from collections.abc import Sequence

from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import GROUP_TYPES, SCHEMES
from asset_manager.furniture.variants import Cell, tiles_for
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grid import make_playable
from asset_manager.item_edits.grouping import check_roles, fitting_roles
from asset_manager.item_edits.nesting import Role
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction


def set_keys(context: Context, places: Sequence[NodeRef], **keys: object) -> Change:
    """For keys that no id depends on. A new width or height brings its footprint along."""
    for size, footprint in (("width", "footprint_w"), ("height", "footprint_h")):
        if isinstance(pixels := keys.get(size), int):
            keys.setdefault(footprint, tiles_for(pixels))
    items: dict[str, Item] = {}
    for folder, path in context.counting(places):
        item = items.get(folder) or context.pack.items[folder]
        if root := item.manifest:
            items[folder] = item.with_manifest(root.with_at(path, root.at(path).with_(**keys)))
    return Change(context.pack.with_items(*items.values()), places)


def set_role(context: Context, place: NodeRef, key: str, role: Role | None) -> Change:
    """A sibling that has the role gets this member's in exchange; frames close up."""
    transaction = Transaction(context)
    member = transaction.part(place)
    group = member.parent
    if not group or key != Cell._fields[group.rank]:
        member.set(**{key: role})
    elif isinstance(role, int):
        nesting.detach(transaction, member)
        nesting.put_before(group, member, next(iter(group.members[role:]), None))
    else:
        old = nesting.role_in(group, member)
        for other in [m for m in group.members if m is not member and nesting.role_in(group, m) == role]:
            if role is not None and old != role:
                nesting.give_role(other, key, old or next(iter(nesting.free_roles(group)), None))
        nesting.give_role(member, key, role)
    return transaction.finish([member])


def set_group_type(context: Context, place: NodeRef, group_type: str) -> Change:
    """The members get roles of the new kind, in their order."""
    transaction = Transaction(context)
    group = transaction.part(place)
    if (group.node.type, group.node.group_type) == ("group", group_type):
        return Change(context.pack, [place])
    if not group.members:
        raise AssetError("The group has no members. Drop a picture into the item's grid instead.")
    members = list(nesting.in_play_order(group))
    scheme = next((name for name, views in SCHEMES.items() if len(views) >= len(members)), "4-way")
    group.set(
        type="group", group_type=group_type, rotation_scheme=scheme if group_type == "rotation" else None
    )
    group.set(**dict.fromkeys(Cell._fields[GROUP_TYPES.index(group_type) :]))
    if group.parent:
        nesting.check_nesting(group.parent, group)
    roles = fitting_roles(group_type, scheme, [nesting.hints_of(member) for member in members])
    check_roles(group_type, scheme, roles)
    group.members.clear()
    for member, role in zip(members, roles, strict=True):
        nesting.attach(group, member, role=role)
    if group_type == "animation":
        make_playable(transaction, transaction.draft(place.folder))
    return transaction.finish([group])
