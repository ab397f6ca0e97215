"""Selecting a room, and dragging its walls."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import Edge, Room, step
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import rect_of
from ui.office.forms.room_page import RoomPage
from ui.office.resizing import chosen_resize, finish_resize, others_note, with_walls_thinned
from ui.office.state import SELECT_ROOM
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer

_GRIP = 4
"""How many pixels to each side of an edge without a wall take hold of it."""


@dataclass(eq=False)
class _Drag:
    """A running drag of a wall."""

    stretching: EdgeMove
    alone: EdgeMove
    outward: Tile
    start: QPointF
    resized: Resized
    wanted: int = 0
    is_alone: bool = False
    """Once set it stays, since Shift is easily let go a moment before the button."""

    @property
    def move(self) -> EdgeMove:
        return self.alone if self.is_alone else self.stretching


class SelectRoomTool(OfficeTool):
    """Selects a room, and resizes it by its walls."""

    id, name, keys, icon = SELECT_ROOM, "Select room", "W", "select-room"
    cursor, options = Qt.CursorShape.ArrowCursor, RoomPage
    usage = "Click a room to furnish, restyle or mirror it. Drag a wall to resize it."
    keeps_office_in_view = True
    _drag: _Drag | None = None

    def activate(self) -> None:
        self.state.select(())

    def cursor_at(self, pointer: Pointer) -> Qt.CursorShape:
        edge = self._drag or self._under(pointer)[1]
        if edge is None:
            return self.cursor
        return Qt.CursorShape.SizeHorCursor if edge.outward[0] else Qt.CursorShape.SizeVerCursor

    def press(self, pointer: Pointer) -> None:
        state, (room, edge) = self.state, self._under(pointer)
        if room and edge:
            side = state.layout, state.catalog, room, edge
            moves = EdgeMove(*side), EdgeMove(*side, alone=True)
            self._drag = _Drag(*moves, edge.outward, pointer.point, Resized(state.layout))
            state.hold_room_by(self._drag.stretching.fixed_tile)
        else:
            state.select_room(pointer.tile)
        self.needs_two_points = self._drag is not None

    def drag(self, pointer: Pointer) -> None:
        if (drag := self._drag) is None:
            return
        moved = (pointer.point - drag.start) / TILE + QPointF(*drag.resized.corner)
        drag.is_alone |= pointer.shift
        drag.wanted = round(QPointF.dotProduct(moved, QPointF(*drag.outward)))
        self._show(drag, drag.move.by(drag.wanted))

    def _show(self, drag: _Drag, after: Resized) -> None:
        state, before, drag.resized = self.state, drag.resized, after
        if after.distance == 0:
            state.workspace.cancel(drag)
        elif (after.distance, after.alone) != (before.distance, before.alone):
            state.commit(
                "Resize room", after.layout, corner=step(after.corner, before.corner, -1), merge=drag
            )

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if drag := self._drag:
            try:
                if thinned := with_walls_thinned(self.state, drag.move, drag.wanted):
                    dragged = drag.resized
                    self._show(drag, Resized(drag.move.layout))
                    self._show(drag, chosen_resize(self.state, drag.move, dragged, thinned))
            finally:
                self.reset()
            finish_resize(self.state, drag.move.layout, drag.resized)

    def cancel(self) -> None:
        self.state.workspace.cancel(self._drag)
        self._drag = None

    def reset(self) -> None:
        if self._drag:
            self.state.workspace.history.end_merge()
        self._drag = None

    def select_for_menu(self, pointer: Pointer) -> None:
        self.state.select_room(pointer.tile)

    def feedback(self, pointer: Pointer) -> Feedback:
        if drag := self._drag:
            room = self.state.room
            size = f"{room.box.cols}×{room.box.rows}" if room else ""
            note = ". ".join(filter(None, (size, others_note(drag.resized))))
            note += " With Shift, only this wall moves." * (drag.resized.changes_others and not drag.is_alone)
            return Feedback(note=note, refusal=drag.resized.refusal)
        room, edge = self._under(pointer)
        return Feedback(room=room, bands=[self._grip(edge)] if edge else [])

    def _under(self, pointer: Pointer) -> tuple[Room | None, Edge | None]:
        """A wall between two rooms counts to the selected one."""
        pointed = self.state.rooms.at(pointer.tile)
        for room in filter(None, (self.state.room, pointed)):
            if edge := next((edge for edge in room.edges if self._grip(edge).contains(pointer.point)), None):
                return room, edge
        return pointed, None

    def _grip(self, edge: Edge) -> QRectF:
        """An edge's wall as it is drawn, a tile taller than it stands; without one, the edge itself."""
        layout, beyond = self.state.layout, [step(tile, edge.outward) for tile in edge.tiles]
        rect, (cols, rows) = rect_of(Region.around(beyond)), edge.outward
        if edge.has_wall(layout):
            return rect.adjusted(0, -TILE * abs(rows), 0, 0)
        across, down = _GRIP * abs(cols), _GRIP * abs(rows)
        own = rect_of(Region.around(edge.tiles)).adjusted(-across, -down, across, down)
        rect = rect.adjusted(-across, -down, across, down)
        return rect & own if any(layout.is_floor(*tile) for tile in beyond) else rect
