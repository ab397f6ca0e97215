"""A sheet with its frames outlined and named."""

from collections.abc import Sequence

from PIL.Image import Image
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from asset_manager.characters.mapping import Box
from ui.character.board import MARK
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of


class SheetView(PixelView):
    """Shows a sheet with its frames outlined and named."""

    def __init__(self, name: str) -> None:
        super().__init__(name, largest_fit=8)
        self.setMinimumSize(230, 196)
        self.setViewportUpdateMode(PixelView.ViewportUpdateMode.FullViewportUpdate)
        self._picture = self.scene().addPixmap(QPixmap())
        self._frames: Sequence[tuple[Box, str]] = ()

    def show_sheet(self, image: Image, frames: Sequence[tuple[Box, str]]) -> None:
        self._picture.setPixmap(pixmap_of(image))
        self._frames = frames
        self.set_content(QRectF(0, 0, *image.size))
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        transform, metrics = painter.transform(), QFontMetricsF(self.font())
        painter.save()
        painter.resetTransform()
        painter.setFont(self.font())
        for (left, top, right, bottom), text in self._frames:
            box = transform.mapRect(QRectF(left, top, right - left, bottom - top))
            painter.setPen(QPen(MARK, 0))
            painter.drawRect(box)
            if text:
                tag = QRectF(box.left(), box.top(), metrics.horizontalAdvance(text) + 8, metrics.height())
                painter.fillRect(tag, MARK)
                painter.setPen(QColor("white"))
                painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()
