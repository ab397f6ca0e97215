"""A pack, or an office with the custom items and pets that it uses, as a zip."""

import io
import re
import zipfile
from collections.abc import Callable, Mapping

from asset_manager.blobs import Blob, Unreadable
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import CREDITS
from asset_manager.furniture.ids import folded, unique_id
from asset_manager.furniture.item import LINKS, MANIFEST, Item
from asset_manager.layout.file import dump_layout
from asset_manager.layout.model import Layout
from asset_manager.packs.info import INFO
from asset_manager.packs.library import NUMBERED, PET_SHEET, Library
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.sharing.pets import with_pet_types
from asset_manager.sharing.unzipping import is_unsafe_name
from asset_manager.storage.file_names import is_litter, is_utf8
from asset_manager.storage.reading import SLICING

OFFICE_FILE = "office.json"
_NOTICES = ("readme", "license", "licence", "credits")


def pack_files(pack: Pack) -> dict[str, Blob]:
    """All that may go into a zip, by name there, with unsaved edits."""
    files = {f"assets/{path}": blob for path, blob in pack.changes_since(Pack(pack.assets)).items() if blob}
    return _for_others(files | _notices(pack))


def is_sheet(name: str) -> bool:
    """Whether a name in the zip belongs to a sheet that is kept for slicing."""
    return name.split("/")[:2] == ["assets", SLICING]


def source_art(pack: Pack) -> set[str]:
    """The names in the zip of the working files beside the art, such as an `.aseprite` or an unused PNG."""
    found = {
        f"assets/{FURNITURE}/{folder}/{name}"
        for folder, item in pack.items.items()
        for name in _working_files(item)
    }
    return found | {f"assets/{path}" for path in pack.files if _is_working_file(pack, path)}


def _working_files(item: Item) -> set[str]:
    used = {MANIFEST, CREDITS, *(item.file_key(sprite.file) for sprite in item.sprites)}
    unused = {name for name in item.files if name not in used and not _is_notice(name)}
    # Nobody can tell which pictures a faulty manifest means.
    return {name for name in unused if not (item.cause and name.lower().endswith(".png"))}


def _is_working_file(pack: Pack, path: str) -> bool:
    """Of a file outside the item folders."""
    top, *inside = path.split("/")
    if top == SLICING or _is_notice(path) or isinstance(pack.files[path], Unreadable):
        return False
    if top == "pets":
        return inside[1:] not in ([MANIFEST], [PET_SHEET])
    if top in NUMBERED:
        return not re.fullmatch(rf"{top}/{NUMBERED[top]}_[0-9]+\.(png|json)", path, re.IGNORECASE)
    return top == FURNITURE


def _is_notice(path: str) -> bool:
    return path.rpartition("/")[2].lower().startswith(_NOTICES)


def unfit_files(files: Mapping[str, Blob]) -> dict[str, str]:
    """Those that would stop the zip from being written or opened, each with the reason."""
    unfit = {}
    for name, blob in files.items():
        if isinstance(blob, Unreadable):
            unfit[name] = f"it cannot be read ({blob.reason})"
        elif not is_utf8(name):
            unfit[name] = "its name is not UTF-8"
        elif any(map(is_unsafe_name, name.split("/"))):
            unfit[name] = "Windows does not allow its name"
    return unfit


def _for_others(files: Mapping[str, Blob]) -> dict[str, Blob]:
    """Without litter, and without the links to source files, which hold the author's paths."""
    return {name: blob for name, blob in files.items() if not (is_litter(name) or name.endswith(LINKS))}


def _notices(pack: Pack) -> dict[str, Blob]:
    paths = (path for path in sorted(pack.root.glob("*")) if _is_notice(path.name))
    return {path.name: Blob(path=str(path)) for path in paths if path.is_file()}


def office_files(layout: Layout, library: Library) -> dict[str, Blob]:
    """One pack of whatever the office takes from packs, beside the office."""
    catalog = library.catalog
    entries = [entry for name in {placed.type for placed in layout.furniture} if (entry := catalog.get(name))]
    # An item that a later pack replaces altogether stays behind, or the zip would hold its ids twice.
    views = (view for item_id in {entry.item for entry in entries} for view in catalog.of_item(item_id))
    used = {owner[0] for view in views if (owner := catalog.source(view))}
    files: dict[str, Blob] = {}
    folders: set[str] = set()

    def free(folder: str) -> str:
        folders.add(folded(name := unique_id(folder, lambda name: folded(name) in folders)))
        return name

    credited: dict[Pack, None] = {}
    for pack in library.packs:
        for item in filter(used.__contains__, pack.items.values()):
            folder, credited[pack] = free(f"assets/{FURNITURE}/{item.folder}"), None
            working = _working_files(item)
            files |= {f"{folder}/{name}": blob for name, blob in item.files.items() if name not in working}
    pet_folders: dict[int, str] = {}
    placed_types = {pet.pet_type for pet in layout.pets or ()}
    for number, pet in enumerate(library.pets):
        if number in placed_types and pet.pack is not library.base:
            source = pet.path.rpartition("/")[0]
            pet_folders[number], credited[pet.pack] = free(f"assets/{source}"), None
            inside = (path for path in pet.pack.files if path.startswith(f"{source}/"))
            files |= {
                pet_folders[number] + path.removeprefix(source): pet.pack.files[path]
                for path in inside
                if not _is_working_file(pet.pack, path)
            }
    for pack in credited:
        if notices := _notices(pack) | {name: pack.files[name] for name in pack.files.keys() & {INFO}}:
            folder = free(f"credits/{pack.root.name}")
            files |= {f"{folder}/{name}": blob for name, blob in notices.items()}
    first = sum(pet.pack is library.base for pet in library.pets)
    new_types = {old: first + n for n, old in enumerate(sorted(pet_folders, key=pet_folders.__getitem__))}
    return {OFFICE_FILE: Blob(dump_layout(with_pet_types(layout, new_types))), **_for_others(files)}


def zipped(files: Mapping[str, Blob], progress: Callable[[int, int], None] | None = None) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for done, (name, blob) in enumerate(files.items()):
            if progress:
                progress(done, len(files))
            try:
                archive.writestr(name, blob.data)
            except (AssetError, UnicodeError) as error:
                raise AssetError(f"{name} cannot be put into the zip: {error}") from error
    return buffer.getvalue()
