"""The rows of the Library tree, and what each says."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.pets import blank_cause, pet_clip
from asset_manager.characters.sidecar import character_name
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import Node, NodePath
from asset_manager.packs.library import Library
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, ItemRef, PackRef
from ui.widgets.text import counted


class RowData(NamedTuple):
    """The texts and pictures that a Library row shows."""

    title: str
    detail: str = ""
    badge: str = ""
    picture: Image | None = None
    icon: str = ""
    broken: bool = False


class Row:
    """A row of the Library tree. `key` identifies it across rebuilds; `number` is its index."""

    __slots__ = ("number", "parent")
    has_children = False

    def __init__(self) -> None:
        self.parent: Row | None = None
        self.number = 0

    @property
    def ref(self) -> PackRef | ItemRef | FileRef | None:
        return None

    @property
    def key(self) -> object:
        return self.ref

    @property
    def children(self) -> Sequence["Row"]:
        return ()

    def look(self, library: Library) -> RowData:
        raise NotImplementedError

    def adopt(self, rows: Sequence["Row"]) -> Sequence["Row"]:
        for number, row in enumerate(rows):
            row.parent, row.number = self, number
        return rows


class Section(Row):
    """A top row: a pack, or all characters, pets or ground sheets."""

    def __init__(self, title: str, rows: Sequence[Row], total: int, pack: PackDocument | None = None) -> None:
        super().__init__()
        self.title, self.rows, self.total, self.pack = title, rows, total, pack
        self.has_children = bool(rows)
        self.listed = rows
        """The part of `rows` that the model has announced so far."""

    @property
    def ref(self) -> PackRef | None:
        return PackRef(self.pack) if self.pack else None

    @property
    def key(self) -> object:
        return self.pack or self.title

    @property
    def children(self) -> Sequence[Row]:
        return self.listed

    def look(self, library: Library) -> RowData:
        items = len(self.pack.value.items) if self.pack else 0
        counts = (counted(n, noun) for n, noun in ((items, "item"), (self.total - items, "sheet")) if n > 0)
        detail = (
            ", ".join(counts)
            if len(self.rows) == self.total
            else f"{len(self.rows):,} of {self.total:,} match"
        )
        if not self.pack:
            return RowData(self.title, detail, icon="folder")
        if not self.total:
            detail = "No furniture" if self.pack.value.files else "No furniture yet: drop PNGs here"
        badge = "base" if self.pack.value is library.base else ""
        title = self.pack.title + (" •" if self.pack.modified else "")
        return RowData(title, detail, badge, icon="lock" if self.pack.locked else "pack")


class NodeRow(Row):
    """An item, or a group or sprite within it. It keeps its own `item`, so it can always be drawn."""

    __slots__ = ("_children", "_words", "has_children", "item", "pack", "path")

    def __init__(self, pack: PackDocument, item: Item, path: NodePath = ()) -> None:
        super().__init__()
        self.pack, self.item, self.path = pack, item, path
        self._children: Sequence[Row] | None = None
        self._words = ""
        node = self.node
        self.has_children = node is not None and not node.is_sprite and bool(node.members)

    @property
    def ref(self) -> ItemRef:
        return ItemRef(self.pack, self.item.folder, self.path)

    @property
    def node(self) -> Node | None:
        root = self.item.manifest
        return root.at(self.path) if root and self.path else root

    @property
    def words(self) -> str:
        """What a search looks through."""
        if not self._words:
            item = self.item
            names = (item.name, item.id, item.folder, *(sprite.node.id or "" for sprite in item.sprites))
            self._words = "\n".join(names).casefold()
        return self._words

    @property
    def children(self) -> Sequence[Row]:
        if self._children is None:
            order = _member_order(self.node) if self.has_children and self.node else []
            self._children = self.adopt([NodeRow(self.pack, self.item, (*self.path, n)) for n in order])
        return self._children

    def below(self, path: NodePath) -> "NodeRow | None":
        """The row of a node, by its path from the item's root."""
        if path == self.path:
            return self
        step = path[: len(self.path) + 1]
        rows = (row for row in self.children if isinstance(row, NodeRow) and row.path == step)
        return next((row.below(path) for row in rows), None)

    def take(self, item: Item) -> list[Row]:
        """Shows an edited item in this row and those below, and gives them; none if its shape differs."""
        if _shape(item) != _shape(self.item):
            return []
        rows: list[Row] = [self]
        for row in rows:
            assert isinstance(row, NodeRow)
            row.item, row._words = item, ""
            rows += row._children or ()
        return rows

    def look(self, library: Library) -> RowData:
        item, node = self.item, self.node
        sprites = item.sprites_under(self.path)
        cause = next(filter(None, map(item.sprite_error, sprites)), None) if self.path else item.cause
        standing_for = sorted(
            sprites, key=lambda s: (s.orientation not in (None, "front"), s.state == "on", s.frame or 0)
        )
        picture = next(filter(None, map(item.picture, standing_for)), None)
        if node is None:
            return RowData(item.folder, cause or "", icon="error", broken=True)
        if node.is_sprite:
            size = f"{node.width}×{node.height}"
        else:
            size = node.rotation_scheme or counted(len(sprites), "sprite")
        if self.path:
            frame = f"frame {node.frame + 1}" if node.frame is not None else None
            role = ", ".join(
                filter(None, (node.orientation, node.state, frame, "mirrored" if node.mirror_side else ""))
            )
            title, facts = (
                (node.id or "sprite", [role, size]) if node.is_sprite else (role or "group", [size])
            )
        else:
            title, facts = item.name, [size, item.id]
        badge = "" if node.is_sprite else node.group_type or "group"
        return RowData(title, cause or " · ".join(filter(None, facts)), badge, picture, "error", bool(cause))


class SheetRow(Row):
    """The Library row of a character, a pet or another sheet."""

    def __init__(self, ref: FileRef) -> None:
        super().__init__()
        self._ref, self.blob = ref, ref.blob

    @property
    def words(self) -> str:
        return f"{self._ref.path}\n{self._character_name}".casefold()

    @property
    def _character_name(self) -> str:
        ref = self._ref
        return character_name(ref.document.value, ref.path) if ref.kind == "characters" else ""

    @property
    def ref(self) -> FileRef:
        return self._ref

    def look(self, library: Library) -> RowData:
        ref, blob = self._ref, self.blob
        if cause := blob.image_error:
            return RowData(ref.name, cause, icon="error", broken=True)
        size = f"{blob.image.width}×{blob.image.height}"
        if ref.kind == "slicing":
            return RowData(ref.name, size, "sheet", blob.image)
        if not ref.is_character_or_pet:
            return RowData(ref.name, f"{size} · {ref.document.title}", picture=blob.image)
        loaded = library.characters if ref.kind == "characters" else library.pets
        index = next(
            (n for n, s in enumerate(loaded) if s.pack is ref.document.value and s.path == ref.path), None
        )
        if index is None:
            return RowData(ref.name, "Pixel Agents does not load it", picture=blob.image, broken=True)
        if ref.kind == "pets" and (cause := blank_cause(blob)):
            return RowData(loaded[index].name, f"pet {index} · {cause}", picture=blob.image, broken=True)
        if ref.kind == "pets":
            clip, role = pet_clip(blob, False, Direction.DOWN), f"pet {index}"
        else:
            clip, role = character_clip(blob, Activity.IDLE, Direction.DOWN), f"palette {index}"
        title = self._character_name or loaded[index].name
        return RowData(title, f"{role} · {ref.document.title}", picture=clip.frames[0])


def _member_order(group: Node) -> list[int]:
    """Frames are listed as they play, other members as the file has them."""
    indexes = list(range(len(group.members)))
    if group.group_type == "animation":
        indexes.sort(key=lambda index: group.members[index].frame or 0)
    return indexes


def _shape(item: Item) -> list[tuple[NodePath, list[int]]]:
    return [(path, _member_order(node)) for path, node in item.manifest.walk()] if item.manifest else []
