"""Whether people at work have room behind their chairs."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.grid import occupied_tiles
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.edits.rooms import step
from asset_manager.office.seats import computer_seats


def crowds_chairs(before: Layout, after: Layout, catalog: Catalog) -> bool:
    """Whether more people at work have another's desk or chair right behind them."""
    return _count_backed(after, catalog) > _count_backed(before, catalog)


def _count_backed(layout: Layout, catalog: Catalog) -> int:
    desk_of = desks_of_chairs(layout, catalog)
    tables = (occupied_tiles(layout.furniture[desk], catalog).tiles for desk in desk_of.values())
    seats = {(int(seat.col), int(seat.row)): seat.facing.step for seat in computer_seats(layout, catalog)}
    taken = set(seats).union(*tables)
    return sum(step(tile, ahead, -1) in taken for tile, ahead in seats.items())
