"""What the pixel tools work on: an image, the draft of a running stroke, a selection and a brush."""

from collections.abc import Callable, Collection
from typing import Protocol

from PIL.Image import Image, Transpose
from PySide6.QtCore import QObject, Signal

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import Colour
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Cells, Point, Rect
from asset_manager.pixels.paint_scope import PaintScope
from asset_manager.pixels.painting import bounds_of, same_pixels
from asset_manager.png import blank
from ui.state.workspace import Workspace

LARGEST_BRUSH = 16
Change = Callable[[Image], Image]


class Frames(Protocol):
    """A host whose frames are separate pictures of one size, of which the editor shows one."""

    def pictures_of_view(self) -> Collection[object]: ...
    def change_view(self, label: str, shown: Image, change: Change) -> None: ...


class Surface(QObject):
    """The image, selection, colour and brush that the pixel tools work on."""

    changed = Signal()
    """Something that the canvas draws is different."""
    colour_changed = Signal()
    options_changed = Signal()
    focus_requested = Signal()
    """Asks for the keys to go back to the canvas."""

    def __init__(
        self, workspace: Workspace, apply: Callable[[str, Image], object], frames: Frames | None
    ) -> None:
        super().__init__()
        self.workspace, self._apply, self._frames = workspace, apply, frames
        self.image = blank(0, 0)
        self.draft: Image | None = None
        self.selection: Area | None = None
        """It may reach past the image while it floats."""
        self.floating: Floating | None = None
        self._moves: list[tuple[Image, Area | None, Floating | None]] = []
        """Each image since the selection began to float, so that undo and redo take the selection along."""
        self.cells: Cells | None = None
        self.colour: Colour = (0, 0, 0, 255)
        self.brush = 1
        self.filled = self.touching = self.all_frames = False
        self.mirrors: frozenset[Transpose] = frozenset()

    @property
    def bounds(self) -> Rect:
        return bounds_of(self.image)

    @property
    def selected(self) -> Area | None:
        """The part of the selection that lies on the image."""
        return self.selection and self.selection.intersection(Area(self.bounds))

    @property
    def clip(self) -> Rect:
        """The box around the selection, or else the whole image."""
        return selected.box if (selected := self.selected) else self.bounds

    @property
    def spread(self) -> PaintScope:
        return PaintScope(self.bounds, self.cells, self.selected, self.mirrors, self.all_frames)

    @property
    def frame_boxes(self) -> list[Rect]:
        return self.cells.boxes(self.bounds) if self.cells else [self.bounds]

    @property
    def has_frames(self) -> bool:
        return len(self._frames.pictures_of_view() if self._frames else self.frame_boxes) > 1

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

    def commit_to_frames(self, label: str, change: Change) -> None:
        """One edit of the image and of the host's other frames, if it has any."""
        if self._frames:
            with self.workspace.refusing():
                self._frames.change_view(label, self.image, change)
            self.preview(None)
        else:
            self.commit(label, change(self.image))

    def commit_paint(self, label: str, change: Change) -> None:
        """Commits the draft. `change` paints the same on another frame."""
        if self.all_frames and self._frames:
            self.commit_to_frames(label, change)
        else:
            self.commit(label, self.draft or self.image)

    def select(self, area: Area | None) -> None:
        self.selection, self.floating, self._moves = area, None, []
        self.changed.emit()
        self.workspace.commands_changed.emit()

    def lift(self) -> Floating | None:
        """The selected pixels, ready to move."""
        if not self.floating and (area := self.selected):
            return Floating.lifted(self.image, area.box, area.mask)
        return self.floating

    def put_down(self, label: str, floating: Floating) -> None:
        moves = [*self._moves, (self.image, self.selection, self.floating)]
        if self.commit(label, floating.merged):
            self.select(floating.area)
            self.floating, self._moves = floating, [*moves, (self.image, floating.area, floating)]

    def set_colour(self, colour: Colour) -> None:
        self.colour = colour
        self.colour_changed.emit()

    def set_brush(self, size: int) -> None:
        self.brush = max(1, min(LARGEST_BRUSH, size))
        self.options_changed.emit()
        self.changed.emit()

    def set_filled(self, filled: bool) -> None:
        self.filled = filled
        self.options_changed.emit()

    def set_touching(self, touching: bool) -> None:
        self.touching = touching

    def toggle_mirror(self, way: Transpose) -> None:
        self.mirrors ^= {way}
        self.changed.emit()

    def toggle_all_frames(self) -> None:
        self.all_frames = not self.all_frames
        others = "every state and frame of this view" if self._frames else "the frames that go with this one"
        self.workspace.say(f"Paint now goes on {others if self.all_frames else 'one frame only'}.")
