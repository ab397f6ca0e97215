"""What all tools of the pixel editor have in common."""

from PySide6.QtWidgets import QWidget

from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.painting import dab
from ui.pixels.surface import Surface
from ui.widgets.tool import Pointer, Tool


class PixelTool(Tool):
    """A tool of the pixel editor. Its `options` are built from the surface."""

    def __init__(self, surface: Surface, view: QWidget) -> None:
        self.surface, self.view = surface, view

    def reach(self, pointer: Pointer) -> Rect | None:
        """The pixels to outline under the pointer."""
        return dab(pointer.pixel, 1)
