"""The menu of Remove a team, whose rows say what becomes of the team's room."""

from functools import cache, partial

from PySide6.QtWidgets import QMenu, QWidget

from asset_manager.office.edits.areas import delete_area, labels, rooms_in
from asset_manager.office.edits.rooms import Room, tiles_of
from asset_manager.office.edits.team_floor import floor_to_remove, floor_with_desks
from ui.office import proposals
from ui.office.furnishing import Furnishing
from ui.office.furnishing_notes import count_taken_out
from ui.office.play import Player
from ui.office.proposals import Proposal, Question
from ui.office.room_removal import removal
from ui.office.shuffling import Recipe
from ui.office.state import OfficeState
from ui.widgets.menu import Menu, add_submenu
from ui.widgets.text import caption, counted


def team_menu(state: OfficeState, furnishing: Furnishing, parent: QWidget) -> QMenu:
    menu = Menu("Remove a team", parent)
    menu.aboutToShow.connect(partial(_fill, state, furnishing, menu))
    return menu


def _fill(state: OfficeState, furnishing: Furnishing, menu: QMenu) -> None:
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    menu.clear()
    for team in filter(state.desks_by_area.get, labels(state.layout)):
        _Removal(state, furnishing, team).fill(add_submenu(menu, caption(team)))


def _joined(rooms: list[Room]) -> Room:
    return Room(frozenset(tiles_of(rooms)))


class _Removal:
    """The ways in which one team can leave the office as it is now."""

    def __init__(self, state: OfficeState, furnishing: Furnishing, team: str) -> None:
        self._state, self._furnishing, self._team = state, furnishing, team
        self._before, self._label = state.layout, f"Remove {team}"
        self._with_desks = floor_with_desks(state.rooms, state.catalog, team)
        self._rooms = floor_to_remove(state.rooms, team, self._with_desks)
        self._floor = _joined(rooms_in(state.rooms, team))

    def fill(self, menu: QMenu) -> None:
        rows = [("Leave its desks to any agent", self._leaving_desks, False)]
        # An area may be painted on a few seats only.
        if self._with_desks:
            lounge = "rooms lounges" if len(self._with_desks) > 1 else "room a lounge"
            rows += [(f"Make its {lounge}", self._with_lounge, True)]
        if self._rooms:
            rows += [(f"Remove its {'rooms' if len(self._rooms) > 1 else 'room'}", self._without_room, False)]
        for text, recipe, can_shuffle in rows:
            once = cache(recipe)
            run = partial(self._run, once, can_shuffle)
            proposals.add_previewed_row(self._state, menu, text, partial(once, 0), run)

    def _run(self, recipe: Recipe, can_shuffle: bool) -> None:
        state = self._state
        proposals.require_unchanged(state, self._before)
        state.select_room(None)
        state.select(())
        if can_shuffle:
            self._furnishing.shuffler.make(recipe)
        elif proposals.confirm(state, proposal := recipe(0)):
            proposals.apply(state, proposal)
        player = tab.findChild(Player) if (tab := state.parent()) else None
        assert player
        player.follow_lost_desks(self._before)

    def _leaving_desks(self, seed: int) -> Proposal:
        note = f"That leaves {counted(self._state.desks_by_area[self._team], 'desk')} to any agent."
        outlined = self._floor if self._floor.tiles else None
        return Proposal(self._label, delete_area(self._before, self._team), note, room=outlined)

    def _with_lounge(self, seed: int) -> Proposal:
        from asset_manager.generator.team_lounge import with_lounge_instead

        after = with_lounge_instead(self._before, self._state.workspace.library, self._team, seed)
        note = "Its rooms become lounges." if len(self._with_desks) > 1 else "Its room becomes a lounge."
        taken = counted(count_taken_out(self._before, after), "item")
        question = Question(f"Take out the {taken} of {self._team}? {note}", "Replace")
        return Proposal(self._label, after, note, question=question, room=_joined(self._with_desks))

    def _without_room(self, seed: int) -> Proposal:
        return removal(self._state, _joined(self._rooms), self._team)
