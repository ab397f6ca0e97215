"""The office canvas: shows the picture, and forwards input to the tool."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
)

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import step
from ui.office import selection_edits
from ui.office.canvas.edge_scroll import EdgeScroll
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import rect_of
from ui.office.display import OfficeDisplay
from ui.office.stamps import item_clipping
from ui.office.state import PLACE, SELECT, SELECT_ROOM, OfficeState
from ui.office.tools.pick import PickTool
from ui.office.tools.place import PlaceTool
from ui.office.tools.table import TOOLS
from ui.office.tools.tool import OfficeTool
from ui.state.refs import ENTRY_MIME
from ui.state.scoped_flag import ScopedFlag
from ui.widgets.keys import ARROWS
from ui.widgets.tool import Pointer

_RESTING = 24
"""In pixels of the screen."""


class OfficeCanvas(OfficeDisplay):
    """The view of an office, which forwards input to the current tool."""

    menu_requested = Signal(QPoint, object)
    """Where on the screen, and for which tile."""
    opened = Signal()
    """The selected furniture was double-clicked."""
    hovered = Signal()

    def __init__(self, state: OfficeState) -> None:
        super().__init__(state)
        self.setAcceptDrops(True)
        state.tools.add(*(kind(state, self.picture) for kind in TOOLS))
        self.tool: OfficeTool = state.tools.current
        self._hint = self.tool.hint
        self._gesture: OfficeTool | None = None
        """The tool that got the press, until the release."""
        self._button = Qt.MouseButton.NoButton
        self._pointer: Pointer | None = None
        self._pending: Feedback | None = None
        self._began_in_view = False
        self._mouse: QPointF | None = None
        self._resting = False
        """Whether the pointer was put elsewhere than the mouse, which has hardly moved since."""
        self._by_keys, self._tool_is_acting = False, ScopedFlag()
        self._edge_scroll = EdgeScroll(self, state.workspace.clock, self._drag_on)
        state.changed.connect(self._follow_tool)
        state.previewed.connect(self._show_preview)
        state.pending.connect(self._show_pending)

    def follow_office(self) -> None:
        """After any change of the layout or the art."""
        cols, rows = self.state.sync_layout()
        self._edge_scroll.limit.translate(cols * TILE, rows * TILE)
        if self._pointer:
            self._pointer = self._pointer._replace(
                x=self._pointer.x + cols * TILE, y=self._pointer.y + rows * TILE
            )
        if not self._tool_is_acting:
            self._gesture = None
            self.tool.reset()
        self.redraw((cols, rows), hold_still=self._gesture is not None)
        self._show_feedback()

    def pointer_pressed(self, point: QPointF, event: QMouseEvent) -> None:
        right = event.button() == Qt.MouseButton.RightButton
        self._follow_mouse(point, event, right)
        if self._gesture and right:
            self._cancel()
        elif event.button() == Qt.MouseButton.LeftButton or (right and self.tool.takes_right_button):
            self._button = event.button()
            self._press(picking=bool(event.modifiers() & Qt.KeyboardModifier.AltModifier))

    def pointer_moved(self, point: QPointF, event: QMouseEvent) -> None:
        self._follow_mouse(point, event)
        self.hovered.emit()
        if self._gesture and event.buttons():
            self._edge_scroll.hold(event.position())
        self._forward(self._gesture.drag if self._gesture else None)
        if self._pointer:
            self.setCursor(self.tool.cursor_at(self._pointer))

    def pointer_released(self, point: QPointF, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._follow_mouse(point, event)
            self._release()

    def pointer_double_clicked(self, point: QPointF, event: QMouseEvent) -> None:
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        state, pointer = self.state, Pointer(point.x(), point.y())
        index, selects = self.picture.furniture_at(*pointer.pixel), plain and state.tools.is_chosen(SELECT)
        if selects and state.selected == [index]:
            self.opened.emit()
        elif selects and index is None and state.rooms.at(pointer.tile):
            state.select_room(pointer.tile)
            state.tools.choose(SELECT_ROOM)
        else:
            self.pointer_pressed(point, event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        # A pan that began during a drag has taken that drag's release.
        if not (event.buttons() or self._by_keys):
            self._release()

    def hideEvent(self, event: QHideEvent) -> None:
        self._edge_scroll.stop()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._gesture:
            self._pointer = self._mouse = None
            self._show_feedback()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if self._gesture or (by_mouse and self.tool.takes_right_button):
            return
        if by_mouse and self.state.tools.is_chosen(PLACE):
            self.state.tools.choose(SELECT)
            return
        if by_mouse:
            point = self.to_scene(QPointF(event.pos()))
            self.tool.select_for_menu(pointer := Pointer(point.x(), point.y()))
        else:
            pointer = self._pointer or Pointer(self.centre.x(), self.centre.y())
        self.menu_requested.emit(event.globalPos(), pointer.tile)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        state, key = self.state, event.key()
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif key in ARROWS and (state.selected or state.region) and not (self._gesture or state.held):
            with state.workspace.refusing():
                selection_edits.move(state, *ARROWS[key])
        elif key in ARROWS:
            self._step_pointer(ARROWS[key], event.modifiers())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._click_by_key(event.modifiers())
        elif key == Qt.Key.Key_Shift and self._gesture and self._pointer:
            # It changes what a drag does, which shows before the mouse moves again.
            self._pointer = self._pointer._replace(
                modifiers=event.modifiers() | Qt.KeyboardModifier.ShiftModifier
            )
            self._forward(self._gesture.drag)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        entry = self.state.catalog.get(
            bytes(event.mimeData().data(ENTRY_MIME).data()).decode(errors="replace")
        )
        event.setAccepted(entry is not None)
        if entry:
            self.state.hold(item_clipping(self.state, entry), repeat=False)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._track(self.to_scene(event.position()), event.modifiers())
        self._forward(None)
        event.setAccepted(event.mimeData().hasFormat(ENTRY_MIME))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        if self.state.tools.is_chosen(PLACE):
            self.state.tools.choose(SELECT)

    def dropEvent(self, event: QDropEvent) -> None:
        if not (event.mimeData().hasFormat(ENTRY_MIME) and self.state.tools.is_chosen(PLACE)):
            event.ignore()
            return
        self._track(self.to_scene(event.position()), event.modifiers())
        self.setFocus()
        tool, pointer = self.tool, self._pointer
        with self.state.workspace.refusing():
            try:
                assert pointer
                tool.release(pointer)
            finally:
                self.state.tools.choose(SELECT)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def aim_paste(self) -> None:
        """A room that does not fit at the pointer starts where it does, until the mouse moves."""
        self._aim_at_middle()
        assert self._pointer
        if isinstance(self.tool, PlaceTool) and (tile := self.tool.better_tile(self._pointer)):
            self._step_pointer(step(tile, self._pointer.tile, -1), Qt.KeyboardModifier.NoModifier)
            self.ensureVisible(self.feedback.rect, TILE, TILE)
            self._resting = True
            self._show_feedback()

    def _aim_at_middle(self) -> None:
        """Gives the keyboard a pointer when the mouse is elsewhere."""
        if self._pointer is None:
            self._track(self.centre, Qt.KeyboardModifier.NoModifier)
            self._show_feedback()

    def _follow_mouse(self, point: QPointF, event: QMouseEvent, right: bool = False) -> None:
        if self._resting and self._mouse and (event.position() - self._mouse).manhattanLength() < _RESTING:
            return
        self._resting, self._mouse = False, event.position()
        self._track(point, event.modifiers(), right)

    def _track(self, point: QPointF, modifiers: Qt.KeyboardModifier, right: bool = False) -> None:
        self._pointer = Pointer(point.x(), point.y(), modifiers, right)
        self._by_keys = False

    def _forward(self, handle: Callable[[Pointer], None] | None) -> None:
        if handle and self._pointer:
            with self._tool_is_acting, self.state.workspace.refusing():
                self.show_layout(None)
                handle(self._pointer)
        self._show_feedback()

    def _drag_on(self, point: QPointF) -> None:
        if self._gesture and self._pointer:
            self._pointer = self._pointer._replace(x=point.x(), y=point.y())
            self._forward(self._gesture.drag)
        else:
            self._edge_scroll.stop()

    def _press(self, *, picking: bool = False) -> None:
        self._release()
        self.state.workspace.commit_pending_input.emit()
        self._edge_scroll.limit = rect_of(Region.whole(self.state.layout))
        self._began_in_view = self.shows_whole_office
        self._gesture = tool = self.state.tools[PickTool.id] if picking else self.tool
        self._forward(tool.press)

    def _release(self) -> None:
        self._edge_scroll.stop()
        if tool := self._gesture:
            self._forward(tool.release)
            self._gesture = None
            if tool.keeps_office_in_view and self._began_in_view and not self.shows_whole_office:
                self.fit()
                # It lies over another tile now.
                self._pointer = None
                self._show_feedback()

    def _cancel(self) -> None:
        if tool := self._gesture:
            self._edge_scroll.stop()
            self._forward(lambda _: tool.cancel())
            self._gesture = None
            self._show_feedback()

    def _escape(self) -> None:
        state = self.state
        state.peek_at_areas(False)
        if self._gesture:
            self._cancel()
        elif state.room:
            state.select_room(None)
        elif state.tools.is_chosen(PLACE):
            state.stop_placing()
        elif not (state.workspace.selection or state.region):
            state.tools.choose(SELECT)
        else:
            # An item of the Library too, after which the Inspector shows the office again.
            state.select(())

    def _step_pointer(self, way: Tile, modifiers: Qt.KeyboardModifier) -> None:
        self._aim_at_middle()
        assert self._pointer
        col, row = self._pointer.tile
        self._track(QPointF(col + way[0] + 0.5, row + way[1] + 0.5) * TILE, modifiers)
        self._by_keys = True
        self.ensureVisible(self._pointer.tile_rect, 0, 0)
        self._forward(self._gesture.drag if self._gesture else None)

    def _click_by_key(self, modifiers: Qt.KeyboardModifier) -> None:
        """A tool that needs two corners takes one Enter for each."""
        self._aim_at_middle()
        assert self._pointer
        self._track(QPointF(self._pointer.x, self._pointer.y), modifiers)
        self._by_keys = True
        if self._gesture:
            self._release()
            return
        self._press()
        if not self.tool.needs_two_points:
            self._release()

    def _follow_tool(self) -> None:
        state = self.state
        if state.tools.current is not self.tool:
            # A tool that is being put down ends its gesture where it is.
            self.tool.reset()
            self.tool, self._gesture, self._resting = state.tools.current, None, False
            self.setCursor(self.tool.cursor)
        if self.tool.hint != self._hint and self.isVisible():
            self._hint = self.tool.hint
            state.workspace.say(self._hint)
        self._show_feedback()

    def _show_preview(self, feedback: Feedback) -> None:
        # A typed size is applied before any command, so a preview without it would mislead.
        if (feedback.preview or feedback.refusal) and not self._pending:
            self.state.peek_at_areas(False)
            self.show_feedback(feedback, None)
        else:
            self._show_feedback()

    def _show_pending(self, feedback: Feedback | None) -> None:
        if feedback is not self._pending:
            self._pending = feedback
            self._show_feedback()

    def _show_feedback(self) -> None:
        if self._pending:
            self.show_feedback(self._pending, None)
            return
        pointer = self._pointer
        feedback = (self._gesture or self.tool).feedback(pointer) if pointer else Feedback()
        if pointer and self._by_keys and feedback.rect.isNull():
            feedback = feedback._replace(cursor=pointer.tile_rect)
        self.show_feedback(feedback, pointer)
