from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.checks.placements import check_placements
from asset_manager.errors import AssetError
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.clipboard import Paste, clip_room
from asset_manager.office.edits.doors import axis_of, close_door, gap_at, open_door, resize_door
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet
from asset_manager.office.edits.line_deletion import delete_line
from asset_manager.office.edits.lines import Line, insert_line
from asset_manager.office.edits.mirror import mirror_furniture, mirror_region, mirror_room
from asset_manager.office.edits.placing import row_spacing
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Rooms
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import find_seats
from asset_manager.storage.stamps import read_stamps
from tests.builders import office, room
from tests.offices import computer_seats

TWO = "########### #....#....# #.........# #.........# #....#....# ###########"
BESIDE_A_HALL = "######## " + "#....#.# " * 5 + "######.# " + "#....#.# " * 5 + "########"
FULL_HALL = [("BIN", 6, row) for row in range(1, 12)]
"""The office cannot lose a row, so a wall must move alone."""


@pytest.fixture
def catalog(library):
    return library.catalog


def plan(layout):
    text = "".join({0: "#", 255: "_"}.get(tile, ".") for tile in layout.tiles)
    return " ".join(text[i : i + layout.cols] for i in range(0, len(text), layout.cols))


def pieces(layout):
    return [(placed.type, placed.col, placed.row) for placed in layout.furniture]


def problems(layout, catalog):
    return Counter(problem.code for problem in check_placements(layout, catalog) if problem)


def resized(layout, catalog, tile, way, distance):
    found = Rooms(layout).at(tile)
    return EdgeMove(layout, catalog, found, found.outermost_edge(way)).by(distance)


def test_carpet_area_and_unknown_layers_follow_a_wall_and_the_neighbour_makes_way(catalog):
    layout = office(TWO, ("CLOCK", 7, -1), ("PLANT", 4, 0), wallSets=[n % 11 for n in range(66)], tags=[1])
    floor = Region(1, 1, 4, 4).tiles
    layout = paint_area(paint_carpet(layout, floor, Carpet.of(variant=0)), floor, "Team")
    wider = resized(layout, catalog, (1, 1), RIGHT, 2).layout
    assert plan(wider).split()[1:3] == ["#......#....#", "#...........#"]
    assert pieces(wider) == [("CLOCK", 9, -1), ("PLANT", 6, 0)]
    assert all(wider.carpet(*t) and wider.area(*t) == "Team" for t in Region(1, 1, 6, 4).tiles)
    assert wider.unknown["wallSets"][13 + 6 : 26] == [4, 5, 6, 7, 8, 9, 10]
    assert (len(wider.unknown["wallSets"]), wider.unknown["tags"]) == (78, [1])
    assert len(layout.unknown["wallSets"]) == 66


def test_a_picture_goes_along_with_the_back_wall(catalog):
    taller = resized(office(room(6, 5), ("CLOCK", 2, -1), ("BIN", 2, 3)), catalog, (1, 1), UP, 2)
    assert (pieces(taller.layout), taller.corner) == ([("CLOCK", 2, -1), ("BIN", 2, 5)], (0, -2))


def test_the_room_behind_keeps_its_walls_and_its_desk_together(catalog):
    layout = office(
        "########## #....#...# #....#...# #....#...# ##.####### #...#....# #...#....# #........# ##########",
        ("DESK_FRONT", 5, 5), ("PC_FRONT_OFF", 6, 5), ("CUSHIONED_CHAIR_BACK", 6, 7),
    )  # fmt: skip
    wider = resized(layout, catalog, (1, 1), RIGHT, 3).layout
    assert [row.count("#") for row in plan(wider).split()] == [13, 3, 3, 3, 12, 3, 3, 2, 13]
    assert [seat.switches_on for seat in find_seats(wider, catalog)] == [(1,)]


def test_a_wall_moves_alone_when_the_next_room_is_too_full_to_shrink(catalog):
    bins = [("BIN", col, 4) for col in range(1, 6)]
    layout = office("####### #.....# #.....# ####### #.....# #######", *bins, ("CLOCK", 5, -1))
    smaller = resized(layout, catalog, (1, 1), RIGHT, -2).layout
    assert plan(smaller) == "#####__ #...#__ #...#__ ####### #.....# #######"
    assert pieces(smaller) == [*bins, ("CLOCK", 3, -1)]


def test_what_stands_against_the_other_side_of_a_wall_that_moves_alone_comes_along(catalog):
    kitchen = [("SMALL_TABLE_FRONT", 1, 6), ("COFFEE", 2, 7), ("BIN", 3, 7)]
    layout = office(BESIDE_A_HALL, *kitchen, ("BIN", 4, 10), *FULL_HALL)
    after = resized(layout, catalog, (1, 1), DOWN, -2).layout
    assert plan(after).split()[4] == "######.#"
    assert pieces(after) == [
        *((name, col, row - 2) for name, col, row in kitchen),
        ("BIN", 4, 10),
        *FULL_HALL,
    ]


def test_a_desk_beyond_a_wall_that_moves_alone_stays_under_its_placeholder(catalog):
    layout = office(BESIDE_A_HALL, ("DESK_FRONT", 1, 7), ("ODD", 2, 7), *FULL_HALL)
    after = resized(layout, catalog, (1, 1), DOWN, -2)
    assert (after.distance, pieces(after.layout)) == (-2, pieces(layout))


def test_a_corner_plant_follows_the_front_wall_of_its_room_when_the_room_before_it_shrinks(catalog):
    layout = office(BESIDE_A_HALL, ("PLANT", 1, 3), ("WOODEN_BENCH", 3, 4), *FULL_HALL)
    after = resized(layout, catalog, (1, 8), UP, -2).layout
    assert pieces(after)[:2] == [("PLANT", 1, 5), ("WOODEN_BENCH", 3, 4)]


def test_a_corner_plant_follows_a_front_wall_that_moves_out(catalog):
    after = resized(office(room(6, 7), ("PLANT", 1, 3), ("BIN", 4, 1)), catalog, (2, 2), DOWN, 3).layout
    assert pieces(after) == [("PLANT", 1, 6), ("BIN", 4, 1)]


def test_a_front_wall_stops_before_it_hides_a_chair(catalog):
    layout = office(room(7, 9), ("DESK_FRONT", 1, 0), ("PC_FRONT_OFF", 2, 0), ("WOODEN_BENCH", 2, 2))
    after, _, distance, refusal, *_ = resized(layout, catalog, (5, 1), DOWN, -9)
    assert (pieces(after), distance, refusal) == (pieces(layout), -4, "Desk at 1,0 is in the way.")


def test_shrinking_leaves_the_doorways_of_other_rooms_two_tiles_wide(catalog):
    layout = office("######## #......# #......# ######## #......# #......# #..##..# #......# ########")
    smaller = resized(layout, catalog, (1, 1), RIGHT, -3)
    doorways = plan(smaller.layout).split()[6].strip("_").split("#")
    assert (smaller.distance, list(filter(None, doorways))) == (-3, ["..", ".."])


def test_a_wall_stops_at_furniture_and_at_the_limits(catalog):
    stopped = resized(office(room(7, 5), ("DESK_FRONT", 1, 1)), catalog, (1, 1), LEFT, -4)
    assert (stopped.distance, stopped.refusal) == (-2, "Desk at 1,1 is in the way.")
    assert "any smaller" in resized(office(room(7, 5)), catalog, (1, 1), DOWN, -9).refusal
    widest = resized(office(room(60, 5)), catalog, (1, 1), RIGHT, 9)
    assert widest.layout.cols == 64 and "at most 64" in widest.refusal


@cache
def generated(library, style):
    return generate_office(library, 8, ["api", "web"], style, 3)


@settings(max_examples=25)
@given(
    st.sampled_from(sorted(styles())),
    st.integers(0, 9),
    st.sampled_from(SIDES),
    st.integers(-3, 3),
    st.booleans(),
)
def test_resizing_and_mirroring_lose_no_furniture_and_add_no_problem(
    library, style, number, way, distance, alone
):
    layout, catalog = generated(library, style), library.catalog
    rooms = Rooms(layout).rooms
    chosen = rooms[number % len(rooms)]
    moved = EdgeMove(layout, catalog, chosen, chosen.outermost_edge(way), alone=alone).by(distance).layout
    for after in (moved, mirror_room(layout, catalog, chosen).layout):
        assert [p.uid for p in after.furniture] == [p.uid for p in layout.furniture]
        assert not problems(after, catalog)
        lit = [sum(bool(seat.switches_on) for seat in find_seats(each, catalog)) for each in (layout, after)]
        assert lit[1] >= lit[0]


@settings(max_examples=12)
@given(st.sampled_from(sorted(styles())), st.integers(0, 9), st.sampled_from(SIDES))
def test_a_room_shrunk_as_far_as_it_goes_is_sound_and_says_why_it_stopped(library, style, number, way):
    layout, catalog = generated(library, style), library.catalog
    rooms = Rooms(layout).rooms
    chosen = rooms[number % len(rooms)]
    after, _, _, refusal, *_ = EdgeMove(layout, catalog, chosen, chosen.outermost_edge(way)).by(-64)
    assert refusal and not problems(after, catalog)
    assert [(p.uid, p.type) for p in after.furniture] == [(p.uid, p.type) for p in layout.furniture]
    assert len(computer_seats(after, catalog)) >= len(computer_seats(layout, catalog))


@given(st.sampled_from(sorted(styles())), st.sampled_from(Line), st.integers(0, 63))
def test_a_line_leaves_nothing_off_its_ground_and_names_all_that_it_takes(library, style, line, place):
    layout, catalog = generated(library, style), library.catalog
    place %= line.size(layout)[0]
    assert not problems(insert_line(layout, catalog, line, place), catalog)
    try:
        after, lost, *_ = delete_line(layout, catalog, line, place)
    except AssetError as error:
        assert (line, place) == (Line.ROW, 0) and "needs it" in str(error)
    else:
        assert set(problems(after, catalog)) <= {"unreachable-seat"}
        assert sorted(p.uid for p in (*after.furniture, *lost)) == sorted(p.uid for p in layout.furniture)


@pytest.mark.parametrize("line", Line)
def test_a_line_goes_in_and_out_of_every_layer(catalog, line):
    layout = office(room(6, 6), ("BIN", 4, 4), ("CLOCK", 1, -1), wallSets=list(range(36)))
    larger = insert_line(layout, catalog, line, 2)
    assert pieces(larger) == [("BIN", *line.swap(5, 4)), ("CLOCK", 1, -1)]
    assert [larger.cell(larger.unknown["wallSets"], *line.swap(n, 0)) for n in (2, 3, 4)] == [
        layout.cell(layout.unknown["wallSets"], *line.swap(n, 0)) for n in (2, 2, 3)
    ]
    assert delete_line(larger, catalog, line, 3) == (layout, [], 0, [])


@pytest.mark.parametrize(("line", "place"), [(line, place) for line in Line for place in range(1, 10)])
def test_a_new_line_leaves_a_table_of_several_desks_whole(catalog, line, place):
    table = ("DESK_FRONT", 2, 2), ("DESK_FRONT", 5, 2), ("DESK_SIDE", 2, 3), ("DESK_SIDE", 2, 6)
    layout = office(room(12, 13), *table, ("PC_FRONT_OFF", 6, 2), ("CUSHIONED_CHAIR_BACK", 6, 4))
    pairs = zip(layout.furniture, insert_line(layout, catalog, line, place).furniture, strict=True)
    assert len({(now.col - was.col, now.row - was.row) for was, now in pairs}) == 1


def test_a_desk_across_a_new_or_deleted_column_keeps_what_is_on_it(catalog):
    layout = office(room(6, 5), ("DESK_FRONT", 2, 1), ("PC_FRONT_OFF", 4, 1))
    assert pieces(insert_line(layout, catalog, Line.COLUMN, 2)) == pieces(layout)
    narrow = delete_line(layout, catalog, Line.COLUMN, 3).layout
    assert pieces(narrow) == [("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 3, 1)]
    assert len(delete_line(narrow, catalog, Line.COLUMN, 2).lost) == 2


def test_mirroring_turns_side_views_and_names_those_that_have_none(catalog):
    layout = office(
        room(), ("WOODEN_CHAIR_SIDE", 2, 2), ("DESK_SIDE", 3, 1), ("PC_SIDE", 3, 2), ("ODD", 5, 1)
    )
    mirrored, without_view = mirror_furniture(layout, catalog, [0, 1, 3])
    assert pieces(mirrored) == [
        ("WOODEN_CHAIR_SIDE:left", 5, 2), ("DESK_SIDE", 4, 1), ("PC_SIDE:left", 4, 2), ("ODD", 2, 1),
    ]  # fmt: skip
    assert without_view == ["Desk", "ODD"]
    assert mirror_furniture(mirrored, catalog, range(4)).layout == layout


def test_a_mirrored_region_takes_its_walls_along(catalog):
    layout = office("#.### #...# #####", ("BIN", 1, 1), wallSets=list(range(15)))
    mirrored = mirror_region(layout, catalog, [0], Region.whole(layout)).layout
    assert (plan(mirrored), pieces(mirrored)) == ("###.# #...# #####", [("BIN", 3, 1)])
    assert mirrored.unknown["wallSets"][:5] == [4, 3, 2, 1, 0]


def test_a_mirrored_room_keeps_its_doorways_free(catalog):
    walls = "####### #.....# ##.#### #.....# #.....# #.....# #######"
    layout = office(walls, ("CLOCK", 4, 1), ("SOFA_FRONT", 4, 3))
    mirrored = mirror_room(layout, catalog, Rooms(layout).at((1, 3))).layout
    assert (plan(mirrored), pieces(mirrored)) == (walls, [("CLOCK", 1, 1), ("SOFA_FRONT", 1, 4)])


def test_each_leg_of_an_l_is_mirrored_within_itself(catalog):
    layout = office("######## #...#___ #...#### #......# #......# ########", ("BIN", 1, 1), ("BIN", 1, 4))
    assert pieces(mirror_room(layout, catalog, Rooms(layout).rooms[0]).layout) == [
        ("BIN", 3, 1),
        ("BIN", 6, 4),
    ]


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


@pytest.mark.parametrize("way", [UP, DOWN])
def test_growing_lengthens_a_wall_and_not_its_doorway(catalog, way):
    layout = office("########### #....#....# " + "#.........# " * 3 + "#....#....# ###########")
    grown = resized(layout, catalog, (1, 1), way, 4).layout
    assert [(door.cols, door.rows) for door in Rooms(grown).doorways] == [(1, 3)]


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


def test_a_clipped_room_has_its_walls_and_shares_one_with_the_next_in_a_row(catalog):
    layout = office(TWO, ("BIN", 1, 1), ("BIN", 8, 1), ("CLOCK", 2, -1))
    clipping = clip_room(layout, catalog, Rooms(layout).at((1, 1)))
    assert (clipping.cols, pieces(clipping)) == (6, [("BIN", 1, 1), ("CLOCK", 2, -1)])
    assert row_spacing(clipping, catalog, Line.COLUMN) == 5


def test_the_built_in_stamps_use_stock_items_and_fit_without_a_problem(catalog):
    stamps, failures = read_stamps()
    assert (len(stamps), failures) == (12, [])
    assert {"Workstation", "Pod of four"} <= {stamp.name for stamp in stamps}
    for stamp in stamps:
        paste = Paste(office(room(14, 14)), catalog, stamp.clipping)
        at = (3, 3) if not paste.refusal((3, 3)) else (3, -1)
        assert not problems(paste.at(at), catalog), stamp.name


@pytest.mark.parametrize("gap", [True, False])
def test_mirroring_opens_a_way_to_a_seat_that_it_would_seal_in_or_is_refused(catalog, gap):
    """The doorway stays on the left, and the bins come to lie between it and the bench."""
    plan = "#" * 20 + " #........#.........#" * 2 + " #..................# #........#.........# " + "#" * 20
    bins = [("BIN", 14 + row % 2 * gap, row) for row in range(1, 5)]
    layout = office(plan, ("WOODEN_BENCH", 11, 1), *bins)
    chosen = Rooms(layout).at((12, 3))
    assert not unreachable(layout, catalog).seats
    if gap:
        assert not unreachable(mirror_room(layout, catalog, chosen).layout, catalog).seats
    else:
        with pytest.raises(AssetError, match="could no longer be reached"):
            mirror_room(layout, catalog, chosen)


def test_a_shrink_says_that_it_changed_other_rooms_though_its_wall_then_moved_alone(catalog):
    plan = "########### " + "#...#.....# " * 3 + "########### " + "#.........# " * 3 + "###########"
    layout = office(plan, *(("BIN", col, 6) for col in range(1, 9)))
    steps = [resized(layout, catalog, (7, 2), LEFT, -distance) for distance in (1, 2, 3)]
    assert [(each.layout.cols, each.changes_others) for each in steps] == [(10, True)] * 3


def test_a_growing_room_keeps_a_row_of_desks_in_line(catalog):
    bins = [("BIN", 1, 8), ("BIN", 2, 7), ("BIN", 2, 8), *(("BIN", 9, row) for row in range(3, 9))]
    layout = office(room(14, 10), ("DESK_FRONT", 1, 4), ("DESK_FRONT", 6, 4), *bins)
    (only,) = Rooms(layout).rooms
    one, other, *_ = EdgeMove(layout, catalog, only, only.outermost_edge(DOWN)).by(2).layout.furniture
    assert one.row == other.row


def test_mirroring_leaves_no_corner_sealed_in(catalog):
    layout = office("###### #....# #....# #....# #...## ######", ("BIN", 1, 2), ("BIN", 2, 3))
    after = mirror_room(layout, catalog, Rooms(layout).at((3, 3))).layout
    assert unreachable(after, catalog).floor == unreachable(layout, catalog).floor == set()


def test_a_room_stops_shrinking_before_it_becomes_a_niche_of_the_next(catalog):
    layout = office("####### " + "#.....# " * 3 + "#..#### " + "#.....# " * 3 + "#######")
    found = Rooms(layout).at((1, 1))
    narrow = EdgeMove(layout, catalog, found, found.outermost_edge(RIGHT), alone=True).by(-9)
    assert (narrow.distance, narrow.refusal) == (-2, "The room cannot be any smaller.")
    assert len(Rooms(narrow.layout).rooms) == 2


def test_a_mirrored_picture_that_must_leave_a_doorway_does_not_go_behind_a_plant(catalog):
    plan = "########### #.........# #.........# #######..## " + "#.........# " * 4 + "###########"
    layout = office(plan, ("SMALL_PAINTING", 2, 2), ("PLANT", 1, 3))
    after = mirror_room(layout, catalog, Rooms(layout).at((4, 5))).layout
    assert pieces(after) == [("SMALL_PAINTING", 6, 2), ("PLANT", 9, 3)]


def test_a_door_sends_no_picture_to_the_outside_of_the_building(catalog):
    layout = office(
        "########## #........# #........# ########## ______#..# ______#..# ______####", ("CLOCK", 7, 2)
    )
    with pytest.raises(AssetError, match="no other place on its wall"):
        open_door(layout, catalog, (7, 3))


def test_a_drag_along_a_wall_goes_on_past_its_doorway(catalog):
    opened, gap = open_door(office(TWO), catalog, (5, 1), (5, 4))
    assert (plan(opened), gap) == (room(11, 6), Region(5, 1, 1, 4))
