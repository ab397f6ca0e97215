"""What the office means to Pixel Agents, drawn over it. Nothing is worked out until it is shown."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from asset_manager.art.tiles import TILE
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.area_names import area_tiles, name_places
from asset_manager.office.drawing import tile_centre
from asset_manager.office.edits.grid import Region
from asset_manager.office.placement import Floorplan
from asset_manager.office.reachability import Unreachable, unreachable
from asset_manager.office.seats import Seat, find_seats
from ui.office.canvas.marks import (
    FITS,
    REFUSED,
    WHITE,
    Footprints,
    draw_boxes,
    faded,
    thin_pen,
)
from ui.office.canvas.picture import footprint_rect, rect_of
from ui.office.state import Layer
from ui.widgets.name_tags import draw_name

_FOOTPRINT, _SEAT, _SWITCH = QColor("#ffa94d"), QColor("#2f80ed"), QColor("#ffe14d")
_GRID = QColor(128, 128, 128, 110)
_AREA_ALPHA = 64


class Overlays:
    """Draws the grid, areas, seats and walkable tiles over an office."""

    def __init__(self, layout: Layout, catalog: Catalog) -> None:
        self._layout, self._catalog = layout, catalog
        self._grid = rect_of(Region.whole(layout))

    def paint_on_ground(self, painter: QPainter, shown: frozenset[Layer]) -> None:
        if Layer.AREAS in shown:
            painter.drawImage(self._grid, self._area_wash)

    def paint_on_top(self, painter: QPainter, shown: frozenset[Layer]) -> None:
        if Layer.WALKABLE in shown:
            painter.drawImage(self._grid, self._walkable_wash)
        if Layer.UNREACHABLE in shown:
            painter.drawImage(self._grid, self._unreachable_wash)
        if Layer.GRID in shown:
            painter.setPen(thin_pen(_GRID))
            painter.drawLines(self._grid_lines)
        if Layer.FOOTPRINTS in shown:
            self._footprints.paint(painter, _FOOTPRINT)
        if Layer.SEATS in shown:
            self._paint_switches(painter)
            _paint_seats(painter, self._seats, _SEAT)
        if Layer.UNREACHABLE in shown:
            _paint_seats(painter, self._unreachable.seats, REFUSED)
        if Layer.AREAS in shown:
            for label, place in self._area_names:
                draw_name(painter, place, label)

    @cached_property
    def _area_tiles(self) -> dict[str, list[Tile]]:
        return area_tiles(self._layout)

    @cached_property
    def _area_names(self) -> list[tuple[str, QPointF]]:
        return [(label, QPointF(*place)) for label, place in name_places(self._area_tiles)]

    @cached_property
    def _area_wash(self) -> QImage:
        colours = {area.label: faded(QColor(area.color), _AREA_ALPHA) for area in self._layout.areas or ()}
        return self._wash({tile: colours[name] for name, tiles in self._area_tiles.items() for tile in tiles})

    @cached_property
    def _walkable_wash(self) -> QImage:
        return self._wash(dict.fromkeys(Floorplan(self._layout, self._catalog).walkable, faded(FITS, 95)))

    @cached_property
    def _unreachable(self) -> Unreachable:
        return unreachable(self._layout, self._catalog)

    @cached_property
    def _unreachable_wash(self) -> QImage:
        return self._wash(dict.fromkeys(self._unreachable.floor, faded(REFUSED, 130)))

    @cached_property
    def _footprints(self) -> Footprints:
        return Footprints(self._layout.furniture, self._catalog)

    @cached_property
    def _seats(self) -> list[Seat]:
        return find_seats(self._layout, self._catalog)

    @cached_property
    def _grid_lines(self) -> list[QLineF]:
        width, height = self._layout.cols * TILE, self._layout.rows * TILE
        upright = [QLineF(x, 0, x, height) for x in range(0, width + 1, TILE)]
        return upright + [QLineF(0, y, width, y) for y in range(0, height + 1, TILE)]

    def _wash(self, colours: Mapping[Tile, QColor]) -> QImage:
        """One pixel for each tile."""
        image = QImage(self._layout.cols, self._layout.rows, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        for (col, row), colour in colours.items():
            image.setPixelColor(col, row, colour)
        return image

    def _paint_switches(self, painter: QPainter) -> None:
        lines, boxes = [], []
        for seat in self._seats:
            for placed in (self._layout.furniture[index] for index in seat.switches_on):
                boxes.append(footprint_rect(placed, self._catalog.get(placed.type)))
                lines.append(QLineF(QPointF(*tile_centre(seat.col, seat.row)), boxes[-1].center()))
        draw_boxes(painter, boxes, _SWITCH)
        painter.setPen(thin_pen(_SWITCH, 2))
        painter.drawLines(lines)


def _paint_seats(painter: QPainter, seats: Iterable[Seat], colour: QColor) -> None:
    """An arrowhead that points the way the agent faces."""
    painter.setPen(thin_pen(WHITE))
    painter.setBrush(colour)
    for seat in seats:
        (x, y), (dx, dy) = tile_centre(seat.col, seat.row), seat.facing.step
        corners = ((6, 0), (-4, 5), (-2, 0), (-4, -5))
        painter.drawPolygon(
            QPolygonF([QPointF(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in corners])
        )
