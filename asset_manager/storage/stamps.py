"""Stamps: clippings kept by name, one file each. Some are built in, and the user's lie in the data folder."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from asset_manager.blobs import read_bytes
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError, cause_of
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.layout.file import load_layout
from asset_manager.layout.model import VOID, Layout
from asset_manager.storage.atomic import retry_while_in_use, write_atomically
from asset_manager.storage.folders import data_folder

VERSION = 1
LONGEST_NAME = 60


class Stamp(NamedTuple):
    """A named clipping, and the file that holds it."""

    name: str
    clipping: Layout
    path: Path

    @property
    def is_built_in(self) -> bool:
        return self.path.parent != stamps_folder()


def stamps_folder() -> Path:
    return data_folder() / "stamps"


def read_stamp(path: Path) -> Stamp:
    value = parse_json(read_bytes(path))
    if not (isinstance(value, dict) and isinstance(value.get("name"), str) and "layout" in value):
        raise AssetError('not a stamp: it needs a "name" and a "layout"')
    if value.get("version") != VERSION:
        raise AssetError(f'"version" is not {VERSION}, so it may need a newer Asset Manager')
    clipping = load_layout(dump_json(value["layout"]))
    if not clipping.furniture and set(clipping.tiles) == {VOID}:
        raise AssetError("it has no ground and no furniture")
    return Stamp(value["name"], clipping, path)


def read_stamps() -> tuple[list[Stamp], list[str]]:
    """The user's by name and then the built-in ones, and a sentence for each file that cannot be read."""
    stamps, failures = [], []
    for folder in (stamps_folder(), bundled("resources") / "stamps"):
        for path in sorted(folder.glob("[!.]*.json")):
            try:
                stamps.append(read_stamp(path))
            except (AssetError, OSError) as error:
                failures.append(f"{path.name} cannot be read: {cause_of(error)}")
    stamps.sort(key=lambda stamp: (stamp.is_built_in, "" if stamp.is_built_in else stamp.name.casefold()))
    return stamps, failures


def own_stamp_named(name: str) -> Stamp | None:
    return _own_among(read_stamps()[0], name)


def _own_among(known: Iterable[Stamp], name: str) -> Stamp | None:
    wanted = name.strip().casefold()
    return next((s for s in known if not s.is_built_in and s.name.casefold() == wanted), None)


def save_stamp(name: str, clipping: Layout) -> Stamp:
    """Replaces the user's stamp of the same name. Files are numbered, so any name will do."""
    numbered = (stamps_folder() / f"stamp-{number}.json" for number in count(1))
    path = old.path if (old := own_stamp_named(name)) else next(p for p in numbered if not p.exists())
    return _write(name, clipping, path)


def rename_refusal(stamp: Stamp, name: str, known: Iterable[Stamp]) -> str | None:
    if stamp.is_built_in:
        return f"{stamp.name} is built in, and cannot be renamed."
    if (other := _own_among(known, name)) and other.path != stamp.path:
        return f"You have a stamp named “{other.name}” already."
    return None


def rename_stamp(stamp: Stamp, name: str) -> Stamp:
    if refusal := rename_refusal(stamp, name, read_stamps()[0]):
        raise AssetError(refusal)
    return _write(name, stamp.clipping, stamp.path)


def _write(name: str, clipping: Layout, path: Path) -> Stamp:
    name = name.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise AssetError(f"A stamp needs a name of at most {LONGEST_NAME} characters.")
    write_atomically(path, dump_json({"version": VERSION, "name": name, "layout": clipping.to_json()}))
    return Stamp(name, clipping, path)


def delete_stamp(stamp: Stamp) -> None:
    if stamp.is_built_in:
        raise AssetError(f"{stamp.name} is built in, and cannot be deleted.")
    retry_while_in_use(lambda: stamp.path.unlink(missing_ok=True))
