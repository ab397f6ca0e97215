"""Taking up a stamp, and keeping a selection as one."""

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.storage import stamps
from ui.office import selection_edits
from ui.office.state import OfficeState
from ui.widgets.dialogs import FormDialog, ask, run
from ui.widgets.fields import form_layout
from ui.widgets.text import label


def hold_last_stamp(state: OfficeState) -> None:
    known = stamps.read_stamps()[0]
    state.hold_stamp(next((stamp for stamp in known if stamp.name == state.last_stamp_name), known[0]))


def keep_as_stamp(parent: QWidget, state: OfficeState) -> None:
    clipping = selection_edits.clipped(state)
    dialog, field = FormDialog(parent, "Keep as stamp", "Keep"), QLineEdit(maxLength=stamps.LONGEST_NAME)
    field.setAccessibleName("Name")
    field.textChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
    dialog.accept_button.setEnabled(False)
    form = form_layout()
    form.addRow("Name", field)
    form.addRow(label("Stamps can be placed in any office.", muted=True))
    dialog.body.addLayout(form)
    if not run(dialog):
        return
    old = stamps.own_stamp_named(field.text())
    if old is None or ask(parent, f"You have a stamp named “{old.name}”. Replace it?", ["Replace"]):
        state.last_stamp_name = stamps.save_stamp(field.text(), clipping).name
        state.workspace.say(f"Kept “{state.last_stamp_name}”. Stamps (S) places it in any office.")
