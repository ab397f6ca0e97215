from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetrics

from ui.widgets.name_tags import side_by_side


def test_only_names_that_would_cover_a_neighbour_are_shortened(qapp):
    metrics, long = QFontMetrics(qapp.font()), "Platform and tools"
    apart = metrics.horizontalAdvance(long) // 2
    names = [(long, QPointF(0, 0)), ("A", QPointF(apart, 2)), (long, QPointF(0, 60))]
    first, second, below = (name for name, _ in side_by_side(metrics, names, QRectF(-500, 0, 1000, 100)))
    assert 0 < metrics.horizontalAdvance(first) < apart and (second, below) == ("A", long)


def test_a_name_near_either_edge_is_shortened_to_stay_inside(qapp):
    metrics, long = QFontMetrics(qapp.font()), "Platform and tools"
    inset = metrics.horizontalAdvance(long) // 3
    names = [(long, QPointF(inset, 0)), (long, QPointF(1000 - inset, 60))]
    widths = [
        metrics.horizontalAdvance(name) for name, _ in side_by_side(metrics, names, QRectF(0, 0, 1000, 100))
    ]
    assert len(widths) == 2 and all(0 < width < 2 * inset for width in widths)
