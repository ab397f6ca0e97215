"""The project folders of new teams."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QVBoxLayout, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError, cause_of
from asset_manager.generator.headcount import MOST_TEAMS
from asset_manager.sharing.area_mappings import merged_folders, read_area_folders, write_area_folders
from ui.office.name_lists import folder_names, names_text, split_names
from ui.office.typed_by_team import TypedByTeam
from ui.widgets.dialogs import choose_folder, tell
from ui.widgets.fields import form_layout, row_of, tool_button
from ui.widgets.text import label, tooltip

_NAME_WIDTH = 90


class TeamFolders(QWidget):
    """A row for each team, in which it can be tied to its project folders."""

    def __init__(self, sizes: Sequence[QWidget] = ()) -> None:
        """`sizes` are fields that come first in the rows."""
        super().__init__()
        self._stored: dict[str, list[str]] = {}
        # An unreadable config is reported when it is to be written.
        with suppress(AssetError, OSError):
            self._stored = read_area_folders()
        self._typed = TypedByTeam[str]()
        self._added: list[str] = []
        """What was last typed for a team, beyond the folders that it had."""
        column, self._form = QVBoxLayout(self), form_layout()
        column.setContentsMargins(0, 8, 0, 0)
        column.addWidget(label("Agents and project folders" if sizes else "Project folders", bold=True))
        hint = "Agents in a team's folder take that team's desks. Create saves this in Pixel Agents."
        hint = "A room may have two desks to spare. " * bool(sizes) + hint
        column.addWidget(label(hint, wrap=True, muted=True))
        column.addLayout(self._form)
        self._warning = label(wrap=True)
        column.addWidget(self._warning)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._rows = [self._add_row(number, sizes[number : number + 1]) for number in range(MOST_TEAMS)]

    def save(self, parent: QWidget) -> None:
        """Writes the ties that were changed here into Pixel Agents' config, or says why it cannot."""
        try:
            self._write()
        except (AssetError, OSError) as error:
            tell(parent, f"The teams could not be tied to their folders.\n\n{cause_of(error)}", failure=True)

    def _write(self) -> None:
        if changes := self._changes:
            now = read_area_folders()
            write_area_folders(
                {
                    team: merged_folders(self._stored.get(team, []), typed, now.get(team, []))
                    for team, typed in changes.items()
                }
            )

    @property
    def _changes(self) -> dict[str, list[str]]:
        """The folders' names, for each team whose ties are no longer those that were shown."""
        typed = {team: split_names(text) for team, text in self._typed.current.items()}
        ties = {team: folder_names(paths, self._stored.get(team, [])) for team, paths in typed.items()}
        return {team: folders for team, folders in ties.items() if folders != self._stored.get(team, [])}

    def _warn(self) -> None:
        text = " ".join(filter(None, (self._shared_note(), self._untied_note())))
        self._warning.setText(text)
        self._warning.setVisible(bool(text))

    def _shared_note(self) -> str:
        """It may be meant, but ~/api/src and ~/web/src are one project to Pixel Agents too."""
        ties = {team: self._stored.get(team, []) for team in self._typed.teams} | self._changes
        uses = Counter(folder for folders in ties.values() for folder in set(folders))
        if not (folder := min((folder for folder, count in uses.items() if count > 1), default="")):
            return ""
        teams = join_names(team for team, folders in ties.items() if folder in folders)
        return f'{teams} will share the agents of any folder named "{folder}".'

    def _untied_note(self) -> str:
        """All offices share the config, and Undo does not reach it."""
        for team, folders in self._changes.items():
            if lost := [name for name in self._stored.get(team, ()) if name not in folders]:
                return f"{team} will lose {join_names(lost)} in your other offices too."
        return ""

    def show_one_team(self, team: str) -> None:
        """Whatever it is renamed to, the folders that were typed for it stay, beside those of that name."""
        self._typed = TypedByTeam[str]()
        self._typed.follow([team])
        if self._added:
            self._typed.set(team, names_text(dict.fromkeys([*self._stored.get(team, ()), *self._added])))
        self.show_teams([team])

    def show_teams(self, teams: list[str]) -> None:
        self._typed.follow(teams[:MOST_TEAMS], self._stored)
        self.setVisible(bool(teams))
        for number, (name, field) in enumerate(self._rows):
            self._form.setRowVisible(number, number < len(teams))
            if number < len(teams):
                team = teams[number]
                name.setText(self.fontMetrics().elidedText(team, Qt.TextElideMode.ElideRight, _NAME_WIDTH))
                name.setToolTip(tooltip(team))
                field.setAccessibleName(f"Project folder of {team}")
                field.setText(self._typed.current.get(team, names_text(self._stored.get(team, []))))
        self._warn()

    def _add_row(self, number: int, first: Sequence[QWidget]) -> tuple[QLabel, QLineEdit]:
        name, field = label(), QLineEdit(placeholderText="No folder")

        def remember(text: str) -> None:
            self._typed.set(team := self._typed.teams[number], text)
            self._added = [each for each in split_names(text) if each not in self._stored.get(team, ())]
            self._warn()

        def browse() -> None:
            if folder := choose_folder(self, "Project folder"):
                field.setText(names_text(dict.fromkeys([*split_names(field.text()), folder.name])))
                remember(field.text())

        field.textEdited.connect(remember)
        self._form.addRow(name, row_of(*first, field, tool_button("folder", "Add a project folder", browse)))
        return name, field
