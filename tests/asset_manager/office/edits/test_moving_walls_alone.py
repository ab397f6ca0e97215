import pytest

from asset_manager.layout.model import Carpet
from asset_manager.office.edits.grid import TOO_LARGE, Region
from asset_manager.office.edits.ground import paint_area, paint_carpet
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, UP, Rooms
from tests.asset_manager.office.edits.conftest import desk, pieces, plan
from tests.builders import office, room

STACKED = "###### #....# #....# #....# ##..## #....# #....# #....# #....# #....# ######"


def moved(layout, library, tile, way, distance):
    found = Rooms(layout).at(tile)
    edge = next(edge for edge in found.edges if edge.outward == way and tile in edge.tiles)
    return EdgeMove(layout, library.catalog, found, edge, alone=True).by(distance)


@pytest.mark.parametrize(
    ("before", "tile", "way", "after"),
    [
        pytest.param(
            "##### #...# #...# ##.## #...# #####", (1, 1), LEFT,
            "####### #.....# #.....# ####.## __#...# __#####", id="an outer wall builds out",
        ),
        pytest.param(
            "####### #..#..# #.....# #..#..#", (1, 3), DOWN,
            "####### #..#..# #.....# #..#..# #..#___ #..#___", id="an open front stays open",
        ),
        pytest.param(
            "####### #.....# #.....# ###.###", (1, 2), DOWN,
            "####### #.....# #.....# #.....# #.....# ###.###", id="a wall takes its entrance along",
        ),
        pytest.param(
            "########## #..#.....# #........# #..####### #........# #..#.....# ##########", (2, 1), RIGHT,
            "########## #....#...# #........# #....##### #........# #....#...# ##########",
            id="two rooms make way",
        ),
        pytest.param(
            "########## #..#.....# #........# ####.....# #........# #..#.....# ##########", (2, 1), RIGHT,
            "########## #....#...# #........# ######...# #........# #....#...# ##########",
            id="the wall of a longer room moves whole",
        ),
    ],
)  # fmt: skip
def test_a_wall_moves_outwards_alone(library, before, tile, way, after):
    assert plan(moved(office(before), library, tile, way, 2).layout) == after


def test_carpet_area_and_what_hangs_or_leans_there_follow_the_wall(library):
    layout, floor = office(STACKED, ("CLOCK", 4, 3), ("BIN", 1, 3)), Region(1, 1, 4, 3).tiles
    layout = paint_area(paint_carpet(layout, floor, Carpet.of(variant=0)), floor, "Team")
    deeper = moved(layout, library, (1, 3), DOWN, 2).layout
    assert (deeper.rows, pieces(deeper)) == (11, [("CLOCK", 4, 5), ("BIN", 1, 5)])
    assert all(deeper.carpet(*t) and deeper.area(*t) == "Team" for t in Region(1, 1, 4, 5).tiles)


def test_a_table_stays_on_its_rug(library):
    layout = paint_carpet(
        office(room(8, 8), ("DESK_FRONT", 4, 3)), Region(3, 2, 4, 4).tiles, Carpet.of(variant=0)
    )
    layout = paint_carpet(layout, Region(6, 2, 1, 4).tiles, None)
    assert pieces(moved(layout, library, (6, 1), RIGHT, 2).layout) == [("DESK_FRONT", 4, 3)]


def test_counters_from_wall_to_wall_stay_in_their_corner(library):
    counters = [("SMALL_TABLE_FRONT", col, 0) for col in (1, 3)]
    assert pieces(moved(office(room(6, 6), *counters), library, (4, 1), RIGHT, 2).layout) == counters


def test_the_side_walls_of_an_open_front_end_with_its_floor(library):
    layout = office("####### #..#..# #.....# #..#..# #..#..# #..#..#")
    assert plan(moved(layout, library, (4, 5), DOWN, -2).layout).split()[3:] == [
        "#..#..#",
        "#..#___",
        "#..#___",
    ]


def test_the_grid_gains_a_row_for_the_top_of_a_back_wall(library):
    taller = moved(office(room(5, 5), ("CLOCK", 2, -1)), library, (1, 1), UP, 1)
    assert (taller.corner, pieces(taller.layout)) == ((0, -2), [("CLOCK", 2, 0)])


def test_a_wall_moves_inwards_alone_although_the_office_could_shrink(library):
    assert plan(moved(office(STACKED), library, (1, 3), DOWN, -1).layout).split()[2:5] == [
        "#....#", "##..##", "#....#"
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("before", "distance", "refusal"),
    [
        ("######### #..#....# #.......# #..#....# #########", 2, "The next room cannot be any smaller."),
        (
            "######## #..##..# #..##..# ########",
            0,
            "This wall cannot move alone, since more wall lies behind it.",
        ),
        (" ".join(row + "_" * 58 for row in room(4, 4).split()), 60, TOO_LARGE),
    ],
)
def test_it_says_why_it_stops(library, before, distance, refusal):
    result = moved(office(before), library, (2, 1), RIGHT, 64)
    assert (result.distance, result.refusal) == (distance, refusal)


def test_a_rug_keeps_its_border_while_bare_floor_is_left_beside_it(library):
    # The two side tables leave no straight way across but through the rug's last row.
    furniture = [*desk(4, 2, 1), ("SMALL_TABLE_SIDE", 1, 6), ("SMALL_TABLE_SIDE", 2, 6), ("BIN", 1, 8)]
    rug = Region(3, 1, 5, 5)
    before = paint_carpet(office(room(10, 10), *furniture), rug.tiles, Carpet.of(variant=0))
    after = moved(before, library, (5, 8), DOWN, -1).layout
    assert [tile for tile in Region.whole(after).tiles if after.carpet(*tile)] == rug.tiles


@pytest.mark.parametrize(("first", "follows"), [(("POT", 8, 2), 0), (("CUSHIONED_BENCH", 8, 2), 2)])
def test_a_desk_follows_the_wall_behind_it_only_if_it_or_a_chair_of_it_stands_there(library, first, follows):
    walls, opened = "#......#.......# ", "#..............# "
    before = office(f"{'#' * 16} {walls * 5}{opened * 2}{walls}{'#' * 16}", first, *desk(9, 1, 1))
    after = moved(before, library, (6, 2), RIGHT, -2).layout
    assert pieces(after) == [(first[0], 6, 2), *desk(9 - follows, 1, 1)]


def test_an_open_front_that_moves_in_leaves_the_next_room_its_corner(library):
    before = office("######### #...#...# #.......# #...#...# #...#...# #...#####")
    assert plan(moved(before, library, (1, 5), DOWN, -1).layout).split()[-1] == "____#####"
