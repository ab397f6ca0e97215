"""The tools that choose a colour or some pixels."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import colour_at
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Point, Rect, squared, straightened
from asset_manager.pixels.masks import mask_of
from asset_manager.pixels.painting import dab, flood_area
from ui.pixels.options import TouchingOption
from ui.pixels.surface import Surface
from ui.pixels.tools.base import PixelTool
from ui.widgets.tool import Pointer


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
    """Selects a rectangle, and moves whatever is selected."""

    id, name, keys, icon = "select", "&Select and move", "V; M", "marquee"
    usage = "Drag to select, then drag the selection or use the arrows. A double click selects a whole frame."

    def __init__(self, surface: Surface, view: QWidget) -> None:
        super().__init__(surface, view)
        self._start: Point | None = None
        self._before: Area | None = None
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
        cell = self.surface.cell_at(pointer.pixel)
        self._start, self._before = None, cell and Area(cell)
        self.surface.select(self._before)

    def drag(self, pointer: Pointer) -> None:
        surface, start = self.surface, self._start
        self._dragged |= pointer.pixel != start
        if start is None or not self._dragged:
            return
        if self._held:
            moved = self._held.moved(*_offset(start, pointer))
            surface.selection = moved.area
            surface.preview(moved.merged)
        else:
            box = Rect.spanning(start, squared(start, pointer.pixel) if pointer.shift else pointer.pixel)
            surface.select(Area(box).intersection(Area(surface.bounds)))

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


class SelectByColour(PixelTool):
    """Selects the pixels that have the colour under the pointer."""

    id, name, keys, icon = "wand", "Select by colour", "W", "wand"
    options = TouchingOption
    usage = (
        "Click a colour to select its pixels. Shift+click adds another, and the right button takes one away."
    )

    def release(self, pointer: Pointer) -> None:
        before, area = self.surface.selected, self._area_at(pointer.pixel)
        if pointer.right:
            area = before.without(area) if before and area else before
        elif pointer.shift and before:
            area = before.union(area) if area else before
        self.surface.select(area)

    def _area_at(self, point: Point) -> Area | None:
        image = self.surface.image
        if not (cell := self.surface.cell_at(point)):
            return None
        if self.surface.touching:
            return flood_area(image, point, Area(cell))
        return Area.of_mask(mask_of(image, colour_at(image, point)))


def _offset(start: Point, pointer: Pointer) -> Point:
    x, y = straightened(start, pointer.pixel) if pointer.shift else pointer.pixel
    return x - start[0], y - start[1]
