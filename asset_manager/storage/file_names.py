"""What the name of a file says about it."""

import os
from pathlib import Path

_LITTER = frozenset(
    {".ds_store", "__macosx", "icon\r", "thumbs.db", "ehthumbs.db", "desktop.ini", ".directory"}
)


def is_litter(path: str) -> bool:
    """Whether a file manager left it there by itself. `path` has forward slashes."""
    return any(part.lower() in _LITTER or part.startswith("._") for part in path.split("/"))


def is_utf8(name: str) -> bool:
    """Linux allows any bytes in a name. Python hands over those that are no text as surrogates."""
    return not any("\ud800" <= letter <= "\udfff" for letter in name)


def resolve_folder(path: Path) -> Path:
    """An absolute path that still names a link itself, since other programs may put a file in its place."""
    return Path(os.path.realpath(path.parent)) / path.name


def is_same_place(first: Path | None, second: Path) -> bool:
    """Whether both lead to one file, which need not exist."""
    return first is not None and os.path.realpath(first) == os.path.realpath(second)
