"""Telling two fingers on a trackpad from a mouse wheel, and counting zoom steps."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QWheelEvent

_NOTCH = 120
_PAUSE_MS = 300
"""Events closer together than this belong to one swipe."""


class ScrollReader:
    """Reads the wheel events of one view as panning or zooming."""

    def __init__(self) -> None:
        self._swiped_at: int | None = None
        self._angle = 0

    def pan(self, event: QWheelEvent) -> QPointF | None:
        """How far the fingers moved the content; None if the event zooms.

        Ctrl always zooms, and Windows reports a pinch that way.
        """
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or not self._is_swipe(event):
            return None
        return QPointF(event.pixelDelta()) or QPointF(event.angleDelta()) / 2

    def zoom_steps(self, event: QWheelEvent) -> int:
        """Small turns add up to a step. The glide after the fingers have lifted does not count."""
        if event.phase() != Qt.ScrollPhase.ScrollMomentum:
            self._angle += event.angleDelta().y()
        steps = math.trunc(self._angle / _NOTCH)
        self._angle -= steps * _NOTCH
        return steps

    def _is_swipe(self, event: QWheelEvent) -> bool:
        """macOS and Wayland give a swipe phases. Windows and X11 do not, so there the steps must tell.

        A wheel turns on one axis, by whole notches or by sixths or eighths of one. Fingers move by any
        amount, and so now and then by one of those too.
        """
        if event.phase() != Qt.ScrollPhase.NoScrollPhase:
            return True
        angle = event.angleDelta()
        like_a_wheel = angle.y() and not angle.x() and not (angle.y() % 15 and angle.y() % 20)
        continues = self._swiped_at is not None and 0 <= event.timestamp() - self._swiped_at < _PAUSE_MS
        self._swiped_at = event.timestamp() if continues or not like_a_wheel else None
        return self._swiped_at is not None
