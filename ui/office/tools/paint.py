"""The ground tools. A stroke is worked out anew from the layout at its start, and is one undo step."""

from dataclasses import dataclass

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import clipboard
from asset_manager.office.edits.grid import TOO_LARGE, Region, frame_for, resize_grid
from asset_manager.pixels.geometry import line, straightened
from ui.office.brush import Material
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import OfficePicture, rect_of
from ui.office.state import Layer, Mode, OfficeState
from ui.office.tools.tool import Pointer, Tool

_ACTIONS = {
    Mode.BRUSH: "Drag to paint {}.",
    Mode.LINE: "Drag a line of {}; Shift keeps it straight.",
    Mode.RECTANGLE: "Drag a rectangle of {}; Shift draws only its rim.",
    Mode.FILL: "Click to fill with {}.",
    Mode.ROOM: "Drag a room: walls around, floor within.",
}
_LAYER = {Material.FLOOR: Layer.FLOORS, Material.WALL: Layer.WALLS, Material.CARPET: Layer.CARPETS}


@dataclass(eq=False)
class _Stroke:
    """A running paint stroke. Its tiles count from the corner of `start`, however the grid grows."""

    start: Layout
    erasing: bool
    first: Tile
    last: Tile
    trail: dict[Tile, None]
    frame: Region
    grown: Layout
    shift: bool
    refusal: str | None = None


class PaintTool(Tool):
    """Paints ground as a brush, line, rectangle, fill, eraser or room."""

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        super().__init__(state, picture)
        self._mode = state.mode
        self._stroke: _Stroke | None = None

    @property
    def hint(self) -> str:
        material = self.state.brush.material
        if self._mode is Mode.ERASER:
            return f"Drag to erase {material.value.lower() if material.lies_on_floor else 'floor and wall'}."
        return (
            f"{_ACTIONS[self._mode].format(material.value.lower())} The right button erases; I or Alt picks."
        )

    def press(self, pointer: Pointer) -> None:
        state, tile = self.state, _limited(pointer.tile)
        layout, erasing = state.layout, pointer.right or self._mode is Mode.ERASER
        if layer := _LAYER.get(state.brush.material):
            state.show(layer)
        state.select(())
        state.workspace.say(self.hint)
        self._stroke = _Stroke(
            layout, erasing, tile, tile, {tile: None}, Region.whole(layout), layout, pointer.shift
        )
        self._apply(self._stroke)

    def drag(self, pointer: Pointer) -> None:
        if (stroke := self._stroke) is None or self._mode is Mode.FILL:
            return
        tile = _limited((pointer.tile[0] + stroke.frame.col, pointer.tile[1] + stroke.frame.row))
        if (tile, pointer.shift) != (stroke.last, stroke.shift):
            stroke.trail.update(dict.fromkeys(line(stroke.last, tile)))
            stroke.last, stroke.shift = tile, pointer.shift
            self.state.is_mid_stroke = True
            try:
                self._apply(stroke)
            finally:
                self.state.is_mid_stroke = False

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        stroke = self._stroke
        self.forget()
        self.state.changed.emit()
        if stroke and stroke.refusal:
            raise AssetError(stroke.refusal)

    def cancel(self) -> None:
        self.state.workspace.cancel(self._stroke)
        self._stroke = None

    def forget(self) -> None:
        if self._stroke:
            self.state.workspace.history.end_merge()
        self._stroke = None

    def feedback(self, pointer: Pointer) -> Feedback:
        if (stroke := self._stroke) is None:
            return super().feedback(pointer)
        if self._mode not in (Mode.RECTANGLE, Mode.ROOM):
            return Feedback(cursor=pointer.tile_rect, refusal=stroke.refusal)
        box = Region.around([stroke.first, stroke.last])
        box = box._replace(col=box.col - stroke.frame.col, row=box.row - stroke.frame.row)
        return Feedback(cursor=rect_of(box), note=f"{box.cols}×{box.rows}", refusal=stroke.refusal)

    def _tiles(self, stroke: _Stroke) -> list[Tile]:
        """Beginning where the stroke does, so that the grid grows that way first."""
        (col, row), (end_col, end_row) = stroke.first, stroke.last
        if self._mode is Mode.FILL:
            return self.state.brush.flood(stroke.start, stroke.first)
        if self._mode is Mode.LINE:
            return line(
                stroke.first, straightened(stroke.first, stroke.last) if stroke.shift else stroke.last
            )
        if self._mode not in (Mode.RECTANGLE, Mode.ROOM):
            return list(stroke.trail)
        cols, rows = _towards(col, end_col), _towards(row, end_row)
        rim_only = stroke.shift and self._mode is Mode.RECTANGLE
        return [
            (c, r) for r in rows for c in cols if not rim_only or c in (col, end_col) or r in (row, end_row)
        ]

    def _apply(self, stroke: _Stroke) -> None:
        state, brush, wanted = self.state, self.state.brush, self._tiles(stroke)
        grows = not stroke.erasing and brush.material in (Material.FLOOR, Material.WALL)
        before, frame = stroke.frame, frame_for(stroke.start, wanted if grows else ())
        if frame != before:
            stroke.grown = resize_grid(stroke.start, frame)
        tiles = [(col - frame.col, row - frame.row) for col, row in wanted if frame.contains(col, row)]
        stroke.frame, stroke.refusal = frame, TOO_LARGE if grows and len(tiles) < len(wanted) else None
        name = brush.material.value.lower()
        if not tiles:
            label, layout = "", stroke.start
        elif stroke.erasing:
            label = f"Erase {name if brush.material.lies_on_floor else 'ground'}"
            layout = brush.erase(stroke.grown, tiles)
        elif self._mode is Mode.ROOM:
            label, layout = "Draw room", brush.paint_room(stroke.grown, tiles)
        else:
            label, layout = f"Paint {name}", brush.paint(stroke.grown, tiles)
        if not wanted:
            stroke.refusal = "A fill must start within the office."
        elif brush.material.lies_on_floor and not (stroke.erasing or any(layout.is_floor(*t) for t in tiles)):
            stroke.refusal = f"{brush.material.value}s go on floor only."
        if layout is stroke.start:
            state.workspace.cancel(stroke)
        else:
            state.commit(label, layout, corner=(frame.col - before.col, frame.row - before.row), merge=stroke)


class PickTool(Tool):
    """Picks ground, or furniture when it is reached from a furniture tool."""

    @property
    def hint(self) -> str:
        return "Click to pick up a floor, wall, carpet or area; coming from Select, furniture too."

    def release(self, pointer: Pointer) -> None:
        state = self.state
        origin = state.previous_mode if state.mode is Mode.PICKER else state.mode
        index = None if origin.works_on_ground else self.picture.furniture_at(*pointer.pixel)
        if index is not None:
            placed = state.layout.furniture[index]
            if not (entry := state.catalog.get(placed.type)):
                raise AssetError(f"{placed.type} is in no open pack.")
            state.hold(clipboard.single(entry, placed.color), repeat=True)
            return
        state.use(origin if origin.works_on_ground and origin is not Mode.ERASER else Mode.BRUSH)
        state.set_brush(state.brush.picked(state.layout, pointer.tile))
        state.use_material(state.brush.material)


def _towards(start: int, end: int) -> range:
    return range(start, end + 1) if end >= start else range(start, end - 1, -1)


def _limited(tile: Tile) -> Tile:
    """No grid reaches further, so a drag far outside costs no more than one to here."""
    col, row = (max(-limits.GRID_SIDE, min(side, limits.GRID_SIDE)) for side in tile)
    return col, row
