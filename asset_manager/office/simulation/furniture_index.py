"""What play needs to know of the furniture, found again only around an edit."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office.edits.fitting import near
from asset_manager.office.edits.grid import changed_indexes
from asset_manager.office.pathfinding import TileSet, solids_of
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import (
    REACH,
    Seat,
    affects_seats,
    at_electronics,
    by_uid,
    seats_among,
)


class FurnitureIndex:
    """The seats and solid tiles of an office, updated cheaply after an edit."""

    def __init__(self, layout: Layout, catalog: Catalog, solid: TileSet, seats: list[Seat]) -> None:
        """`seats` is in file order, and includes those that a later chair's uid hides."""
        self.layout, self.catalog, self.solid = layout, catalog, solid
        self.seats = by_uid(seats)
        self._every_seat = seats
        self._frames: dict[int, list[Entry]] = {}

    @classmethod
    def of(cls, layout: Layout, catalog: Catalog) -> Self:
        seats = seats_among(list(known_placements(layout, catalog)))
        return cls(layout, catalog, solids_of(layout, catalog), seats)

    def after(self, layout: Layout, catalog: Catalog) -> Self:
        """Equal to `of`, but quick when few placements differ."""
        old, new = self.layout.furniture, layout.furniture
        if catalog is not self.catalog or len(new) < len(old):
            return self.of(layout, catalog)
        changed = set(changed_indexes(old, new))
        gone = tuple(old[index] for index in changed if index < len(old))
        touched = [*gone, *(new[index] for index in changed)]
        around = near(layout, catalog, touched, REACH)
        solid = self.solid & ~solids_of(layout.with_(furniture=gone), catalog)
        solid |= solids_of(layout.with_(furniture=tuple(new[index] for index in around)), catalog)
        if not any((entry := catalog.get(placed.type)) and affects_seats(entry) for placed in touched):
            return type(self)(layout, catalog, solid, self._every_seat)
        chairs = {index for index, (_, entry) in around.items() if entry.is_chair}
        in_reach = near(layout, catalog, (new[index] for index in chairs), REACH)
        found = seats_among([(index, placed, entry) for index, (placed, entry) in in_reach.items()])
        seats = [seat for seat in self._every_seat if seat.chair not in changed and seat.chair not in chairs]
        seats += (seat for seat in found if seat.chair in chairs)
        return type(self)(layout, catalog, solid, sorted(seats, key=lambda seat: seat.chair))

    @cached_property
    def facing_electronics(self) -> set[str]:
        return {seat.uid for seat in at_electronics(self.layout, self.catalog, self.seats.values())}

    def frames_when_on(self, index: int) -> list[Entry]:
        if index not in self._frames:
            on = self.catalog.toggled(self.layout.furniture[index].type)
            self._frames[index] = self.catalog.frames(on.id) if on else []
        return self._frames[index]

    def desks(self) -> Iterator[Seat]:
        """The seats that face electronics, which are not looked for until the first is asked for."""
        yield from (self.seats[uid] for uid in self.facing_electronics)
