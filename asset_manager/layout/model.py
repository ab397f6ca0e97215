"""An office, as its file holds it."""

import random
import re
import string
import time
from collections.abc import Sequence
from typing import Self, TypeVar

from asset_manager.art.tint import Tint
from asset_manager.models import JsonModel, LooseNumber, Number, Text, Whole

WALL, VOID = 0, 255
REVISION = 1
"""The revision of the default layout of Pixel Agents 1.4.0; it overwrites an office with a lower one."""

Tile = tuple[int, int]
"""(col, row)"""

_T = TypeVar("_T")


class Placement(JsonModel):
    """One piece of furniture in an office."""

    uid: Text = ""
    type: Text
    col: Number
    row: Number
    color: Tint | None = None


class Carpet(JsonModel):
    """The carpet on one tile."""

    variant: Whole
    color: Tint | None = None
    accent_color: Tint | None = None
    order: LooseNumber | None = None


class Area(JsonModel):
    """The name and colour of an area."""

    label: Text
    color: Text = "#ffffff"
    _renamed_from: str | None = None

    @property
    def has_valid_color(self) -> bool:
        return bool(re.fullmatch("#[0-9a-fA-F]{6}", self.color))

    @property
    def first_label(self) -> str:
        """Its label when it was read or added, which tells it from others across renames. Never saved."""
        return self.label if self._renamed_from is None else self._renamed_from

    def renamed(self, label: str) -> Self:
        area = self.with_(label=label).model_copy()
        area._renamed_from = None if label == self.first_label else self.first_label
        return area


class PlacedPet(JsonModel):
    """A pet in an office, named by its index among the loaded pets."""

    id: Text = ""
    pet_type: Whole


class Layout(JsonModel):
    """An office. `tile_colors`, `carpet_tiles` and `area_tiles` run parallel to `tiles`, row by row."""

    version: Whole
    cols: Whole
    rows: Whole
    layout_revision: Whole | None = None
    tiles: tuple[Whole, ...]
    tile_colors: tuple[Tint | None, ...] | None = None
    furniture: tuple[Placement, ...]
    carpet_tiles: tuple[Carpet | None, ...] | None = None
    areas: tuple[Area, ...] | None = None
    area_tiles: tuple[Text | None, ...] | None = None
    pets: tuple[PlacedPet, ...] | None = None

    def contains(self, col: float, row: float) -> bool:
        return 0 <= col < self.cols and 0 <= row < self.rows

    def tile(self, col: int, row: int) -> int:
        """Void outside the grid."""
        cols = self.cols
        return self.tiles[row * cols + col] if 0 <= col < cols and 0 <= row < self.rows else VOID

    def is_floor(self, col: int, row: int) -> bool:
        return self.tile(col, row) not in (WALL, VOID)

    def tint(self, col: int, row: int) -> Tint | None:
        return self.cell(self.tile_colors, col, row)

    def carpet(self, col: int, row: int) -> Carpet | None:
        return self.cell(self.carpet_tiles, col, row)

    def area(self, col: int, row: int) -> str | None:
        return self.cell(self.area_tiles, col, row)

    def cell(self, layer: Sequence[_T | None] | None, col: int, row: int) -> _T | None:
        index = row * self.cols + col
        return layer[index] if layer and self.contains(col, row) and index < len(layer) else None


def empty_layout(cols: int, rows: int) -> Layout:
    return Layout.of(
        version=1,
        cols=cols,
        rows=rows,
        layout_revision=REVISION,
        tiles=(VOID,) * (cols * rows),
        tile_colors=(None,) * (cols * rows),
        furniture=(),
    )


def new_uid(taken: set[str]) -> str:
    """A uid in the style of Pixel Agents, which is also added to `taken`."""
    while True:
        digits = "".join(random.choices(string.digits + string.ascii_lowercase, k=4))
        if (uid := f"f-{time.time_ns() // 1_000_000}-{digits}") not in taken:
            taken.add(uid)
            return uid
