"""The width or depth of the selected room, which the canvas shows before it is applied."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import RIGHT, Room, Rooms
from ui.office.canvas.marks import Feedback
from ui.office.resizing import chosen_resize, ending, finish_resize, with_walls_thinned
from ui.office.state import OfficeState
from ui.widgets.fields import NumberField

_TYPING_PAUSE_MS = 250
"""So that typing 24 does not first work out a room of 2."""
_TYPED = (0, 999)
"""More than a room can be, so that such a size is answered with the reason and not dropped unseen."""


class RoomSizeField(NumberField):
    """A side of the selected room. Typing or stepping shows the result; Enter or leaving applies it."""

    def __init__(self, name: str, state: OfficeState, way: Tile) -> None:
        super().__init__(name, *_TYPED)
        self._state, self._way = state, way
        self._shown: tuple[Layout, Room] | None = None
        self._move: EdgeMove | None = None
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self.setKeyboardTracking(True)
        self.valueChanged.connect(self._follow_value)
        self.lineEdit().textEdited.connect(self._follow_value)
        self.editingFinished.connect(self._apply)
        state.workspace.commit_pending_input.connect(self._apply)

    def refresh(self) -> None:
        """What is typed stays until the room or the office changes."""
        state = self._state
        if not (self._shown and self._shown[0] is state.layout and self._shown[1] == state.room):
            self._shown, self._move = (state.layout, state.room) if state.room else None, None
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._distance:
            self._revert()
        else:
            super().keyPressEvent(event)

    @property
    def _distance(self) -> int:
        """From the room's size to the one that is typed."""
        state = self._state
        if self._shown and self._shown[0] is state.layout and state.room and self.hasAcceptableInput():
            return self.value() - self._side_of(state.room)
        return 0

    def _side_of(self, room: Room) -> int:
        return room.box.cols if self._way == RIGHT else room.box.rows

    def _revert(self) -> None:
        if self._shown:
            self.show_value(self._side_of(self._shown[1]))
        self._pause.stop()
        self._state.pending.emit(None)

    def _follow_value(self) -> None:
        self._pause.start()

    def _edge_move(self) -> EdgeMove:
        state, room = self._state, self._state.room
        assert room
        self._move = self._move or EdgeMove(state.layout, state.catalog, room, room.outermost_edge(self._way))
        return self._move

    def _preview(self) -> None:
        feedback = None
        if self._distance:
            resized = (move := self._edge_move()).by(self._distance)
            room = Rooms(resized.layout).at(move.fixed_tile)
            size = f"{room.box.cols}×{room.box.rows}" if room else "Resize room"
            said = ending(self._state, self._state.layout, resized)
            note = f"Preview: {size}{said} Enter applies it; Esc cancels."
            feedback = Feedback(preview=resized.layout, room=room, note=note)
            if not resized.distance:
                feedback = Feedback(refusal=resized.refusal)
        self._state.pending.emit(feedback)

    def _apply(self) -> None:
        state, distance = self._state, self._distance
        move = self._edge_move() if distance else None
        self._revert()
        if move:
            with state.workspace.refusing():
                resized = move.by(distance)
                if thinned := with_walls_thinned(state, move, distance):
                    resized = chosen_resize(state, move, resized, thinned)
                state.hold_room_by(move.fixed_tile)
                state.commit("Resize room", resized.layout, corner=resized.corner)
                if self.hasFocus():
                    self.selectAll()
                finish_resize(state, move.layout, resized)
