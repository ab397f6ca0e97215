"""What tools draw over the office: outlines, and the ghost of what is held."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office import render
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import Room
from asset_manager.packs.library import Library
from ui.office.canvas.picture import footprint_rect, rect_of, united
from ui.widgets.pixmaps import pixmap_of

# These lie on the art, not on the window, so they do not follow its palette.
WHITE, SHADOW = QColor("#ffffff"), QColor(0, 0, 0, 150)
SELECTED, FITS, REFUSED = QColor("#3daee9"), QColor("#40d070"), QColor("#ff4d4d")
_GHOST_REACH = 2 * limits.GRID_SIDE * TILE


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def thin_pen(colour: QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    pen = QPen(colour, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setCosmetic(True)
    return pen


def draw_boxes(
    painter: QPainter,
    rects: Sequence[QRectF],
    colour: QColor,
    *,
    fill: int = 0,
    width: int = 1,
    dashed: bool = False,
) -> None:
    if rects:
        painter.setPen(thin_pen(colour, width, dashed=dashed))
        painter.setBrush(faded(colour, fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRects(rects)


def draw_room(painter: QPainter, room: Room, colour: QColor, width: int) -> None:
    """The outline of its floor."""
    lines = []
    for edge in room.edges:
        rect, (cols, rows) = rect_of(Region.around(edge.tiles)), edge.outward
        start = rect.bottomRight() if cols + rows > 0 else rect.topLeft()
        end = rect.topRight() if cols > 0 or rows < 0 else rect.bottomLeft()
        lines.append(QLineF(start, end))
    painter.setPen(thin_pen(colour, width))
    painter.drawLines(lines)


class Footprints:
    """Draws footprints: solid tiles filled, and background rows dashed."""

    def __init__(self, furniture: Iterable[Placement], catalog: Catalog) -> None:
        self.solid: list[QRectF] = []
        self.background: list[QRectF] = []
        for placed in furniture:
            entry = catalog.get(placed.type)
            whole = footprint_rect(placed, entry)
            above = min(entry.background_tiles * TILE, whole.height()) if entry else 0
            if above:
                self.background.append(QRectF(whole.left(), whole.top(), whole.width(), above))
            if above < whole.height():
                self.solid.append(whole.adjusted(0, above, 0, 0))

    def paint(self, painter: QPainter, colour: QColor, fill: int = 60) -> None:
        draw_boxes(painter, self.background, colour, dashed=True)
        draw_boxes(painter, self.solid, colour, fill=fill)


class Ghost:
    """A clipping as it would look, with its footprints."""

    def __init__(self, clipping: Layout, library: Library, ground: Region | None) -> None:
        drawables = render.draw_list(clipping, library)
        box = [max(-_GHOST_REACH, min(edge, _GHOST_REACH)) for edge in render.bounds(drawables)]
        self._image = render.paint(
            drawables, (box[0], box[1], max(box[2], box[0] + 1), max(box[3], box[1] + 1))
        )
        self._corner = QPointF(box[0], box[1])
        self._ground = [rect_of(ground)] if ground else []
        self._footprints = Footprints(() if ground else clipping.furniture, library.catalog)
        self.outline = united([*self._ground, *self._footprints.solid, *self._footprints.background])
        self.rect = self.outline | QRectF(box[0], box[1], *self._image.size)

    def paint(self, painter: QPainter, at: Tile, *, fits: bool) -> None:
        """What fits keeps its own colours, or it would vanish on a green floor."""
        colour = FITS if fits else REFUSED
        painter.save()
        painter.translate(at[0] * TILE, at[1] * TILE)
        painter.setOpacity(0.9 if fits else 0.75)
        painter.drawPixmap(self._corner, pixmap_of(self._image))
        painter.setOpacity(1)
        self._footprints.paint(painter, colour, 0 if fits else 60)
        draw_boxes(painter, self._ground, colour, fill=0 if fits else 30, width=2)
        painter.restore()


class Feedback(NamedTuple):
    """What a tool shows at the moment."""

    cursor: QRectF | None = None
    bands: Sequence[QRectF] = ()
    ghost: Ghost | None = None
    at: Tile = (0, 0)
    carried: Sequence[int] = ()
    note: str = ""
    refusal: str | None = None
    room: Room | None = None
    preview: Layout | None = None
    """Shown in place of the office."""
    losses: Sequence[QRectF] = ()
    """The furniture that an edit would take out."""

    @property
    def rect(self) -> QRectF:
        ghost = self.ghost.rect.translated(self.at[0] * TILE, self.at[1] * TILE) if self.ghost else None
        room = rect_of(self.room.box) if self.room and self.room.tiles else None
        rects = self.cursor, *self.bands, *self.losses, ghost, room
        return united(rect for rect in rects if rect is not None)

    def paint(self, painter: QPainter) -> None:
        if self.room:
            draw_room(painter, self.room, WHITE, 1)
        if self.ghost:
            self.ghost.paint(painter, self.at, fits=not self.refusal)
        if self.cursor is not None:
            draw_boxes(painter, [self.cursor], SHADOW, width=3)
            draw_boxes(painter, [self.cursor], REFUSED if self.refusal else WHITE)
        draw_boxes(painter, self.bands, SELECTED, fill=50)
        draw_boxes(painter, self.losses, REFUSED, fill=50, width=2)
