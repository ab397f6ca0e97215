"""`char_N.json`, the file beside a character's sheet that holds its name and its recipe.

Pixel Agents reads only the PNGs of that folder.
"""

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, errors_named
from asset_manager.models import JsonModel, Text, VersionedModel
from asset_manager.packs.pack import Pack


class StoredChoice(JsonModel):
    """One slot of a recipe."""

    part: Text
    colour: Text | None = None


class Sidecar(VersionedModel):
    """What the editor knows of a character besides its pixels."""

    name: Text | None = None
    parts: dict[str, StoredChoice] | None = None
    drawn: Text | None = None
    """The SHA-256 of the pixels that the builder drew, which tells whether they were edited since."""


def sidecar_path(sheet_path: str) -> str:
    return sheet_path.rpartition(".")[0] + ".json"


def read_sidecar(pack: Pack, sheet_path: str) -> Sidecar:
    """An empty one if the character has none."""
    path = sidecar_path(sheet_path)
    if path not in pack.files:
        return Sidecar.new()
    with errors_named(path):
        return Sidecar.parse(pack.files[path].data)


def with_sidecar(pack: Pack, sheet_path: str, sidecar: Sidecar) -> Pack:
    """One that says nothing leaves no file."""
    if sidecar == read_sidecar(pack, sheet_path):
        return pack
    file = None if sidecar.is_empty else Blob.of_json(sidecar.to_json())
    return pack.with_files({sidecar_path(sheet_path): file})


def character_name(pack: Pack, sheet_path: str) -> str:
    """Empty if it has none, or none that can be read."""
    try:
        return _one_line(read_sidecar(pack, sheet_path).name or "")
    except AssetError:
        return ""


def is_built(pack: Pack, sheet_path: str) -> bool:
    """True too if the sidecar cannot be read, so that opening it says why."""
    try:
        return read_sidecar(pack, sheet_path).parts is not None
    except AssetError:
        return True


def name_character(pack: Pack, sheet_path: str, name: str) -> Pack:
    """An empty name takes the name away."""
    return with_sidecar(pack, sheet_path, read_sidecar(pack, sheet_path).with_(name=_one_line(name) or None))


def _one_line(text: str) -> str:
    return " ".join(text.split())
