"""Finding a pack's folder and listing its files."""

import contextlib
import gc
import os
from collections.abc import Callable
from pathlib import Path

from asset_manager.blobs import Blob, Unreadable
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.packs.info import INFO
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.storage.atomic import TEMPORARY_SUFFIX

SLICING = "slicing"
"""Sheets and their boxes; Pixel Agents never looks there."""
OTHER_FOLDERS = ("characters", "pets", "floors", "walls", "carpets", SLICING)
_SUBFOLDER_DEPTH = 4
_HAS_JUNCTIONS, _JUNCTION_TAG = os.name == "nt", 0xA0000003


class Revision(Blob):
    """A file as another program has changed it, which knows its earlier states."""

    def __init__(self, data: bytes, previous: Blob) -> None:
        super().__init__(data)
        earlier = previous._earlier if isinstance(previous, Revision) else frozenset()
        self._earlier: frozenset[int] = earlier | {hash(previous.data)}

    def follows(self, other: Blob) -> bool:
        return other.is_loaded and hash(other.data) in self._earlier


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


def assets_around(file: Path) -> Path | None:
    """Of the pack with furniture that a file lies in: beside its `assets`, or up to two folders within."""
    places = (place for folder in file.parents[:3] for place in (folder / "assets", folder))
    return next((place for place in places if place.name == "assets" and (place / FURNITURE).is_dir()), None)


def read_pack(assets: Path, progress: Callable[[int, int], None] | None = None) -> Pack:
    """Reads the manifests. Other files are read when first needed."""
    # Everything made here lives on, so collecting garbage meanwhile would only cost a third of the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        pack = list_pack(assets)
        for done, item in enumerate(pack.items.values()):
            if progress:
                progress(done, len(pack.items))
            _ = item.error, item.sprites
        return pack
    finally:
        if was_collecting:
            gc.enable()


def list_pack(assets: Path) -> Pack:
    """Reads no file. A folder with neither a manifest nor art is no item.

    What cannot be listed stands in the pack as `Unreadable`, so that it is reported and its name stays taken.
    """
    items: dict[str, Item] = {}
    files: dict[str, Blob] = {}
    with contextlib.suppress(OSError):
        known = (e for e in _listing(assets) if e.name == INFO or e.name.startswith("default-layout"))
        files = {entry.name: Blob(path=entry.path) for entry in known}
    for name in OTHER_FOLDERS:
        files |= _files_at(assets / name, name)
    try:
        children = _listing(assets / FURNITURE)
    except OSError as error:
        children = []
        files[FURNITURE] = Unreadable(error)
    for child in children:
        try:
            if child.is_file():
                files[f"{FURNITURE}/{child.name}"] = Blob(path=child.path)
                continue
            if _is_link(child) and not child.name.startswith("."):
                child.stat()
            inside = _files_in(child.path)
        except OSError as error:
            inside = {MANIFEST: Unreadable(error)}
        if MANIFEST in inside or any(name.lower().endswith((MANIFEST, ".png")) for name in inside):
            items[child.name] = Item(child.name, inside)
    links = (Path(child.path) for child in children if _is_link(child) and os.path.isdir(child))
    return Pack(assets, items, files, frozenset(links))


def changes_on_disk(saved: Pack) -> dict[str, Blob | None]:
    """How the folder differs now from the pack as it was last read or saved."""
    changes: dict[str, Blob | None] = {}
    for path, new in list_pack(saved.assets).changes_since(saved).items():
        old = saved.file(path)
        if not (old and new) or isinstance(old, Unreadable) != isinstance(new, Unreadable):
            changes[path] = new
        # A file that was never read has no old content to differ from.
        elif old.is_loaded:
            with contextlib.suppress(AssetError):
                if old.data != new.data:
                    changes[path] = Revision(new.data, old)
    return changes


def _is_link(entry: os.DirEntry[str]) -> bool:
    """To Node a junction is a link too. Python has `is_junction` only from 3.12."""
    if _HAS_JUNCTIONS and getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) == _JUNCTION_TAG:
        return True
    return entry.is_symlink()


def _files_at(folder: str | Path, name: str, depth: int = _SUBFOLDER_DEPTH) -> dict[str, Blob]:
    try:
        return _files_in(folder, f"{name}/", depth)
    except OSError as error:
        return {name: Unreadable(error)}


def _files_in(folder: str | Path, prefix: str = "", depth: int = _SUBFOLDER_DEPTH) -> dict[str, Blob]:
    files: dict[str, Blob] = {}
    for entry in _listing(folder):
        try:
            if entry.is_file():
                files[prefix + entry.name] = Blob(path=entry.path)
            elif depth and not entry.name.startswith("."):
                files |= _files_at(entry.path, prefix + entry.name, depth - 1)
        except OSError as error:
            files[prefix + entry.name] = Unreadable(error)
    return files


def _listing(folder: str | Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((e for e in entries if not e.name.endswith(TEMPORARY_SUFFIX)), key=lambda e: e.name)
    except (FileNotFoundError, NotADirectoryError):
        return []
