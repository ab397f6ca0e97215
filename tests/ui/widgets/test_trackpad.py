import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.driving import NO_KEYS
from ui.widgets.pixel_view import PixelView

AT = QPointF(60, 50)
CTRL = Qt.KeyboardModifier.ControlModifier
Phase, Gesture = Qt.ScrollPhase, Qt.NativeGestureType


@pytest.fixture
def view(qtbot):
    widget = PixelView("Test")
    qtbot.addWidget(widget)
    widget.resize(300, 300)
    widget.show()
    widget.set_content(QRectF(0, 0, 64, 64))
    assert widget.zoom == 4
    return widget


def scroll(view, angle, pixels=(0, 0), phase=Phase.NoScrollPhase, keys=NO_KEYS, ms=0):
    event = QWheelEvent(AT, AT, QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, keys, phase, False)
    event.setTimestamp(ms)
    QApplication.sendEvent(view.viewport(), event)


def gesture(view, kind, value=0.0):
    device, on_screen = QPointingDevice.primaryPointingDevice(), view.viewport().mapToGlobal(AT)
    QApplication.sendEvent(
        view.viewport(), QNativeGestureEvent(kind, device, 2, AT, AT, on_screen, value, QPointF())
    )


def test_a_swipe_on_a_mac_pans_and_glides_on(view):
    before = view.centre
    scroll(view, (0, 0), phase=Phase.ScrollBegin)
    assert view.fitted, "resting two fingers moves nothing"
    scroll(view, (16, 120), (8, 60), Phase.ScrollUpdate)
    scroll(view, (0, 120), (0, 60), Phase.ScrollMomentum)
    assert (view.zoom, view.centre) == (4, before - QPointF(2, 30))
    scroll(view, (0, 120), (0, 20))
    assert view.zoom == 5, "the mouse still zooms"


def test_a_swipe_on_windows_pans_even_where_a_step_looks_like_a_notch(view):
    before = view.centre
    for ms, angle in enumerate((8, 32, 120, 40)):
        scroll(view, (0, angle), ms=1000 + 16 * ms)
    assert (view.zoom, view.centre) == (4, before - QPointF(0, 25))
    scroll(view, (0, -120), ms=2000)
    assert view.zoom == 3


@pytest.mark.parametrize("step", [15, 30, 40, 120])
def test_a_wheel_with_fine_steps_zooms_once_a_notch(view, step):
    for _ in range(120 // step):
        scroll(view, (0, step))
    assert view.zoom == 5


def test_ctrl_and_a_swipe_zooms_but_its_glide_does_not(view):
    for phase in [Phase.NoScrollPhase, Phase.ScrollUpdate] + [Phase.ScrollMomentum] * 20:
        scroll(view, (0, 67), phase=phase, keys=CTRL)
    assert view.zoom == 5


def test_a_pinch_zooms_as_far_as_the_fingers_spread_and_keeps_their_place(view):
    held = view.to_scene(AT)
    gesture(view, Gesture.BeginNativeGesture)
    for _ in range(35):
        gesture(view, Gesture.ZoomNativeGesture, 0.02)
    gesture(view, Gesture.EndNativeGesture)
    assert view.zoom == 8
    assert (view.to_scene(AT) - held).manhattanLength() < 0.5
    gesture(view, Gesture.ZoomNativeGesture, -1)
    assert view.zoom == 0.125
    gesture(view, Gesture.SmartZoomNativeGesture)
    assert (view.zoom, view.fitted) == (4, True)
