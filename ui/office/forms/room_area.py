"""The area that the selected room belongs to, which is how a team gets a room."""

from statistics import mode

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.layout.model import Area, Layout
from asset_manager.office.edits import areas
from asset_manager.office.edits.ground import paint_area
from ui.office.forms.area_folders import AreaFolders
from ui.office.state import OfficeState
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import ChoiceField, form_layout

_NEW = object()


class RoomArea(QWidget):
    """Puts the selected room into an area, and ties that to project folders."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__()
        self._state, self._folders = state, AreaFolders(state)
        self._listed: tuple[Area, ...] | None = None
        self._choice = ChoiceField("Room's area")
        self._choice.setToolTip("A team's agents sit in its area first.")
        self._choice.edited.connect(self._choose)
        form = form_layout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(0)
        form.addRow("Team or area", self._choice)
        form.addRow(self._folders)

    def refresh(self) -> None:
        layout, room = self._state.layout, self._state.room
        if self._listed != (listed := layout.areas or ()):
            self._listed = listed
            named = ((area.label, area.label) for area in listed)
            self._choice.set_choices([("None", None), *named, ("New…", _NEW)])
        current = mode(layout.area(*tile) for tile in room.tiles) if room else None
        self._choice.show_value(current)
        self._folders.show_area(next((area for area in listed if area.label == current), None))

    def _choose(self, choice: object) -> None:
        state, label = self._state, self._ask_name() if choice is _NEW else choice
        if state.room and (label or choice is None):
            name = str(label) if label else None
            after = paint_area(_with_area(state.layout, name), state.room.tiles, name)
            if after.area_tiles != state.layout.area_tiles:
                state.commit("Set the room's area", after)
                state.peek_at_areas(True)
        self.refresh()

    def _ask_name(self) -> str:
        dialog, field = FormDialog(self, "New team or area", "Add"), QLineEdit()
        field.setAccessibleName("Name")
        field.textChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
        dialog.accept_button.setEnabled(False)
        form = form_layout()
        form.addRow("Name", field)
        dialog.body.addLayout(form)
        return field.text().strip() if run(dialog) else ""


def _with_area(layout: Layout, name: str | None) -> Layout:
    return layout if name is None or name in areas.labels(layout) else areas.add_area(layout, name)
