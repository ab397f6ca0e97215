"""Making a group of a selection, with its type and roles guessed from the ids."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.ids import id_from_name, name_from_id
from asset_manager.furniture.manifest import GROUP_TYPES, SCHEMES
from asset_manager.furniture.roles import guess_cell, roles_last
from asset_manager.furniture.variants import Cell, guess_scheme, normalized_cells, stock_order, view_under
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grid import insert, make_playable
from asset_manager.item_edits.nesting import Role
from asset_manager.item_edits.parts import Draft, Part, new_group
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction, outermost
from asset_manager.item_edits.tree import take

NESTED = "nested"
"""In place of a group type: groups within groups, as the endings of the ids say."""


class Grouping(NamedTuple):
    """The type, scheme, roles and name chosen for a new group."""

    group_type: str
    scheme: str
    roles: Sequence[Role | Cell]
    """One for each member; cells if the type is NESTED."""
    name: str
    """Of the item that results from joining whole items."""


def guess(
    context: Context, places: Sequence[NodeRef], group_type: str | None = None, scheme: str | None = None
) -> Grouping:
    """Guesses whatever is not given."""
    transaction = Transaction(context)
    parts = [transaction.part(place) for place in outermost(places)]
    ids = roles_last([context.pack.items[place.folder].id for place in outermost(places)])
    # The id of a whole item says what its members' ids cannot.
    hints = [
        nesting.hints_of(part) if part.parent else guess_cell(item_id)[1]
        for part, item_id in zip(parts, ids, strict=True)
    ]
    group_type = group_type or _guess_type(parts, hints)
    views = [hint.orientation for hint in hints]
    scheme = scheme or guess_scheme(views)
    if group_type == "rotation" and not any(views) and len(parts) > len(SCHEMES[scheme]):
        scheme = "3-way-mirror" if len(parts) == 3 else "4-way"
    stems = [guess_cell(item_id)[0].split("_") for item_id in ids]
    shared = itertools.takewhile(lambda words: len(set(words)) == 1, zip(*stems, strict=False))
    name = name_from_id("_".join(words[0] for words in shared)) or context.pack.items[places[0].folder].name
    roles = hints if group_type == NESTED else fitting_roles(group_type, scheme, hints)
    return Grouping(group_type, scheme, roles, name)


def fitting_roles(group_type: str, scheme: str, hints: Sequence[Cell]) -> list[Role]:
    """Each gets the role that it hints at, else a free one. With too few roles, the last repeats."""
    if group_type == "animation":
        order = sorted(range(len(hints)), key=lambda index: (hints[index].frame is None, hints[index].frame))
        return [order.index(index) for index in range(len(hints))]
    offered = nesting.roles_in(group_type, scheme, len(hints))
    free = list(offered)
    roles: list[Role | None] = []
    for hint in hints:
        wanted = hint.state if group_type == "state" else view_under(scheme, hint.orientation or "")
        roles.append(free.pop(free.index(wanted)) if wanted and wanted in free else None)
    return [role or (free.pop(0) if free else offered[-1]) for role in roles]


def group(context: Context, places: Sequence[NodeRef], grouping: Grouping) -> Change:
    """The group takes the place of the first member of an item; whole items join into a new one."""
    transaction = Transaction(context)
    parts = [transaction.part(place) for place in outermost(places)]
    if len(parts) < 2:
        raise AssetError("Select at least two things to group.")
    if grouping.group_type == NESTED:
        return _nest(transaction, parts, grouping)
    made = new_group(grouping.group_type, grouping.scheme)
    for part in parts:
        nesting.check_nesting(made, part)
    check_roles(grouping.group_type, grouping.scheme, grouping.roles)
    first = next((part for part in parts if part.parent), None)
    if first and first.parent:
        home = transaction.home(first)
        # A group whose members all join the new one gives way to it.
        while first.parent and all(member in parts or member is first for member in first.parent.members):
            first = first.parent
            made.take_unknown_keys(first.node)
        if first.parent:
            nesting.check_nesting(first.parent, made)
        nesting.substitute(transaction, first, made)
    else:
        home = _joined(transaction, parts[0], made, grouping.name)
    assert home
    left = [take(transaction, part, home) for part in parts]
    pairs = list(zip(grouping.roles, parts, strict=True))
    for role, part in (
        sorted(pairs, key=lambda pair: pair[0]) if made.node.group_type == "animation" else pairs
    ):
        assert not isinstance(role, Cell)
        nesting.attach(made, part, role=role)
    nesting.prune_groups(transaction, left)
    if made.node.group_type == "animation":
        make_playable(transaction, home)
    return transaction.finish([made])


def check_roles(group_type: str, scheme: str, roles: Sequence[Role | Cell]) -> None:
    offered = nesting.roles_in(group_type, scheme, len(roles))
    if len(roles) > len(offered):
        kind = f"{scheme} rotation" if group_type == "rotation" else "state group"
        raise AssetError(f"A {kind} has {len(offered)} roles, too few for {len(roles)} members.")
    for role in roles:
        if roles.count(role) > 1:
            shown = Cell(frame=role) if isinstance(role, int) else role
            raise AssetError(f"Two members are both {shown}. Give each a role of its own.")


def _guess_type(parts: Sequence[Part], hints: Sequence[Cell]) -> str:
    if all(not part.parent and part.node.is_sprite for part in parts) and len(set(hints)) == len(hints):
        varied = [len({role for role in roles if role is not None}) > 1 for roles in zip(*hints, strict=True)]
        if sum(varied) > 1:
            return NESTED
    outermost_type = max((part.parent.rank + 1 for part in parts if part.parent), default=0)
    legal = GROUP_TYPES[outermost_type : min(part.rank for part in parts)]
    for group_type in legal:
        roles = {hint[GROUP_TYPES.index(group_type)] for hint in hints}
        if len(roles) == len(hints):
            return group_type
    roomy = (kind for kind in legal if len(nesting.roles_in(kind, None, len(parts))) >= len(parts))
    return next(roomy, legal[0] if legal else GROUP_TYPES[min(outermost_type, 2)])


def _joined(transaction: Transaction, first: Part, top: Part | None, name: str) -> Draft:
    like = transaction.home(first)
    if not name.strip():
        raise AssetError("A name cannot be empty.")
    assert like
    draft = Draft(nesting.header_like(like, name.strip()), top, id_from_name(name))
    transaction.drafts.append(draft)
    return draft


def _nest(transaction: Transaction, parts: Sequence[Part], grouping: Grouping) -> Change:
    given = [role for role in grouping.roles if isinstance(role, Cell)]
    if any(part.parent or not part.node.is_sprite for part in parts) or len(set(given)) < len(parts):
        raise AssetError("Nesting by ids takes single items whose ids end in roles, such as PC_FRONT_ON_1.")
    settled = normalized_cells(given)
    scheme = guess_scheme(cell.orientation for cell in given)
    turns = any(cell.orientation for cell in settled.values())
    home = _joined(transaction, parts[0], new_group("rotation", scheme) if turns else None, grouping.name)
    pairs = [(settled[cell], part) for cell, part in zip(given, parts, strict=True)]
    for cell, part in sorted(pairs, key=lambda pair: stock_order(pair[0])):
        take(transaction, part, home)
        if home.top is None:
            home.top = new_group("state")
        insert(transaction, home, part, cell)
    make_playable(transaction, home)
    return transaction.finish([home.top] if home.top else [])
