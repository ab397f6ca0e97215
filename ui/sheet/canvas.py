"""The sheet with its boxes."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from asset_manager.art.tiles import TILE
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.box_status import BoxStatus
from asset_manager.slicing.naming import sprite_id_of
from ui.sheet import marks
from ui.sheet.gestures import Erasing
from ui.sheet.slicer import SELECT, Slicer
from ui.sheet.tools import TOOLS, SheetTool
from ui.widgets.keys import ARROWS
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of
from ui.widgets.tool import Pointer


class SheetCanvas(PixelView):
    """The view of a sheet with its boxes."""

    def __init__(self, slicer: Slicer) -> None:
        super().__init__("Sheet", largest_fit=8)
        self._slicer = slicer
        self._picture = self.scene().addPixmap(pixmap_of(slicer.art))
        self._hovered: int | None = None
        self._ghosts: list[QRectF] = []
        self._box_states: object = None
        self._outlines: dict[BoxStatus, list[QRectF]] = {}
        slicer.tools.add(*(kind(slicer, self) for kind in TOOLS))
        slicer.tools.chosen.connect(self._end_drags)
        slicer.changed.connect(self._follow)

    @property
    def tool(self) -> SheetTool:
        tool: SheetTool = self._slicer.tools.current
        return tool

    def show_ghosts(self, rects: list[Rect]) -> None:
        """Boxes that are only proposed."""
        self._ghosts = [marks.rect_of(rect) for rect in rects]
        self.viewport().update()

    def cancel(self) -> None:
        """Backs out one step: of the drag, else of the tool, else of the selection."""
        if self.tool.gesture:
            self._end_drags()
        elif not self._slicer.tools.is_chosen(SELECT):
            self._slicer.tools.choose(SELECT)
        else:
            self._slicer.select([])

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        slicer, pointer = self._slicer, _pointer(point, event)
        slicer.select(slicer.selected)
        self.tool.cancel()
        if self.tool.takes_right_button or not pointer.right:
            with slicer.workspace.refusing():
                self.tool.press(pointer)
        elif (under := slicer.box_at(pointer.x, pointer.y)) is not None and under not in slicer.selected:
            slicer.select([under])

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        slicer, tool, pointer = self._slicer, self.tool, _pointer(point, event)
        text = "{}, {}".format(*pointer.pixel)
        if tool.gesture:
            tool.drag(pointer)
            text += "".join(f" · {rect.width}×{rect.height}" for rect in tool.gesture.rects[:1])
        else:
            self._hovered = slicer.box_at(pointer.x, pointer.y)
            self.show_ghosts(tool.ghosts(pointer))
            self.setCursor(tool.cursor_at(pointer))
            if self._hovered is not None:
                box = slicer.boxes[self._hovered]
                text = f"{sprite_id_of(box)} · {box.width}×{box.height} · {text}"
        slicer.workspace.pointer_text.emit(text)
        self.viewport().update()

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        with self._slicer.workspace.refusing():
            self.tool.release(_pointer(point, event))
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the selected boxes, and with Ctrl resize them; Shift makes the step a tile."""
        way = ARROWS.get(event.key())
        if way is None or not self._slicer.selected:
            super().keyPressEvent(event)
            return
        step = TILE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        across, down = way[0] * step, way[1] * step
        resizes = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)

        def nudged(rect: Rect) -> Rect:
            moved = rect.moved(across, down)
            return moved._replace(left=rect.left, top=rect.top) if resizes else moved

        with self._slicer.workspace.refusing():
            label = "Resize boxes" if resizes else "Move boxes"
            self._slicer.change(label, lambda box: box.at(nudged(box.rect)), merge=(self._slicer, label))

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self._slicer.workspace.pointer_text.emit("")
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        slicer, gesture = self._slicer, self.tool.gesture
        if slicer.shows_grid and self.zoom >= 1:
            marks.tile_lines(painter, self.content.intersected(rect), (slicer.grid.margin,) * 2, slicer.grid)
        for status, rects in self._outlines.items():
            idle = status not in (BoxStatus.NEW, BoxStatus.CHANGED, BoxStatus.CUT)
            marks.outline(painter, rects, marks.colour_of(status), dashed=idle, fill=110 if idle else 0)
        if self._hovered is not None:
            marks.outline(painter, [marks.rect_of(slicer.boxes[self._hovered].rect)], marks.SELECTED, fill=30)
        chosen = slicer.chosen
        marks.outline(painter, [marks.rect_of(box.rect) for box in chosen], marks.SELECTED, width=2, fill=30)
        erased = {pixel for box in chosen for pixel in box.erased if box.rect.contains(*pixel)}
        if isinstance(gesture, Erasing):
            erased = erased - gesture.pixels.keys() if gesture.restore else erased | gesture.pixels.keys()
        marks.erased_marks(painter, erased)
        proposed = [marks.rect_of(each) for each in gesture.rects] if gesture else self._ghosts
        marks.outline(painter, proposed, marks.SELECTED, fill=50)
        if len(chosen) == 1 and slicer.tools.is_chosen(SELECT) and not self.tool.dragged:
            left, top, right, bottom = chosen[0].rect
            half = marks.in_art_pixels(self, 3)
            grips = [
                QRectF(x - half, y - half, 2 * half, 2 * half) for x in (left, right) for y in (top, bottom)
            ]
            marks.outline(painter, grips, QColor(Qt.GlobalColor.white), fill=255)
            marks.outline(painter, grips, marks.SELECTED)

    def _follow(self) -> None:
        slicer = self._slicer
        if slicer.box_states is not self._box_states:
            # An undo in the middle of a drag takes away what the drag holds.
            self._box_states, self._hovered = slicer.box_states, None
            self._end_drags()
            self._outlines = {
                wanted: [
                    QRectF(box.x, box.y, box.width, box.height)
                    for box, status, _, _ in slicer.box_states
                    if status is wanted
                ]
                for wanted, count in slicer.counts.items()
                if count
            }
            self._picture.setPixmap(pixmap_of(slicer.art))
            self.set_content(QRectF(0, 0, *slicer.art.size))
        self.show_ghosts([])

    def _end_drags(self) -> None:
        for tool in self._slicer.tools:
            tool.cancel()
        self.viewport().update()


def _pointer(point: QPointF, event: QMouseEvent) -> Pointer:
    return Pointer(point.x(), point.y(), event.modifiers(), event.button() != Qt.MouseButton.LeftButton)
