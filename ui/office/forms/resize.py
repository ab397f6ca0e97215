"""The dialog that resizes an office around an anchor."""

from PySide6.QtWidgets import QWidget

from asset_manager import limits
from asset_manager.layout.model import VOID
from asset_manager.office.edits.clipboard import furniture_in
from asset_manager.office.edits.grid import Region, anchored_frame
from ui.office import selection_edits
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import rect_of
from ui.office.state import OfficeState
from ui.widgets.anchor_field import AnchorField
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField, form_layout
from ui.widgets.text import counted, label


class ResizeDialog(FormDialog):
    """Asks for an office's new size and anchor."""

    def __init__(self, parent: QWidget, state: OfficeState) -> None:
        super().__init__(parent, "Resize office", "Resize")
        self._state = state
        self._cols, self._rows = (NumberField(name, 1, limits.GRID_SIDE) for name in ("Columns", "Rows"))
        self._anchor = AnchorField()
        self._outcome = label(wrap=True, muted=True)
        self._outcome.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        form = form_layout()
        form.addRow("Columns", self._cols)
        form.addRow("Rows", self._rows)
        form.addRow("Anchor", self._anchor)
        form.addRow(self._outcome)
        self.body.addLayout(form)
        for field, value in ((self._cols, state.layout.cols), (self._rows, state.layout.rows)):
            field.show_value(value)
            field.edited.connect(self._preview_result)
        self._anchor.edited.connect(self._preview_result)
        self._preview_result()
        self._cols.selectAll()

    @property
    def frame(self) -> Region:
        return anchored_frame(self._state.layout, self._cols.value(), self._rows.value(), self._anchor.value)

    def _preview_result(self) -> None:
        layout, catalog, frame = self._state.layout, self._state.catalog, self.frame
        whole = Region.whole(layout)
        lost = sum(layout.tile(*tile) != VOID and not frame.contains(*tile) for tile in whole.tiles)
        outside = len({*furniture_in(layout, catalog, whole)} - {*furniture_in(layout, catalog, frame)})
        ground = (
            f"Cuts off {counted(lost, 'tile')} of ground."
            if lost
            else "No ground is lost; new tiles are void."
        )
        self._state.pending.emit(Feedback(cursor=rect_of(frame)))
        self._outcome.setText(
            f"{ground} Leaves {counted(outside, 'item')} outside the grid." if outside else ground
        )


def resize_office(parent: QWidget, state: OfficeState) -> None:
    is_accepted = run(dialog := ResizeDialog(parent, state))
    state.pending.emit(None)
    if is_accepted:
        selection_edits.reframe(state, "Resize office", dialog.frame)
