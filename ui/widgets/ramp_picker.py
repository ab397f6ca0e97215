"""Swatches, of which any number are picked."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from asset_manager.art.tint import Rgb, luma
from ui.widgets.colours import draw_swatch

_SIDE = 27
_Index = QModelIndex | QPersistentModelIndex


class RampPicker(QListWidget):
    """Colours, of which several can be picked."""

    edited = Signal(object)
    """The set of picked colours."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.colours: Sequence[Rgb] = ()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_SIDE + 4)
        self.setItemDelegate(_Swatch(self))
        self.itemSelectionChanged.connect(self._notify)

    def minimumSizeHint(self) -> QSize:
        return QSize(_SIDE, _SIDE)

    def show_value(self, colours: Sequence[Rgb], picked: Collection[Rgb]) -> None:
        with QSignalBlocker(self):
            if colours != self.colours:
                self.colours = colours
                self.clear()
                for colour in colours:
                    code = QColor(*colour).name()
                    QListWidgetItem(code, self).setToolTip(
                        f"{code}: click, or press Space, to pick or drop it"
                    )
            for row, colour in enumerate(colours):
                self.item(row).setSelected(colour in picked)

    def _notify(self) -> None:
        self.edited.emit({self.colours[self.row(item)] for item in self.selectedItems()})


class _Swatch(QStyledItemDelegate):
    """Paints one colour swatch."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(_SIDE, _SIDE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colour, box = QColor(index.data()), option.rect.adjusted(1, 1, -1, -1)
        painter.save()
        draw_swatch(painter, box, colour)
        is_light = luma((colour.red(), colour.green(), colour.blue())) > 0.5
        painter.setPen(QPen(QColor("black" if is_light else "white"), 2))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(box.center() - QPoint(9, 9))
            painter.drawLine(5, 10, 9, 14)
            painter.drawLine(9, 14, 15, 6)
        painter.restore()
