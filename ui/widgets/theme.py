"""The one look of every system: Fusion, our light and dark colours, and `resources/theme/style.qss`."""

from functools import cache
from string import Template
from typing import NamedTuple, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from asset_manager.bundled import bundled

THEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}

MARGIN, GAP = 8, 4
"""Around a form, and between its rows."""


class Colours(NamedTuple):
    """The colours of one theme. Each text colour has a contrast of 4.5 or more on the grounds below it."""

    text: str
    muted: str
    accent: str
    """Focus, the tool in use and the tab in front."""
    error: str
    bar: str
    panel: str
    field: str
    button: str
    hover: str
    active: str
    """Behind the tool in use."""
    canvas: str
    """Around the art."""
    plate: str
    """Behind a thumbnail, so that black and white art both show."""
    selection: str
    """Behind white text."""
    line: str
    border: str
    disabled: str


LIGHT = Colours(
    text="#1d2029", muted="#4d5364", accent="#1749ab", error="#a31d17",
    bar="#dfe2e8", panel="#eceef2", field="#f8f9fb", button="#f8f9fb", hover="#d3d7e0", active="#cddbf7",
    canvas="#c4c8d2", plate="#e6e8ee", selection="#2f66d0",
    line="#c6cad4", border="#a3a9b8", disabled="#9095a3",
)  # fmt: skip
DARK = Colours(
    text="#dde0e8", muted="#a6acbc", accent="#8ab8ff", error="#ff9b91",
    bar="#1e2027", panel="#272a33", field="#1b1d23", button="#353945", hover="#3b404d", active="#2b3d5f",
    canvas="#15161b", plate="#414654", selection="#3263c0",
    line="#16171c", border="#4b5161", disabled="#6b7080",
)  # fmt: skip

BADGES = {"rotation": "#3f6fb5", "state": "#2e7d57", "animation": "#a85a1c"}
"""Behind white text, in both themes."""
OTHER_BADGE = "#6a6d7c"

_chosen = "system"


def is_dark() -> bool:
    return QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128


def colours() -> Colours:
    return DARK if is_dark() else LIGHT


def small_font(font: QFont) -> QFont:
    """For captions, badges and second lines."""
    small = QFont(font)
    small.setPointSizeF(max(7, font.pointSizeF() * 0.85))
    return small


def apply_theme(name: str) -> None:
    """`system` follows the system's choice from now on."""
    global _chosen
    _chosen = name
    _set_up()
    # This also colours the title bar. A plain X11 desktop ignores it.
    QGuiApplication.styleHints().setColorScheme(THEMES.get(name, Qt.ColorScheme.Unknown))
    _recolour()


@cache
def _set_up() -> None:
    QApplication.setStyle("Fusion")
    QGuiApplication.styleHints().colorSchemeChanged.connect(_recolour)


def _recolour() -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = {"light": LIGHT, "dark": DARK}.get(_chosen, DARK if system_is_dark else LIGHT)
    app, folder = cast("QApplication", QApplication.instance()), bundled("resources") / "theme"
    template = Template((folder / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(theme._asdict(), folder=folder.as_posix())
    if sheet != app.styleSheet():
        app.setPalette(_palette(theme))
        app.setStyleSheet(sheet)


def _palette(theme: Colours) -> QPalette:
    palette, roles = QPalette(QColor(theme.button), QColor(theme.panel)), QPalette.ColorRole
    for role, colour in {
        roles.Base: theme.field,
        roles.AlternateBase: theme.panel,
        roles.Mid: theme.border,
        roles.PlaceholderText: theme.muted,
        roles.Highlight: theme.selection,
        roles.Accent: theme.selection,
        roles.HighlightedText: "white",
        roles.Link: theme.accent,
        roles.ToolTipBase: theme.field,
        roles.ToolTipText: theme.text,
    }.items():
        palette.setColor(role, QColor(colour))
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        palette.setColor(role, QColor(theme.text))
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.disabled))
    return palette
