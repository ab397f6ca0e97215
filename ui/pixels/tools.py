"""The tools that the pixel canvas forwards the pointer to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from asset_manager.pixels.colours import CLEAR, Colour, colour_at
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Point, Rect, squared, straightened
from asset_manager.pixels.painting import dab, flooded, outline, paint, stroke
from ui.pixels.surface import Surface
from ui.widgets.tasks import run_task

_FILLED_IN_A_BLINK = 512 * 512


@dataclass(frozen=True)
class Pointer:
    point: QPointF
    """In image pixels, with fractions. It may lie outside the image."""
    right: bool = False
    """Whether the drag is made with the right button."""
    shift: bool = False

    @property
    def pixel(self) -> Point:
        return math.floor(self.point.x()), math.floor(self.point.y())


class PixelTool:
    """Each `press` is followed by any number of `drag`s, and then by one `release` or `cancel`."""

    hint = ""
    """What the status bar says when the tool is chosen."""

    def cursor(self, at: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def reach(self, at: Pointer) -> Rect | None:
        """The pixels to outline under the pointer."""
        return None

    def press(self, at: Pointer) -> None:
        pass

    def double_click(self, at: Pointer) -> None:
        self.press(at)

    def drag(self, at: Pointer) -> None:
        pass

    def release(self, at: Pointer) -> None:
        pass

    def cancel(self) -> None:
        """Esc was pressed, or the tool or the image changed, during a drag."""


class _Painter(PixelTool):
    """Draws on a draft, which becomes one edit at the release. The right button erases."""

    label = ""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.start: Point = (0, 0)

    def reach(self, at: Pointer) -> Rect | None:
        return dab(at.pixel, self.surface.brush)

    def colour(self, at: Pointer) -> Colour:
        return CLEAR if at.right else self.surface.colour

    def press(self, at: Pointer) -> None:
        self.start = at.pixel
        self.drag(at)

    def release(self, at: Pointer) -> None:
        surface = self.surface
        self.drag(at)
        before = surface.image
        surface.commit(self.label if self.colour(at)[3] else "Erase", surface.draft or before)
        if surface.image is before and surface.selected and not surface.selected.contains(*at.pixel):
            surface.workspace.say("Paint stays within the selection. Esc deselects.")

    def cancel(self) -> None:
        self.surface.preview(None)

    def draw(self, boxes: Iterable[Rect], at: Pointer, *, adding: bool = False) -> None:
        surface = self.surface
        draft = surface.draft if adding and surface.draft else surface.image.copy()
        paint(draft, boxes, self.colour(at), surface.clip)
        surface.preview(draft)


class Pencil(_Painter):
    """Draws freehand."""

    label = "Pencil"
    hint = "Drag to draw. Shift+click continues in a line, the right button erases, and Alt picks a colour."
    _last: Point | None = None

    def press(self, at: Pointer) -> None:
        self._last = self._last if at.shift else None
        self.drag(at)

    def drag(self, at: Pointer) -> None:
        self.draw(stroke(self._last or at.pixel, at.pixel, self.surface.brush), at, adding=True)
        self._last = at.pixel


class Eraser(Pencil):
    """Erases freehand."""

    hint = "Drag to erase. Shift+click continues in a line; [ and ] change the size."

    def colour(self, at: Pointer) -> Colour:
        return CLEAR


class Line(_Painter):
    """Draws a straight line."""

    label = "Line"
    hint = "Drag a line. Shift keeps it level, upright or diagonal."

    def drag(self, at: Pointer) -> None:
        end = straightened(self.start, at.pixel) if at.shift else at.pixel
        self.draw(stroke(self.start, end, self.surface.brush), at)


class Rectangle(_Painter):
    """Draws an outlined or a filled rectangle."""

    label = "Rectangle"
    hint = "Drag a rectangle. Shift makes it a square."

    def __init__(self, surface: Surface, *, filled: bool) -> None:
        super().__init__(surface)
        self._filled = filled

    def reach(self, at: Pointer) -> Rect | None:
        return dab(at.pixel, 1)

    def drag(self, at: Pointer) -> None:
        box = Rect.spanning(self.start, squared(self.start, at.pixel) if at.shift else at.pixel)
        self.draw([box] if self._filled else outline(box, self.surface.brush), at)


class Fill(_Painter):
    """Fills the connected pixels of one colour."""

    label = "Fill"
    hint = "Click to fill an area of one colour. The right button clears it."

    def __init__(self, surface: Surface, parent: QWidget) -> None:
        super().__init__(surface)
        self._parent = parent

    def reach(self, at: Pointer) -> Rect | None:
        return dab(at.pixel, 1)

    def press(self, at: Pointer) -> None:
        self.start = at.pixel
        if (area := self._area()) and math.prod(area.size) <= _FILLED_IN_A_BLINK:
            self.surface.preview(flooded(self.surface.image, self.start, self.colour(at), area))

    def release(self, at: Pointer) -> None:
        """A large fill waits for this, since its progress dialog would swallow the release."""
        if (area := self._area()) and not self.surface.draft:
            work = partial(flooded, self.surface.image, self.start, self.colour(at), area)
            self.surface.preview(run_task(self._parent, "Filling…", work))
        super().release(at)

    def _area(self) -> Rect | None:
        cell = self.surface.cell_at(self.start)
        return cell and cell.intersection(self.surface.clip)


class Picker(PixelTool):
    """Picks the colour under the pointer."""

    hint = "Click a pixel to draw with its colour."

    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    def cursor(self, at: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def reach(self, at: Pointer) -> Rect | None:
        return dab(at.pixel, 1)

    def press(self, at: Pointer) -> None:
        self.drag(at)

    def drag(self, at: Pointer) -> None:
        if self.surface.bounds.contains(*at.pixel):
            self.surface.set_colour(colour_at(self.surface.image, at.pixel))


class Select(PixelTool):
    """Selects and moves a rectangle of pixels."""

    hint = "Drag to select, then drag the selection or use the arrows. A double click selects a whole frame."

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._start: Point | None = None
        self._before: Rect | None = None
        self._held: Floating | None = None
        self._dragged = False

    def cursor(self, at: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if self._is_over_selection(at) else super().cursor(at)

    def reach(self, at: Pointer) -> Rect | None:
        return None if self._is_over_selection(at) else dab(at.pixel, 1)

    def press(self, at: Pointer) -> None:
        self._start, self._before, self._dragged = at.pixel, self.surface.selection, False
        self._held = self.surface.lift() if self._is_over_selection(at) and not at.right else None

    def double_click(self, at: Pointer) -> None:
        self._start, self._before = None, self.surface.cell_at(at.pixel)
        self.surface.select(self._before)

    def drag(self, at: Pointer) -> None:
        surface, start = self.surface, self._start
        self._dragged |= at.pixel != start
        if start is None or not self._dragged:
            return
        if self._held:
            moved = self._held.moved(*_offset(start, at))
            surface.selection = moved.box
            surface.preview(moved.merged)
        else:
            box = Rect.spanning(start, squared(start, at.pixel) if at.shift else at.pixel)
            surface.select(box.intersection(surface.bounds))

    def release(self, at: Pointer) -> None:
        if self._start is None:
            return
        self.drag(at)
        if self._held:
            self.cancel()
            self.surface.put_down("Move pixels", self._held.moved(*_offset(self._start, at)))
        elif not self._dragged:
            self.surface.select(None)

    def cancel(self) -> None:
        self.surface.selection = self._before
        self.surface.preview(None)
        self.surface.workspace.commands_changed.emit()

    def _is_over_selection(self, at: Pointer) -> bool:
        return bool(self.surface.selection and self.surface.selection.contains(*at.pixel))


def _offset(start: Point, at: Pointer) -> Point:
    x, y = straightened(start, at.pixel) if at.shift else at.pixel
    return x - start[0], y - start[1]
