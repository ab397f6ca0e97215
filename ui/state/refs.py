"""Names for things that can be selected or opened. They stay valid across edits while `exists` holds."""

from dataclasses import dataclass

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import Node, NodePath
from asset_manager.layout.model import Placement, Tile
from ui.state.documents import OfficeDocument, PackDocument

ENTRY_MIME = "application/x-asset-manager-entry"
"""A drag that carries a catalog entry's id, as UTF-8."""


@dataclass(frozen=True)
class PackRef:
    """A reference to an open pack."""

    document: PackDocument
    exists = True


@dataclass(frozen=True)
class ItemRef:
    """An item, or with a `path` one of its groups or sprites."""

    document: PackDocument
    folder: str
    path: NodePath = ()

    @property
    def item(self) -> Item:
        return self.document.value.items[self.folder]

    @property
    def node(self) -> Node | None:
        """None if the manifest cannot be read."""
        return self.item.manifest and self.item.manifest.at(self.path)

    @property
    def root(self) -> "ItemRef":
        return ItemRef(self.document, self.folder)

    @property
    def exists(self) -> bool:
        try:
            return self.node is not None or not self.path
        except LookupError:
            return False


@dataclass(frozen=True)
class FileRef:
    """A sheet in a pack, such as `characters/char_0.png`, `pets/cat/pet.png` or `slicing/desks.png`."""

    document: PackDocument
    path: str

    @property
    def kind(self) -> str:
        """characters, pets, floors, walls, carpets or slicing."""
        return self.path.partition("/")[0]

    @property
    def is_character_or_pet(self) -> bool:
        return self.kind in ("characters", "pets")

    @property
    def name(self) -> str:
        return self.path.split("/")[1 if self.kind == "pets" else -1]

    @property
    def blob(self) -> Blob:
        return self.document.value.files[self.path]

    @property
    def exists(self) -> bool:
        return self.path in self.document.value.files


@dataclass(frozen=True)
class OfficeRef:
    """An office, or with a `tile` a place in it."""

    document: OfficeDocument
    tile: Tile | None = None
    exists = True


@dataclass(frozen=True)
class PlacementRef:
    """A reference to a piece of furniture in an office, by index, since uids may repeat."""

    document: OfficeDocument
    index: int

    @property
    def placement(self) -> Placement:
        return self.document.value.furniture[self.index]

    @property
    def exists(self) -> bool:
        return self.index < len(self.document.value.furniture)


Ref = PackRef | ItemRef | FileRef | OfficeRef | PlacementRef
