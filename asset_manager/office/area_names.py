"""Where the areas of an office lie, so that their names can be shown there."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from math import dist
from statistics import fmean

from asset_manager.layout.model import Layout, Tile
from asset_manager.office.drawing import tile_centre
from asset_manager.office.edits.areas import labels
from asset_manager.office.edits.rooms import connected_parts

_WORTH_A_NAME = 12
"""In tiles. An area's largest part is named whatever its size."""


def area_tiles(layout: Layout) -> dict[str, list[Tile]]:
    known, tiles = set(labels(layout)), defaultdict(list)
    for index, label in enumerate((layout.area_tiles or ())[: len(layout.tiles)]):
        if label is not None and label in known:
            tiles[label].append((index % layout.cols, index // layout.cols))
    return tiles


def name_places(
    areas: Mapping[str, list[Tile]], *, at_front: bool = False
) -> list[tuple[str, tuple[float, float]]]:
    """In pixels. An area in several places is named in each, since its middle is in another room.

    `at_front` a name lies in the last aisle, and hides no desk.
    """
    found = []
    for label, tiles in areas.items():
        largest, *others = sorted(connected_parts(tiles), key=len, reverse=True)
        parts = largest, *(part for part in others if len(part) >= _WORTH_A_NAME)
        found += [(label, tile_centre(*_middle(_front(part) if at_front else part))) for part in parts]
    return found


def _front(tiles: Collection[Tile]) -> list[Tile]:
    """The last row that is more than a doorway."""
    widths = Counter(row for _, row in tiles)
    last = max(row for row, width in widths.items() if 2 * width > max(widths.values()))
    return [tile for tile in tiles if tile[1] == last]


def _middle(tiles: Collection[Tile]) -> tuple[float, float]:
    """A place on these tiles, even if they lie around a corner or a court."""
    cols, rows = zip(*tiles, strict=True)
    middle = fmean(cols), fmean(rows)
    nearest = min(tiles, key=lambda tile: dist(tile, middle))
    return middle if dist(nearest, middle) < 1 else nearest
