"""The sheet with its boxes."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from asset_manager.art.tiles import TILE
from asset_manager.pixels.colours import colour_at
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.box_status import BoxStatus
from asset_manager.slicing.boxes import halves
from asset_manager.slicing.naming import sprite_id_of
from ui.sheet import marks
from ui.sheet.gestures import Drawing, Edges, Erasing, Gesture, Reshaping, Selecting, nearest_line, pixel_at
from ui.sheet.slicer import Slicer, Tool
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of

_GRIP, _CLICK = 5, 4
"""In pixels of the screen: how near an edge is grabbed, and how far a click may slip."""
_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_EDGE_CURSORS: dict[Edges, Qt.CursorShape] = {
    **dict.fromkeys([("left",), ("right",)], Qt.CursorShape.SizeHorCursor),
    **dict.fromkeys([("top",), ("bottom",)], Qt.CursorShape.SizeVerCursor),
    **dict.fromkeys([("left", "top"), ("right", "bottom")], Qt.CursorShape.SizeFDiagCursor),
    **dict.fromkeys([("right", "top"), ("left", "bottom")], Qt.CursorShape.SizeBDiagCursor),
}


class SheetCanvas(PixelView):
    """The view of a sheet with its boxes."""

    def __init__(self, slicer: Slicer) -> None:
        super().__init__("Sheet", largest_fit=8)
        self._slicer = slicer
        self._picture = self.scene().addPixmap(pixmap_of(slicer.art))
        self._gesture: Gesture | None = None
        self._dragged = False
        self._hovered: int | None = None
        self._ghosts: list[QRectF] = []
        self._box_states: object = None
        self._outlines: dict[BoxStatus, list[QRectF]] = {}
        slicer.changed.connect(self._follow)

    def show_ghosts(self, rects: list[Rect]) -> None:
        """Boxes that are only proposed."""
        self._ghosts = [marks.rect_of(rect) for rect in rects]
        self.viewport().update()

    def cancel(self) -> None:
        """Backs out one step: of the drag, else of the tool, else of the selection."""
        if self._gesture:
            self._gesture = None
            self.viewport().update()
        elif self._slicer.tool is not Tool.SELECT:
            self._slicer.take(Tool.SELECT)
        else:
            self._slicer.select([])

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        slicer, is_left = self._slicer, event.button() == Qt.MouseButton.LeftButton
        slicer.select(slicer.selected)
        under = slicer.box_at(point.x(), point.y())
        self._gesture, self._dragged = None, slicer.tool is Tool.ERASE
        if slicer.tool is Tool.ERASE:
            index = next(
                (i for i in slicer.selected if slicer.boxes[i].rect.contains(point.x(), point.y())), under
            )
            if index is None:
                slicer.workspace.refuse("The eraser works within a box. Add one first.")
            else:
                slicer.select([index])
                self._gesture = Erasing(slicer, point, index, restore=not is_left)
        elif not is_left:
            if under is not None and under not in slicer.selected:
                slicer.select([under])
        elif slicer.tool is Tool.SELECT:
            self._gesture = self._grab(point, under, bool(event.modifiers() & _ADDING))
        elif slicer.tool is Tool.BACKGROUND:
            with slicer.workspace.refusing():
                self._pick_background(point)
        elif slicer.tool is Tool.SPLIT:
            if under is not None:
                with slicer.workspace.refusing():
                    slicer.split(under, self._halves(under, point, event))
        else:
            self._gesture = Drawing(slicer, point)

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        slicer, gesture = self._slicer, self._gesture
        text = "{}, {}".format(*pixel_at(point))
        if gesture:
            self._dragged |= (point - gesture.start).manhattanLength() >= min(self._in_scene(_CLICK), TILE)
            if self._dragged:
                gesture.move(point, self._snaps(event))
                text += "".join(f" · {rect.width}×{rect.height}" for rect in gesture.rects[:1])
        else:
            self._hover(point, event)
            if self._hovered is not None:
                box = slicer.boxes[self._hovered]
                text = f"{sprite_id_of(box)} · {box.width}×{box.height} · {text}"
        slicer.workspace.pointer_text.emit(text)
        self.viewport().update()

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        gesture, self._gesture = self._gesture, None
        slicer, under = self._slicer, self._slicer.box_at(point.x(), point.y())
        if gesture and self._dragged:
            with slicer.workspace.refusing():
                gesture.finish()
        elif isinstance(gesture, Selecting):
            others = [index for index in slicer.selected if index != under]
            slicer.select(others if under is None or under in slicer.selected else [*others, under])
        elif gesture and slicer.tool is Tool.SELECT:
            slicer.select([] if under is None else [under])
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the selected boxes, and with Ctrl resize them; Shift makes the step a tile."""
        way = _ARROWS.get(Qt.Key(event.key()))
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
        slicer, gesture = self._slicer, self._gesture
        if slicer.shows_grid and self.zoom >= 1:
            marks.tile_lines(painter, self.content.intersected(rect))
        for standing, rects in self._outlines.items():
            idle = standing not in (BoxStatus.NEW, BoxStatus.CHANGED, BoxStatus.CUT)
            marks.outline(painter, rects, marks.colour_of(standing), dashed=idle, fill=110 if idle else 0)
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
        if len(chosen) == 1 and slicer.tool is Tool.SELECT and not (gesture and self._dragged):
            left, top, right, bottom = chosen[0].rect
            half = self._in_scene(3)
            grips = [
                QRectF(x - half, y - half, 2 * half, 2 * half) for x in (left, right) for y in (top, bottom)
            ]
            marks.outline(painter, grips, QColor(Qt.GlobalColor.white), fill=255)
            marks.outline(painter, grips, marks.SELECTED)

    def _follow(self) -> None:
        slicer = self._slicer
        if slicer.box_states is not self._box_states:
            # An undo in the middle of a drag takes away what the drag holds.
            self._box_states, self._hovered, self._gesture = slicer.box_states, None, None
            self._outlines = {
                wanted: [
                    QRectF(box.x, box.y, box.width, box.height)
                    for box, standing, _, _ in slicer.box_states
                    if standing is wanted
                ]
                for wanted, count in slicer.counts.items()
                if count
            }
            self._picture.setPixmap(pixmap_of(slicer.art))
            self.set_content(QRectF(0, 0, *slicer.art.size))
        self.show_ghosts([])

    def _grab(self, point: QPointF, under: int | None, adding: bool) -> Gesture:
        slicer = self._slicer
        if adding:
            return Selecting(slicer, point)
        if edges := self._edges_at(point):
            return Reshaping(slicer, point, edges)
        if under is None:
            return Drawing(slicer, point)
        if under not in slicer.selected:
            slicer.select([under])
        return Reshaping(slicer, point)

    def _hover(self, point: QPointF, event: QMouseEvent) -> None:
        slicer = self._slicer
        self._hovered, self._ghosts = slicer.box_at(point.x(), point.y()), []
        cursor = Qt.CursorShape.CrossCursor
        if slicer.tool is Tool.SELECT:
            resting = cursor if self._hovered is None else Qt.CursorShape.ArrowCursor
            cursor = _EDGE_CURSORS.get(self._edges_at(point), resting)
        elif slicer.tool is Tool.SPLIT and self._hovered is not None:
            self.show_ghosts(self._halves(self._hovered, point, event))
        elif slicer.tool is Tool.ERASE:
            self.show_ghosts([Rect(0, 0, 1, 1).moved(*pixel_at(point))])
        self.setCursor(cursor)

    def _halves(self, index: int, point: QPointF, event: QMouseEvent) -> list[Rect]:
        """At the nearest tile line if it snaps and there is one within the box, else at the pointer."""
        rect = self._slicer.boxes[index].rect
        level = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        position, start, end = (
            (point.y(), rect.top, rect.bottom) if level else (point.x(), rect.left, rect.right)
        )
        lines = range(start - start % TILE + TILE, end, TILE) if self._snaps(event) else ()
        at = min(lines, key=lambda line: abs(line - position), default=nearest_line(position, False))
        return halves(rect, at, level=level)

    def _edges_at(self, point: QPointF) -> Edges:
        if len(self._slicer.selected) != 1:
            return ()
        rect, grip = self._slicer.chosen[0].rect, self._in_scene(_GRIP)
        if not marks.rect_of(rect).adjusted(-grip, -grip, grip, grip).contains(point):
            return ()
        # Within a small box, most of it must still move it.
        across, down = min(grip, rect.width / 4), min(grip, rect.height / 4)
        beyond = {
            "left": point.x() <= rect.left + across,
            "right": point.x() >= rect.right - across,
            "top": point.y() <= rect.top + down,
            "bottom": point.y() >= rect.bottom - down,
        }
        return tuple(edge for edge, is_near in beyond.items() if is_near)

    def _pick_background(self, point: QPointF) -> None:
        slicer, image = self._slicer, self._slicer.target.blob.image
        if Rect(0, 0, *image.size).contains(point.x(), point.y()):
            red, green, blue, alpha = colour_at(image, pixel_at(point))
            slicer.set_background((red, green, blue) if alpha else None)
            slicer.take(Tool.SELECT)

    def _snaps(self, event: QMouseEvent) -> bool:
        return self._slicer.snaps != bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)

    def _in_scene(self, screen_pixels: float) -> float:
        return screen_pixels * self.devicePixelRatio() / self.zoom
