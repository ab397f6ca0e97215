"""Files of one pack or office, set aside in a zip: recovery copies and earlier versions."""

import hashlib
import io
import time
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.packs.pack import Changes
from asset_manager.storage.atomic import write_atomically

VERSION = 1
OFFICE_FILE = "layout.json"
_INDEX, _FILES = "index.json", "files/"


@dataclass(frozen=True)
class Snapshot:
    """Files of one pack or office, as a recovery copy or a backup holds them."""

    kind: str
    """`pack`, or `office`, whose one file is OFFICE_FILE."""
    title: str
    source: Path | None
    """The pack's `assets` or the layout's file; None if it was never saved."""
    files: Changes
    based_on: Mapping[str, str | None] = field(default_factory=dict)
    """The digests of the files that these were edited from."""
    taken: float = field(default_factory=time.time)


def digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    index = {
        "version": VERSION,
        "kind": snapshot.kind,
        "title": snapshot.title,
        "source": snapshot.source and str(snapshot.source),
        "taken": snapshot.taken,
        "removed": [name for name, blob in snapshot.files.items() if blob is None],
        "basedOn": dict(snapshot.based_on),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_INDEX, dump_json(index))
        for name, blob in snapshot.files.items():
            if blob:
                archive.writestr(_FILES + name, blob.data)
    write_atomically(path, buffer.getvalue())


def read_snapshot(path: Path) -> Snapshot:
    try:
        with zipfile.ZipFile(path) as archive:
            index = parse_json(archive.read(_INDEX))
            if index["version"] > VERSION:
                raise AssetError(f"{path} was written by a newer Asset Manager")
            files: dict[str, Blob | None] = dict.fromkeys(index["removed"])
            for name in archive.namelist():
                if name.startswith(_FILES):
                    files[name.removeprefix(_FILES)] = Blob(archive.read(name))
            if any({"", ".."} & set(name.split("/")) for name in files):
                raise AssetError(f"{path} names a file outside its pack")
            source = Path(index["source"]) if index["source"] else None
            return Snapshot(index["kind"], index["title"], source, files, index["basedOn"], index["taken"])
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError) as error:
        raise AssetError(f"{path} is damaged") from error
