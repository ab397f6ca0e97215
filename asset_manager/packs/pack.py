"""A pack, or the base art, as a value: every file that we know, saved or not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import compress
from operator import is_not
from pathlib import Path
from typing import Self

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item

FURNITURE = "furniture"
Changes = Mapping[str, Blob | None]
"""New content by path within `assets`, with forward slashes; None removes the file."""


def split_item_path(path: str) -> tuple[str, str] | None:
    """Folder and file name of a path inside a furniture folder; None for any other."""
    top, *rest = path.split("/", 2)
    return (rest[0], rest[1]) if top == FURNITURE and len(rest) == 2 else None


def unit_of(path: str) -> str:
    """What changes as a whole: an item's or a pet's folder, else the file itself."""
    parts = path.split("/")
    return "/".join(parts[:2]) if parts[0] in (FURNITURE, "pets") else path


@dataclass(frozen=True, eq=False)
class Pack:
    """An immutable pack or base: its furniture items and its other files."""

    assets: Path
    items: Mapping[str, Item] = field(default_factory=dict)
    """By folder name, in load order."""
    files: Mapping[str, Blob] = field(default_factory=dict)
    """Everything outside the furniture folders, such as `characters/char_0.png`."""
    links: frozenset[Path] = frozenset()
    """The furniture folders that were symbolic links when it was read."""
    vacated: Counter[str] = field(default_factory=Counter)
    """How often an edit has emptied each `unit_of`, which tells an item or a pet from its successor."""

    @property
    def linked_items(self) -> list[Item]:
        """Pixel Agents skips these. A copy of the pack in another place has none."""
        names = sorted(link.name for link in self.links if link.parent == self.assets / FURNITURE)
        return [self.items[name] for name in names if name in self.items]

    @property
    def root(self) -> Path:
        """The folder that the config of Pixel Agents names."""
        return self.assets.parent if self.assets.name == "assets" else self.assets

    def file(self, path: str) -> Blob | None:
        if inside := split_item_path(path):
            item = self.items.get(inside[0])
            return item.files.get(inside[1]) if item else None
        return self.files.get(path)

    def files_of(self, unit: str) -> dict[str, Blob]:
        """The files of a `unit_of`, by path within `assets`."""
        top, _, folder = unit.partition("/")
        if top == FURNITURE and folder in self.items:
            return {f"{unit}/{name}": blob for name, blob in self.items[folder].files.items()}
        return {path: blob for path, blob in self.files.items() if unit_of(path) == unit}

    def with_items(self, *items: Item, without: Iterable[str] = ()) -> Self:
        """Removes the folders of `without`, then adds or replaces `items`."""
        without = self.items.keys() & without
        pack = self._with_items(items, without)
        return pack.with_vacated(*(f"{FURNITURE}/{folder}" for folder in without if folder not in pack.items))

    def with_vacated(self, *units: str) -> Self:
        return replace(self, vacated=self.vacated + Counter(units)) if units else self

    def _with_items(self, items: Iterable[Item], without: Iterable[str]) -> Self:
        merged = dict(self.items)
        for folder in without:
            merged.pop(folder, None)
        count = len(merged)
        merged.update((item.folder, item) for item in items)
        if merged == self.items:
            return self
        return replace(self, items=dict(sorted(merged.items())) if len(merged) > count else merged)

    def with_files(self, changes: Changes) -> Self:
        """Takes any path, those inside furniture folders too."""
        by_folder: dict[str, dict[str, Blob | None]] = defaultdict(dict)
        others: dict[str, Blob | None] = dict(self.files)
        for path, blob in changes.items():
            if inside := split_item_path(path):
                by_folder[inside[0]][inside[1]] = blob
            else:
                others[path] = blob
        items = [self.items.get(name, Item(name, {})).with_files(files) for name, files in by_folder.items()]
        emptied = [item.folder for item in items if not item.files]
        pack = self._with_items((item for item in items if item.files), emptied) if items else self
        files = {path: blob for path, blob in others.items() if blob is not None}
        return pack if files == self.files else replace(pack, files=files)

    def changed_folders(self, earlier: "Pack") -> set[str]:
        """Of the items that came, went or changed. Every edit asks, so this runs no Python for each item."""
        if self.items is earlier.items:
            return set()
        if list(self.items) == list(earlier.items):
            return set(compress(self.items, map(is_not, self.items.values(), earlier.items.values())))
        return {folder for folder, _ in self.items.items() ^ earlier.items.items()}

    def changes_since(self, earlier: "Pack") -> dict[str, Blob | None]:
        """What `earlier.with_files` needs to give this pack."""
        changes = _differences(earlier.files, self.files, "")
        for folder in self.changed_folders(earlier):
            old, new = earlier.items.get(folder), self.items.get(folder)
            changes |= _differences(
                old.files if old else {}, new.files if new else {}, f"{FURNITURE}/{folder}/"
            )
        return dict(sorted(changes.items()))


def _differences(old: Mapping[str, Blob], new: Mapping[str, Blob], prefix: str) -> dict[str, Blob | None]:
    return {
        prefix + name: new.get(name) for name in old.keys() | new.keys() if old.get(name) is not new.get(name)
    }
