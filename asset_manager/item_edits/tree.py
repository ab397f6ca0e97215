"""Moving, duplicating and deleting groups and sprites, and dissolving groups."""

from collections.abc import Sequence

from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import NodePath
from asset_manager.item_edits import nesting
from asset_manager.item_edits.items import add_copy
from asset_manager.item_edits.parts import Draft, Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction, outermost, part_at

Source = NodeRef | tuple[Item, NodePath]
"""Something of this pack, which moves, or of another, which is copied."""


def delete(context: Context, places: Sequence[NodeRef]) -> Change:
    """Whole items go even if they cannot be read."""
    places = outermost(places)
    transaction = Transaction(context)
    parts = [transaction.part(place) for place in places if place.path]
    groups = [nesting.detach(transaction, part) for part in parts]
    survivors = nesting.prune_groups(transaction, groups)
    change = transaction.finish(survivors.get(group, group) for group in groups[:1] if group)
    return change._replace(pack=change.pack.with_items(without=(p.folder for p in places if not p.path)))


def move(context: Context, sources: Sequence[Source], target: NodeRef, row: int | None = None) -> Change:
    """Into the group at `target`: in front of the member that is at `row` in play order, or last."""
    transaction = Transaction(context)
    group, home = transaction.part(target), transaction.draft(target.folder)
    if group.node.is_sprite:
        raise AssetError("A sprite holds nothing. Drop on a group, or select both and group them.")
    own = outermost(source for source in sources if isinstance(source, NodeRef))
    parts = [transaction.part(place) for place in own] + [
        _copy(*s) for s in sources if not isinstance(s, NodeRef)
    ]
    if any(part in group.lineage for part in parts):
        raise AssetError("A group cannot go inside itself.")
    members = nesting.in_play_order(group)
    following = [] if row is None else members[row:]
    anchor = next((member for member in following if member not in parts), None)
    left = []
    for part in parts:
        if part.parent is group:
            members.remove(part)
            nesting.put_before(group, part, anchor)
        else:
            left.append(take(transaction, part, home))
            nesting.attach(group, part, anchor)
    nesting.prune_groups(transaction, left)
    return transaction.finish(parts)


def take(transaction: Transaction, part: Part, into: Draft) -> Part | None:
    """Frees a part that is to join an item. Returns the group that it lay in."""
    if (home := transaction.home(part)) and home.top is part:
        nesting.merge_unknown_data(into, home, part)
    return nesting.detach(transaction, part)


def shift(context: Context, place: NodeRef, step: int) -> Change:
    """Moves a member one place up (-1) or down (1) within its group."""
    member = Transaction(context).part(place)
    assert member.parent
    row = nesting.in_play_order(member.parent).index(member) + step
    return move(context, [place], NodeRef(place.folder, place.path[:-1]), max(0, row + (step > 0)))


def extract_members(context: Context, places: Sequence[NodeRef]) -> Change:
    """Makes each member an item of its own."""
    transaction = Transaction(context)
    pairs = [
        (transaction.part(place), transaction.draft(place.folder))
        for place in outermost(places)
        if place.path
    ]
    left = [nesting.detach(transaction, part) for part, _ in pairs]
    for part, home in pairs:
        nesting.make_item(transaction, part, home)
    nesting.prune_groups(transaction, left)
    return transaction.finish(part for part, _ in pairs)


def ungroup(context: Context, places: Sequence[NodeRef]) -> Change:
    """Members become items. Of an inner group, the one that is shown at rest stays, in the group's place."""
    transaction = Transaction(context)
    groups = [(transaction.part(place), transaction.draft(place.folder)) for place in outermost(places)]
    freed: list[Part] = []
    for group, home in groups:
        if not group.members:
            continue
        members = sorted(nesting.in_play_order(group), key=lambda member: member.roles.state == "on")
        freed += members
        leaving = members[1:] if group.parent else members
        for member in leaving:
            nesting.detach(transaction, member)
        made = [nesting.make_item(transaction, member, home) for member in leaving]
        if not group.parent:
            nesting.merge_unknown_data(made[0], home, members[0])
        nesting.prune_groups(transaction, [group])
    if not freed:
        raise AssetError("Only a group can be ungrouped.")
    return transaction.finish(freed)


def duplicate(context: Context, places: Sequence[NodeRef]) -> Change:
    """A member's copy lies beside it if its group has a role to spare, and is a new item otherwise."""
    transaction = Transaction(context)
    places = outermost(places)
    members = [(transaction.part(place), transaction.draft(place.folder)) for place in places if place.path]
    twins = [add_copy(transaction, context.pack.items[place.folder]) for place in places if not place.path]
    for part, home in members:
        twins.append(twin := part.copy())
        if (group := part.parent) and nesting.free_roles(group):
            siblings = nesting.in_play_order(group)
            nesting.attach(group, twin, next(iter(siblings[siblings.index(part) + 1 :]), None))
        else:
            nesting.make_item(transaction, twin, home)
    return transaction.finish(twins)


def copy_in(context: Context, sources: Sequence[tuple[Item, NodePath]]) -> Change:
    """Copies items or members of any pack into this one, each as an item with ids of its own."""
    transaction = Transaction(context)
    twins = []
    for item, path in sources:
        twins.append(_copy(item, path) if path else add_copy(transaction, item))
        if path:
            nesting.make_item(transaction, twins[-1], Draft.of(item))
    return transaction.finish(twins)


def _copy(item: Item, path: NodePath) -> Part:
    return part_at(Draft.of(item), path).copy()
