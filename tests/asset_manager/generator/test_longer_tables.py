import pytest

from asset_manager.art.tint import Tint
from asset_manager.generator.desks import NoRoomError
from asset_manager.generator.longer_tables import lengthen_tables
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.spare_places import fill_spare_places
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.grouping import seating_groups
from tests.asset_manager.generator.test_making_way import ALL, desk_places, on_rug, rug_of
from tests.asset_manager.office.edits.conftest import desk, pieces
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats

TABLE_OF_THREE = [
    ("TABLE_FRONT", 3, 2),
    ("CUSHIONED_BENCH", 4, 2),
    ("PC_BACK", 4, 2),
    ("CUSHIONED_BENCH", 2, 4),
    ("PC_SIDE", 3, 3),
    ("CUSHIONED_BENCH", 6, 4),
    ("PC_SIDE:left", 5, 3),
]


def table_rows(layout):
    return sorted(row for kind, _, row in pieces(layout) if kind == "TABLE_FRONT")


def test_a_table_gets_a_second_one_and_a_longer_rug_rather_than_make_the_room_grow(library):
    before = on_rug(office(room(9, 12), *TABLE_OF_THREE), Region(2, 2, 5, 5))
    after, growth, _ = more_desks(before, library, 3)
    assert (growth, table_rows(after), rug_of(after)) == ((0, 0), [2, 5], Region(2, 2, 5, 8))
    assert len(computer_seats(after, library.catalog)) == 6
    assert_sound(after, library)


def test_a_rug_may_grow_under_a_plant_at_its_corner(library):
    before = on_rug(office(room(9, 12), *TABLE_OF_THREE, ("POT", 6, 9)), Region(2, 2, 5, 5))
    assert rug_of(more_desks(before, library, 3).layout) == Region(2, 2, 5, 8)


def test_no_table_is_made_longer_than_two(library):
    with pytest.raises(NoRoomError):
        lengthen_tables(office(room(9, 30), *TABLE_OF_THREE), library, 14, ALL)


def test_no_table_comes_to_stand_half_on_a_rug(library):
    before = on_rug(office(room(9, 12), *TABLE_OF_THREE), Region(2, 2, 5, 5))
    with pytest.raises(NoRoomError):
        lengthen_tables(before, library, 3, ALL)


def test_a_row_of_desks_goes_on_without_a_gap_if_there_is_no_room_for_one(library):
    before = office(room(11, 6), *desk(1, 0, 1), *desk(4, 0, 1))
    after, growth, _ = more_desks(before, library, 1)
    assert (growth, desk_places(after)) == ((0, 0), [(1, 0), (4, 0), (7, 0)])
    assert_sound(after, library)


def test_a_room_that_must_grow_anyway_seats_nobody_at_its_full_table(library):
    before = office(room(9, 9), *TABLE_OF_THREE)
    assert fill_spare_places(before, library, 9, ALL)[1] > 0
    after, growth, _ = more_desks(before, library, 4)
    (own,) = (group for group in seating_groups(after, library.catalog) if 0 in group)
    assert growth != (0, 0) and len(own) == 4


def test_a_room_that_grows_makes_its_table_longer_rather_than_take_other_desks(library):
    before = office(room(9, 8), *TABLE_OF_THREE)
    after, growth, _ = more_desks(before, library, 3)
    assert growth == (0, 4) and len(seating_groups(after, library.catalog)) == 1
    assert_sound(after, library)


def test_no_row_of_desks_runs_on_from_the_head_of_a_table_past_its_chairs(library):
    head = ("DESK_FRONT", 3, 2), ("CUSHIONED_CHAIR_FRONT", 4, 2), ("PC_BACK", 4, 2)
    side = ("TABLE_FRONT", 3, 3), ("PC_SIDE:left", 5, 3), ("CUSHIONED_CHAIR_SIDE:left", 6, 4)
    with pytest.raises(NoRoomError):
        lengthen_tables(office(room(16, 9), *head, *side), library, 1, ALL)


def test_no_stool_is_put_where_its_computer_would_hide_it(library):
    before = office(room(9, 9), ("TABLE_FRONT", 3, 2), *TABLE_OF_THREE[3:5])
    after, added = fill_spare_places(before, library, 6, ALL, half_empty=True)
    assert added >= 3 and not any(kind == "PC_BACK" for kind, _, _ in pieces(after))


def test_a_tinted_table_gets_no_end_of_another_colour(library):
    plain = office(room(12, 10), *TABLE_OF_THREE, *desk(8, 1))
    grey = swapped(plain, {0: plain.furniture[0].with_(color=Tint.of(s=-100))})
    assert ("DESK_FRONT", 3, 5) in pieces(lengthen_tables(plain, library, 1, ALL))
    with pytest.raises(NoRoomError):
        lengthen_tables(grey, library, 1, ALL)
