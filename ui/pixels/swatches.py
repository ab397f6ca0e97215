"""Choosing a colour: from an image's own, by its hex code, or in the system's chooser."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QColorDialog,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from asset_manager.errors import AssetError
from asset_manager.pixels.colours import CLEAR, Colour, hex_of, parse_hex
from ui.widgets.colours import draw_swatch
from ui.widgets.dialogs import run
from ui.widgets.fields import TextField

_SIDE = 20
_COLUMNS = 4


class ColourField(QWidget):
    """A button that opens the colour chooser, above the colour's hex code."""

    edited = Signal(object)
    entered = Signal()
    refused = Signal(str)

    def __init__(self, name: str, colour: Colour) -> None:
        super().__init__()
        self._button, self._code = _ColourButton(), TextField(f"{name} code")
        self._button.setAccessibleName(name)
        self._button.setToolTip("Choose a colour and its alpha")
        self._code.setToolTip("#RRGGBB, or #RRGGBBAA with alpha")
        self._code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._button)
        layout.addWidget(self._code)
        self.setFocusProxy(self._code)
        self._button.clicked.connect(self.choose)
        self._code.edited.connect(self._take_code)
        self._code.returnPressed.connect(self.entered)
        self.show_value(colour)

    @property
    def value(self) -> Colour:
        return self._button.colour

    def show_value(self, colour: Colour) -> None:
        self._button.colour = colour
        self._button.update()
        self._code.show_value(hex_of(colour))

    def choose(self) -> None:
        dialog = QColorDialog(self)
        dialog.setWindowTitle(self._button.accessibleName())
        dialog.setOption(QColorDialog.ColorDialogOption.ShowAlphaChannel)
        # Starting from no alpha, every colour that is clicked would stay invisible.
        dialog.setCurrentColor(QColor(*self.value[:3], self.value[3] or 255))
        if run(dialog):
            chosen = dialog.selectedColor()
            self._take((chosen.red(), chosen.green(), chosen.blue(), chosen.alpha()))

    def _take_code(self, text: str) -> None:
        try:
            self._take(parse_hex(text))
        except AssetError as error:
            self.show_value(self.value)
            self.refused.emit(str(error))

    def _take(self, colour: Colour) -> None:
        self.show_value(colour if colour[3] else CLEAR)
        self.edited.emit(self.value)


class _ColourButton(QPushButton):
    """A button that shows a colour."""

    colour = CLEAR

    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self.setMinimumHeight(30)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_swatch(painter, self.rect().adjusted(4, 4, -4, -4), QColor(*self.colour))


class Swatches(QListWidget):
    """A list of colours to choose from, with clear first."""

    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.colours: list[Colour] = []
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QListWidget.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setItemDelegate(_Swatch(self))
        self.setMinimumWidth(
            _COLUMNS * _SIDE + self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent) + 2
        )
        self.itemSelectionChanged.connect(self._notify)

    def show_colours(self, colours: Sequence[Colour]) -> None:
        """If the colours only gained some at the end, the list keeps its scroll position."""
        before, self.colours = self.colours, [CLEAR, *colours]
        with QSignalBlocker(self):
            if before != self.colours[: len(before)]:
                self.clear()
            for colour in self.colours[self.count() :]:
                item, name = QListWidgetItem(hex_of(colour), self), hex_of(colour) if colour[3] else "Clear"
                item.setToolTip(name)

    def show_value(self, colour: Colour) -> None:
        with QSignalBlocker(self):
            if colour in self.colours:
                self.setCurrentRow(self.colours.index(colour))
            else:
                self.selectionModel().clear()

    def _notify(self) -> None:
        for item in self.selectedItems():
            self.chosen.emit(self.colours[self.row(item)])


class _Swatch(QStyledItemDelegate):
    """Paints one colour swatch."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(_SIDE, _SIDE)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        selected = option.state & QStyle.StateFlag.State_Selected
        inset = 3 if selected else 1
        painter.save()
        draw_swatch(
            painter, option.rect.adjusted(inset, inset, -inset, -inset), QColor(*parse_hex(index.data()))
        )
        if selected or option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(option.palette.color(QPalette.ColorRole.Highlight), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
        painter.restore()
