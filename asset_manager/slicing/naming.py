"""Which item each box belongs to: names, ids that follow them, and roles."""

from collections.abc import Collection, Sequence

from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_error, id_from_name, member_id, spelling_of, unique_id
from asset_manager.furniture.manifest import SCHEMES
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.suggestions import Suggestion, suggest
from asset_manager.furniture.variants import Cell, place_of, tiles_for
from asset_manager.packs.used_names import IsTaken
from asset_manager.slicing.boxes import Boxes, with_changed
from asset_manager.slicing.record import Box

ITEM_FIELDS = Suggestion._fields
"""What all boxes of one item have in common, under the names that a manifest gives them."""


def sprite_id_of(box: Box) -> str:
    return box.sprite or member_id(box.id, *box.cell)


def renamed(boxes: Boxes, chosen: Collection[int], text: str, is_taken: IsTaken) -> Boxes:
    """For one box, a name that ends in roles, such as `PC front on 1`, sets those too."""
    name = text.strip()
    if not name:
        raise AssetError("A name cannot be empty.")
    stem, cell = guess_cell(name)
    if len(chosen) == 1 and stem and (cell.orientation or cell.state):
        name = spelling_of(stem, name) or name
        return _settled(boxes, {i: _named(boxes[i].in_cell(cell), name) for i in chosen}, is_taken)
    return _settled(boxes, {index: _named(boxes[index], name) for index in chosen}, is_taken)


def with_id(boxes: Boxes, chosen: Collection[int], text: str, is_taken: IsTaken) -> Boxes:
    """An empty id follows the name again."""
    typed = text.strip()
    if reason := typed and id_error(typed):
        raise AssetError(reason)
    changes = {index: boxes[index].with_(id=typed, own_id=bool(typed) or None) for index in chosen}
    return _settled(boxes, changes, is_taken)


def with_roles(boxes: Boxes, chosen: Collection[int], is_taken: IsTaken, **roles: object) -> Boxes:
    return _settled(boxes, {index: boxes[index].with_(**roles) for index in chosen}, is_taken)


def with_properties(boxes: Boxes, chosen: Collection[int], **properties: object) -> Boxes:
    """Changes every box of the chosen boxes' items."""
    items = {boxes[index].id for index in chosen}
    return tuple(box.with_(**properties) if box.id in items else box for box in boxes)


def with_discarded(boxes: Boxes, chosen: Collection[int], wanted: bool, is_taken: IsTaken) -> Boxes:
    """A box that comes back gets a new id if its own was given away meanwhile."""
    changes = {index: boxes[index].with_(discard=wanted or None) for index in chosen}
    returning = {
        index: box for index, box in changes.items() if boxes[index].discard and not (wanted or box.was_cut)
    }
    return _settled(with_changed(boxes, changes), returning, is_taken, strict=False)


def duplicated(boxes: Boxes, chosen: Collection[int], is_taken: IsTaken) -> Boxes:
    """Appends copies, as new items. Boxes of one item that are copied together stay together."""
    used = {folded(box.id) for box in boxes}
    ids: dict[str, str] = {}
    copies = []
    for box in (boxes[index] for index in sorted(chosen)):
        if box.id not in ids:
            ids[box.id] = unique_id(box.id, lambda name: folded(name) in used or is_taken(name))
            used.add(folded(ids[box.id]))
        name = box.name + ids[box.id].removeprefix(box.id).replace("_", " ")
        copies.append(box.with_(id=ids[box.id], name=name, sprite=None, digest=None, discard=None))
    return (*boxes, *copies)


def as_one_item(boxes: Boxes, chosen: Sequence[int], group_type: str, is_taken: IsTaken) -> Boxes:
    """Makes the boxes, in the order given, the views, the states or the frames of the first one's item."""
    first, count = boxes[chosen[0]], len(chosen)
    if count < 2:
        raise AssetError("Select two or more boxes to make one item of them.")
    if group_type == "animation":
        cells = [Cell(first.orientation, "on", frame) for frame in range(count)]
    elif group_type == "state":
        frames = range(count - 1) if count > 2 else [None]
        cells = [Cell(first.orientation, "off"), *(Cell(first.orientation, "on", frame) for frame in frames)]
    elif views := next((views for views in SCHEMES.values() if len(views) == count), None):
        cells = [Cell(view) for view in views]
    else:
        raise AssetError(f"An item has at most four views, but {count} boxes are selected.")
    shared = {field: getattr(first, field) for field in ("id", "name", "own_id", *ITEM_FIELDS)}
    changes = {i: boxes[i].with_(**shared).in_cell(cell) for i, cell in zip(chosen, cells, strict=True)}
    return _settled(boxes, changes, is_taken)


def _named(box: Box, name: str) -> Box:
    """The name suggests the item's properties, unless the user has chosen them."""
    rows = tiles_for(box.size[1])
    given, suggested = Suggestion(*(getattr(box, field) for field in ITEM_FIELDS)), suggest(box.name, rows)
    # A record may be from a release that suggested no background rows for storage.
    flat = suggested._replace(background_tiles=0) if suggested.category == "storage" else suggested
    if given not in (Suggestion(), suggested, flat):
        return box.with_(name=name)
    return box.with_(
        name=name, **{key: value or None for key, value in suggest(name, rows)._asdict().items()}
    )


def _settled(boxes: Boxes, changes: dict[int, Box], is_taken: IsTaken, *, strict: bool = True) -> Boxes:
    """Gives each changed box its id: that of its name's item if its place there is free, else a new one."""
    if any(boxes[index].was_cut for index in changes):
        raise AssetError("That box is cut already. Change its id and roles in its item.")
    items: dict[str, dict[Cell, Box]] = {}
    for index, box in enumerate(boxes):
        if index not in changes and not box.discard:
            items.setdefault(folded(box.id), {})[place_of(box.cell)] = box
    settled = {}
    for index, box in changes.items():

        def is_refused(item_id: str, cell: Cell = box.cell) -> bool:
            mates = items.get(folded(item_id))
            return (
                place_of(cell) in mates if mates else is_taken(item_id) or is_taken(member_id(item_id, *cell))
            )

        if strict and box.own_id and is_refused(box.id):
            raise AssetError(f"The id {member_id(box.id, *box.cell)} is taken.")
        item_id = unique_id(box.id if box.own_id else id_from_name(box.name), is_refused)
        mates = items.setdefault(folded(item_id), {})
        model = next(iter(mates.values()), box.with_(id=item_id))
        shared = {field: getattr(model, field) for field in ("id", *ITEM_FIELDS)}
        settled[index] = mates[place_of(box.cell)] = box.with_(**shared, sprite=None)
    return with_changed(boxes, settled)
