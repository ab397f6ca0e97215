"""The files of Pixel Agents in the user's home, and the packs that its config names."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.jsontext import dump_json, parse_json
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
    """The `assets` folder of each pack, in load order, whether it exists or not."""
    roots = (root for root in config.get(_PACKS) or () if isinstance(root, str) and "\0" not in root)
    return list(dict.fromkeys(Path(root).resolve() / "assets" for root in roots if root))


def register(roots: Iterable[Path], *, first: bool = False) -> list[Path]:
    """Adds the packs that the config does not name yet, at the end unless `first`, and returns them."""
    config = read_config()
    known = {assets.parent for assets in registered_assets(config)}
    new = [root for root in dict.fromkeys(root.resolve() for root in roots) if root not in known]
    if new:
        listed = config.get(_PACKS) or ()
        config[_PACKS] = [*map(str, new), *listed] if first else [*listed, *map(str, new)]
        write_atomically(config_path(), dump_json(config))
    return new
