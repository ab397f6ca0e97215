"""Add a team."""

from collections.abc import Iterable
from functools import partial
from itertools import count

from PySide6.QtWidgets import QLineEdit, QWidget

from asset_manager.checks.problem import join_names
from asset_manager.errors import AssetError
from asset_manager.generator.annex import PLACES
from asset_manager.generator.headcount import MOST_AGENTS
from asset_manager.generator.teams import check_new_team
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.area_names import area_tiles
from asset_manager.office.edits.areas import labels, lost_areas, with_area
from asset_manager.packs.library import Library
from ui.office import proposals
from ui.office.candidates import CandidateGrid, side_form
from ui.office.furnishing import Furnishing
from ui.office.furnishing_notes import count_taken_out, taken_over
from ui.office.play import Player
from ui.office.shuffling import Recipe
from ui.office.state import OfficeState
from ui.office.team_folders import TeamFolders
from ui.office.team_preview import team_preview
from ui.state.area_ties import ties_of
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField, mnemonic_row
from ui.widgets.preview_button import Preview
from ui.widgets.text import label, show_as_refusal

_USUAL_SIZE = 4
_LARGEST = 1280, 800


class NewTeamDialog(FormDialog):
    """Asks for the name, size and project folders of a new team, and offers a few rooms for it."""

    def __init__(self, parent: QWidget, state: OfficeState, furnishing: Furnishing) -> None:
        super().__init__(parent, "Add a team", "Create")
        self._state, self._furnishing, taken = state, furnishing, labels(state.layout)
        self._name = QLineEdit(
            next(name for n in count(max(len(taken), 1)) if (name := f"Team {n}") not in taken)
        )
        self._name.setAccessibleName("Name")
        self._name.selectAll()
        self.agents, self.folders = NumberField("Agents", 1, MOST_AGENTS), TeamFolders()
        self.agents.setValue(_USUAL_SIZE)
        self.agents.setKeyboardTracking(True)
        self.note, self.candidates = label(wrap=True), CandidateGrid(PLACES)
        with side_form(page := QWidget(), self.candidates) as form:
            form.addRow(*mnemonic_row("&Name", self._name))
            form.addRow(*mnemonic_row("&Agents", self.agents))
            form.addRow(self.note)
            form.addRow(self.folders)
        self.body.addWidget(page)
        self.folders.show_one_team(self.name)
        self._name.textEdited.connect(lambda: self.folders.show_one_team(self.name))
        for signal in (self._name.textEdited, self.agents.edited):
            signal.connect(self._refresh)
        self.candidates.chosen.connect(self.accept_button.click)
        self.candidates.changed.connect(self._follow_place)
        self.finished.connect(self.candidates.cancel)
        self._refresh()
        self.resize_within_screen(*_LARGEST)

    @property
    def name(self) -> str:
        return self._name.text().strip()

    @property
    def recipe(self) -> Recipe:
        """The number of a candidate is its seed."""
        wish = self.name, self.agents.value()
        return self._furnishing.remembered(wish, partial(self._furnishing.add_team, *wish), PLACES)

    def _refresh(self) -> None:
        self._show_refusal(refusal := self._refusal())
        if refusal:
            self.candidates.show_refusal(refusal)
        else:
            sizes, state = {self.name: self.agents.value()}, self._state
            job = partial(_preview, self.recipe, state.layout, state.workspace.library, sizes)
            self.candidates.show_previews([partial(job, seed) for seed in range(PLACES)])

    def _follow_place(self) -> None:
        refusal = self.candidates.refusal
        fewer = "Fewer agents may fit, or you" if self.agents.value() > 1 else "You"
        advice = f" {fewer} can select a room that you can spare, and click Clear." if refusal else ""
        self._show_refusal(self._refusal() or refusal + advice)

    def _show_refusal(self, refusal: str) -> None:
        self.note.setText(refusal or "Pick a place for the team.")
        show_as_refusal(self.note, bool(refusal))
        self.accept_button.setEnabled(not refusal)

    def _refusal(self) -> str:
        try:
            check_new_team(self._state.rooms, self.name)
            listed = with_area(self._state.layout, self.name).areas or ()
            ties_of(self._state.document).check(next(area for area in listed if area.label == self.name))
        except AssetError as error:
            return str(error)
        return ""


def _preview(recipe: Recipe, before: Layout, library: Library, sizes: dict[str, int], seed: int) -> Preview:
    layout = recipe(seed).layout
    caption = f"{layout.cols}×{layout.rows} tiles"
    if any(taken_over(before, layout, library.catalog, team) for team in sizes):
        caption = "Takes over desks of no team"
    elif count_taken_out(before, layout):
        caption = "In place of a lounge"
    elif layout.tiles == before.tiles:
        gone = lost_areas(before, layout)
        caption = f"In place of {join_names(gone)}" if gone else "On a vacant floor"
    own, *earlier = (_floor_of(sizes, recipe(each).layout) for each in range(seed, -1, -1))
    if any(2 * len(own & other) > min(len(own), len(other)) for other in earlier):
        caption += ", furnished another way"
    return team_preview(layout, library, sizes, caption)


def _floor_of(teams: Iterable[str], layout: Layout) -> set[Tile]:
    return {tile for team in teams for tile in area_tiles(layout)[team]}


def add_team(parent: QWidget, state: OfficeState, furnishing: Furnishing, player: Player) -> None:
    if run(dialog := NewTeamDialog(parent, state, furnishing)):
        recipe, before = dialog.recipe, state.layout
        # So that Shuffle is about the whole office.
        state.select_room(None)
        state.select(())
        # Its refusal, if any, comes before the ties, which the Inspector reads when the area appears.
        proposal = recipe(place := dialog.candidates.current)
        if not proposals.confirm(state, proposal):
            return
        dialog.folders.save(parent)
        proposals.require_unchanged(state, before)
        furnishing.shuffler.make_confirmed(lambda turn: recipe(place + turn * PLACES), proposal)
        state.choose_team(dialog.name)
        # So that Play fills the new room.
        player.add_agents(dialog.agents.value(), before)
