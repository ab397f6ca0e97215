"""The ground tools. A stroke is worked out anew from the layout at its start, and is one undo step."""

from dataclasses import dataclass, replace

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.fitting import newly_stranded
from asset_manager.office.edits.grid import TOO_LARGE, Region, frame_for, resize_grid
from asset_manager.office.edits.snapping import snapped_to_walls, with_floor_behind
from asset_manager.pixels.geometry import line, straightened
from ui.office.brush import Material
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import rect_of
from ui.office.forms.paint_page import PaintPage
from ui.office.proposals import cut_off_note
from ui.office.room_names import counted_names
from ui.office.state import BRUSH, GROUND, RECTANGLE, ROOM, Layer
from ui.office.tools.tool import OfficeTool
from ui.widgets.keys import native_keys
from ui.widgets.tool import Pointer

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
    harm: str = ""
    """Kept only for a room, which shows it during the drag."""


class PaintTool(OfficeTool):
    """The base of the tools that paint with the brush. Each says which tiles a stroke covers."""

    group, options, takes_right_button = GROUND, PaintPage, True
    cut_off_advice = ""
    _stroke: _Stroke | None = None

    @property
    def hint(self) -> str:
        material = self.state.brush.material.value.lower()
        return native_keys(f"{self.usage.format(material)} The right button erases; I or Alt picks.")

    def tiles(self, stroke: _Stroke) -> list[Tile]:
        """Beginning where the stroke does, so that the grid grows that way first."""
        return list(stroke.trail)

    def paint(self, layout: Layout, tiles: list[Tile]) -> tuple[str, Layout]:
        """The name of the undo step, and the painted layout."""
        brush = self.state.brush
        return f"Paint {brush.material.value.lower()}", brush.paint(layout, tiles)

    def press(self, pointer: Pointer) -> None:
        state, tile = self.state, _limited(pointer.tile)
        layout, erasing = state.layout, pointer.right
        if layer := _LAYER.get(state.brush.material):
            state.show(layer)
        state.select(())
        state.workspace.say(self.hint)
        self._stroke = _Stroke(
            layout, erasing, tile, tile, {tile: None}, Region.whole(layout), layout, pointer.shift
        )
        self._apply(self._stroke)

    def drag(self, pointer: Pointer) -> None:
        if (stroke := self._stroke) is None:
            return
        tile = _limited((pointer.tile[0] + stroke.frame.col, pointer.tile[1] + stroke.frame.row))
        if (tile, pointer.shift) != (stroke.last, stroke.shift):
            stroke.trail.update(dict.fromkeys(line(stroke.last, tile)))
            stroke.last, stroke.shift = tile, pointer.shift
            with self.state.is_mid_stroke:
                self._apply(stroke)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        stroke = self._stroke
        self.reset()
        self.state.changed.emit()
        if stroke and stroke.refusal:
            raise AssetError(stroke.refusal)
        if stroke and (harm := self._harm(stroke)):
            self.state.workspace.report(harm)

    def cancel(self) -> None:
        self.state.workspace.cancel(self._stroke)
        self._stroke = None

    def reset(self) -> None:
        if self._stroke:
            self.state.workspace.history.end_merge()
        self._stroke = None

    def feedback(self, pointer: Pointer) -> Feedback:
        return Feedback(cursor=pointer.tile_rect, refusal=self._stroke.refusal if self._stroke else None)

    def _harm(self, stroke: _Stroke) -> str:
        """What the stroke has done to furniture, and to the ways through the office."""
        state, before, after = self.state, stroke.grown, self.state.layout
        if before.tiles == after.tiles:
            return ""
        stranded = [before.furniture[index] for index in newly_stranded(before, after, state.catalog)]
        notes = (
            f"No floor or wall is left for {counted_names(stranded, state.catalog)}." if stranded else "",
            cut_off := cut_off_note(state, after, before),
            self.cut_off_advice if cut_off and not stroke.erasing else "",
        )
        return " ".join(filter(None, notes))

    def _apply(self, stroke: _Stroke) -> None:
        state, brush, wanted = self.state, self.state.brush, self.tiles(stroke)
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
        else:
            label, layout = self.paint(stroke.grown, tiles)
        if not wanted:
            stroke.refusal = "A fill must start within the office."
        elif brush.material.lies_on_floor and not (stroke.erasing or any(layout.is_floor(*t) for t in tiles)):
            stroke.refusal = f"{brush.material.value}s go on floor only."
        if layout is stroke.start:
            state.workspace.cancel(stroke)
        else:
            state.commit(label, layout, corner=(frame.col - before.col, frame.row - before.row), merge=stroke)


class BrushTool(PaintTool):
    """Paints freehand."""

    id, name, keys, icon = BRUSH, "Brush", "B", "brush"
    usage = "Drag to paint {}."


class LineTool(PaintTool):
    """Paints a straight line."""

    id, name, keys, icon = "line", "Line", "L", "line"
    usage = "Drag a line of {}; Shift keeps it straight."
    needs_two_points = True

    def tiles(self, stroke: _Stroke) -> list[Tile]:
        return line(stroke.first, straightened(stroke.first, stroke.last) if stroke.shift else stroke.last)


class RectangleTool(PaintTool):
    """Paints a rectangle, or its rim."""

    id, name, keys, icon = RECTANGLE, "Rectangle", "U", "rectangle"
    usage = "Drag a rectangle of {}; Shift draws only its rim."
    needs_two_points = True

    def tiles(self, stroke: _Stroke) -> list[Tile]:
        cols, rows = zip(stroke.first, stroke.last, strict=True)
        return [(col, row) for col, row in _between(stroke) if not stroke.shift or col in cols or row in rows]

    def feedback(self, pointer: Pointer) -> Feedback:
        if (stroke := self._stroke) is None:
            return super().feedback(pointer)
        box = self._box(stroke)
        box = box._replace(col=box.col - stroke.frame.col, row=box.row - stroke.frame.row)
        return Feedback(cursor=rect_of(box), note=f"{box.cols}×{box.rows}", refusal=stroke.refusal)

    def _box(self, stroke: _Stroke) -> Region:
        return Region.around([stroke.first, stroke.last])


class RoomTool(RectangleTool):
    """Paints a rectangle of floor with walls around it."""

    id, name, keys, icon = ROOM, "Build a room", "O", "room"
    usage = "Drag a room: walls around, floor within."
    cut_off_advice = "Press D to open a door."

    def activate(self) -> None:
        if self.state.brush.material not in (Material.FLOOR, Material.WALL):
            self.state.brush = replace(self.state.brush, material=Material.FLOOR)

    def tiles(self, stroke: _Stroke) -> list[Tile]:
        box = self._box(stroke)
        dragged = dict.fromkeys(tile for tile in _between(stroke) if box.contains(*tile))
        # A doorway in a wall that the room has snapped to stays open.
        gained = (tile for tile in box.tiles if tile not in dragged and not stroke.start.is_floor(*tile))
        return [*dragged, *gained]

    def paint(self, layout: Layout, tiles: list[Tile]) -> tuple[str, Layout]:
        back_wall = Region.around(tiles)._replace(rows=1).tiles
        return "Draw room", with_floor_behind(self.state.brush.paint_room(layout, tiles), back_wall)

    def feedback(self, pointer: Pointer) -> Feedback:
        shown = super().feedback(pointer)
        harm = self._stroke and self._stroke.harm
        return shown._replace(note=f"{shown.note}. {harm}") if harm else shown

    def _apply(self, stroke: _Stroke) -> None:
        super()._apply(stroke)
        stroke.harm = self._harm(stroke)

    def _box(self, stroke: _Stroke) -> Region:
        box = super()._box(stroke)
        return box if stroke.erasing else snapped_to_walls(stroke.start, box)


class FillTool(PaintTool):
    """Paints the connected tiles that look alike."""

    id, name, keys, icon = "fill", "Fill", "G", "fill"
    usage = "Click to fill with {}."

    def tiles(self, stroke: _Stroke) -> list[Tile]:
        return self.state.brush.flood(stroke.start, stroke.first)

    def drag(self, pointer: Pointer) -> None:
        pass


class EraserTool(PaintTool):
    """Erases freehand."""

    id, name, keys, icon = "eraser", "Eraser", "E", "eraser"

    @property
    def hint(self) -> str:
        material = self.state.brush.material
        return f"Drag to erase {material.value.lower() if material.lies_on_floor else 'floor and wall'}."

    def press(self, pointer: Pointer) -> None:
        super().press(pointer._replace(right=True))


def _between(stroke: _Stroke) -> list[Tile]:
    cols, rows = map(_towards, stroke.first, stroke.last)
    return [(col, row) for row in rows for col in cols]


def _towards(start: int, end: int) -> range:
    return range(start, end + 1) if end >= start else range(start, end - 1, -1)


def _limited(tile: Tile) -> Tile:
    """No grid reaches further, so a drag far outside costs no more than one to here."""
    col, row = (max(-limits.GRID_SIDE, min(side, limits.GRID_SIDE)) for side in tile)
    return col, row
