"""The problems of a whole pack, or of the base, among the others that are loaded."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from asset_manager.blobs import Unreadable
from asset_manager.checks.fixes import in_manifest
from asset_manager.checks.folders import check_folders, check_links
from asset_manager.checks.items import check_item, unreadable
from asset_manager.checks.layout_file import check_layout_file
from asset_manager.checks.problem import Findings, Problem, join_names
from asset_manager.checks.sheets import check_base_characters, check_pets, check_sheets, is_picture
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import Sprite
from asset_manager.packs.library import NUMBERED, Library
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.storage.extras import EXTRAS_TITLE, is_extras

_BASE_ONLY = ("floors", "walls", "carpets")
_DEFAULT_LAYOUT = re.compile(r"default-layout(?:-([0-9]+))?\.json", re.IGNORECASE)
_Owners = dict[str | None, tuple[Pack, Item]]


def is_base_art(pack: Pack) -> bool:
    """Whether it has what only Pixel Agents' own art has."""
    folders = {path.partition("/")[0] for path in pack.files}
    return {"floors", "walls"} <= folders and bool(_default_layouts(pack))


def check_pack(pack: Pack, library: Library) -> Findings:
    """`pack` is one of the library's."""
    for check in PACK_CHECKS:
        yield from check(pack, library)


def _folders(pack: Pack, library: Library) -> Findings:
    if pack is library.base:
        yield from check_base_characters(pack)
        return
    if pack.assets.name != "assets":
        cause = f"{pack.assets.name} has no assets folder, and Pixel Agents looks only in <pack>/assets."
        yield Problem("not-in-assets", cause, "Make one, and move furniture, characters and pets into it.")
    yield from check_folders(pack)


def _unreadable_files(pack: Pack) -> Iterator[Problem]:
    for path, blob in pack.files.items():
        if isinstance(blob, Unreadable) and not is_picture(path.rpartition("/")[2]):
            yield unreadable(path, blob)


def _sheets(pack: Pack, library: Library) -> Findings:
    for folder in NUMBERED if pack is library.base else ["characters"]:
        yield from check_sheets(pack, folder)


def _items(pack: Pack, library: Library) -> Findings:
    sprite_owners: _Owners = {}
    item_owners: _Owners = {}
    for loaded in library.all_packs[: library.all_packs.index(pack) + 1]:
        for item in loaded.items.values():
            if loaded is pack:
                yield from check_item(item)
            if not item.error:
                if loaded is pack:
                    yield from _clashes(item, pack, library, sprite_owners, item_owners)
                item_owners[item.id] = owner = loaded, item
                for sprite in item.sprites:
                    sprite_owners[sprite.node.id] = owner
            yield None


def _clashes(item: Item, pack: Pack, library: Library, sprites: _Owners, items: _Owners) -> Iterator[Problem]:
    def title(other: Pack) -> str:
        if is_extras(other):
            return EXTRAS_TITLE
        return "the base art" if other is library.base else f"the pack {other.root.name}"

    taken: dict[tuple[Pack, Item], list[Sprite]] = defaultdict(list)
    own: set[str] = set()
    for sprite in item.sprites:
        if name := sprite.node.id:
            if owner := (pack, item) if name in own else sprites.get(name):
                taken[owner].append(sprite)
            own.add(name)
    for (other_pack, other), clashing in taken.items():
        ids = dict.fromkeys(sprite.node.id for sprite in clashing)
        names, path = join_names(ids, most=3), clashing[0].path
        if other_pack is pack:
            where = "twice in this item" if other is item else f"in the folder {other.folder} too"
            subject = f"ids {names} are" if len(ids) > 1 else f"id {names} is"
            cause = f"The {subject} used {where}, and the later sprite overwrites the earlier."
            yield in_manifest(item, "duplicate-id", cause, "Give one of them another id, or delete it.", path)
        elif not (item.cause or (is_extras(other_pack) and _is_copy(item, other))):
            cause = f"This replaces {names} of {title(other_pack)}, in every office."
            yield in_manifest(item, "replaces", cause, "To have both, give this item another id.")
    if not taken and (owner := items.get(item.id)):
        where = f"the folder {owner[1].folder}" if owner[0] is pack else title(owner[0])
        cause = f"The item id {item.id} is used in {where} too, so their views and states get mixed."
        yield in_manifest(item, "shared-item-id", cause, "Give this item another id.")


def _is_copy(item: Item, original: Item) -> bool:
    """An office's zip brings its extras unchanged, which replaces nothing."""
    return all(
        name in item.files and item.files[name].data == blob.data for name, blob in original.files.items()
    )


def _loose_files(pack: Pack) -> Iterator[Problem]:
    names = [path.partition("/")[2] for path in pack.files if path.startswith(f"{FURNITURE}/")]
    if MANIFEST in names:
        cause = f"{MANIFEST} lies directly in {FURNITURE}, where Pixel Agents does not look."
        remedy = "Move it and its pictures into a folder of their own."
        yield Problem("manifest-misplaced", cause, remedy, f"{FURNITURE}/{MANIFEST}")
    elif pictures := list(filter(is_picture, names)):
        cause = f"Pixel Agents loads no picture outside an item's folder: {join_names(pictures, most=3)}."
        remedy = f"Import it as an item, or move it out of {FURNITURE}."
        yield Problem("loose-file", cause, remedy, f"{FURNITURE}/{pictures[0]}")


def _default_layouts(pack: Pack) -> list[str]:
    """The one that counts comes last."""
    matches = filter(None, map(_DEFAULT_LAYOUT.fullmatch, pack.files))
    return [match[0] for match in sorted(matches, key=lambda match: int(match[1] or -1))]


def _base_only(pack: Pack) -> Iterator[Problem]:
    for folder in _BASE_ONLY:
        paths = [
            path for path in pack.files if path.startswith(f"{folder}/") and path.lower().endswith(".png")
        ]
        if paths:
            cause = f"Pixel Agents loads {folder} only from its base art, never {join_names(paths, most=3)}."
            yield Problem("base-only", cause, "Move them into a checkout of Pixel Agents.", paths[0])
    for path in _default_layouts(pack):
        cause = f"Pixel Agents loads a default layout only from its base art, never a pack's {path}."
        yield Problem("base-only", cause, "Open it as an office, and use that in Pixel Agents.", path)


def _default_layout(library: Library) -> Findings:
    for path in _default_layouts(library.base)[-1:]:
        try:
            data = library.base.files[path].data
        except AssetError as error:
            yield Problem("layout-invalid", f"{path}: {error}.", "Restore the file.", path)
            return
        # It is checked against the base alone, as everyone gets it; its fixes need it open as an office.
        for problem in check_layout_file(data, Library(library.base)):
            yield problem and replace(problem, file=path, fix=None)


PACK_CHECKS: tuple[Callable[[Pack, Library], Iterable[Problem | None]], ...] = (
    _folders,
    lambda pack, _: check_links(pack),
    lambda pack, _: _unreadable_files(pack),
    _items,
    lambda pack, _: _loose_files(pack),
    _sheets,
    lambda pack, _: check_pets(pack),
    lambda pack, library: _default_layout(library) if pack is library.base else _base_only(pack),
)
