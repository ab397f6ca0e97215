"""A first guess at what a sheet is, and at how to map it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from PIL import Image

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH, WIDE_SHEET_SIZE
from asset_manager.characters import frame_grid
from asset_manager.characters.facing import Facing, guess_facing
from asset_manager.characters.four_directions import walk_of
from asset_manager.characters.kinds import CHARACTER, PET, SIDE_ROW, Cell, SheetKind
from asset_manager.characters.mapping import (
    LARGEST_FRAME,
    SheetMapping,
    aligned,
    apply_mapping,
    shrunk_to_fit,
    source_frame,
)
from asset_manager.pixels.background import figure_mask, guess_background
from asset_manager.pixels.enlargement import enlarged_by, reduced
from asset_manager.pixels.masks import drawn_pixels

_CHARACTER_NAME = re.compile(r"(?<![a-z])(char|characters?|agent|npc|player)(?![a-z])", re.IGNORECASE)
_PET_NAME = re.compile(r"(?<![a-z])pets?(?![a-z])", re.IGNORECASE)
_ANIMAL_NAME = re.compile(r"(?<![a-z])(cat|dog|kitten|puppy)(?![a-z])", re.IGNORECASE)
_CHARACTER_SHAPES = (CHARACTER.size, WIDE_SHEET_SIZE, (176, 96), (112, 128))
_ROWS_JUDGED = 4
_CUT_TOLERATED = 0.04
_SHORTEST_STRIP = 9
"""Frames: three directions of three."""


def looks_like_character_sheet(path_name: str, image: Image.Image) -> bool:
    """Whether a picture is a character's or a pet's sheet rather than furniture, by name or by shape."""
    if min(image.size) >= 48 and (_CHARACTER_NAME.search(path_name) or _PET_NAME.search(path_name)):
        return True
    return any(_has_our_frames(image, shape) for shape in (*_CHARACTER_SHAPES, PET.size))


def guess_kind(path_name: str, image: Image.Image) -> SheetKind:
    if _CHARACTER_NAME.search(path_name) or image.width * 96 == image.height * 112:
        return CHARACTER
    is_named = _PET_NAME.search(path_name) or _ANIMAL_NAME.search(path_name)
    return PET if is_named or image.size == PET.size or _has_our_frames(image, PET.size) else CHARACTER


def guess_mapping(source: Image.Image, kind: SheetKind) -> SheetMapping:
    factor = enlarged_by([source])
    small = reduced(source, factor)
    background = guess_background(small)
    mask = figure_mask(small, background)
    # A pet's side row has a grid of its own.
    across, down = _strip_grid(mask, kind) or (
        frame_grid.frames_across(mask.crop(_top(mask, mask.height * 2 // 3)) if kind is PET else mask),
        frame_grid.frames_down(mask),
    )
    (width, height), left, top = _usual_frame(source, kind), 0, 0
    if across and down and not (_near(across[0] * factor, width) and _near(down[0] * factor, height)):
        (width, left), (height, top) = ((a * factor, b * factor) for a, b in (across, down))
    elif across and down and (width, height) == (FRAME_WIDTH, FRAME_HEIGHT) and source.size != kind.size:
        left, top = across[1] * factor, down[1] * factor
    # Twice as high as wide is our own frame, even if smoothing has hidden the enlargement.
    is_own_frame = abs(height - 2 * width) <= 1 and width >= FRAME_WIDTH
    shrink = width / FRAME_WIDTH if is_own_frame else min(factor, max(1, height // 8))
    count = _counted(source.width - left, width), _counted(source.height - top, height)
    turned = count[0] in (3, 4) and count[1] == len(kind.columns)
    columns, rows = reversed(count) if turned else count
    if strip := _strip_length(max(count), kind) if min(count) == 1 else 0:
        turned, columns, rows = count[0] == 1, strip, max(count) // strip
    is_wide_sided = kind is PET and height >= 2 * width - 1 and columns >= len(kind.columns)
    mapping = SheetMapping(
        kind,
        (width, height),
        2 * width if is_wide_sided else width,
        (left, top),
        round(max(shrink, max(width, height) / LARGEST_FRAME), 2),
        columns=tuple(range(len(kind.columns))),
        turned=turned,
        strip=strip,
        background=background,
    )
    mapping = _with_columns(source, mapping, columns)
    return fitted_mapping(source, _with_rows(source, mapping, rows))


def fitted_mapping(source: Image.Image, mapping: SheetMapping) -> SheetMapping:
    """With the figures moved into their frames, and shrunk if more than a little would be cut off."""
    mapping = aligned(
        source, replace(mapping, shrink=max(mapping.shrink, max(mapping.frame) / LARGEST_FRAME))
    )
    result = apply_mapping(source, mapping)
    fits = result.cut_pixels <= _CUT_TOLERATED * drawn_pixels(result.sheet)
    return mapping if fits else shrunk_to_fit(source, mapping)


def has_own_shape(source: Image.Image, kind: SheetKind) -> bool:
    """Whether it has the proportions of a sheet that Pixel Agents reads."""
    return _own_scale(source, kind) is not None


def mapping_doubt(source: Image.Image, mapping: SheetMapping) -> str:
    """What the art of the three mapped directions leaves open."""
    return _facing(source, mapping, list(dict.fromkeys(mapping.rows))).doubt


def _own_scale(source: Image.Image, kind: SheetKind) -> float | None:
    for width, height in (PET.size,) if kind is PET else _CHARACTER_SHAPES:
        factor = source.width / width
        if abs(source.height - factor * height) <= 1 and factor >= 1:
            return factor
    return None


def _strip_grid(mask: Image.Image, kind: SheetKind) -> tuple[tuple[int, int], tuple[int, int]] | None:
    """Across and down for a single line of frames, which repeats along its length only."""
    if mask.width > 4 * mask.height:
        front = mask.crop((0, 0, mask.width * 2 // 3, mask.height)) if kind is PET else mask
        if across := frame_grid.frames_across(front):
            return across, (mask.height, 0)
    if mask.height > 8 * mask.width and (down := frame_grid.frames_down(mask)):
        return (mask.width, 0), down
    return None


def _strip_length(count: int, kind: SheetKind) -> int:
    """How many of a line's frames belong to each direction; 0 if it seems to show only one."""
    if count < _SHORTEST_STRIP:
        return 0
    lengths = [count // directions for directions in (4, 3) if count % directions == 0]
    return len(kind.columns) if len(kind.columns) in lengths else next(iter(lengths), 0)


def _has_our_frames(image: Image.Image, shape: tuple[int, int]) -> bool:
    """Whether it has this shape, maybe enlarged, and its figures repeat at 16x32."""
    (width, height), factor = shape, image.width // shape[0]
    if image.size != (width * factor, height * factor):
        return False
    small = image.resize(
        (width, 3 * FRAME_HEIGHT), Image.Resampling.NEAREST, _top(image, 3 * FRAME_HEIGHT * factor)
    )
    mask = figure_mask(small, guess_background(small))
    front_and_back = mask.crop(_top(mask, 2 * FRAME_HEIGHT))
    return (frame_grid.frames_across(front_and_back), frame_grid.frames_down(mask)) == (
        (FRAME_WIDTH, 0),
        (FRAME_HEIGHT, 0),
    )


def _top(image: Image.Image, height: int) -> tuple[int, int, int, int]:
    return 0, 0, image.width, max(1, height)


def _near(length: int, other: int) -> bool:
    return abs(length - other) <= other / 20


def _counted(length: int, frame: int) -> int:
    return max(1, round(length / frame))


def _usual_frame(source: Image.Image, kind: SheetKind) -> tuple[int, int]:
    """The frame that a sheet of this shape most likely has."""
    if factor := _own_scale(source, kind):
        return round(factor * FRAME_WIDTH), round(factor * FRAME_HEIGHT)
    if source.width % FRAME_WIDTH == 0 and source.height % FRAME_HEIGHT == 0:
        return FRAME_WIDTH, FRAME_HEIGHT
    return source.size


def _with_columns(source: Image.Image, mapping: SheetMapping, count: int) -> SheetMapping:
    """A sheet that only walks stands still in the other poses."""
    wanted = len(mapping.kind.columns)
    frames = [source_frame(source, mapping, Cell(0, n, FRAME_WIDTH)) for n in range(min(count, wanted))]
    count = max((n + 1 for n, frame in enumerate(frames) if frame.getbbox()), default=1)
    if count == wanted:
        return mapping
    step, stand, other_step = walk_of(frames[: count if count <= 4 else 3])
    if mapping.kind is PET:
        return replace(mapping, columns=(stand, step, other_step, stand, stand, stand))
    seated = (3, 4) if count >= 5 else (stand, stand)
    return replace(mapping, columns=(step, stand, other_step, *seated, *seated))


def _with_rows(source: Image.Image, mapping: SheetMapping, count: int) -> SheetMapping:
    if mapping.side_width != mapping.frame[0] and count == SIDE_ROW + 1:
        return mapping
    facing = _facing(source, mapping, range(min(count, _ROWS_JUDGED)))
    return replace(mapping, rows=facing.rows, side_faces_left=facing.side_faces_left)


def _facing(source: Image.Image, mapping: SheetMapping, rows: Iterable[int]) -> Facing:
    lines = [
        [source_frame(source, replace(mapping, rows=(row,)), Cell(0, n, FRAME_WIDTH)) for n in range(3)]
        for row in rows
    ]
    return guess_facing(lines)
