"""A view of pixel art that zooms by whole device pixels and pans freely."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from ui.widgets import theme
from ui.widgets.pixmaps import checkerboard
from ui.widgets.scrolling import ScrollReader

ZOOMS = (0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48)
_PAN_ROOM = 12_000
# Keeps rounding errors from putting the first device pixel of an art pixel into its neighbour.
_NUDGE = QPointF(1e-6, 1e-6)
# A scaled display can put the art on half a device pixel, which neighbours round apart, leaving a seam.
_OFF_THE_HALF = 1 / 8


def _step_of(zoom: float) -> int:
    """The index of the nearest of ZOOMS."""
    return min(range(len(ZOOMS)), key=lambda index: abs(math.log(ZOOMS[index] / zoom)))


class Viewpoint(NamedTuple):
    """Where a view looks, exactly enough to come back to."""

    centre: QPointF
    zoom: float
    fitted: bool


class PixelView(QGraphicsView):
    """A zoomable view of pixel art. Scene units are art pixels; `zoom` is device pixels for each.

    It keeps its content fitted until the user zooms or pans.
    """

    zoom_changed = Signal()

    def __init__(
        self, name: str, *, checkered: bool = True, largest_fit: float = 16, fit_zooms: Sequence[float] = ()
    ) -> None:
        """`fit_zooms` are those that fitting may choose besides the usual steps."""
        super().__init__()
        self.setAccessibleName(name)
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setSceneRect(-_PAN_ROOM, -_PAN_ROOM, 2 * _PAN_ROOM, 2 * _PAN_ROOM)
        self.setMouseTracking(True)
        # A graphics view takes drops by default, and would keep files from the window.
        self.setAcceptDrops(False)
        # drawBackground covers every pixel, and each further fill costs a tenth of a frame.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.checkered = checkered
        self.content = QRectF(0, 0, 16, 16)
        self.zoom: float = 1
        self.fitted = True
        self._fit_zooms, self._largest_fit = (*ZOOMS, *fit_zooms), largest_fit
        self._space_held = False
        self._pan_from: QPointF | None = None
        self._scrolling = ScrollReader()
        self._pinched_to: float | None = None
        """The zoom that the fingers of a running pinch ask for, between the steps."""

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        pass

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        pass

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        pass

    def pointer_double_clicked(self, point: QPointF, event: QMouseEvent) -> None:
        self.pointer_pressed(point, event)

    def to_scene(self, position: QPointF) -> QPointF:
        """Unlike mapToScene, agrees with the device pixels that a scaled display paints."""
        ratio, transform = self.devicePixelRatio(), self.viewportTransform()
        corner = self.viewport().mapTo(self.window(), QPointF())
        origin = (corner + QPointF(transform.dx(), transform.dy())) * ratio
        painted_at = QPointF(math.floor(origin.x() + 0.5), math.floor(origin.y() + 0.5))
        return ((corner + position) * ratio - painted_at + _NUDGE) / self.zoom

    @property
    def centre(self) -> QPointF:
        return self.to_scene(QRectF(self.viewport().rect()).center())

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.centre, self.zoom, self.fitted)

    def return_to(self, viewpoint: Viewpoint) -> None:
        self.look_at(viewpoint.centre, viewpoint.zoom)
        # Centring rounds, and the view would creep with each return.
        self._scroll((viewpoint.centre - self.centre) * self.transform().m11())
        self.fitted = viewpoint.fitted

    def set_content(self, rect: QRectF) -> None:
        """The part of the scene that is checkered and that `fit` shows."""
        if rect != self.content:
            self.content = rect
            self.viewport().update()
            if self.fitted:
                self.fit()

    def fit(self) -> None:
        room = (self.viewport().size().toSizeF()) * self.devicePixelRatio()
        most = min(room.width() / max(self.content.width(), 1), room.height() / max(self.content.height(), 1))
        # The limit is on how large the art looks, so a dense screen gets more device pixels.
        most = min(most, self._largest_fit * self.devicePixelRatio())
        self.look_at(
            self.content.center(), max(zoom for zoom in self._fit_zooms if zoom <= max(most, ZOOMS[0]))
        )
        self.fitted = True

    def look_at(self, centre: QPointF, zoom: float) -> None:
        self.zoom, self.fitted = zoom, False
        ratio = self.devicePixelRatio()
        scale, shift = zoom / ratio, 0 if ratio.is_integer() else _OFF_THE_HALF / ratio
        self.setTransform(QTransform(scale, 0, 0, scale, shift, shift))
        self.centerOn(centre)
        self.zoom_changed.emit()

    def zoom_by(self, steps: int, at: QPointF | None = None) -> None:
        """`at` is the viewport position that stays put; by default the middle."""
        held = self.to_scene(at) if at is not None else self.centre
        # From between two steps, the first is to the next of them.
        start = bisect_right(ZOOMS, self.zoom) - 1 if steps > 0 else bisect_left(ZOOMS, self.zoom)
        self.look_at(held, ZOOMS[max(0, min(len(ZOOMS) - 1, start + steps))])
        if at is not None:
            self._scroll(self.viewportTransform().map(held) - at)

    def pan(self, by: QPointF) -> None:
        self.fitted = False
        self._scroll(by)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not (self.checkered and self.content.contains(rect)):
            painter.fillRect(rect, QColor(theme.colours().canvas))
        if self.checkered:
            brush = checkerboard()
            brush.setTransform(QTransform.fromScale(1 / self.zoom, 1 / self.zoom))
            painter.fillRect(self.content.intersected(rect), brush)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            if self.fitted:
                self.fit()
            else:
                self.look_at(self.centre, self.zoom)
        elif isinstance(event, QNativeGestureEvent):
            self._follow_gesture(event)
            event.accept()
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self.fit()
        elif event.oldSize().isValid():
            grown = event.size() - event.oldSize()
            self._scroll(QPointF(-grown.width() / 2, -grown.height() / 2))

    def wheelEvent(self, event: QWheelEvent) -> None:
        moved = self._scrolling.pan(event)
        if moved is None:
            if steps := self._scrolling.zoom_steps(event):
                self.zoom_by(steps, event.position())
        elif not moved.isNull():
            self.pan(-moved)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.MiddleButton or self._space_held:
            self._pan_from = event.position()
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.pointer_double_clicked(self.to_scene(event.position()), event)
        else:
            self.pointer_pressed(self.to_scene(event.position()), event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None:
            self.pointer_moved(self.to_scene(event.position()), event)
        else:
            step = QPointF((self._pan_from - event.position()).toPoint())
            self._pan_from -= step
            self.pan(step)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None:
            self.pointer_released(self.to_scene(event.position()), event)
        self._pan_from = None

    def _follow_gesture(self, event: QNativeGestureEvent) -> None:
        """A pinch zooms at the fingers, and a double tap with two of them fits."""
        match event.gestureType():
            case Qt.NativeGestureType.ZoomNativeGesture:
                wanted = (self._pinched_to or self.zoom) * (1 + event.value())
                self._pinched_to = max(ZOOMS[0], min(ZOOMS[-1], wanted))
                if steps := _step_of(self._pinched_to) - _step_of(self.zoom):
                    self.zoom_by(steps, self.viewport().mapFromGlobal(event.globalPosition()))
            case Qt.NativeGestureType.SmartZoomNativeGesture:
                self.fit()
            case Qt.NativeGestureType.BeginNativeGesture | Qt.NativeGestureType.EndNativeGesture:
                self._pinched_to = None

    def _scroll(self, by: QPointF) -> None:
        for bar, distance in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + round(distance))

    def _hold_space(self, held: bool) -> None:
        """The viewport's cursor covers the view's own, which tools may set."""
        self._space_held = held
        if held:
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().unsetCursor()
