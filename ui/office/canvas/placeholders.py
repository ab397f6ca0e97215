"""Stand-ins for furniture whose type is in no open pack."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRegion

from asset_manager.layout.model import Placement
from ui.office.canvas.marks import draw_boxes
from ui.office.canvas.picture import footprint_rect
from ui.widgets.name_tags import NAME_WIDTH, draw_name, name_box

_COLOUR, _CLEAR = QColor("#d633d6"), QColor(0, 0, 0, 0)


class Placeholders:
    """Draws named stand-ins for furniture of unknown types."""

    def __init__(self, pieces: Sequence[Placement]) -> None:
        self._boxes = [(footprint_rect(placed, None), placed.type) for placed in pieces]
        self._names: list[tuple[QPointF, str]] = []
        self._scale = 0.0

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        scale = painter.transform().m11()
        if scale != self._scale:
            self._scale, self._names = scale, self._with_room(painter)
        reach = NAME_WIDTH / scale
        exposed = exposed.adjusted(-reach, -reach, reach, reach)
        boxes = [box for box, _ in self._boxes if box.intersects(exposed)]
        draw_boxes(painter, boxes, _COLOUR, fill=150)
        for box in boxes if scale >= 1 else ():
            draw_name(painter, box.center(), "?", _CLEAR)
        for centre, name in self._names:
            if exposed.contains(centre):
                draw_name(painter, centre, name)

    def _with_room(self, painter: QPainter) -> list[tuple[QPointF, str]]:
        names, taken = [], QRegion()
        below = painter.fontMetrics().height() / 2 / painter.transform().m11()
        for box, name in self._boxes:
            centre = QPointF(box.center().x(), box.bottom() + below)
            place = name_box(painter, centre, name)[0].toRect()
            if not taken.intersects(place):
                taken = taken.united(place.adjusted(-8, -8, 8, 8))
                names.append((centre, name))
        return names
