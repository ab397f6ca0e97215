"""The pixel editor for the current cell of an item."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from ui.item.cell_edits import CellEdits
from ui.pixels.dialogs import CanvasSizeDialog
from ui.pixels.editor import PixelEditor
from ui.state.refs import ItemRef
from ui.widgets.dialogs import run
from ui.widgets.editor import Editor


class CellPixels(PixelEditor):
    """The pixel editor for the current cell of an item."""

    def __init__(self, host: Editor[ItemRef], edits: CellEdits, unlock: Callable[[], object]) -> None:
        super().__init__(
            host, edits.draw, resizable=True, recolour=edits.recolour, frames=edits, unlock=unlock
        )
        self._edits = edits

    def paste(self) -> None:
        """A cell with nothing drawn in it grows to hold the picture, instead of cutting it off."""
        pasted, image = QGuiApplication.clipboard().image(), self.surface.image
        fits = not pasted.isNull() and pasted.width() <= image.width and pasted.height() <= image.height
        if fits or image.getbbox():
            super().paste()
        else:
            self._edits.paste()

    def resize_canvas(self) -> None:
        """The states and frames of a view must stay in line with each other."""
        dialog = CanvasSizeDialog(self, list(self._edits.pictures_of_view().values()) or [self.surface.image])
        if run(dialog):
            self._edits.change_view("Canvas size", self.surface.image, dialog.resized)
            self.surface.select(None)
