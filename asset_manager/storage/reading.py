"""Finding a pack's folder and listing its files."""

import os
from collections.abc import Callable
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.storage.atomic import TEMPORARY_SUFFIX
from asset_manager.storage.pack import FURNITURE, Pack

SLICING = "slicing"
"""Sheets and their boxes; Pixel Agents never looks there."""
OTHER_FOLDERS = ("characters", "pets", "floors", "walls", "carpets", SLICING)
_SUBFOLDER_DEPTH = 4


def find_assets(path: Path) -> Path:
    """The `assets` of a root, of a Pixel Agents checkout or install, or around something inside it."""
    if not path.exists():
        raise AssetError(f"{path} does not exist")
    path = path.resolve()
    for inner in ("webview-ui/public/assets", "dist/assets", "assets"):
        if (path / inner).is_dir():
            return path / inner
    folder = path if path.is_dir() else path.parent
    if path.is_dir() and (
        path.name == "assets" or any((path / n).is_dir() for n in (FURNITURE, *OTHER_FOLDERS))
    ):
        return path
    for known in (folder, folder.parent):
        if known.name == FURNITURE or (known.name in OTHER_FOLDERS and known.parent.name == "assets"):
            return known.parent
    if path.is_dir() and not any(not child.name.startswith(".") for child in path.iterdir()):
        return path / "assets"
    raise AssetError(f"{path} is not a pack: it has no assets/furniture, assets/characters or assets/pets")


def read_pack(assets: Path, progress: Callable[[int, int], None] | None = None) -> Pack:
    """Reads the manifests. Other files are read when first needed."""
    items: dict[str, Item] = {}
    files = {e.name: Blob(path=e.path) for e in _listing(assets) if e.name.startswith("default-layout")}
    for name in OTHER_FOLDERS:
        files |= _files_in(assets / name, f"{name}/")
    children = _listing(assets / FURNITURE)
    for done, child in enumerate(children):
        if progress:
            progress(done, len(children))
        if child.is_file():
            files[f"{FURNITURE}/{child.name}"] = Blob(path=child.path)
        elif item := read_item(child.path, child.name):
            items[child.name] = item
    return Pack(assets, items, files)


def read_item(path: str | Path, folder: str) -> Item | None:
    """None for a folder that holds neither a manifest nor art."""
    item = Item(folder, _files_in(path))
    if item.error and not any(name.lower().endswith((MANIFEST, ".png")) for name in item.files):
        return None
    return item


def _files_in(folder: str | Path, prefix: str = "", depth: int = _SUBFOLDER_DEPTH) -> dict[str, Blob]:
    files: dict[str, Blob] = {}
    for entry in _listing(folder):
        if entry.is_file():
            files[prefix + entry.name] = Blob(path=entry.path)
        elif depth and not entry.name.startswith("."):
            files |= _files_in(entry.path, f"{prefix}{entry.name}/", depth - 1)
    return files


def _listing(folder: str | Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((e for e in entries if not e.name.endswith(TEMPORARY_SUFFIX)), key=lambda e: e.name)
    except OSError:
        return []
