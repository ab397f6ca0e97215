"""What the tools of an office have in common."""

from typing import ClassVar

from asset_manager.layout.model import WALL, Tile
from asset_manager.office.edits.rooms import DOWN, step
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import OfficePicture
from ui.office.state import OfficeState
from ui.widgets.tool import Pointer, Tool


class OfficeTool(Tool):
    """A tool of the office canvas. Its `options` are a Page, which the Inspector shows."""

    group = "select"
    takes_right_button: ClassVar[bool] = False
    """Otherwise that button opens the context menu."""
    needs_two_points = False
    """On the keyboard, it then takes one Enter for each. A tool may decide this at the press."""
    keeps_office_in_view: ClassVar[bool] = False
    """Whether the view zooms out after a drag that has pushed a part of the office out of it."""

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        self.state, self.picture = state, picture

    def wall_at(self, tile: Tile) -> Tile | None:
        """A wall is drawn over the tile above it too."""
        return next((t for t in (tile, step(tile, DOWN)) if self.state.layout.tile(*t) == WALL), None)

    def reset(self) -> None:
        """Ends a drag where it is: the tool was put away, or the office was changed by something else."""

    def select_for_menu(self, pointer: Pointer) -> None:
        """Selects what the context menu is opened on, unless it is a part of the selection."""
        state, index = self.state, self.picture.furniture_at(*pointer.pixel)
        state.select_room(pointer.tile)
        if index not in state.selected and not (state.region and state.region.contains(*pointer.tile)):
            state.select([] if index is None else [index])

    def feedback(self, pointer: Pointer) -> Feedback:
        return Feedback(cursor=pointer.tile_rect)
