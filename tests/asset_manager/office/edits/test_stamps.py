import pytest

from asset_manager.office.edits.clipboard import Paste, clip
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.placing import row_spacing
from asset_manager.office.edits.room_clipping import clip_room
from asset_manager.office.edits.rooms import Rooms
from asset_manager.storage.stamps import read_stamps
from tests.asset_manager.office.edits.conftest import TWO, pieces, plan, problems
from tests.builders import office, room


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


@pytest.mark.parametrize(
    ("furniture", "across", "down"),
    [
        ([("DESK_FRONT", 2, 2), ("CUSHIONED_BENCH", 3, 4)], 3, 3),
        ([("CUSHIONED_CHAIR_SIDE", 1, 3), ("DESK_SIDE", 2, 2)], 3, 4),
        ([("CUSHIONED_CHAIR_SIDE", 1, 3)], 1, 1),
        ([("COFFEE_TABLE", 2, 2), ("CUSHIONED_BENCH", 2, 1), ("CUSHIONED_BENCH", 2, 4)], 3, 5),
    ],
)
def test_a_row_of_copies_leaves_an_aisle_behind_chairs_at_tables_and_between_cafe_tables(
    catalog, furniture, across, down
):
    clipping = clip(office(room(9, 9), *furniture), catalog, range(len(furniture)))
    assert [row_spacing(clipping, catalog, line) for line in (Line.COLUMN, Line.ROW)] == [across, down]


@pytest.mark.parametrize("front", ["", "############"])
def test_a_room_of_an_open_plan_leaves_its_neighbour_behind_and_gets_a_wall_as_a_stamp(catalog, front):
    layout = office(f"{'#' * 12} {'#..........# ' * 4}{front}")
    layout = paint_ground(layout, Region(6, 1, 5, 4).tiles, 3)
    left = Rooms(layout).at((1, 1))
    copy, stamp = (plan(clip_room(layout, catalog, left, walled=walled)) for walled in (False, True))
    assert copy == f"####### {'#....._ ' * 4}{front[:7]}".strip()
    assert stamp == f"####### {'#.....# ' * 4}{front[:7]}".strip()


def test_no_mug_of_a_built_in_stamp_is_at_the_right_end_of_a_desk_with_a_narrow_top(catalog):
    """The stock mug is drawn at the right edge of its tile, and would hang in the air there."""
    for stamp in read_stamps()[0]:
        placed = pieces(stamp.clipping)
        ends = {
            (col + catalog.get(kind).footprint_w - 1, row + down)
            for kind, col, row in placed
            if kind in ("DESK_FRONT", "COFFEE_TABLE")
            for down in (0, 1)
        }
        assert ends.isdisjoint((col, row) for kind, col, row in placed if kind == "COFFEE"), stamp.name
