"""The files of Pixel Agents in the user's home, and the packs that its config names."""

import contextlib
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.jsontext import dump_json, is_plain_utf8, parse_json
from asset_manager.storage.atomic import write_atomically

_PACKS = "externalAssetDirectories"


def config_path() -> Path:
    return Path.home() / ".pixel-agents/config.json"


def office_path() -> Path:
    return Path.home() / ".pixel-agents/layout.json"


def is_installed_office(path: Path | None) -> bool:
    return path is not None and path.resolve() == office_path().resolve()


def read_config() -> dict[str, Any]:
    """Empty if there is no file. Raises AssetError for one that cannot be understood."""
    try:
        config = parse_json(read_bytes(config_path()))
        if not isinstance(config, dict):
            raise AssetError("it is not a JSON object")
        if not isinstance(config.get(_PACKS), list | None):
            raise AssetError(f'"{_PACKS}" is not a list')
    except FileNotFoundError:
        return {}
    except (AssetError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        raise AssetError(f"{config_path()} cannot be read, and is left as it is: {cause}") from error
    return config


def registered_assets(config: dict[str, Any]) -> list[Path]:
    """The `assets` folder of each pack, in load order, whether it exists or not, and as often as listed."""
    roots = (root for root in config.get(_PACKS) or () if isinstance(root, str) and "\0" not in root)
    return [Path(os.path.realpath(root), "assets") for root in roots if root]


def is_config_ignored() -> bool:
    """Pixel Agents takes a config with a byte-order mark for an empty one."""
    try:
        return not is_plain_utf8(read_bytes(config_path()))
    except (AssetError, OSError):
        return False


def loaded_assets() -> list[Path]:
    """The packs that Pixel Agents loads with the config as it is."""
    with contextlib.suppress(AssetError):
        return [] if is_config_ignored() else registered_assets(read_config())
    return []


def repeat_notes(registered: Iterable[Path]) -> list[str]:
    return [
        f"{config_path()} lists {assets.parent.name} more than once, so Pixel Agents loads it as often, "
        "and later palettes and pets have higher numbers there than here."
        for assets, count in Counter(registered).items()
        if count > 1
    ]


def register(roots: Iterable[Path], *, first: bool = False) -> list[Path]:
    """Adds the packs that the config does not name yet, at the end unless `first`, and returns them.

    A config that Pixel Agents ignores is written again so that it counts.
    """
    config = read_config()
    known = {assets.parent for assets in registered_assets(config)}
    new = [root for root in dict.fromkeys(root.resolve() for root in roots) if root not in known]
    if new or (known and is_config_ignored()):
        listed = config.get(_PACKS) or ()
        config[_PACKS] = [*map(str, new), *listed] if first else [*listed, *map(str, new)]
        write_atomically(config_path(), dump_json(config))
    return new
