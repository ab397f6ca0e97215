"""Furnishing and clearing the selected room or region."""

from collections.abc import Collection
from contextlib import suppress

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits import clearing
from asset_manager.office.edits.areas import area_for_rest, with_area
from asset_manager.office.edits.fitting import count_stranded
from asset_manager.office.edits.grid import with_headroom
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Room
from asset_manager.office.seats import count_lost_computer_seats, find_seats, lost_desks_by_area
from ui.office import proposals
from ui.office.furnishing_notes import (
    desks_made_note,
    kept_area_note,
    lost_desks_note,
    shut_in_note,
    team_losses_note,
)
from ui.office.proposals import Proposal, Question
from ui.office.shuffling import Recipe, selected_floor
from ui.office.state import OfficeState
from ui.widgets.text import counted

KINDS = {"work": "Work", "meeting": "Meeting", "kitchen": "Kitchen", "lounge": "Lounge"}
_DESK_TRIES = 4
_FEW_PIECES = 3
_STAYS = "What is there stays; Clear first to start afresh."


class RoomFurnishing:
    """Furnishes and clears the rooms of one office tab."""

    def __init__(self, state: OfficeState) -> None:
        self._state = state
        self._clearing: tuple[Layout, Layout, Room | None] | None = None
        """The office before and after the last Clear, and its room."""

    @property
    def _model(self) -> Layout:
        """What new furniture goes with. A room that has just been cleared is not forgotten."""
        state = self._state
        before, after, room = self._clearing or (state.layout, None, None)
        return before if after is state.layout and room == state.room else state.layout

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
        cleared, taken = self._emptied(with_floor_for(layout, self._state.workspace.library, room, kind))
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
        library = self._state.workspace.library
        if room and model is not layout:
            ground = clearing.cleared(with_floor_for(model, library, room, kind), catalog, room)
            layout = ground.with_(furniture=layout.furniture)
        elif room and shares_its_floor(layout, room):
            layout = with_floor_for(layout, library, room, kind)
        recipe = self._furnished(layout, tiles, kind, "")

        def keeping_desks(seed: int) -> Proposal:
            proposal = _keeping_desks(recipe, seed, model, catalog)
            loss = _losses(model, proposal.layout, catalog)
            return proposal._replace(note=f"{proposal.note} {loss}".strip())

        return keeping_desks if kind == "work" and model is not self._state.layout else recipe

    def _furnished(self, layout: Layout, tiles: Collection[Tile], kind: str, note: str) -> Recipe:
        from asset_manager.generator.shared_floors import furnish_by_area

        # A fridge reaches above the back wall, where many offices have no row for it.
        rows = int(min(row for _, row in tiles) <= 1 and layout.rows < GRID_SIDE)
        taller, lower = with_headroom(layout, rows), [(col, row + rows) for col, row in tiles]
        model = with_headroom(self._model, rows)
        is_unassigned = not any(layout.area(*tile) for tile in tiles)

        def furnished(seed: int) -> Proposal:
            # A pack may have been closed before a Shuffle.
            library = self._state.workspace.library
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

    def clear(self) -> None:
        state, proposal = self._state, self.cleared()
        self._clearing = state.layout, proposal.layout, state.room
        proposals.apply(state, proposal)

    def cleared(self) -> Proposal:
        cleared, taken = self._emptied(self._state.layout)
        return Proposal("Clear room", cleared, f"This takes out {taken}.")

    def _emptied(self, layout: Layout) -> tuple[Layout, str]:
        """The office without what is in the selected room, and what that is in words."""
        state = self._state
        assert state.room
        after = clearing.cleared(layout, state.catalog, state.room)
        items, has_rugs = len(layout.furniture) - len(after.furniture), bool(state.room.rugs(layout))
        if not (items or has_rugs):
            raise AssetError("The room has no furniture.")
        return after, " and ".join([counted(items, "item")] * bool(items) + ["the rugs"] * has_rugs)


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
