"""The base and the packs together: everything that Pixel Agents would load."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from asset_manager.art import pets
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.item import MANIFEST
from asset_manager.jsontext import is_plain_utf8, parse_json
from asset_manager.layout.file import load_layout
from asset_manager.layout.model import Layout
from asset_manager.models import JsonModel, Text
from asset_manager.packs.pack import Pack

NUMBERED = {"characters": "char", "floors": "floor", "walls": "wall", "carpets": "carpet"}
"""The stem of the numbered files in each folder."""
PET_SHEET = "pet.png"
_BASE_CHARACTERS = 6


class Sheet(NamedTuple):
    """A loaded character, pet, floor, wall or carpet sheet."""

    pack: Pack
    path: str
    blob: Blob
    name: str


class PetManifest(JsonModel):
    """A pet's `manifest.json`."""

    id: Text
    name: Text


def numbered_files(pack: Pack, folder: str) -> list[tuple[int, str]]:
    """Number and path of the files that Pixel Agents picks up, in its order."""
    return _numbered(pack, rf"{folder}/{NUMBERED[folder]}_([0-9]+)\.png")


def unread_base_characters(base: Pack) -> list[str]:
    """Of the base's characters, Pixel Agents reads only char_0 to char_5."""
    return [path for number, path in numbered_files(base, "characters") if number >= _BASE_CHARACTERS]


def pet_folders(pack: Pack) -> list[str]:
    paths = (path.split("/") for path in pack.files)
    return sorted({parts[1] for parts in paths if parts[0] == "pets" and len(parts) > 2})


def read_pet(pack: Pack, folder: str) -> Sheet:
    """Raises AssetError with the reason why Pixel Agents skips this pet."""
    path = f"pets/{folder}/{PET_SHEET}"
    manifest, sheet = pack.files.get(f"pets/{folder}/{MANIFEST}"), pack.files.get(path)
    if manifest is None or sheet is None:
        raise AssetError(f"{PET_SHEET if manifest else MANIFEST} is missing")
    with errors_named(MANIFEST):
        pet = PetManifest.from_json(parse_json(manifest.data))
    if not is_plain_utf8(manifest.data):
        raise AssetError(f"{MANIFEST} is not plain UTF-8 or starts with a byte-order mark")
    if not (pet.id and pet.name):
        raise AssetError(f'{MANIFEST} needs an "id" and a "name"')
    if len(sheet.data) > pets.SHEET_BYTES:
        raise AssetError(f"{PET_SHEET} is larger than 512 KiB")
    return Sheet(pack, path, sheet, pet.name)


class Library:
    """The base and the packs together. An index into `characters` is a palette, one into `pets` a petType."""

    def __init__(self, base: Pack, packs: Sequence[Pack] = ()) -> None:
        self.base, self.packs = base, tuple(packs)
        self.all_packs = (base, *packs)

    def edited(self, all_packs: Sequence[Pack]) -> "Library":
        """The library of the packs' next values. It takes over the catalog's index if no ids have changed."""
        library = Library(all_packs[0], all_packs[1:])
        if "catalog" in vars(self) and len(all_packs) == len(self.all_packs):
            pairs = [
                (old.items.get(folder), new.items.get(folder))
                for old, new in zip(self.all_packs, all_packs, strict=True)
                for folder in new.changed_folders(old)
            ]
            edited = {old: new for old, new in pairs if old and new}
            if len(edited) == len(pairs) and (catalog := self.catalog.with_edited(edited)):
                library.catalog = catalog
        return library

    def with_pack(self, pack: Pack) -> "Library":
        """With `pack` loaded last, in place of an earlier value of it."""
        return Library(self.base, [*(other for other in self.packs if other.assets != pack.assets), pack])

    @cached_property
    def catalog(self) -> Catalog:
        linked = {item for pack in self.all_packs for item in pack.linked_items}
        return Catalog(item for pack in self.all_packs for item in pack.items.values() if item not in linked)

    @cached_property
    def characters(self) -> list[Sheet]:
        unread = unread_base_characters(self.base)
        own = [sheet for sheet in _sheets(self.base, "characters") if sheet.path not in unread]
        return own + [sheet for pack in self.packs for sheet in _sheets(pack, "characters")]

    @cached_property
    def floors(self) -> list[Sheet]:
        return _sheets(self.base, "floors")

    @cached_property
    def walls(self) -> list[Sheet]:
        return _sheets(self.base, "walls")

    @cached_property
    def carpets(self) -> list[Sheet]:
        return _sheets(self.base, "carpets")

    @cached_property
    def pets(self) -> list[Sheet]:
        found = []
        for pack in self.all_packs:
            for folder in pet_folders(pack):
                try:
                    found.append(read_pet(pack, folder))
                except AssetError:
                    continue
        return found

    @cached_property
    def default_layout(self) -> Layout | None:
        """None if the base has no readable one."""
        numbered = _numbered(self.base, r"default-layout-([0-9]+)\.json")
        blob = self.base.files.get(numbered[-1][1] if numbered else "default-layout.json")
        try:
            return load_layout(blob.data) if blob else None
        except AssetError:
            return None


def _numbered(pack: Pack, pattern: str) -> list[tuple[int, str]]:
    matches = (re.fullmatch(pattern, path, re.IGNORECASE) for path in pack.files)
    return sorted((int(match[1]), match[0]) for match in matches if match)


def _sheets(pack: Pack, folder: str) -> list[Sheet]:
    paths = (path for _, path in numbered_files(pack, folder) if not pack.files[path].image_error)
    return [Sheet(pack, path, pack.files[path], path.rpartition("/")[2]) for path in paths]
