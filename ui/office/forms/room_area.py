"""The area that the selected room belongs to, which is how a team gets a room."""

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.layout.model import Area
from asset_manager.office.edits.areas import with_room_in
from ui.office.forms.area_folders import AreaFolders
from ui.office.furnishing_notes import lost_areas_note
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
        current = room.area(layout) if room else None
        self._choice.show_value(current)
        self._folders.show_area(next((area for area in listed if area.label == current), None))

    def _choose(self, choice: object) -> None:
        state, label = self._state, self._ask_name() if choice is _NEW else choice
        if state.room and (label or choice is None):
            before, after = state.layout, with_room_in(state.rooms, state.room, str(label) if label else None)
            if any(before.area(*tile) != after.area(*tile) for tile in state.room.tiles):
                state.commit("Set the room's area", after)
                state.peek_at_areas(True)
                state.workspace.report(lost_areas_note(before, after))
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
