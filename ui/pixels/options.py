"""The options of the pixel tools."""

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from ui.pixels.surface import LARGEST_BRUSH, Surface
from ui.widgets.fields import NumberField
from ui.widgets.keys import native_keys


class BrushSize(NumberField):
    """The side of the square brush."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Brush size", 1, LARGEST_BRUSH)
        self._surface = surface
        self.setPrefix("Brush ")
        self.setToolTip("Brush size ([ and ])")
        self.edited.connect(surface.set_brush)
        self.lineEdit().returnPressed.connect(surface.focus_requested)
        surface.options_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.show_value(self._surface.brush)


class ShapeOptions(QWidget):
    """Whether a shape is filled, and else how thick its outline is."""

    def __init__(self, surface: Surface) -> None:
        super().__init__()
        self._surface, self._brush, self._filled = surface, BrushSize(surface), QCheckBox("Filled")
        self._filled.setToolTip(native_keys("Filled shapes (Shift+U)"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._brush)
        layout.addWidget(self._filled)
        self._filled.clicked.connect(surface.set_filled)
        surface.options_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._filled.setChecked(self._surface.filled)
        self._brush.setEnabled(not self._surface.filled)


class TouchingOption(QCheckBox):
    """Whether selecting by colour stops where the colour does."""

    def __init__(self, surface: Surface) -> None:
        super().__init__("Touching")
        self.setToolTip("Select only the pixels that are joined to the one that you click")
        self.clicked.connect(surface.set_touching)
