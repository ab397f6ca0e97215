"""Turning a sheet of any shape into the one that Pixel Agents reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from PIL import Image

from asset_manager.art.characters import FRAME_HEIGHT
from asset_manager.art.tint import Rgb
from asset_manager.characters.kinds import CHARACTER, SIDE_ROW, Cell, SheetKind
from asset_manager.characters.seated import with_seated_frames
from asset_manager.pixels.background import without_surround
from asset_manager.pixels.enlargement import enlarged_by
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import drawn_pixels
from asset_manager.png import blank, flipped

Box = tuple[int, int, int, int]
LARGEST_FRAME = 128
"""Pixels a side, after shrinking. Beyond it nearly all of a frame would be cut off anyway."""
_FLOOR_GAP = 2


class Pick(NamedTuple):
    """A frame of the source that was chosen for one frame of the result, by its place on the grid."""

    column: int
    row: int
    mirrored: bool = False


@dataclass(frozen=True)
class SheetMapping:
    """Where each frame lies in a source sheet. Lengths are in its pixels, except `nudge`."""

    kind: SheetKind
    frame: tuple[int, int]
    side_width: int
    """The frame width in the side row, where a pet's frames are wider."""
    margin: tuple[int, int] = (0, 0)
    shrink: float = 1
    rows: tuple[int, ...] = (0, 1, 2)
    """The source row of down, up and right."""
    columns: tuple[int, ...] = ()
    """The source column of each of the kind's columns."""
    side_faces_left: bool = False
    turned: bool = False
    """The source has a column for each direction, so `rows` count columns and `columns` rows."""
    strip: int = 0
    """If not 0, the directions follow one another in one line, and each has this many frames."""
    nudge: tuple[int, int] = (0, 0)
    background: Rgb | None = None
    redrawn: bool = False
    """Shrinking blends the figures' pixels and gives them a new outline, rather than skipping pixels."""
    picks: Mapping[Cell, Pick] = field(default_factory=dict)
    """These go before `rows` and `columns`."""

    def pick_at(self, x: float, y: float) -> Pick:
        return Pick(int((x - self.margin[0]) // self.frame[0]), int((y - self.margin[1]) // self.frame[1]))

    def box_of(self, pick: Pick) -> Box:
        (width, height), (left, top) = self.frame, self.margin
        return Rect.at((left + pick.column * width, top + pick.row * height), self.frame)

    def is_mirrored(self, cell: Cell) -> bool:
        return (
            self.picks[cell].mirrored if cell in self.picks else cell.row == SIDE_ROW and self.side_faces_left
        )

    def source_box(self, cell: Cell) -> Box:
        if cell in self.picks:
            return self.box_of(self.picks[cell])
        direction, pose = self.rows[cell.row], self.columns[cell.column]
        width = self.side_width if cell.row == SIDE_ROW else self.frame[0]
        before, line = (direction * self.strip, 0) if self.strip else (0, direction)
        if self.turned:
            x, y = line * width, (before + pose) * self.frame[1]
        else:
            x, y = before * self.frame[0] + pose * width, line * self.frame[1]
        left, top = self.margin[0] + x, self.margin[1] + y
        return left, top, left + width, top + self.frame[1]


class Mapped(NamedTuple):
    """A mapped sheet, with the pixels that were cut off and the frames left empty."""

    sheet: Image.Image
    cut_pixels: int
    """Drawn pixels that did not fit into their frames."""
    empty_frames: int


def apply_mapping(source: Image.Image, mapping: SheetMapping) -> Mapped:
    """Frames are centred and stand on their cell's bottom edge, before the nudge."""
    sheet, cut, empty = blank(*mapping.kind.size), 0, 0
    for cell in mapping.kind.cells:
        frame = (_redrawn_frame if mapping.redrawn else source_frame)(source, mapping, cell)
        left, top = _window(frame, cell, mapping.nudge)
        kept = frame.crop((left, top, left + cell.width, top + FRAME_HEIGHT))
        sheet.paste(kept, cell.box)
        cut += drawn_pixels(frame) - drawn_pixels(kept)
        empty += kept.getbbox() is None
    return Mapped(sheet, cut, empty)


def imported_sheet(source: Image.Image, mapping: SheetMapping) -> Mapped:
    """As mapped, and with typing and reading frames made for a character who only walks."""
    mapped = apply_mapping(source, mapping)
    return mapped._replace(sheet=with_seated_frames(mapped.sheet)) if mapping.kind is CHARACTER else mapped


def source_frame(source: Image.Image, mapping: SheetMapping, cell: Cell) -> Image.Image:
    """A cell's frame of the source: shrunk, facing the right way, without its background."""
    box = mapping.source_box(cell)
    lengths = box[2] - box[0], box[3] - box[1]
    shrink = max(mapping.shrink, max(lengths) / LARGEST_FRAME)
    size = max(1, round(lengths[0] / shrink)), max(1, round(lengths[1] / shrink))
    frame = source.transform(size, Image.Transform.EXTENT, box, Image.Resampling.NEAREST)
    if mapping.background:
        frame = without_surround(frame, mapping.background)
    return flipped(frame) if mapping.is_mirrored(cell) else frame


def with_pick(mapping: SheetMapping, cell: Cell, pick: Pick) -> SheetMapping:
    """Frames of the row that only repeat its standing frame follow that frame."""
    is_stand = mapping.kind.columns[cell.column] == "Stand"
    followers = (
        other
        for other in mapping.kind.cells
        if is_stand and other.row == cell.row and mapping.source_box(other) == mapping.source_box(cell)
    )
    return replace(mapping, picks={**mapping.picks, **dict.fromkeys((cell, *followers), pick)})


def with_mirrored(mapping: SheetMapping, cell: Cell) -> SheetMapping:
    pick = mapping.pick_at(*mapping.source_box(cell)[:2])
    return with_pick(mapping, cell, pick._replace(mirrored=not mapping.is_mirrored(cell)))


def with_same_change(mapping: SheetMapping, before: SheetMapping, after: SheetMapping) -> SheetMapping:
    """Repeats an edit of one person's mapping for another person of the same sheet."""
    names = (each.name for each in fields(mapping))
    changes = {name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)}
    # The other person stays the same number of frames away.
    changes["margin"] = tuple(
        after.margin[axis]
        + (mapping.margin[axis] - before.margin[axis]) * after.frame[axis] // before.frame[axis]
        for axis in (0, 1)
    )
    return replace(mapping, **changes)


def aligned(source: Image.Image, mapping: SheetMapping) -> SheetMapping:
    """With the nudge that brings the figures into their cells. Frames of the right size stay put."""
    boxes = []
    for cell in mapping.kind.cells:
        frame = source_frame(source, mapping, cell)
        if (box := frame.getbbox()) and cell.row != SIDE_ROW:
            left, top = _window(frame, cell, (0, 0))
            boxes.append((box[0] - left, box[1] - top, cell.width - (box[2] - left), frame.height - box[3]))
    if not boxes:
        return replace(mapping, nudge=(0, 0))
    left, top, right, bottom = map(min, zip(*boxes, strict=True))
    is_tall = round(mapping.frame[1] / mapping.shrink) > FRAME_HEIGHT
    lowered = min(bottom, max(-top, bottom - _FLOOR_GAP, 0)) if is_tall else 0
    return replace(mapping, nudge=((right - left) // 2 if min(left, right) < 0 else 0, lowered))


def shrunk_to_fit(source: Image.Image, mapping: SheetMapping) -> SheetMapping:
    """Shrunk just enough for the largest figure to fit its cell."""
    excess = 1.0
    for cell in mapping.kind.cells:
        if box := source_frame(source, mapping, cell).getbbox():
            excess = max(excess, (box[2] - box[0]) / cell.width, (box[3] - box[1]) / FRAME_HEIGHT)
    shrink = round(mapping.shrink * excess, 2)
    redrawn = mapping.redrawn or (excess > 1 and shrink > 1.2 * enlarged_by([source]))
    return aligned(source, replace(mapping, shrink=shrink, redrawn=redrawn))


def _redrawn_frame(source: Image.Image, mapping: SheetMapping, cell: Cell) -> Image.Image:
    from asset_manager.cleanup.fitting import scaled_down

    plain = source_frame(source, mapping, cell)
    large = source_frame(source, replace(mapping, shrink=1), cell)
    if not (box := large.getbbox()) or large.width <= plain.width:
        return plain
    scale = plain.width / large.width
    figure, frame = scaled_down(large.crop(box), scale), blank(*plain.size)
    left = round((box[0] + box[2]) * scale / 2 - figure.width / 2)
    # Rounding must not push a figure that just fits out of its cell.
    slack = left - _window(plain, cell, mapping.nudge)[0]
    left += (slack == -1) - (slack + figure.width == cell.width + 1)
    frame.paste(figure, (left, min(plain.height, round(box[3] * scale)) - figure.height))
    return frame


def _window(frame: Image.Image, cell: Cell, nudge: tuple[int, int]) -> tuple[int, int]:
    return (frame.width - cell.width) // 2 - nudge[0], frame.height - FRAME_HEIGHT - nudge[1]
