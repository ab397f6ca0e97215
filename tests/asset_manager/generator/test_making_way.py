import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.generator.fewer_desks import fewer_desks
from asset_manager.generator.making_way import on_larger_rug
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.styles import styles
from asset_manager.generator.teams import room_for_more_desks
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.aisles import crowds_chairs
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, Rooms, step
from asset_manager.office.seats import count_by_area
from tests.asset_manager.office.edits.conftest import desk, generated, pieces
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats

ALL = Region(0, 0, 64, 64).tiles


def on_rug(layout, rug):
    return paint_carpet(layout, rug.tiles, Carpet.of(variant=0))


def rug_of(layout):
    tiles = [tile for tile in Region.whole(layout).tiles if layout.carpet(*tile)]
    assert len(tiles) == len(Region.around(tiles).tiles)
    return Region.around(tiles)


def desk_places(layout):
    return sorted((col, row) for kind, col, row in pieces(layout) if kind == "DESK_FRONT")


def test_a_rug_grows_under_a_new_desk(library):
    before = on_rug(office(room(16, 9), *desk(3, 3, 1)), Region(2, 2, 5, 5))
    after = more_desks(before, library, 1).layout
    assert (desk_places(after), rug_of(after)) == ([(3, 3), (7, 3)], Region(2, 2, 9, 5))


def test_a_rug_stays_as_it_is_if_it_would_come_to_lie_under_other_furniture(library):
    before = on_rug(office(room(16, 9), *desk(3, 3, 1), ("BIN", 7, 2)), Region(2, 2, 5, 5))
    assert rug_of(more_desks(before, library, 1).layout) == Region(2, 2, 5, 5)


def test_a_table_in_the_middle_moves_over_rather_than_make_the_room_grow(library):
    before = on_rug(office(room(13, 9), *desk(5, 3, 1)), Region(4, 2, 5, 5))
    after, growth, _ = more_desks(before, library, 1)
    assert (growth, desk_places(after), rug_of(after)) == ((0, 0), [(3, 3), (7, 3)], Region(2, 2, 9, 5))
    assert_sound(after, library)


def test_the_table_that_is_left_moves_to_the_middle_with_its_rug(library):
    before = on_rug(office(room(13, 9), *desk(3, 3, 1), *desk(7, 3, 1)), Region(2, 2, 9, 5))
    after = fewer_desks(before, library, 1, ALL, 0)
    assert (pieces(after), rug_of(after)) == (desk(5, 3, 1), Region(4, 2, 5, 5))


@pytest.mark.parametrize("kept", [desk(3, 0, 1), desk(1, 3, 1)])
def test_a_desk_at_a_wall_stays_there(library, kept):
    assert pieces(fewer_desks(office(room(13, 9), *kept, *desk(7, 3, 1)), library, 1, ALL, 0)) == kept


def test_tables_that_close_up_keep_an_aisle_to_other_furniture(library):
    before = office(room(19, 9), *desk(3, 3, 1), ("BIN", 9, 4), *desk(13, 3, 1))
    assert desk_places(fewer_desks(before, library, 1, ALL, 0)) == [(5, 3)]


def test_a_team_that_shares_a_room_gets_desks_like_its_own(library):
    side_desk = [("DESK_SIDE", 18, 2), ("PC_SIDE", 18, 3), ("CUSHIONED_BENCH", 17, 4)]
    before = office(room(28, 12), *desk(2, 2, 1), *desk(6, 2, 1), *side_desk)
    before = paint_area(
        paint_area(before, Region(1, 1, 10, 10).tiles, "Web"), Region(11, 1, 16, 10).tiles, "API"
    )
    after = more_desks(before, library, 1, room_for_more_desks(Rooms(before), library.catalog, "API")).layout
    assert [kind for kind, _, _ in pieces(after) if kind.startswith("DESK")][-1] == "DESK_SIDE"


@settings(max_examples=10)
@given(st.sampled_from(sorted(styles())), st.integers(1, 3), st.integers(0, 3))
def test_a_team_that_shrinks_and_grows_again_has_its_desks_in_a_sound_office(library, style, count, seed):
    before, catalog = generated(library, style), library.catalog
    fewer = fewer_desks(
        before, library, count, room_for_more_desks(Rooms(before), catalog, "api").tiles, seed
    )
    again = more_desks(fewer, library, count, room_for_more_desks(Rooms(fewer), catalog, "api")).layout
    was, less, now = (count_by_area(each, computer_seats(each, catalog)) for each in (before, fewer, again))
    assert (was - less, now) == ({"api": count}, was)
    assert_sound(fewer, library)
    assert_sound(again, library)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_room_grows_far_enough_for_an_aisle_beside_its_new_desks(library, count):
    before = office("####### " + "#.....# " * 5, *desk(2, 2, 1))
    after = more_desks(before, library, count).layout
    seats = [(int(seat.col), int(seat.row)) for seat in computer_seats(after, library.catalog)]
    desks = feet_of((p for p in after.furniture if p.type.startswith(("DESK", "TABLE"))), library.catalog)
    assert len(seats) == count + 1
    assert all(after.is_floor(*step(tile, way)) for tile in (*seats, *desks) for way in (LEFT, RIGHT, DOWN))


def test_a_desk_stays_in_line_with_those_at_the_wall(library):
    kept = [*desk(3, 0, 1), *desk(3, 4, 1)]
    assert pieces(fewer_desks(office(room(13, 10), *kept, *desk(7, 4, 1)), library, 1, ALL, 0)) == kept


@pytest.mark.parametrize(("cols", "rows", "count"), [(16, 10, 3), (13, 9, 2), (14, 11, 4)])
def test_a_desk_that_makes_way_stays_on_its_rug(library, cols, rows, count):
    before = on_rug(office(room(cols, rows), *desk(6, 3, 1)), Region(5, 2, 5, 5))
    after = more_desks(before, library, count).layout
    on_it = [bool(after.carpet(int(s.col), int(s.row))) for s in computer_seats(after, library.catalog)]
    assert on_it[0] and (after.furniture[:3] == before.furniture or all(on_it))


def test_pairs_of_desks_that_were_thinned_out_come_back_as_they_were(library):
    pairs = [piece for row in (0, 4, 8) for col in (2, 5) for piece in desk(col, row, 1)]
    before = office(room(10, 14), ("PLANT", 4, 10), *pairs)
    fewer = fewer_desks(before, library, 3, ALL, 0)
    again, growth, _ = more_desks(fewer, library, 3)
    assert (growth, sorted(pieces(again))) == ((0, 0), sorted(pieces(before)))


def test_a_half_empty_table_takes_people_before_another_is_added(library):
    places = [
        piece for row in (4, 6) for piece in (("PC_SIDE:left", 6, row - 1), ("CUSHIONED_BENCH", 7, row))
    ]
    before = office(room(20, 12), ("TABLE_FRONT", 4, 3), *places)
    after = more_desks(before, library, 3).layout
    seats = {(seat.col, seat.row) for seat in computer_seats(after, library.catalog)}
    assert seats == {(7, 4), (7, 6), (3, 4), (3, 6), (5, 7)}
    assert len(more_desks(before, library, 3, seed=1).layout.furniture) > len(after.furniture)


def test_a_rug_stays_under_a_table_that_new_desks_join_to_the_wall(library):
    old = [*desk(3, 4, 1), *desk(9, 4, 1)]
    before = on_rug(office(room(15, 11), *old), Region(2, 3, 11, 5))

    def add(layout, floor):
        return layout.with_(furniture=office(room(15, 11), *old, *desk(3, 1, 1)).furniture)

    after = on_larger_rug(before, library.catalog, Rooms(before).rooms[0].tiles, add)
    assert (len(after.furniture), rug_of(after)) == (9, Region(2, 3, 11, 5))


@pytest.mark.parametrize(("row", "is_crowded"), [(5, True), (6, False)])
def test_a_desk_right_behind_a_chair_crowds_it(library, row, is_crowded):
    before, after = (office(room(9, 12), *desk(2, 2, 1), *more) for more in ([], desk(2, row, 1)))
    assert crowds_chairs(before, after, library.catalog) == is_crowded


def test_a_room_grows_by_the_border_of_its_rug_too(library):
    before = on_rug(office(room(12, 8), *desk(3, 2, 1), *desk(6, 2, 1)), Region(2, 1, 8, 5))
    after = more_desks(before, library, 3, Rooms(before).rooms[0]).layout
    feet = feet_of((p for p in after.furniture if library.catalog.get(p.type).is_chair), library.catalog)
    assert len(feet) == 5 and all(after.carpet(*step(tile, DOWN)) for tile in feet)


def test_an_aisle_matters_more_than_the_border_of_a_rug(library):
    before = on_rug(office(room(11, 9), *desk(3, 3, 1)), Region(2, 2, 5, 5))
    assert desk_places(more_desks(before, library, 1, Rooms(before).rooms[0]).layout) == [(2, 3), (6, 3)]
