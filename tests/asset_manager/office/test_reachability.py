from random import Random

from hypothesis import given
from hypothesis import strategies as st

from asset_manager.office.pathfinding import bit, floor_of, random_tile, shortest_path, solids_of, tiles_in
from asset_manager.office.placement import Floorplan
from asset_manager.office.reachability import unreachable
from tests.builders import office, room

STOOL = "WOODEN_BENCH"


def uids(seats):
    return [seat.uid for seat in seats]


def test_the_default_office_is_all_within_reach(library):
    assert unreachable(library.default_layout, library.catalog) == ([], set(), [])


def test_a_closed_room_is_cut_off_but_its_seat_is_not_boxed_in(library):
    found = unreachable(office("...#.. ...#..", (STOOL, 0, 0), (STOOL, 5, 0)), library.catalog)
    assert (uids(found.seats), found.floor, found.boxed_in) == (["f-1"], {(4, 0), (4, 1), (5, 1)}, [])


def test_of_two_equal_rooms_the_one_with_seats_is_the_main_floor(library):
    found = unreachable(office("..#...", (STOOL, 5, 0)), library.catalog)
    assert (found.seats, found.floor) == ([], {(0, 0), (1, 0)})


def test_no_way_leads_across_the_other_seat_of_a_sofa(library):
    found = unreachable(office("....", ("SOFA_FRONT", 0, 0)), library.catalog)
    assert uids(found.seats) == uids(found.boxed_in) == ["f-0"]


def test_a_chair_in_a_doorway_closes_it(library):
    found = unreachable(office("......", (STOOL, 3, 0)), library.catalog)
    assert (found.seats, found.floor) == ([], {(4, 0), (5, 0)})


def test_seats_off_the_floor_or_between_tiles_cannot_be_reached(library):
    layout = office(room(), (STOOL, 0, 2), (STOOL, 2.5, 2), (STOOL, -3, 2), (STOOL, 70, 2))
    assert len(unreachable(layout, library.catalog).boxed_in) == 4


def test_an_office_without_floor_has_nothing_cut_off(library):
    assert unreachable(office("#_"), library.catalog) == ([], set(), [])


def test_the_ends_of_neighbouring_rows_do_not_join(library):
    layout = office(f"{'#' * 62}.. .{'#' * 63}")
    assert unreachable(layout, library.catalog).floor == {(0, 1)}


def test_walkable_tiles_are_those_of_the_floorplan(library):
    layout, catalog = library.default_layout, library.catalog
    assert (
        set(tiles_in(floor_of(layout) & ~solids_of(layout, catalog))) == Floorplan(layout, catalog).walkable
    )


def test_a_random_tile_can_be_any_of_the_set():
    tiles, random = {(0, 0), (63, 0), (5, 9), (63, 63)}, Random(1)
    assert {random_tile(sum(map(bit, tiles)), random) for _ in range(60)} == tiles


@given(st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=12))
def test_paths_are_as_short_as_a_plain_search_finds(blocked):
    free = {(col, row) for col in range(6) for row in range(6)} - blocked
    distance, queue = {(0, 0): 0}, [(0, 0)]
    for col, row in queue:
        for tile in {(col + 1, row), (col - 1, row), (col, row + 1), (col, row - 1)} & free - distance.keys():
            distance[tile] = distance[col, row] + 1
            queue.append(tile)
    for goal in free:
        path = shortest_path((0, 0), goal, sum(map(bit, free)))
        assert (None if path is None else len(path)) == distance.get(goal)
        if path:
            assert path[-1] == goal and set(path) <= free
            assert all(
                abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in zip([(0, 0), *path], path, strict=False)
            )
