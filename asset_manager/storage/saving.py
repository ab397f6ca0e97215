"""Saving a pack so that every item is whole, old or new, wherever the save is cut off.

An item's manifest is its commit point. When art that the old manifest shows must change along with
anything else, the new art first goes under passing names, and a passing manifest switches to all of it.
An item that takes over another's folder is written after that one has reached its new place.
"""

import contextlib
import logging
import os
import posixpath
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from asset_manager.blobs import Blob, Unreadable, read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.ids import folded
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.packs.pack import FURNITURE, Changes, Pack, split_item_path
from asset_manager.storage.atomic import retry_while_in_use, write_atomically
from asset_manager.storage.backups import BackupError, back_up_pack_files
from asset_manager.storage.foreign_files import is_foreign, sparing_foreign_files
from asset_manager.storage.left_behind import files_of_deleted_items, leftovers

_log = logging.getLogger(__name__)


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
    try:
        save.back_up()
    except BackupError as error:
        _log.warning("What is replaced cannot be kept as an earlier version: %s", error)
    save.run()


def changes_to_write(before: Pack, after: Pack) -> dict[str, Blob | None]:
    """Also reads both sides: Undo may want the old bytes, and a moved file is about to leave its place."""
    changes = {}
    for path, new in after.changes_since(before).items():
        old = before.file(path)
        with contextlib.suppress(AssetError):
            _ = old and old.data
        if not (_is_out_of_reach(new) if new else isinstance(old, Unreadable)):
            changes[path] = new
    return sparing_foreign_files(before, after, changes)


class PackSave:
    """One save of a pack, which writes only what has changed."""

    def __init__(self, before: Pack, after: Pack) -> None:
        self._before, self._after = before, after
        self._written: dict[str, Blob | None] = {}
        self.changes = changes_to_write(before, after)
        self.cleared: list[str] = []
        """What deleted items left in the folders of other items. It goes only once a backup has it."""
        for path, new in self.changes.items():
            with errors_named(path):
                _ = new and new.data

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
            if self._is_left_over(path):
                continue
            expected = [blob.data if blob and blob.is_loaded else None for blob in (old, new)]
            if bytes_on_disk(self._after.assets / on_disk) not in expected:
                conflicts.append(path)
        if conflicts:
            raise ConflictError(conflicts)

    def back_up(self) -> None:
        """Keeps what the save will replace, and all files of the items that it deletes."""
        before, after = self._before, self._after
        dropped = [path for path, new in after.changes_since(before).items() if new is None]
        left = leftovers(before, after)
        kept = back_up_pack_files(
            before, self.changes, [*dropped, *files_of_deleted_items(before, after), *left]
        )
        self.cleared = [path for path in left if path in kept]

    def run(self, progress: Callable[[int, int], None] | None = None) -> None:
        for old, new in self._case_renames():
            self._rename_case(old, new)
        for path in self.cleared:
            if path not in self.changes:
                self._remove(path)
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
        order, blocking = _writing_order(start, by_folder)
        spares = [path for folder in blocking for path in self._write_spare(start.items[folder], changes)]
        for done, folder in enumerate(order):
            if progress:
                progress(done, len(order))
            self._write_item(start.items.get(folder), self._after.items[folder], by_folder[folder])
        removed = [path for path, new in changes.items() if new is None]
        for path in sorted([*removed, *spares], key=lambda path: not path.endswith(".json")):
            self._remove(path)
        for replaced in filter(None, map(self._before.file, self.changes)):
            replaced.drop_encoding()

    def _is_left_over(self, path: str) -> bool:
        """What a deleted item left in a folder is no change by someone else. The backup takes it."""
        inside = split_item_path(path)
        return bool(inside and inside[0] not in self._before.items and is_foreign(self._after, path))

    def _write_spare(self, item: Item, changes: Changes) -> list[str]:
        """Copies an item into a passing folder, so that another can take its place."""
        prefix, spare = f"{FURNITURE}/{item.folder}/", f"{FURNITURE}/{item.folder}.{os.urandom(3).hex()}/"
        names = [
            name
            for name, blob in item.files.items()
            if (prefix + name in changes or not is_foreign(self._before, prefix + name))
            and not _is_out_of_reach(blob)
        ]
        for name in sorted(names, key=lambda name: name == MANIFEST):
            self._write(spare + name, item.files[name])
        return [spare + name for name in names]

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


def _writing_order(start: Pack, writes: Mapping[str, Mapping[str, Blob]]) -> tuple[list[str], list[str]]:
    """The folders, each after those that its old files move to; and one folder of each ring, as in a swap."""
    # Content stands in for identity after a recovery, whose files are all new.
    takers: dict[Blob | bytes, list[str]] = defaultdict(list)
    for folder, files in writes.items():
        for blob in files.values():
            takers[blob].append(folder)
            takers[blob.data].append(folder)

    def taker_of(blob: Blob, folder: str) -> str | None:
        found = takers.get(blob) or (takers.get(blob.data, []) if blob.is_loaded else [])
        return next((other for other in found if other != folder), None)

    waits_for: dict[str, set[str]] = {}
    for folder in writes:
        olds = start.files_of(f"{FURNITURE}/{folder}").values()
        waits_for[folder] = {taker for blob in olds if (taker := taker_of(blob, folder))}
    blocking: list[str] = []
    while True:
        try:
            return list(TopologicalSorter(waits_for).static_order()), blocking
        except CycleError as ring:
            blocking.append(min(ring.args[1]))
            waits_for[blocking[-1]] = set()


def _is_out_of_reach(blob: Blob) -> bool:
    """A broken link, or a file that was deleted before we ever read it, must not stop the rest of a save."""
    try:
        _ = blob.data
    except AssetError as error:
        return isinstance(blob, Unreadable) or isinstance(error.__cause__, FileNotFoundError)
    return False
