"""A picture of an office to look at or to choose."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ui.widgets.name_tags import draw_name, side_by_side
from ui.widgets.pixmaps import pixmap_of
from ui.widgets.theme import small_font

_MARGIN = 8


class Preview(NamedTuple):
    """A picture of an office, and the line below it."""

    picture: Image | None
    caption: str
    names: Sequence[tuple[str, float, float]] = ()
    """Each with its place in the picture."""


class PreviewButton(QAbstractButton):
    """Shows a preview as large as it has room for."""

    double_clicked = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 140)
        self.preview = Preview(None, "")
        self._scaled: QPixmap | None = None

    def show_preview(self, preview: Preview) -> None:
        self.preview, self._scaled = preview, None
        self.setAccessibleDescription(preview.caption)
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = self.palette(), self.fontMetrics().height()
        inner = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(colours.base())
            painter.setPen(QPen(colours.highlight(), 3) if self.isChecked() else QPen(colours.mid(), 1))
            painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), 5, 5)
            if self.hasFocus():
                painter.setPen(QPen(colours.text(), 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(self.rect().adjusted(6, 6, -6, -6), 3, 3)
            painter.setPen(colours.text().color())
            place = Qt.AlignmentFlag.AlignCenter
            if self.preview.picture:
                self._draw_picture(painter, self.preview.picture, inner.adjusted(0, 0, 0, -line - 4))
                place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(inner, place | Qt.TextFlag.TextWordWrap, self.preview.caption)

    def _draw_picture(self, painter: QPainter, picture: Image, room: QRect) -> None:
        """Enlarged only by a whole factor, so that pixels stay crisp."""
        ratio = self.devicePixelRatio()
        scale = ratio * min(room.width() / picture.width, room.height() / picture.height)
        size = QSize(*picture.size) * (int(scale) or scale)
        if self._scaled is None or self._scaled.size() != size:
            modes = Qt.TransformationMode
            mode = modes.SmoothTransformation if scale < 1 else modes.FastTransformation
            self._scaled = pixmap_of(picture).scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, mode)
            self._scaled.setDevicePixelRatio(ratio)
        corner = room.center() - QRect(QPoint(), size / ratio).center()
        painter.drawPixmap(corner, self._scaled)
        painter.save()
        painter.setFont(small_font(self.font()))
        zoom = size.width() / ratio / picture.width
        names = [(name, QPointF(corner) + QPointF(x, y) * zoom) for name, x, y in self.preview.names]
        for name, centre in side_by_side(painter.fontMetrics(), names, QRectF(room)):
            draw_name(painter, centre, name)
        painter.restore()
