"""What an Aseprite file holds. Pixels stay compressed until a frame is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum


class Depth(IntEnum):
    """The colour mode, as bits for each pixel."""

    INDEXED = 8
    GREY = 16
    RGBA = 32


class BlendMode(IntEnum):
    """How a layer's colours mix with those below, by its number in the file."""

    NORMAL = 0
    MULTIPLY = 1
    SCREEN = 2
    OVERLAY = 3
    DARKEN = 4
    LIGHTEN = 5
    COLOUR_DODGE = 6
    COLOUR_BURN = 7
    HARD_LIGHT = 8
    SOFT_LIGHT = 9
    DIFFERENCE = 10
    EXCLUSION = 11
    HUE = 12
    SATURATION = 13
    COLOUR = 14
    LUMINOSITY = 15
    ADDITION = 16
    SUBTRACT = 17
    DIVIDE = 18


class Direction(IntEnum):
    """The order in which a tag plays its frames."""

    FORWARD = 0
    REVERSE = 1
    PINGPONG = 2
    PINGPONG_REVERSE = 3


@dataclass(frozen=True)
class Layer:
    """A layer or a group. Layers are numbered from the bottom, each group before its members."""

    index: int
    name: str
    parent: int | None
    is_group: bool
    is_visible: bool
    is_background: bool
    is_reference: bool
    """A picture to trace over, which is never exported."""
    blend_mode: BlendMode
    opacity: int
    tileset: int | None


@dataclass(frozen=True)
class Raster:
    """Rows of pixels or tiles, as the file stores them."""

    width: int
    height: int
    data: bytes
    is_compressed: bool = True


@dataclass(frozen=True)
class TileFormat:
    """How the numbers of a tilemap name a tile and its flips."""

    bits: int
    id_mask: int
    x_flip: int
    y_flip: int
    diagonal_flip: int


@dataclass(frozen=True)
class Cel:
    """What one layer shows in one frame."""

    x: int
    y: int
    opacity: int
    z_index: int
    raster: Raster
    tile_format: TileFormat | None = None


@dataclass(frozen=True)
class Tileset:
    """Tiles of one size, one below the other in `raster`."""

    tile_width: int
    tile_height: int
    count: int
    raster: Raster
    first_is_empty: bool


@dataclass(frozen=True)
class Frame:
    """One picture of the animation, with its cels by layer."""

    milliseconds: int
    cels: Mapping[int, Cel]
    palette: bytes
    """256 RGBA colours."""


@dataclass(frozen=True)
class Tag:
    """A named run of frames."""

    name: str
    first: int
    last: int
    direction: Direction = Direction.FORWARD

    @property
    def frames(self) -> list[int]:
        """One round, in the order in which it plays."""
        run = list(range(self.first, self.last + 1))
        if self.direction in (Direction.REVERSE, Direction.PINGPONG_REVERSE):
            run.reverse()
        return run + run[-2:0:-1] if self.direction >= Direction.PINGPONG else run


@dataclass(frozen=True)
class SliceKey:
    """Where a slice lies from `frame` on."""

    frame: int
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Slice:
    """A named rectangle, which may move from frame to frame."""

    name: str
    keys: tuple[SliceKey, ...]

    def at(self, frame: int) -> SliceKey | None:
        """None before its first key, and while it is hidden."""
        key = max((key for key in self.keys if key.frame <= frame), key=lambda key: key.frame, default=None)
        return key if key and key.width > 0 and key.height > 0 else None


@dataclass(frozen=True)
class AsepriteFile:
    """A whole file."""

    width: int
    height: int
    depth: Depth
    clear_index: int
    composes_groups: bool
    """Whether a group is drawn by itself first, and so has an opacity and a blend mode."""
    layers: tuple[Layer, ...]
    frames: tuple[Frame, ...]
    tags: tuple[Tag, ...]
    slices: tuple[Slice, ...]
    tilesets: Mapping[int, Tileset]
    warnings: tuple[str, ...]
    """Whatever cannot be drawn as Aseprite would draw it."""

    def lineage(self, layer: Layer) -> Iterator[Layer]:
        """The layer and the groups around it, from the inside out."""
        yield layer
        if layer.parent is not None:
            yield from self.lineage(self.layers[layer.parent])
