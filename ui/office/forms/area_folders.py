"""The project folders whose agents sit in an area."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.layout.model import Area
from asset_manager.sharing.area_mappings import merged_folders
from asset_manager.sharing.hosts import running_hosts
from ui.office.furnishing_notes import lost_areas_note
from ui.office.name_lists import folder_names, names_text, split_names
from ui.office.state import OfficeState
from ui.state.area_ties import area_folders, ties_of
from ui.widgets.dialogs import ask, choose_folder
from ui.widgets.fields import TextField, row_of, tool_button
from ui.widgets.text import label


class AreaFolders(QWidget):
    """Ties one area to project folders, in the config of Pixel Agents."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__()
        self._state = state
        self._area: Area | None = None
        self._has_floor = False
        self._folders: list[str] = []
        self._field, self._note = TextField("Project folders"), label(wrap=True, muted=True)
        self._field.setPlaceholderText("Project folders, such as api, web")
        self._field.setToolTip(
            "Folder names, with commas between. They go straight into Pixel Agents' config."
        )
        self._field.edited.connect(lambda text: self._tie(split_names(text)))
        self.row = row_of(self._field, tool_button("folder", "Add a project folder", self._browse))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.row)
        layout.addWidget(self._note)

    def show_area(self, area: Area | None) -> None:
        has_floor = area is not None and area.label in (self._state.layout.area_tiles or ())
        if (area, has_floor) != (self._area, self._has_floor):
            self._area, self._has_floor = area, has_floor
            self._read()
        self.setVisible(area is not None)

    def offer_those_of(self, others: Sequence[str]) -> None:
        """For areas whose last room has gone to this one. They keep theirs too, in case of an Undo."""
        if not (self._area and others and self.row.isEnabled()):
            return
        tied = area_folders(self._state.document)
        if names := [name for area in others for name in tied.get(area, ()) if name not in self._folders]:
            question = f"Should the agents of {join_names(names)} sit in {self._area.label}?"
            if ask(self, f"{lost_areas_note(others)} {question}", ["Yes"], cancel="No"):
                self._tie([*self._folders, *names])

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def _read(self) -> None:
        if not (area := self._area):
            return
        try:
            self._folders = self._stored(area)
        except AssetError as error:
            self._folders = []
            self.row.setEnabled(False)
            self._note.setText(str(error))
        else:
            self.row.setEnabled(True)
            self._note.setText(self._effect(area))
        self._field.show_value(names_text(self._folders))

    def _effect(self, area: Area) -> str:
        if not self._has_floor:
            return f"{area.label} has no floor, so nobody sits in it."
        if self._folders:
            return f"These projects' agents sit in {area.label} first."
        return f"With no folder, seats in {area.label} fill last."

    def _stored(self, area: Area) -> list[str]:
        return ties_of(self._state.document).folders(self._state.layout).get(area.label, [])

    def _browse(self) -> None:
        if folder := choose_folder(self, "Choose a project folder"):
            self._tie([*self._folders, folder.name])

    def _tie(self, paths: Iterable[str]) -> None:
        workspace = self._state.workspace
        with workspace.refusing():
            if area := self._area:
                folders = merged_folders(
                    self._folders, folder_names(paths, self._folders), self._stored(area)
                )
                ties_of(self._state.document).tie(area, folders)
                step = " Reload its page, or hide and show its panel." if running_hosts() else ""
                workspace.say(f"The folders of {area.label} are saved in Pixel Agents' config.{step}")
        self._read()
