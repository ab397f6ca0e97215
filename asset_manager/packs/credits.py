"""The credits of a pack's items, characters, pets and sheets.

Each is named by its path within `assets`: an item by its folder, the others by their PNG.
"""

import posixpath
from collections.abc import Mapping, Sequence

from asset_manager.furniture.credits import CREDITS, Credit, read_credits, record_with
from asset_manager.packs.pack import FURNITURE, Pack, unit_of


def item_path(folder: str) -> str:
    return f"{FURNITURE}/{folder}"


def credits_of(pack: Pack, path: str) -> list[Credit]:
    return read_credits(pack.file(_record_path(path)))


def with_credits(pack: Pack, credits: Mapping[str, Sequence[Credit]]) -> Pack:
    """Replaces the credits of each path."""
    records = {_record_path(path): given for path, given in credits.items()}
    return pack.with_files({path: record_with(pack.file(path), given) for path, given in records.items()})


def _record_path(path: str) -> str:
    """A character's sidecar and a sheet's slicing record follow their PNG already, so they serve."""
    if path.startswith(f"{FURNITURE}/") or unit_of(path) != path:
        return f"{unit_of(path)}/{CREDITS}"
    return f"{posixpath.splitext(path)[0]}.json"
