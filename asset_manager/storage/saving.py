"""Saving a pack so that every item is whole, old or new, wherever the save is cut off.

An item's manifest is its commit point. When art that the old manifest shows must change along with
anything else, the new art first goes under passing names, and a passing manifest switches to all of it.
"""

import contextlib
import os
import posixpath
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.packs.pack import FURNITURE, Pack, split_item_path
from asset_manager.storage.atomic import retry_while_in_use, write_atomically
from asset_manager.storage.reading import SLICING


class ConflictError(AssetError):
    """Someone else changed files that a save would overwrite."""

    def __init__(self, paths: list[str]) -> None:
        more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
        super().__init__(f"{', '.join(paths[:3])}{more} changed on disk since being opened here")


def bytes_on_disk(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def save_pack(before: Pack, after: Pack) -> None:
    """Writes what differs from `before`, which is the pack as it was read."""
    save = PackSave(before, after)
    save.check()
    save.run()


def changes_to_write(before: Pack, after: Pack) -> dict[str, Blob | None]:
    """Files that we do not know, such as source art, are copied and moved, but never deleted or replaced."""
    kept = {blob for item in after.items.values() for blob in item.files.values()} | {*after.files.values()}
    return {
        path: new
        for path, new in after.changes_since(before).items()
        if not (new and _has_vanished(new))
        and (not (old := before.file(path)) or _is_ours(after, path) or (not new and old in kept))
    }


class PackSave:
    """One save of a pack, which writes only what has changed."""

    def __init__(self, before: Pack, after: Pack) -> None:
        self._before, self._after = before, after
        self._written: dict[str, Blob | None] = {}
        self.changes = changes_to_write(before, after)
        # Undo may want the old bytes back, and a moved file is read from where it is about to vanish.
        for path, new in self.changes.items():
            with contextlib.suppress(AssetError):
                _ = (old := before.file(path)) and old.data
            try:
                _ = new and new.data
            except AssetError as error:
                raise AssetError(f"{path}: {error}") from error

    @property
    def on_disk(self) -> Pack:
        """The pack as far as the save has come: what a second try starts from."""
        return self._before.with_files(self._written)

    def check(self) -> None:
        """Raises ConflictError if a file to be written is no longer as it was read."""
        respelled = {new: old for old, new in self._case_renames()}
        conflicts = []
        for path, new in self.changes.items():
            on_disk = respelled.get(path, path)
            old = self._before.file(on_disk)
            expected = [blob.data if blob and blob.is_loaded else None for blob in (old, new)]
            if bytes_on_disk(self._after.assets / on_disk) not in expected:
                conflicts.append(path)
        if conflicts:
            raise ConflictError(conflicts)

    def run(self, progress: Callable[[int, int], None] | None = None) -> None:
        for old, new in self._case_renames():
            self._rename_case(old, new)
        start = self.on_disk
        changes = changes_to_write(start, self._after)
        by_folder: dict[str, dict[str, Blob]] = defaultdict(dict)
        # A JSON file describes the art beside it, so it is written last and removed first.
        for path in sorted(changes, key=lambda path: path.endswith(".json")):
            if blob := changes[path]:
                if inside := split_item_path(path):
                    by_folder[inside[0]][inside[1]] = blob
                else:
                    self._write(path, blob)
        for done, (folder, files) in enumerate(by_folder.items()):
            if progress:
                progress(done, len(by_folder))
            self._write_item(start.items.get(folder), self._after.items[folder], files)
        for path in sorted(changes, key=lambda path: not path.endswith(".json")):
            if changes[path] is None:
                self._remove(path)

    def _write_item(self, old: Item | None, new: Item, files: dict[str, Blob]) -> None:
        prefix = f"{FURNITURE}/{new.folder}/"
        shown = {old.file_key(sprite.file) for sprite in old.sprites} if old else set()
        art = {name: blob for name, blob in files.items() if name != MANIFEST}
        replaced = {name: blob for name, blob in art.items() if name in shown}
        passing: dict[str, str] = {}
        for name, blob in art.items():
            if name not in replaced:
                self._write(prefix + name, blob)
        if replaced and len(replaced) + (MANIFEST in files) > 1 and (root := new.manifest):
            mark = os.urandom(3).hex()
            passing = {name: f"{posixpath.splitext(name)[0]}.{mark}.png" for name in replaced}
            for name, blob in replaced.items():
                self._write(prefix + passing[name], blob)
            for sprite in new.sprites:
                if (name := new.file_key(sprite.file) or "") in passing:
                    root = root.with_at(sprite.path, sprite.node.with_(file=passing[name]))
            self._write(prefix + MANIFEST, Blob.of_json(root.to_json()))
        for name, blob in replaced.items():
            self._write(prefix + name, blob)
        if passing or MANIFEST in files:
            self._write(prefix + MANIFEST, new.files[MANIFEST])
        for name in passing.values():
            self._remove(prefix + name)

    def _write(self, path: str, blob: Blob) -> None:
        if bytes_on_disk(self._after.assets / path) != blob.data:
            write_atomically(self._after.assets / path, blob.data)
        self._written[path] = blob

    def _remove(self, path: str) -> None:
        retry_while_in_use(partial((self._after.assets / path).unlink, missing_ok=True))
        self._written[path] = None
        with contextlib.suppress(OSError):
            while (path := posixpath.dirname(path)).count("/"):
                (self._after.assets / path).rmdir()

    def _case_renames(self) -> list[tuple[str, str]]:
        """Renames that change only the letter case, where the file system sees one file in both names."""
        added = {
            folded(path): path for path, new in self.changes.items() if new and not self._before.file(path)
        }
        pairs = ((path, added.get(folded(path))) for path, new in self.changes.items() if new is None)
        assets = self._after.assets
        return [(old, new) for old, new in pairs if new and _is_one_file(assets / old, assets / new)]

    def _rename_case(self, old: str, new: str) -> None:
        folder = self._after.assets
        for old_name, new_name in zip(old.split("/"), new.split("/"), strict=True):
            if old_name != new_name and old_name in os.listdir(folder):
                retry_while_in_use(partial(os.rename, folder / old_name, folder / new_name))
            folder /= new_name
        self._written |= {old: None, new: self._before.file(old)}


def _is_one_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)


def _is_ours(pack: Pack, path: str) -> bool:
    if path.lower().endswith((".png", f"/{MANIFEST}")):
        return True
    if (inside := split_item_path(path)) and (item := pack.items.get(inside[0])):
        return any(item.file_key(sprite.file) == inside[1] for sprite in item.sprites)
    return path.startswith((f"{SLICING}/", "default-layout")) and path.endswith(".json")


def _has_vanished(blob: Blob) -> bool:
    """A file that was deleted outside before we ever read it must not stop the rest from being saved."""
    try:
        _ = blob.data
    except AssetError as error:
        return isinstance(error.__cause__, FileNotFoundError)
    return False
