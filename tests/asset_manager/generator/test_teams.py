import pytest

from asset_manager.errors import AssetError
from asset_manager.generator.desks import add_desks
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.offices import generate_office
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.team_lounge import with_lounge_instead
from asset_manager.generator.teams import add_team
from asset_manager.layout.model import Placement
from asset_manager.office.edits.areas import add_area, delete_area, labels, rooms_in
from asset_manager.office.edits.clearing import cleared
from asset_manager.office.edits.desk_removal import remove_desks
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.room_removal import remove_room
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.reachability import unreachable
from asset_manager.office.simulation.world import Simulation
from asset_manager.office.templates import empty_office, one_room
from tests.asset_manager.generator.conftest import LEFT, RIGHT
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats


def seats_of(layout, library, team):
    return [s for s in computer_seats(layout, library.catalog) if layout.area(s.col, s.row) == team]


@pytest.mark.parametrize(("desks", "rooms"), [(1, 1), (5, 1), (15, 2)])
def test_a_team_gets_exactly_its_desks_in_rooms_that_are_built_on(library, desks, rooms):
    before = generate_office(library, 8, ["Web", "API"], seed=desks)
    after, _, built = add_team(before, library, "Data", desks)
    assert (len(seats_of(after, library, "Data")), built) == (desks, rooms)
    assert seats_of(after, library, "Web") == seats_of(before, library, "Web")
    assert_sound(after, library)


def test_a_team_takes_the_smallest_empty_room_that_holds_it(library, two_rooms):
    after = add_team(two_rooms, library, "Data", 2).layout
    assert after.tiles == two_rooms.tiles
    assert [RIGHT.contains(s.col, s.row) for s in seats_of(after, library, "Data")] == [True] * 2


@pytest.mark.parametrize("style", ["corporate", "garden", "loft"])
def test_a_team_takes_the_floor_of_one_whose_desks_are_gone_and_may_also_build(with_extras, style):
    full = generate_office(with_extras, 12, ["Web", "API", "App"], style, 3)
    seats = [(seat.col, seat.row) for seat in seats_of(full, with_extras, "Web")]
    before = remove_desks(full, with_extras.catalog, len(seats), seats)
    moved_in, built = (add_team(before, with_extras, "Data", 4, seed).layout for seed in (0, 2))
    assert moved_in.tiles == before.tiles != built.tiles
    assert [before.area(s.col, s.row) for s in seats_of(moved_in, with_extras, "Data")] == ["Web"] * 4
    assert "Web" not in labels(moved_in) and "Web" in labels(built)
    assert seats_of(moved_in, with_extras, "API") == seats_of(before, with_extras, "API")
    assert_sound(moved_in, with_extras)


def test_a_floor_with_a_placeholder_is_not_vacant(library):
    before = office(room(14, 12), ("FROM_A_CLOSED_PACK", 2, 2))
    assert add_team(before, library, "Data", 2).new_rooms == 1


@pytest.mark.parametrize(("desks", "new_rooms"), [(2, 1), (3, 0), (6, 0), (13, 2)])
def test_desks_that_agents_of_no_team_use_are_offered_last_and_to_a_team_of_about_their_number(
    library, desks, new_rooms
):
    before = more_desks(one_room(library, 16, 12), library, 6).layout
    assert add_team(before, library, "Data", desks, 0).new_rooms
    assert add_team(before, library, "Data", desks, 3).new_rooms == new_rooms


@pytest.mark.parametrize("desks", [3, 6])
def test_the_desks_of_a_team_that_has_left_are_offered_first_and_made_up_to_the_number(library, desks):
    full = generate_office(library, 12, ["Web", "API", "App"], "corporate", 3)
    old = {seat.uid for seat in seats_of(full, library, "Web")}
    after = add_team(delete_area(full, "Web"), library, "Data", desks).layout
    new = {seat.uid for seat in seats_of(after, library, "Data")}
    assert new >= old and len(new) == max(desks, len(old))


def test_an_office_without_floor_is_told_how_to_begin(library):
    with pytest.raises(AssetError, match="drag out a first room"):
        add_team(empty_office(library, 10, 10), library, "Data", 2)


@pytest.mark.parametrize(("style", "window"), [("night", "EXTRA_WINDOW_NIGHT"), ("cosy", "EXTRA_WINDOW_DAY")])
def test_a_new_room_has_the_time_of_day_of_the_others(with_extras, style, window):
    # Only a room at the back of the office has a wall for windows.
    offices = (generate_office(with_extras, 8, style=style, seed=seed) for seed in range(3))
    added = (
        add_team(before, with_extras, "Data", 4, seed).layout.furniture[len(before.furniture) :]
        for before in offices
        if any(placed.type == window for placed in before.furniture)
        for seed in range(4)
    )
    assert {placed.type for pieces in added for placed in pieces if "WINDOW" in placed.type} == {window}


def test_it_is_day_in_an_office_that_has_no_windows_yet(with_extras):
    empty = one_room(with_extras, 14, 10)
    rooms = (
        furnish_room(empty, with_extras, Rooms(empty).rooms[0].tiles, "work", seed) for seed in range(12)
    )
    assert {p.type for room in rooms for p in room.furniture if "WINDOW" in p.type} == {"EXTRA_WINDOW_DAY"}


@pytest.mark.parametrize("name", ["Data", "Shared rooms"])
@pytest.mark.parametrize("seed", range(3))
def test_agents_of_no_team_take_the_new_desks_before_the_sofas(library, name, seed):
    after = add_team(generate_office(library, 3, seed=seed), library, name, 4).layout
    desks = computer_seats(after, library.catalog)
    assert {agent.seat.uid for agent in Simulation(after, library, len(desks)).agents} == {
        s.uid for s in desks
    }
    assert len(add_team(after, library, "More", 2).layout.areas) == len(after.areas) + 1 == 3


@pytest.mark.parametrize(
    ("left", "is_vacant"),
    [
        ([("SOFA_FRONT", 2, 1)], True),
        ([("SOFA_FRONT", 2, 1), ("SOFA_FRONT", 6, 1)], False),
        ([("SOFA_FRONT", 2, 1), ("COFFEE_TABLE", 2, 2)], False),
    ],
)
def test_a_sofa_at_the_wall_does_not_keep_a_team_in_its_room(library, two_rooms, left, is_vacant):
    before = paint_area(add_area(add_desks(two_rooms, library, 2, RIGHT.tiles), "Web"), LEFT.tiles, "Web")
    before = appended(before, [Placement.of(type=kind, col=col, row=row) for kind, col, row in left])
    after = add_team(before, library, "Data", 2).layout
    assert all(LEFT.contains(s.col, s.row) for s in seats_of(after, library, "Data")) == is_vacant


def test_a_table_is_squeezed_into_a_room_that_was_decorated_around_one(library):
    pots = [(col, 1) for col in range(1, 10)] + [(col, row) for col in (1, 9) for row in range(2, 7)]
    pots += [(col, 7) for col in range(1, 10)]
    before = appended(one_room(library, 11, 10), [Placement.of(type="POT", col=c, row=r) for c, r in pots])
    before = paint_area(add_area(before, "Web"), Rooms(before).rooms[0].tiles, "Web")
    placed = add_team(before, library, "Data", 4)
    assert placed.layout.tiles == before.tiles and len(seats_of(placed.layout, library, "Data")) == 4


def test_the_lounge_that_a_team_left_on_an_open_floor_is_offered_to_the_next(with_extras):
    full = generate_office(with_extras, 12, ["Web", "API"], "loft", 3)
    assert any(len(each.areas(full)) > 1 for each in Rooms(full).rooms)
    before = with_lounge_instead(full, with_extras, "API", 0)
    after = add_team(before, with_extras, "Data", 3, seed=3).layout
    assert after.tiles == before.tiles
    assert [full.area(seat.col, seat.row) for seat in seats_of(after, with_extras, "Data")] == ["API"] * 3
    assert seats_of(after, with_extras, "Web") == seats_of(before, with_extras, "Web")


def test_a_team_mostly_fits_the_gap_that_one_of_its_size_left_in_a_crowded_office(with_extras):
    def fits(seed):
        full = generate_office(with_extras, 84, ["Web", *"ABCDEF"], "corporate", seed)
        (own,) = rooms_in(Rooms(full), "Web")
        after = add_team(remove_room(full, with_extras.catalog, own).layout, with_extras, "Data", 12).layout
        return all((seat.col, seat.row) in own.tiles for seat in seats_of(after, with_extras, "Data"))

    assert sum(map(fits, range(4))) >= 3


def test_eight_teams_and_their_shared_rooms_each_have_a_colour_of_their_own(library):
    areas = generate_office(library, 16, list("ABCDEFGH")).areas
    assert len({area.color for area in areas}) == len(areas) == 9


def test_a_shared_room_that_was_cleared_is_vacant(library):
    full = generate_office(library, 20, ["Web", "API"], "corporate", 1)
    spare = max(rooms_in(Rooms(full), "Shared rooms"), key=lambda each: min(each.box[2:]))
    after = add_team(cleared(full, library.catalog, spare), library, "Data", 2).layout
    assert after.tiles == full.tiles and "Shared rooms" in labels(after)
    assert [(s.col, s.row) in spare.tiles for s in seats_of(after, library, "Data")] == [True] * 2


def test_desks_for_any_team_keep_out_of_a_lounge_that_shares_a_teams_room(library):
    layout = office(room(24, 7), *desk(1, 1, 1), ("SOFA_FRONT", 20, 1))
    for name, floor in (("Web", Region(1, 1, 5, 5)), ("Shared rooms", Region(6, 1, 17, 5))):
        layout = paint_area(add_area(layout, name), floor.tiles, name)
    after = more_desks(layout, library, 3).layout
    assert (len(seats_of(after, library, "Web")), seats_of(after, library, "Shared rooms")) == (4, [])


@pytest.mark.parametrize("seed", range(4))
def test_no_team_is_built_onto_a_room_that_has_no_door(library, seed):
    layout = office(f"{'#' * 13} {'#......#....# ' * 7}{'#' * 13}", *desk(1, 1, 1), ("SOFA_FRONT", 9, 1))
    layout = paint_area(add_area(layout, "Web"), Region(1, 1, 6, 7).tiles, "Web")
    after = add_team(layout, library, "Data", 6, seed).layout
    assert {seat.chair for seat in unreachable(after, library.catalog).seats} == {3}
