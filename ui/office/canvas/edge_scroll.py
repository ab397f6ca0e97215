"""Scrolling while a drag is held beyond the edge of the view."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from ui.state.clock import Clock
from ui.widgets.pixel_view import PixelView

_SLOWEST, _FASTEST, _GAIN = 120, 1200, 10
"""Screen pixels a second, and how many more for each pixel beyond the edge."""


class EdgeScroll:
    def __init__(self, view: PixelView, clock: Clock, drag_to: Callable[[QPointF], None]) -> None:
        """`drag_to` is given the scene point that has come under the resting pointer."""
        self._view, self._clock, self._drag_to = view, clock, drag_to
        self._position = self._speed = QPointF()

    def hold(self, position: QPointF) -> None:
        size = self._view.viewport().size()
        self._position = position
        self._speed = QPointF(_speed(position.x(), size.width()), _speed(position.y(), size.height()))
        self._clock.listen(self._step, not self._speed.isNull())

    def stop(self) -> None:
        self._clock.listen(self._step, False)

    def _step(self, seconds: float) -> None:
        self._view.pan(self._speed * seconds)
        self._drag_to(self._view.to_scene(self._position))


def _speed(position: float, length: int) -> float:
    if 0 <= position < length:
        return 0
    beyond = max(-position, position - length)
    return min(_SLOWEST + beyond * _GAIN, _FASTEST) * (-1 if position < 0 else 1)
