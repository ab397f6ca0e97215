"""Files of one pack or office, set aside in a zip: recovery copies and earlier versions."""

import hashlib
import io
import time
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.models import JsonModel, Text, Whole
from asset_manager.packs.pack import Changes
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.file_names import is_utf8

VERSION = 1
OFFICE_FILE = "layout.json"
_INDEX, _FILES, _NUMBERED = "index.json", "files/", "numbered/"
_LATEST = 32_000_000_000
"""Windows cannot show a date after the year 3000."""

Kind = Literal["pack", "office"]


@dataclass(frozen=True)
class Snapshot:
    """Files of one pack or office, as a recovery copy or a backup holds them."""

    kind: Kind
    """An office's one file is OFFICE_FILE."""
    title: str
    source: Path | None
    """The pack's `assets` or the layout's file; None if it was never saved."""
    files: Changes
    based_on: Mapping[str, str | None] = field(default_factory=dict)
    """The digests of the files that these were edited from."""
    taken: float = field(default_factory=time.time)


class _Versioned(JsonModel):
    """The one key that the index of every release has."""

    version: Whole


class SnapshotIndex(_Versioned):
    """The `index.json` of a snapshot."""

    kind: Kind
    title: Text
    source: Text | None
    taken: Annotated[float, Field(strict=True, ge=0, le=_LATEST)]
    removed: tuple[Text, ...]
    based_on: dict[Text, Text | None]
    numbered: tuple[Text, ...] = ()
    """The paths that are not UTF-8, which a zip cannot name. Their files are stored by number."""


def digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    files = {name: blob for name, blob in snapshot.files.items() if blob}
    numbered = tuple(name for name in files if not is_utf8(name))
    index = SnapshotIndex.from_json(
        {
            "version": VERSION,
            "kind": snapshot.kind,
            "title": snapshot.title,
            "source": snapshot.source and str(snapshot.source),
            "taken": snapshot.taken,
            "removed": [name for name in snapshot.files if name not in files],
            "basedOn": dict(snapshot.based_on),
        }
    ).with_(numbered=numbered or None)
    entries = {name: f"{_NUMBERED}{number}" for number, name in enumerate(numbered)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_INDEX, dump_json(index.to_json()))
        for name, blob in files.items():
            archive.writestr(entries.get(name, _FILES + name), blob.data)
            blob.drop_encoding()
    write_atomically(path, buffer.getvalue())


class NewerSnapshotError(AssetError):
    """A snapshot that is not damaged, but needs a later release."""


def read_snapshot(path: Path) -> Snapshot:
    try:
        with zipfile.ZipFile(path) as archive:
            data = parse_json(archive.read(_INDEX))
            if _Versioned.model_validate(data).version > VERSION:
                raise NewerSnapshotError(f"{path} was written by a newer Asset Manager")
            index = SnapshotIndex.model_validate(data)
            entries = {n.removeprefix(_FILES): n for n in archive.namelist() if n.startswith(_FILES)}
            entries |= {name: f"{_NUMBERED}{number}" for number, name in enumerate(index.numbered)}
            files: dict[str, Blob | None] = dict.fromkeys(index.removed)
            files |= {name: Blob(archive.read(entry)) for name, entry in entries.items()}
    # zipfile takes a damaged header for a password or an unknown method, which are RuntimeErrors.
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
        raise AssetError(f"{path.name} is damaged") from error
    names = (*files, *index.based_on)
    if any({"", ".."} & set(name.split("/")) for name in names):
        raise AssetError(f"{path.name} names a file outside its pack")
    lacks_layout = index.kind == "office" and not files.get(OFFICE_FILE)
    if lacks_layout or any("\0" in name for name in (*names, index.source or "")):
        raise AssetError(f"{path.name} is damaged")
    source = Path(index.source) if index.source else None
    return Snapshot(index.kind, index.title, source, files, index.based_on, index.taken)
