"""A furniture manifest: a tree of groups whose leaves are sprites."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from asset_manager.models import Flag, JsonModel, Number, Text, Whole

CATEGORIES = ("desks", "chairs", "storage", "electronics", "decor", "wall", "misc")
ORIENTATIONS = ("front", "back", "side", "left", "right")
STATES = ("off", "on")
GROUP_TYPES = ("rotation", "state", "animation")
SCHEMES = {
    "2-way": ("front", "side"),
    "3-way-mirror": ("front", "back", "side"),
    "4-way": ("front", "back", "left", "right"),
}
FRAME_SECONDS = 0.2

NodePath = tuple[int, ...]
"""The member indexes that lead from the root to a node; the root's is empty."""


class Node(JsonModel):
    """The root, a group or a sprite. Every key is optional, so that a faulty manifest can be mended."""

    type: Text | None = None
    id: Text | None = None
    name: Text | None = None
    category: Text | None = None
    can_place_on_walls: Flag | None = None
    can_place_on_surfaces: Flag | None = None
    background_tiles: Number | None = None

    file: Text | None = None
    width: Whole | None = None
    height: Whole | None = None
    footprint_w: Number | None = None
    footprint_h: Number | None = None
    frame: Whole | None = None
    mirror_side: Flag | None = None

    group_type: Text | None = None
    rotation_scheme: Text | None = None
    members: tuple["Node", ...] = ()

    orientation: Text | None = None
    state: Text | None = None

    @property
    def is_sprite(self) -> bool:
        return self.type == "asset"

    @property
    def groups_by(self) -> str | None:
        """A group's `group_type`. On a sprite that key is a leftover, and means nothing."""
        return None if self.is_sprite else self.group_type

    def at(self, path: NodePath) -> "Node":
        """Raises IndexError if the path leads nowhere."""
        return self.members[path[0]].at(path[1:]) if path else self

    def with_at(self, path: NodePath, node: "Node") -> "Node":
        """The tree with the node at `path` replaced."""
        if not path:
            return node
        members = list(self.members)
        members[path[0]] = members[path[0]].with_at(path[1:], node)
        return self.with_(members=tuple(members))

    def walk(self, path: NodePath = ()) -> Iterator[tuple[NodePath, "Node"]]:
        """This node and all below it, parents first."""
        yield path, self
        if not self.is_sprite:
            for index, member in enumerate(self.members):
                yield from member.walk((*path, index))


class Sprite(NamedTuple):
    """A leaf, with what it inherits."""

    path: NodePath
    node: Node
    file: str | None
    orientation: str | None = None
    state: str | None = None
    frame: int | None = None
    mirror_side: bool = False
    scheme: str | None = None
    animation: tuple[str | None, str | None] | None = None
    """The orientation and state of the animation group that it lies under."""


class _Inherited(NamedTuple):
    """The roles that groups pass down to their sprites."""

    orientation: str | None = None
    state: str | None = None
    scheme: str | None = None
    animation: tuple[str | None, str | None] | None = None

    def through(self, group: Node) -> Self:
        orientation, state, scheme, animation = self
        if group.orientation and (not orientation or group.group_type == "state"):
            orientation = group.orientation
        if group.group_type in ("state", "animation"):
            state = group.state or state
        if group.group_type == "rotation":
            scheme = group.rotation_scheme or scheme
        if group.group_type == "animation":
            animation = orientation, state
        return type(self)(orientation, state, scheme, animation)


def flatten(root: Node) -> list[Sprite]:
    """The sprites of a manifest, in file order. Roles on the root are ignored."""
    if root.is_sprite:
        return [Sprite((), root, root.file or f"{root.id}.png")]
    animation = (None, None) if root.group_type == "animation" else None
    return list(_leaves(root, (), _Inherited(scheme=root.rotation_scheme, animation=animation)))


def _leaves(group: Node, path: NodePath, inherited: _Inherited) -> Iterator[Sprite]:
    for index, node in enumerate(group.members):
        if node.is_sprite:
            yield Sprite(
                (*path, index),
                node,
                node.file,
                node.orientation or inherited.orientation,
                node.state or inherited.state,
                node.frame,
                bool(node.mirror_side),
                inherited.scheme,
                inherited.animation,
            )
        else:
            yield from _leaves(node, (*path, index), inherited.through(node))
