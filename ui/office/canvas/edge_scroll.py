"""Scrolling while a drag is held beyond the edge of the view."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from ui.state.clock import Clock
from ui.widgets.pixel_view import PixelView

_SLOWEST, _FASTEST, _GAIN = 120, 1200, 10
"""Screen pixels a second, and how many more for each pixel beyond the edge."""
_MARGIN = 24


class EdgeScroll:
    """Scrolls a view while a drag is held beyond its edge."""

    def __init__(self, view: PixelView, clock: Clock, drag_to: Callable[[QPointF], None]) -> None:
        """`drag_to` is given the scene point that has come under the resting pointer."""
        self._view, self._clock, self._drag_to = view, clock, drag_to
        self._position = self._speed = QPointF()
        self.limit = QRectF()
        """The part of the scene to scroll over. If it grew with the drag, the scrolling would never end."""

    def hold(self, position: QPointF) -> None:
        size = self._view.viewport().size()
        self._position = position
        self._speed = QPointF(_speed(position.x(), size.width()), _speed(position.y(), size.height()))
        self._clock.listen(self._step, not self._speed.isNull())

    def stop(self) -> None:
        self._clock.listen(self._step, False)

    def _step(self, seconds: float) -> None:
        view, step = self._view, self._speed * seconds
        content = view.viewportTransform().mapRect(self.limit)
        room = QRectF(view.viewport().rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        # No further than the content's own edge, or the office would be lost from view.
        x = min(max(step.x(), min(content.left() - room.left(), 0)), max(content.right() - room.right(), 0))
        y = min(max(step.y(), min(content.top() - room.top(), 0)), max(content.bottom() - room.bottom(), 0))
        if x or y:
            view.pan(QPointF(x, y))
            self._drag_to(view.to_scene(self._position))


def _speed(position: float, length: int) -> float:
    if 0 <= position < length:
        return 0
    beyond = max(-position, position - length)
    return min(_SLOWEST + beyond * _GAIN, _FASTEST) * (-1 if position < 0 else 1)
