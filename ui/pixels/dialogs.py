"""The pixel editor's questions: the canvas size, which colour replaces which, and the external editor."""

from collections.abc import Sequence
from itertools import product

from PIL.Image import Image
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QPushButton, QToolButton, QWidget

from asset_manager import limits
from asset_manager.pixels.colours import Colour, drawn_mask
from asset_manager.pixels.painting import with_canvas
from ui.pixels.swatches import ColourField, Swatches
from ui.widgets.dialogs import FormDialog, choose_files
from ui.widgets.fields import NumberField, form_layout, row_of
from ui.widgets.text import counted, label

_ANCHORS = (
    "Top left",
    "Top",
    "Top right",
    "Left",
    "Centre",
    "Right",
    "Bottom left",
    "Bottom",
    "Bottom right",
)
_ARROWS = dict(zip(product((-1, 0, 1), repeat=2), "↖↑↗←■→↙↓↘", strict=True))
"""By rows and columns from the anchor: the ways in which the canvas grows."""


class CanvasSizeDialog(FormDialog):
    """Asks for an image's new size and anchor."""

    def __init__(self, parent: QWidget, images: Sequence[Image]) -> None:
        """The images are of one size, and are resized together."""
        super().__init__(parent, "Canvas size", "Resize")
        self._images = images
        self._sides = [
            NumberField(n, 1, limits.SPRITE_SIDE, suffix=" px", page=16) for n in ("Width", "Height")
        ]
        self._anchors, self._loss = QButtonGroup(self), label(muted=True)
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(3, 1)
        for index, name in enumerate(_ANCHORS):
            button = QToolButton()
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.setCheckable(True)
            button.setChecked(name == "Top left")
            button.setFixedSize(30, 30)
            self._anchors.addButton(button, index)
            grid.addWidget(button, *divmod(index, 3))
        form = form_layout()
        for field, side in zip(self._sides, images[0].size, strict=True):
            field.show_value(side)
            field.edited.connect(self._count_loss)
            form.addRow(f"&{field.accessibleName()}", field)
        form.addRow("Anchor", grid)
        if images[1:]:
            form.addRow(label(f"Resizes all {len(images)} states and frames of this view.", muted=True))
        form.addRow(self._loss)
        self.body.addLayout(form)
        self._anchors.idToggled.connect(self._show_anchor)
        self._show_anchor()
        self._sides[0].setFocus()
        self._sides[0].selectAll()

    def resized(self, image: Image) -> Image:
        width, height = (min(field.value(), limits.SPRITE_SIDE) for field in self._sides)
        row, column = divmod(self._anchors.checkedId(), 3)
        return with_canvas(image, (width, height), (column, row))

    def _show_anchor(self) -> None:
        row, column = divmod(self._anchors.checkedId(), 3)
        for index, button in enumerate(self._anchors.buttons()):
            button.setText(_ARROWS.get((index // 3 - row, index % 3 - column), ""))
        self._count_loss()

    def _count_loss(self) -> None:
        both = self._images, map(self.resized, self._images)
        before, after = (sum(drawn_mask(image).histogram()[255] for image in images) for images in both)
        lost = f"Cuts off {counted(before - after, 'drawn pixel')}."
        self._loss.setText(lost if after < before else "The art is kept whole, and is not scaled.")


class ReplaceColourDialog(FormDialog):
    """Asks which colour replaces which."""

    def __init__(
        self,
        parent: QWidget,
        colours: Sequence[Colour],
        palette: Sequence[Colour],
        colour: Colour,
        scope: str,
    ) -> None:
        """`colours` are the art's own, and `palette` is offered in their place."""
        super().__init__(parent, "Replace colour", "Replace")
        grid = QGridLayout()
        self.old = ColourField("Replace", colour if colour in colours or not colours else colours[0])
        self.new = ColourField("With", colour)
        self._note = label(f"Changes every such pixel {scope}.", wrap=True, muted=True)
        for column, (title, field) in enumerate((("Replace", self.old), ("With", self.new))):
            swatches = Swatches(f"{title}: swatches")
            swatches.setFixedSize(176, 100)
            swatches.show_colours(colours if field is self.old else palette)
            swatches.show_value(field.value)
            swatches.chosen.connect(field.show_value)
            field.edited.connect(swatches.show_value)
            field.refused.connect(self._note.setText)
            for row, widget in enumerate((label(title, bold=True), field, swatches)):
                grid.addWidget(widget, row, column)
        grid.setHorizontalSpacing(16)
        self.body.addLayout(grid)
        self.body.addWidget(self._note)
        self.new.setFocus()


class ProgramDialog(FormDialog):
    """Asks for the external editor's command."""

    def __init__(self, parent: QWidget, program: str) -> None:
        super().__init__(parent, "External editor", "Use")
        self.program = QLineEdit(program, placeholderText="The system's program for PNG files")
        self.program.setAccessibleName("Program")
        self.program.setClearButtonEnabled(True)
        self.program.setMinimumWidth(280)
        browse = QPushButton("&Browse…", autoDefault=False)
        browse.clicked.connect(self._browse)
        self.body.addWidget(label("The program that opens images, or a command such as aseprite:"))
        self.body.addWidget(row_of(self.program, browse))
        self.program.setFocus()

    def _browse(self) -> None:
        for path in choose_files(self, "External editor", "")[:1]:
            self.program.setText(str(path))
