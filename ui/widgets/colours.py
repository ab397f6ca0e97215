"""Showing and choosing a colour."""

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from ui.widgets.dialogs import run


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
