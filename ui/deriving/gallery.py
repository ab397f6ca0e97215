"""Items side by side, each with all of its views, at a zoom that fits."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image
from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from asset_manager.art.clip import frame_at
from asset_manager.art.tiles import TILE
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.item_edits.grid import Slot, slots
from asset_manager.pixels.geometry import Rect
from ui.widgets.pixmaps import pixmap_of

_ZOOMS = (8, 6, 5, 4, 3, 2, 1, 0.5, 0.25, 0.125)
_GAP, _MARGIN, _LONGEST_CAPTION = 4, 10, 200
# The art's backdrop is a floor in either theme: outlines and shadows do not show on a dark one.
_FLOOR = QColor(0xC9, 0xC1, 0xB4), QColor(0xBF, 0xB7, 0xAA)


class Picture(NamedTuple):
    """One view and state of an item."""

    item: Item
    slot: Slot
    frames: Sequence[Image]
    overlay: Image | None = None


class Card(NamedTuple):
    """The pictures of one item, above a caption."""

    caption: str
    pictures: Sequence[Picture]


def card_of(item: Item, caption: str = "") -> Card:
    found = ((slot, list(filter(None, map(item.picture, s)))) for slot, s in slots(item.sprites).items())
    order = {"front": 0, "back": 1, "side": 2}
    pictures = [Picture(item, slot, frames) for slot, frames in found if frames]
    return Card(caption or item.name, sorted(pictures, key=lambda p: (order.get(p.slot[0], 3), p.slot[1])))


class Gallery(QWidget):
    """Shows cards in rows, plays their frames, and reports clicks and drags in pixels of the art."""

    marked = Signal(object, object, object)
    """A Picture, the Rect from the press to the pointer, and the mouse event. A click gives one pixel."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setWidget(self)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.cards: Sequence[Card] = ()
        self.peer: Gallery | None = None
        """Another gallery, with which this one keeps the same zoom."""
        self.placed: list[tuple[Picture, QRect]] = []
        self._captions: list[tuple[str, QRect]] = []
        self._zoom: float = 1
        self._seconds = 0.0
        self._pressed: tuple[Picture, QRect, tuple[int, int]] | None = None

    @property
    def moves(self) -> bool:
        return any(picture.frames[1:] for picture, _ in self.placed)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self._fit()

    def advance(self, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + seconds
        if before // FRAME_SECONDS != self._seconds // FRAME_SECONDS:
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for picture, rect in self.placed:
                if rect.intersects(event.rect()):
                    self._paint_picture(painter, picture, rect)
            for caption, rect in self._captions:
                text = self.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideMiddle, rect.width())
                painter.drawText(rect, Qt.AlignmentFlag.AlignLeft, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for picture, rect in self.placed:
            if rect.contains(event.position().toPoint()):
                self._pressed = picture, rect, self._pixel(rect, event)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            picture, rect, start = self._pressed
            self.marked.emit(picture, Rect.spanning(start, self._pixel(rect, event)), event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def _pixel(self, rect: QRect, event: QMouseEvent) -> tuple[int, int]:
        at = event.position().toPoint() - rect.topLeft()
        x, y = (max(0, min(n, most - 1)) for n, most in ((at.x(), rect.width()), (at.y(), rect.height())))
        return int(x / self._zoom), int(y / self._zoom)

    def _paint_picture(self, painter: QPainter, picture: Picture, rect: QRect) -> None:
        painter.save()
        painter.setClipRect(rect)
        painter.translate(rect.topLeft())
        painter.scale(self._zoom, self._zoom)
        frame = picture.frames[frame_at(self._seconds, FRAME_SECONDS, len(picture.frames))]
        for y in range(0, picture.frames[0].height, TILE):
            for x in range(0, picture.frames[0].width, TILE):
                painter.fillRect(x, y, TILE, TILE, _FLOOR[(x + y) // TILE % 2])
        for image in filter(None, (frame, picture.overlay)):
            painter.drawPixmap(0, 0, pixmap_of(image))
        painter.restore()

    def _fit(self) -> None:
        galleries = [self, *filter(None, [self.peer])]
        zoom = min(gallery._largest_zoom() for gallery in galleries)
        for gallery in galleries:
            gallery.setMinimumHeight(gallery._arrange(zoom).height())
            gallery.update()

    def _largest_zoom(self) -> float:
        """In whole device pixels. Rather than get tiny, many items scroll."""
        room, ratio = self.scroller.maximumViewportSize(), self.devicePixelRatio()
        sizes = (picture.frames[0].height for card in self.cards for picture in card.pictures)
        highest = max(sizes, default=0)
        for step in _ZOOMS:
            zoom = round(step * ratio) / ratio if step >= 1 else step
            size = self._arrange(zoom)
            may_scroll = step <= 2 and highest * zoom + 4 * _MARGIN <= room.height()
            if size.width() <= room.width() and (size.height() <= room.height() or may_scroll):
                break
        return zoom

    def _arrange(self, zoom: float) -> QSize:
        self._zoom, self.placed, self._captions = zoom, [], []
        line = self.fontMetrics().lineSpacing()
        room = (
            self.scroller.maximumViewportSize().width() - self.scroller.verticalScrollBar().sizeHint().width()
        )
        corner, used = QPoint(_MARGIN, _MARGIN), QSize(0, 0)
        for caption, pictures in self.cards:
            sizes = [QSize(*(math.ceil(side * zoom) for side in p.frames[0].size)) for p in pictures]
            written = min(self.fontMetrics().horizontalAdvance(caption) + _GAP, _LONGEST_CAPTION)
            width = max(sum(size.width() + _GAP for size in sizes), written)
            if corner.x() > _MARGIN and corner.x() + width > room:
                corner = QPoint(_MARGIN, used.height())
            left = corner.x()
            for picture, size in zip(pictures, sizes, strict=True):
                self.placed.append((picture, QRect(QPoint(left, corner.y()), size)))
                left += size.width() + _GAP
            below = corner.y() + max((size.height() for size in sizes), default=0) + _GAP
            self._captions.append((caption, QRect(corner.x(), below, width, line)))
            used = used.expandedTo(QSize(corner.x() + width, below + line + _MARGIN))
            corner += QPoint(width + 2 * _MARGIN, 0)
        return used
