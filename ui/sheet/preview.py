"""The selected boxes as they will be cut, each with its footprint. The eraser works here too."""

from typing import NamedTuple

from PIL.Image import Image
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPalette

from asset_manager.art.tiles import TILE
from asset_manager.furniture.variants import place_of, tiles_for
from asset_manager.slicing.boxes import with_erased
from asset_manager.slicing.sheets import background_of, box_art, sheet_pixel
from ui.sheet import marks
from ui.sheet.gestures import Erasing, pixel_at
from ui.sheet.slicer import ERASE, Slicer
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import checkerboard, pixmap_of

_MOST_SHOWN = 24
_GAP = 3
_ROW_WIDTH = 3 * TILE + 2 * _GAP
_BACKGROUND_ROWS = QColor(0x2F, 0x8F, 0xFF, 60)


class _Shown(NamedTuple):
    """A box as the preview shows it."""

    box_index: int
    art: Image
    footprint: QRectF


class BoxPreview(PixelView):
    """Shows the selected boxes as they will be cut, beside the others of their item."""

    def __init__(self, slicer: Slicer) -> None:
        super().__init__("Sprite preview", checkered=False, largest_fit=12)
        self._slicer = slicer
        self._shown: list[_Shown] = []
        self._stroke: Erasing | None = None
        self._corner = QPointF()
        """Of the sprite that is being erased in."""
        self._box_states: object = None
        slicer.changed.connect(self._lay_out)

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        slicer = self._slicer
        shown = next((each for each in self._shown if each.footprint.contains(point)), None)
        if shown is None:
            return
        slicer.select([shown.box_index])
        if slicer.tools.is_chosen(ERASE):
            self._corner = shown.footprint.topLeft()
            restore = event.button() != Qt.MouseButton.LeftButton
            self._stroke = Erasing(
                slicer, self._on_sheet(point, shown.box_index), shown.box_index, restore=restore
            )
            self._lay_out()

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        if self._stroke:
            self._stroke.move(self._on_sheet(point, self._stroke.index), False)
            self._lay_out()

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            with self._slicer.workspace.refusing():
                stroke.finish()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        slicer, brush = self._slicer, checkerboard()
        brush.setTransform(painter.worldTransform().inverted()[0])
        for index, art, footprint in self._shown:
            painter.fillRect(footprint, brush)
            painter.drawPixmap(footprint.topLeft(), pixmap_of(art))
            rows = min(footprint.height(), max(0, background_of(slicer.boxes[index])) * TILE)
            painter.fillRect(footprint.adjusted(0, 0, 0, rows - footprint.height()), _BACKGROUND_ROWS)
            if slicer.shows_grid:
                marks.tile_lines(painter, footprint, (footprint.left(), footprint.top()))
            colour = (
                marks.SELECTED
                if index in slicer.selected
                else marks.colour_of(slicer.box_states[index].status)
            )
            marks.outline(painter, [footprint], colour)
        if not self._shown:
            painter.resetTransform()
            painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
            painter.drawText(
                self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "Select a box\nto see its sprite."
            )

    def _on_sheet(self, point: QPointF, index: int) -> QPointF:
        return QPointF(*sheet_pixel(self._slicer.boxes[index], *pixel_at(point - self._corner)))

    def _indexes(self) -> list[int]:
        slicer = self._slicer
        if len(slicer.selected) != 1 or slicer.tools.is_chosen(ERASE) or slicer.chosen[0].discard:
            return list(slicer.selected)
        item = slicer.chosen[0].id
        mates = [index for index, box in enumerate(slicer.boxes) if box.id == item and not box.discard]
        return sorted(
            mates, key=lambda i: ((cell := place_of(slicer.boxes[i].cell)).orientation != "front", cell)
        )

    def _lay_out(self) -> None:
        slicer = self._slicer
        if slicer.box_states is not self._box_states:
            self._box_states, self._stroke = slicer.box_states, None
        before, self._shown = [shown.box_index for shown in self._shown], []
        bounds, corner = QRectF(), QPointF()
        for index in self._indexes()[:_MOST_SHOWN]:
            box = slicer.boxes[index]
            if self._stroke and self._stroke.index == index:
                box = with_erased(box, self._stroke.pixels, restore=self._stroke.restore)
            art = box_art(slicer.art, box)
            width, height = (tiles_for(side) * TILE for side in art.size)
            if corner.x() and corner.x() + width > _ROW_WIDTH:
                corner = QPointF(0, bounds.bottom() + _GAP)
            self._shown.append(_Shown(index, art, QRectF(corner.x(), corner.y(), width, height)))
            bounds |= self._shown[-1].footprint
            corner += QPointF(width + _GAP, 0)
        self.fitted |= before != [shown.box_index for shown in self._shown]
        self.set_content(bounds.adjusted(-1, -1, 1, 1))
        self.setCursor(
            Qt.CursorShape.CrossCursor if slicer.tools.is_chosen(ERASE) else Qt.CursorShape.ArrowCursor
        )
        self.viewport().update()
