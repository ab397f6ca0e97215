"""Pillow images as Qt pictures, and back."""

import weakref
from functools import cache

from PIL import Image
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap

from ui.widgets.theme import is_dark

_CHECKERS_ACROSS = 64
_pixmaps: dict[object, QPixmap] = {}


def to_qimage(image: Image.Image) -> QImage:
    return QImage(image.tobytes(), image.width, image.height, QImage.Format.Format_RGBA8888).copy()


def from_qimage(image: QImage) -> Image.Image:
    rgba = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (rgba.width(), rgba.height()), bytes(rgba.constBits()))


def pixmap_of(image: Image.Image) -> QPixmap:
    """Cached for as long as the image lives, so the image must no longer be drawn on."""
    return _pixmaps.get(id(image)) or _keep(id(image), QPixmap.fromImage(to_qimage(image)), image)


def thumbnail(image: Image.Image, side: int, ratio: float = 1) -> QPixmap:
    """The drawn part, centred in a square of `side` logical pixels, enlarged only by a whole factor."""
    key = id(image), side, ratio
    return _pixmaps.get(key) or _keep(key, _draw_thumbnail(image, side, ratio), image)


def _keep(key: object, pixmap: QPixmap, image: Image.Image) -> QPixmap:
    _pixmaps[key] = pixmap
    weakref.finalize(image, _pixmaps.pop, key, None).atexit = False
    return pixmap


def _draw_thumbnail(image: Image.Image, side: int, ratio: float) -> QPixmap:
    source = pixmap_of(image)
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    room, width, height = round(side * ratio), right - left, bottom - top
    scale: float = room // max(width, height) or room / max(width, height)
    target = QRect(0, 0, max(1, round(width * scale)), max(1, round(height * scale)))
    target.translate((room - target.width()) // 2, (room - target.height()) // 2)
    result = QPixmap(room, room)
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale < 1)
        painter.drawPixmap(target, source, QRect(left, top, width, height))
    result.setDevicePixelRatio(ratio)
    return result


def screen_pen(painter: QPainter, colour: QColor, width: int = 1) -> QPen:
    """Equally thick at any zoom, and no fainter on a scaled display."""
    pen = QPen(colour, width * max(1, int(painter.device().devicePixelRatio())))
    pen.setCosmetic(True)
    return pen


def checkerboard(square: int = 8) -> QBrush:
    """What shows behind clear pixels."""
    return QBrush(_checkered_tile(square, is_dark()))


@cache
def _checkered_tile(square: int, in_the_dark: bool) -> QImage:
    """Wide, because Qt fills with one copy for each repeat in each line."""
    light, dark = (0x56565C, 0x4A4A50) if in_the_dark else (0xE8E8EC, 0xD2D2D8)
    tile = QImage(_CHECKERS_ACROSS * square, 2 * square, QImage.Format.Format_RGB32)
    tile.fill(QColor(light))
    with QPainter(tile) as painter:
        for number in range(_CHECKERS_ACROSS):
            painter.fillRect(number * square, number % 2 * square, square, square, dark)
    return tile
