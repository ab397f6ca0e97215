"""Dialogs that propose boxes, and show them on the sheet before any is added."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.boxes import (
    Boxes,
    equal_parts,
    found_boxes,
    grid_cells,
    not_yet_boxed,
    unnamed_box,
)
from asset_manager.slicing.finding import WIDEST_GAP
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.record import Box
from asset_manager.slicing.tileset import guess_boxes, guess_grid, joined_cells
from ui.sheet.canvas import SheetCanvas
from ui.sheet.slicer import Slicer, count_boxes
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField, form_layout, row_of
from ui.widgets.tasks import run_task
from ui.widgets.text import label


class ProposalDialog(FormDialog):
    """A dialog that shows proposed boxes on the sheet before they are added."""

    def __init__(self, canvas: SheetCanvas, slicer: Slicer, title: str, accept: str = "Add boxes") -> None:
        super().__init__(canvas, title, accept)
        self._canvas, self.slicer = canvas, slicer
        self.proposed: list[Box] = []
        self.form = form_layout()
        self._outcome = label(wrap=True, muted=True)
        self.body.addLayout(self.form)
        self.body.addWidget(self._outcome)

    def proposal(self) -> Callable[[], list[Box]]:
        """Reads the fields, and gives the work to do off the window's thread."""
        raise NotImplementedError

    def add_numbers(self, title: str, *fields: NumberField) -> None:
        self.form.addRow(title, row_of(*fields))
        if self.form.rowCount() == 1:
            fields[0].setFocus()
        for field in fields:
            field.setKeyboardTracking(True)
            field.edited.connect(self._propose)

    def add_switch(self, text: str, checked: bool) -> QCheckBox:
        switch = QCheckBox(text)
        switch.setChecked(checked)
        switch.toggled.connect(self._propose)
        self.form.addRow(switch)
        return switch

    def ask(self) -> bool:
        """Stands to the right of the sheet, where it hides the least of what it proposes."""
        self._propose()
        self.adjustSize()
        corner = self._canvas.mapToGlobal(self._canvas.rect().topRight())
        room = self._canvas.screen().availableGeometry()
        self.move(max(room.left(), min(corner.x() - 20, room.right() - self.width())), corner.y())
        accepted = run(self)
        self._canvas.show_ghosts([])
        return accepted

    def _propose(self) -> None:
        work, parent = self.proposal(), self if self.isVisible() else self._canvas
        try:
            self.proposed = run_task(parent, "Looking at the sheet", lambda progress: work()) or []
            outcome = (
                count_boxes(len(self.proposed)) if self.proposed else "Nothing is drawn that has no box yet."
            )
        except AssetError as error:
            self.proposed, outcome = [], str(error)
        self._outcome.setText(outcome)
        self.accept_button.setEnabled(bool(self.proposed))
        self._canvas.show_ghosts([box.rect for box in self.proposed])


class AddingDialog(ProposalDialog):
    """A dialog that proposes new boxes, beside the uncut ones or in their place."""

    _replace_uncut: QCheckBox

    def add_replace_switch(self) -> None:
        self._replace_uncut = self.add_switch("Replace the boxes that are not cut yet", False)
        self.form.setRowVisible(self._replace_uncut, any(not box.was_cut for box in self.slicer.boxes))

    @property
    def kept(self) -> Boxes:
        return tuple(box for box in self.slicer.boxes if box.was_cut or not self._replace_uncut.isChecked())


class FindDialog(AddingDialog):
    """Proposes a box for each sprite that is found on the sheet."""

    def __init__(self, canvas: SheetCanvas, slicer: Slicer) -> None:
        super().__init__(canvas, slicer, "Find sprites")
        self._gap = NumberField("Join parts", -1, WIDEST_GAP, suffix=" px apart")
        self._gap.setSpecialValueText("By the sheet's spacing")
        self._gap.show_value(-1)
        self._gap.setToolTip("Parts this close, such as a mug and its steam, are one sprite.")
        self.add_numbers("Join parts", self._gap)
        self._snap = self.add_switch("Snap to whole tiles", True)
        self.add_replace_switch()

    def proposal(self) -> Callable[[], list[Box]]:
        art, kept, gap, snap = self.slicer.art, self.kept, self._gap.value(), self._snap.isChecked()
        if gap < 0 and snap:
            return lambda: not_yet_boxed(kept, guess_boxes(art))
        return lambda: not_yet_boxed(kept, found_boxes(art, gap=None if gap < 0 else gap, snap=snap))


class GridDialog(AddingDialog):
    """Proposes the cells of a grid as boxes."""

    def __init__(self, canvas: SheetCanvas, slicer: Slicer) -> None:
        super().__init__(canvas, slicer, "Slice by a grid")
        least = {"Cell width": 1, "Cell height": 1, "Margin": 0, "Spacing": 0}
        self._numbers = [
            NumberField(n, low, limits.SPRITE_SIDE, suffix=" px", page=TILE) for n, low in least.items()
        ]
        guess = run_task(canvas, "Looking for the grid", lambda progress: guess_grid(slicer.art))
        for field, value in zip(
            self._numbers, slicer.grid if slicer.grid.spacing else guess or Grid(), strict=False
        ):
            field.show_value(value)
        self.add_numbers("Cell size", *self._numbers[:2])
        self.add_numbers("Margin", self._numbers[2])
        self.add_numbers("Spacing", self._numbers[3])
        self._partial = self.add_switch("Keep the partial last cells", True)
        self._join = self.add_switch("Join cells where the art runs across", False)
        self.add_replace_switch()

    def proposal(self) -> Callable[[], list[Box]]:
        width, height, margin, spacing = (field.value() for field in self._numbers)
        art, kept, grid = (
            self.slicer.art,
            self.kept,
            Grid(width, height, margin, spacing, self._partial.isChecked()),
        )
        cells = joined_cells if self._join.isChecked() else grid_cells
        return lambda: not_yet_boxed(kept, (unnamed_box(rect, grid) for rect in cells(art, grid)))


class SplitDialog(ProposalDialog):
    """Proposes equal parts of a box."""

    def __init__(self, canvas: SheetCanvas, slicer: Slicer, rect: Rect) -> None:
        super().__init__(canvas, slicer, "Split evenly", "Split")
        self._rect = rect
        self._columns, self._rows = NumberField("Columns", 1, 64), NumberField("Rows", 1, 64)
        longer = self._rows if rect.height > rect.width else self._columns
        longer.show_value(max(2, max(rect.width, rect.height) // TILE))
        self.add_numbers("Columns", self._columns)
        self.add_numbers("Rows", self._rows)

    def proposal(self) -> Callable[[], list[Box]]:
        rect, columns, rows = self._rect, self._columns.value(), self._rows.value()
        return lambda: [unnamed_box(part) for part in equal_parts(rect, columns, rows)]
