import pytest

from asset_manager.layout.model import Carpet
from asset_manager.office.edits.closing_up import closed_up, table_groups
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet
from asset_manager.office.edits.lines import Line, splice, straight
from asset_manager.office.edits.rooms import RIGHT, Rooms
from tests.asset_manager.office.edits.conftest import desk, pieces, resized
from tests.builders import office, room


def desk_columns(layout):
    return [col for kind, col, _ in pieces(layout) if kind == "DESK_FRONT"]


def stretched(layout, catalog):
    """By four columns between the desks."""
    after = splice(layout, catalog, Line.COLUMN, straight(layout, Line.COLUMN, 6), 4)
    (groups,) = table_groups(layout, catalog, Rooms(layout).rooms, Line.COLUMN)
    return desk_columns(closed_up(layout, after, catalog, groups, Line.COLUMN))


@pytest.mark.parametrize(
    ("columns", "after"),
    [
        pytest.param((3, 7), [5, 9], id="in the middle"),
        pytest.param((1, 7), [1, 7], id="at the left wall"),
        pytest.param((3, 9), [7, 13], id="at the right wall"),
        pytest.param((1, 9), [1, 13], id="each at its own wall"),
    ],
)
def test_desks_that_new_floor_has_parted_come_together_again(catalog, columns, after):
    layout = office(room(13, 9), *(piece for col in columns for piece in desk(col, 2, 1)))
    assert stretched(layout, catalog) == after


def test_they_stay_where_they_would_leave_a_rug(catalog):
    layout = office(room(13, 9), *desk(3, 2, 1), *desk(7, 2, 1))
    assert stretched(paint_carpet(layout, Region(2, 1, 4, 5).tiles, Carpet.of(variant=0)), catalog) == [3, 11]


def test_they_move_less_rather_than_up_to_other_furniture(catalog):
    layout = office(room(13, 9), *desk(3, 2, 1), *desk(7, 2, 1), ("POT", 6, 4))
    assert stretched(layout, catalog) == [3, 7]


def test_a_drag_keeps_the_desks_of_the_room_in_line_together(catalog):
    upper, lower = "#####...##### ", "#...........# "
    plan = f"{'#' * 13} {upper * 3}######.###### {lower * 6}{'#' * 13}"
    layout = office(plan, *desk(2, 4, 1), *desk(8, 4, 1))
    first, second = desk_columns(resized(layout, catalog, (6, 2), RIGHT, 4).layout)
    assert second - first == 6
