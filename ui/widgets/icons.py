"""Our SVG icons, drawn in the palette's text colour at the screen's own resolution."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from asset_manager.bundled import bundled
from ui.widgets import theme

_FOLDER = bundled("resources") / "icons"


@cache
def icon(name: str) -> QIcon:
    """`resources/icons/<name>.svg`, with `currentColor` following light and dark."""
    return QIcon(_Engine(name))


@lru_cache(maxsize=512)
def _rendered(name: str, colour: str, opacity: float, width: int, height: int) -> QPixmap:
    svg = (_FOLDER / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(opacity)
        renderer = QSvgRenderer(svg)
        renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        renderer.render(painter)
    return pixmap


class _Engine(QIconEngine):
    """Renders an SVG icon in the palette's colours."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _Engine(self._name)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        if size.isEmpty():
            return QPixmap()
        roles = QPalette.ColorRole
        colour = QGuiApplication.palette().color(
            roles.HighlightedText if mode == QIcon.Mode.Selected else roles.WindowText
        )
        opacity = 0.3 if mode == QIcon.Mode.Disabled else 0.82
        if state == QIcon.State.On and mode in (QIcon.Mode.Normal, QIcon.Mode.Active):
            colour, opacity = QColor(theme.colours().accent), 1
        return _rendered(self._name, colour.name(), opacity, size.width(), size.height())

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatio(), mode, state))
