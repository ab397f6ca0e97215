"""Shows a surface, and forwards the pointer and the keys to the chosen tool."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPalette

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import colour_at, hex_of
from asset_manager.pixels.geometry import Rect
from ui.pixels import guides, selection
from ui.pixels.surface import Surface
from ui.pixels.tools.base import PixelTool
from ui.pixels.tools.choosers import Picker
from ui.pixels.tools.table import TOOLS
from ui.widgets import theme
from ui.widgets.keys import ARROWS, native_keys
from ui.widgets.pixel_view import ZOOMS, PixelView
from ui.widgets.pixmaps import pixmap_of, to_qimage
from ui.widgets.tool import Pointer, ToolBox

_GRID_FROM_ZOOM = 4
_GHOST_OPACITY = 0.25
_MARGIN = 8


@dataclass(frozen=True)
class Ghost:
    """An onion-skin image, with its top left corner at (x, y) of the edited one."""

    image: Image
    x: int = 0
    y: int = 0


class PixelCanvas(PixelView):
    """The view of the pixel editor, which forwards input to the current tool."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Pixel canvas", largest_fit=24)
        self.surface = surface
        self.tools: ToolBox[PixelTool] = ToolBox(self)
        self.tools.add(*(kind(surface, self) for kind in TOOLS))
        self.ghosts: Sequence[Ghost] = ()
        self.onion_skin = self.pixel_grid = False
        self.note = ""
        """Shown while there is no image."""
        self._beside = QRectF()
        self._figures: Sequence[Image] = ()
        self._working: PixelTool | None = None
        self._button = Qt.MouseButton.NoButton
        """What began the running drag; no button stands for Enter."""
        self._pointer: Pointer | None = None
        self.setViewportUpdateMode(PixelView.ViewportUpdateMode.FullViewportUpdate)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        surface.changed.connect(self.redraw)

    @property
    def tool(self) -> PixelTool:
        return self.tools.current

    def redraw(self) -> None:
        self.viewport().update()

    def cancel(self) -> None:
        if tool := self._working:
            self._working = None
            tool.cancel()

    def keep_in_view(self, area: QRectF) -> None:
        """A part of the scene that fitting shows along with the image."""
        if area != self._beside:
            self._beside = area
            if self.fitted:
                self.fit()

    def show_figures(self, figures: Sequence[Image]) -> None:
        """What stands beside the art for scale."""
        if list(figures) != list(self._figures):
            self._figures = figures
            self.redraw()
            if self.fitted:
                self.fit()

    def fit(self) -> None:
        """Leaves room for the labels."""
        super().fit()
        shown = self.content.united(self._beside)
        for box, _ in self._placed_figures():
            shown = shown.united(guides.rect_of(box))
        labels, ratio = (
            guides.label_room(self.surface.cells, QFontMetricsF(self.font())),
            self.devicePixelRatio(),
        )
        room = (self.viewport().size().toSizeF() - labels) * ratio
        width, height = max(1, shown.width()), max(1, shown.height())
        most = min(self.zoom, (room.width() - _MARGIN) / width, (room.height() - _MARGIN) / height)
        zoom = max((zoom for zoom in ZOOMS if zoom <= most), default=ZOOMS[0])
        self.look_at(shown.center() - QPointF(labels.width(), labels.height()) * (ratio / zoom / 2), zoom)
        self.fitted = True

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        if self._working:
            self.cancel()
        elif self.surface.image.width and event.button() in (
            Qt.MouseButton.LeftButton,
            Qt.MouseButton.RightButton,
        ):
            self._button, self._working = event.button(), self._tool_for(event)
            double = event.type() == QEvent.Type.MouseButtonDblClick
            act = self._working.double_click if double else self._working.press
            with self.surface.workspace.refusing():
                act(self._point_at(point, event))

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        self._move(self._point_at(point, event))
        self.setCursor((self._working or self._tool_for(event)).cursor_at(Pointer(point.x(), point.y())))

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._release(self._point_at(point, event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # A pan begun during a stroke would swallow the stroke's release.
        self.pointer_released(self.to_scene(event.position()), event)
        super().mouseReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release will go to whatever took the focus, such as a dialog.
        self.cancel()
        super().focusOutEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._working:
            self._pointer = None
            self.surface.workspace.pointer_text.emit("")
            self.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, surface = event.key(), self.surface
        if key == Qt.Key.Key_Escape and self._working:
            self.cancel()
        elif key == Qt.Key.Key_Escape:
            surface.select(None)
        elif key in ARROWS and surface.selection and not self._working:
            selection.nudge(surface, *ARROWS[key])
        elif key in ARROWS:
            self._move(self._point_at(self._key_point() + QPointF(*ARROWS[key]), event))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and surface.image.width:
            self._use_by_key(event)
        else:
            super().keyPressEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        for box, figure in self._placed_figures():
            painter.drawPixmap(*box.corner, pixmap_of(figure))
        if not (area := self._visible(rect)):
            return
        painter.drawImage(*area.corner, to_qimage((self.surface.draft or self.surface.image).crop(area)))
        # Ghosts lie in front, or frames of one outline would hide them whole.
        painter.save()
        painter.setClipRect(self.content)
        painter.setOpacity(_GHOST_OPACITY)
        for ghost in self.ghosts if self.onion_skin else ():
            painter.drawPixmap(ghost.x, ghost.y, pixmap_of(ghost.image))
        painter.restore()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        surface = self.surface
        if area := self._visible(rect):
            if self.pixel_grid and self.zoom >= _GRID_FROM_ZOOM:
                guides.draw_pixel_grid(painter, area)
            if (cells := surface.cells) and self.zoom >= 1:
                guides.draw_cells(painter, cells.boxes(area))
            if surface.mirrors:
                guides.draw_mirror_lines(painter, surface.frame_boxes, surface.mirrors)
        if surface.selection:
            guides.draw_outline(painter, surface.selection, 4)
        if (
            self._pointer
            and surface.bounds.contains(*self._pointer.pixel)
            and (box := self.tool.reach(self._pointer))
        ):
            guides.draw_outline(painter, Area(box), 1)
        painter.save()
        painter.resetTransform()
        painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
        if not surface.image.width:
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self.note)
        elif surface.cells:
            backing = QColor(theme.colours().canvas)
            transform = self.viewportTransform()
            guides.draw_labels(
                painter, surface.cells, transform.mapRect(self.content), transform.m11(), backing
            )
        painter.restore()

    def _placed_figures(self) -> list[tuple[Rect, Image]]:
        return guides.side_by_side(self._figures, self.surface.bounds) if self.surface.image.width else []

    def _visible(self, rect: QRectF | QRect) -> Rect | None:
        seen = QRectF(rect).toAlignedRect().adjusted(-1, -1, 1, 1)
        return Rect.at((seen.x(), seen.y()), (seen.width(), seen.height())).intersection(self.surface.bounds)

    def _tool_for(self, event: QMouseEvent) -> PixelTool:
        return self.tools[Picker.id] if event.modifiers() & Qt.KeyboardModifier.AltModifier else self.tool

    def _point_at(self, point: QPointF, event: QMouseEvent | QKeyEvent) -> Pointer:
        self._pointer = Pointer(
            point.x(), point.y(), event.modifiers(), self._button == Qt.MouseButton.RightButton
        )
        return self._pointer

    def _key_point(self) -> QPointF:
        x, y = self._pointer.pixel if self._pointer else (0, 0)
        width, height = self.surface.image.size
        return QPointF(max(0, min(x, width - 1)) + 0.5, max(0, min(y, height - 1)) + 0.5)

    def _use_by_key(self, event: QKeyEvent) -> None:
        """Enter puts the tool down, and Enter again lifts it."""
        if self._working:
            self._release(self._point_at(self._key_point(), event))
            return
        self._button, self._working = Qt.MouseButton.NoButton, self.tool
        with self.surface.workspace.refusing():
            self.tool.press(self._point_at(self._key_point(), event))
            self.surface.workspace.say(
                native_keys("The arrows move the tool, Enter lifts it, and Esc cancels.")
            )

    def _move(self, at: Pointer) -> None:
        if self._working:
            with self.surface.workspace.refusing():
                self._working.drag(at)
        self.surface.workspace.pointer_text.emit(self._describe(at))
        self.redraw()

    def _release(self, at: Pointer) -> None:
        if tool := self._working:
            self._working = None
            with self.surface.workspace.refusing():
                tool.release(at)

    def _describe(self, at: Pointer) -> str:
        surface = self.surface
        if not surface.bounds.contains(*at.pixel):
            return ""
        colour = colour_at(surface.draft or surface.image, at.pixel)
        parts = (
            surface.cells.name_at(at.pixel, surface.image.width) if surface.cells else "",
            "{}, {}".format(*at.pixel),
            hex_of(colour) if colour[3] else "clear",
            "{}×{} selected".format(*surface.selection.box.size) if surface.selection else "",
        )
        return " · ".join(filter(None, parts))
