"""The size of the grid. Every layer, and all furniture, shifts together."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import compress
from operator import is_not
from typing import NamedTuple, TypeVar

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, Layout, Placement, Tile

TOO_LARGE = f"An office can be at most {limits.GRID_SIDE}×{limits.GRID_SIDE} tiles."
_T = TypeVar("_T")


class Region(NamedTuple):
    """A rectangle of tiles, which may reach outside the grid."""

    col: int
    row: int
    cols: int
    rows: int

    @classmethod
    def around(cls, tiles: Collection[Tile]) -> "Region":
        cols, rows = zip(*tiles, strict=True)
        return cls(min(cols), min(rows), max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)

    @classmethod
    def whole(cls, layout: Layout) -> "Region":
        return cls(0, 0, layout.cols, layout.rows)

    @property
    def tiles(self) -> list[Tile]:
        return [(self.col + c, self.row + r) for r in range(self.rows) for c in range(self.cols)]

    @property
    def corners(self) -> list[Tile]:
        """The first tile and the last."""
        return [(self.col, self.row), (self.col + self.cols - 1, self.row + self.rows - 1)]

    @property
    def middle(self) -> tuple[float, float]:
        return self.col + self.cols / 2, self.row + self.rows / 2

    def contains(self, col: float, row: float) -> bool:
        return 0 <= col - self.col < self.cols and 0 <= row - self.row < self.rows

    def intersection(self, other: "Region") -> "Region | None":
        col, row = max(self.col, other.col), max(self.row, other.row)
        cols = min(self.col + self.cols, other.col + other.cols) - col
        rows = min(self.row + self.rows, other.row + other.rows) - row
        return Region(col, row, cols, rows) if cols > 0 and rows > 0 else None


def cells(layout: Layout, layer: Sequence[_T] | None) -> list[_T | None]:
    """One value for each tile, even where the file's layer is missing, short or long."""
    count = len(layout.tiles)
    return [*(layer or ())[:count], *[None] * (count - len(layer or ()))]


def changed_indexes(before: Sequence[object], after: Sequence[object]) -> list[int]:
    """The indexes that do not hold the very same object in both, those past the shorter one included."""
    shorter, longer = sorted((len(before), len(after)))
    return [*compress(range(shorter), map(is_not, before, after)), *range(shorter, longer)]


def changed_tiles(before: Layout, after: Layout) -> set[Tile]:
    """Those whose ground may look different, between two grids of one size."""
    indexes: set[int] = set()
    for name in ("tiles", "tile_colors", "carpet_tiles"):
        old, new = getattr(before, name), getattr(after, name)
        if old is not new:
            was, now = cells(before, old), cells(after, new)
            indexes.update(i for i in changed_indexes(was, now) if was[i] != now[i])
    return {(index % after.cols, index // after.cols) for index in indexes}


def edited_tiles(before: Layout, after: Layout) -> set[Tile]:
    """Where the ground looks different, or furniture has come, gone or changed."""
    old, new = ({(p.type, p.col, p.row, p.color) for p in layout.furniture} for layout in (before, after))
    ground = changed_tiles(resize_grid(before, Region.whole(after)), after)
    return ground | {(math.floor(col), math.floor(row)) for _, col, row, _ in old ^ new}


def shifted(placed: Placement, cols: float, rows: float) -> Placement:
    # Rounding keeps 0.1 + 1 - 1 from becoming 0.10000000000000009.
    col = round(placed.col + cols, 9) if cols else placed.col
    row = round(placed.row + rows, 9) if rows else placed.row
    if max(abs(col), abs(row)) > limits.POSITION:
        raise AssetError(f"{placed.type} would lie further out than the limit of {limits.POSITION} tiles.")
    return placed.with_(col=col, row=row)


def resize_grid(layout: Layout, frame: Region) -> Layout:
    """The grid becomes `frame`; new tiles are void. Furniture that falls outside is kept."""
    if frame == Region.whole(layout):
        return layout
    if max(frame.cols, frame.rows) > limits.GRID_SIDE:
        raise AssetError(TOO_LARGE)
    furniture = tuple(shifted(placed, -frame.col, -frame.row) for placed in layout.furniture)
    return remap_ground(layout, frame.cols, frame.rows, frame.tiles).with_(furniture=furniture)


def with_headroom(layout: Layout, rows: int) -> Layout:
    """With so many rows of void above it, or with fewer rows if that is negative."""
    return resize_grid(layout, Region(0, -rows, layout.cols, layout.rows + rows))


def remap_ground(layout: Layout, cols: int, rows: int, sources: Sequence[Tile]) -> Layout:
    """A grid whose tiles, row by row, are those at `sources` in every layer. Furniture is left as it is."""
    if not (1 <= cols <= limits.GRID_SIDE and 1 <= rows <= limits.GRID_SIDE):
        raise AssetError(TOO_LARGE)
    remapped = _with_layers(layout, lambda layer: [layout.cell(layer, *tile) for tile in sources])
    return remapped.with_(cols=cols, rows=rows)


def copy_tiles(layout: Layout, sources: Mapping[Tile, Tile]) -> Layout:
    """Each of these tiles becomes what its source is, in every layer."""
    inside = {
        row * layout.cols + col: source for (col, row), source in sources.items() if layout.contains(col, row)
    }

    def copied(layer: Sequence[_T] | None) -> list[_T | None]:
        values = cells(layout, layer)
        for index, source in inside.items():
            values[index] = layout.cell(layer, *source)
        return values

    return _with_layers(layout, copied)


def _with_layers(layout: Layout, made_from: Callable[[Sequence[object] | None], list[object]]) -> Layout:
    """With every layer made anew. A tile that comes out as None is void."""
    layers = {key: made_from(layer) for key, layer in unknown_layers(layout).items()}
    return with_unknown_layers(layout, layers).with_(
        tiles=tuple(VOID if tile is None else tile for tile in made_from(layout.tiles)),
        tile_colors=tuple(made_from(layout.tile_colors)),
        carpet_tiles=layout.carpet_tiles and tuple(made_from(layout.carpet_tiles)),
        area_tiles=layout.area_tiles and tuple(made_from(layout.area_tiles)),
    )


def unknown_layers(layout: Layout) -> dict[str, list[object]]:
    """Any list as long as the grid, such as `wallSets`, is taken to run parallel to it."""
    lists = ((key, value) for key, value in layout.unknown.items() if isinstance(value, list))
    return {key: layer for key, layer in lists if len(layer) == len(layout.tiles)}


def with_unknown_layers(layout: Layout, layers: Mapping[str, list[object]]) -> Layout:
    if all(layer == layout.unknown[key] for key, layer in layers.items()):
        return layout
    copy = layout.model_copy()
    copy.unknown.update(layers)
    return copy


def frame_for(layout: Layout, tiles: Iterable[Tile]) -> Region:
    """The grid, grown to take in each tile in turn unless that would pass the limit."""
    left, top, right, bottom = 0, 0, layout.cols - 1, layout.rows - 1
    most = limits.GRID_SIDE - 1
    for col, row in tiles:
        inside = left <= col <= right and top <= row <= bottom
        if not inside and right - most <= col <= left + most and bottom - most <= row <= top + most:
            left, top, right, bottom = min(left, col), min(top, row), max(right, col), max(bottom, row)
    return Region(left, top, right - left + 1, bottom - top + 1)


def anchored_frame(layout: Layout, cols: int, rows: int, anchor: Tile) -> Region:
    """Each part of `anchor` is 0, 1 or 2: the start, the middle or the end stays put."""
    return Region(
        math.trunc((layout.cols - cols) * anchor[0] / 2),
        math.trunc((layout.rows - rows) * anchor[1] / 2),
        cols,
        rows,
    )


def base_tiles(placed: Placement, catalog: Catalog) -> list[Tile]:
    """The bottom row of a placement, by which it stands or hangs. An unknown type has one tile."""
    entry = catalog.get(placed.type)
    cols, rows = (max(entry.footprint_w, 1), max(entry.footprint_h, 1)) if entry else (1, 1)
    return Region(math.floor(placed.col), math.floor(placed.row) + rows - 1, cols, 1).tiles


def occupied_tiles(placed: Placement, catalog: Catalog) -> Region:
    """The tiles that a piece needs: those it blocks, all of a desk, or the row that it hangs by."""
    entry = catalog.get(placed.type)
    # Most furniture is two rows high, and stands or hangs by the lower.
    cols, rows = (max(entry.footprint_w, 1), max(entry.footprint_h, 1)) if entry else (1, 2)
    above = 0
    if entry and not entry.is_desk:
        above = rows - 1 if entry.on_walls else min(entry.background_tiles, rows - 1)
    col, row = math.floor(placed.col), math.floor(placed.row) + above
    return Region(col, row, math.ceil(placed.col) + cols - col, math.ceil(placed.row) + rows - row)


def ground_region(layout: Layout) -> Region | None:
    """Around all floor and wall."""
    cols = layout.cols
    used = [(index % cols, index // cols) for index, tile in enumerate(layout.tiles) if tile != VOID]
    return Region.around(used) if used else None


def trimmed_frame(layout: Layout, catalog: Catalog) -> Region:
    """The smallest grid that keeps all ground, and the room that its furniture needs."""
    used = ground.corners if (ground := ground_region(layout)) else []
    for placed in layout.furniture:
        entry = catalog.get(placed.type)
        top = [] if entry and entry.on_walls else [(math.floor(placed.col), math.floor(placed.row))]
        used += (tile for tile in base_tiles(placed, catalog) + top if layout.contains(*tile))
    if not used:
        raise AssetError("The office is empty, so there is nothing to trim it to.")
    return Region.around(used)


def frame_with_margins_of(before: Layout, after: Layout, catalog: Catalog) -> Region:
    """The grid of an office that has become smaller, with as much void around it as it had."""
    was, now = trimmed_frame(before, catalog), trimmed_frame(after, catalog)
    cols, rows = now.cols + before.cols - was.cols, now.rows + before.rows - was.rows
    top, whole = now.row - was.row, Region.whole(after)
    if (old := ground_region(before)) and (new := ground_region(after)):
        # The row above the back wall stays, though the tall furniture that reached into it may be gone.
        top = min(top, new.row - old.row)
    return Region(now.col - was.col, top, cols, rows + now.row - was.row - top).intersection(whole) or whole
