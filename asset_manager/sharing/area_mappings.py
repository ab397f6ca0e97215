"""The ties between project folders and an office's areas, which Pixel Agents keeps in its config."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import Any

from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json
from asset_manager.sharing.config import config_path, read_config
from asset_manager.storage.atomic import write_atomically

_HOSTS = ("vscode", "standalone")
_KEY = "areaMappings"


def folder_name(path: str) -> str:
    """Pixel Agents knows a project by the last part of its path."""
    return PureWindowsPath(path.strip()).name


def read_area_folders() -> dict[str, list[str]]:
    """The folders that either host ties to each area's label. Raises AssetError for an unreadable config."""
    config, found = read_config(), dict[str, dict[str, None]]()
    for host in _HOSTS:
        for folder, labels in _mappings(config, host).items():
            for label in labels if isinstance(labels, list) else ():
                if isinstance(label, str):
                    found.setdefault(label, {})[folder] = None
    return {label: list(folders) for label, folders in found.items()}


def merged_folders(shown: Sequence[str], typed: Sequence[str], stored: Sequence[str]) -> list[str]:
    """Those `stored` now, with the user's changes to those `shown`. Pixel Agents writes the config too."""
    kept = [name for name in stored if name in typed or name not in shown]
    return kept + [name for name in typed if name not in (*shown, *stored)]


def write_area_folders(ties: Mapping[str, Iterable[str]]) -> bool:
    """Ties each label to exactly these folder names, for both hosts. Other labels and keys are kept.

    Returns whether anything changed.
    """
    config, wanted = read_config(), {label: list(folders) for label, folders in ties.items()}
    after = dict(config)
    for host in _HOSTS:
        before = _mappings(config, host)
        if (mappings := _with_ties(before, wanted)) != before:
            after[host] = {**(config.get(host) or {}), _KEY: mappings}
    if after != config:
        write_atomically(config_path(), dump_json(after))
    return after != config


def _mappings(config: dict[str, Any], host: str) -> dict[str, Any]:
    settings = config.get(host) or {}
    if isinstance(settings, dict) and isinstance(mappings := settings.get(_KEY) or {}, dict):
        return mappings
    raise AssetError(
        f'{config_path()} cannot be read, and is left as it is: "{host}.{_KEY}" is not an object'
    )


def _with_ties(mappings: dict[str, Any], ties: dict[str, list[str]]) -> dict[str, Any]:
    result = dict(mappings)
    for folder in dict.fromkeys([*mappings, *(folder for folders in ties.values() for folder in folders)]):
        before = listed if isinstance(listed := mappings.get(folder), list) else []
        gone = [label for label, folders in ties.items() if folder not in folders]
        after = [label for label in before if label not in gone]
        after += [label for label in ties if label not in gone and label not in before]
        if after != before:
            result[folder] = after
            if not after:
                del result[folder]
    return result
