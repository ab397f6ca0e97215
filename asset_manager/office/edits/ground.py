"""Painting floors, walls, void, carpets and areas. Tiles outside the grid are passed over."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import mode
from typing import TypeVar

from asset_manager.art.tint import Shade, Tint, shade_of
from asset_manager.layout.model import VOID, WALL, Carpet, Layout, Tile
from asset_manager.office.edits.grid import Region, cells, unknown_layers, with_unknown_layers

_T = TypeVar("_T")


def paint_ground(layout: Layout, tiles: Iterable[Tile], value: int, tint: Tint | None = None) -> Layout:
    """New wall and void take away the carpet and the area of a tile. New floor starts without either."""
    indexes = _indexes(layout, tiles)
    values = list(layout.tiles)
    for index in indexes:
        values[index] = value
    bare = dict.fromkeys(index for index in indexes if _starts_bare(layout.tiles[index], value))
    if value == VOID:
        layout = _with_unknown_cells(layout, dict.fromkeys(unknown_layers(layout), bare))
    return layout.with_(
        tiles=tuple(values),
        tile_colors=_written(layout, layout.tile_colors, dict.fromkeys(indexes, tint)),
        carpet_tiles=_written(layout, layout.carpet_tiles, bare),
        area_tiles=_written(layout, layout.area_tiles, bare),
    )


def _starts_bare(old: int, new: int) -> bool:
    """Pixel Agents leaves areas behind on the void, where nobody sees them."""
    return VOID in (old, new) or (new == WALL and old != WALL)


def paint_carpet(layout: Layout, tiles: Iterable[Tile], carpet: Carpet | None) -> Layout:
    """Goes on floor only, above all earlier strokes. None erases."""
    return with_carpet(layout, tiles, carpet and carpet.with_(order=top_order(layout) + 1))


def with_carpet(layout: Layout, tiles: Iterable[Tile], carpet: Carpet | None) -> Layout:
    """It keeps its order, and so continues the stroke that it is taken from."""
    indexes = _indexes(layout, tiles, floor_only=carpet is not None)
    return layout.with_(carpet_tiles=_written(layout, layout.carpet_tiles, dict.fromkeys(indexes, carpet)))


def paint_area(layout: Layout, tiles: Iterable[Tile], label: str | None) -> Layout:
    """Goes on floor only. None erases."""
    indexes = _indexes(layout, tiles, floor_only=label is not None)
    return layout.with_(area_tiles=_written(layout, layout.area_tiles, dict.fromkeys(indexes, label)))


def paint_room(
    layout: Layout, tiles: Sequence[Tile], floor: int, floor_tint: Tint | None, wall_tint: Tint | None
) -> Layout:
    """Walls on the rim of the tiles' rectangle, and floor within."""
    room = Region.around(tiles)
    inner = Region(room.col + 1, room.row + 1, room.cols - 2, room.rows - 2)
    walled = paint_ground(layout, (tile for tile in tiles if not inner.contains(*tile)), WALL, wall_tint)
    return paint_ground(walled, inner.tiles, floor, floor_tint)


def stamp(layout: Layout, source: Layout, at: Tile) -> Layout:
    """Lays all the ground of `source` over the layout. Its void lets the layout show through.

    Floor that it brings without an area joins the one beneath, or a team would lose its seats unseen.
    """
    taken = {
        (row + at[1]) * layout.cols + col + at[0]: (col, row)
        for col, row in Region.whole(source).tiles
        if source.tile(col, row) != VOID and layout.contains(col + at[0], row + at[1])
    }
    top = top_order(layout) + 1
    carpets = {index: source.carpet(*tile) for index, tile in taken.items()}
    lowest = min((carpet.order or 0 for carpet in carpets.values() if carpet), default=0)
    raised = {i: c and c.with_(order=(c.order or 0) - lowest + top) for i, c in carpets.items()}
    areas = {
        index: label
        for index, tile in taken.items()
        if (label := source.area(*tile)) or not source.is_floor(*tile) or layout.tiles[index] == VOID
    }
    brought = {
        key: {index: source.cell(layer, *tile) for index, tile in taken.items()}
        for key, layer in unknown_layers(source).items()
    }
    return _with_unknown_cells(layout, brought).with_(
        tiles=tuple(source.tile(*taken[i]) if i in taken else old for i, old in enumerate(layout.tiles)),
        tile_colors=_written(layout, layout.tile_colors, {i: source.tint(*t) for i, t in taken.items()}),
        carpet_tiles=_written(layout, layout.carpet_tiles, raised),
        area_tiles=_written(layout, layout.area_tiles, areas),
    )


def top_order(layout: Layout) -> float:
    return max((carpet.order or 0 for carpet in layout.carpet_tiles or () if carpet), default=0)


def usual_floor(layout: Layout, tiles: Iterable[Tile]) -> tuple[int, Tint | None]:
    """The pattern and tint that most of them have."""
    return mode((layout.tile(*tile), layout.tint(*tile)) for tile in tiles)


def ground_look(layout: Layout, col: int, row: int) -> tuple[int, Shade | None]:
    tile = layout.tile(col, row)
    return tile, None if tile == VOID else shade_of(layout.tint(col, row))


def carpet_look(layout: Layout, col: int, row: int) -> object:
    carpet = layout.carpet(col, row)
    look = carpet and (carpet.variant, shade_of(carpet.color), shade_of(carpet.accent_color))
    return layout.is_floor(col, row), look


def area_look(layout: Layout, col: int, row: int) -> object:
    return layout.is_floor(col, row), layout.area(col, row)


def connected(layout: Layout, start: Tile, look: Callable[[Layout, int, int], object]) -> list[Tile]:
    """What a fill covers: the tiles joined to `start` by their sides that look as it does."""
    wanted = look(layout, *start)
    found, seen = [start] if layout.contains(*start) else [], {start}
    for col, row in found:
        for tile in ((col + 1, row), (col - 1, row), (col, row + 1), (col, row - 1)):
            if tile not in seen:
                seen.add(tile)
                if layout.contains(*tile) and look(layout, *tile) == wanted:
                    found.append(tile)
    return found


def commonest_floor_and_wall(layout: Layout) -> list[Tile]:
    """A tile of the most used floor pattern and a wall tile, as far as the office has them."""
    floors = Counter(value for value in layout.tiles if value not in (WALL, VOID))
    values = [value for value, _ in floors.most_common(1)] + [WALL] * (WALL in layout.tiles)
    return [(index % layout.cols, index // layout.cols) for index in map(layout.tiles.index, values)]


def _indexes(layout: Layout, tiles: Iterable[Tile], *, floor_only: bool = False) -> list[int]:
    cols, takes = layout.cols, layout.is_floor if floor_only else layout.contains
    return [row * cols + col for col, row in tiles if takes(col, row)]


def _with_unknown_cells(layout: Layout, values: Mapping[str, Mapping[int, object]]) -> Layout:
    """Only in layers that the layout has: elsewhere the key may mean something else."""
    layers = {
        key: [values[key].get(index, old) for index, old in enumerate(layer)]
        for key, layer in unknown_layers(layout).items()
        if key in values
    }
    return with_unknown_layers(layout, layers)


def _written(
    layout: Layout, layer: tuple[_T | None, ...] | None, values: Mapping[int, _T | None]
) -> tuple[_T | None, ...] | None:
    """A layer that the file lacks is not added just to hold nothing."""
    if not values or (not layer and all(value is None for value in values.values())):
        return layer
    written = cells(layout, layer)
    for index, value in values.items():
        written[index] = value
    return tuple(written)
