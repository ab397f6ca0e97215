"""One slot of the character builder: a picture for each part, the colours, and a lock."""

from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from asset_manager.art.tint import Rgb
from asset_manager.builder.compositing import draw_picture, picture_box
from asset_manager.builder.parts import Slot
from asset_manager.builder.recipe import Recipe
from asset_manager.png import enlarged
from ui.widgets.colours import choose_rgb
from ui.widgets.icons import icon
from ui.widgets.pixmaps import to_qimage
from ui.widgets.ramp_picker import RampPicker
from ui.widgets.text import label
from ui.widgets.theme import is_dark, small_font

_COLUMNS, _PICTURE_HEIGHT, _LEAST_ZOOM = 10, 64, 3
_GROUND = "#A8A8A8"


class SlotPicker(QWidget):
    """Offers the parts and colours of one slot."""

    part_picked = Signal(str, str)
    """The slot's name, and the part's."""
    colour_picked = Signal(str, object)

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._colour: Rgb = (0, 0, 0)
        left, top, right, bottom = picture_box(slot.name)
        self._zoom = max(_LEAST_ZOOM, _PICTURE_HEIGHT // (bottom - top))
        self._picture_size = QSize(right - left, bottom - top) * self._zoom
        self._hidden_note = label(muted=True)
        self.lock = self._text_button(
            "Lock", f"Lock {slot.label}", "Keep this through Randomize, and in a team"
        )
        self.lock.setIcon(icon("lock"))
        self.lock.setCheckable(True)
        self._other = self._text_button(
            "Other colour…", f"Other colour for {slot.label}", "Choose any colour"
        )
        self._swatches = RampPicker(f"{slot.label} colour")
        self._swatches.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        self._swatches.setFrameShape(QFrame.Shape.NoFrame)
        self._swatches.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._swatches.viewport().setAutoFillBackground(False)
        self._swatches.setFixedHeight(self._swatches.minimumSizeHint().height() + 1)
        self._pictures = QWidget()
        self._pictures.setObjectName("parts")
        self._buttons = {part.name: self._part_button(part.label) for part in slot.parts}
        group = QButtonGroup(self)
        for number, button in enumerate(self._buttons.values()):
            group.addButton(button, number)
        group.idClicked.connect(self._take_part)
        self._lay_out()
        self._swatches.edited.connect(self._take_swatch)
        self._other.clicked.connect(self._choose_colour)

    def show_recipe(self, recipe: Recipe, with_part: Callable[[str, str], Recipe]) -> None:
        """`with_part` gives the recipe that a click on a slot's part would lead to."""
        name, ratio = self.slot.name, self.devicePixelRatio()
        part, cover = recipe.part(name), recipe.hidden_by(name)
        self._hidden_note.setText(f"does not show with “{cover.label}”" if cover else "")
        for offered, button in self._buttons.items():
            picture = draw_picture(with_part(name, offered), name)
            if is_dark():
                # Dark hair would be lost on a dark button.
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, _GROUND), picture)
            pixmap = QPixmap.fromImage(to_qimage(enlarged(picture, int(self._zoom * ratio))))
            pixmap.setDevicePixelRatio(ratio)
            button.setIcon(QIcon(pixmap))
        self._buttons[part.name].setChecked(True)
        self._pictures.setEnabled(not cover)
        self._colour = recipe.colour(name)
        self._swatches.show_value(list(dict.fromkeys([*part.swatches, self._colour])), [self._colour])
        for widget in (self._swatches, self._other):
            widget.setVisible(recipe.shows(name))

    def _text_button(self, text: str, name: str, tip: str) -> QToolButton:
        button = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setText(text)
        button.setAccessibleName(name)
        button.setToolTip(tip)
        return button

    def _part_button(self, text: str) -> QToolButton:
        button = QToolButton(self._pictures)
        button.setCheckable(True)
        button.setAccessibleName(f"{self.slot.label}: {text}")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setText(text)
        button.setIconSize(self._picture_size)
        button.setFont(small_font(button.font()))
        metrics = button.fontMetrics()
        width = max(metrics.horizontalAdvance("Headphones") + 12, 72)
        button.setFixedSize(width, self._picture_size.height() + metrics.height() + 10)
        return button

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setSpacing(8)
        heading.addWidget(label(self.slot.label, bold=True))
        heading.addWidget(self._hidden_note, 1)
        heading.addWidget(self.lock)
        grid = QGridLayout(self._pictures)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for number, button in enumerate(self._buttons.values()):
            grid.addWidget(button, *divmod(number, _COLUMNS))
        grid.setColumnStretch(_COLUMNS, 1)
        colours = QHBoxLayout()
        colours.addWidget(self._swatches, 1)
        colours.addWidget(self._other)
        # The row keeps its room while it is hidden, so that nothing moves under the pointer.
        policy = self._swatches.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._swatches.setSizePolicy(policy)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(heading)
        column.addWidget(self._pictures)
        column.addLayout(colours)

    def _take_part(self, number: int) -> None:
        self.part_picked.emit(self.slot.name, self.slot.parts[number].name)

    def _take_swatch(self, picked: set[Rgb]) -> None:
        self.colour_picked.emit(self.slot.name, next(iter(picked), self._colour))

    def _choose_colour(self) -> None:
        if colour := choose_rgb(self, f"{self.slot.label} colour", self._colour):
            self.colour_picked.emit(self.slot.name, colour)
