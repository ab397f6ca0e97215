"""Seats and floor that cannot be walked to."""

from math import dist
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.pathfinding import (
    TileSet,
    beside,
    bit,
    flood,
    floor_of,
    solids_of,
    stretches,
    tiles_in,
)
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import Seat, find_seats


class Unreachable(NamedTuple):
    """The seats and floor tiles that cannot be walked to."""

    seats: list[Seat]
    """Those that no agent can walk to from the main floor, in file order."""
    floor: set[Tile]
    """Walkable tiles that are cut off from the main floor."""
    boxed_in: list[Seat]
    """Those of `seats` with no way in at all. The others serve an agent that stays in their closed room."""

    def exceeds(self, other: "Unreachable") -> bool:
        return len(self.seats) > len(other.seats) or len(self.floor) > len(other.floor)


class CutOff(NamedTuple):
    """Seats that are cut off together."""

    seats: list[Seat]
    blocker: int | None
    """The index of a piece of furniture without which they could be reached, if one alone is to blame."""


def unreachable(layout: Layout, catalog: Catalog) -> Unreachable:
    """The main floor is the largest stretch of walkable tiles; of equals, the one beside most seats.

    A seat is walkable for its own agent alone, so no way leads across the other seats of a sofa.
    """
    floor = floor_of(layout)
    walkable = floor & ~solids_of(layout, catalog)
    seats = [(seat, bit((seat.col, seat.row)) & floor) for seat in find_seats(layout, catalog)]
    seated = sum({tile for _, tile in seats})
    main = max(
        stretches(walkable),
        key=lambda stretch: (stretch.bit_count(), (beside(stretch) & seated).bit_count()),
        default=0,
    )
    from_main, from_anywhere = beside(main), beside(walkable)
    return Unreachable(
        seats=[seat for seat, tile in seats if not tile & from_main],
        floor=set(tiles_in(walkable ^ main)),
        boxed_in=[seat for seat, tile in seats if not tile & from_anywhere],
    )


def cut_off_groups(layout: Layout, catalog: Catalog, found: Unreachable) -> list[CutOff]:
    """The seats that are not boxed in: by the piece that is in their way, else by their stretch of floor."""
    boxed_in = set(found.boxed_in)
    left = {seat: bit((seat.col, seat.row)) for seat in found.seats if seat not in boxed_in}
    if not left:
        return []
    floor, apart = floor_of(layout), sum(map(bit, found.floor))
    main = floor & ~solids_of(layout, catalog) & ~apart
    groups = []

    def take(reached: TileSet, blocker: int | None) -> None:
        border = beside(reached)
        if seats := [seat for seat, tile in left.items() if tile & border and seat.chair != blocker]:
            groups.append(CutOff(seats, blocker))
            for seat in seats:
                del left[seat]

    blockers = []
    for index, placed, entry in known_placements(layout, catalog):
        solid = sum(map(bit, solid_tiles(entry, placed.col, placed.row))) & floor
        if beside(solid) & main and beside(solid) & apart:
            distance = min(dist((placed.col, placed.row), (seat.col, seat.row)) for seat in left)
            blockers.append((entry.on_surfaces, distance, index, solid))
    # The nearest first. What stands on a desk comes last, since taking it away leaves the desk.
    for *_, index, solid in sorted(blockers):
        take(flood(solid, apart), index)
    for stretch in stretches(apart):
        take(stretch, None)
    return groups
