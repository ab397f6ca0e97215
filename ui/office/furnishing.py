"""Furnishing, restyling and the number of desks, in the selected room or region or the whole office."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits import clearing
from asset_manager.office.edits.areas import area_for_rest, rooms_in, with_area
from asset_manager.office.edits.fitting import count_stranded
from asset_manager.office.edits.grid import with_headroom
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Room, Rooms, floor_tiles, tiles_of
from asset_manager.office.edits.tightening import is_roomy
from asset_manager.office.seats import count_lost_computer_seats, find_seats, lost_desks_by_area
from asset_manager.packs.library import Library
from ui.office import proposals
from ui.office.furnishing_notes import (
    cleared_desks_note,
    count_taken_out,
    desks_left_note,
    desks_made_note,
    desks_note,
    kept_area_note,
    kept_walls_note,
    lost_desks_note,
    moves_tables,
    shut_in_note,
    team_losses_note,
    team_note,
)
from ui.office.proposals import Proposal, Question
from ui.office.shuffling import SHUFFLE_TRIES, Recipe, Shuffler, selected_floor
from ui.office.state import OfficeState
from ui.widgets.text import counted

KINDS = {"work": "Work", "meeting": "Meeting", "kitchen": "Kitchen", "lounge": "Lounge"}
_DESK_TRIES = 4
_FEW_PIECES = 3
_STAYS = "What is there stays; Clear first to start afresh."


class Furnishing(QObject):
    """The generator's edits for one office tab."""

    def __init__(self, state: OfficeState) -> None:
        super().__init__(state)
        self._state, self.shuffler = state, Shuffler(state)
        self._last: tuple[object, Recipe] | None = None
        self._clearing: tuple[Layout, Layout, Room | None] | None = None
        """The office before and after the last Clear, and its room."""
        self.desk_count = 2

    @property
    def _library(self) -> Library:
        """Read when a recipe runs, since a pack may have been closed before a Shuffle."""
        return self._state.workspace.library

    @property
    def _model(self) -> Layout:
        """What new furniture goes with. A room that has just been cleared is not forgotten."""
        state = self._state
        before, after, room = self._clearing or (state.layout, None, None)
        return before if after is state.layout and room == state.room else state.layout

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

    def furnish(self, kind: str) -> Recipe:
        """Around what is there. If the user agrees, a full room or one with another use starts afresh."""
        from asset_manager.generator.floors import with_floor_for
        from asset_manager.generator.room_kinds import guess_kind

        state = self._state
        layout, catalog, room, tiles = state.layout, state.catalog, state.room, selected_floor(state)
        if tiles is None:
            raise AssetError("Select a room first.")
        if not room or len(inside := room.furniture(layout, catalog)) <= _FEW_PIECES:
            return self._furnished_empty(tiles, kind)
        added = self._furnished(layout, tiles, kind, _STAYS)
        seats, was_for = find_seats(layout, catalog), guess_kind(layout, catalog, tiles)
        # A room with no seat may only have been decorated so far. Only desks are worth having twice.
        is_free = was_for == kind == "work" or not any(seat.chair in inside for seat in seats)
        # Placeholders may be seats, and are larger than they show.
        if is_free and sum(not catalog.get(layout.furniture[index].type) for index in inside) <= _FEW_PIECES:
            with suppress(AssetError):
                first = added(0)
                if len(find_seats(first.layout, catalog)) > len(seats):
                    return lambda seed: added(seed) if seed else first
        cleared, taken = self._cleared(with_floor_for(layout, self._library, room, kind))
        anew = self._furnished(cleared, tiles, kind, f"This replaces {taken}.")

        def asking(seed: int) -> Proposal:
            proposal = _keeping_desks(anew, seed, layout, catalog) if kind == "work" else anew(seed)
            loss = (_losses if kind == "work" else lost_desks_note)(layout, proposal.layout, catalog)
            if was_for == "work" != kind:
                loss = f"{loss} {kept_area_note(proposal.layout, catalog, len(cleared.furniture))}".strip()
            question = Question(f"Take out {taken}, and furnish the room anew? {loss}".strip(), "Replace")
            return proposal._replace(note=f"{proposal.note} {loss}".strip(), question=question)

        return asking

    def _furnished_empty(self, tiles: Collection[Tile], kind: str) -> Recipe:
        from asset_manager.generator.floors import shares_its_floor, with_floor_for

        layout, catalog, room, model = self._state.layout, self._state.catalog, self._state.room, self._model
        if room and model is not layout:
            layout = clearing.cleared(with_floor_for(model, self._library, room, kind), catalog, room)
        elif room and shares_its_floor(layout, room):
            layout = with_floor_for(layout, self._library, room, kind)
        recipe = self._furnished(layout, tiles, kind, "")

        def keeping_desks(seed: int) -> Proposal:
            proposal = _keeping_desks(recipe, seed, model, catalog)
            return proposal._replace(
                note=f"{proposal.note} {_losses(model, proposal.layout, catalog)}".strip()
            )

        return keeping_desks if kind == "work" and model is not self._state.layout else recipe

    def _furnished(self, layout: Layout, tiles: Collection[Tile], kind: str, note: str) -> Recipe:
        from asset_manager.generator.shared_floors import furnish_by_area

        # A fridge reaches above the back wall, where many offices have no row for it.
        rows = int(min(row for _, row in tiles) <= 1 and layout.rows < GRID_SIDE)
        taller, lower = with_headroom(layout, rows), [(col, row + rows) for col, row in tiles]
        model = with_headroom(self._model, rows)
        is_unassigned = not any(layout.area(*tile) for tile in tiles)

        def furnished(seed: int) -> Proposal:
            library = self._library
            after = furnish_by_area(taller, library, lower, kind, seed, model)
            old = len(layout.furniture)
            has_seats = find_seats(after.with_(furniture=after.furniture[old:]), library.catalog)
            said = note if has_seats else f"No seats fit, so it is only decorated. {note}".strip()
            if kind == "work" and has_seats:
                said = f"{desks_made_note(after, library.catalog, lower)} {said}"
            elif has_seats and is_unassigned and (shared := area_for_rest(model, library.catalog)):
                after = paint_area(with_area(after, shared), lower, shared)
                said = f"{said} It joins the area of {shared}, so that desks fill first."
            cropped = with_headroom(after, -rows)
            said = f"{said} {shut_in_note(after, library.catalog, old)}".strip()
            if count_stranded(cropped, library.catalog, cropped.furniture[old:]):
                return Proposal(f"Furnish as {kind}", after, said, rows)
            return Proposal(f"Furnish as {kind}", cropped, said)

        return furnished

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

    def clear(self) -> Proposal:
        cleared, taken = self._cleared(self._state.layout)
        self._clearing = self._state.layout, cleared, self._state.room
        return Proposal("Clear room", cleared, f"This takes out {taken}.")

    def _cleared(self, layout: Layout) -> tuple[Layout, str]:
        """The office without what is in the selected room, and what that is in words."""
        state = self._state
        assert state.room
        after = clearing.cleared(layout, state.catalog, state.room)
        items, has_rugs = len(layout.furniture) - len(after.furniture), bool(state.room.rugs(layout))
        if not (items or has_rugs):
            raise AssetError("The room has no furniture.")
        return after, " and ".join([counted(items, "item")] * bool(items) + ["the rugs"] * has_rugs)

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


def _keeping_desks(recipe: Recipe, seed: int, before: Layout, catalog: Catalog) -> Proposal:
    """The first of a few results in which nobody loses a desk, or else the one in which the fewest do."""
    tried: list[tuple[int, Proposal]] = []
    for proposal in map(recipe, range(seed * _DESK_TRIES, (seed + 1) * _DESK_TRIES)):
        after = proposal.layout
        of_teams = lost_desks_by_area(before, after, catalog).total()
        if not (lost := max(of_teams, count_lost_computer_seats(before, after, catalog))):
            return proposal
        tried.append((lost, proposal))
    return min(tried, key=lambda one: one[0])[1]


def _losses(before: Layout, after: Layout, catalog: Catalog) -> str:
    return team_losses_note(before, after, catalog) or lost_desks_note(before, after, catalog)
