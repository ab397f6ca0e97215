"""What every generated or furnished office must hold to."""

from collections import Counter

from asset_manager.art.characters import Direction
from asset_manager.checks.layouts import check_layout
from asset_manager.generator.offices import generate_office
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


def assert_rules_hold(library, agents, teams, style, seed, sizes=()):
    layout = generate_office(library, agents, teams, style, seed, dict(zip(teams, sizes, strict=False)))
    assert layout.cols <= 64 and layout.rows <= 64
    assert_sound(layout, library)
    seats = computer_seats(layout, library.catalog)
    assert len(seats) >= agents
    assert sum(bool(seat.switches_on) for seat in seats) * 3 >= len(seats)
    if agents > max(len(teams), 1) * 2:
        assert any(seat.facing != Direction.UP for seat in seats)
    assert [area.label for area in layout.areas or ()][: len(teams)] == teams
    by_team = Counter(layout.area(seat.col, seat.row) for seat in seats)
    for number, team in enumerate(teams):
        assert by_team[team] >= (sizes[number] if sizes else max(1, len(range(number, agents, len(teams)))))
    return layout
