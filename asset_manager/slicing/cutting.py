"""Cutting a sheet: new boxes become items, and the sprites of changed ones are brought up to date."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.ids import folded, id_error, member_id, name_from_id, safe_id
from asset_manager.furniture.item import Item
from asset_manager.furniture.variants import Cell, build_item, new_sprite, place_of, playable_cells
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grid import insert, set_art
from asset_manager.item_edits.parts import Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction
from asset_manager.packs.credits import credits_of, item_path, with_credits
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import free_item_id, taken_in
from asset_manager.slicing.box_status import BoxState, BoxStatus, box_states, pending_among
from asset_manager.slicing.boxes import with_changed
from asset_manager.slicing.project import Project
from asset_manager.slicing.record import Box, follow_renames, read_slicing, with_slicing
from asset_manager.slicing.sheets import add_sheet, background_of, box_art, digest_of, lift_of, sheet_art

Progress = Callable[[int, int], None]


class Cut(NamedTuple):
    """The result of cutting a sheet: the change, and how many items it added, updated and removed."""

    change: Change
    items: list[Item]
    """The new ones."""
    updated: int
    """Sprites that were redrawn in, or added to, items cut before."""
    removed: int

    def __str__(self) -> str:
        sprites = sum(len(item.sprites) for item in self.items)
        parts = (
            (len(self.items), f"{_count(len(self.items), 'new item')} with {_count(sprites, 'sprite')}"),
            (self.updated, f"{_count(self.updated, 'sprite')} updated"),
            (self.removed, f"{_count(self.removed, 'sprite')} removed"),
        )
        return ", ".join(text for number, text in parts if number) or "nothing new to cut"


def cut_sheet(
    context: Context, path: str, progress: Progress | None = None, only: Collection[int] = ()
) -> Cut:
    """Cuts every box, or `only` these and the others of their items.

    A sprite whose box still shows the same pixels is left alone, and so is the rest of a manifest.
    """
    states, slicing = box_states(context.pack, path), read_slicing(context.pack, path)
    wanted = set(pending_among(states, only))
    surveyed = _playable(
        [
            each._replace(status=BoxStatus.CUT) if each.status.is_pending and index not in wanted else each
            for index, each in enumerate(states)
        ]
    )
    if not any(each.status.is_pending for each in surveyed):
        return Cut(Change(context.pack), [], 0, 0)
    sheet = sheet_art(context.pack.files[path], slicing.background_colour)
    boxes = _lifted_alike(surveyed)
    due = [i for i, each in enumerate(surveyed) if each.status in (BoxStatus.NEW, BoxStatus.CHANGED)]
    art = {index: Blob.of_image(box_art(sheet, boxes[index])) for index in due}

    change, sprite_ids = _rework_items(context, surveyed, art)
    updated = len(sprite_ids)
    families: dict[str, list[int]] = {}
    for index in due:
        if index not in sprite_ids:
            families.setdefault(folded(boxes[index].id) or f"#{index}", []).append(index)
    taken, items = {folded(name) for name in sprite_ids.values()}, []
    for done, family in enumerate(families.values()):
        if progress:
            progress(done, len(families))
        item = _new_item([(boxes[index], art[index]) for index in family], context.library, taken)
        ids = {item.art(sprite): sprite.node.id or "" for sprite in item.sprites}
        sprite_ids |= {index: ids[art[index]] for index in family}
        items.append(item)

    leaving = [index for index, each in enumerate(surveyed) if each.status is BoxStatus.LEAVING]
    pack = with_slicing(change.pack.with_items(*items), path, slicing.with_boxes(boxes))
    pack = follow_renames(pack, change.renames)
    credits = credits_of(context.pack, path)
    pack = with_credits(pack, dict.fromkeys((item_path(item.folder) for item in items), credits))
    items = [pack.items[item.folder] for item in items]
    boxes = read_slicing(pack, path).boxes
    lifted = {i: boxes[i].with_(lift=lift_of(boxes[i]) or None) for i in due}
    marks = {i: box.with_(sprite=sprite_ids[i], digest=digest_of(art[i].image)) for i, box in lifted.items()}
    marks |= {index: boxes[index].with_(sprite=None, digest=None) for index in leaving}
    pack = with_slicing(pack, path, slicing.with_boxes(with_changed(boxes, marks)))
    places = [NodeRef(item.folder) for item in items]
    return Cut(Change(pack, places, change.renames), items, updated, len(leaving))


def cut_project(
    pack: Pack, project: Project, name: str, sheet: Blob, progress: Progress | None = None
) -> tuple[Cut, str]:
    """Adds the project's sheet, whose path is returned, and its items.

    They keep their ids even where the base has the same, since offices use them.
    """
    pack, path = add_sheet(pack, name, sheet, find_background=False)
    pack = with_slicing(pack, path, read_slicing(pack, path).with_boxes(project.boxes))
    return cut_sheet(Context(Library(pack), pack), path, progress), path


def cut_items(pack: Pack, path: str) -> list[Item]:
    """Those with a sprite that was cut from this sheet."""
    ids = {box.sprite for box in read_slicing(pack, path).boxes if box.was_cut}
    return [item for item in pack.items.values() if any(sprite.node.id in ids for sprite in item.sprites)]


def _lifted_alike(surveyed: Sequence[BoxState]) -> tuple[Box, ...]:
    """A new view of an item that is cut already stands as high as the others."""
    lifts = {folded(each.box.id): lift_of(each.box) for each in surveyed if each.item}
    return tuple(
        box.with_(lift=lifts[folded(box.id)]) if status is BoxStatus.NEW and folded(box.id) in lifts else box
        for box, status, *_ in surveyed
    )


def _playable(surveyed: list[BoxState]) -> list[BoxState]:
    """The frames of a new item get a box for their `off`. Those of a project stay as it has them."""
    settled = {folded(each.box.id) for each in surveyed if each.box.sprite and not each.box.discard}
    families: dict[str, dict[Cell, int]] = {}
    for index, (box, status, *_) in enumerate(surveyed):
        if status is BoxStatus.NEW and box.id and folded(box.id) not in settled:
            families.setdefault(folded(box.id), {})[box.cell] = index
    playable = list(surveyed)
    for family in families.values():
        for cell, given in playable_cells(family).items():
            each = BoxState(surveyed[family[given]].box.in_cell(cell), BoxStatus.NEW)
            if cell.frame == given.frame:
                playable[family[given]] = each
            else:
                playable.append(each)
    return playable


def _rework_items(
    context: Context, surveyed: Sequence[BoxState], art: dict[int, Blob]
) -> tuple[Change, dict[int, str]]:
    """Changes the items cut before. Also gives the sprite id of each box whose art went into one."""
    transaction = Transaction(context)
    parts = {
        index: transaction.part(NodeRef(item.folder, sprite.path))
        for index, (_, status, item, sprite) in enumerate(surveyed)
        if item and sprite and status.is_pending
    }
    leaving = [parts.pop(index) for index in list(parts) if index not in art]
    nesting.prune_groups(transaction, [nesting.detach(transaction, part) for part in leaving])
    homes = {
        folded(e.item.id): e.item.folder for e in surveyed if e.item and e.status is not BoxStatus.LEAVING
    }
    for index in sorted(art, key=lambda index: surveyed[index].box.frame or 0):
        box = surveyed[index].box
        if index in parts:
            _recut(transaction, parts[index], art[index])
        elif folder := homes.get(folded(box.id)):
            parts[index] = Part(new_sprite("", art[index]), art=art[index])
            insert(transaction, transaction.draft(folder), parts[index], box.cell)
    return transaction.finish(), {index: part.node.id or "" for index, part in parts.items()}


def _recut(transaction: Transaction, sprite: Part, art: Blob) -> None:
    """A thing for a desk that gains or loses rows takes up as much of the desk as before."""
    draft = transaction.home(sprite)
    assert draft and draft.top
    before = _most_rows(draft.top)
    set_art(sprite, art)
    if draft.header.can_place_on_surfaces and (rows := _most_rows(draft.top)) != before:
        background = (draft.header.background_tiles or 0) + rows - before
        draft.header = draft.header.with_(background_tiles=max(0, min(background, rows - 1)))


def _most_rows(top: Part) -> float:
    return max(sprite.node.footprint_h or 1 for sprite in top.sprites)


def _new_item(members: Sequence[tuple[Box, Blob]], library: Library, taken: set[str]) -> Item:
    first = members[0][0]
    wanted, art = first.id, {box.cell: blob for box, blob in members}
    if len(art) < len(members):
        raise AssetError(f"Two boxes of {wanted} have the same role. Change or discard one of them.")
    if len(members) == 1:
        is_plain = place_of(first.cell) == place_of(Cell())
        wanted, art = (
            first.sprite or (wanted if is_plain else member_id(wanted, *first.cell)),
            {Cell(): members[0][1]},
        )
    with errors_named(wanted):
        item = build_item(
            free_item_id(safe_id(wanted), library, art, taken),
            first.name or name_from_id(safe_id(wanted)),
            first.category,
            art,
            scheme=first.rotation_scheme if len(art) > 1 else None,
            on_walls=first.can_place_on_walls,
            on_surfaces=first.can_place_on_surfaces,
            background_tiles=background_of(first),
        )
    wishes = {blob: box.sprite for box, blob in members if box.sprite}
    return _with_wished_ids(item, wishes, library, taken) if len(art) > 1 and item.id == wanted else item


def _with_wished_ids(item: Item, wishes: dict[Blob, str], library: Library, taken: set[str]) -> Item:
    """Members get the ids that a project gave them, unless one of those cannot be had."""
    ids = {
        sprite.path: wishes.get(item.files[sprite.file or ""], sprite.node.id or "")
        for sprite in item.sprites
    }
    own = {folded(item.id), *(folded(sprite.node.id or "") for sprite in item.sprites)}
    new = {folded(name) for name in ids.values()}
    is_taken = taken_in(library)
    if len(new) < len(ids) or any(id_error(n) or n in taken or is_taken(n) for n in new - own):
        return item
    taken |= new
    root, files = item.manifest, dict[str, Blob | None]()
    assert root
    for sprite in item.sprites:
        name = ids[sprite.path]
        root = root.with_at(sprite.path, sprite.node.with_(id=name, file=f"{name}.png"))
        files = {sprite.file or "": None, **files, f"{name}.png": item.art(sprite)}
    return item.with_manifest(root).with_files(files)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
