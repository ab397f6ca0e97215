"""Add a team."""

from itertools import count

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.generator.offices import MOST_AGENTS
from asset_manager.generator.teams import check_new_team
from asset_manager.office.edits.areas import labels, with_area
from asset_manager.office.seats import computer_seats
from ui.office.furnishing import Furnishing
from ui.office.play import Player
from ui.office.state import OfficeState
from ui.office.team_folders import TeamFolders
from ui.state.area_ties import ties_of
from ui.widgets.checked_dialog import CheckedDialog
from ui.widgets.dialogs import run
from ui.widgets.fields import NumberField

_USUAL_SIZE = 4


class NewTeamDialog(CheckedDialog):
    """Asks for the name, size and project folders of a team that gets a new room."""

    def __init__(self, parent: QWidget, state: OfficeState) -> None:
        super().__init__(parent, "Add a team", "Create", "The team gets an empty room, or else a new one.")
        self._state, taken = state, labels(state.layout)
        self._name = QLineEdit(
            next(name for n in count(max(len(taken), 1)) if (name := f"Team {n}") not in taken)
        )
        self._name.setAccessibleName("Name")
        self._name.selectAll()
        self.agents, self.folders = NumberField("Agents", 1, MOST_AGENTS), TeamFolders()
        self.agents.setValue(_USUAL_SIZE)
        self.form.addRow("&Name", self._name)
        self.form.addRow("&Agents", self.agents)
        self.form.addRow(self.folders)
        self._name.textEdited.connect(self.check)
        self.check()

    @property
    def name(self) -> str:
        return self._name.text().strip()

    def attempt(self) -> None:
        self.folders.show_teams([self.name])
        check_new_team(self._state.rooms, self.name)
        listed = with_area(self._state.layout, self.name).areas or ()
        area = next(each for each in listed if each.label == self.name)
        ties_of(self._state.document).check(area)


def add_team(parent: QWidget, state: OfficeState, furnishing: Furnishing, player: Player) -> None:
    if run(dialog := NewTeamDialog(parent, state)):
        # So that Shuffle is about the whole office.
        state.select_room(None)
        state.select(())
        furnishing.make(furnishing.add_team(dialog.name, dialog.agents.value()))
        dialog.folders.save(parent)
        state.set_brush(area=dialog.name)
        # So that Play fills the new room.
        desks = len(computer_seats(state.layout, state.catalog))
        player.raise_count(min(player.count + dialog.agents.value(), desks))
