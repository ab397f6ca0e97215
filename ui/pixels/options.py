"""The options of the pixel tools."""

from ui.pixels.surface import LARGEST_BRUSH, Surface
from ui.widgets.fields import NumberField


class BrushSize(NumberField):
    """The side of the square brush."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Brush size", 1, LARGEST_BRUSH)
        self._surface = surface
        self.setPrefix("Brush ")
        self.setToolTip("Brush size ([ and ])")
        self.edited.connect(surface.set_brush)
        self.lineEdit().returnPressed.connect(surface.focus_requested)
        surface.brush_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.show_value(self._surface.brush)
