"""Selecting and moving furniture, or a region with its ground."""

from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt

from asset_manager.layout.model import Tile
from asset_manager.office.edits import clipboard
from asset_manager.office.edits.clipboard import FloatingRegion, Paste
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.placing import settled, turned_to_desk
from asset_manager.office.edits.rooms import step
from ui.office import selection_edits
from ui.office.canvas.marks import Feedback, Ghost
from ui.office.canvas.picture import OfficePicture, rect_of
from ui.office.paste_notes import hidden_note, move_note
from ui.office.state import REGION, SELECT, OfficeState
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer

_SLIP = 3
"""A press that moves fewer scene pixels is still a click."""
_WALL_HINT = "To move a wall, double-click its room first."


class SelectTool(OfficeTool):
    """Selects and moves furniture."""

    id, name, keys, icon = SELECT, "Select furniture", "V", "select"
    cursor = Qt.CursorShape.ArrowCursor
    usage = "Click or drag a box to select; Shift adds. To place an item, click it in the Library."

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        super().__init__(state, picture)
        self._start: Pointer | None = None
        self._before: tuple[list[int], Region | None] = [], None
        self._grabbed = False
        self._lifted: tuple[Paste, Tile, Tile, Ghost] | None = None
        """What is dragged, its place for the paste and on the canvas, and its picture."""
        self._floating: FloatingRegion | None = None
        """Where that is a region."""

    def press(self, pointer: Pointer) -> None:
        state = self.state
        self._start, self._before = pointer, (state.selected, state.region)
        in_region = state.region is not None and state.region.contains(*pointer.tile)
        self._grabbed = (in_region and not pointer.shift) or self._grab(pointer)

    def drag(self, pointer: Pointer) -> None:
        state = self.state
        if self._start is None:
            return
        if not self._grabbed:
            self._select_between(self._start, pointer)
        elif (
            self._lifted is None
            and self._has_moved(self._start, pointer)
            and (state.selected or state.region)
        ):
            if state.region:
                self._floating = floating = selection_edits.floating_region(state, state.region)
                paste, home, shown = floating.paste, floating.at, floating.corner
            else:
                paste, home = clipboard.lift(state.layout, state.catalog, state.selected)
                shown = home
            self._lifted = paste, home, shown, Ghost(paste.clipping, state.workspace.library, paste.ground)

    def release(self, pointer: Pointer) -> None:
        start, lifted, grabbed = self._start, self._lifted, self._grabbed
        self.reset()
        if start and lifted:
            state, steps = self.state, _steps(start, pointer, *lifted[:2])
            if turned := self._turned(lifted[0], lifted[1], steps):
                state.commit(f"Move {selection_edits.subject(state)}", turned.at(step(lifted[1], steps)))
            else:
                selection_edits.move(state, *steps)
        elif start and grabbed and not start.shift:
            self._click(start)
        elif start and not grabbed:
            self._select_between(start, pointer)

    def cancel(self) -> None:
        if self._start and not self._grabbed:
            self.state.select(*self._before)
        self.reset()

    def reset(self) -> None:
        self._start = self._lifted = self._floating = None

    def feedback(self, pointer: Pointer) -> Feedback:
        if self._start and self._lifted:
            paste, home, shown, ghost = self._lifted
            cols, rows = _steps(self._start, pointer, paste, home)
            if turned := self._turned(paste, home, (cols, rows)):
                paste, ghost = turned, Ghost(turned.clipping, self.state.workspace.library, None)
            target = step(home, (cols, rows))
            refusal = paste.refusal(target) if cols or rows else None
            at = shown[0] + cols, shown[1] + rows
            note = "" if self._floating else hidden_note(paste, self.state.catalog, target)
            if self._floating and (cols or rows) and not refusal:
                note = move_note(self.state, self._floating.moved(cols, rows))
            feedback = Feedback(ghost=ghost, at=at, note=note, refusal=refusal)
            # What a region leaves behind, unless it has moved the grid's corner.
            if paste.ground and home == shown:
                return feedback._replace(preview=paste.dropped)
            return feedback._replace(carried=paste.moving)
        return self._hover_feedback(pointer)

    def _turned(self, paste: Paste, home: Tile, steps: Tile) -> Paste | None:
        """If one chair is dragged to a desk, and the user has not turned it: the paste of its other view."""
        state = self.state
        if state.region or not any(steps) or any(map(state.was_turned, paste.clipping.furniture)):
            return None
        clipping = turned_to_desk(paste, state.catalog, step(home, steps))
        return (
            None if clipping is paste.clipping else Paste(state.layout, state.catalog, clipping, paste.moving)
        )

    def _hover_feedback(self, pointer: Pointer) -> Feedback:
        if start := self._start:
            if self._grabbed:
                return Feedback()
            pulls_wall = (
                self.wall_at(start.tile) and self._has_moved(start, pointer) and not self.state.selected
            )
            return Feedback(bands=[_band(start, pointer)], note=_WALL_HINT if pulls_wall else "")
        index = self.picture.furniture_at(*pointer.pixel)
        if index is None:
            return Feedback()
        kind = self.state.layout.furniture[index].type
        note = "" if self.state.catalog.get(kind) else f"{kind} is in no open pack."
        return Feedback(cursor=self.picture.footprint(index), note=note)

    def _grab(self, pointer: Pointer) -> bool:
        index, selected = self.picture.furniture_at(*pointer.pixel), self.state.selected
        if index is None:
            return False
        if pointer.shift:
            self.state.select(sorted({index} ^ set(selected)))
            if index in selected:
                self.reset()
        elif index not in selected or self.state.region:
            self.state.select([index])
        return True

    def _click(self, pointer: Pointer) -> None:
        index = self.picture.furniture_at(*pointer.pixel)
        self.state.select([] if index is None else [index])

    def _select_between(self, start: Pointer, end: Pointer) -> None:
        touched = (
            self.picture.furniture_within(_band(start, end)) if dist(start[:2], end[:2]) >= _SLIP else []
        )
        self.state.select(sorted({*touched, *(self._before[0] if start.shift else ())}))

    @staticmethod
    def _has_moved(start: Pointer, pointer: Pointer) -> bool:
        return pointer.tile != start.tile and dist(start[:2], pointer[:2]) >= _SLIP


class RegionTool(SelectTool):
    """Selects and moves a rectangle of tiles with its ground and furniture."""

    id, name, keys, icon = REGION, "Select region", "M", "marquee"
    cursor, needs_two_points = Qt.CursorShape.CrossCursor, True
    usage = "Drag to select ground with its furniture. Then drag it, or cut, copy or delete it."

    def _hover_feedback(self, pointer: Pointer) -> Feedback:
        region = self.state.region
        if self._start and region and not self._grabbed:
            return Feedback(bands=[rect_of(region)], note=f"{region.cols}×{region.rows}")
        return Feedback(cursor=pointer.tile_rect)

    def _grab(self, pointer: Pointer) -> bool:
        return False

    def _click(self, pointer: Pointer) -> None:
        self.state.select(())

    def _select_between(self, start: Pointer, end: Pointer) -> None:
        state, corners = self.state, [start.tile, end.tile]
        if start.shift and (old := self._before[1]):
            corners += old.corners
        region = Region.around(corners).intersection(Region.whole(state.layout))
        if region is None:
            state.select(())
        elif region != state.region:
            state.select(clipboard.furniture_of(state.layout, state.catalog, region), region)


def _steps(start: Pointer, end: Pointer, paste: Paste, home: Tile) -> Tile:
    steps = step(end.tile, start.tile, -1)
    return step(settled(paste, step(home, steps)), home, -1) if any(steps) else steps


def _band(start: Pointer, end: Pointer) -> QRectF:
    """Never without area, so that a straight drag touches things too."""
    return QRectF(QPointF(start.x, start.y), QPointF(end.x, end.y)).normalized().adjusted(0, 0, 0.01, 0.01)
