"""Replacing the user's office in Pixel Agents, and getting earlier ones back."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.layout.file import parse_layout
from asset_manager.office.edits.areas import labels
from asset_manager.sharing.config import office_path
from asset_manager.sharing.hosts import advice
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.folders import data_folder

# The coarsest clock of a common file system, FAT.
_TICK_NS = 2_000_000_000


class OfficeBackup(NamedTuple):
    """A numbered copy of an office that an install replaced."""

    number: int
    path: Path

    @property
    def title(self) -> str:
        """When it was replaced, and enough to know it by."""
        when = datetime.fromtimestamp(self.path.stat().st_mtime).strftime("%Y-%m-%d %H:%M:%S")
        try:
            layout = parse_layout(read_bytes(self.path))
        except AssetError:
            return f"{when}, not readable"
        return f"{when}, {layout.cols}x{layout.rows} tiles, furniture: {len(layout.furniture):,}"


def _folder() -> Path:
    return data_folder() / "replaced-offices"


def _last_installed() -> Path:
    return data_folder() / "last-installed-office.json"


def office_backups() -> list[OfficeBackup]:
    """Newest first. They are numbered from 1, and never deleted."""
    matches = ((re.fullmatch(r"layout-([0-9]+)\.json", path.name), path) for path in _folder().glob("*"))
    return sorted((OfficeBackup(int(match[1]), path) for match, path in matches if match), reverse=True)


def current_office() -> bytes | None:
    return read_bytes(office_path()) if office_path().exists() else None


def installed_labels() -> list[str]:
    """The areas of the office in Pixel Agents, if there is one that can be read."""
    try:
        return labels(parse_layout(read_bytes(office_path())))
    except (AssetError, OSError):
        return []


def is_edited_since_install() -> bool:
    """Whether the office in Pixel Agents is no longer the one that was last put there."""
    try:
        was, now = (parse_json(read_bytes(path)) for path in (_last_installed(), office_path()))
    except (AssetError, OSError):
        return False
    return bool(was != now)


def back_up_current_office() -> Path | None:
    """The copy's path; None if there is no office yet."""
    if (data := current_office()) is None:
        return None
    latest = next(iter(office_backups()), None)
    if latest and read_bytes(latest.path) == data:
        return latest.path
    path = _folder() / f"layout-{latest.number + 1 if latest else 1}.json"
    write_atomically(path, data)
    return path


def replace_office(data: bytes) -> Path | None:
    """Returns the copy of the office that was there, if it was another."""
    before, kept = current_office(), None
    if before is None or before.rstrip() != data.rstrip():
        kept = back_up_current_office()
        write_office(office_path(), data)
    # The copy only serves a hint, so the install does not fail for it.
    with suppress(OSError):
        write_atomically(_last_installed(), data)
    return kept


def write_office(path: Path, data: bytes) -> None:
    """Makes sure that the file's time grows, since only then does the extension reload it."""
    earlier = path.stat().st_mtime_ns if path.exists() else 0
    write_atomically(path, data)
    if path.stat().st_mtime_ns <= earlier:
        os.utime(path, ns=(earlier + _TICK_NS, earlier + _TICK_NS))


def restore_office(number: int | None = None) -> list[str]:
    """Puts a kept office back byte for byte, by default the latest, and says so."""
    copies = office_backups()
    if not copies:
        raise AssetError("No office has been replaced, so there is none to restore.")
    chosen = next((copy for copy in copies if number in (None, copy.number)), None)
    if chosen is None:
        raise AssetError(f"There is no kept office {number}; the latest is {copies[0].number}.")
    kept = replace_office(read_bytes(chosen.path))
    return [
        f"Restored the office replaced at {chosen.title}." + " The one it replaces is kept too." * bool(kept),
        advice(office_changed=True).text,
    ]
