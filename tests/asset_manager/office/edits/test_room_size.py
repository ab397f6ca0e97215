import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet, paint_ground
from asset_manager.office.edits.mirror import mirror_room
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Rooms
from asset_manager.office.seats import find_seats
from tests.asset_manager.office.edits.conftest import TWO, desk, generated, pieces, plan, problems, resized
from tests.builders import office, room
from tests.offices import computer_seats

BESIDE_A_HALL = "######## " + "#....#.# " * 5 + "######.# " + "#....#.# " * 5 + "########"
FULL_HALL = [("BIN", 6, row) for row in range(1, 12)]
"""The office cannot lose a row, so a wall must move alone."""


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


@pytest.mark.parametrize("way", [UP, DOWN])
def test_growing_lengthens_a_wall_and_not_its_doorway(catalog, way):
    layout = office("########### #....#....# " + "#.........# " * 3 + "#....#....# ###########")
    grown = resized(layout, catalog, (1, 1), way, 4).layout
    assert [(door.cols, door.rows) for door in Rooms(grown).doorways] == [(1, 3)]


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


def test_a_room_stops_shrinking_before_it_becomes_a_niche_of_the_next(catalog):
    layout = office("####### " + "#.....# " * 3 + "#..#### " + "#.....# " * 3 + "#######")
    found = Rooms(layout).at((1, 1))
    narrow = EdgeMove(layout, catalog, found, found.outermost_edge(RIGHT), alone=True).by(-9)
    assert (narrow.distance, narrow.refusal) == (-2, "The room cannot be any smaller.")
    assert len(Rooms(narrow.layout).rooms) == 2


@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_furniture_in_the_middle_stays_there_also_in_a_room_in_line(catalog, way):
    ground = "########### " + "#.........# " * 6 + "########### " + "#.........# " * 6 + "###########"
    after = resized(office(ground, *desk(4, 2, 1), *desk(4, 9, 1)), catalog, (1, 1), way, 4).layout
    assert pieces(after) == [*desk(6, 2, 1), *desk(6, 9, 1)]


def test_furniture_off_the_middle_stays_and_the_new_floor_lies_at_the_wall_that_moved(catalog):
    layout = office(room(13, 9), *desk(2, 2, 1))
    assert pieces(resized(layout, catalog, (1, 1), RIGHT, 4).layout) == [*desk(2, 2, 1)]
    assert pieces(resized(layout, catalog, (1, 1), LEFT, 4).layout) == [*desk(6, 2, 1)]


@pytest.mark.parametrize("distance", [3, -2])
def test_a_doormat_stays_at_the_entrance(catalog, distance):
    layout = office("########## " + "#........# " * 7 + "####..####")
    layout = paint_carpet(layout, [(4, 6), (5, 6)], Carpet.of(variant=1))
    after = resized(layout, catalog, (1, 1), DOWN, distance).layout
    mat = [tile for tile in Region.whole(after).tiles if after.carpet(*tile)]
    assert mat == [(4, 6 + distance), (5, 6 + distance)]


@pytest.mark.parametrize(
    ("way", "plan_of"),
    [
        (DOWN, "####### #.....# #.....# ......# ......# ......# #######"),
        (RIGHT, "####### #.....# #.....# #.....# #.....# ###...#"),
        (RIGHT, "####### #.....# #.....# #.....# #.....# ##...##"),
    ],
)
def test_an_entrance_keeps_its_width_when_its_wall_gets_longer(catalog, way, plan_of):
    after = resized(office(plan_of), catalog, (1, 1), way, 3).layout
    assert front_doors(after).bit_count() == 3


@pytest.mark.parametrize("edge_at", [None, (1, 5), (6, 5)], ids=["typed", "left of it", "right of it"])
def test_a_wall_that_has_to_move_alone_takes_its_entrance_along(catalog, edge_at):
    layout = office(
        "########## " + "#......#.# " * 5 + "###..#####", *[("BIN", 8, row) for row in range(1, 6)]
    )
    found = Rooms(layout).at((1, 1))
    dragged = (edge for edge in found.edges if edge.outward == DOWN and edge_at in edge.tiles)
    after = EdgeMove(layout, catalog, found, next(dragged, found.outermost_edge(DOWN))).by(-1).layout
    assert plan(after).split()[4:] == ["#......#.#", "###..###.#", "_______###"]


@pytest.mark.parametrize("style", styles())
def test_an_inner_wall_changes_no_room_that_is_neither_in_line_nor_beyond_it(with_extras, style):
    layout, catalog = generate_office(with_extras, 14, ["a", "b", "c"], style), with_extras.catalog
    first, *others = sorted(Rooms(layout).rooms, key=lambda each: (each.box.row, -each.box.col))
    lower = [each for each in others if each.box.row >= first.box.row + first.box.rows]
    for distance in (2, -3):
        after = resized(layout, catalog, min(first.tiles), DOWN, distance).layout
        depth = {i: each.box.rows for each in Rooms(after).rooms for i in each.furniture(after, catalog)}
        assert all(depth[i] >= each.box.rows for each in lower for i in each.furniture(layout, catalog)[:1])


def test_growing_parts_no_chair_from_a_computer_on_a_desk_that_is_unknown(catalog):
    layout = office(room(3, 7), ("PC_FRONT_OFF", 1, 1), ("CUSHIONED_CHAIR_BACK", 1, 4), ("BIN", 1, 5))
    assert computer_seats(resized(layout, catalog, (1, 1), DOWN, 3).layout, catalog)


def test_a_strip_of_tiles_along_a_wall_keeps_its_width(catalog):
    layout = paint_ground(office(room(10, 10)), Region(1, 1, 8, 2).tiles, 3)
    assert resized(layout, catalog, (1, 5), UP, 3).layout.tiles.count(3) == 16


@pytest.mark.parametrize("way", [UP, DOWN])
def test_a_sofa_stays_before_its_television(with_extras, way):
    layout = office(room(10, 9), ("EXTRA_TELEVISION_FRONT_OFF", 4, 0), ("SOFA_BACK", 4, 4))
    assert pieces(resized(layout, with_extras.catalog, (1, 1), way, 4).layout) == pieces(layout)


def test_a_rug_in_a_room_in_line_keeps_its_size(catalog):
    layout = office("############### " + "#....#........# " * 8 + "###############", ("PLANT", 6, 6))
    layout = paint_carpet(layout, Region(7, 3, 6, 5).tiles, Carpet.of(variant=1))
    assert sum(map(bool, resized(layout, catalog, (1, 1), DOWN, 4).layout.carpet_tiles)) == 30


def test_what_stands_free_in_a_room_without_seats_stays_in_its_middle(catalog):
    layout = office(room(10, 9), ("COFFEE_TABLE", 4, 3), ("BIN", 1, 1))
    only = Rooms(layout).rooms[0]
    grown = EdgeMove(layout, catalog, only, only.outermost_edge(RIGHT)).by(4).layout
    assert pieces(grown) == [("COFFEE_TABLE", 6, 3), ("BIN", 1, 1)]


def test_a_doormat_stays_before_the_entrance_when_the_room_is_widened(catalog):
    layout = office("########## " + "#........# " * 7 + "######..##", ("DESK_FRONT", 6, 1))
    layout = paint_carpet(layout, [(6, 6), (7, 6)], Carpet.of(variant=1))
    after = resized(layout, catalog, (1, 1), RIGHT, 3).layout
    mat = [col for col, row in Region.whole(after).tiles if after.carpet(col, row)]
    assert mat == [col for col in range(after.cols) if after.is_floor(col, 8)]


def test_a_plant_between_a_desk_and_the_wall_goes_with_the_wall(catalog):
    layout = office(room(9, 8), ("DESK_FRONT", 1, 1), ("DESK_FRONT", 4, 1), ("PLANT", 7, 1))
    after = resized(layout, catalog, (1, 5), RIGHT, 3).layout
    assert [placed.col for placed in after.furniture] == [1, 4, 10]


@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_wall_items_stay_in_both_corners(catalog, way):
    layout = office(room(9, 8), ("HANGING_PLANT", 1, -1), ("HANGING_PLANT", 7, -1), *desk(3, 2, 1))
    wider = resized(layout, catalog, (1, 1), way, 4).layout
    assert [col for _, col, _ in pieces(wider)[:3]] == [1, 11, 5]


def test_a_stray_tile_of_an_area_does_not_change_where_a_room_grows(catalog):
    shelves = [("DOUBLE_BOOKSHELF", 1, -1), ("CLOCK", 3, -1), ("CLOCK", 5, -1), ("DOUBLE_BOOKSHELF", 6, -1)]
    layout = office(room(9, 8), *shelves, ("BIN", 1, 1), ("BIN", 7, 1), *desk(3, 2, 1))
    with_stray = paint_area(layout, [(5, 1)], "Old")
    clean, stray = (pieces(resized(each, catalog, (1, 1), RIGHT, 4).layout) for each in (layout, with_stray))
    assert stray == clean and ("DESK_FRONT", 5, 2) in stray


def test_a_table_stays_in_the_middle_although_the_room_can_grow_at_one_side_only(catalog):
    table = [("TABLE_FRONT", 3, 3), ("CUSHIONED_BENCH", 2, 5), ("CUSHIONED_BENCH", 6, 5)]
    before = office(room(9, 11), *table, ("SMALL_TABLE_FRONT", 6, 1), ("SMALL_TABLE_FRONT", 6, 7))
    after = resized(before, catalog, (1, 1), RIGHT, 4).layout
    assert pieces(after)[:3] == [(kind, col + 2, row) for kind, col, row in table]
