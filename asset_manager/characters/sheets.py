"""Adding, renaming and removing the characters and pets of a pack, and how Pixel Agents takes them."""

from typing import NamedTuple

from asset_manager.art.pets import blank_cause
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import CHARACTER, KINDS, SheetKind
from asset_manager.characters.sidecar import character_name, name_character, sidecar_path
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.ids import folded, id_error, id_from_name, unique_id
from asset_manager.furniture.item import LINKS, MANIFEST
from asset_manager.jsontext import parse_json
from asset_manager.packs.library import (
    PET_SHEET,
    Library,
    numbered_files,
    pet_folders,
    read_pet,
    unread_base_characters,
)
from asset_manager.packs.pack import Pack


class Placed(NamedTuple):
    """A changed pack, and where the sheet lies in it."""

    pack: Pack
    path: str


def kind_of(path: str) -> SheetKind:
    return KINDS[path.partition("/")[0]]


def pet_folder(path: str) -> str | None:
    """None for a character, and for a file that lies loose in `pets`."""
    parts = path.split("/")
    return parts[1] if parts[0] == "pets" and len(parts) > 2 else None


def index_of(library: Library, pack: Pack, path: str) -> int | None:
    """The palette or petType that the sheet really gets; None if it is not loaded."""
    sheets = enumerate(kind_of(path).loaded(library))
    return next((index for index, sheet in sheets if sheet.pack is pack and sheet.path == path), None)


def sheet_error(pack: Pack, path: str, *, is_base: bool = False) -> str | None:
    """Why Pixel Agents skips the sheet or reads it wrongly."""
    blob = pack.files[path]
    if kind_of(path) is CHARACTER:
        if cause := blob.image_error:
            return f"Pixel Agents cannot read this file: {cause}."
        if not is_numbered(pack, path):
            return "Pixel Agents skips this file: a character is named char_0.png, char_1.png and so on."
        if is_base and path in unread_base_characters(pack):
            return "Pixel Agents skips this file: of the base art it reads only char_0.png to char_5.png."
        if not CHARACTER.fits(blob.image):
            size = f"{blob.image.width}x{blob.image.height}"
            return f"This sheet is {size}, but Pixel Agents reads 112x96 from its top-left corner."
        return None
    folder = pet_folder(path)
    if folder is None or path != pet_path(folder):
        return f"Pixel Agents skips this file: a pet's sheet is pets/<folder>/{PET_SHEET}."
    try:
        read_pet(pack, folder)
    except AssetError as error:
        return f"Pixel Agents skips this pet: {error}."
    cause = blank_cause(blob)
    return cause and f"This pet is invisible in Pixel Agents: {cause}."


def is_numbered(pack: Pack, path: str) -> bool:
    return any(path == numbered for _, numbered in numbered_files(pack, CHARACTER.folder))


def next_number(pack: Pack) -> int:
    """After all others, so that no palette of the pack moves."""
    return max((number + 1 for number, _ in numbered_files(pack, CHARACTER.folder)), default=0)


def character_path(number: int) -> str:
    return f"characters/char_{number}.png"


def pet_path(folder: str) -> str:
    return f"pets/{folder}/{PET_SHEET}"


def links_path(sheet_path: str) -> str:
    """Of the record of the file that a sheet was imported from. Unlike the sidecar, it goes into no zip."""
    return f"{sheet_path.rpartition('.')[0]}.{LINKS}"


def add_character(pack: Pack, sheet: Blob, sidecar: Blob | None = None) -> Placed:
    """It does not inherit the name and recipe that a sheet deleted outside the editor left behind."""
    path = character_path(next_number(pack))
    return Placed(pack.with_files({path: sheet, sidecar_path(path): sidecar, links_path(path): None}), path)


def copy_character(source: Pack, path: str, pack: Pack) -> Placed:
    """Adds a character of `source` to `pack`, with its recipe."""
    sidecar, name = source.files.get(sidecar_path(path)), character_name(source, path)
    pack, copy = add_character(pack, Blob(source.files[path].data), sidecar and Blob(sidecar.data))
    return Placed(name_character(pack, copy, f"{name} copy") if name else pack, copy)


def renumber_character(pack: Pack, path: str, number: int) -> Placed:
    holders = [other for n, other in numbered_files(pack, CHARACTER.folder) if n == number and other != path]
    if holders:
        raise AssetError(f"The pack already has {holders[0].rpartition('/')[2]}.")
    target = character_path(number)
    moves = {path: target, sidecar_path(path): sidecar_path(target), links_path(path): links_path(target)}
    moved = {new: pack.files.get(old) for old, new in moves.items()}
    return Placed(pack.with_files(dict.fromkeys(moves) | moved), target)


def add_pet(library: Library, pack: Pack, name: str, sheet: Blob) -> Placed:
    """The folder, which is also the id, follows the name and is used by no other pet."""
    taken = {folded(folder) for other in (*library.all_packs, pack) for folder in pet_folders(other)}
    folder = unique_id(id_from_name(name).lower(), lambda wanted: folded(wanted) in taken)
    return Placed(name_pet(pack.with_files({pet_path(folder): sheet}), folder, name), pet_path(folder))


def pet_name(pack: Pack, folder: str) -> str:
    """The folder stands in for a name that cannot be read."""
    try:
        name = _manifest(pack, folder).get("name")
    except AssetError:
        return folder
    return name if isinstance(name, str) and name else folder


def name_pet(pack: Pack, folder: str, name: str) -> Pack:
    """Keeps the manifest's other keys, and writes one if there is none."""
    if not (name := name.strip()):
        raise AssetError("A pet needs a name.")
    before = _manifest(pack, folder)
    after = before | {"id": before.get("id") or folder, "name": name}
    return pack if after == before else pack.with_files({f"pets/{folder}/{MANIFEST}": Blob.of_json(after)})


def rename_pet(pack: Pack, path: str, target: str, name: str) -> Placed:
    """Moves the whole folder to `target`. A loose or misnamed sheet becomes its pet.png."""
    folder = pet_folder(path)
    if target != folder:
        if id_error(target):
            raise AssetError(
                "A pet's folder needs a short name of letters, digits, _ and - that every system allows."
            )
        if folded(target) in {folded(other) for other in pet_folders(pack)}:
            raise AssetError(f"The pack already has a pet folder named {target}.")
    moves = (
        {old: f"pets/{target}/{old.split('/', 2)[2]}" for old in _pet_files(pack, folder)} if folder else {}
    )
    if pet_path(target) not in moves.values():
        moves[path] = pet_path(target)
    moved = pack.with_files(dict.fromkeys(moves) | {new: pack.files[old] for old, new in moves.items()})
    return Placed(name_pet(moved, target, name), moves[path])


def remove_sheet(pack: Pack, path: str) -> Pack:
    """A pet goes with its whole folder, and a character with its sidecar."""
    if kind_of(path) is CHARACTER:
        return pack.with_files(dict.fromkeys([path, sidecar_path(path), links_path(path)]))
    folder = pet_folder(path)
    if folder and path == pet_path(folder):
        return pack.with_files(dict.fromkeys(_pet_files(pack, folder))).with_vacated(f"pets/{folder}")
    return pack.with_files({path: None})


def _pet_files(pack: Pack, folder: str) -> list[str]:
    return [path for path in pack.files if pet_folder(path) == folder]


def _manifest(pack: Pack, folder: str) -> dict[str, object]:
    path = f"pets/{folder}/{MANIFEST}"
    with errors_named(path):
        value = parse_json(pack.files[path].data) if path in pack.files else {}
    if not isinstance(value, dict):
        raise AssetError(f"{path} should hold an object with an id and a name.")
    return value
