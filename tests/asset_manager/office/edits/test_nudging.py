import pytest

from asset_manager.errors import AssetError
from asset_manager.office.edits.nudging import Nudger
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import LEFT, RIGHT, Rooms
from tests.asset_manager.office.edits.conftest import resized
from tests.builders import office, room


def test_furniture_that_already_seals_another_room_in_is_not_nudged_for_that(library):
    plan = "############ #......#...# #......#...# #..........# #......#...# #......#...# ############"
    layout = office(plan, ("BIN", 6, 3))
    left = Rooms(layout).at((2, 2))
    resized = EdgeMove(layout, library.catalog, left, left.outermost_edge(LEFT)).by(-1)
    assert [(placed.col, placed.row) for placed in resized.layout.furniture] == [(5, 3)]


def nudged(library, *furniture, by=1):
    """The places after a room of 6 by 7 tiles has lost its last columns."""
    before, after = (office(room(cols, 9), *furniture) for cols in (8, 8 - by))
    return [(p.col, p.row) for p in Nudger(before, library.catalog).fitted_into(after).layout.furniture]


def test_a_plant_that_makes_way_hides_no_seat(library):
    plant, bench = nudged(library, ("PLANT", 6, 3), ("CUSHIONED_BENCH", 5, 3))
    assert bench == (5, 3) and plant[0] == 5 and plant != bench


def test_a_counter_that_makes_way_stays_at_the_back_wall_or_is_in_the_way(library):
    assert nudged(library, ("SMALL_TABLE_FRONT", 5, 0)) == [(4, 0)]
    with pytest.raises(AssetError, match="is in the way"):
        nudged(library, ("DESK_FRONT", 1, 0), ("SMALL_TABLE_FRONT", 5, 0), by=2)


def test_a_picture_moves_out_from_behind_a_plant_that_has_made_way(library):
    assert nudged(library, ("SMALL_PAINTING", 5, -1), ("PLANT", 6, 0)) == [(4, -1), (5, 0)]


def test_a_bin_that_makes_way_does_not_go_behind_a_plant(library):
    assert nudged(library, ("PLANT", 5, 3), ("BIN", 6, 3)) in ([(5, 3), (5, 2)], [(5, 3), (4, 3)])


def test_a_bin_that_was_behind_a_plant_stays(library):
    assert nudged(library, ("PLANT", 3, 3), ("BIN", 3, 3)) == [(3, 3), (3, 3)]


def test_a_full_back_wall_is_named_as_what_stops_a_room_from_shrinking(catalog):
    layout = office(room(6, 8), ("DOUBLE_BOOKSHELF", 1, -1), ("DOUBLE_BOOKSHELF", 3, -1))
    stopped = resized(layout, catalog, (2, 3), RIGHT, -1)
    assert stopped.distance == 0
    assert stopped.refusal == "The back wall has no space left for Wall Bookcase."
