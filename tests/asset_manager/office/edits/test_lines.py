import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager.errors import AssetError
from asset_manager.generator.styles import styles
from asset_manager.office.edits.line_deletion import delete_line
from asset_manager.office.edits.lines import Line, insert_line
from tests.asset_manager.office.edits.conftest import desk, generated, pieces, problems
from tests.builders import office, room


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


def test_a_counter_stays_in_line_with_its_neighbours_when_the_wall_behind_it_is_deleted(catalog):
    plan = "######## #......# #......# ######## #......# #......# #......# ########"
    layout = office(plan, ("DESK_FRONT", 1, 3), ("PC_FRONT_OFF", 2, 3), ("PLANT", 4, 3))
    after = delete_line(layout, catalog, Line.ROW, 3).layout
    assert pieces(after) == [("DESK_FRONT", 1, 2), ("PC_FRONT_OFF", 2, 2), ("PLANT", 4, 2)]


def test_a_desk_that_finds_no_place_is_lost_with_its_chair_and_no_other_seat(catalog):
    layout = office(room(5, 8), *desk(1, 1, 1), ("CUSHIONED_BENCH", 1, 5))
    after, lost, *_ = delete_line(layout, catalog, Line.COLUMN, 3)
    assert ([placed.type for placed in lost], pieces(after)) == (
        ["DESK_FRONT", "PC_FRONT_OFF", "CUSHIONED_BENCH"],
        [("CUSHIONED_BENCH", 1, 5)],
    )
