"""Sheets that are drawn cell by cell: guessing their grid, and which cells make one sprite.

This needs numpy, so import it at first use.
"""

from itertools import product

import numpy as np
from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.cleanup.arrays import LUMA, Floats, difference, label_components, to_array
from asset_manager.pixels.geometry import Point, Rect, around
from asset_manager.slicing.boxes import found_boxes, grid_cells, unnamed_box
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.record import Box

_CELLS = (16, 24, 32, 48)
_WIDEST_SPACING, _WIDEST_MARGIN, _WIDEST_OFFSET = 4, 8, 2
_LONGEST_RUN = 5
"""Cells. Art that runs on beyond this is a wall or a counter to be laid tile by tile."""
_LARGEST = 2048
"""Pixels a side. A larger sheet is judged by its top left part."""


def guess_boxes(art: Image) -> list[Box]:
    """The sprites of any sheet: by its grid if they keep to one, else wherever they lie."""
    if grid := spaced_grid(art):
        return [unnamed_box(rect, grid) for rect in joined_cells(art, grid)]
    found = found_boxes(art)
    if max(art.size) <= _LARGEST and (tight := _tight_grid(art)):
        side, (left, top) = tight
        joined = joined_cells(art.crop((left, top, *art.size)), Grid(side, side))
        # Sprites that touch are found as one. Only where many do is the grid the better guide.
        if len(joined) > 1.4 * len(found) + 4:
            return [unnamed_box(rect.moved(left, top)) for rect in joined]
    return found


def guess_grid(art: Image) -> Grid:
    """The cell size, margin and spacing that the art keeps to; plain tiles if it keeps to none."""
    if grid := spaced_grid(art):
        return grid
    side, offsets = _tight_grid(art) or (TILE, (0, 0))
    return Grid(side, side, min(offsets))


def joined_cells(art: Image, grid: Grid) -> list[Rect]:
    """The drawn cells, with neighbours made one where the art runs across."""
    cells = {grid.index_at(*cell.corner): cell for cell in grid_cells(art, grid)}
    columns, rows = (max((index[axis] for index in cells), default=0) + 1 for axis in (0, 1))
    # A cell at each even place, and between two of them whether they are joined.
    graph = np.zeros((2 * rows, 2 * columns), bool)
    for (column, row), cell in cells.items():
        graph[2 * row, 2 * column] = True
        if right := cells.get((column + 1, row)):
            pair = (_pixels(art.crop(each)) for each in (cell, right))
            graph[2 * row, 2 * column + 1] = _runs_across(*pair)
        if below := cells.get((column, row + 1)):
            pair = (_pixels(art.crop(each)).transpose(1, 0, 2) for each in (cell, below))
            graph[2 * row + 1, 2 * column] = _runs_across(*pair)
    numbers = label_components(graph)[::2, ::2]
    groups: dict[int, list[tuple[int, int]]] = {}
    for column, row in cells:
        groups.setdefault(numbers[row, column], []).append((column, row))
    sprites, taken = [], set[tuple[int, int]]()
    for group in sorted(groups.values(), key=len, reverse=True):
        span = around(Rect.at(index, (1, 1)) for index in group)
        if group[0] in taken:
            continue
        if max(span.size) <= (_LONGEST_RUN if grid.spacing else 2 * _LONGEST_RUN):
            within = set(product(range(span.left, span.right), range(span.top, span.bottom))) & cells.keys()
            whole = {index for column, row in within for index in groups[numbers[row, column]]}
            if whole == within and len(group) > 0.8 * len(within) and not within & taken:
                sprites.append(around(cells[index] for index in within))
                taken |= within
                continue
        sprites += (cells[index] for index in group)
        taken.update(group)
    return sorted(sprites, key=lambda rect: (rect.top, rect.left))


def _pixels(art: Image) -> Floats:
    """Premultiplied, so that all clear pixels are alike."""
    return to_array(art.convert("RGBa"))


def _corner(art: Image) -> Image:
    return art.crop((0, 0, min(art.width, _LARGEST), min(art.height, _LARGEST)))


def spaced_grid(art: Image) -> Grid | None:
    """Gaps at even steps, which the art reaches. A gap is all one colour, but for a stray pixel."""
    pixels = np.asarray(_corner(art).convert("RGBa")).view(np.uint32)[..., 0]
    blank = [(view[1:] != view[:-1]).sum(axis=0) <= 2 * (len(view) // 200) for view in (pixels, pixels.T)]
    sides = sorted(range(8, 65), key=lambda side: (*_CELLS, side).index(side))
    for side, spacing in product(sides, range(1, _WIDEST_SPACING + 1)):
        # Sprites that leave the edges of their tiles clear only look spaced.
        for margin in range(_WIDEST_MARGIN + 1) if (side + spacing) % 8 else ():
            if not all(lines[margin + side :][:spacing].all() for lines in blank):
                continue
            gaps, edges = [], []
            for lines in blank:
                starts = np.arange(margin + side, len(lines) - side, side + spacing)
                gaps += [lines[:margin], *(lines[starts + step] for step in range(spacing))]
                edges += [lines[starts - 1], lines[starts + spacing]]
            is_edge_blank = np.concatenate(edges)
            if len(is_edge_blank) >= 6 and np.concatenate(gaps).all() and is_edge_blank.mean() < 0.4:
                return Grid(side, side, margin, spacing)
    return None


def _tight_grid(art: Image) -> tuple[int, Point] | None:
    """The cell size and the corner at whose lines the art breaks off far more often than elsewhere."""
    pixels = _pixels(_corner(art))
    views = pixels, pixels.transpose(1, 0, 2)
    breaks = [each / (each.mean() + 1e-6) for each in map(_breaks, views) if len(each)]
    # A margin can only lie where nothing is drawn.
    margins = [min(_WIDEST_OFFSET, int(view[..., 3].any(axis=0).argmax())) for view in views]
    for side in (side for side in _CELLS if side < min(views[0].shape[:2]) - _WIDEST_OFFSET):
        proofs = [
            [each[side - 1 + at :: side].mean() for at in range(margin + 1)]
            for each, margin in zip(breaks, margins, strict=True)
        ]
        left, top = (int(np.argmax(each)) if max(each) > 1.15 * each[0] else 0 for each in proofs)
        # Every other line of too fine a grid is a true one, so those between them must prove it too.
        between = [
            each[side - 1 + at :: 2 * side].mean() for each, at in zip(breaks, (left, top), strict=True)
        ]
        if min(proofs[0][left], proofs[1][top]) > 1.15 and (
            2 * side not in _CELLS or np.mean(between) > 1.35
        ):
            return side, (left, top)
    return None


def _breaks(pixels: Floats) -> Floats:
    """For each two columns side by side: the share of their drawn rows in which the art does not run on."""
    drawn = pixels[..., 3] > 0
    runs_on = drawn[:, 1:] & drawn[:, :-1] & (difference(pixels[:, 1:], pixels[:, :-1]) < 24)
    share: Floats = 1 - runs_on.sum(axis=0) / (drawn[:, 1:] | drawn[:, :-1]).sum(axis=0).clip(1)
    return share**2


def _runs_across(left: Floats, right: Floats) -> bool:
    """Whether the outline and the colours carry on from one cell's right edge into the next one's left."""
    if min(left.shape[1], right.shape[1]) < 2:
        return False
    before, one, other, after = left[:, -2], left[:, -1], right[:, 0], right[:, 1]
    touching = (one[:, 3] > 0) & (other[:, 3] > 0)
    # A sliver is the end of its neighbour.
    if touching.any() and not (left[:, :-2, 3].any() and right[:, 2:, 3].any()):
        return True
    if touching.sum() < max(1, 0.5 * ((one[:, 3] > 0) | (other[:, 3] > 0)).sum()):
        return False
    before, one, other, after = (line[touching] for line in (before, one, other, after))
    outlined = np.ones(len(one), bool)
    for edge, inner in ((one, before), (other, after)):
        outlined &= (inner[:, :3] @ LUMA - edge[:, :3] @ LUMA >= 8) | (inner[:, 3] == 0)
    grain = max(difference(before, one).mean(), difference(other, after).mean())
    # Two things hardly have the same outline where they meet, unless both fill their cells.
    is_proof = not touching.all() or difference(one, other).mean() <= 1.3 * grain + 10
    return bool(outlined.mean() < 0.5 and is_proof)
