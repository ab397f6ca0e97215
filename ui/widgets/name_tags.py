"""Names that are drawn over art."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

NAME_WIDTH, _PADDING = 130, 6
_BEHIND = QColor(0, 0, 0, 150)


def name_box(painter: QPainter, centre: QPointF, text: str) -> tuple[QRectF, str]:
    """Where on the screen a name goes, and as much of it as is shown."""
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, NAME_WIDTH)
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + _PADDING, metrics.height())
    box.moveCenter(painter.transform().map(centre))
    return box, text


def draw_name(painter: QPainter, centre: QPointF, text: str, behind: QColor = _BEHIND) -> None:
    """At the same size at any zoom."""
    transform, (box, text) = painter.transform(), name_box(painter, centre, text)
    painter.resetTransform()
    painter.fillRect(box, behind)
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.setTransform(transform)


def side_by_side(
    metrics: QFontMetrics, names: Sequence[tuple[str, QPointF]], within: QRectF
) -> Iterator[tuple[str, QPointF]]:
    """Each shortened to stay inside, and to leave its neighbours on the same line their half of the way."""
    for index, (text, centre) in enumerate(names):
        ways = [other - centre for n, (_, other) in enumerate(names) if n != index]
        gaps = [abs(way.x()) for way in ways if abs(way.y()) < metrics.height()]
        room = min(2 * (centre.x() - within.left()), 2 * (within.right() - centre.x()), *gaps)
        yield metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(room) - _PADDING - 1), centre
