import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.errors import AssetError
from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.clearing import cleared
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet, paint_ground
from asset_manager.office.edits.room_removal import remove_room
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.reachability import unreachable
from tests.asset_manager.office.edits.conftest import TWO, WING, generated, pieces, plan, problems
from tests.builders import office, room


def removed(layout, library, tile):
    return remove_room(layout, library.catalog, Rooms(layout).at(tile))


def test_a_room_goes_with_its_furniture_and_own_walls_and_its_doorway_is_closed(library):
    layout = office(TWO, ("CLOCK", 2, -1), ("BIN", 5, 2), ("CLOCK", 7, -1), ("BIN", 7, 2), wallSets=[1] * 66)
    floor = Region(1, 1, 5, 4).tiles
    layout = paint_area(paint_carpet(layout, floor, Carpet.of(variant=0)), floor, "Web")
    after, taken, doorways, *_ = removed(layout, library, (1, 1))
    assert plan(after) == " ".join("_____" + row for row in room(6, 6).split())
    assert (pieces(after), taken, doorways) == ([("CLOCK", 7, -1), ("BIN", 7, 2)], 2, [])
    assert not any(after.area_tiles) and not any(after.carpet_tiles)
    assert [bool(cell) for cell in after.unknown["wallSets"]] == [tile != 255 for tile in after.tiles]


def test_an_open_plan_gets_a_wall_where_the_room_was(library):
    layout = paint_ground(office(room(12, 7)), Region(6, 1, 5, 5).tiles, 2)
    assert plan(removed(layout, library, (8, 2)).layout) == " ".join(r + "_____" for r in room(7, 7).split())


def test_thick_walls_go_too(library):
    layout = office("########### ########### ##...#...## ##.......## ##...#...## ########### ###########")
    assert {row[:3] for row in plan(removed(layout, library, (3, 3)).layout).split()} == {"___"}


def test_rooms_that_it_joined_get_a_door_of_their_own(library):
    layout = office("########### #.........# #.........# ##..###..## " + "#....#....# " * 5 + "###########")
    after, _, doorways, *_ = removed(layout, library, (5, 1))
    assert [doorway.col for doorway in doorways] == [5] and len(Rooms(after).doorways) == 1


def test_furniture_along_the_whole_wall_makes_way_for_that_door(library):
    plants = [("PLANT", 6, row) for row in range(3, 8)]
    layout = office(
        "############# " + "#...........# " * 2 + "##..####..### " + "#....#......# " * 5 + "#" * 13,
        *plants,
        ("CUSHIONED_BENCH", 2, 6),
        ("CUSHIONED_BENCH", 9, 6),
    )
    after, _, _, bare, _ = removed(layout, library, (5, 1))
    assert not unreachable(after, library.catalog).seats
    moved = [now for was, now in zip(pieces(bare), pieces(after), strict=True) if was != now]
    assert len(moved) == 3 and all(kind == "PLANT" and col > 6 for kind, col, _ in moved)


def test_the_only_room_stays(library):
    with pytest.raises(AssetError, match="only room"):
        removed(office(room()), library, (1, 1))


@settings(max_examples=12)
@given(st.sampled_from(sorted(styles())), st.integers(0, 9))
def test_the_other_rooms_keep_their_furniture_and_nothing_is_stranded(library, style, number):
    layout, catalog = generated(library, style), library.catalog
    rooms = Rooms(layout).rooms
    gone = (chosen := rooms[number % len(rooms)]).furniture(layout, catalog)
    after = remove_room(layout, catalog, chosen).layout
    assert [p.uid for p in after.furniture] == [
        p.uid for i, p in enumerate(layout.furniture) if i not in gone
    ]
    assert set(problems(after, catalog)) <= {"unreachable-seat"}


def test_two_halves_of_the_office_move_together_and_get_a_door(library):
    row = "#....#....#....# "
    layout = office(
        "#" * 16 + f" {row}" + "#..............# " * 2 + row * 2 + "#" * 16, ("CLOCK", 12, -1), ("BIN", 14, 1)
    )
    after, _, doorways, bare, _ = removed(layout, library, (7, 1))
    assert plan(bare) == "########### " + "#....#....# " * 5 + "###########"
    assert (pieces(after), [doorway.col for doorway in doorways]) == ([("CLOCK", 7, -1), ("BIN", 9, 1)], [5])


def test_the_room_below_keeps_its_pictures_when_it_moves_up(library):
    layout = office(
        "###### " + ("#....# " * 3 + "###### ") * 3, ("CLOCK", 2, 3), ("CLOCK", 3, 7), ("PLANT", 1, 8)
    )
    after = removed(layout, library, (1, 6)).layout
    assert plan(after).split() == ("###### " + ("#....# " * 3 + "###### ") * 2).split()
    assert pieces(after) == [("CLOCK", 3, 3), ("PLANT", 1, 4)]


@pytest.mark.parametrize(("furniture", "cols"), [((), 11), ((("BIN", 10, 9),), 12)])
def test_a_room_that_reached_further_than_its_neighbour_leaves_no_double_wall(library, furniture, cols):
    rows = ["#" * 16, *["#....#....#....#"] * 6, "#....#....######", *["#....#...#.....#"] * 2, "#" * 16]
    after = removed(office(" ".join(rows), *furniture), library, (7, 1)).layout
    assert (after.cols, pieces(after)) == (cols, [("BIN", 6, 9)] * len(furniture))


def test_a_room_that_would_keep_only_a_hidden_gap_gets_a_door(library):
    layout = office(
        "############ "
        + "#..........# " * 3
        + "#....####### #..........# "
        + "#....#.....# " * 5
        + "############"
    )
    layout = paint_ground(layout, Region(5, 1, 6, 3).tiles, 2)
    layout = paint_ground(layout, [(7, 4), (8, 4)], 2)
    doorways = removed(layout, library, (8, 2)).doorways
    assert [(doorway.col, doorway.rows > 1) for doorway in doorways] == [(5, True)]


def test_a_wall_stays_double_if_a_picture_would_else_come_to_hang_in_furniture(library):
    full, narrow = "#..........# ", "#..######### "
    plan = f"{'#' * 12} {full * 3}{narrow}{'#' * 12} {full * 3}{'#' * 12} {full * 3}{'#' * 12}"
    layout = office(plan, ("BIN", 1, 3), ("CLOCK", 1, 8))
    assert not problems(removed(layout, library, (5, 7)).layout, library.catalog)


def test_two_halves_stay_apart_if_a_picture_would_else_come_to_hang_in_furniture(library):
    layout = office("###### " + ("#....# " * 3 + "###### ") * 3, ("BIN", 2, 3), ("CLOCK", 2, 7))
    assert pieces(removed(layout, library, (1, 6)).layout) == pieces(layout)


def test_a_placeholder_that_may_hang_in_the_room_in_front_outlasts_the_room_behind(library):
    stacked = "###### " + "#....# " * 5 + "#..### " + "#....# " * 5 + "######"
    layout = office(stacked, ("ODD_PICTURE", 4, 5), ("ODD_CHAIR", 3, 2))
    emptied = cleared(layout, library.catalog, Rooms(layout).at((2, 2)))
    assert pieces(removed(layout, library, (2, 2)).layout) == pieces(emptied) == [("ODD_PICTURE", 4, 5)]


def without_wing(rows):
    return " ".join(f"{row[:9]}#{'_' * 8}" for row in rows)


def test_the_end_of_a_corridor_goes_with_the_only_room_that_it_led_to(library):
    layout = office(" ".join(WING), ("BIN", 1, 6), ("BIN", 12, 8), ("BIN", 16, 6), ("CLOCK", 10, 4))
    removal = removed(layout, library, (12, 2))
    assert plan(removal.layout) == without_wing(WING)
    assert (pieces(removal.layout), removal.taken) == ([("BIN", 1, 6), ("BIN", 8, 6)], 2)


def test_a_front_door_at_its_end_moves_back(library):
    rows = [row[:-1] + "." if number in (6, 7, 8) else row for number, row in enumerate(WING)]
    after = removed(office(" ".join(rows)), library, (12, 2)).layout
    assert "".join(row[9] for row in plan(after).split()) == "######...######"
    assert {row[10:] for row in plan(after).split()} == {"_" * 8}


def test_a_narrow_room_with_a_table_is_no_corridor(library):
    layout = office(" ".join(WING), ("SMALL_TABLE_FRONT", 14, 5))
    assert removed(layout, library, (12, 2)).corridor == set()


@pytest.mark.parametrize("tile", [(2, 2), (2, 12)])
def test_a_corridor_stays_beside_another_room(library, tile):
    assert removed(office(" ".join(WING)), library, tile).corridor == set()


def test_a_niche_is_no_corridor(library):
    rows = [*WING[:5], WING[5][:10] + "..######", *WING[6:]]
    layout = office(" ".join(row[:11] + row[16:] for row in rows))
    assert removed(layout, library, (10, 2)).corridor == set()
