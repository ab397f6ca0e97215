"""Open packs and offices: the value being edited, and the one on disk."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from asset_manager.errors import AssetError
from asset_manager.layout.file import is_outdated
from asset_manager.layout.model import Layout
from asset_manager.packs.info import pack_name
from asset_manager.packs.pack import Pack

Value = TypeVar("Value")


class DocumentSignals(QObject):
    """The signal of a document, apart because a generic class cannot declare one."""

    changed = Signal(object, object)
    """The value before and after, for an edit, an undo or a reload alike."""


class Document(DocumentSignals, Generic[Value]):
    """An open pack or office. Only the workspace sets `value`; widgets redraw from `changed`."""

    def __init__(self, value: Value, path: Path | None, name: str) -> None:
        super().__init__()
        self.value = self.saved = value
        self.path = path
        """None until the first save."""
        self._name = name
        self.locked = False

    @property
    def title(self) -> str:
        return self.path.name if self.path else self._name

    @property
    def file_name(self) -> str:
        """Unlike the title, it is never free text, and so may go into a path."""
        return self.title

    @property
    def modified(self) -> bool:
        return self.value is not self.saved

    @property
    def needs_saving(self) -> bool:
        return self.modified

    def adopt(self, value: Value) -> None:
        self.value = value


class OfficeDocument(Document[Layout]):
    """An open office."""

    def __init__(self, layout: Layout, path: Path | None = None, name: str = "Untitled office") -> None:
        super().__init__(layout, path, name)
        self.disk_bytes: bytes | None = None
        """The file as last read or written. An old layout is upgraded in `saved`, but not here."""

    @property
    def needs_saving(self) -> bool:
        """An old file does without an edit too, though closing it loses nothing."""
        return self.modified or (self.disk_bytes is not None and is_outdated(self.disk_bytes))


class PackDocument(Document[Pack]):
    """An open pack. `path` is its `assets` folder."""

    def __init__(self, pack: Pack, *, on_disk: bool = True, name: str = "") -> None:
        super().__init__(pack, pack.assets if on_disk else None, name)
        self._compared: tuple[Pack, Pack, bool] = pack, pack, False

    @property
    def title(self) -> str:
        """The name that its author gave it. The base and Extras are known by their role."""
        if self.path and self._name:
            return self._name
        try:
            return pack_name(self.value)
        except AssetError:
            return self.file_name

    @property
    def file_name(self) -> str:
        return self._name or self.value.root.name

    @property
    def modified(self) -> bool:
        if self._compared[:2] != (self.value, self.saved):
            self._compared = self.value, self.saved, bool(self.value.changes_since(self.saved))
        return self._compared[2]

    def adopt(self, value: Pack) -> None:
        # Undo steps from before a Save as still name the old folder.
        self.value = (
            value if self.path in (None, value.assets) else replace(value, assets=self.path or Path())
        )

    def move_to(self, assets: Path) -> None:
        self.path, self._name = assets, ""
        self.adopt(self.value)


AnyDocument = Document[Any]
