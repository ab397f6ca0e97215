"""Offices and assets as Pixel Index, the community's gallery, takes them. Nothing is uploaded."""

import json
import math
import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from asset_manager.art import pets
from asset_manager.art.characters import used_part
from asset_manager.art.labels import in_ascii
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.sheets import pet_name, pet_path
from asset_manager.characters.sidecar import character_name
from asset_manager.checks.problem import join_names, sentence
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_from_name, unique_id
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.links import LEFT_SUFFIX
from asset_manager.jsontext import parse_json
from asset_manager.layout.file import dump_layout
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.templates import needed_revision
from asset_manager.packs.credits import credits_of, item_path
from asset_manager.packs.info import pack_name
from asset_manager.packs.library import PET_SHEET, Library, numbered_files, pet_folders, read_pet
from asset_manager.packs.pack import Pack
from asset_manager.sharing.unzipping import is_unsafe_name
from asset_manager.sharing.zipping import zipped

OFFICE_BYTES, ASSET_BYTES = 2_000_000, 5_000_000
_ID = re.compile(r"[A-Z][A-Z0-9_]*")


class Refusal(NamedTuple):
    """Something that the gallery would refuse, and what the export can do about it."""

    cause: str
    fix: str | None = None
    """None if only the author can mend it."""


class Submission(NamedTuple):
    """One file to upload. The fixes are made in that file only, never in the pack or the office."""

    title: str
    file_name: str
    data: bytes | None
    """With every fix made; None if a refusal has no fix."""
    refusals: list[Refusal]
    path: str = ""
    """Of an asset, within `assets`."""
    credits: str = ""
    """The gallery's files have no place for them."""


def office_submission(title: str, layout: Layout, library: Library, *, published: bool = False) -> Submission:
    """`published` vouches that the gallery has the office's furniture from packs already."""
    refusals = []
    if (layout.layout_revision or 0) < (revision := needed_revision(library)):
        refusals.append(Refusal("Its layoutRevision is not the current one.", f"Set it to {revision}."))
        layout = layout.with_(layout_revision=revision)
    furniture = _known_furniture(layout, library, published, refusals)
    whole = [p.with_(col=math.floor(p.col + 0.5), row=math.floor(p.row + 0.5)) for p in furniture]
    if moved := _changed(furniture, whole, library):
        refusals.append(Refusal(f"Between two tiles: {moved}.", "Move to the nearest tile."))
    inside = [_in_grid(placed, layout, library) for placed in whole]
    if moved := _changed(whole, inside, library):
        refusals.append(Refusal(f"Starting outside the grid: {moved}.", "Move to the nearest tile inside."))
    layout = layout.with_(furniture=tuple(inside))
    data = dump_layout(layout)
    if len(data) > OFFICE_BYTES:
        data = json.dumps(layout.to_json(), separators=(",", ":")).encode()
        fix = "Write it without spaces." if len(data) <= OFFICE_BYTES else None
        refusals.append(Refusal(f"It is larger than {OFFICE_BYTES:,} bytes.", fix))
    return Submission(title, "layout.json", data if len(data) <= OFFICE_BYTES else None, refusals)


def custom_types(layout: Layout, library: Library) -> list[str]:
    """Those that the base art lacks."""
    stock = Library(library.base).catalog
    return sorted(name for name in {placed.type for placed in layout.furniture} if not stock.get(name))


def _known_furniture(
    layout: Layout, library: Library, published: bool, refusals: list[Refusal]
) -> list[Placement]:
    furniture, custom = layout.furniture, custom_types(layout, library)
    if custom and not published:
        names = join_names(dict.fromkeys(map(library.catalog.name_of, custom)))
        refusals.append(
            Refusal(
                f"Neither stock nor known to be published: {names}.",
                "Leave them out, unless you publish them first.",
            )
        )
        return [placed for placed in furniture if placed.type not in custom]
    ids = {old: new for pack in library.packs for old, new in gallery_ids(pack).items()} if custom else {}
    renames = {}
    for name in custom:
        sprite_id = name.removesuffix(LEFT_SUFFIX)
        if not _ID.fullmatch(sprite_id):
            renames[name] = (ids.get(sprite_id) or _gallery_id(sprite_id)) + name.removeprefix(sprite_id)
    if renames:
        cause = f"No published item can have the id {join_names(renames, 'or')}."
        refusals.append(Refusal(cause, f"Write {join_names(renames.values())}, as the items' zips do."))
    return [placed.with_(type=renames.get(placed.type, placed.type)) for placed in furniture]


def _in_grid(placed: Placement, layout: Layout, library: Library) -> Placement:
    entry = library.catalog.get(placed.type)
    top = 1 - max(1, entry.footprint_h) if entry and entry.on_walls else 0
    return placed.with_(
        col=min(max(placed.col, 0), layout.cols - 1), row=min(max(placed.row, top), layout.rows - 1)
    )


def _changed(before: list[Placement], after: list[Placement], library: Library) -> str:
    names = [library.catalog.name_of(a.type) for a, b in zip(before, after, strict=True) if a is not b]
    return join_names(dict.fromkeys(names)) if names else ""


def gallery_ids(pack: Pack) -> dict[str, str]:
    """For each id of a pack's furniture, the one that it has in the gallery. Different ones stay so."""
    nodes = (node for item in pack.items.values() if item.manifest for _, node in item.manifest.walk())
    given = dict.fromkeys(node.id for node in nodes if node.id)
    ids = {name: name for name in given if _ID.fullmatch(name)}
    taken = set(ids)
    for name in given:
        if name not in ids:
            ids[name] = unique_id(_gallery_id(name), taken.__contains__)
            taken.add(ids[name])
    return ids


def _gallery_id(text: str) -> str:
    """A checksum stands in for another script, and is the same at every export."""
    if _ID.fullmatch(text):
        return text
    plain = id_from_name(in_ascii(text) or f"ID_{zlib.crc32(text.encode(errors='replace')):08X}")
    return plain if _ID.fullmatch(plain) else f"ID_{plain}"


class _Asset(NamedTuple):
    """The content of one zip, with its fixes made."""

    id: str
    manifest: dict[str, object]
    pictures: dict[str, Blob]
    refusals: list[Refusal]


def asset_submissions(pack: Pack, progress: Callable[[int, int], None] | None = None) -> list[Submission]:
    """One for each item, character and pet."""
    jobs, taken = list(_jobs(pack)), set[str]()
    submissions = []
    for done, (title, path, build) in enumerate(jobs):
        if progress:
            progress(done, len(jobs))
        try:
            asset = build()
            credits = "; ".join(map(str, credits_of(pack, path)))
            data, refusals = _zip_of(asset)
        except AssetError as error:
            cause = f"It cannot be read as it is: {str(error).rstrip('.')}."
            submissions.append(Submission(title, "", None, [Refusal(cause)], path))
            continue
        taken.add(folded(stem := unique_id(id_from_name(asset.id), lambda name: folded(name) in taken)))
        submissions.append(Submission(title, f"{stem}.zip", data, refusals, path, credits))
    return submissions


def _jobs(pack: Pack) -> Iterator[tuple[str, str, Callable[[], _Asset]]]:
    ids = gallery_ids(pack)
    for folder, item in pack.items.items():
        yield item.name, item_path(folder), partial(_furniture, item, ids)
    for number, path in numbered_files(pack, CHARACTER.folder):
        name = character_name(pack, path) or f"{pack_name(pack)} character {number}"
        yield name, path, partial(_character, pack.files[path], name)
    for folder in pet_folders(pack):
        yield pet_name(pack, folder), pet_path(folder), partial(_pet, pack, folder)


def _zip_of(asset: _Asset) -> tuple[bytes | None, list[Refusal]]:
    refusals, manifest = list(asset.refusals), {MANIFEST: Blob.of_json(asset.manifest)}
    data = zipped(manifest | asset.pictures)
    if len(data) > ASSET_BYTES:
        data = zipped(manifest | {name: Blob.of_image(art.image) for name, art in asset.pictures.items()})
        fix = "Save the pictures anew, with nothing but their pixels." if len(data) <= ASSET_BYTES else None
        refusals.append(Refusal("The zip is larger than 5 MB.", fix))
    return data if all(refusal.fix for refusal in refusals) else None, refusals


def _id_refusals(ids: dict[str, str]) -> list[Refusal]:
    if not (renames := {old: new for old, new in ids.items() if old != new}):
        return []
    cause = f"An id there holds only A to Z, digits and _, and starts with a letter: {join_names(renames)}."
    return [Refusal(cause, f"Write {join_names(renames.values())}.")]


def _furniture(item: Item, ids: dict[str, str]) -> _Asset:
    # The manifest is written anew anyway, so its encoding does not matter.
    item = item.with_manifest(item.manifest) if item.manifest else item
    if item.cause or not (root := item.manifest):
        raise AssetError(item.cause)
    own_ids = {node.id: ids[node.id] for _, node in root.walk() if node.id}
    for path, node in list(root.walk()):
        root = root.with_at(path, root.at(path).with_(id=node.id and ids[node.id]))
    pictures: dict[str, Blob] = {}
    unnamed, elsewhere, misfits = [], [], []
    for sprite in item.sprites:
        node, art, file = root.at(sprite.path), item.art(sprite), sprite.node.file or ""
        assert art
        if art.image.size != (size := (node.width or 0, node.height or 0)):
            misfits.append(sprite.file)
            art = Blob.of_image(art.image.crop((0, 0, *size)))
        is_beside = file in item.files and "/" not in file and not is_unsafe_name(file)
        if not file:
            unnamed.append(sprite.node.id)
        elif not is_beside:
            elsewhere.append(file)
        if not is_beside or pictures.get(file, art) is not art:
            stem = unique_id(id_from_name(node.id or ""), lambda name: f"{name}.png" in pictures)
            file = f"{stem}.png"
        pictures[file] = art
        root = root.with_at(sprite.path, node.with_(file=file))
    found = (
        (unnamed, 'The manifest names no "file" for {}.', "Write the file name into the exported manifest."),
        (elsewhere, "Not beside the manifest under that name: {}.", "Put it there."),
        (misfits, "Not of the size that the manifest gives: {}.", "Crop or pad, as Pixel Agents shows it."),
    )
    refusals = [Refusal(cause.format(join_names(names)), fix) for names, cause, fix in found if names]
    return _Asset(ids[item.id], root.to_json(), pictures, _id_refusals(own_ids) + refusals)


def _character(sheet: Blob, name: str) -> _Asset:
    image, refusals, new_id = sheet.image, [], _gallery_id(name)
    if not CHARACTER.fits(image):
        can_crop = image.width >= CHARACTER.size[0] and image.height >= CHARACTER.size[1]
        cause = f"Its sheet is {image.width}x{image.height}, not 112x96 or 128x96."
        refusals.append(Refusal(cause, "Keep the part that Pixel Agents reads." if can_crop else None))
        sheet = Blob.of_image(used_part(image))
    return _Asset(new_id, {"id": new_id, "name": name}, {"character.png": sheet}, refusals)


def _pet(pack: Pack, folder: str) -> _Asset:
    sheet = read_pet(pack, folder).blob
    manifest = parse_json(pack.files[f"pets/{folder}/{MANIFEST}"].data)
    new_id = _gallery_id(manifest["id"])
    refusals = _id_refusals({manifest["id"]: new_id})
    if cause := pets.blank_cause(sheet):
        refusals.append(Refusal(sentence(cause)))
    return _Asset(new_id, manifest | {"id": new_id}, {PET_SHEET: sheet}, refusals)
