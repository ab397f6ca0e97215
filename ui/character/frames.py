"""The pixel editor on a sheet, with its frames named, onion skin, and copying between frames."""

from dataclasses import dataclass
from typing import cast

from PIL.Image import Image
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH
from asset_manager.blobs import Blob
from asset_manager.characters.frames import onion_skin, with_frame_copied
from asset_manager.characters.kinds import CHARACTER, ROWS, Cell, SheetKind
from asset_manager.characters.sheets import kind_of
from asset_manager.pixels.geometry import Cells, Point, Rect
from ui.character.changes import store_sheet
from ui.character.pages import Page
from ui.pixels.canvas import Ghost
from ui.pixels.editor import PixelEditor
from ui.state.refs import FileRef
from ui.widgets.editor import Editor
from ui.widgets.fields import ChoiceField
from ui.widgets.keys import native_keys
from ui.widgets.text import label


@dataclass(frozen=True)
class _Frames(Cells):
    """The frames of a character or pet sheet; a pet's side frames are twice as wide."""

    kind: SheetKind = CHARACTER

    def box_at(self, point: Point) -> Rect:
        cell = self._cell_at(point)
        return Rect(*cell.box) if cell else super().box_at(point)

    def alike(self, cell: Rect, sheet: Rect) -> list[Rect]:
        """Those that face the same way."""
        return [box for box in super().alike(cell, sheet) if box.top == cell.top]

    def name_at(self, point: Point, sheet_width: int) -> str:
        cell = self._cell_at(point)
        return self.kind.cell_name(cell) if cell else "Not read by Pixel Agents"

    def _cell_at(self, point: Point) -> Cell | None:
        return next((cell for cell in self.kind.cells if Rect(*cell.box).contains(*point)), None)


class FramesPage(QWidget):
    """The page on which a sheet's frames are drawn."""

    def __init__(self, host: Editor[FileRef]) -> None:
        super().__init__()
        self._host, self._kind = host, kind_of(host.target.path)
        self.pixels = PixelEditor(host, self._store, unlock=self._unlock)
        self.view = self.pixels.view
        self._from, self._to = ChoiceField("Copy from", []), ChoiceField("Copy to", [])
        self._name_frames(self._kind)
        copy = QPushButton("Copy frame")
        copy.setToolTip(native_keys("To copy a part of a frame, select it and use Ctrl+C and Ctrl+V"))
        copy.clicked.connect(self._copy_frame)
        row = QHBoxLayout()
        row.setContentsMargins(6, 4, 6, 4)
        row.setSpacing(6)
        for widget in (label("From"), self._from, label("to"), self._to, copy):
            row.addWidget(widget)
        row.addStretch()
        for field in (self._from, self._to):
            field.setMinimumContentsLength(10)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.pixels, 1)
        layout.addLayout(row)

    def show_sheet(self, ref: FileRef, page: Page) -> None:
        if (shape := self._kind.shape_of(ref.blob.image)) is not self._shape:
            self._name_frames(shape)
        self.pixels.show_image(ref.blob.image, ref)
        self.pixels.set_ghosts([Ghost(onion_skin(ref.blob.image, shape))])

    def _name_frames(self, shape: SheetKind) -> None:
        self._shape = shape
        self.pixels.set_cells(_Frames(FRAME_WIDTH, FRAME_HEIGHT, shape.columns, ROWS, kind=shape))
        for index, field in enumerate((self._from, self._to)):
            field.set_choices([(shape.cell_name(cell), cell) for cell in shape.cells])
            field.setCurrentIndex(index)

    def _store(self, step: str, image: Image) -> None:
        store_sheet(self, self._host.workspace, self._host.target, step, Blob.of_image(image))

    def _unlock(self) -> None:
        self._store(f"Copy {self._host.title}", self._host.target.blob.image)

    def _copy_frame(self) -> None:
        source, target = cast("Cell", self._from.value), cast("Cell", self._to.value)
        surface, step = self.pixels.surface, f"Copy {self._from.currentText()} to {self._to.currentText()}"
        surface.commit(step, with_frame_copied(surface.image, source, target))
