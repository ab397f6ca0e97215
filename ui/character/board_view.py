"""Plays a board, and lets the user pick one of its figures."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPalette, QShowEvent

from ui.character.board import MARK, Board, Place
from ui.state.clock import Clock
from ui.widgets import theme
from ui.widgets.keys import ARROWS
from ui.widgets.pixel_view import ZOOMS, PixelView
from ui.widgets.pixmaps import checkerboard, screen_pen

_MARGIN = 4
_LARGEST_FIT = 8
_NARROWEST_CELL = 32
"""On screen. The labels of narrower columns would run into one another."""


class BoardView(PixelView):
    """Plays a board of figures, and lets the user pick one."""

    picked = Signal(object)
    """The Place that was clicked, or reached with an arrow key."""
    pixel_clicked = Signal(object, int, int, bool)
    """The Place, x and y within its frame, and whether Ctrl or Shift was held."""

    def __init__(self, name: str, clock: Clock) -> None:
        super().__init__(name, checkered=False)
        self.board: Board | None = None
        self.current: Place | None = None
        self.playing = True
        self._clock, self._seconds = clock, 0.0
        self.setViewportUpdateMode(PixelView.ViewportUpdateMode.FullViewportUpdate)

    @property
    def frame_index(self) -> int:
        return self.board.beat.index_at(self._seconds) if self.board else 0

    def show_board(self, board: Board | None, current: Place | None = None) -> None:
        self.board, self.current = board, current
        if board and board.rect != self.content:
            self.content = board.rect
            self.fit()
        self._follow_clock()
        self.viewport().update()

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._follow_clock()

    def step(self) -> None:
        """Pauses on the next frame."""
        if self.board:
            self._seconds = self.board.next_change(self.frame_index) * self.board.beat.frame_seconds
            self.set_playing(False)
            self.viewport().update()

    def fit(self) -> None:
        """Leaves room for the labels. A board that is too large to stay legible shows its top left."""
        if not self.board:
            return
        labels, ratio = self.board.label_room(self.font()) + _MARGIN, self.devicePixelRatio()
        whole = QRectF(self.viewport().rect())
        room = whole.marginsRemoved(labels)
        most = min(room.width() / self.content.width(), room.height() / self.content.height(), _LARGEST_FIT)
        least = math.ceil(_NARROWEST_CELL / self.board.stage.size[0])
        zoom = max(zoom for zoom in ZOOMS if zoom <= max(least, most) * ratio)
        spare = room.size() - self.content.size() * (zoom / ratio)
        corner = room.topLeft() + QPointF(max(0, spare.width()), max(0, spare.height())) / 2
        self.look_at((whole.center() - corner) * (ratio / zoom), zoom)
        self.fitted = True

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not (board := self.board):
            return
        painter.save()
        clear = checkerboard()
        clear.setTransform(painter.transform().inverted()[0])
        for place in board.places if board.stage.floor is None else ():
            painter.fillRect(board.box(place), clear)
        board.draw_figures(painter, self.frame_index, QRectF(rect))
        if self.current:
            painter.setPen(screen_pen(painter, MARK, 3))
            painter.drawRect(board.box(self.current))
        backing = QColor(theme.colours().canvas)
        painter.setFont(self.font())
        board.draw_labels(painter, self.palette().color(QPalette.ColorRole.WindowText), backing)
        painter.restore()

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        if not (board := self.board) or event.button() != Qt.MouseButton.LeftButton:
            return
        if place := next((place for place in board.places if board.box(place).contains(point)), None):
            inside = point - board.box(place).topLeft()
            x, y = (
                min(int(inside.x()), board.stage.size[0] - 1),
                min(int(inside.y()), board.stage.size[1] - 1),
            )
            adding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
            self.pixel_clicked.emit(place, x, y, bool(event.modifiers() & adding))
            self.picked.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.board and self.current and (step := ARROWS.get(event.key()))):
            super().keyPressEvent(event)
        elif (place := (self.current[0] + step[1], self.current[1] + step[0])) in self.board.places:
            self.ensureVisible(self.board.box(place), 0, 0)
            self.picked.emit(place)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_clock()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.listen(self._advance, False)

    def _follow_clock(self) -> None:
        moves = self.board is not None and len(self.board.beat.frames) > 1
        self._clock.listen(self._advance, moves and self.playing and self.isVisible())

    def _advance(self, seconds: float) -> None:
        before = self.frame_index
        self._seconds += seconds
        if self.frame_index != before:
            self.viewport().update()
