from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetrics

from ui.widgets.name_tags import side_by_side


def test_only_names_that_would_cover_a_neighbour_are_shortened(qapp):
    metrics, long = QFontMetrics(qapp.font()), "Platform and tools"
    apart = metrics.horizontalAdvance(long) // 2
    names = [(long, QPointF(0, 0)), ("A", QPointF(apart, 2)), (long, QPointF(0, 60))]
    first, second, below = (name for name, _ in side_by_side(metrics, names))
    assert 0 < metrics.horizontalAdvance(first) < apart and (second, below) == ("A", long)
