"""Keeping an item in step with the Aseprite file or the sheet that it was imported from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.furniture.roles import guess_cell, role_text
from asset_manager.furniture.variants import Cell, new_sprite, playable_art
from asset_manager.importing.source_links import VERSION, SourceLink, SourceLinks, links_of, with_links
from asset_manager.importing.sources import Source, Use, sources_in
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grid import Slot, insert, set_art, slot_of, slots
from asset_manager.item_edits.parts import Part
from asset_manager.item_edits.transaction import Change, Context, NodeRef, Transaction
from asset_manager.pixels.enlargement import shrunk
from asset_manager.readers.table import read_artwork
from asset_manager.slicing.sheets import digest_of

Parts = Mapping[str, Source]
"""What a file holds, by the name of each part."""


def read_parts(path: Path) -> Parts:
    return {source.part: source for source in sources_in(path, read_artwork(path), Use.PART)}


def linked(
    item: Item, members: Sequence[tuple[Source, Cell]], everything: Sequence[Source], scale: int
) -> Item:
    """A new item with the record of where its pictures came from, if that is a file to be followed."""
    links, present = (
        [],
        {slot: [item.art(s) for s in sprites] for slot, sprites in slots(item.sprites).items()},
    )
    for path in dict.fromkeys(source.path for source, _ in members):
        own = [(source, cell) for source, cell in members if source.path == path]
        artwork = own[0][0].artwork
        if not (artwork and artwork.files) or any(
            s.cleanup or s.use in (Use.STRIP, Use.COLUMN) for s, _ in own
        ):
            continue
        parts = {source.part: source for source in everything if source.path == path}
        # That an animation is `on` follows from its frames, and ends with them.
        roles = {s.part: role_text(cell._replace(state=cell.state and s.roles[1].state)) for s, cell in own}
        file, *sheet = (str(each.resolve()) for each in artwork.files)
        link = SourceLink.of(
            file=file,
            sheet=next(iter(sheet), None),
            scale=scale,
            parts=dict.fromkeys(parts) | roles,
            digests={},
        )
        digests = {
            " ".join(slot): digest
            for slot, frames in _art(link, parts).items()
            if (digest := _digest(frames)) == _digest(list(filter(None, present.get(slot, ()))))
        }
        links.append(link.with_(digests=digests))
    return with_links(item, SourceLinks.of(version=VERSION, sources=tuple(links))) if links else item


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
    art, present = _art(link, parts), slots(item.sprites)
    # An `off` that was made from the first frame must not replace one that came from elsewhere.
    art = {
        slot: frames
        for slot, frames in art.items()
        if " ".join(slot) in link.digests or slot not in present or slot in _stated_slots(link, parts)
    }
    digests = {" ".join(slot): _digest(frames) for slot, frames in art.items()}
    due = {
        slot: frames
        for slot, frames in art.items()
        if digests[name := " ".join(slot)] != link.digests.get(name)
    }
    # An animation that became a still is no longer on. A view that is gone stays, as offices may use it.
    due |= {
        (view, "on"): []
        for view, _ in art
        if (view, "on") not in art and (view, "on") in present and f"{view} on" in link.digests
    }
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


def _with_new_parts(roles: Mapping[str, str | None], parts: Parts) -> dict[str, str | None]:
    """A new tag, layer or slice joins the item whose name it has. So do all, if the file had no others."""
    stems = {parts[name].roles[0] for name, role in roles.items() if role is not None and name in parts}
    if not stems and None not in roles.values():
        stems = {next(iter(parts.values())).roles[0]}
    return {
        name: roles.get(name, source.item_and_role[1] if source.roles[0] in stems else None)
        for name, source in parts.items()
    }


def _cells(link: SourceLink, parts: Parts) -> dict[Cell, Blob]:
    cells = {}
    for name, role in link.parts.items():
        if role is not None:
            cell, frames = guess_cell(role)[1], [shrunk(frame, link.scale) for frame in parts[name].frames]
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
