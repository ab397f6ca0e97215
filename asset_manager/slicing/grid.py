"""The grid of a tileset, whose cells may have gaps between them."""

from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.pixels.geometry import Point, Rect, around
from asset_manager.png import blank


class Grid(NamedTuple):
    """Cells of one size, `margin` from the sheet's top and left, and `spacing` apart."""

    width: int = TILE
    height: int = TILE
    margin: int = 0
    spacing: int = 0
    partial: bool = True
    """Keeps the last cells, which reach past the sheet."""

    def index_at(self, x: int, y: int) -> Point:
        """The column and row of a pixel. A gap counts with the cell before it."""
        across, down = self.width + self.spacing, self.height + self.spacing
        return (x - self.margin) // across, (y - self.margin) // down

    def cell_at(self, x: int, y: int) -> Rect:
        column, row = self.index_at(x, y)
        corner = column * (self.width + self.spacing), row * (self.height + self.spacing)
        return Rect.at(corner, (self.width, self.height)).moved(self.margin, self.margin)

    def snapped(self, rect: Rect) -> Rect:
        """Grown outwards to whole cells."""
        return around((self.cell_at(*rect.corner), self.cell_at(rect.right - 1, rect.bottom - 1)))

    def nearest_edge(self, position: float, *, level: bool, end: bool = False) -> int:
        """The nearest column, or if `level` row, at which a cell begins or ends."""
        side = self.height if level else self.width
        first = self.margin + side * end
        return first + round((position - first) / (side + self.spacing)) * (side + self.spacing)

    def outside_gaps(self, rect: Rect) -> tuple[list[int], list[int]]:
        """The columns and the rows of pixels in `rect` that lie in cells."""

        def kept(start: int, end: int, side: int) -> list[int]:
            return [at for at in range(start, end) if (at - self.margin) % (side + self.spacing) < side] or [
                start
            ]

        return kept(rect.left, rect.right, self.width), kept(rect.top, rect.bottom, self.height)

    def without_gaps(self, piece: Image, rect: Rect) -> Image:
        """`piece` is what the sheet shows in `rect`. Its cells are moved together."""
        columns, rows = self.outside_gaps(rect)
        if piece.size == (len(columns), len(rows)):
            return piece
        narrow, closed = blank(len(columns), piece.height), blank(len(columns), len(rows))
        for place, x in enumerate(columns):
            narrow.paste(piece.crop(Rect.at((x - rect.left, 0), (1, piece.height))), (place, 0))
        for place, y in enumerate(rows):
            closed.paste(narrow.crop(Rect.at((0, y - rect.top), (narrow.width, 1))), (0, place))
        return closed
