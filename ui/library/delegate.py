"""Draws a Library row: thumbnail, title, facts and a type badge."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QDrag, QFont, QFontMetrics, QIcon, QPainter, QPalette, QPixmap, QStaticText
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ui.library.model import Index
from ui.library.rows import RowData
from ui.widgets import theme
from ui.widgets.icons import icon
from ui.widgets.pixmaps import thumbnail

_PICTURE = 32
_ROOM_FOR_A_BADGE = 120
_MIDDLE, _END = Qt.TextElideMode.ElideMiddle, Qt.TextElideMode.ElideRight
"""Names and ids differ at their ends, while a sentence says most at its start."""


class RowDelegate(QStyledItemDelegate):
    """Paints a row of the Library tree."""

    def __init__(self, look: Callable[[Index], RowData], parent: QObject) -> None:
        super().__init__(parent)
        self._look = look

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, max(_PICTURE + 4, 2 * option.fontMetrics.height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect = self._look(index), option.rect.adjusted(2, 2, -4, -2)
        option.widget.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        painter.save()
        box = QRect(rect.left(), rect.center().y() - _PICTURE // 2 + 1, _PICTURE, _PICTURE)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        draw_picture(painter, box, look, selected=selected)
        rect.setLeft(box.right() + 7)
        upper = rect.adjusted(0, 0, 0, -rect.height() // 2)
        lower = rect.adjusted(0, rect.height() // 2, 0, 0)
        small = theme.small_font(option.font)
        if look.badge and upper.width() >= _ROOM_FOR_A_BADGE:
            upper.setRight(_draw_badge(painter, upper, look.badge, small) - 4)

        colour = option.palette.color(
            QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        )
        title = QFont(option.font)
        title.setBold(is_top := index.internalPointer().parent is None)
        _draw_text(painter, upper, look.title, title, colour, _MIDDLE)
        if not selected:
            colour = QColor(theme.colours().error if look.broken else theme.colours().muted)
        _draw_text(painter, lower, look.detail, small, colour, _END if look.broken or is_top else _MIDDLE)
        painter.restore()


def draw_picture(painter: QPainter, box: QRect, look: RowData, *, selected: bool = False) -> None:
    if look.picture:
        painter.fillRect(box, QColor(theme.colours().plate))
        painter.drawPixmap(
            box.topLeft(), thumbnail(look.picture, box.width(), painter.device().devicePixelRatio())
        )
    else:
        middle = QRect(box.center().x() - 9, box.center().y() - 9, 20, 20)
        icon(look.icon).paint(painter, middle, mode=QIcon.Mode.Selected if selected else QIcon.Mode.Normal)


def start_drag(view: QAbstractItemView) -> None:
    """Without Qt's picture of the rows, which would hide the office's ghost."""
    if indexes := view.selectionModel().selectedIndexes():
        drag, nothing = QDrag(view), QPixmap(1, 1)
        nothing.fill(Qt.GlobalColor.transparent)
        drag.setMimeData(view.model().mimeData(indexes))
        drag.setPixmap(nothing)
        drag.exec(Qt.DropAction.CopyAction)


def _draw_badge(painter: QPainter, line: QRect, text: str, font: QFont) -> int:
    """Returns its left edge."""
    text = text[:12]
    width = QFontMetrics(font).horizontalAdvance(text) + 10
    pill = QRect(line.right() - width, line.top() + 1, width, line.height() - 1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.BADGES.get(text, theme.OTHER_BADGE)))
    painter.drawRoundedRect(pill, 4, 4)
    painter.setFont(font)
    painter.setPen(Qt.GlobalColor.white)
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
    return pill.left()


def _draw_text(
    painter: QPainter, line: QRect, text: str, font: QFont, colour: QColor, elide: Qt.TextElideMode
) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    shown, height = _laid_out(text[:300], font, line.width(), elide)
    painter.drawStaticText(line.left(), line.top() + (line.height() - height) // 2, shown)


@lru_cache(maxsize=1024)
def _laid_out(text: str, font: QFont, width: int, elide: Qt.TextElideMode) -> tuple[QStaticText, int]:
    """The text and its height. Laying out is most of the work, and rows come back while a search is typed."""
    metrics = QFontMetrics(font)
    shown = QStaticText(metrics.elidedText(" ".join(text.splitlines()), elide, width))
    shown.setTextFormat(Qt.TextFormat.PlainText)
    return shown, metrics.height()
