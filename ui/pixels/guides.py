"""What the pixel canvas draws around and over the art: grids, outlines and a sheet's labels."""

from collections.abc import Collection, Iterable, Sequence

from PIL.Image import Image, Transpose
from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from asset_manager.pixels.area import Area
from asset_manager.pixels.geometry import Cells, Rect
from ui.widgets import theme
from ui.widgets.pixmaps import screen_pen

_GAP = 6


def rect_of(box: Rect) -> QRectF:
    return QRectF(*box.corner, *box.size)


def draw_pixel_grid(painter: QPainter, area: Rect) -> None:
    painter.setPen(QPen(QColor(128, 128, 128, 80), 0))
    painter.drawLines(
        [QLineF(x, area.top, x, area.bottom) for x in range(area.left, area.right + 1)]
        + [QLineF(area.left, y, area.right, y) for y in range(area.top, area.bottom + 1)]
    )


def draw_cells(painter: QPainter, boxes: Iterable[Rect]) -> None:
    painter.setPen(screen_pen(painter, QColor(96, 150, 225)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRects([rect_of(box) for box in boxes])


def draw_outline(painter: QPainter, area: Area, dash: float) -> None:
    """Black and white, so that it shows on any art."""
    _draw_dashed(painter, [QLineF(*edge) for edge in area.edges], dash, QColor("black"))


def draw_mirror_lines(painter: QPainter, frames: Sequence[Rect], ways: Collection[Transpose]) -> None:
    lines = []
    for box in map(rect_of, frames):
        if Transpose.FLIP_LEFT_RIGHT in ways:
            lines.append(QLineF(box.center().x(), box.top(), box.center().x(), box.bottom()))
        if Transpose.FLIP_TOP_BOTTOM in ways:
            lines.append(QLineF(box.left(), box.center().y(), box.right(), box.center().y()))
    _draw_dashed(painter, lines, 6, QColor(theme.colours().accent))


def _draw_dashed(painter: QPainter, lines: Sequence[QLineF], dash: float, colour: QColor) -> None:
    dashed = screen_pen(painter, colour)
    dashed.setDashPattern([dash, dash])
    for pen in (screen_pen(painter, QColor("white")), dashed):
        painter.setPen(pen)
        painter.drawLines(lines)


def side_by_side(figures: Iterable[Image], art: Rect) -> list[tuple[Rect, Image]]:
    """Places to the right of the art, with the drawn parts standing on its bottom edge."""
    places, left = [], art.right
    for figure in figures:
        drawn = Rect(*figure.getbbox() or (0, 0, *figure.size))
        places.append((Rect.at((left + _GAP - drawn.left, art.bottom - drawn.bottom), figure.size), figure))
        left += _GAP + drawn.width
    return places


def label_room(cells: Cells | None, metrics: QFontMetricsF) -> QSizeF:
    """What the labels take to the left of the sheet and above it."""
    if cells is None:
        return QSizeF(0, 0)
    left = max((metrics.horizontalAdvance(text) + 2 * _GAP for text in cells.rows), default=0)
    return QSizeF(left, metrics.height() + _GAP if cells.columns else 0)


def draw_labels(painter: QPainter, cells: Cells, sheet: QRectF, scale: float, backing: QColor) -> None:
    """In viewport coordinates. Labels stay in sight when the sheet's edge is panned away."""
    metrics = QFontMetricsF(painter.font())
    room, width, height = label_room(cells, metrics), cells.width * scale, cells.height * scale
    left, top = max(0, sheet.left() - room.width()), max(0, sheet.top() - room.height())
    painter.fillRect(QRectF(sheet.left(), top, sheet.width(), room.height()), backing)
    for index, text in enumerate(cells.columns):
        place = QRectF(sheet.left() + index * width, top, width, room.height())
        painter.drawText(
            place, Qt.AlignmentFlag.AlignCenter, metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width)
        )
    painter.fillRect(QRectF(left, top, room.width(), sheet.bottom() - top), backing)
    for index, text in enumerate(cells.rows):
        place = QRectF(left, sheet.top() + index * height, room.width() - _GAP, height)
        painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
