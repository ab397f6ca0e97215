"""The small map beside a tile sheet. What is painted on it is only a trial, and is saved nowhere."""

import math

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Tile
from asset_manager.office.drawing import Drawable
from asset_manager.office.sample_map import COLS, ROWS, SampleMap, every_piece, map_box
from asset_manager.pixels.area import Area
from asset_manager.pixels.geometry import Rect, line
from asset_manager.png import blank
from ui.pixels.guides import draw_outline, rect_of
from ui.widgets.keys import ARROWS
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of


def marking_pen() -> QPen:
    """For a piece on the sheet and for its uses on the map alike."""
    pen = QPen(QColor(255, 170, 0), 4)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setCosmetic(True)
    return pen


class SampleMapView(PixelView):
    """A small map on which a tile sheet can be tried by painting."""

    edited = Signal()
    piece_pointed = Signal(object)
    """The number of the piece under the pointer, or None."""

    def __init__(self, kind: str) -> None:
        super().__init__("Trial map", largest_fit=6)
        self._kind = kind
        self.painted = every_piece(kind)
        self.trial = SampleMap(blank(0, 0), [])
        self.marked: int | None = None
        self._point: QPointF | None = None
        self._stroke: tuple[Tile, bool] | None = None
        """The last tile of a running drag, and whether it paints."""
        self.setAccessibleDescription("Drag to paint or erase. From the keyboard: arrows, then Enter.")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setViewportUpdateMode(PixelView.ViewportUpdateMode.FullViewportUpdate)
        self.set_content(rect_of(Rect(*map_box(kind))))

    def show_map(self, trial: SampleMap) -> None:
        self.trial = trial
        self.viewport().update()

    def mark(self, piece: int | None) -> None:
        """Outlines every use of a piece."""
        self.marked = piece
        self.viewport().update()

    def reset(self) -> None:
        self._set_painted(every_piece(self._kind))

    def clear(self) -> None:
        self._set_painted(frozenset())

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        tile = _tile_at(point)
        self._stroke = tile, event.button() == Qt.MouseButton.LeftButton and tile not in self.painted
        self.pointer_moved(point, event)

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        if self._stroke and event.buttons():
            (last, paints), tile = self._stroke, _tile_at(point)
            self._stroke = tile, paints
            crossed = set(filter(_is_on_map, line(last, tile)))
            self._set_painted(self.painted | crossed if paints else self.painted - crossed)
        self._point_at(point)

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        self._stroke = None

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, toggles = ARROWS.get(event.key()), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (step or toggles):
            super().keyPressEvent(event)
            return
        col, row = _tile_at(self._point or QPointF())
        across, down = step or (0, 0)
        col, row = max(0, min(col + across, COLS - 1)), max(0, min(row + down, ROWS - 1))
        if toggles:
            self._set_painted(self.painted ^ {(col, row)})
        self._point_at(QPointF(col + 0.25, row + 0.25) * TILE)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.drawPixmap(self.content.topLeft(), pixmap_of(self.trial.picture))
        painter.setPen(marking_pen())
        for number, use in self.trial.pieces:
            if number == self.marked:
                painter.drawRect(_rect(use))
        if self._point is not None and _is_on_map(tile := _tile_at(self._point)):
            draw_outline(painter, Area(Rect.at((tile[0] * TILE, tile[1] * TILE), (TILE, TILE))), 2)

    def _set_painted(self, tiles: frozenset[Tile]) -> None:
        if tiles != self.painted:
            self.painted = tiles
            self.edited.emit()

    def _point_at(self, point: QPointF | None) -> None:
        self._point = point
        # The first use, so that a wall tile gives its own piece and not the top of the one below.
        under = (
            number for number, use in self.trial.pieces if point is not None and _rect(use).contains(point)
        )
        self.piece_pointed.emit(next(under, None))
        self.viewport().update()


def _rect(use: Drawable) -> QRectF:
    return QRectF(use.x, use.y, *use.image.size)


def _tile_at(point: QPointF) -> Tile:
    return math.floor(point.x() / TILE), math.floor(point.y() / TILE)


def _is_on_map(tile: Tile) -> bool:
    return 0 <= tile[0] < COLS and 0 <= tile[1] < ROWS
