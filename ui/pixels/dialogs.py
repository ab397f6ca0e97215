"""The pixel editor's questions: the canvas size, which colour replaces which, and the external editor."""

from collections.abc import Sequence

from PIL.Image import Image
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from asset_manager import limits
from asset_manager.pixels.colours import Colour
from asset_manager.pixels.masks import drawn_mask
from asset_manager.pixels.painting import with_canvas
from ui.pixels.swatches import ColourField, Swatches
from ui.widgets.anchor_field import AnchorField
from ui.widgets.dialogs import FormDialog, choose_files
from ui.widgets.fields import NumberField, dialog_button, form_layout, mnemonic_row, row_of
from ui.widgets.text import counted, label


class CanvasSizeDialog(FormDialog):
    """Asks for an image's new size and anchor."""

    def __init__(self, parent: QWidget, images: Sequence[Image]) -> None:
        """The images are of one size, and are resized together."""
        super().__init__(parent, "Canvas size", "Resize")
        self._images = images
        self._sides = [
            NumberField(n, 1, limits.SPRITE_SIDE, suffix=" px", page=16) for n in ("Width", "Height")
        ]
        self._anchor, self._loss = AnchorField(), label(muted=True)
        form = form_layout()
        for field, side in zip(self._sides, images[0].size, strict=True):
            field.show_value(side)
            field.edited.connect(self._count_loss)
            form.addRow(*mnemonic_row(f"&{field.accessibleName()}", field))
        form.addRow("Anchor", self._anchor)
        if images[1:]:
            form.addRow(label(f"Resizes all {len(images)} states and frames of this view.", muted=True))
        form.addRow(self._loss)
        self.body.addLayout(form)
        self._anchor.edited.connect(self._count_loss)
        self._count_loss()
        self._sides[0].setFocus()
        self._sides[0].selectAll()

    def resized(self, image: Image) -> Image:
        width, height = (min(field.value(), limits.SPRITE_SIDE) for field in self._sides)
        return with_canvas(image, (width, height), self._anchor.value)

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
        browse = dialog_button("&Browse…")
        browse.clicked.connect(self._browse)
        self.body.addWidget(label("The program that opens images, or a command such as aseprite:"))
        self.body.addWidget(row_of(self.program, browse))
        self.program.setFocus()

    def _browse(self) -> None:
        for path in choose_files(self, "External editor", "")[:1]:
            self.program.setText(str(path))
