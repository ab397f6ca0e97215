import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from asset_manager.errors import AssetError
from asset_manager.generator.styles import styles
from asset_manager.office.edits.fitting import behind_furniture
from asset_manager.office.edits.grid import base_tiles
from asset_manager.office.edits.rooms import DOWN, RIGHT, Rooms
from asset_manager.office.edits.tightening import is_roomy, tightened
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats
from tests.asset_manager.office.edits.conftest import desk, generated, pieces, problems, resized
from tests.builders import office, room


def fitted(layout, catalog, tile=(2, 2)):
    return tightened(layout, catalog, Rooms(layout).at(tile))


WALL, FLOOR = "#" * 13 + " ", "#...........# " * 6
STACKED = f"{WALL}{FLOOR}#..########## {FLOOR}{WALL}"


def full_row(row):
    return [piece for col in (2, 5, 8) for piece in desk(col, row, 1)]


def test_one_tile_is_left_around_the_desks_and_between_them_and_a_plant_goes_with_its_wall(catalog):
    layout = office(room(20, 14), *desk(4, 3, 1), *desk(11, 3, 1), ("PLANT", 18, 0))
    after, smaller, lost = fitted(layout, catalog)
    assert (smaller.box[2:], lost) == ((9, 6), [])
    col, row = smaller.box[:2]
    assert pieces(after) == [
        *desk(col + 1, row + 1, 1),
        *desk(col + 5, row + 1, 1),
        ("PLANT", col + 8, row - 1),
    ]
    assert is_roomy(layout, catalog, Rooms(layout).rooms[0]) and not is_roomy(after, catalog, smaller)


def test_a_room_that_fits_or_is_empty_says_so(catalog):
    with pytest.raises(AssetError, match="fits its furniture already"):
        fitted(office(room(7, 8), *desk(2, 2, 1)), catalog)
    with pytest.raises(AssetError, match="no furniture to fit"):
        fitted(office(room(), ("PLANT", 1, 0)), catalog)


def test_a_room_in_line_that_has_spare_floor_shrinks_too(catalog):
    after = fitted(office(STACKED, *desk(2, 2, 1), *desk(2, 9, 1)), catalog).layout
    assert [each.box.cols for each in Rooms(after).rooms] == [5, 5]


def test_an_outer_wall_moves_alone_if_the_room_in_line_is_full(catalog):
    after = fitted(office(STACKED, *desk(2, 2, 1), *full_row(9)), catalog).layout
    assert [each.box.cols for each in Rooms(after).rooms] == [5, 11]
    assert pieces(after) == [*desk(2, 2, 1), *full_row(9)]


def test_an_inner_wall_gives_no_floor_to_the_next_room(catalog):
    wall = "#" * 23 + " "
    three, one = "#....#...........#....# " * 6, f"#{'.' * 21}# " * 6
    row = [piece for col in range(2, 20, 3) for piece in desk(col, 9, 1)]
    layout = office(wall + three + wall + one + wall, *desk(7, 2, 1), *row, ("BIN", 2, 3), ("BIN", 20, 3))
    was = [len(each.tiles) for each in Rooms(layout).rooms]
    after = fitted(layout, catalog, (8, 2)).layout
    assert all(len(now.tiles) <= old for now, old in zip(Rooms(after).rooms, was, strict=True))
    with pytest.raises(AssetError, match="cannot shrink"):
        fitted(after, catalog, (8, 2))


def test_the_newest_wall_items_go_if_the_wall_becomes_too_short(catalog):
    shelves = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7, 10)]
    after, smaller, lost = fitted(office(room(14, 8), *desk(2, 2, 1), *shelves), catalog)
    assert (smaller.box.cols, lost, len(after.furniture)) == (5, [5, 6], 5)


def test_nothing_is_taken_down_if_the_room_is_to_shrink_less(catalog):
    layout = office(room(14, 8), *desk(2, 2, 1), *[("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7, 10)])
    after, smaller, lost = tightened(layout, catalog, Rooms(layout).rooms[0], take_out=False)
    assert (smaller.box.cols, lost, len(after.furniture)) == (8, [], 7)


def test_the_newest_furniture_along_a_side_wall_goes_if_that_becomes_too_short(catalog):
    along = [("PLANT", 1, row) for row in (12, 6, 8, 10, 2, 4)]
    after, smaller, lost = fitted(office(room(9, 20), *desk(3, 2, 1), *along), catalog)
    assert (smaller.box.rows, lost) == (6, [6, 7, 8])
    assert not problems(after, catalog) and not unreachable(after, catalog).seats


def test_an_outer_wall_stops_in_line_with_the_next_rather_than_a_tile_past_it(catalog):
    wide, narrow = "#.........# " * 6, "#......#___ " * 6
    plan = f"########### {wide}#..######## {narrow}########___"
    layout = office(plan, *desk(2, 2, 1), *desk(1, 9, 1), *desk(4, 9, 1))
    assert [each.box.cols for each in Rooms(fitted(layout, catalog).layout).rooms] == [6, 6]


@settings(max_examples=15)
@given(style=st.sampled_from(list(styles())), number=st.integers(0, 9), way=st.sampled_from([RIGHT, DOWN]))
def test_a_stretched_office_keeps_its_seats_and_gains_no_problem(library, style, number, way):
    layout, catalog = generated(library, style), library.catalog
    rooms = Rooms(layout).rooms
    tile = min(rooms[number % len(rooms)].tiles)
    layout = resized(layout, catalog, tile, way, 4).layout
    try:
        after, smaller, lost = fitted(layout, catalog, tile)
    except AssetError:
        reject()
    assert len(smaller.tiles) < len(Rooms(layout).at(tile).tiles)
    assert [p.uid for p in after.furniture] == [
        p.uid for i, p in enumerate(layout.furniture) if i not in lost
    ]
    assert len(computer_seats(after, catalog)) == len(computer_seats(layout, catalog))
    assert not problems(after, catalog) and not unreachable(after, catalog).seats


def test_a_room_that_sticks_out_shrinks_alone_if_that_goes_as_far(catalog):
    tower = "#######______ " + "#.....#______ " * 5
    plan = (
        f"{tower}#.....####### " + "#.....#.....# " * 3 + "#...........# " * 2 + "#.....#.....# " * 2 + WALL
    )
    cabinets = [("SMALL_TABLE_SIDE", 1, row) for row in (0, 3, 6)]
    layout = office(plan, *desk(2, 10, 1), *cabinets)
    after, smaller, _ = tightened(layout, catalog, Rooms(layout).at((2, 2)), take_out=False)
    assert smaller.box.rows < 13 and Rooms(after).at((9, 10)) == Rooms(layout).at((9, 10))


@pytest.mark.parametrize("take_out", [True, False])
def test_no_picture_comes_to_hang_behind_furniture(catalog, take_out):
    pictures = [("SMALL_PAINTING", col, -1) for col in (1, 3, 5, 7, 9)]
    layout = office(room(14, 8), *desk(2, 2, 1), *pictures, ("LARGE_PLANT", 11, -1))
    after = tightened(layout, catalog, Rooms(layout).rooms[0], take_out=take_out).layout
    hung = [placed for placed in after.furniture if placed.type == "SMALL_PAINTING"]
    assert len(hung) == len(pictures) or take_out
    assert hung and behind_furniture(after, catalog).isdisjoint(base_tiles(p, catalog)[0] for p in hung)


def test_one_fit_goes_all_the_way(with_extras):
    table = ("TABLE_FRONT", 8, 3), ("CUSHIONED_BENCH", 8, 7), ("PC_FRONT_OFF", 8, 5)
    cabinet, bins = ("EXTRA_FILING_CABINET_SIDE", 1, 4), ("EXTRA_RECYCLING_BINS", 6, 8)
    sideboard = ("SMALL_TABLE_FRONT", 1, 1)
    layout = office("_" * 13 + " " + room(13, 11), *table, cabinet, bins, sideboard)
    after, smaller, _ = fitted(layout, with_extras.catalog, (3, 3))
    with pytest.raises(AssetError):
        tightened(after, with_extras.catalog, smaller)
