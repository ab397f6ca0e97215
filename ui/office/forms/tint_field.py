"""A tint: sliders, a colour picker that yields the nearest tint, and swatches of those in use."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QToolButton, QWidget

from asset_manager.art.tint import Rgb, Shade
from asset_manager.office.edits.tints import nearest_shade, shown_colour
from ui.widgets.colours import choose_colour, colour_icon
from ui.widgets.fields import SliderField, form_layout

_NAMES = ("Hue", "Saturation", "Brightness", "Contrast")
_SWATCHES, _SWATCHES_IN_A_ROW = 20, 10


class TintField(QWidget):
    """Edits a tint with sliders, a colour picker and swatches."""

    edited = Signal(object)
    """A Shade, or None for no tint."""
    finished = Signal()

    def __init__(self, *, for_furniture: bool = False) -> None:
        super().__init__()
        self._for_furniture = for_furniture
        self._shade, self._in_use = Shade(), list[Shade]()
        self._art: Rgb | None = None
        self._shown: object = None
        form = form_layout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(2)
        self._colour, self._clear = QToolButton(), QToolButton()
        self._colour.setText("Colour…")
        self._clear.setText("No tint")
        self._colour.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._colour.setToolTip("Choose a colour, and get the tint that comes nearest")
        self._colour.clicked.connect(self._choose)
        self._clear.clicked.connect(lambda: self._set(None))
        self._colorize = QCheckBox("Colorize")
        self._colorize.setToolTip("Paints all of it in one hue, instead of shifting its own colours")
        self._colorize.clicked.connect(self._set_colorize)
        top = QHBoxLayout()
        top.setSpacing(4)
        for widget in (self._colour, self._clear, self._colorize):
            top.addWidget(widget)
        top.addStretch()
        form.addRow(top)
        self._colorize.setVisible(for_furniture)
        self._sliders = [SliderField(name, -100, 100) for name in _NAMES]
        for part, slider in enumerate(self._sliders):
            slider.number.setFixedWidth(slider.number.sizeHint().width())
            slider.edited.connect(partial(self._slide, part))
            slider.finished.connect(self.finished)
            form.addRow(_NAMES[part], slider)
        grid = QGridLayout()
        grid.setSpacing(0)
        grid.setColumnStretch(_SWATCHES_IN_A_ROW, 1)
        form.addRow(grid)
        self._swatches = [QToolButton(autoRaise=True) for _ in range(_SWATCHES)]
        for number, swatch in enumerate(self._swatches):
            swatch.setFixedSize(24, 24)
            swatch.setAccessibleName(f"Tint in use {number + 1}")
            swatch.clicked.connect(lambda _=False, number=number: self._set(self._in_use[number]))
            grid.addWidget(swatch, *divmod(number, _SWATCHES_IN_A_ROW))

    def show_value(self, shade: Shade | None, art: Rgb | None, in_use: Sequence[Shade]) -> None:
        """`art` is the typical colour of what is tinted; None for a flat colour."""
        if (shown := (shade, art, sorted(in_use[:_SWATCHES]))) == self._shown:
            return
        self._shown, self._shade, self._art, self._in_use = shown, shade or Shade(), art, shown[2]
        colorizes = self._shade.colorize or not self._for_furniture
        ranges = ((0, 360), (0, 100)) if colorizes else ((-180, 180), (-100, 100))
        for slider, limits, value in zip(
            self._sliders, (*ranges, (-100, 100), (-100, 100)), self._shade, strict=False
        ):
            slider.blockSignals(True)
            slider.slider.setRange(*limits)
            slider.show_value(round(value))
            slider.number.setRange(min(limits[0], round(value)), max(limits[1], round(value)))
            slider.blockSignals(False)
        self._colorize.setChecked(self._shade.colorize)
        self._clear.setEnabled(shade is not None)
        self._colour.setIcon(colour_icon(self._colour_of(self._shade)))
        for swatch, used in zip(self._swatches, self._in_use, strict=False):
            swatch.setIcon(colour_icon(self._colour_of(used)))
            swatch.setToolTip(
                "In use: " + ", ".join(f"{n.lower()} {v:g}" for n, v in zip(_NAMES, used, strict=False))
            )
        for number, swatch in enumerate(self._swatches):
            swatch.setVisible(number < len(self._in_use))

    def _colour_of(self, shade: Shade) -> QColor:
        return QColor(
            *shown_colour(shade if self._for_furniture else shade._replace(colorize=True), self._art)
        )

    def _slide(self, part: int, value: int) -> None:
        h, s, b, c = (value if n == part else old for n, old in enumerate(self._shade[:4]))
        self.edited.emit(Shade(h, s, b, c, self._shade.colorize))

    def _set(self, shade: Shade | None) -> None:
        self.finished.emit()
        self.edited.emit(shade)
        self.finished.emit()

    def _set_colorize(self, wanted: bool) -> None:
        h, s = self._shade[:2]
        h, s = (h % 360, max(s, 0)) if wanted else ((h + 180) % 360 - 180, s)
        self._set(self._shade._replace(h=h, s=s, colorize=wanted))

    def _choose(self) -> None:
        if colour := choose_colour(self, "Nearest tint", self._colour_of(self._shade)):
            shade = nearest_shade((colour.red(), colour.green(), colour.blue()), self._art, self._shade.c)
            self._set(shade._replace(colorize=self._for_furniture or self._shade.colorize))
