"""A sheet with its frames outlined and named."""

from collections.abc import Callable, Sequence

from PIL.Image import Image
from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QFontMetricsF, QMouseEvent, QPainter, QPalette, QPen, QPixmap

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH
from asset_manager.characters.mapping import Box
from ui.character.board import MARK
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of, thumbnail

_DRAGGED_SIDE = 64


class SheetView(PixelView):
    """Shows a sheet with its frames outlined and named. Its frames may be dragged onto another."""

    dropped = Signal(QPointF, QPointF)
    """Where a drag began on this sheet, and where it ended on the other."""
    double_clicked = Signal(QPointF)

    def __init__(self, name: str) -> None:
        super().__init__(name, largest_fit=8)
        self.setMinimumSize(230, 196)
        self.setViewportUpdateMode(PixelView.ViewportUpdateMode.FullViewportUpdate)
        self.frame_at: Callable[[float, float], Box] | None = None
        self._picture = self.scene().addPixmap(QPixmap())
        self._image: Image | None = None
        self._frames: Sequence[tuple[Box, str]] = ()
        self._headings: tuple[Sequence[str], Sequence[str]] = (), ()
        self._target: SheetView | None = None
        self._drag_start: QPointF | None = None
        self._aimed_at: QPointF | None = None

    def show_sheet(self, image: Image, frames: Sequence[tuple[Box, str]]) -> None:
        self._picture.setPixmap(pixmap_of(image))
        self._image, self._frames = image, frames
        self.set_content(QRectF(0, 0, *image.size))
        self.viewport().update()

    def show_headings(self, columns: Sequence[str], rows: Sequence[str]) -> None:
        """Names for the columns and rows of a sheet that Pixel Agents reads."""
        self._headings = columns, rows

    def drag_onto(self, target: "SheetView") -> None:
        self._target = target
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def aim_at(self, point: QPointF | None) -> None:
        """Marks the frame on which a drag would end."""
        self._aimed_at = point
        self.viewport().update()

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        if self._image and self.frame_at and self.content.contains(point):
            self._drag_start, frame = point, self._image.crop(self.frame_at(point.x(), point.y()))
            self.setCursor(QCursor(thumbnail(frame, _DRAGGED_SIDE, self.devicePixelRatio())))

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        if self._target and self._drag_start is not None:
            self._target.aim_at(self._target.point_under(event))

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        start, self._drag_start = self._drag_start, None
        if self._target and start is not None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
            self._target.aim_at(None)
            if (end := self._target.point_under(event)) is not None:
                self.dropped.emit(start, end)

    def pointer_double_clicked(self, point: QPointF, event: QMouseEvent) -> None:
        self.double_clicked.emit(point)

    def point_under(self, event: QMouseEvent) -> QPointF | None:
        """The place on this sheet of an event that another view received."""
        position = self.viewport().mapFromGlobal(event.globalPosition())
        return self.to_scene(position) if self.viewport().rect().contains(position.toPoint()) else None

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        transform, metrics = painter.transform(), QFontMetricsF(self.font())
        painter.save()
        painter.resetTransform()
        painter.setFont(self.font())
        for (left, top, right, bottom), text in self._frames:
            frame = QRectF(left, top, right - left, bottom - top)
            box = transform.mapRect(frame)
            painter.setPen(
                QPen(MARK, 4 if self._aimed_at is not None and frame.contains(self._aimed_at) else 0)
            )
            painter.drawRect(box)
            if text:
                tag = QRectF(box.left(), box.top(), metrics.horizontalAdvance(text) + 8, metrics.height())
                painter.fillRect(tag, MARK)
                painter.setPen(QColor("white"))
                painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
        painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
        for column, text in enumerate(self._headings[0]):
            box = transform.mapRect(QRectF(column * FRAME_WIDTH, 0, FRAME_WIDTH, 0))
            if metrics.horizontalAdvance(text) <= box.width():
                painter.drawText(box.adjusted(0, -metrics.height(), 0, 0), Qt.AlignmentFlag.AlignCenter, text)
        for row, text in enumerate(self._headings[1]):
            box = transform.mapRect(QRectF(0, row * FRAME_HEIGHT, 0, FRAME_HEIGHT))
            box.adjust(-metrics.horizontalAdvance(text) - 12, 0, 0, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()
