"""Lines and marks that the sheet and its preview draw over the art."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.box_status import BoxStatus
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.record import Pixel
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import screen_pen

SELECTED = QColor(0x2F, 0x8F, 0xFF)
_PENDING, _DONE, _IDLE = QColor(0xD0, 0x40, 0xF0), QColor(0x1F, 0xA8, 0x5A), QColor(0x88, 0x88, 0x90)
_TILES = Grid()
_ERASED = QColor(0xFF, 0x30, 0x60, 170)


def rect_of(rect: Rect) -> QRectF:
    return QRectF(rect.left, rect.top, rect.width, rect.height)


def colour_of(status: BoxStatus) -> QColor:
    if status in (BoxStatus.NEW, BoxStatus.CHANGED):
        return _PENDING
    return _DONE if status is BoxStatus.CUT else _IDLE


def outline(
    painter: QPainter,
    rects: Sequence[QRectF],
    colour: QColor,
    *,
    width: int = 1,
    dashed: bool = False,
    fill: int = 0,
) -> None:
    """`fill` is the opacity of the same colour within, of 255."""
    pen = screen_pen(painter, colour, width)
    pen.setStyle(Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.setPen(pen)
    painter.setBrush(
        QColor(colour.red(), colour.green(), colour.blue(), fill) if fill else Qt.BrushStyle.NoBrush
    )
    painter.drawRects(rects)


def tile_lines(painter: QPainter, area: QRectF, origin: tuple[float, float], grid: Grid = _TILES) -> None:
    def steps(start: float, end: float, zero: float, side: int) -> Iterable[float]:
        pitch = side + grid.spacing
        numbers = range(math.ceil((start - zero) / pitch), math.floor((end - zero) / pitch) + 1)
        return (zero + n * pitch for n in numbers)

    painter.setPen(QPen(QColor(128, 128, 128, 90), 0))
    painter.drawLines(
        [
            QLineF(x, area.top(), x, area.bottom())
            for x in steps(area.left(), area.right(), origin[0], grid.width)
        ]
    )
    painter.drawLines(
        [
            QLineF(area.left(), y, area.right(), y)
            for y in steps(area.top(), area.bottom(), origin[1], grid.height)
        ]
    )


def erased_marks(painter: QPainter, pixels: Iterable[Pixel]) -> None:
    for x, y in pixels:
        painter.fillRect(QRectF(x, y, 1, 1), _ERASED)


def in_art_pixels(view: PixelView, screen_pixels: float) -> float:
    return screen_pixels * view.devicePixelRatio() / view.zoom
