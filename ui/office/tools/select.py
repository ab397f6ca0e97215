"""Selecting and moving furniture, or a region with its ground."""

from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt

from asset_manager.layout.model import Tile
from asset_manager.office.edits import clipboard
from asset_manager.office.edits.clipboard import Paste
from asset_manager.office.edits.grid import Region
from ui.office import selection_edits
from ui.office.canvas.marks import Feedback, Ghost
from ui.office.canvas.picture import OfficePicture, rect_of
from ui.office.state import OfficeState
from ui.office.tools.tool import Pointer, Tool

_SLIP = 3
"""A press that moves fewer scene pixels is still a click."""


class SelectTool(Tool):
    """Selects and moves furniture."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        super().__init__(state, picture)
        self._start: Pointer | None = None
        self._before: tuple[list[int], Region | None] = [], None
        self._grabbed = False
        self._lifted: tuple[Paste, Tile, Ghost] | None = None

    @property
    def hint(self) -> str:
        return "Click or drag a box to select; Shift adds. To place an item, click it in the Library."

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
            self._sweep(self._start, pointer)
        elif self._lifted is None and self._left(self._start, pointer) and (state.selected or state.region):
            paste, home = clipboard.lift(state.layout, state.catalog, state.selected, state.region)
            self._lifted = paste, home, Ghost(paste.clipping, state.workspace.library, paste.ground)

    def release(self, pointer: Pointer) -> None:
        start, lifted, grabbed = self._start, self._lifted, self._grabbed
        self.forget()
        if start and lifted:
            selection_edits.move(self.state, *_steps(start, pointer))
        elif start and grabbed and not start.shift:
            self._click(start)
        elif start and not grabbed:
            self._sweep(start, pointer)

    def cancel(self) -> None:
        if self._start and not self._grabbed:
            self.state.select(*self._before)
        self.forget()

    def forget(self) -> None:
        self._start = self._lifted = None

    def feedback(self, pointer: Pointer) -> Feedback:
        if self._start and self._lifted:
            (paste, home, ghost), (cols, rows) = self._lifted, _steps(self._start, pointer)
            at = home[0] + cols, home[1] + rows
            refusal = paste.refusal(at) if at != home else None
            return Feedback(ghost=ghost, at=at, carried=paste.moving, refusal=refusal)
        return self._searching(pointer)

    def _searching(self, pointer: Pointer) -> Feedback:
        if self._start:
            return Feedback(band=None if self._grabbed else _band(self._start, pointer))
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
                self.forget()
        elif index not in selected or self.state.region:
            self.state.select([index])
        return True

    def _click(self, pointer: Pointer) -> None:
        index = self.picture.furniture_at(*pointer.pixel)
        self.state.select([] if index is None else [index])

    def _sweep(self, start: Pointer, end: Pointer) -> None:
        touched = (
            self.picture.furniture_within(_band(start, end)) if dist(start[:2], end[:2]) >= _SLIP else []
        )
        self.state.select(sorted({*touched, *(self._before[0] if start.shift else ())}))

    @staticmethod
    def _left(start: Pointer, pointer: Pointer) -> bool:
        return pointer.tile != start.tile and dist(start[:2], pointer[:2]) >= _SLIP


class RegionTool(SelectTool):
    """Selects and moves a rectangle of tiles with its ground and furniture."""

    cursor = Qt.CursorShape.CrossCursor

    @property
    def hint(self) -> str:
        return "Drag to select ground with its furniture. Then drag it, or cut, copy or delete it."

    def _searching(self, pointer: Pointer) -> Feedback:
        region = self.state.region
        if self._start and region and not self._grabbed:
            return Feedback(band=rect_of(region), note=f"{region.cols}×{region.rows}")
        return Feedback(cursor=pointer.tile_rect)

    def _grab(self, pointer: Pointer) -> bool:
        return False

    def _click(self, pointer: Pointer) -> None:
        self.state.select(())

    def _sweep(self, start: Pointer, end: Pointer) -> None:
        state, corners = self.state, [start.tile, end.tile]
        if start.shift and (old := self._before[1]):
            corners += old.corners
        region = Region.around(corners).intersection(Region.whole(state.layout))
        if region is None:
            state.select(())
        elif region != state.region:
            state.select(clipboard.furniture_in(state.layout, state.catalog, region), region)


def _steps(start: Pointer, end: Pointer) -> Tile:
    return end.tile[0] - start.tile[0], end.tile[1] - start.tile[1]


def _band(start: Pointer, end: Pointer) -> QRectF:
    """Never without area, so that a straight drag touches things too."""
    return QRectF(QPointF(start.x, start.y), QPointF(end.x, end.y)).normalized().adjusted(0, 0, 0.01, 0.01)
