"""The tools that the pixel canvas forwards the pointer to."""

import math
from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from asset_manager.pixels.colours import CLEAR, Colour, colour_at
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Point, Rect, squared, straightened
from asset_manager.pixels.painting import dab, flooded, outline, paint, stroke
from ui.pixels.options import BrushSize
from ui.pixels.surface import Surface
from ui.widgets.tasks import run_task
from ui.widgets.tool import Pointer, Tool

_FILLED_IN_A_BLINK = 512 * 512


class PixelTool(Tool):
    """A tool of the pixel editor. Its `options` are built from the surface."""

    def __init__(self, surface: Surface, view: QWidget) -> None:
        self.surface, self.view = surface, view

    def reach(self, pointer: Pointer) -> Rect | None:
        """The pixels to outline under the pointer."""
        return dab(pointer.pixel, 1)


class _Painter(PixelTool):
    """Draws on a draft, which becomes one edit at the release. The right button erases."""

    label = ""
    options: ClassVar[type[QWidget] | None] = BrushSize
    start: Point = (0, 0)

    def reach(self, pointer: Pointer) -> Rect | None:
        return dab(pointer.pixel, self.surface.brush)

    def colour(self, pointer: Pointer) -> Colour:
        return CLEAR if pointer.right else self.surface.colour

    def press(self, pointer: Pointer) -> None:
        self.start = pointer.pixel
        self.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        surface = self.surface
        self.drag(pointer)
        before = surface.image
        surface.commit(self.label if self.colour(pointer)[3] else "Erase", surface.draft or before)
        if surface.image is before and surface.selected and not surface.selected.contains(*pointer.pixel):
            surface.workspace.say("Paint stays within the selection. Esc deselects.")

    def cancel(self) -> None:
        self.surface.preview(None)

    def draw(self, boxes: Iterable[Rect], pointer: Pointer, *, adding: bool = False) -> None:
        surface = self.surface
        draft = surface.draft if adding and surface.draft else surface.image.copy()
        paint(draft, boxes, self.colour(pointer), surface.clip)
        surface.preview(draft)


class Pencil(_Painter):
    """Draws freehand."""

    id, name, keys, icon = "pencil", "&Pencil", "B", "pencil"
    label = "Pencil"
    usage = "Drag to draw. Shift+click continues in a line, the right button erases, and Alt picks a colour."
    _last: Point | None = None

    def press(self, pointer: Pointer) -> None:
        self._last = self._last if pointer.shift else None
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        self.draw(
            stroke(self._last or pointer.pixel, pointer.pixel, self.surface.brush), pointer, adding=True
        )
        self._last = pointer.pixel


class Eraser(Pencil):
    """Erases freehand."""

    id, name, keys, icon = "eraser", "&Eraser", "E", "eraser"
    usage = "Drag to erase. Shift+click continues in a line; [ and ] change the size."

    def colour(self, pointer: Pointer) -> Colour:
        return CLEAR


class Line(_Painter):
    """Draws a straight line."""

    id, name, keys, icon = "line", "&Line", "L", "line"
    label = "Line"
    usage = "Drag a line. Shift keeps it level, upright or diagonal."

    def drag(self, pointer: Pointer) -> None:
        end = straightened(self.start, pointer.pixel) if pointer.shift else pointer.pixel
        self.draw(stroke(self.start, end, self.surface.brush), pointer)


class Rectangle(_Painter):
    """Draws the outline of a rectangle."""

    id, name, keys, icon = "rectangle", "&Rectangle", "U", "rectangle"
    label = "Rectangle"
    usage = "Drag a rectangle. Shift makes it a square."

    def reach(self, pointer: Pointer) -> Rect | None:
        return dab(pointer.pixel, 1)

    def drag(self, pointer: Pointer) -> None:
        box = Rect.spanning(
            self.start, squared(self.start, pointer.pixel) if pointer.shift else pointer.pixel
        )
        self.draw(self.shape(box), pointer)

    def shape(self, box: Rect) -> Iterable[Rect]:
        return outline(box, self.surface.brush)


class FilledRectangle(Rectangle):
    """Draws a filled rectangle."""

    id, name, keys, icon = "block", "Filled rectangle", "Shift+U", "rectangle-filled"
    options = None

    def shape(self, box: Rect) -> Iterable[Rect]:
        return [box]


class Fill(_Painter):
    """Fills the connected pixels of one colour."""

    id, name, keys, icon = "fill", "&Fill", "G", "fill"
    label, options = "Fill", None
    usage = "Click to fill an area of one colour. The right button clears it."

    def reach(self, pointer: Pointer) -> Rect | None:
        return dab(pointer.pixel, 1)

    def press(self, pointer: Pointer) -> None:
        self.start = pointer.pixel
        if (area := self._area()) and math.prod(area.size) <= _FILLED_IN_A_BLINK:
            self.surface.preview(flooded(self.surface.image, self.start, self.colour(pointer), area))

    def release(self, pointer: Pointer) -> None:
        """A large fill waits for this, since its progress dialog would swallow the release."""
        if (area := self._area()) and not self.surface.draft:
            work = partial(flooded, self.surface.image, self.start, self.colour(pointer), area)
            self.surface.preview(run_task(self.view, "Filling…", work))
        super().release(pointer)

    def _area(self) -> Rect | None:
        cell = self.surface.cell_at(self.start)
        return cell and cell.intersection(self.surface.clip)


class Picker(PixelTool):
    """Picks the colour under the pointer."""

    id, name, keys, icon = "picker", "Pic&k colour", "I", "picker"
    cursor = Qt.CursorShape.PointingHandCursor
    usage = "Click a pixel to draw with its colour."

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.surface.bounds.contains(*pointer.pixel):
            self.surface.set_colour(colour_at(self.surface.image, pointer.pixel))


class Select(PixelTool):
    """Selects and moves a rectangle of pixels."""

    id, name, keys, icon = "select", "&Select and move", "V; M", "marquee"
    usage = "Drag to select, then drag the selection or use the arrows. A double click selects a whole frame."

    def __init__(self, surface: Surface, view: QWidget) -> None:
        super().__init__(surface, view)
        self._start: Point | None = None
        self._before: Rect | None = None
        self._held: Floating | None = None
        self._dragged = False

    def cursor_at(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if self._is_over_selection(pointer) else self.cursor

    def reach(self, pointer: Pointer) -> Rect | None:
        return None if self._is_over_selection(pointer) else dab(pointer.pixel, 1)

    def press(self, pointer: Pointer) -> None:
        self._start, self._before, self._dragged = pointer.pixel, self.surface.selection, False
        self._held = self.surface.lift() if self._is_over_selection(pointer) and not pointer.right else None

    def double_click(self, pointer: Pointer) -> None:
        self._start, self._before = None, self.surface.cell_at(pointer.pixel)
        self.surface.select(self._before)

    def drag(self, pointer: Pointer) -> None:
        surface, start = self.surface, self._start
        self._dragged |= pointer.pixel != start
        if start is None or not self._dragged:
            return
        if self._held:
            moved = self._held.moved(*_offset(start, pointer))
            surface.selection = moved.box
            surface.preview(moved.merged)
        else:
            box = Rect.spanning(start, squared(start, pointer.pixel) if pointer.shift else pointer.pixel)
            surface.select(box.intersection(surface.bounds))

    def release(self, pointer: Pointer) -> None:
        if self._start is None:
            return
        self.drag(pointer)
        if self._held:
            self.cancel()
            self.surface.put_down("Move pixels", self._held.moved(*_offset(self._start, pointer)))
        elif not self._dragged:
            self.surface.select(None)

    def cancel(self) -> None:
        self.surface.selection = self._before
        self.surface.preview(None)
        self.surface.workspace.commands_changed.emit()

    def _is_over_selection(self, pointer: Pointer) -> bool:
        return bool(self.surface.selection and self.surface.selection.contains(*pointer.pixel))


def _offset(start: Point, pointer: Pointer) -> Point:
    x, y = straightened(start, pointer.pixel) if pointer.shift else pointer.pixel
    return x - start[0], y - start[1]


TOOLS: tuple[type[PixelTool], ...] = (Pencil, Eraser, Fill, Line, Rectangle, FilledRectangle, Picker, Select)
