"""Names that are drawn over art."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

NAME_WIDTH = 130
_BEHIND = QColor(0, 0, 0, 150)


def name_box(painter: QPainter, centre: QPointF, text: str) -> tuple[QRectF, str]:
    """Where on the screen a name goes, and as much of it as is shown."""
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, NAME_WIDTH)
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height())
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
