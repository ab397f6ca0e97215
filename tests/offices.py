"""What every generated or furnished office must hold to."""

from asset_manager.checks.layouts import check_layout
from asset_manager.office.placement import footprint, known_placements
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import find_seats, tiles_ahead


def computer_seats(layout, catalog):
    """The seats that Pixel Agents fills first, which are those that face electronics."""
    electronics = {
        spot
        for _, placed, entry in known_placements(layout, catalog)
        if entry.category == "electronics"
        for spot in footprint(entry, placed.col, placed.row)
    }
    seats = find_seats(layout, catalog)
    return [seat for seat in seats if electronics.intersection(tiles_ahead(seat.col, seat.row, seat.facing))]


def assert_sound(layout, library):
    assert [problem.cause for problem in check_layout(layout, library) if problem] == []
    assert unreachable(layout, library.catalog).floor == set()
