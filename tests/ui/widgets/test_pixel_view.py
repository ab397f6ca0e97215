import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from asset_manager.bundled import bundled
from tests.ui.driving import LEFT, NO_KEYS
from ui.widgets.pixel_view import PixelView


@pytest.fixture
def view(qtbot):
    widget = PixelView("Test")
    qtbot.addWidget(widget)
    # The frame that shows the focus takes a pixel on each side.
    widget.resize(400 + 2, 300 + 2)
    widget.set_content(QRectF(0, 0, 100, 70))
    widget.show()
    return widget


def test_the_wheel_zooms_at_the_pointer(view):
    assert view.zoom == 4
    at = QPointF(60, 50)
    held = view.to_scene(at)
    wheel = QWheelEvent(
        at,
        at,
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        NO_KEYS,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(view.viewport(), wheel)
    assert view.zoom == 6
    assert (view.to_scene(at) - held).manhattanLength() < 0.2


def test_space_and_drag_pans(view):
    before = view.centre
    QTest.keyPress(view, Qt.Key.Key_Space)
    QTest.mousePress(view.viewport(), LEFT, pos=QPoint(100, 100))
    QTest.mouseMove(view.viewport(), QPoint(140, 100))
    QTest.mouseRelease(view.viewport(), LEFT, pos=QPoint(140, 100))
    assert view.centre == before - QPointF(10, 0)


# The display scale is fixed when Qt starts, so each one needs a process.
SCALED = """
import itertools
from PIL import Image
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication, QWidget
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import from_qimage, pixmap_of
app, art = QApplication([]), Image.new("RGBA", (40, 4))
art.putdata([(x * 6, 1, 2, 255) for _ in range(4) for x in range(40)])
view = PixelView("Test")
view.scene().addPixmap(pixmap_of(art))
window = QWidget()
view.setParent(window)
view.setGeometry(3, 5, 301, 203)
window.show()
for zoom, centre in itertools.product((1, 3, 5), (20, 20.4, 20.7, 21.1, 21.9)):
    view.look_at(QPointF(centre, 2), zoom)
    shot, ratio = from_qimage(window.grab().toImage()), view.devicePixelRatio()
    y = int((5 + view.viewportTransform().map(QPointF(0, 2)).y()) * ratio)
    row = [(x, shot.getpixel((x, y))) for x in range(shot.width)]
    drawn = {x: red // 6 for x, (red, green, blue, _) in row if (green, blue) == (1, 2)}
    assert list(drawn.values()) == [n for n in range(40) for _ in range(zoom)], (zoom, centre)
    clicked = {x: view.to_scene(QPointF(x / ratio - 3, 0)).x() // 1 for x in drawn}
    assert clicked == drawn, (zoom, centre)
print(ratio)
"""
TILED = """
import itertools
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QWidget
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import from_qimage, pixmap_of
app, tile, whole = QApplication([]), Image.new("RGBA", (16, 16)), Image.new("RGBA", (320, 320))
tile.putdata([(x * 16, y * 16, 2, 255) for y in range(16) for x in range(16)])
view, window = PixelView("Test", checkered=False), QWidget()
for corner in itertools.product(range(0, 320, 16), repeat=2):
    view.scene().addPixmap(pixmap_of(tile)).setPos(*corner)
    whole.paste(tile, corner)
view.setParent(window)
view.setGeometry(3, 5, 801, 803)
window.show()
for zoom, step in itertools.product((1, 2, 3), range(4)):
    view.look_at(QPointF(160, 160), zoom)
    view.pan(QPointF(step, step))
    shot = from_qimage(window.grab().toImage())
    drawn = shot.crop(shot.getchannel("B").point(lambda blue: blue == 2).getbbox())
    assert drawn.tobytes() == whole.resize((320 * zoom, 320 * zoom), 0).tobytes(), (zoom, step)
print(view.devicePixelRatio())
"""


@pytest.mark.parametrize("scale", ["1.25", "1.5", "1.75", "2.0"])
@pytest.mark.parametrize("script", [SCALED, TILED], ids=["one picture", "tiles without seams"])
def test_pixels_are_whole_and_clicks_true_at_any_display_scale(script, scale):
    environment = os.environ | {"QT_SCALE_FACTOR": scale}
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=environment,
        capture_output=True,
        text=True,
        cwd=bundled("assets").parent,
    )
    assert done.stdout.strip() == scale, done.stderr


@pytest.mark.parametrize(("ratio", "zoom"), [(1.0, 16), (2.0, 32)])
def test_small_art_is_fitted_as_large_on_a_dense_screen(view, monkeypatch, ratio, zoom):
    monkeypatch.setattr(view, "devicePixelRatio", lambda: ratio)
    view.set_content(QRectF(0, 0, 4, 4))
    view.fit()
    assert view.zoom == zoom
