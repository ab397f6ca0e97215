"""Finding the art of an installed Pixel Agents."""

import glob
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json

_EXTENSION = "pablodelucca.pixel-agents-"
_EDITORS = {
    ".vscode": "VS Code",
    ".vscode-insiders": "VS Code Insiders",
    ".vscode-oss": "VSCodium",
    ".cursor": "Cursor",
    ".windsurf": "Windsurf",
    ".vscode-server": "VS Code Server",
    ".vscode-server-insiders": "VS Code Insiders Server",
    ".vscodium-server": "VSCodium Server",
    ".cursor-server": "Cursor Server",
    ".windsurf-server": "Windsurf Server",
}
_DEEPER_EDITORS = {
    ".local/share/code-server": "code-server",
    "AppData/Local/code-server/Data": "code-server",
    ".var/app/*/data/*": "Flatpak",
}
_NPM_UNDER_HOME = (
    ".npm-global/lib/node_modules",
    ".local/lib/node_modules",
    ".nvm/versions/node/*/lib/node_modules",
    ".npm/_npx/*/node_modules",
    "AppData/Roaming/npm/node_modules",
    "AppData/Local/npm-cache/_npx/*/node_modules",
)


class Install(NamedTuple):
    """An installed copy of Pixel Agents."""

    version: tuple[int, ...]
    host: str
    assets: Path

    @property
    def title(self) -> str:
        return f"Pixel Agents {'.'.join(map(str, self.version))} ({self.host})"


def find_installs() -> list[Install]:
    """Newest first."""
    found = {install.assets: install for install in _candidates() if (install.assets / "furniture").is_dir()}
    return sorted(found.values(), key=lambda install: install.version, reverse=True)


def default_base() -> Path:
    installs = find_installs()
    return installs[0].assets if installs else bundled("assets")


def base_title(assets: Path) -> str:
    if assets == bundled("assets").resolve():
        return "Built-in art"
    titles = (install.title for install in find_installs() if install.assets == assets)
    return next(titles, (assets.parent if assets.name == "assets" else assets).name)


def _candidates() -> Iterator[Install]:
    home = Path.home()
    for folder, host in _editor_folders(home):
        for extension in _matches(folder, f"extensions/{_EXTENSION}*"):
            version = _version(extension.name.removeprefix(_EXTENSION))
            yield Install(version, host, (extension / "dist/assets").resolve())
    for modules in _npm_folders(home):
        package = modules / "pixel-agents"
        try:
            version = _version(str(parse_json((package / "package.json").read_bytes())["version"]))
        except (OSError, AssetError, KeyError, TypeError):
            continue
        yield Install(version, "npm", (package / "dist/assets").resolve())


def _editor_folders(home: Path) -> Iterator[tuple[Path, str]]:
    """Most editors that take VS Code's extensions keep them in a hidden folder of their own name."""
    yield from ((home / folder, host) for folder, host in _EDITORS.items())
    yield from ((folder, folder.name[1:]) for folder in _matches(home, ".*") if folder.name not in _EDITORS)
    for pattern, host in _DEEPER_EDITORS.items():
        yield from ((folder, host) for folder in _matches(home, pattern))
    if data := os.environ.get("XDG_DATA_HOME"):
        yield Path(data, "code-server"), "code-server"


def _matches(folder: Path, pattern: str) -> list[Path]:
    """Unlike `Path.glob`, this passes over whatever cannot be read."""
    return [folder / match for match in sorted(glob.glob(pattern, root_dir=folder))]


def _npm_folders(home: Path) -> Iterator[Path]:
    """Asking npm itself would take longer than our whole start."""
    for pattern in _NPM_UNDER_HOME:
        yield from home.glob(pattern)
    programs = filter(None, map(shutil.which, ("pixel-agents", "npm")))
    prefixes = [Path(program).parent.parent for program in programs]
    for prefix in [*prefixes, *map(Path, filter(None, [os.environ.get("NPM_CONFIG_PREFIX")]))]:
        yield from (prefix / "lib/node_modules", prefix / "node_modules")


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", text.partition("-")[0])))
