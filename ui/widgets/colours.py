"""Showing and choosing a colour."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from asset_manager.art.tint import Rgb
from ui.widgets.dialogs import run
from ui.widgets.pixmaps import checkerboard


def plain_icon(pixmap: QPixmap) -> QIcon:
    """Keeps its colours while selected."""
    result = QIcon(pixmap)
    result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result


def colour_icon(colour: QColor) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(colour)
    return plain_icon(pixmap)


def choose_colour(parent: QWidget, title: str, start: QColor) -> QColor | None:
    dialog = QColorDialog(start, parent)
    dialog.setWindowTitle(title)
    return dialog.selectedColor() if run(dialog) else None


def choose_rgb(parent: QWidget, title: str, start: Rgb) -> Rgb | None:
    chosen = choose_colour(parent, title, QColor(*start))
    return (chosen.red(), chosen.green(), chosen.blue()) if chosen else None


def draw_swatch(painter: QPainter, rect: QRect, colour: QColor) -> None:
    """Its faint edge shows on any background. Checkers show through a colour with alpha."""
    painter.fillRect(rect, checkerboard(4))
    painter.fillRect(rect, colour)
    painter.setPen(QColor(128, 128, 128, 110))
    painter.drawRect(rect.adjusted(0, 0, -1, -1))
