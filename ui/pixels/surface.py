"""What the pixel tools work on: an image, the draft of a running stroke, a selection and a brush."""

from collections.abc import Callable

from PIL.Image import Image
from PySide6.QtCore import QObject, Signal

from asset_manager.pixels.colours import Colour
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Cells, Point, Rect
from asset_manager.pixels.painting import bounds_of, same_pixels
from asset_manager.png import blank
from ui.state.workspace import Workspace

LARGEST_BRUSH = 16


class Surface(QObject):
    """The image, selection, colour and brush that the pixel tools work on."""

    changed = Signal()
    """Something that the canvas draws is different."""
    colour_changed = Signal()
    brush_changed = Signal()
    focus_requested = Signal()
    """Asks for the keys to go back to the canvas."""

    def __init__(self, workspace: Workspace, apply: Callable[[str, Image], object]) -> None:
        super().__init__()
        self.workspace, self._apply = workspace, apply
        self.image = blank(0, 0)
        self.draft: Image | None = None
        self.selection: Rect | None = None
        """It may reach past the image while it floats."""
        self.floating: Floating | None = None
        self._moves: list[tuple[Image, Rect | None, Floating | None]] = []
        """Each image since the selection began to float, so that undo and redo take the selection along."""
        self.cells: Cells | None = None
        self.colour: Colour = (0, 0, 0, 255)
        self.brush = 1

    @property
    def bounds(self) -> Rect:
        return bounds_of(self.image)

    @property
    def selected(self) -> Rect | None:
        """The part of the selection that lies on the image."""
        return self.selection and self.selection.intersection(self.bounds)

    @property
    def clip(self) -> Rect:
        """Where paint may go."""
        return self.selected or self.bounds

    def cell_at(self, point: Point) -> Rect | None:
        """An image without cells is one cell."""
        if not self.bounds.contains(*point):
            return None
        return self.cells.box_at(point).intersection(self.bounds) if self.cells else self.bounds

    def show(self, image: Image) -> None:
        before, self.image = self.image, image
        if not same_pixels(before, image):
            known = (state[1:] for state in reversed(self._moves) if same_pixels(state[0], image))
            self.selection, self.floating = next(known, (self.selection, None))
        self.changed.emit()

    def preview(self, draft: Image | None) -> None:
        self.draft = draft
        self.changed.emit()

    def commit(self, label: str, image: Image) -> bool:
        """Hands an edit to the host. False if the host does not show it afterwards."""
        if not same_pixels(image, self.image):
            self.draft = image
            with self.workspace.refusing():
                self._apply(label, image)
        self.preview(None)
        return same_pixels(image, self.image)

    def select(self, box: Rect | None) -> None:
        self.selection, self.floating, self._moves = box, None, []
        self.changed.emit()
        self.workspace.commands_changed.emit()

    def lift(self) -> Floating | None:
        """The selected pixels, ready to move."""
        return self.floating or (Floating.lifted(self.image, self.selected) if self.selected else None)

    def put_down(self, label: str, floating: Floating) -> None:
        moves = [*self._moves, (self.image, self.selection, self.floating)]
        if self.commit(label, floating.merged):
            self.select(floating.box)
            self.floating, self._moves = floating, [*moves, (self.image, floating.box, floating)]

    def set_colour(self, colour: Colour) -> None:
        self.colour = colour
        self.colour_changed.emit()

    def set_brush(self, size: int) -> None:
        self.brush = max(1, min(LARGEST_BRUSH, size))
        self.brush_changed.emit()
        self.changed.emit()
