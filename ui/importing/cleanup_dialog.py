"""Shows a rough picture beside the sprite that it becomes."""

from dataclasses import replace
from typing import cast

from PIL.Image import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QWidget

from asset_manager import limits
from asset_manager.cleanup.cleaning import MOST_COLOURS
from asset_manager.furniture.manifest import CATEGORIES
from asset_manager.importing.rough import Cleanup, beside_desk_and_person
from asset_manager.importing.sources import Source, Use
from asset_manager.packs.library import Library
from asset_manager.packs.reference import furniture_palette
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import (
    ChoiceField,
    NumberField,
    SliderField,
    TextField,
    dialog_button,
    form_layout,
    row_of,
)
from ui.widgets.pixel_view import PixelView
from ui.widgets.pixmaps import pixmap_of
from ui.widgets.text import counted, label


def category_field() -> ChoiceField:
    return ChoiceField("Category", [("By the name", None), *((c.title(), c) for c in CATEGORIES)])


class PictureView(PixelView):
    """Shows one picture, as large as fits."""

    def __init__(self, name: str) -> None:
        super().__init__(name, largest_fit=12)
        self.setMinimumSize(200, 160)
        self._picture = self.scene().addPixmap(QPixmap())

    def show_picture(self, image: Image) -> None:
        self._picture.setPixmap(pixmap_of(image))
        self.set_content(QRectF(0, 0, *image.size))


class CleanupDialog(FormDialog):
    """Lets the user choose the size and colours of a rough picture, and shows the result at once."""

    def __init__(self, parent: QWidget, library: Library, source: Source, *, imports: bool) -> None:
        """If it `imports`, no other dialog follows unless the user asks for one."""
        super().__init__(parent, f"Clean up {source.title}", "Import" if imports else "Apply")
        assert source.cleanup
        self.source, self._library, self._first = source, library, source.cleanup
        self.wants_more = False
        self._name, self._category = TextField("Name"), category_field()
        self._size = [NumberField(side, 1, limits.FOOTPRINT_SIDE, page=1) for side in ("Columns", "Rows")]
        self._true_size = dialog_button("Keep every pixel")
        self._colours = SliderField("Colours", 2, MOST_COLOURS)
        self._outline, self._match = QCheckBox("Draw an outline"), QCheckBox("Match the base's palette")
        self._more = dialog_button("Import as something else…")
        self._views = [PictureView(name) for name in ("Original", "Result", "In the office")]
        self._result_title = label(bold=True)
        self._lay_out(imports)
        self._name.show_value(source.name)
        self._category.show_value(source.category)
        self._colours.show_value(self._first.colours)
        self._outline.setChecked(self._first.outline)
        self._match.setChecked(bool(self._first.palette))
        for field in self._size:
            field.setKeyboardTracking(True)
            field.setToolTip(f"{field.accessibleName()}, in tiles")
        for edited in (*(field.edited for field in self._size), self._colours.edited, self._category.edited):
            edited.connect(self._take)
        for edited in (self._outline.toggled, self._match.toggled):
            edited.connect(self._take)
        self._name.textChanged.connect(self._take_name)
        self._true_size.clicked.connect(lambda: self._resize(self._first.true_tiles))
        self._more.clicked.connect(self._ask_for_more)
        self._views[0].show_picture(self._first.originals[0].image)
        self._resize(self._first.tiles)
        self._name.selectAll()

    def _lay_out(self, imports: bool) -> None:
        side = QWidget()
        side.setFixedWidth(290)
        form = form_layout(side)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(label(self._first.finding, wrap=True))
        form.addRow("Name", self._name)
        form.addRow("Category", self._category)
        form.addRow("Size in tiles", row_of(*self._size))
        form.addRow("", self._true_size)
        form.addRow("Most colours", self._colours)
        form.addRow("", self._outline)
        form.addRow("", self._match)
        form.addRow(self._more)
        for field in (self._name, self._more):
            form.setRowVisible(field, imports)
        form.setRowVisible(self._category, imports and self.source.use is not Use.SHEET)
        can_keep = self._first.cell is not None and max(self._first.true_tiles) <= limits.FOOTPRINT_SIDE
        form.setRowVisible(self._true_size, can_keep)
        views = QGridLayout()
        views.addWidget(
            label("Original, {}×{}".format(*self._first.originals[0].image.size), bold=True), 0, 0
        )
        views.addWidget(self._result_title, 0, 1)
        views.addWidget(self._views[0], 1, 0)
        views.addWidget(self._views[1], 1, 1)
        views.addWidget(label("Beside a desk and a person", bold=True), 2, 0, 1, 2)
        views.addWidget(self._views[2], 3, 0, 1, 2)
        self._views[2].checkered = False
        views.setRowStretch(1, 3)
        views.setRowStretch(3, 2)
        views.setColumnStretch(0, 1)
        views.setColumnStretch(1, 1)
        row = QHBoxLayout()
        row.addWidget(side, alignment=Qt.AlignmentFlag.AlignTop)
        row.addLayout(views, 1)
        self.body.addLayout(row, 1)
        self.resize_within_screen(1060, 700)

    def _resize(self, tiles: tuple[int, int]) -> None:
        for field, value in zip(self._size, tiles, strict=True):
            field.show_value(value)
        self._take()

    def _take_name(self, text: str) -> None:
        self.source = replace(self.source, name=text.strip())
        self.accept_button.setEnabled(bool(self.source.name))

    def _take(self) -> None:
        cleanup = replace(
            self._first,
            tiles=(self._size[0].value(), self._size[1].value()),
            colours=self._colours.value,
            outline=self._outline.isChecked(),
            palette=furniture_palette(self._library.base) if self._match.isChecked() else (),
        )
        self.source = replace(self.source, category=cast("str | None", self._category.value)).cleaned(cleanup)
        self._show(cleanup)

    def _show(self, cleanup: Cleanup) -> None:
        result = cleanup.frames[0].image
        colours = sum(
            1 for _, colour in result.getcolors(1 << 24) or () if cast("tuple[int, ...]", colour)[3]
        )
        self._result_title.setText(f"Result, {result.width}×{result.height}, {counted(colours, 'colour')}")
        self._views[1].show_picture(result)
        self._views[2].show_picture(beside_desk_and_person(self._library, result))
        self._outline.setEnabled(cleanup.shrinks)
        self._true_size.setEnabled(cleanup.shrinks)

    def _ask_for_more(self) -> None:
        self.wants_more = True
        self.accept()
