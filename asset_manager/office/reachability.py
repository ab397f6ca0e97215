"""Seats and floor that cannot be walked to."""

from collections.abc import Iterator
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.pathfinding import TileSet, beside, bit, flood, floor_of, solids_of, tiles_in
from asset_manager.office.seats import Seat, find_seats


class Unreachable(NamedTuple):
    """The seats and floor tiles that cannot be walked to."""

    seats: list[Seat]
    """Those that no agent can walk to from the main floor, in file order."""
    floor: set[Tile]
    """Walkable tiles that are cut off from the main floor."""
    boxed_in: list[Seat]
    """Those of `seats` with no way in at all. The others serve an agent that stays in their closed room."""


def unreachable(layout: Layout, catalog: Catalog) -> Unreachable:
    """The main floor is the largest stretch of walkable tiles; of equals, the one beside most seats.

    A seat is walkable for its own agent alone, so no way leads across the other seats of a sofa.
    """
    floor = floor_of(layout)
    walkable = floor & ~solids_of(layout, catalog)
    seats = [(seat, bit((seat.col, seat.row)) & floor) for seat in find_seats(layout, catalog)]
    seated = sum({tile for _, tile in seats})
    main = max(
        _stretches(walkable),
        key=lambda stretch: (stretch.bit_count(), (beside(stretch) & seated).bit_count()),
        default=0,
    )
    from_main, from_anywhere = beside(main), beside(walkable)
    return Unreachable(
        seats=[seat for seat, tile in seats if not tile & from_main],
        floor=set(tiles_in(walkable ^ main)),
        boxed_in=[seat for seat, tile in seats if not tile & from_anywhere],
    )


def _stretches(tiles: TileSet) -> Iterator[TileSet]:
    while tiles:
        stretch = flood(tiles & -tiles, tiles)
        tiles ^= stretch
        yield stretch
