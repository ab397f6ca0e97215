"""What the tools of an office have in common."""

from typing import ClassVar

from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import OfficePicture
from ui.office.state import OfficeState
from ui.widgets.tool import Pointer, Tool


class OfficeTool(Tool):
    """A tool of the office canvas. Its `options` are a Page, which the Inspector shows."""

    group = "select"
    takes_right_button: ClassVar[bool] = False
    """Otherwise that button opens the context menu."""
    needs_two_points: ClassVar[bool] = False
    """On the keyboard, it then takes one Enter for each."""

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        self.state, self.picture = state, picture

    def reset(self) -> None:
        """Ends a drag where it is: the tool was put away, or the office was changed by something else."""

    def feedback(self, pointer: Pointer) -> Feedback:
        return Feedback(cursor=pointer.tile_rect)
