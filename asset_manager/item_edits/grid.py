"""An item as a grid of views and states whose cells hold frames, and the edits of those cells."""

from collections.abc import Sequence
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.furniture.links import LEFT_SUFFIX
from asset_manager.furniture.manifest import ORIENTATIONS, SCHEMES, Sprite, flatten
from asset_manager.furniture.variants import MIRRORING, Cell, new_sprite, view_under
from asset_manager.item_edits import nesting
from asset_manager.item_edits.parts import Draft, Part, new_group, scheme_of
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction, part_at
from asset_manager.png import flipped

Slot = tuple[str, str]
"""A view and a state. No view counts as front, no state as off, and right as side."""


class SlotArt(NamedTuple):
    """Pictures for the frames of a slot, from `frame` on."""

    slot: Slot
    frame: int
    art: Sequence[Blob]
    replace: bool = True
    """Else the frames that are there move back."""


def slot_of(orientation: str | None, state: str | None) -> Slot:
    return view_under(MIRRORING, orientation or "front"), state or "off"


def slots(sprites: Sequence[Sprite]) -> dict[Slot, list[Sprite]]:
    """The frames of each slot, in play order."""
    found: dict[Slot, list[Sprite]] = {}
    for sprite in sorted(sprites, key=lambda sprite: (sprite.frame is None, sprite.frame or 0)):
        found.setdefault(slot_of(sprite.orientation, sprite.state), []).append(sprite)
    return found


def mirrored_side(item: Item) -> Sprite | None:
    """The sprite that the left view is derived from."""
    sides = (s for s in reversed(item.sprites) if s.orientation == "side" and s.scheme != "2-way")
    return next((sprite for sprite in sides if sprite.mirror_side and sprite.state != "on"), None)


def put_art(context: Context, folder: str, *slot_art: SlotArt) -> Change:
    transaction = Transaction(context)
    return transaction.finish(fill_slots(transaction, folder, slot_art)[:1])


def fill_slots(transaction: Transaction, folder: str, slot_art: Sequence[SlotArt]) -> list[Part]:
    """Returns the sprites that were given art."""
    draft = transaction.draft(folder)
    filled = []
    for slot, first, art, replace in slot_art:
        for frame, blob in enumerate(art, first):
            if replace and frame < len(frames := _frames(draft, slot)):
                set_art(sprite := frames[frame], blob)
            else:
                sprite = Part(new_sprite("", blob), art=blob)
                _copy_footprint(draft, slot, sprite)
                insert(transaction, draft, sprite, Cell(*slot, frame))
            filled.append(sprite)
    return filled


def move_frame(context: Context, place: NodeRef, slot: Slot, frame: int) -> Change:
    """Within its slot a frame changes its turn. Elsewhere it fills the cell, or changes places with it."""
    transaction = Transaction(context)
    sprite, draft = transaction.part(place), transaction.draft(place.folder)
    frames = _frames(draft, slot)
    if sprite in frames:
        if (group := sprite.parent) and group.node.groups_by == "animation":
            others = [other for other in frames if other is not sprite and other.parent is group]
            nesting.detach(transaction, sprite)
            nesting.put_before(group, sprite, others[frame] if frame < len(others) else None)
    elif frame < len(frames):
        nesting.exchange(sprite, frames[frame])
    else:
        if not sprite.parent:
            raise AssetError("An item's only picture is its front. Copy it, and paste it into another cell.")
        # The stand-in keeps the tree as the user sees it until the sprite has arrived.
        nesting.substitute(transaction, sprite, stand_in := Part(sprite.node))
        insert(transaction, draft, sprite, Cell(*slot, frame))
        nesting.prune_groups(transaction, [nesting.detach(transaction, stand_in)])
    return transaction.finish([sprite])


def set_art(sprite: Part, art: Blob) -> None:
    """Art of another size changes the declared size, and the footprint along the side that changed."""
    old = sprite.art.image.size if sprite.art and not sprite.art.image_error else None
    fresh, node = new_sprite("", art), sprite.node
    if old != art.image.size:
        if node.width != fresh.width or node.footprint_w is None:
            sprite.set(width=fresh.width, footprint_w=fresh.footprint_w)
        if node.height != fresh.height or node.footprint_h is None:
            sprite.set(height=fresh.height, footprint_h=fresh.footprint_h)
    sprite.art = art


def insert(transaction: Transaction, draft: Draft, sprite: Part, cell: Cell) -> None:
    """Adds a sprite at a cell, and only the groups that this takes."""
    view, state = slot = slot_of(cell.orientation, cell.state)
    assert draft.top
    by_slot = _by_slot(draft)
    in_view = [part for (other, _), parts in by_slot.items() if other == view for part in parts]
    if frames := by_slot.get(slot):
        if (group := frames[0].parent) is None or group.node.groups_by != "animation":
            nesting.wrap(transaction, frames[0], group := new_group("animation"), 0)
        later = [frame for frame in frames[cell.frame or 0 :] if frame.parent is group]
        nesting.attach(group, sprite, later[0] if later else None)
    elif in_view or (view == "front" and draft.top.node.groups_by == "state" and not by_slot):
        lineage = in_view[0].lineage if in_view else [draft.top]
        group = next(part for part in reversed(lineage) if part.node.groups_by != "rotation")
        if group.node.groups_by != "state":
            present = next(other for (v, other) in by_slot if v == view)
            nesting.wrap(transaction, group, group := new_group("state"), present)
        nesting.attach(group, sprite, next(iter(group.members), None) if state == "on" else None, state)
    else:
        _add_view(transaction, draft, sprite, view)
        if state != "off":
            sprite.set(state=state)
    # Some files state a role on each sprite, rather than once on their group.
    if sprite not in _frames(draft, slot):
        sprite.set(orientation=view_under(scheme_of(draft.top), view), state=cell.state)


def set_scheme(context: Context, folders: Sequence[str], scheme: str) -> Change:
    """Views that the scheme has no room for go. Under 4-way, a mirrored left gets pictures of its own."""
    transaction = Transaction(context)
    for folder in folders:
        group, item = transaction.part(NodeRef(folder)), context.pack.items[folder]
        surplus = [member for member in group.members if _is_surplus(group, member, scheme)]
        if group.node.groups_by != "rotation" or len(surplus) == len(group.members):
            raise AssetError(f"{item.name} has none of the views of a {scheme} item.")
        for member in surplus:
            nesting.detach(transaction, member)
        _apply_scheme(group, scheme)
        if mirrored_side(item) and "left" in nesting.free_roles(group):
            mirror_left(transaction, item)
            group.members.sort(key=lambda member: nesting.role_in(group, member) == "left")
    return transaction.finish(transaction.part(NodeRef(folder)) for folder in folders)


def mirror_left(transaction: Transaction, item: Item) -> None:
    """Makes every state and frame of the left view from the right one, in place of what the left has."""
    draft = transaction.draft(item.folder)
    # The off picture goes first, since it is the one that takes the mirrored left's place in offices.
    for (view, state), sprites in sorted(slots(item.sprites).items(), key=lambda pair: pair[0][1] != "off"):
        pictures = [(sprite.node, shown) for sprite in sprites if (shown := item.picture(sprite))]
        if view != "side" or not pictures:
            continue
        present = _frames(draft, ("left", state))
        for frame, (node, picture) in enumerate(pictures):
            art = Blob.of_image(flipped(picture))
            if frame < len(present):
                set_art(left := present[frame], art)
            else:
                left = Part(node, art=art)
                left.set(**dict.fromkeys(("id", "mirror_side", *Cell._fields)))
                insert(transaction, draft, left, Cell("left", state, frame))
            left.set(footprint_w=node.footprint_w, footprint_h=node.footprint_h)
        nesting.prune_groups(transaction, [nesting.detach(transaction, s) for s in present[len(pictures) :]])


def make_playable(transaction: Transaction, draft: Draft) -> None:
    """Pixel Agents plays only the `on` half of a pair, so an animation becomes that, beside a still `off`."""
    by_slot = _by_slot(draft)
    for (view, state), (first, *_) in by_slot.items():
        group = first.parent
        if not group or group.node.groups_by != "animation" or sum(v == view for v, _ in by_slot) > 1:
            continue
        if not (pair := group.parent) or pair.node.groups_by != "state":
            nesting.wrap(transaction, group, pair := new_group("state"), "on")
        elif state != "on":
            nesting.give_role(group, "state", "on")
        still = first.copy()
        still.art = Blob(first.art.data) if first.art else None
        still.set(id=None)
        nesting.attach(pair, still, role="off")


def surplus_views(item: Item, scheme: str) -> list[str]:
    group = part_at(Draft.of(item), ())
    return [str(nesting.role_in(group, m)) for m in group.members if _is_surplus(group, m, scheme)]


def _is_surplus(group: Part, member: Part, scheme: str) -> bool:
    role = nesting.role_in(group, member)
    return role in ORIENTATIONS and view_under(scheme, str(role)) not in SCHEMES[scheme]


def _apply_scheme(group: Part, scheme: str) -> None:
    for member in group.members:
        if nesting.role_in(group, member) in ("side", "right"):
            nesting.give_role(member, "orientation", view_under(scheme, "side"))
    for sprite in group.sprites if scheme != MIRRORING else ():
        if sprite.old_cell.orientation == "side":
            sprite.set(mirror_side=None)
    group.set(rotation_scheme=scheme)


def _add_view(transaction: Transaction, draft: Draft, sprite: Part, view: str) -> None:
    assert draft.top
    if (top := draft.top).node.groups_by != "rotation":
        present = next((other for other, _ in _by_slot(draft)), "front")
        nesting.wrap(transaction, top, top := new_group("rotation", "2-way"), present)
    if view in ORIENTATIONS and view_under(scheme := scheme_of(top), view) not in SCHEMES[scheme]:
        _apply_scheme(top, "4-way" if view == "left" else MIRRORING)
    if view == "left":
        transaction.replacements |= {
            f"{side.old_id}{LEFT_SUFFIX}": sprite for side in _frames(draft, ("side", "off"))
        }
    role = view_under(scheme_of(top), view)
    order = {name: index for index, name in enumerate(ORIENTATIONS)}
    later = (
        m for m in top.members if order.get(str(nesting.role_in(top, m)), 0) > order.get(role, len(order))
    )
    nesting.attach(top, sprite, next(later, None), role)


def _copy_footprint(draft: Draft, slot: Slot, sprite: Part) -> None:
    """A frame or state stands where the others of its view and size do."""
    for (view, _), parts in _by_slot(draft).items():
        node = parts[0].node
        if view == slot[0] and (node.width, node.height) == (sprite.node.width, sprite.node.height):
            sprite.set(footprint_w=node.footprint_w or 0, footprint_h=node.footprint_h or 0)


def _by_slot(draft: Draft) -> dict[Slot, list[Part]]:
    assert draft.top
    found = slots(flatten(draft.top.assembled()))
    return {slot: [part_at(draft, sprite.path) for sprite in sprites] for slot, sprites in found.items()}


def _frames(draft: Draft, slot: Slot) -> list[Part]:
    return _by_slot(draft).get(slot, [])
