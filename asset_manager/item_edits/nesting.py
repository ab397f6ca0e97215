"""What may lie in what, which role it has there, and the moves that keep a tree sound."""

import posixpath
from collections.abc import Iterable, Sequence

from asset_manager.errors import AssetError
from asset_manager.furniture.credits import CREDITS
from asset_manager.furniture.ids import folded, member_id, unique_id
from asset_manager.furniture.item import LINKS
from asset_manager.furniture.manifest import SCHEMES, STATES, Node
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.variants import Cell, view_under
from asset_manager.item_edits.parts import Draft, Part, scheme_of
from asset_manager.item_edits.transaction import Transaction

Role = str | int
_CALLED = ("A rotation", "A state group", "An animation", "A sprite")
_HOLDS = ("sprites, state groups and animations", "sprites and animations", "only sprites")


def check_nesting(group: Part, member: Part) -> None:
    if member.rank <= group.rank:
        inside = f"{_CALLED[member.rank]} cannot lie inside {_CALLED[group.rank].lower()}"
        raise AssetError(f"{inside}, which holds {_HOLDS[group.rank]}.")


def roles_in(group_type: str | None, scheme: str | None, count: int) -> Sequence[Role]:
    """The roles that a group has to give; an animation has one for each of its `count` members."""
    if group_type == "animation":
        return range(count)
    return STATES if group_type == "state" else SCHEMES.get(scheme or "", SCHEMES["4-way"])


def role_in(group: Part, member: Part) -> Role | None:
    """Its own, or the one that the sprites of a member group state for it."""
    key = Cell._fields[group.rank]
    role = next((value for part in member.walk() if (value := getattr(part.node, key)) is not None), None)
    return view_under(scheme_of(group), role) if role and key == "orientation" else role


def free_roles(group: Part) -> list[Role]:
    if group.node.groups_by == "animation":
        return [len(group.members)]
    used = [role_in(group, member) for member in group.members]
    return [role for role in roles_in(group.node.groups_by, scheme_of(group), 0) if role not in used]


def hints_of(part: Part) -> Cell:
    """The roles that it has, else those that its id ends in."""
    named = guess_cell(part.node.id or "")[1]
    return Cell._make(n if role is None else role for role, n in zip(part.roles, named, strict=True))


def give_role(member: Part, key: str, role: Role | None) -> None:
    """Roles of the same kind further in would win over it, so they go."""
    for part in member.walk():
        part.set(**{key: role if part is member else None})
        if key == "orientation" and role not in (None, "side"):
            part.set(mirror_side=None)


def attach(group: Part, member: Part, before: Part | None = None, role: Role | None = None) -> None:
    """Without a `role`, the member gets the one that it had or that its id names, else a free one."""
    check_nesting(group, member)
    key = Cell._fields[group.rank]
    if role is None:
        free, hint = free_roles(group), hints_of(member)[group.rank]
        if not free:
            raise AssetError(_why_full(group))
        hint = view_under(scheme_of(group), hint) if isinstance(hint, str) else hint
        role = hint if hint in free else free[0]
    for other in Cell._fields[: member.rank]:
        give_role(member, other, role if other == key else None)
    in_play_order(group)
    put_before(group, member, before)


def put_before(group: Part, member: Part, before: Part | None) -> None:
    """Goes last if `before` is None."""
    member.parent = group
    group.members.insert(group.members.index(before) if before else len(group.members), member)
    number_frames(group)


def detach(transaction: Transaction, part: Part) -> Part | None:
    """Returns the group that it lay in, for `tidy`. An item's root leaves the item empty."""
    group, part_home = part.parent, transaction.home(part)
    if group:
        in_play_order(group).remove(part)
        part.parent = None
    elif part_home:
        part_home.top = None
    return group


def substitute(transaction: Transaction, old: Part, new: Part) -> None:
    """Puts `new` in the place of `old`, with the roles that `old` had there."""
    group, home = old.parent, transaction.home(old)
    roles = {key: getattr(old.node, key) for key in Cell._fields[: min(old.rank, new.rank)]}
    for key in Cell._fields[: new.rank]:
        if roles.get(key) is not None or not group or key not in roles:
            give_role(new, key, roles.get(key))
    new.parent, old.parent = group, None
    if group:
        group.members[group.members.index(old)] = new
    elif home:
        home.top = new


def exchange(one: Part, other: Part) -> None:
    """Two sprites change places and roles."""
    assert one.parent and other.parent
    moves = [(one, other.parent, other.path[-1], other.node), (other, one.parent, one.path[-1], one.node)]
    for part, group, index, node in moves:
        part.parent, group.members[index] = group, part
        part.set(**{key: getattr(node, key) for key in (*Cell._fields, "mirror_side")})


def wrap(transaction: Transaction, part: Part, group: Part, role: Role) -> None:
    """Puts a new group where the part is, and the part into it."""
    substitute(transaction, part, group)
    attach(group, part, role=role)


def prune_groups(transaction: Transaction, groups: Sequence[Part | None]) -> dict[Part, Part]:
    """Of groups that lost members, an empty one goes, and a last member takes its group's place.

    Returns those survivors by the groups that they replace.
    """
    survivors: dict[Part, Part] = {}
    for group in sorted({g: None for g in groups if g}, key=lambda group: -len(group.lineage)):
        if not transaction.home(group):
            continue
        if not group.members:
            survivors |= prune_groups(transaction, [detach(transaction, group)])
        elif len(group.members) == 1:
            survivors[group] = survivor = group.members.pop()
            survivor.take_unknown_keys(group.node)
            substitute(transaction, group, survivor)
        else:
            number_frames(group)
    return survivors


def number_frames(group: Part) -> None:
    if group.node.groups_by == "animation":
        for frame, member in enumerate(group.members):
            member.set(frame=frame)


def in_play_order(group: Part) -> list[Part]:
    """Sorts the frames of an animation, which a file may list in any order."""
    if group.node.groups_by == "animation":
        group.members.sort(key=lambda member: (member.node.frame is None, member.node.frame or 0))
    return group.members


def make_item(transaction: Transaction, part: Part, like: Draft) -> Draft:
    """A loose part becomes an item of its own, placed as `like` is."""
    roles = part.roles
    words = [like.header.name or like.id, *(str(roles).replace(",", "").split())]
    for key in Cell._fields[: part.rank]:
        give_role(part, key, None)
    draft = Draft(header_like(like, " ".join(words)), part, part.node.id or member_id(like.id, *roles))
    transaction.drafts.append(draft)
    return draft


def header_like(like: Draft, name: str) -> Node:
    keys = ("category", "can_place_on_walls", "can_place_on_surfaces", "background_tiles")
    return Node.of(name=name, **{key: getattr(like.header, key) for key in keys})


def merge_unknown_data(into: Draft, gone: Draft, part: Part) -> None:
    """What we do not know of an item that becomes a member goes along with it."""
    part.take_unknown_keys(gone.header)
    for name, blob in gone.extras.items():
        # Its sprites get other roles, so their source would update the wrong ones. They bring the credits.
        if name not in (LINKS, CREDITS):
            into.extras[_free_file_name(name, into.extras)] = blob


def _free_file_name(name: str, files: Iterable[str]) -> str:
    (stem, ending), used = posixpath.splitext(name), set(map(folded, files))
    return unique_id(stem, lambda other: folded(other + ending) in used) + ending


def _why_full(group: Part) -> str:
    if group.node.groups_by == "state":
        return "A state group holds two members, off and on, and this one has both."
    scheme = scheme_of(group)
    more = "" if scheme == "4-way" else " Change its scheme to make room."
    return f"A {scheme} rotation has only the views {', '.join(SCHEMES[scheme])}, and all are taken.{more}"
