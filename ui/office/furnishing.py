"""Restyling and the number of desks, in the selected room or region or the whole office."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from asset_manager.errors import AssetError
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.rooms import Rooms, floor_tiles, tiles_of
from asset_manager.office.edits.tightening import is_roomy
from asset_manager.packs.library import Library
from ui.office import proposals
from ui.office.furnishing_notes import (
    cleared_desks_note,
    count_taken_out,
    desks_left_note,
    desks_note,
    kept_walls_note,
    moves_tables,
    shut_in_note,
    team_note,
)
from ui.office.proposals import Proposal, Question
from ui.office.room_furnishing import RoomFurnishing
from ui.office.shuffling import SHUFFLE_TRIES, Recipe, Shuffler, selected_floor
from ui.office.state import OfficeState
from ui.widgets.text import counted


class Furnishing(QObject):
    """The generator's edits for one office tab."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__(state)
        self._state, self.shuffler = state, Shuffler(state)
        self.room = RoomFurnishing(state)
        self._last: tuple[object, Recipe] | None = None
        self.desk_count = 2

    @property
    def _library(self) -> Library:
        """Read when a recipe runs, since a pack may have been closed before a Shuffle."""
        return self._state.workspace.library

    def remembered(self, name: object, recipe: Callable[[], Recipe], results: int = SHUFFLE_TRIES) -> Recipe:
        """A click asks for what its preview has just worked out, which can take a second."""
        state = self._state
        wish = name, state.layout, self._library, state.room_part, state.region, state.team, self.desk_count
        if self._last is None or self._last[0] != wish:
            made = recipe()
            # By the library too, since a pack may be closed between a Shuffle's preview and its click.
            last = lru_cache(results)(lambda seed, library: made(seed))
            self._last = wish, lambda seed: last(seed, self._library)
        return self._last[1]

    def restyle(self, style: str) -> Recipe:
        from asset_manager.generator.restyling import restyle_office, restyle_room

        layout, tiles = self._state.layout, selected_floor(self._state)
        if tiles is None:
            return lambda seed: Proposal(
                f"Restyle office as {style}", restyle_office(layout, self._library, style, seed)
            )

        def restyled(seed: int) -> Proposal:
            after = restyle_room(layout, self._library, tiles, style, seed)
            return Proposal(f"Restyle as {style}", after, kept_walls_note(layout, after))

        return restyled

    def add_desks(self) -> Recipe:
        from asset_manager.generator.desks import add_desks
        from asset_manager.generator.more_desks import more_desks
        from asset_manager.generator.teams import room_for_more_desks

        state = self._state
        layout, region, selected = state.layout, state.region, state.room_part
        room = room_for_more_desks(state.rooms, state.catalog, state.team) if state.team else selected
        count, label = self.desk_count, self._desks_label("Add", "to")

        def added(seed: int) -> Proposal:
            if region and not room:
                after = add_desks(layout, self._library, count, region.tiles, seed)
                return Proposal(
                    label, after, shut_in_note(after, self._library.catalog, len(layout.furniture))
                )
            after, growth, rooms = more_desks(layout, self._library, count, room, seed)
            grown = Rooms(after).at(min(room.tiles)) if selected and room and any(growth) else None
            note = desks_note(layout, after, self._library.catalog, growth, rooms, for_room=bool(room))
            return Proposal(label, after, note, room=grown)

        return added

    def remove_desks(self) -> Recipe:
        from asset_manager.generator.fewer_desks import fewer_desks

        state, count, room = self._state, self.desk_count, self._state.room
        layout, tiles = state.layout, part.tiles if (part := state.room_part) else selected_floor(state)
        among = tiles_of(rooms_in(state.rooms, state.team)) if state.team else tiles
        label = self._desks_label("Remove", "from")
        # The outline may show the desks of several teams.
        whose = state.team or (part.area(layout) if part and part != state.room else None)
        if whose and (desks := state.desks_by_area[whose]) < count:
            amount = f"only {counted(desks, 'desk')}" if desks else "no desks"
            raise AssetError(f"{whose} has {amount}.")

        def removed(seed: int) -> Proposal:
            library, floor = self._library, among or floor_tiles(layout)
            after = fewer_desks(layout, library, count, floor, seed)
            notes = [desks_left_note(layout, after, library.catalog, None if whose else tiles)]
            notes.append(cleared_desks_note(layout, after, library.catalog))
            notes += ["The other tables close up."] * moves_tables(layout, after, library.catalog)
            if new := count_taken_out(after, layout):
                notes.append(f"The free floor gets {counted(new, 'item')}.")
            elif not seed and count_taken_out(fewer_desks(layout, library, count, floor, 1), layout):
                notes.append("Shuffle can furnish the free floor.")
            if room and is_roomy(after, library.catalog, room):
                notes.append("Fit may give up spare floor.")
            return Proposal(label, after, " ".join(filter(None, notes)))

        return removed

    def _desks_label(self, verb: str, preposition: str) -> str:
        whose = f" {preposition} {team}" if (team := self._state.team) else ""
        return f"{verb} {counted(self.desk_count, 'desk')}{whose}"

    def add_team(self, name: str, desks: int) -> Recipe:
        from asset_manager.generator.teams import add_team

        layout = self._state.layout

        def added(seed: int) -> Proposal:
            after, _, rooms = add_team(layout, self._library, name, desks, seed)
            question = None
            if taken := count_taken_out(layout, after):
                question = Question(f"Take out a lounge's {counted(taken, 'item')} for {name}?", "Replace")
            note = team_note(layout, after, self._library.catalog, name, rooms)
            shut_in = shut_in_note(after, self._library.catalog, len(layout.furniture) - taken)
            return Proposal("Add a team", after, f"{note} {shut_in}".strip(), question=question)

        return added

    def fill_style_menu(self, menu: QMenu) -> None:
        from asset_manager.generator.styles import styles

        menu.clear()
        for name in styles():
            propose, run = partial(self._first_restyle, name), partial(self._make_restyle, name)
            proposals.add_previewed_row(self._state, menu, name.title(), propose, run)

    def _first_restyle(self, style: str) -> Proposal:
        return self.restyle(style)(0)

    def _make_restyle(self, style: str) -> None:
        self.shuffler.make(self.restyle(style))
