"""Typing and reading frames for a sheet that only walks, made from its standing figures."""

from PIL import ImageDraw
from PIL.Image import Image

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH, Activity
from asset_manager.art.tint import luma
from asset_manager.characters.body_parts import NECK, WAIST
from asset_manager.pixels.colours import swatches_of
from asset_manager.pixels.masks import SOLID_ALPHA, solid_mask
from asset_manager.png import blank

_DOWN, _UP, _RIGHT = range(3)
_SEATED_BOTTOM = (32, 26, 30)
"""Where a seated figure of Pixel Agents ends in each row, which is what chairs are drawn for."""
_LEAST_HEIGHT = 8
_SMALL, _SMALL_NECK = 18, 0.66
"""A figure this many pixels tall is mostly head."""


def with_seated_frames(sheet: Image) -> Image:
    """Fills each typing or reading pair that is one walking frame twice. Drawn frames are kept."""
    result = sheet.copy()
    for row in range(3):
        frames = [sheet.crop(_box(row, column)) for column in range(7)]
        for activity in (Activity.TYPING, Activity.READING):
            first, second = (frames[column] for column in activity.columns)
            box = solid_mask(first).getbbox()
            if first == second and first in frames[:3] and box and box[3] - box[1] >= _LEAST_HEIGHT:
                sitter = _Sitter(first.crop((0, box[1], FRAME_WIDTH, box[3])), row)
                pose = sitter.typing if activity is Activity.TYPING else sitter.reading
                for beat, column in enumerate(activity.columns):
                    result.paste(pose(beat), _box(row, column))
    return result


class _Sitter:
    """A standing figure with its legs folded, in a frame of its own, and the lines of its body."""

    def __init__(self, figure: Image, row: int) -> None:
        self._row, height = row, figure.height
        neck = round(height * (NECK if height > _SMALL else _SMALL_NECK))
        hips = min(round(height * WAIST) + 1, height - 2)
        # From behind, the seat hides the legs. Otherwise the shins go, and the feet stay.
        feet = 0 if row == _UP else max(1, height - hips - 2)
        top = max(0, _SEATED_BOTTOM[row] - hips - max(feet, 1))
        self._frame = blank(FRAME_WIDTH, FRAME_HEIGHT)
        self._frame.paste(figure.crop((0, 0, FRAME_WIDTH, hips)), (0, top))
        self._neck, self._hips = top + min(neck, hips - 2), top + hips
        colours = swatches_of([figure])
        solid = sorted(
            [c for c in colours if c[3] >= SOLID_ALPHA] or colours, key=lambda colour: luma(colour[:3])
        )
        self._dark, self._light = solid[0], solid[-1]
        torso = self._frame.crop((0, self._neck, FRAME_WIDTH, self._hips - 1)).getbbox()
        self._left, _, self._right, _ = torso or (0, 0, FRAME_WIDTH, 0)
        if row == _UP:
            self._close_below(figure.crop((0, hips, FRAME_WIDTH, hips + 1)))
        else:
            self._fold(figure.crop((0, height - feet, FRAME_WIDTH, height)))

    def typing(self, beat: int) -> Image:
        """The hands rise in turn."""
        frame, arm = self._frame.copy(), max(2, (self._right - self._left) // 4)
        if self._row == _RIGHT:
            elbow, middle = (
                max(self._neck, (self._neck + self._hips) // 2 - 1),
                (self._left + self._right) // 2 - 1,
            )
            reach = min(2, FRAME_WIDTH - self._right)
            forearm = frame.crop((middle, elbow, self._right, self._hips - 1))
            frame.alpha_composite(forearm, (middle + reach, elbow - beat))
        else:
            left = self._right - arm if beat else self._left
            _move(frame, (left, min(self._neck + 2, self._hips - 2), left + arm, self._hips), -1)
        # A figure without arms to speak of, such as a ghost, bobs instead.
        return self._nodding(frame) if beat and frame == self.typing(0) else frame

    def reading(self, beat: int) -> Image:
        """A sheet of paper in the figure's own lightest colour, and a nod."""
        frame = self._nodding(self._frame) if beat else self._frame.copy()
        height, middle = min(max(self._hips - self._neck - 2, 3), 5), (self._left + self._right) // 2
        draw, top = ImageDraw.Draw(frame), min(self._neck + 2, _SEATED_BOTTOM[self._row] - 1 - height)
        if self._row == _DOWN:
            draw.rectangle((middle - 4, top, middle + 3, top + height), self._light, self._dark)
            if height > 3:
                draw.line((middle - 2, top + 2, middle + 1 - beat, top + 2), self._dark)
        elif self._row == _RIGHT:
            left = min(self._right - 1, FRAME_WIDTH - 4)
            draw.rectangle((left, top - 1, left + 3, top + height - 2), self._light, self._dark)
        return frame

    def _nodding(self, frame: Image) -> Image:
        frame = frame.copy()
        _move(frame, (0, 0, FRAME_WIDTH, self._neck), 1)
        return frame

    def _fold(self, legs: Image) -> None:
        box = legs.getbbox()
        ahead = min(3, FRAME_WIDTH - box[2]) if box and self._row == _RIGHT else 0
        if ahead:
            seat = self._frame.crop((0, self._hips - 1, FRAME_WIDTH, self._hips))
            self._close_below(seat)
            thigh = self._frame.crop((FRAME_WIDTH // 2, self._hips - 2, FRAME_WIDTH, self._hips))
            self._frame.alpha_composite(thigh, (FRAME_WIDTH // 2 + ahead - 1, self._hips - 2))
        self._frame.alpha_composite(legs, (ahead, self._hips))

    def _close_below(self, line: Image) -> None:
        """An outline where the legs were cut off."""
        if box := line.getbbox():
            ImageDraw.Draw(self._frame).line((box[0] + 1, self._hips, box[2] - 2, self._hips), self._dark)


def _move(frame: Image, box: tuple[int, int, int, int], down: int) -> None:
    piece = frame.crop(box)
    frame.paste(0, box)
    frame.alpha_composite(piece, (box[0], box[1] + down))


def _box(row: int, column: int) -> tuple[int, int, int, int]:
    return column * FRAME_WIDTH, row * FRAME_HEIGHT, (column + 1) * FRAME_WIDTH, (row + 1) * FRAME_HEIGHT
