"""The tools of the sheet slicer."""

from PySide6.QtCore import Qt

from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError
from asset_manager.pixels.colours import colour_at
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.boxes import halves
from ui.sheet import marks
from ui.sheet.gestures import Drawing, Edges, Erasing, Gesture, Joining, Redrawing, Reshaping, Selecting
from ui.sheet.slicer import ERASE, SELECT, Slicer
from ui.widgets.pixel_view import PixelView
from ui.widgets.tool import Pointer, Tool

_GRIP, _CLICK = 5, 4
"""In pixels of the screen: how near an edge is grabbed, and how far a click may slip."""
_EDGE_CURSORS: dict[Edges, Qt.CursorShape] = {
    **dict.fromkeys([("left",), ("right",)], Qt.CursorShape.SizeHorCursor),
    **dict.fromkeys([("top",), ("bottom",)], Qt.CursorShape.SizeVerCursor),
    **dict.fromkeys([("left", "top"), ("right", "bottom")], Qt.CursorShape.SizeFDiagCursor),
    **dict.fromkeys([("right", "top"), ("left", "bottom")], Qt.CursorShape.SizeBDiagCursor),
}


class SheetTool(Tool):
    """A tool of the slicer. A press may start a `gesture`, which becomes an edit if it is dragged."""

    takes_right_button = False

    def __init__(self, slicer: Slicer, view: PixelView) -> None:
        self.slicer, self.view = slicer, view
        self.gesture: Gesture | None = None
        self.dragged = False

    def ghosts(self, pointer: Pointer) -> list[Rect]:
        """What a click here would make."""
        return []

    def snaps(self, pointer: Pointer) -> bool:
        return self.slicer.snaps != pointer.alt

    def drag(self, pointer: Pointer) -> None:
        if gesture := self.gesture:
            slip = min(marks.in_art_pixels(self.view, _CLICK), TILE)
            self.dragged |= (pointer.point - gesture.start).manhattanLength() >= slip
            if self.dragged:
                gesture.move(pointer.point, self.snaps(pointer))

    def release(self, pointer: Pointer) -> None:
        gesture, dragged = self.gesture, self.dragged
        self.cancel()
        if gesture and dragged:
            gesture.finish()

    def cancel(self) -> None:
        self.gesture, self.dragged = None, False


class SelectTool(SheetTool):
    """Selects, moves and resizes boxes, and draws new ones on bare sheet."""

    id, name, keys, icon = SELECT, "Select and move", "V", "select"
    usage = "Drag on the sheet to add a box; drag a box or its edge to change it. Shift+drag selects several."

    def cursor_at(self, pointer: Pointer) -> Qt.CursorShape:
        on_box = self.slicer.box_at(pointer.x, pointer.y) is not None
        return _EDGE_CURSORS.get(
            self._edges_at(pointer), Qt.CursorShape.ArrowCursor if on_box else self.cursor
        )

    def press(self, pointer: Pointer) -> None:
        slicer, under = self.slicer, self.slicer.box_at(pointer.x, pointer.y)
        if pointer.shift or pointer.ctrl:
            self.gesture = Selecting(slicer, pointer.point)
        elif edges := self._edges_at(pointer):
            self.gesture = Reshaping(slicer, pointer.point, edges)
        elif under is None:
            self.gesture = Drawing(slicer, pointer.point)
        else:
            if under not in slicer.selected:
                slicer.select([under])
            self.gesture = Reshaping(slicer, pointer.point)

    def release(self, pointer: Pointer) -> None:
        slicer, clicked = self.slicer, None if self.dragged else self.gesture
        super().release(pointer)
        under = slicer.box_at(pointer.x, pointer.y)
        if isinstance(clicked, Selecting):
            others = [index for index in slicer.selected if index != under]
            slicer.select(others if under is None or under in slicer.selected else [*others, under])
        elif clicked:
            slicer.select([] if under is None else [under])

    def _edges_at(self, pointer: Pointer) -> Edges:
        if len(self.slicer.selected) != 1:
            return ()
        rect, grip = self.slicer.chosen[0].rect, marks.in_art_pixels(self.view, _GRIP)
        if not marks.rect_of(rect).adjusted(-grip, -grip, grip, grip).contains(pointer.point):
            return ()
        # Within a small box, most of it must still move it.
        across, down = min(grip, rect.width / 4), min(grip, rect.height / 4)
        beyond = {
            "left": pointer.x <= rect.left + across,
            "right": pointer.x >= rect.right - across,
            "top": pointer.y <= rect.top + down,
            "bottom": pointer.y >= rect.bottom - down,
        }
        return tuple(edge for edge, is_near in beyond.items() if is_near)


class DrawTool(SheetTool):
    """Draws new boxes anywhere."""

    id, name, keys, icon = "draw", "Draw boxes", "B; U", "rectangle"
    usage = "Drag to add a box, even within another."

    def press(self, pointer: Pointer) -> None:
        self.gesture = Drawing(self.slicer, pointer.point)


class JoinTool(SheetTool):
    """Joins neighbouring cells into one sprite."""

    id, name, keys, icon = "join", "Join cells", "J", "join-cells"
    usage = "Drag across the cells of one thing. They become one sprite, without the gaps between them."

    def press(self, pointer: Pointer) -> None:
        self.gesture = Joining(self.slicer, pointer.point)


class RedrawTool(SheetTool):
    """Draws the selected box anew."""

    id = "redraw"
    usage = "Drag where the selected box should be."

    def press(self, pointer: Pointer) -> None:
        self.gesture = Redrawing(self.slicer, pointer.point)


class SplitTool(SheetTool):
    """Splits a box in two."""

    id, name, keys, icon = "split", "Split a box", "K", "split-box"
    usage = "Click in a box to split it into left and right; with Shift, into top and bottom."

    def ghosts(self, pointer: Pointer) -> list[Rect]:
        """At the nearest tile line if it snaps and there is one within the box, else at the pointer."""
        if (index := self.slicer.box_at(pointer.x, pointer.y)) is None:
            return []
        rect, level = self.slicer.boxes[index].rect, pointer.shift
        position, start, end = (
            (pointer.y, rect.top, rect.bottom) if level else (pointer.x, rect.left, rect.right)
        )
        grid = self.slicer.grid
        edges = (grid.nearest_edge(at, level=level) for at in range(start, end))
        lines = {line for line in edges if start < line < end} if self.snaps(pointer) else set()
        at = min(lines, key=lambda line: abs(line - position), default=round(position))
        return halves(rect, at, level=level)

    def press(self, pointer: Pointer) -> None:
        if (index := self.slicer.box_at(pointer.x, pointer.y)) is not None:
            self.slicer.split(index, self.ghosts(pointer))


class EraseTool(SheetTool):
    """Leaves pixels out of a box."""

    id, name, keys, icon = ERASE, "Eraser", "E", "eraser"
    usage = "Drag to leave pixels out of a box. The right button brings them back."
    takes_right_button = True

    def ghosts(self, pointer: Pointer) -> list[Rect]:
        return [Rect.at(pointer.pixel, (1, 1))]

    def press(self, pointer: Pointer) -> None:
        slicer = self.slicer
        selected = (index for index in slicer.selected if slicer.boxes[index].rect.contains(*pointer.pixel))
        if (index := next(selected, slicer.box_at(pointer.x, pointer.y))) is None:
            raise AssetError("The eraser works within a box. Add one first.")
        slicer.select([index])
        self.gesture, self.dragged = Erasing(slicer, pointer.point, index, restore=pointer.right), True


class BackgroundTool(SheetTool):
    """Picks the colour that counts as clear."""

    id, name, keys, icon = "background", "Pick the background colour", "I", "picker"
    usage = "Click the colour that lies behind the sprites."

    def press(self, pointer: Pointer) -> None:
        image = self.slicer.target.blob.image
        if Rect(0, 0, *image.size).contains(*pointer.pixel):
            red, green, blue, alpha = colour_at(image, pointer.pixel)
            self.slicer.set_background((red, green, blue) if alpha else None)
            self.slicer.tools.choose(SELECT)


TOOLS: tuple[type[SheetTool], ...] = (
    SelectTool,
    DrawTool,
    JoinTool,
    SplitTool,
    EraseTool,
    BackgroundTool,
    RedrawTool,
)
