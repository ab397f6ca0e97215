import pytest

from asset_manager.errors import AssetError
from asset_manager.office.edits.doors import axis_of, close_door, gap_at, open_door, resize_door
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import Rooms
from tests.asset_manager.office.edits.conftest import TWO, pieces, plan
from tests.builders import office, room


def test_a_door_cuts_through_a_thick_wall_moves_a_picture_and_closes_again(catalog):
    walls = "####### #.....# ####### ####### #.....# #######"
    opened, doorway = open_door(office(walls, ("CLOCK", 2, 2)), catalog, (2, 3))
    assert (doorway, pieces(opened)) == (Region(2, 2, 2, 2), [("CLOCK", 1, 2)])
    assert Rooms(opened).doorways == [doorway] and plan(close_door(opened, catalog, doorway)) == walls


@pytest.mark.parametrize("corner", [(0, 0), (6, 0), (0, 6)])
def test_a_door_never_takes_a_corner_though_another_door_is_next_to_it(catalog, corner):
    layout = open_door(office(room(7, 7)), catalog, (corner[0], 3))[0]
    with pytest.raises(AssetError, match="where a wall ends or meets another"):
        open_door(layout, catalog, corner)


def test_a_door_near_an_open_front_leaves_a_post_there(catalog):
    opened, _ = open_door(office("####### " + "#.....# " * 7), catalog, (0, 6))
    assert [row[0] for row in plan(opened).split()] == list("####...#")


def test_a_bridge_over_the_void_is_no_doorway_though_a_wall_is_in_line(catalog):
    assert Rooms(office("....... ....... _#_.___ ....... .......")).doorways == []
    one_wall = office("....... ....... _##.___ ....... .......")
    [doorway] = Rooms(one_wall).doorways
    assert plan(close_door(one_wall, catalog, doorway)).split()[2] == "_###___"


def test_a_doorway_at_an_open_front_is_narrowed_from_its_free_end(catalog):
    layout = office("####### #..#..# #..#..# #.....# #.....# #.....#")
    narrowed, gap = resize_door(layout, catalog, Region(3, 3, 1, 3), (3, 5), (3, 4))
    assert (gap, plan(narrowed).split()[3:]) == (Region(3, 3, 1, 2), ["#.....#", "#.....#", "#..#..#"])


def test_a_doorway_with_a_wall_on_its_right_only_runs_across():
    assert axis_of(office("....# ..### ....#"), Region(0, 1, 2, 1)) == 0


def test_a_gap_between_two_corners_is_only_as_deep_as_their_front_walls():
    layout = office("................ ...#........#... ...#........#... ####........####")
    assert gap_at(layout, (6, 3)) == Region(4, 3, 8, 1)


def test_a_doorway_that_was_widened_to_a_corner_can_be_narrowed_again(catalog):
    layout = office("########## #........# #........# ###..##### #........# #........# ##########")
    wide, gap = resize_door(layout, catalog, Region(3, 3, 2, 1), (4, 3), (12, 3))
    assert gap == gap_at(wide, (5, 3)) == Region(3, 3, 6, 1)
    assert plan(resize_door(wide, catalog, gap, (8, 3), (4, 3))[0]) == plan(layout)


def test_a_door_deletes_nothing(catalog):
    with pytest.raises(AssetError, match="Wall Shelf is in the way"):
        open_door(office("#### #..# #### #..# ####", ("BOOKSHELF", 1, 2)), catalog, (1, 2))
    with pytest.raises(AssetError, match="Wastebasket stands in the doorway"):
        close_door(office(TWO, ("BIN", 5, 2)), catalog, Region(5, 2, 1, 2))
    with pytest.raises(AssetError, match="meets another"):
        open_door(office(TWO), catalog, (0, 0))
    with pytest.raises(AssetError, match="needs floor"):
        open_door(office("_____ ##### _____"), catalog, (2, 1))


def test_a_door_sends_no_picture_to_the_outside_of_the_building(catalog):
    layout = office(
        "########## #........# #........# ########## ______#..# ______#..# ______####", ("CLOCK", 7, 2)
    )
    with pytest.raises(AssetError, match="no other place on its wall"):
        open_door(layout, catalog, (7, 3))


def test_a_drag_along_a_wall_goes_on_past_its_doorway(catalog):
    opened, gap = open_door(office(TWO), catalog, (5, 1), (5, 4))
    assert (plan(opened), gap) == (room(11, 6), Region(5, 1, 1, 4))


@pytest.mark.parametrize("own", [Region(1, 1, 3, 9), Region(3, 1, 3, 9)])
def test_an_opening_beside_a_doorway_continues_its_floor(catalog, own):
    layout = office("####### " + "#..#..# " * 2 + "#.....# " * 2 + "#..#..# " * 5 + "#######")
    layout = paint_ground(layout, [tile for tile in own.tiles if layout.is_floor(*tile)], 7)
    opened, _ = open_door(layout, catalog, (3, 5), (3, 6))
    assert {opened.tile(3, row) for row in range(3, 7)} == {7}


def test_a_vine_that_makes_way_is_not_hung_over_a_clock_above_a_desk(catalog):
    layout = office(room(9, 6), ("DESK_FRONT", 1, 0), ("CLOCK", 3, -1), ("HANGING_PLANT", 4, -1))
    assert pieces(open_door(layout, catalog, (4, 0))[0])[2] == ("HANGING_PLANT", 2, -1)
