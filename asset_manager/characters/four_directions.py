"""Reading a sheet that shows four directions: its grid, the people on it, and their walk."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from PIL import ImageChops, ImageStat
from PIL.Image import Image

from asset_manager.characters import frame_grid
from asset_manager.characters.conventions import CONVENTIONS, Convention, FrameGrid
from asset_manager.characters.facing import guess_facing, mirrored_pair
from asset_manager.characters.heads import Heads, Line, shared_colours
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.mapping import SheetMapping
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import drawn_pixels
from asset_manager.png import flipped

_SMALLEST_FRAME, _LARGEST_FRAME = 10, 400
_MOST_FRAMES = 12
_MOST_PEOPLE = 64
_SAME_PERSON = 0.85
_WORKING_SHEETS = (7, 11)
"""The frames to a direction on Pixel Agents' own sheets, which type and read as well as walk."""


class Reading(NamedTuple):
    """One way to read a sheet, which its art bears out."""

    grid: FrameGrid
    convention: Convention | None = None


def find_reading(art: Image) -> Reading | None:
    """Of the conventions that fit the shape and the grids that the art suggests, the one that reads best."""
    if drawn_pixels(art) == art.width * art.height:
        return None
    mask = art.getchannel("A")
    across, down = frame_grid.frames_across(mask), frame_grid.frames_down(mask)
    readings = [Reading(each.grid_of(*art.size), each) for each in CONVENTIONS if each.fits(*art.size)]
    readings += map(Reading, _plain_grids(art, across, down))
    # Two figures side by side in each frame would read as well as one.
    most = [period[0] * 1.3 if period else _LARGEST_FRAME for period in (across, down)]
    scores = {
        each: _score(art, each)
        for each in readings
        if all(_SMALLEST_FRAME <= side <= limit for side, limit in zip(each.grid.frame, most, strict=True))
    }
    return max((each for each in scores if scores[each]), key=scores.__getitem__, default=None)


def people_of(art: Image, reading: Reading) -> tuple[list[SheetMapping], str]:
    """A mapping for each person, and what is in doubt about them."""
    grids = list(_people(art, reading.grid)) or [reading.grid]
    expected = reading.convention.order if reading.convention else ""
    walking = 3 if reading.grid.length in _WORKING_SHEETS else None
    facings = [guess_facing([line[:walking] for line in lines_of(art, grid)], expected) for grid in grids]
    # A sheet keeps one order, so a slime without a face follows its neighbours.
    rows = [facing.rows for facing in facings]
    facing = min(facings, key=lambda each: (-rows.count(each.rows), bool(each.doubt)))
    people = [
        replace(mapping_of(art, grid, facing.rows), side_faces_left=facing.side_faces_left) for grid in grids
    ]
    return people, facing.doubt


def people_by(art: Image, convention: Convention) -> list[SheetMapping]:
    """The people as this convention has them, whatever the art says."""
    grid = convention.grid_of(*art.size)
    grid = grid._replace(frame=(max(1, grid.frame[0]), max(1, grid.frame[1])), length=max(1, grid.length))
    rows = tuple(map(convention.order.index, "DUR"))
    return [mapping_of(art, each, rows) for each in list(_people(art, grid)) or [grid]]


def lines_of(art: Image, grid: FrameGrid) -> list[Line]:
    (width, height), (left, top) = grid.frame, grid.margin

    def frame(line: int, number: int) -> Image:
        column, row = (line * grid.length + number, 0) if grid.strip else (number, line)
        column, row = (row, column) if grid.turned else (column, row)
        return art.crop(Rect.at((left + column * width, top + row * height), grid.frame))

    return [[frame(line, number) for number in range(grid.length)] for line in range(4)]


def mapping_of(art: Image, grid: FrameGrid, rows: tuple[int, ...]) -> SheetMapping:
    step, stand, other_step = walk_of(lines_of(art, grid)[rows[0]])
    return SheetMapping(
        CHARACTER,
        grid.frame,
        grid.frame[0],
        grid.margin,
        rows=rows,
        columns=tuple(range(7))
        if grid.length in _WORKING_SHEETS
        else (step, stand, other_step, *[stand] * 4),
        turned=grid.turned,
        strip=grid.length * grid.strip,
    )


def walk_of(front: Line) -> tuple[int, int, int]:
    """Which frames are a step, standing, and the other step."""
    count = len(front)
    if count <= 3:
        return (0, 1, 2) if count == 3 else (0, 0, count - 1)
    if count == 4:
        return (1, 0, 3) if _unlike(front[0], front[2]) <= _unlike(front[1], front[3]) else (0, 1, 2)
    # In a longer cycle the feet pass each other where the figure is most even.
    figures = [frame.crop(frame.getbbox()) for frame in front]
    uneven = [_unlike(figure, flipped(figure)) for figure in figures]
    cycle = range(count % 2, count)
    step = max(cycle, key=uneven.__getitem__)
    return step, uneven.index(min(uneven)), cycle[(cycle.index(step) + len(cycle) // 2) % len(cycle)]


def _plain_grids(art: Image, across: tuple[int, int] | None, down: tuple[int, int] | None) -> list[FrameGrid]:
    columns, rows = _even_count(art.width, across), _even_count(art.height, down)
    is_even = art.width % columns == art.height % rows == 0
    frames = [((art.width // columns, art.height // rows), (0, 0))] if is_even else []
    if across or down:
        (width, left), (height, top) = across or (art.width, 0), down or (art.height, 0)
        frames.append(((width, height), (left, top)))
    grids = []
    for frame, margin in frames:
        counts = [
            round((length - start) / side)
            for length, start, side in zip(art.size, margin, frame, strict=True)
        ]
        for turned, (length, lines) in ((False, counts), (True, counts[::-1])):
            if lines == 1 and length % 4 == 0 and 0 < length <= 4 * _MOST_FRAMES:
                grids.append(FrameGrid(frame, length // 4, turned, True, margin))
            elif lines >= 4 and length >= 2:
                grid = FrameGrid(frame, min(length, _MOST_FRAMES), turned, margin=margin)
                grids.append(grid._replace(length=_own_frames(lines_of(art, grid))))
    return grids


def _even_count(length: int, period: tuple[int, int] | None) -> int:
    """Four, unless the art shows more or three: its quarters would be slivers that pass for two sides."""
    count, rest = divmod(length, period[0]) if period else (0, 0)
    return count if count >= 3 and count % 4 and not rest else 4


def _own_frames(lines: list[Line]) -> int:
    """How many frames of the lines come before an empty one, or before another person."""
    poses = list(zip(*lines, strict=True))
    for number, pose in enumerate(poses[1:], 1):
        is_other = number >= 3 and shared_colours(poses[number - 1], pose) < _SAME_PERSON - 0.1
        if is_other or not all(frame.getbbox() for frame in pose):
            return number
    return len(poses)


def _score(art: Image, reading: Reading) -> float:
    """0 unless each line keeps facing one way, and two of them are a left and a right."""
    best = 0.0
    for grid, _ in zip(_people(art, reading.grid), range(3), strict=False):
        heads = Heads(lines_of(art, grid))
        if heads.steadiness > 1 and (pair := mirrored_pair(heads)):
            order = reading.convention.order if reading.convention else ""
            if order and {order.index("L"), order.index("R")} != set(pair):
                continue
            proof = min(heads.steadiness, 2) * min(heads.mirroring(*pair), 3) * min(grid.length, 3)
            best = max(best, proof * (1.6 if order else 1))
    return best


def _people(art: Image, first: FrameGrid) -> Iterator[FrameGrid]:
    """The blocks like the first that are drawn in full. One in the same colours is only another action."""
    (width, height), (left, top) = first.frame, first.margin
    columns, rows = (4 * first.length, 1) if first.strip else (first.length, 4)
    columns, rows = (rows, columns) if first.turned else (columns, rows)
    tops, lefts = (
        range(start, max(start + 1, length - count * side + side // 2 + 1), count * side)
        for start, length, count, side in ((top, art.height, rows, height), (left, art.width, columns, width))
    )
    is_crowd = (len(lefts), len(tops), first.length) == (4, 2, 3)
    seen: list[list[Image]] = []
    for (y, x), _ in zip(product(tops, lefts), range(_MOST_PEOPLE if first.length <= 4 else 1), strict=False):
        grid = first._replace(margin=(x, y))
        frames = [frame for line in lines_of(art, grid) for frame in line]
        if all(frame.getbbox() for frame in frames) and (
            is_crowd or all(shared_colours(frames, other) < _SAME_PERSON for other in seen)
        ):
            seen.append(frames)
            yield grid


def _unlike(one: Image, other: Image) -> float:
    return float(sum(ImageStat.Stat(ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))).mean))
