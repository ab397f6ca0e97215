"""The tools that change pixels."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PIL.Image import Image
from PySide6.QtWidgets import QWidget

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import CLEAR, Colour, colour_at
from asset_manager.pixels.geometry import Point, Rect, squared, straightened
from asset_manager.pixels.painting import dab, ellipse, outline, stroke
from ui.pixels.options import BrushSize, ShapeOptions
from ui.pixels.surface import Surface
from ui.pixels.tools.base import PixelTool
from ui.widgets.tasks import run_task
from ui.widgets.tool import Pointer

_FILLED_IN_A_BLINK = 512 * 512


class _Painter(PixelTool):
    """Draws on a draft, which becomes one edit at the release. The right button erases."""

    label = ""
    options: ClassVar[type[QWidget] | None] = BrushSize
    start: Point = (0, 0)

    def __init__(self, surface: Surface, view: QWidget) -> None:
        super().__init__(surface, view)
        self._areas: list[Area] = []
        """What the draft's stroke has covered."""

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
        before, colour = surface.image, self.colour(pointer)
        surface.commit_paint(self.label if colour[3] else "Erase", partial(self.painted, colour))
        if surface.image is before and surface.selected and not surface.selected.contains(*pointer.pixel):
            surface.workspace.say("Paint stays within the selection. Esc deselects.")

    def cancel(self) -> None:
        self.surface.preview(None)

    def draw(self, area: Area | None, pointer: Pointer, *, adding: bool = False) -> None:
        surface, new = self.surface, [area] if area else []
        if not (adding and (draft := surface.draft)):
            draft, self._areas = surface.image.copy(), []
        self._areas += new
        surface.spread.paint(draft, new, self.colour(pointer))
        surface.preview(draft)

    def painted(self, colour: Colour, image: Image) -> Image:
        """Any frame, with the whole stroke on it."""
        result = image.copy()
        self.surface.spread.paint(result, self._areas, colour)
        return result

    def line(self, start: Point, end: Point) -> Area | None:
        return Area.of_boxes(stroke(start, end, self.surface.brush), self.surface.bounds)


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
        self.draw(self.line(self._last or pointer.pixel, pointer.pixel), pointer, adding=True)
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
        self.draw(self.line(self.start, end), pointer)


class Rectangle(_Painter):
    """Draws a rectangle."""

    id, name, keys, icon = "rectangle", "&Rectangle", "U", "rectangle"
    label, options = "Rectangle", ShapeOptions
    usage = "Drag a rectangle. Shift makes it a square."

    def reach(self, pointer: Pointer) -> Rect | None:
        return dab(pointer.pixel, 1)

    def drag(self, pointer: Pointer) -> None:
        box = Rect.spanning(
            self.start, squared(self.start, pointer.pixel) if pointer.shift else pointer.pixel
        )
        self.draw(self.shape(box), pointer)

    def shape(self, box: Rect) -> Area | None:
        surface = self.surface
        return Area.of_boxes([box] if surface.filled else outline(box, surface.brush), surface.bounds)


class Ellipse(Rectangle):
    """Draws an ellipse."""

    id, name, keys, icon = "ellipse", "Ellipse", "O", "ellipse"
    label = "Ellipse"
    usage = "Drag an ellipse from corner to corner. Shift makes it a circle."

    def shape(self, box: Rect) -> Area | None:
        surface = self.surface
        return ellipse(box, None if surface.filled else surface.brush, surface.bounds)


class Fill(_Painter):
    """Fills the connected pixels of one colour."""

    id, name, keys, icon = "fill", "&Fill", "G", "fill"
    label, options = "Fill", None
    usage = "Click to fill an area of one colour. The right button clears it."

    def reach(self, pointer: Pointer) -> Rect | None:
        return dab(pointer.pixel, 1)

    def press(self, pointer: Pointer) -> None:
        self.start = pointer.pixel
        if self.surface.clip.area <= _FILLED_IN_A_BLINK:
            self.surface.preview(self.painted(self.colour(pointer), self.surface.image))

    def release(self, pointer: Pointer) -> None:
        """A large fill waits for this, since its progress dialog would swallow the release."""
        surface = self.surface
        if not surface.draft:
            work = partial(self.painted, self.colour(pointer), surface.image)
            surface.preview(run_task(self.view, "Filling…", work))
        if surface.draft:
            super().release(pointer)

    def painted(
        self, colour: Colour, image: Image, progress: Callable[[int, int], None] | None = None
    ) -> Image:
        surface, result = self.surface, image.copy()
        if surface.bounds.contains(*self.start):
            surface.spread.fill(result, self.start, colour_at(surface.image, self.start), colour, progress)
        return result
