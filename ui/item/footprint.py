"""The footprint and its background rows: drawn over the sprite, and dragged there."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from asset_manager import limits
from asset_manager.art.tiles import TILE
from ui.pixels.canvas import PixelCanvas
from ui.pixels.tools.base import PixelTool
from ui.widgets.tool import Pointer

_SOLID, _BEHIND = QColor(40, 170, 110), QColor(240, 150, 30)
_GRIP = 5
"""Half a grip's side, in screen pixels."""


def _faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


class Footprint(NamedTuple):
    """The columns, rows and background rows that a sprite takes up."""

    columns: int = 0
    rows: int = 0
    background: int = 0


class FootprintOverlay(QGraphicsItem):
    """Draws the footprint over a sprite, in lines only while the user paints."""

    def __init__(self) -> None:
        super().__init__()
        self.footprint = Footprint()
        self.editing = False

    def show_footprint(self, footprint: Footprint) -> None:
        self.footprint = footprint
        self.update()

    @property
    def room(self) -> QRectF:
        """What must be in view: the footprint, and while it is edited, enough to drag it a tile larger."""
        spare = 0.75 * self.editing
        size = (self.footprint.columns + spare) * TILE, (self.footprint.rows + spare) * TILE
        return QRectF(0, 0, *size) if self.isVisible() else QRectF()

    def boundingRect(self) -> QRectF:
        side = (limits.FOOTPRINT_SIDE + 2) * TILE
        return QRectF(-TILE, -TILE, side, side)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        columns, rows, background = self.footprint
        width, height, line = columns * TILE, rows * TILE, min(background, rows) * TILE
        to_screen = painter.transform()
        painter.resetTransform()
        for colour, area in (
            (_SOLID, QRectF(0, line, width, height - line)),
            (_BEHIND, QRectF(0, 0, width, line)),
        ):
            if self.editing:
                painter.fillRect(to_screen.mapRect(area), _faded(colour, 60))
            if area.height():
                painter.setPen(
                    QPen(colour, 2, Qt.PenStyle.SolidLine if colour is _SOLID else Qt.PenStyle.DashLine)
                )
                painter.drawRect(to_screen.mapRect(area))
        painter.setPen(QPen(_faded(_SOLID, 130), 1))
        across = [QLineF(0, y, width, y) for y in range(TILE, height, TILE) if y != line]
        down = [QLineF(x, 0, x, height) for x in range(TILE, width, TILE)]
        painter.drawLines([to_screen.map(each) for each in across + down])
        if self.editing:
            painter.setPen(QPen(QColor("white"), 1))
            for colour, point in ((_SOLID, QPointF(width, height)), (_BEHIND, QPointF(0, line))):
                painter.setBrush(QBrush(colour))
                painter.drawRect(
                    QRectF(-_GRIP, -_GRIP, 2 * _GRIP, 2 * _GRIP).translated(to_screen.map(point))
                )


class FootprintTool(PixelTool):
    """Resizes the footprint and its background rows by dragging."""

    id, name, keys, icon = "footprint", "Foo&tprint and background rows", "F", "footprint"
    usage = (
        "Drag the green corner or edges to set the footprint, and the orange line to set the background rows."
    )

    def __init__(
        self, view: PixelCanvas, overlay: FootprintOverlay, apply: Callable[[Footprint, Footprint], object]
    ) -> None:
        """`apply` gets the footprint before and after a drag."""
        super().__init__(view.surface, view)
        self._overlay, self._apply = overlay, apply
        self._before = overlay.footprint
        self._held: tuple[str, ...] = ()

    def reach(self, pointer: Pointer) -> None:
        return None

    def cursor_at(self, pointer: Pointer) -> Qt.CursorShape:
        held, shapes = self._held or self._grip_at(pointer.point), Qt.CursorShape
        return (
            shapes.SizeFDiagCursor
            if len(held) > 1
            else shapes.SizeHorCursor
            if "columns" in held
            else shapes.SizeVerCursor
        )

    def press(self, pointer: Pointer) -> None:
        self._before = self._overlay.footprint
        self._held = self._grip_at(pointer.point) if self._overlay.isVisible() else ()

    def drag(self, pointer: Pointer) -> None:
        across, down = (min(limits.FOOTPRINT_SIDE, round(v / TILE)) for v in (pointer.x, pointer.y))
        dragged = {
            "columns": max(1, across),
            "rows": max(1, down),
            "background": max(0, min(down, self._before.rows)),
        }
        self._overlay.show_footprint(self._before._replace(**{key: dragged[key] for key in self._held}))

    def release(self, pointer: Pointer) -> None:
        after = self._overlay.footprint
        self.cancel()
        if after != self._before:
            self._apply(self._before, after)

    def cancel(self) -> None:
        self._held = ()
        self._overlay.show_footprint(self._before)

    def _grip_at(self, point: QPointF) -> tuple[str, ...]:
        """The nearest line. Where the background line lies on the bottom edge, it has the left half."""
        columns, rows, background = self._overlay.footprint
        x, y, reach = point.x() / TILE, point.y() / TILE, 0.25
        to_right, to_bottom, to_line = abs(x - columns), abs(y - rows), abs(y - min(background, rows))
        if to_right < reach and to_bottom < reach:
            return "columns", "rows"
        if to_right < min(to_bottom, to_line):
            return ("columns",)
        on_line = to_line < to_bottom or (to_line == to_bottom and x < columns / 2)
        return ("background",) if on_line else ("rows",)
