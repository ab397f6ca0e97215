"""A row of the table of readers, and what readers take and yield."""

import contextlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from PIL.Image import Image

from asset_manager import limits
from asset_manager.aseprite.document import Slice, Tag
from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded
from asset_manager.jsontext import parse_json
from asset_manager.png import blank

_HEAD_BYTES = 512


class Content(Enum):
    """What a file or a folder yields. The window and `import` each have one way to take each."""

    ART = auto()
    OFFICE = auto()
    PACK = auto()
    MANIFEST = auto()
    OLD_PACK = auto()
    PROJECT = auto()
    ARCHIVE = auto()
    PALETTE = auto()


@dataclass(frozen=True, eq=False)
class Artwork:
    """The pictures of one file, whole and untrimmed, with whatever the file says about them."""

    frames: tuple[Blob, ...]
    milliseconds: tuple[int, ...] = ()
    """How long each frame shows; empty if the file does not say."""
    names: tuple[str, ...] = ()
    """Of each frame, if the frames are separate pictures that were packed together."""
    tags: tuple[Tag, ...] = ()
    slices: tuple[Slice, ...] = ()
    layers: Mapping[str, tuple[Blob, ...]] = field(default_factory=dict)
    """The frames as they look with one role's layers, by that role."""
    notes: tuple[str, ...] = ()
    """What could not be read truly."""
    files: tuple[Path, ...] = ()
    """What it was read from, if saving these again should update the items."""

    @cached_property
    def named_runs(self) -> dict[str, list[int]]:
        """The frames whose names differ only in the number at their end, in the order of those."""
        runs: dict[str, list[int]] = {}
        for at in sorted(range(len(self.names)), key=lambda at: natural_order(self.names[at])):
            runs.setdefault(self.names[at].rstrip("0123456789").rstrip(" _-#"), []).append(at)
        return runs

    @cached_property
    def sheet(self) -> Blob:
        """Every frame, side by side, for whatever takes one picture."""
        if len(self.frames) == 1:
            return self.frames[0]
        return Blob.of_image(grid_of([[frame.image for frame in self.frames]]))


class Probe:
    """A file whose kind is being found out. Each part of it is read once, when it is first asked for."""

    def __init__(self, path: Path) -> None:
        self.path, self.suffix = path, path.suffix.lower()

    @cached_property
    def head(self) -> bytes:
        with open(self.path, "rb") as file:
            return file.read(_HEAD_BYTES)

    @cached_property
    def json(self) -> dict[str, Any]:
        """Empty unless the file is one JSON object."""
        if b"{" in self.head and self.path.stat().st_size <= limits.JSON_BYTES:
            with contextlib.suppress(AssetError):
                if isinstance(value := parse_json(read_bytes(self.path)), dict):
                    return value
        return {}


@dataclass(frozen=True)
class Reader:
    """One kind of file that we read."""

    noun: str
    """Such as `an Aseprite file`."""
    suffixes: tuple[str, ...]
    yields: Content
    recognises: Callable[[Probe], bool]
    read: Callable[[Path], Artwork] | None = None
    """Set in the rows that yield art."""


def check_frames(count: int, width: int, height: int, most: int = limits.FRAMES) -> None:
    if count > most or count * width * height > limits.IMAGE_PIXELS:
        raise AssetError(f"{count} frames of {width}x{height} are too many to import")


def grid_of(rows: Sequence[Sequence[Image]]) -> Image:
    """Pictures in cells of one size, each standing in the middle of its cell's bottom edge."""
    width, height = (max(image.size[axis] for row in rows for image in row) for axis in (0, 1))
    check_frames(sum(map(len, rows)), width, height, limits.PICTURES)
    grid = blank(width * len(rows[0]), height * len(rows))
    for down, row in enumerate(rows, 1):
        for across, image in enumerate(row):
            grid.paste(image, (across * width + (width - image.width) // 2, down * height - image.height))
    return grid


def natural_order(name: str) -> str:
    """A sort key that puts 2 before 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name.casefold())


def file_beside(path: Path, name: str) -> Path | None:
    """The neighbour that `name` ends in, in any letter case, as a file made on another system may name it."""
    name = PureWindowsPath(name).name
    files = [other for other in sorted(path.parent.iterdir()) if folded(other.name) == folded(name)]
    return min(files, key=lambda other: other.name != name, default=None)
