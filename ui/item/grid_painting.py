"""How the variant grid looks."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPalette, QPen

from asset_manager.furniture.item import Item
from ui.item.grid_layout import CellKind, GridCell, GridLayout
from ui.widgets.icons import icon
from ui.widgets.pixmaps import checkerboard, pixmap_of
from ui.widgets.theme import small_font

_ROLES = QPalette.ColorRole
_SMALLEST = 24
"""Beside one huge picture, the others would shrink to nothing and seem lost."""


def paint_titles(painter: QPainter, palette: QPalette, grid_layout: GridLayout) -> None:
    """A view or state that the item lacks is faint."""
    used = {name for spot in grid_layout.all if spot.sprite for name in spot.slot}
    for view, rect in grid_layout.columns.items():
        painter.setPen(palette.color(_ROLES.WindowText if view in used else _ROLES.PlaceholderText))
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(rect.adjusted(2, 0, 0, 0), flags, grid_layout.title_of(view))
    for state, rect in grid_layout.rows.items():
        painter.setPen(palette.color(_ROLES.WindowText if state in used else _ROLES.PlaceholderText))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, state.capitalize())


def paint_cell(painter: QPainter, palette: QPalette, item: Item, spot: GridCell, scale: float) -> None:
    rect, faint = spot.rect, palette.color(_ROLES.PlaceholderText)
    if spot.sprite:
        painter.setBrushOrigin(rect.topLeft())
        painter.fillRect(rect, checkerboard(4))
        _paint_picture(painter, item, spot, scale)
    if spot.kind is not CellKind.SPRITE:
        painter.setPen(QPen(faint, 1, Qt.PenStyle.DotLine))
        painter.drawRect(rect.adjusted(0, 0, -1, -1))
    painter.setPen(QPen(faint, 1))
    middle = QRectF(rect).center()
    if spot.sprite is None:
        painter.drawLine(QLineF(middle - QPointF(4, 0), middle + QPointF(4, 0)))
    if spot.kind in (CellKind.EMPTY, CellKind.NEXT_FRAME):
        painter.drawLine(QLineF(middle - QPointF(0, 4), middle + QPointF(0, 4)))
    if spot.kind is CellKind.MIRRORED or (spot.kind is CellKind.SPRITE and spot.count > 1):
        _paint_badge(
            painter, palette, rect, "mirror" if spot.kind is CellKind.MIRRORED else str(spot.frame + 1)
        )


def paint_outline(
    painter: QPainter, palette: QPalette, rect: QRect, width: int, *, dashed: bool = False
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(palette.color(_ROLES.Highlight), width, style, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(QRectF(rect))


def _paint_picture(painter: QPainter, item: Item, spot: GridCell, scale: float) -> None:
    assert spot.sprite
    if (image := item.picture(spot.sprite)) is None:
        icon("error").paint(painter, QRect(0, 0, 18, 18).translated(spot.rect.center() - QPoint(9, 9)))
        return
    ratio = painter.device().devicePixelRatio()
    scale = max(scale, min(1, _SMALLEST / max(image.size)))
    scale = (int(scale * ratio) or scale * ratio) / ratio
    corner = (QRectF(spot.rect).center() - QPointF(*image.size) * scale / 2) * ratio
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale * ratio < 1)
    painter.translate(QPointF(corner.toPoint()) / ratio)
    painter.scale(scale, scale)
    if spot.kind is CellKind.MIRRORED:
        painter.setOpacity(0.6)
        painter.translate(image.width, 0)
        painter.scale(-1, 1)
    painter.drawPixmap(0, 0, pixmap_of(image))
    painter.restore()


def _paint_badge(painter: QPainter, palette: QPalette, rect: QRect, text: str) -> None:
    painter.save()
    painter.setFont(small_font(painter.font()))
    metrics = painter.fontMetrics()
    badge = QRect(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height())
    badge.moveBottomRight(rect.bottomRight())
    painter.fillRect(badge, palette.color(_ROLES.Window))
    painter.setPen(palette.color(_ROLES.WindowText))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
