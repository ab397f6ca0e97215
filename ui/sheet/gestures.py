"""A drag on the sheet. It only shows what it would do until the button is released."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF

from asset_manager.art.tiles import TILE
from asset_manager.pixels.geometry import Rect, line
from asset_manager.slicing.boxes import joined, unnamed_box, with_changed, with_erased
from asset_manager.slicing.record import Pixel
from ui.sheet.slicer import SELECT, Slicer

Edges = tuple[str, ...]
"""Names of a Rect's fields."""


def pixel_at(point: QPointF) -> Pixel:
    return math.floor(point.x()), math.floor(point.y())


class Gesture:
    """A running drag on the sheet."""

    def __init__(self, slicer: Slicer, start: QPointF) -> None:
        self.slicer, self.start = slicer, start
        self.rects: list[Rect] = []
        self.pixels: dict[Pixel, None] = {}

    def move(self, point: QPointF, snap: bool) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def _line(self, edge: str, position: float, snap: bool) -> int:
        """Where this edge of a box comes to lie."""
        level, end = edge in ("top", "bottom"), edge in ("right", "bottom")
        return self.slicer.grid.nearest_edge(position, level=level, end=end) if snap else round(position)

    def _spanned(self, point: QPointF) -> Rect:
        """Holds the pixels under both ends of the drag."""
        return Rect.spanning(pixel_at(self.start), pixel_at(point))


class Drawing(Gesture):
    """A drag that draws a box."""

    def move(self, point: QPointF, snap: bool) -> None:
        spanned, (width, height) = self._spanned(point), self.slicer.art.size
        on_sheet = Rect(
            max(spanned.left, 0), max(spanned.top, 0), min(spanned.right, width), min(spanned.bottom, height)
        )
        self.rects = (
            [self.slicer.grid.snapped(on_sheet) if snap else on_sheet]
            if min(on_sheet.width, on_sheet.height) > 0
            else []
        )

    def finish(self) -> None:
        if self.rects:
            self.slicer.add([unnamed_box(self.rects[0], self.slicer.grid)])


class Redrawing(Drawing):
    """A drag that gives the selected box a new rectangle."""

    def finish(self) -> None:
        if self.rects:
            self.slicer.change("Redraw the box", lambda box: box.at(self.rects[0]))
            self.slicer.tools.choose(SELECT)


class Joining(Drawing):
    """A drag that makes one box of the cells and boxes that it crosses."""

    def finish(self) -> None:
        slicer = self.slicer
        if self.rects:
            boxes, index = joined(slicer.boxes, self.rects[0], slicer.grid, slicer.title, slicer.is_taken)
            slicer.commit("Join cells", boxes)
            slicer.select([index])


class Selecting(Gesture):
    """A drag that selects boxes."""

    def move(self, point: QPointF, snap: bool) -> None:
        self.rects = [self._spanned(point)]

    def finish(self) -> None:
        touched = (index for index, box in enumerate(self.slicer.boxes) if box.rect.gap_to(self.rects[0]) < 0)
        self.slicer.select([*self.slicer.selected, *touched])


class Reshaping(Gesture):
    """Moves the selected boxes, or with `edges` resizes the one."""

    def __init__(self, slicer: Slicer, start: QPointF, edges: Edges = ()) -> None:
        super().__init__(slicer, start)
        self._edges = edges

    def move(self, point: QPointF, snap: bool) -> None:
        by, rects = point - self.start, [box.rect for box in self.slicer.chosen]
        first = rects[0]
        if not self._edges:
            across = self._line("left", first.left + by.x(), snap)
            down = self._line("top", first.top + by.y(), snap)
            self.rects = [rect.moved(across - first.left, down - first.top) for rect in rects]
            return
        bounds: dict[str, Callable[[int], int]] = {
            "left": lambda x: min(x, first.right - least),
            "right": lambda x: max(x, first.left + least),
            "top": lambda y: min(y, first.bottom - least),
            "bottom": lambda y: max(y, first.top + least),
        }
        least = min(TILE, first.width, first.height) if snap else 1
        wanted = {e: getattr(first, e) + (by.x() if e in ("left", "right") else by.y()) for e in self._edges}
        self.rects = [first._replace(**{e: bounds[e](self._line(e, at, snap)) for e, at in wanted.items()})]

    def finish(self) -> None:
        slicer = self.slicer
        changes = {i: slicer.boxes[i].at(rect) for i, rect in zip(slicer.selected, self.rects, strict=False)}
        slicer.commit("Resize the box" if self._edges else "Move boxes", with_changed(slicer.boxes, changes))


class Erasing(Gesture):
    """A drag that erases or restores pixels of a box."""

    def __init__(self, slicer: Slicer, start: QPointF, index: int, *, restore: bool) -> None:
        super().__init__(slicer, start)
        self.index, self.restore = index, restore
        self._last = pixel_at(start)
        self.move(start, False)

    def move(self, point: QPointF, snap: bool) -> None:
        rect = self.slicer.boxes[self.index].rect
        self.pixels |= dict.fromkeys(p for p in line(self._last, pixel_at(point)) if rect.contains(*p))
        self._last = pixel_at(point)

    def finish(self) -> None:
        boxes = self.slicer.boxes
        box = with_erased(boxes[self.index], self.pixels, restore=self.restore)
        self.slicer.commit(
            "Restore pixels" if self.restore else "Erase", with_changed(boxes, {self.index: box})
        )
