"""What the editor remembers between starts."""

import contextlib
from typing import Any, TypeVar

from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.folders import data_folder

VERSION = 1
_T = TypeVar("_T")


class Settings:
    """JSON values by key. Settings are a convenience, so a bad file or a failed write stops nothing."""

    def __init__(self) -> None:
        self._path = data_folder() / "settings.json"
        self._values: dict[str, Any] = {"version": VERSION}
        with contextlib.suppress(OSError, AssetError):
            if isinstance(stored := parse_json(self._path.read_bytes()), dict):
                self._values |= stored

    def get(self, key: str, default: _T) -> _T:
        """The stored value, if it is of the default's type."""
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._values[key] = value

    def store(self) -> None:
        with contextlib.suppress(OSError):
            write_atomically(self._path, dump_json(self._values))
