from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.along_walls import count_parts
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet, paint_ground
from asset_manager.office.edits.room_merging import merge_rooms, mergers
from asset_manager.office.edits.rooms import DOWN, RIGHT, Rooms
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import find_seats
from tests.asset_manager.office.edits.conftest import TWO, generated, pieces, plan, problems
from tests.builders import office, room

STACKED = "###### " + "#....# " * 3 + "###### " + "#....# " * 3 + "######"
LEFT_FLOOR, RIGHT_FLOOR = Region(1, 1, 4, 4).tiles, Region(6, 1, 4, 4).tiles


def choices(layout, tile=(1, 1)):
    rooms = Rooms(layout)
    return list(mergers(rooms, rooms.at(tile)))


def merged(layout, library, tile=(1, 1)):
    (only,) = choices(layout, tile)
    return merge_rooms(layout, library.catalog, only)


def test_the_wall_goes_and_the_neighbour_takes_the_floor_but_keeps_its_rug_and_area(library):
    layout = paint_ground(office(TWO, ("BIN", 6, 1)), RIGHT_FLOOR, 3)
    layout = paint_area(paint_area(layout, LEFT_FLOOR, "Web"), RIGHT_FLOOR, "API")
    layout = paint_carpet(layout, [(7, 2), (8, 2)], Carpet.of(variant=1))
    after, taken, _ = merged(layout, library)
    assert (plan(after), pieces(after), taken) == (room(11, 6), [("BIN", 6, 1)], [])
    assert {after.tile(*tile) for tile in Region(1, 1, 9, 4).tiles} == {layout.tile(1, 1)}
    assert [after.area(col, 1) for col in (4, 5, 6)] == ["Web", "Web", "API"]
    assert after.carpet_tiles == layout.carpet_tiles


def test_a_carpet_from_wall_to_wall_counts_as_the_floor(library):
    layout = paint_carpet(office(TWO), LEFT_FLOOR, Carpet.of(variant=1))
    spread = merged(layout, library).layout
    assert {spread.carpet(*tile) for tile in Region(1, 1, 9, 4).tiles} == {layout.carpet(1, 1)}
    assert not any(merged(layout, library, (7, 1)).layout.carpet_tiles)


def test_pictures_move_to_a_free_wall_the_widest_first_and_the_rest_are_named(library):
    layout = office(STACKED, ("CLOCK", 1, -1), ("PLANT", 4, 0), ("CLOCK", 1, 3), ("WHITEBOARD", 3, 3))
    after, taken, _ = merged(layout, library)
    assert pieces(after) == [("CLOCK", 1, -1), ("PLANT", 4, 0), ("WHITEBOARD", 2, -1)]
    assert taken == [library.catalog.name_of("CLOCK")]


def test_a_picture_between_two_tiles_gets_a_whole_one(library):
    layout = office(STACKED, ("CLOCK", 1.5, 3))
    assert pieces(merged(layout, library).layout) == [("CLOCK", 2, -1)]


def test_the_corner_of_a_wall_that_turned_is_not_left_as_a_pillar(library):
    layout = office("########## " + "#...#....# " * 3 + "#####....# " + "#........# " * 3 + "##########")
    assert plan(merged(layout, library).layout) == room(10, 9)


def test_an_open_plan_only_changes_its_floor(library):
    layout = paint_ground(office(room(12, 7)), Region(6, 1, 5, 5).tiles, 2)
    assert len(Rooms(merged(layout, library).layout).rooms) == 1


def test_a_threshold_of_the_neighbour_changes_with_it(library):
    layout = office(
        "################ #....#....#....# " + "#..............# " * 2 + "#....#....#....# " + "#" * 16
    )
    layout = paint_ground(layout, [*RIGHT_FLOOR, (10, 2), (10, 3)], 3)
    assert 3 not in merged(layout, library).layout.tiles


def test_only_rooms_that_would_become_one_are_offered():
    layout = office("########### " + "#....#....# " * 3 + "########### " + "#......#..# " * 3 + "###########")
    assert {each.side for each in choices(layout)} == {RIGHT, DOWN}
    assert [each.neighbour.box.col for each in choices(layout, (1, 5))] == [1, 8]
    assert choices(office(room())) == []


@settings(max_examples=12)
@given(st.sampled_from(sorted(styles())), st.integers(0, 9))
def test_no_seat_is_lost_or_changes_its_team_and_nothing_is_stranded(library, style, number):
    layout, catalog = generated(library, style), library.catalog

    def seats(each):
        return [(seat.col, seat.row, each.area(seat.col, seat.row)) for seat in find_seats(each, catalog)]

    rooms = Rooms(layout)
    found = list(mergers(rooms, rooms.rooms[number % len(rooms.rooms)]))
    assert found
    for merger in found:
        after, taken, _ = merge_rooms(layout, catalog, merger)
        assert len(after.furniture) + len(taken) == len(layout.furniture)
        assert seats(after) == seats(layout) and not problems(after, catalog)


def test_a_picture_does_not_come_to_block_the_way_to_a_door(library):
    """Its top would lie on the floor behind the wall, here the only way to a chair."""
    ground = "####### #.....# #####.# " + "#.....# " * 3 + "#####.# " + "#.....# " * 3 + "#######"
    layout = office(ground, ("CUSHIONED_BENCH", 1, 1), ("CLOCK", 2, 5))
    after = merged(layout, library, (1, 8)).layout
    assert not unreachable(after, library.catalog).seats


def test_a_plant_that_loses_its_wall_moves_to_another_but_one_by_a_seat_stays(library):
    ground = "########### " + "#....#....# " * 7 + "###########"
    layout = office(ground, ("PLANT", 4, 2), ("CACTUS", 6, 4), ("CUSHIONED_BENCH", 7, 5), ("PLANT_2", 2, 3))
    after, _, moved = merged(layout, library)
    assert pieces(after) == [("PLANT", 4, 0), *pieces(layout)[1:]]
    assert len(moved) == 1


def test_a_run_of_counters_moves_as_one_with_what_stands_on_it(with_extras):
    run = [
        ("EXTRA_COUNTER_FRONT", 2, 4),
        ("EXTRA_COUNTER_DRAWERS_FRONT", 3, 4),
        ("EXTRA_COFFEE_MACHINE_OFF", 2, 4),
    ]
    after = merged(office(STACKED, *run), with_extras).layout
    assert pieces(after) == [(name, col, 0) for name, col, _ in run]


def test_a_run_from_wall_to_wall_gets_a_gap_if_it_cannot_move(with_extras):
    run = [("EXTRA_COUNTER_FRONT", col, 4) for col in range(1, 9)]
    layout, catalog = (
        office(STACKED.replace("....", "." * 8).replace("######", "#" * 10), *run, ("PLANT", 1, 0)),
        with_extras.catalog,
    )
    after, _, moved = merged(layout, with_extras)
    assert len(moved) == 1 and count_parts(after, catalog, Rooms(after).rooms[0]) == 1


def test_a_cabinet_in_a_corner_turns_once_the_wall_at_its_back_is_gone(with_extras):
    after = merged(office(TWO, ("EXTRA_FILING_CABINET_SIDE", 6, 0)), with_extras).layout
    assert pieces(after) == [("EXTRA_FILING_CABINET_FRONT", 6, 0)]


def test_a_vine_that_moves_is_not_hung_over_a_clock_above_a_desk(library):
    furniture = ("DESK_FRONT", 1, 0), ("CLOCK", 1, -1), ("HANGING_PLANT", 1, 3)
    layout = office(f"###### {'#....# ' * 3}###..# {'#....# ' * 3}######", *furniture)
    (merger,) = mergers(rooms := Rooms(layout), rooms.at((1, 1)))
    assert pieces(merge_rooms(layout, library.catalog, merger).layout)[2] == ("HANGING_PLANT", 2, -1)
