import pytest

from asset_manager.layout.model import Carpet
from asset_manager.office.edits.closing_up import closed_up, table_groups, with_corners_whole
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region, shifted
from asset_manager.office.edits.ground import paint_carpet
from asset_manager.office.edits.lines import Line, splice, straight
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, RIGHT, Rooms, step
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


CORNER = ("PLANT", 8, 4), ("LARGE_PLANT", 7, 5)


@pytest.mark.parametrize(("line", "place", "shift"), [(Line.ROW, 5, (0, 3)), (Line.COLUMN, 6, (3, 0))])
def test_a_plant_behind_a_tree_stays_with_it_in_the_corner(catalog, line, place, shift):
    layout = office(room(10, 9), *CORNER)
    wider = splice(layout, catalog, line, straight(layout, line, place), 3)
    parted = swapped(wider, {0: layout.furniture[0], 1: shifted(layout.furniture[1], *shift)})
    after = with_corners_whole(layout, parted, catalog, Rooms(layout).rooms, line)
    assert pieces(after) == [(kind, col + shift[0], row + shift[1]) for kind, col, row in CORNER]


def test_a_run_of_cupboards_from_wall_to_wall_may_be_parted(catalog):
    layout = office(room(6, 8), ("SMALL_TABLE_FRONT", 1, 2), ("SMALL_TABLE_FRONT", 3, 2))
    after = splice(layout, catalog, Line.COLUMN, straight(layout, Line.COLUMN, 2), 3)
    assert with_corners_whole(layout, after, catalog, Rooms(layout).rooms, Line.COLUMN) is after


@pytest.mark.parametrize("way", [RIGHT, DOWN])
def test_a_corner_follows_a_wall_that_moves_alone(catalog, way):
    layout = office(room(10, 9), *CORNER, ("SMALL_TABLE_SIDE", 8, 0))
    (found,) = Rooms(layout).rooms
    after = EdgeMove(layout, catalog, found, found.outermost_edge(way), alone=True).by(3).layout
    cols, rows = step((0, 0), way, 3)
    corner = [(kind, col + cols, row + rows) for kind, col, row in CORNER]
    assert pieces(after) == [*corner, ("SMALL_TABLE_SIDE", 8 + cols, 0)]
