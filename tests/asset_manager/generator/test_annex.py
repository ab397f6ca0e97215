from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.api import read_layout
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.generator.annex import add_annex
from asset_manager.generator.corridors import Corridors
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.offices import generate_office
from asset_manager.generator.teams import add_team
from asset_manager.generator.tile_sets import tile_set
from asset_manager.layout.model import VOID, WALL
from asset_manager.office.edits.areas import with_area
from asset_manager.office.edits.grid import Region, resize_grid
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import Rooms, wall_tiles
from asset_manager.office.pathfinding import beside
from asset_manager.office.placement import Floorplan
from asset_manager.office.reachability import unreachable
from asset_manager.office.templates import one_room
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats


def new_seats(before, after, library):
    return [s for s in computer_seats(after, library.catalog) if s.chair >= len(before.furniture)]


@settings(max_examples=12)
@given(agents=st.integers(2, 20), count=st.integers(6, 26), seed=st.integers(0, 999))
def test_many_desks_get_new_rooms_and_the_office_keeps_what_it_had(library, agents, count, seed):
    before = generate_office(library, agents, seed=seed)
    after = more_desks(before, library, count).layout
    assert len(computer_seats(after, library.catalog)) == len(computer_seats(before, library.catalog)) + count
    assert [p.uid for p in after.furniture[: len(before.furniture)]] == [p.uid for p in before.furniture]
    assert all(after.tile(*t) == before.tile(*t) for t in Region.whole(before).tiles if before.is_floor(*t))
    assert_sound(after, library)


@pytest.mark.parametrize(("count", "sizes"), [(12, [12]), (13, [6, 7]), (25, [8, 8, 9])])
def test_a_new_room_takes_at_most_twelve_desks(library, count, sizes):
    before = generate_office(library, 4)
    after, growth, new_rooms = more_desks(before, library, count)
    rooms = [Rooms(after).at((seat.col, seat.row)).box for seat in new_seats(before, after, library)]
    assert (growth, new_rooms) == ((0, 0), len(sizes))
    assert sorted(map(rooms.count, set(rooms))) == sizes


def test_a_new_room_has_the_floor_and_the_team_of_the_selected_one(library):
    before = generate_office(library, 8, ["web", "api"])
    seat = next(s for s in computer_seats(before, library.catalog) if before.area(s.col, s.row) == "api")
    tile = seat.col, seat.row
    after = more_desks(before, library, 20, Rooms(before).at(tile)).layout
    tiles = [(seat.col, seat.row) for seat in new_seats(before, after, library)]
    assert {(after.area(*t), after.tile(*t), after.tint(*t)) for t in tiles} == {
        ("api", before.tile(*tile), before.tint(*tile))
    }


def test_with_nothing_selected_a_new_room_belongs_to_no_team(library):
    before = generate_office(library, 8, ["web", "api"])
    after = more_desks(before, library, 10).layout
    assert {after.area(seat.col, seat.row) for seat in new_seats(before, after, library)} == {None}


def test_an_empty_room_is_filled_before_another_is_built(library):
    before = one_room(library, 12, 10)
    after = more_desks(before, library, 30).layout
    seats = computer_seats(after, library.catalog)
    assert len(seats) == 30 and sum(before.is_floor(seat.col, seat.row) for seat in seats) >= 4
    assert_sound(after, library)


def test_a_new_room_takes_the_void_of_a_grid_that_cannot_grow(library):
    before = resize_grid(generate_office(library, 4), Region(0, 0, 64, 64))
    after, _, new_rooms = more_desks(before, library, 10)
    assert (after.cols, after.rows, new_rooms) == (64, 64, 1)
    assert after.tiles.count(VOID) < before.tiles.count(VOID)


def test_a_refusal_says_how_many_desks_would_fit(library):
    full = resize_grid(one_room(library, 12, 10), Region(0, 0, 64, 64))
    full = full.with_(tiles=tuple(WALL if tile == VOID else tile for tile in full.tiles))
    with pytest.raises(AssetError, match=r"\d+ would fit\.$") as refusal:
        more_desks(full, library, 40)
    count = int(str(refusal.value).split()[-3])
    assert len(new_seats(full, more_desks(full, library, count).layout, library)) == count


def test_an_office_with_no_void_left_refuses(library):
    small = generate_office(library, 4)
    full = resize_grid(small, Region(0, 0, 64, 64))
    full = full.with_(tiles=tuple(WALL if tile == VOID else tile for tile in full.tiles))
    with pytest.raises(AssetError, match="no room for 20 more desks, and the office cannot grow"):
        more_desks(full, library, 20)


def test_new_rooms_double_no_wall(with_extras):
    before = read_layout(next(bundled("assets").glob("default-layout*.json")))
    after = more_desks(before, with_extras, 30).layout
    squares = (Region(*tile, 2, 2).tiles for tile in Region.whole(after).tiles)
    assert not any(all(after.tile(*tile) == WALL for tile in square) for square in squares)


@pytest.mark.parametrize("seed", [0, 3, 6, 9])
def test_a_new_room_fills_a_gap_behind_the_corridor_and_has_its_door_there(library, seed):
    right, hall = "_" * 9 + "#.......# ", "#" + "." * 16 + "# "
    before = office(
        f"{'_' * 18} {'_' * 9}{'#' * 9} {right * 8}{'#' * 12}..#### {hall * 4}{'#' * 18}",
        *(("CLOCK", col, 9) for col in (1, 5, 8)),
    )
    after = add_annex(before, library, 4, tile_set(Region(10, 2, 7, 8).tiles), None, seed)
    assert (after.cols, after.rows) == (before.cols, before.rows)
    rooms = Rooms(after)
    assert [doorway.row for doorway in rooms.doorways_of(rooms.at((4, 4)))] == [10]
    assert_sound(after, library)


def opens_on_corridor(layout, catalog, team):
    rooms = Rooms(layout)
    room = next(room for room in rooms.rooms if room.area(layout) == team)
    way = tile_set(room.tiles.union(*(doorway.tiles for doorway in rooms.doorways_of(room))))
    return bool(beside(way) & Corridors(layout, catalog).floor)


@pytest.mark.parametrize("seed", range(6))
def test_one_new_team_after_another_is_reached_from_the_corridor(with_extras, seed):
    before = generate_office(with_extras, 20, list("abc"), "corporate", seed)
    for team in ("One", "Two"):
        after = add_team(before, with_extras, team, 4).layout
        assert opens_on_corridor(after, with_extras.catalog, team)
        assert [p.uid for p in after.furniture[: len(before.furniture)]] == [p.uid for p in before.furniture]
        assert_sound(before := after, with_extras)


def test_a_room_across_the_end_of_a_corridor_moves_the_plant_there_aside(library):
    # With walls all around the one void, no room could lie along the corridor.
    solid, beside_void, hall = "#" * 64 + " ", "#" * 22 + "_" * 9 + "#" * 33 + " ", "#" + "." * 20 + "#"
    plan = solid * 2 + beside_void * 4 + (hall + beside_void[22:]) * 3 + beside_void * 4 + solid * 51
    work = Region(1, 10, 8, 6).tiles
    before = paint_ground(office(plan, ("PLANT", 20, 5)), [*work, (3, 9), (4, 9)], 2, None)
    after = add_annex(with_area(before, "New"), library, 2, tile_set(work), "New", 0)
    assert {(20, 6), (21, 6), (22, 6)} <= Floorplan(after, library.catalog).walkable
    assert after.area(22, 6) == "New" and after.furniture[0].uid == "f-0"
    assert_sound(after, library)


def test_pictures_that_take_the_best_place_for_a_door_send_the_room_elsewhere(library):
    left, hung, lower = "#" * 20 + "_" * 20 + " ", "#" * 40 + " ", "#" + "." * 38 + "# "
    pictures = [("LARGE_PAINTING", col, 15) for col in range(0, 40, 2)]
    before = office(left * 16 + hung + lower * 14 + hung, *pictures)
    after = add_annex(before, library, 3, tile_set(Region(1, 17, 38, 14).tiles), None, 0)
    assert len(new_seats(before, after, library)) == 3 and after.furniture[:20] == before.furniture
    assert unreachable(after, library.catalog).seats == []


def test_an_entrance_is_no_open_front_so_a_new_room_beside_it_has_a_front_wall(library):
    inside = "#" + "." * 10 + "# "
    before = office(f"{'_' * 12} {'#' * 12} {inside * 10}#####..#####")
    after = add_annex(before, library, 4, tile_set(Region(1, 2, 10, 10).tiles), None, 0)
    new = Rooms(after).at(next((seat.col, seat.row) for seat in new_seats(before, after, library)))
    assert all(after.tile(col, row + 1) != VOID for col, row in new.tiles)
    assert after.is_floor(5, 12) and after.tile(5, 13) == VOID


def test_other_seeds_offer_another_place_for_a_new_room(library):
    before = generate_office(library, 20, seed=3)
    offices = (add_team(before, library, "New", 4, seed).layout for seed in range(3))
    rooms = [Rooms(o).at((s.col, s.row)) for o in offices for s in new_seats(before, o, library)[:1]]
    assert all(one.tiles.isdisjoint(other.tiles) for one, other in combinations(rooms, 2))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_put_before_the_entrance_of_a_longer_corridor(with_extras, seed):
    left, catalog = "#..#" + "." * 58 + "# ", with_extras.catalog
    before = office(f"{'_' * 63} {'#' * 63} {left * 3}#{'.' * 61}# {left * 8}#..{'#' * 60}")
    after = add_annex(before, with_extras, 4, tile_set(Region(4, 2, 30, 12).tiles), None, 3 * seed)
    assert after.rows > before.rows and after.is_floor(1, after.rows - 1)
    assert set(Region(1, after.rows - 4, 2, 4).tiles) <= Floorplan(after, catalog).walkable


def test_only_an_office_with_extras_or_without_desks_gets_extras_with_new_ones(library, with_extras):
    unknown = office(f"{'#' * 12} " + f"#{'.' * 10}# " * 9, ("OTHER_CHAIR", 2, 2))
    offices = generate_office(library, 4), generate_office(with_extras, 4), one_room(library, 12, 10), unknown
    added = (more_desks(o, with_extras, 12).layout.furniture[len(o.furniture) :] for o in offices)
    assert [any(p.type.startswith("EXTRA_") for p in new) for new in added] == [False, True, True, False]


@pytest.mark.parametrize("width", [10, 12, 13])
def test_while_the_office_has_a_gap_each_offer_fills_it_with_other_desks_and_no_double_wall(library, width):
    wide, narrow = f"#{'.' * (13 + width)}# ", f"#{'.' * 12}#{'_' * (width + 1)} "
    before = office(f"{'#' * (15 + width)} {wide * 10}#{'.' * 12}{'#' * (width + 2)} {narrow * 9}")
    offers = [add_annex(before, library, 4, tile_set([(2, 2)]), None, seed) for seed in range(3)]
    for after in offers:
        squares = (Region(*tile, 2, 2).tiles for tile in Region.whole(after).tiles)
        assert not any(all(after.tile(*tile) == WALL for tile in square) for square in squares)
        assert (after.cols, after.rows) == (before.cols, before.rows)
    assert len({tuple((p.type, p.col, p.row) for p in after.furniture) for after in offers}) == 3


@pytest.mark.parametrize("lounge", [1, 11])
def test_a_new_team_is_reached_through_the_lounge_rather_than_another_teams_room(library, lounge):
    rows, door = f"#{'.' * 24}# " * 9, f"{'#' * 5}..{'#' * 19} "
    sofas = ("SOFA_FRONT", 10, lounge + 2), ("COFFEE_TABLE", 10, lounge + 3)
    before = office(f"{'#' * 26} {rows}{door}{rows}{'#' * 26}", *sofas, *desk(10, 14 - lounge, 1))
    work = Rooms(before).at((2, 14 - lounge))
    after = add_annex(with_area(before, "New"), library, 4, tile_set(work.tiles), "New", 0)
    opened = (tile for tile in wall_tiles(before) if after.is_floor(*tile))
    assert tile_set(Rooms(before).at((2, lounge + 1)).tiles) & beside(tile_set(opened))


@pytest.mark.parametrize("seed", range(4))
def test_a_new_rooms_door_keeps_clear_of_placeholders(library, seed):
    places = [(11, row) for row in range(1, 9)] + [(col, 9) for col in range(4, 11)]
    before = office(room(12, 10), *(("ODD", *tile) for tile in places))
    after = add_annex(before, library, 4, tile_set(Rooms(before).rooms[0].tiles), None, seed)
    doorway = tile_set(Rooms(after).doorway_tiles)
    assert doorway and not beside(doorway) & tile_set(places)
