"""Showing users' text as text: Qt would take some of it for markup or mnemonics."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel

from ui.widgets import theme


def label(text: str = "", *, wrap: bool = False, muted: bool = False, bold: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if muted:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if bold:
        font = widget.font()
        font.setBold(True)
        widget.setFont(font)
    return widget


class ElidedLabel(QLabel):
    """Plain text on one line, or on two small ones, which ends in an ellipsis where it is cut off."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.contentsRect().adjusted(max(0, self.indent()), 0, 0, 0)
        room, flags, small = box.width(), int(self.alignment()), theme.small_font(self.font())
        with QPainter(self) as painter:
            is_long = self.fontMetrics().horizontalAdvance(self.text()) > room
            if is_long and 2 * QFontMetrics(small).ascent() <= box.height():
                painter.setFont(small)
                # Less than twice the width, since the first line breaks before its end.
                room, flags = int(1.85 * room), flags | Qt.TextFlag.TextWordWrap
            shown = painter.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
            painter.drawText(box, flags, shown)


def show_as_refusal(widget: QLabel, is_refusal: bool) -> None:
    palette = QPalette()
    if is_refusal:
        palette.setColor(QPalette.ColorRole.WindowText, QColor(theme.colours().error))
    widget.setPalette(palette)


def empty_note(text: str) -> QLabel:
    """What an empty view shows: what to do next."""
    widget = label(text, wrap=True, muted=True)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setMargin(12)
    return widget


def tooltip(text: str) -> str:
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def caption(text: str) -> str:
    """For menus, tabs and buttons."""
    return text.replace("&", "&&")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
