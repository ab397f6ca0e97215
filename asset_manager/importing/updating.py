"""Keeping an item in step with the Aseprite file or the sheet that it was imported from."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.item import Item
from asset_manager.furniture.roles import guess_cell, role_text
from asset_manager.furniture.variants import Cell, new_sprite, playable_art
from asset_manager.importing.reading import sources_in
from asset_manager.importing.source_links import SourceLink, SourceLinks, links_of, with_links
from asset_manager.importing.sources import Source, Use
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grid import Slot, insert, set_art, slot_of, slots
from asset_manager.item_edits.parts import Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction
from asset_manager.pixels.enlargement import shrunk
from asset_manager.readers.reader import Artwork
from asset_manager.readers.table import read_artwork
from asset_manager.slicing.sheets import digest_of


class Parts(NamedTuple):
    """What a file holds."""

    by_name: Mapping[str, Source]
    by_item: Mapping[str, list[str]]
    """The names of the parts, by the id of the item that they ask for."""


def read_parts(path: Path) -> Parts:
    return _parts_in(path, read_artwork(path))


def linked(item: Item, members: Sequence[tuple[Source, Cell]], scale: int) -> Item:
    """A new item with the record of the files that its pictures came from, if any can be followed."""
    present = {slot: [item.art(s) for s in sprites] for slot, sprites in slots(item.sprites).items()}
    links = []
    for path, artwork in {source.path: source.artwork for source, _ in members}.items():
        if not (artwork and artwork.files):
            continue
        parts = _parts_in(path, artwork)
        # That an animation is `on` follows from its frames, so only a state that is named is kept.
        roles = {
            source.part: role_text(cell._replace(state=cell.state and source.roles[1].state))
            for source, cell in members
            if source.path == path and source.part in parts.by_name
        }
        file, *sheet = (str(each.resolve()) for each in artwork.files)
        namesakes = dict.fromkeys(_namesakes(roles, parts))
        link = SourceLink.of(
            file=file, sheet=next(iter(sheet), None), scale=scale, parts=namesakes | roles, digests={}
        )
        digests = {
            slot: digest
            for slot, frames in _art(link, parts).items()
            if (digest := _digest(frames)) == _digest([*filter(None, present.get(slot, ()))])
        }
        # What the import has cut up or cleaned cannot simply be taken again.
        if roles and _stated_slots(link, parts) <= digests.keys():
            links.append(link.with_(digests={" ".join(slot): digest for slot, digest in digests.items()}))
    return with_links(item, SourceLinks.new(sources=tuple(links))) if links else item


def update_items(context: Context, folders: Sequence[str], file: Path, parts: Parts) -> Change:
    """Replaces the views and states that changed in the file. The rest of each item stays as it is."""
    transaction, records = Transaction(context), {}
    for folder in folders:
        item = context.pack.items[folder]
        if item.error or (links := links_of(item)) is None:
            continue
        sources = tuple(
            _update(transaction, item, link, parts) if link.paths[:1] == [file] else link
            for link in links.sources
        )
        if sources != links.sources:
            records[folder] = links.with_(sources=sources)
    change = transaction.finish()
    items = (with_links(change.pack.items[folder], links) for folder, links in records.items())
    return change._replace(pack=change.pack.with_items(*items))


def _update(transaction: Transaction, item: Item, link: SourceLink, parts: Parts) -> SourceLink:
    link = link.with_(parts=_with_new_parts(link.parts, parts))
    stated, present = _stated_slots(link, parts), slots(item.sprites)
    # An `off` that was made from the first frame must not replace one that came from elsewhere.
    art = {
        slot: frames
        for slot, frames in _art(link, parts).items()
        if slot in stated or slot not in present or " ".join(slot) in link.digests
    }
    # No view or state is removed, as offices may name it. An animation that is gone shows the still.
    for (view, _), frames in list(art.items()):
        if f"{view} on" in link.digests:
            art.setdefault((view, "on"), [Blob.of_image(frames[0].image)])
    digests = {" ".join(slot): _digest(frames) for slot, frames in art.items()}
    due = {slot: art[slot] for slot in art if digests[" ".join(slot)] != link.digests.get(" ".join(slot))}
    old = {
        slot: [transaction.part(NodeRef(item.folder, s.path)) for s in present.get(slot, ())] for slot in due
    }
    for slot, frames in sorted(due.items(), key=lambda pair: pair[0][1]):
        for number, blob in enumerate(frames):
            if number < len(old[slot]):
                set_art(old[slot][number], blob)
            else:
                sprite = Part(new_sprite("", blob), art=blob)
                insert(transaction, transaction.draft(item.folder), sprite, Cell(*slot, number))
    surplus = [sprite for slot, frames in due.items() for sprite in old[slot][len(frames) :]]
    nesting.prune_groups(transaction, [nesting.detach(transaction, sprite) for sprite in surplus])
    return link.with_(digests=digests)


@lru_cache(maxsize=4)
def _parts_in(path: Path, artwork: Artwork) -> Parts:
    sources, by_item = sources_in(path, artwork, Use.PART), dict[str, list[str]]()
    for source in sources:
        by_item.setdefault(id_from_name(source.item_and_role[0]), []).append(source.part)
    return Parts({source.part: source for source in sources}, by_item)


def _namesakes(names: Iterable[str], parts: Parts) -> list[str]:
    """The parts that ask for the same item as one of these."""
    items = {id_from_name(parts.by_name[name].item_and_role[0]) for name in names if name in parts.by_name}
    return [name for item in sorted(items) for name in parts.by_item[item]]


def _with_new_parts(roles: Mapping[str, str | None], parts: Parts) -> dict[str, str | None]:
    """A new tag, layer or slice joins its item. So do all, if they were renamed and are still one item."""
    names = _namesakes((name for name, role in roles.items() if role is not None), parts)
    if not names and len(parts.by_item) == 1:
        names = [name for name, source in parts.by_name.items() if not name or source.use is Use.PART]
    return {name: roles.get(name, parts.by_name[name].item_and_role[1]) for name in names} or dict(roles)


def _cells(link: SourceLink, parts: Parts) -> dict[Cell, Blob]:
    cells = {}
    for name, role in link.parts.items():
        if role is not None and (source := parts.by_name.get(name)):
            cell, frames = guess_cell(role)[1], [shrunk(frame, link.scale) for frame in source.frames]
            if len(frames) == 1:
                cells[cell] = frames[0]
            else:
                cells |= {
                    Cell(cell.orientation, cell.state or "on", at): art for at, art in enumerate(frames)
                }
    return cells


def _stated_slots(link: SourceLink, parts: Parts) -> set[Slot]:
    return {slot_of(cell.orientation, cell.state) for cell in _cells(link, parts)}


def _art(link: SourceLink, parts: Parts) -> dict[Slot, list[Blob]]:
    art: dict[Slot, list[Blob]] = {}
    for cell, blob in sorted(playable_art(_cells(link, parts)).items(), key=lambda pair: pair[0].frame or 0):
        art.setdefault(slot_of(cell.orientation, cell.state), []).append(blob)
    return art


def _digest(frames: Sequence[Blob]) -> str:
    return digest_of(*(frame.image for frame in frames))
