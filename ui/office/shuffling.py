"""Applying one of an edit's many results, and Shuffle, which puts another in its place."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.grid import with_headroom
from asset_manager.office.edits.rooms import DOWN, Room, step
from asset_manager.office.seats import find_seats
from ui.office import proposals
from ui.office.proposals import Proposal
from ui.office.state import OfficeState

SHUFFLE_TRIES = 6

Recipe = Callable[[int], Proposal]
"""Gives one of many results for each seed. The generator is imported only when one is asked for."""


class _Made(NamedTuple):
    """The last result of a recipe, which Shuffle replaces while the office is still that."""

    recipe: Recipe
    seed: int
    layout: Layout


class Shuffler:
    """Remembers the last recipe of one office tab, for as long as the office is one of its results."""

    def __init__(self, state: OfficeState) -> None:
        self._state = state
        self._made: list[_Made] = []
        self._made_in: Collection[Tile] | None = None
        self._top = 0
        """The row at which the grid began when the recipe was made."""
        self._has_asked = False
        """Unless the user has agreed to lose furniture, Shuffle takes out none."""

    @property
    def can_shuffle(self) -> bool:
        return self._current() is not None

    def make(self, recipe: Recipe) -> None:
        if proposals.confirm(self._state, proposal := recipe(0)):
            self.make_confirmed(recipe, proposal)

    def make_confirmed(self, recipe: Recipe, proposal: Proposal) -> None:
        """The proposal is the first result of the recipe."""
        self._begin(has_asked=bool(proposal.question))
        self._apply(recipe, 0, proposal)

    def offer(self, recipe: Recipe) -> None:
        """The office as it is counts as its first result."""
        self._begin(has_asked=False)
        self._made.append(_Made(recipe, 0, self._state.layout))
        self._state.notify()

    def shuffled(self) -> Proposal:
        """It outlines the place that it changes, which need not be selected any more."""
        proposal, gained = self._next()[2], self._top - self._state.origin[1]
        if self._made_in is None or selected_floor(self._state) is not None:
            return proposal
        return proposal._replace(room=Room(frozenset(step(tile, DOWN, gained) for tile in self._made_in)))

    def shuffle(self) -> None:
        self._apply(*self._next())
        if not self._state.region:
            # Other furniture has the selected indexes now.
            self._state.select(())

    def _begin(self, *, has_asked: bool) -> None:
        self._made, self._made_in, self._top = [], selected_floor(self._state), self._state.origin[1]
        self._has_asked = has_asked

    def _current(self) -> _Made | None:
        """Not while another room is selected, whose Shuffle would seem to be about that room."""
        tiles = selected_floor(self._state)
        if tiles is not None and set(tiles).isdisjoint(self._made_in or ()):
            return None
        return next((made for made in self._made if made.layout is self._state.layout), None)

    def _next(self) -> tuple[Recipe, int, Proposal]:
        """With the next seed that makes a difference, and best to more than the decoration."""
        if not (made := self._current()):
            raise AssetError("Furnish or restyle first. Shuffle then tries it another way.")
        first, gained = self._made[-1].seed + 1, self._top - self._state.origin[1]
        slight = []
        for seed in range(first, first + SHUFFLE_TRIES):
            proposal = made.recipe(seed)
            if proposal.question and not self._has_asked:
                continue
            if gained:
                proposal = proposal._replace(layout=with_headroom(proposal.preview, gained), headroom=0)
            found = made.recipe, seed, proposal._replace(label=f"Shuffle: {proposal.label}")
            if _is_only_redecorated(made.layout, proposal.layout, self._state.catalog):
                slight.append(found)
            elif _appearance(proposal.layout) != _appearance(made.layout):
                return found
        if not slight:
            raise AssetError("There is no other way to do it here.")
        return slight[0]

    def _apply(self, recipe: Recipe, seed: int, proposal: Proposal) -> None:
        self._made.append(_Made(recipe, seed, proposal.layout))
        proposals.apply(self._state, proposal)


def selected_floor(state: OfficeState) -> Collection[Tile] | None:
    return state.room.tiles if state.room else state.region.tiles if state.region else None


def _appearance(layout: Layout) -> object:
    pieces = [(placed.type, placed.col, placed.row, placed.color) for placed in layout.furniture]
    return layout.tiles, layout.tile_colors, pieces


def _is_only_redecorated(before: Layout, after: Layout, catalog: Catalog) -> bool:
    """Whether other things stand around seats that are where they were."""
    places = [sorted((p.col, p.row) for p in each.furniture) for each in (before, after)]
    seats = [{(seat.col, seat.row) for seat in find_seats(each, catalog)} for each in (before, after)]
    return places[0] != places[1] and seats[0] == seats[1]
