"""Floors and carpets as one pixmap, redrawn only where they change."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import WALL, Layout, Tile
from asset_manager.office import drawing
from asset_manager.office.edits.grid import Region
from asset_manager.packs.library import Library
from ui.office.state import Layer
from ui.widgets.pixmaps import pixmap_of

_CHUNK = 4


class GroundPicture:
    """Floors and carpets as one pixmap, with a tile of margin for overhanging carpet."""

    def __init__(self, layout: Layout, library: Library, shown: frozenset[Layer]) -> None:
        self._library, self._shown = library, shown
        self._pixmap = QPixmap((layout.cols + 2) * TILE, (layout.rows + 2) * TILE)
        self._pixmap.fill(Qt.GlobalColor.transparent)
        self._draw(layout, [Region(-1, -1, layout.cols + 2, layout.rows + 2)])

    def patch(self, layout: Layout, tiles: Iterable[Tile]) -> None:
        chunks = {(col // _CHUNK, row // _CHUNK) for col, row in tiles}
        self._draw(
            layout, [Region(c * _CHUNK - 1, r * _CHUNK - 1, _CHUNK + 2, _CHUNK + 2) for c, r in chunks]
        )

    def paint(self, painter: QPainter) -> None:
        painter.drawPixmap(-TILE, -TILE, self._pixmap)

    def _draw(self, layout: Layout, regions: Iterable[Region]) -> None:
        floors, walls = Layer.FLOORS in self._shown, Layer.WALLS in self._shown
        with QPainter(self._pixmap) as painter:
            painter.translate(TILE, TILE)
            for region in regions:
                cols = range(region.col, region.col + region.cols)
                rows = range(region.row, region.row + region.rows)
                box = QRect(*(side * TILE for side in region))
                painter.setClipRect(box)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.fillRect(box, Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                pieces = list(drawing.ground(layout, self._library, cols, rows))
                if not (floors and walls):
                    pieces = [
                        p
                        for p in pieces
                        if (walls if layout.tile(p.x // TILE, p.y // TILE) == WALL else floors)
                    ]
                if Layer.CARPETS in self._shown:
                    pieces += drawing.carpets(layout, self._library, cols, rows)
                for piece in pieces:
                    painter.drawPixmap(piece.x, piece.y, pixmap_of(piece.image))
