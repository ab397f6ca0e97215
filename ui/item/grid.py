"""The variant grid. It shows an item, and reports what the user does with its cells."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import STATES
from asset_manager.readers.table import is_art
from ui.item.grid_layout import CellKind, GridCell, GridLayout
from ui.item.grid_painting import paint_cell, paint_outline, paint_titles
from ui.widgets.keys import ARROWS
from ui.widgets.mime import local_paths
from ui.widgets.text import tooltip


class VariantGrid(QWidget):
    """Shows an item's views, states and frames as a grid of cells."""

    chosen = Signal()
    """The user made another cell the current one."""
    activated = Signal()
    """Enter or a double click on the current cell; for the plus after the frames, a click."""
    dragged = Signal(object, object, bool)
    """From a Position to a Position, and whether to copy."""
    dropped = Signal(object, object)
    """A Position, and the QMimeData with files or an image."""

    def __init__(self, item: Item) -> None:
        super().__init__()
        self.setAccessibleName("Variant grid")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)
        self._item = item
        self.grid_layout = self._lay_out()
        self.current = next((cell for cell in self.grid_layout.all if cell.sprite), self.grid_layout.all[0])
        self._pressed_at: QPoint | None = None
        self._target: GridCell | None = None

    def show_item(self, item: Item) -> None:
        self._item, self._pressed_at, self._target = item, None, None
        self.grid_layout = self._lay_out()
        self.set_current(self.grid_layout.at(self.current.slot, self.current.frame))

    def set_current(self, cell: GridCell) -> None:
        self.current = cell
        self.setAccessibleDescription(self.grid_layout.hint_of(cell))
        self.update()

    def _lay_out(self) -> GridLayout:
        metrics = self.fontMetrics()
        states = [*STATES, *(sprite.state[:12] for sprite in self._item.sprites if sprite.state)]
        widest = max(metrics.horizontalAdvance(state.capitalize()) for state in states)
        grid_layout = GridLayout(self._item, widest + 20, metrics.height() + 6)
        self.setMinimumSize(grid_layout.bounds.size())
        return grid_layout

    def _cell_at(self, point: QPoint) -> GridCell | None:
        return next(
            (cell for cell in self.grid_layout.all if cell.rect.adjusted(-2, -2, 2, 2).contains(point)), None
        )

    def _choose(self, cell: GridCell) -> None:
        self.set_current(cell)
        self.chosen.emit()

    def _aim(self, cell: GridCell | None) -> None:
        self._target = cell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_titles(painter, self.palette(), self.grid_layout)
            for cell in self.grid_layout.all:
                if cell.rect.intersects(event.rect()):
                    paint_cell(painter, self.palette(), self._item, cell, self.grid_layout.scale)
            paint_outline(painter, self.palette(), self.current.rect, 4 if self.hasFocus() else 2)
            if self._target:
                paint_outline(painter, self.palette(), self._target.rect, 2, dashed=True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            cell = self._cell_at(event.pos())
            QToolTip.showText(
                event.globalPos(), tooltip(self.grid_layout.hint_of(cell)) if cell else "", self
            )
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._choose(self.grid_layout.neighbour(self.current, *ARROWS[event.key()]))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
        elif event.key() == Qt.Key.Key_Escape and self._pressed_at is not None:
            self._end_drag()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(point := event.position().toPoint()):
            self._choose(cell)
            if event.button() == Qt.MouseButton.LeftButton and cell.kind is CellKind.NEXT_FRAME:
                self.activated.emit()
            elif event.button() == Qt.MouseButton.LeftButton and cell.kind is CellKind.SPRITE:
                self._pressed_at = point

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._cell_at(event.position().toPoint()) == self.current:
            self.activated.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, start = event.position().toPoint(), self._pressed_at
        if start is not None and (point - start).manhattanLength() >= QApplication.startDragDistance():
            copies = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.setCursor(Qt.CursorShape.DragCopyCursor if copies else Qt.CursorShape.DragMoveCursor)
            self._aim(self._cell_at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        target = self._target
        self._end_drag()
        if target and target != self.current:
            self.dragged.emit(
                self.current, target, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            )

    def _end_drag(self) -> None:
        self._pressed_at = None
        self.unsetCursor()
        self._aim(None)

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        # Offices, packs and folders are for the window.
        paths = local_paths(event.mimeData())
        if all(map(is_art, paths)) if paths else event.mimeData().hasImage():
            self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim(self._cell_at(event.position().toPoint()) or self.current)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._aim(None)

    def dropEvent(self, event: QDropEvent) -> None:
        cell = self._cell_at(event.position().toPoint()) or self.current
        self._aim(None)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(cell, event.mimeData())
