"""An item taken apart, so that groups and sprites keep their identity and their art while they move."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import CREDITS
from asset_manager.furniture.ids import member_id
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import GROUP_TYPES, Node, NodePath, Sprite
from asset_manager.furniture.variants import MIRRORING, Cell

_SPRITE_KEYS = ("file", "width", "height", "footprint_w", "footprint_h")
_BODY_KEYS = ("type", "group_type", "rotation_scheme", *_SPRITE_KEYS)
_ROOT_ORDER = (
    *("id", "name", "category", "type", "groupType", "rotationScheme"),
    *("canPlaceOnWalls", "canPlaceOnSurfaces", "backgroundTiles"),
    *("file", "width", "height", "footprintW", "footprintH", "members"),
)


@dataclass(eq=False)
class Part:
    """A mutable group or sprite during an edit. `members` holds the real members, not `node`."""

    node: Node
    members: list["Part"] = field(default_factory=list)
    parent: "Part | None" = None
    art: Blob | None = None
    old_id: str | None = None
    """None for a sprite that is new."""
    old_file: str | None = None
    """The key of its art among the files of the item that it came from."""
    old_cell: Cell = field(default_factory=Cell)
    follows: bool = True
    """Whether its id is made from the item's id and its roles."""
    credits: Blob | None = None
    """Those of the item that a sprite came from, which go wherever it goes."""

    @property
    def rank(self) -> int:
        """Rotation 0, state 1, animation 2, sprite 3: a group holds only what ranks higher."""
        if self.node.is_sprite:
            return len(GROUP_TYPES)
        if self.node.group_type not in GROUP_TYPES:
            raise AssetError("Give the group a type in the Inspector first: rotation, state or animation.")
        return GROUP_TYPES.index(self.node.group_type)

    @property
    def lineage(self) -> list["Part"]:
        """Itself, then the groups around it, inside out."""
        return [self, *(self.parent.lineage if self.parent else ())]

    @property
    def path(self) -> NodePath:
        return (*self.parent.path, self.parent.members.index(self)) if self.parent else ()

    @property
    def sprites(self) -> list["Part"]:
        return [part for part in self.walk() if part.node.is_sprite]

    @property
    def roles(self) -> Cell:
        """The roles that it had when the edit began, the inherited ones too."""
        cell = next((sprite.old_cell for sprite in self.sprites), Cell())
        return cell._replace(**dict.fromkeys(Cell._fields[self.rank :]))

    def walk(self) -> Iterator["Part"]:
        yield self
        for member in self.members:
            yield from member.walk()

    def set(self, **keys: object) -> None:
        """New keys go before `members`, as in a new manifest."""
        node = self.node.with_(**keys)
        if node.key_order != self.node.key_order and self.node.key_order[-1:] == ("members",):
            node = node.with_(members=None).with_(members=node.members)
        self.node = node

    def take_unknown_keys(self, other: Node) -> None:
        self.node = _with_unknown_keys(self.node, other)

    def copy(self) -> "Part":
        """With new sprites that show the same art."""
        twin = replace(
            self, members=[m.copy() for m in self.members], parent=None, old_id=None, old_file=None
        )
        twin.follows = True
        for member in twin.members:
            member.parent = twin
        return twin

    def assembled(self) -> Node:
        if self.node.is_sprite or not (self.members or self.node.members):
            return self.node
        return self.node.with_(members=tuple(member.assembled() for member in self.members))


@dataclass(eq=False)
class Draft:
    """An item being edited. `header` is its old root, and `top` its root part, or None once gone."""

    header: Node
    top: Part | None
    id: str
    source: Item | None = None
    """None for a new item, whose `id` is only a wish."""
    extras: dict[str, Blob] = field(default_factory=dict)
    """The files that are neither the manifest nor a sprite's art."""

    @classmethod
    def of(cls, item: Item) -> "Draft":
        if (root := item.manifest) is None:
            raise AssetError(f"The manifest of {item.folder} cannot be read: {item.error}.")
        sprites = {sprite.path: sprite for sprite in item.sprites}
        body = {key: getattr(root, key) for key in _BODY_KEYS}
        if root.is_sprite:
            body = {"type": root.type, "id": item.id} | body | {"file": sprites[()].file}
            # Left over from a group, they would go wherever the sprite goes.
            body |= {"group_type": None, "rotation_scheme": None}
        top = _part(item, sprites, Node.of(**body, members=root.members or None), ())
        used = {MANIFEST, *(sprite.old_file for sprite in top.sprites)}
        return cls(root, top, item.id, item, {n: blob for n, blob in item.files.items() if n not in used})

    def root(self) -> Node:
        assert self.top
        body, header = self.top.assembled(), self.header
        keys = {key: getattr(body, key) for key in _BODY_KEYS}
        if body.is_sprite and body.file == f"{self.id}.png" and not header.file:
            keys["file"] = header.file
        members = body.members if body.has("members") or body.type == header.type == "group" else None
        root = _with_unknown_keys(header.with_(id=self.id, **keys, members=members), body)
        if self.source and (root.type, root.group_type) == (header.type, header.group_type):
            return root
        plain = root.to_json()
        return Node.from_json({key: plain[key] for key in _ROOT_ORDER if key in plain} | plain)


def scheme_of(group: Part) -> str:
    """A mirrored side makes a left view under the default scheme too."""
    if group.node.rotation_scheme in ("2-way", MIRRORING):
        return group.node.rotation_scheme
    mirrored = any(s.node.mirror_side and s.old_cell.orientation == "side" for s in group.sprites)
    return MIRRORING if mirrored else "4-way"


def new_group(group_type: str, scheme: str | None = None) -> Part:
    scheme = scheme if group_type == "rotation" else None
    return Part(Node.of(type="group", group_type=group_type, rotation_scheme=scheme, members=()))


def cell_of(sprite: Sprite) -> Cell:
    return Cell(sprite.orientation, sprite.state, sprite.frame)


def _part(item: Item, sprites: dict[NodePath, Sprite], node: Node, path: NodePath) -> Part:
    if sprite := sprites.get(path):
        cell = cell_of(sprite)
        follows = node.id == member_id(item.id, *cell)
        art, file = item.art(sprite), item.file_key(sprite.file)
        return Part(node, [], None, art, node.id, file, cell, follows, item.files.get(CREDITS))
    group = Part(node)
    for index, member in enumerate(node.members):
        group.members.append(_part(item, sprites, member, (*path, index)))
        group.members[-1].parent = group
    return group


def _with_unknown_keys(node: Node, other: Node) -> Node:
    extra = {key: value for key, value in other.unknown.items() if key not in node.key_order}
    return Node.from_json(node.to_json() | extra) if extra else node
