"""Light and dark. By default the system decides."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ui.widgets.pixmaps import is_dark

THEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


def apply_theme(name: str) -> None:
    QGuiApplication.styleHints().setColorScheme(THEMES.get(name, Qt.ColorScheme.Unknown))
    QApplication.setPalette(QPalette())
    # A plain X11 desktop has no colour schemes, and ignores the request.
    if name in ("light", "dark") and is_dark() != (name == "dark"):
        QApplication.setPalette(_own_palette(dark=name == "dark"))


def _own_palette(*, dark: bool) -> QPalette:
    window, base, text = ("#3c3c43", "#232327", "#e8e8ec") if dark else ("#efefef", "#ffffff", "#1b1b1f")
    # Slider tracks are drawn in the button colour, so in the dark it must stand out from the window.
    palette = QPalette(QColor("#50505a" if dark else window), QColor(window))
    roles = QPalette.ColorRole
    faint = QColor(text)
    faint.setAlpha(140)
    palette.setColor(roles.Base, QColor(base))
    palette.setColor(roles.AlternateBase, QColor(window))
    palette.setColor(roles.PlaceholderText, faint)
    palette.setColor(roles.Highlight, QColor("#3574b9"))
    palette.setColor(roles.HighlightedText, QColor("white"))
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        palette.setColor(role, QColor(text))
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#85858c"))
    return palette
