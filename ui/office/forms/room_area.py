"""The area that the selected room belongs to, which is how a team gets a room."""

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.office.edits.areas import lost_areas, with_room_in
from ui.office.forms.area_folders import AreaFolders
from ui.office.furnishing_notes import lost_areas_note
from ui.office.state import OfficeState
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import ChoiceField, form_layout
from ui.widgets.text import label

_NEW, _SHARED = object(), object()


class RoomArea(QWidget):
    """Puts the selected room into an area, and ties that to project folders."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__()
        self._state, self._folders = state, AreaFolders(state)
        self._choices: object = None
        self._part = label(wrap=True)
        self._choice = ChoiceField("Room's area")
        self._choice.setToolTip("A team's agents sit in its area first.")
        self._choice.edited.connect(self._choose)
        form = form_layout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(0)
        form.addRow("Team or area", self._choice)
        form.addRow(self._part)
        form.addRow(self._folders)

    def refresh(self) -> None:
        layout, room, current = self._state.layout, self._state.room, self._state.room_area
        listed, own = layout.areas or (), room.areas(layout) if room else []
        shared = [(join_names(own), _SHARED)] if len(own) > 1 else []
        choices = [*shared, ("None", None), *((area.label, area.label) for area in listed), ("New…", _NEW)]
        if self._choices != choices:
            self._choices = choices
            self._choice.set_choices(choices)
        self._choice.show_value(_SHARED if shared else current)
        self._part.setVisible(bool(shared))
        self._part.setText(f"Desks are added and removed in {current}, whose floor you clicked.")
        self._folders.show_area(next((area for area in listed if area.label == current), None))

    def _choose(self, choice: object) -> None:
        state, name = self._state, self._ask_name() if choice is _NEW else choice
        lost: list[str] = []
        if state.room and choice is not _SHARED and (name or choice is None):
            before, after = state.layout, with_room_in(state.rooms, state.room, str(name) if name else None)
            if any(before.area(*tile) != after.area(*tile) for tile in state.room.tiles):
                state.commit("Set the room's area", after)
                state.peek_at_areas(True)
                lost = lost_areas(before, after)
                state.workspace.report(lost_areas_note(lost))
        self.refresh()
        self._folders.offer_those_of(lost)

    def _ask_name(self) -> str:
        dialog, field = FormDialog(self, "New team or area", "Add"), QLineEdit()
        field.setAccessibleName("Name")
        field.textChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
        dialog.accept_button.setEnabled(False)
        form = form_layout()
        form.addRow("Name", field)
        dialog.body.addLayout(form)
        return field.text().strip() if run(dialog) else ""
