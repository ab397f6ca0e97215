"""The dialog that resizes an office around an anchor."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from asset_manager import limits
from asset_manager.office.edits.clipping import furniture_in
from asset_manager.office.edits.grid import Region, anchored_frame
from asset_manager.office.layout import VOID
from ui.office import arranging
from ui.office.editing import Editing
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField, form_layout
from ui.widgets.text import counted, label

_ANCHORS = (
    "Top left",
    "Top",
    "Top right",
    "Left",
    "Middle",
    "Right",
    "Bottom left",
    "Bottom",
    "Bottom right",
)


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, "Resize office", "Resize")
        self._editing = editing
        self._cols, self._rows = (NumberField(name, 1, limits.GRID_SIDE) for name in ("Columns", "Rows"))
        self._anchors, grid = QButtonGroup(self), QGridLayout()
        for number, name in enumerate(_ANCHORS):
            button = QRadioButton(name)
            button.setChecked(number == 0)
            self._anchors.addButton(button, number)
            grid.addWidget(button, *divmod(number, 3))
        self._outcome = label(wrap=True, muted=True)
        self._outcome.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        form = form_layout()
        form.addRow("Columns", self._cols)
        form.addRow("Rows", self._rows)
        form.addRow("Anchor", grid)
        form.addRow(self._outcome)
        self.body.addLayout(form)
        for field, value in ((self._cols, editing.layout.cols), (self._rows, editing.layout.rows)):
            field.show_value(value)
            field.edited.connect(self._foretell)
        self._anchors.idClicked.connect(self._foretell)
        self._foretell()
        self._cols.selectAll()

    @property
    def frame(self) -> Region:
        down, across = divmod(self._anchors.checkedId(), 3)
        return anchored_frame(self._editing.layout, self._cols.value(), self._rows.value(), (across, down))

    def _foretell(self) -> None:
        layout, catalog, frame = self._editing.layout, self._editing.catalog, self.frame
        whole = Region.whole(layout)
        lost = sum(layout.tile(*tile) != VOID and not frame.holds(*tile) for tile in whole.tiles)
        outside = len({*furniture_in(layout, catalog, whole)} - {*furniture_in(layout, catalog, frame)})
        ground = (
            f"Cuts off {counted(lost, 'tile')} of ground."
            if lost
            else "No ground is lost; new tiles are void."
        )
        self._outcome.setText(
            ground + f" Leaves {counted(outside, 'item')} outside the grid." * bool(outside)
        )


def resize_office(parent: QWidget, editing: Editing) -> None:
    if run(dialog := ResizeDialog(parent, editing)):
        arranging.reframe(editing, "Resize office", dialog.frame)
