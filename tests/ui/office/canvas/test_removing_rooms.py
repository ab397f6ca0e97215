"""Taking a room away."""

import pytest

from tests.asset_manager.office.edits.conftest import WING
from tests.builders import room
from tests.ui.office.canvas.conftest import TWO, point_at, with_room, with_team


def test_removing_a_room_is_shown_first_and_asks_about_its_furniture(open_tab, dialogs):
    tab = with_team(open_tab, ("BIN", 1, 1), ("BIN", 8, 1))
    point_at(tab, "Remove")
    assert (len(tab.canvas.feedback.preview.furniture), tab.steps) == (1, [])
    dialogs.click("Cancel")
    tab.keys("Del")
    assert dialogs.texts == ["Remove the room with its 1 item? No room is left for Web."]
    assert tab.layout is tab.start and tab.state.room
    dialogs.click("Remove")
    tab.button("Remove")
    assert tab.plan == room(6, 7)
    assert (tab.pieces, tab.steps, tab.state.room) == ([("BIN", 3, 1)], ["Remove room"], None)
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_an_empty_room_goes_unasked_but_the_last_one_stays(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.keys("Del")
    tab.drag((2, 3))
    tab.keys("Del")
    assert (tab.steps, tab.status) == (
        ["Remove room"],
        "This is the only room. Clear takes out its furniture.",
    )


def test_a_removal_that_parts_the_office_points_to_merge(open_tab):
    tab = open_tab(
        plan="################ #....#....#....# "
        + "#..............# " * 2
        + "#....#....#....# "
        + "#" * 16
        + " _____#....#_____" * 3
        + " _____######_____"
    )
    tab.keys("W")
    tab.drag((7, 2))
    point_at(tab, "Remove")
    assert "Merge would keep the way open." in tab.canvas.feedback.note


def test_the_grid_shrinks_with_a_removed_room_but_keeps_its_margin(open_tab):
    tab = with_room(open_tab, plan=" ".join(["_" * 13] + [f"{row}__" for row in TWO.split()]))
    tab.drag((7, 3))
    point_at(tab, "Remove")
    assert tab.canvas.feedback.preview.cols == 13
    tab.button("Remove")
    assert tab.plan.split() == ["_" * 8] + [f"{row}__" for row in room(6, 7).split()]


@pytest.mark.parametrize(("col", "warns"), [(2, True), (7, False)])
def test_a_removal_says_if_it_takes_the_front_door(open_tab, col, warns):
    tab = open_tab(plan="########### #....#....# #.........# #.........# #....#....# ##..#######")
    tab.keys("W")
    tab.drag((col, 2))
    tab.keys("Del")
    assert tab.steps == ["Remove room"] and ("The front door goes with it." in tab.status) is warns


def test_a_room_that_is_cut_is_removed_once_agreed_and_can_be_pasted(open_tab, dialogs):
    tab = with_team(open_tab, ("BIN", 1, 1), ("CACTUS", 8, 1))
    dialogs.click("Cancel")
    tab.keys("Ctrl+X")
    assert tab.layout is tab.start
    dialogs.click("Remove")
    tab.keys("Ctrl+X")
    assert (tab.plan, tab.steps) == (room(6, 7), ["Remove room"])
    tab.keys("Ctrl+V")
    assert [placed.type for placed in tab.state.held.furniture] == ["BIN"]


def test_the_question_tells_of_a_corridor_that_goes_too(open_tab, dialogs):
    tab = open_tab(("BIN", 12, 8), plan=" ".join(WING))
    tab.keys("W")
    tab.drag((12, 2))
    dialogs.click("Remove")
    tab.keys("Del")
    assert dialogs.texts == [
        "Remove the room with its 1 item? The end of the corridor goes too, as it led only there."
    ]
    assert (tab.layout.cols, tab.steps) == (10, ["Remove room"])


def test_the_row_above_the_back_wall_stays_when_the_furniture_that_reached_into_it_goes(open_tab, dialogs):
    tab = open_tab(("LARGE_PLANT", 7, 0), plan=f"{'_' * 11} {TWO}")
    tab.keys("W")
    tab.drag((7, 4))
    dialogs.click("Remove")
    tab.keys("Del")
    assert tab.plan == f"{'_' * 6} {room(6, 7)}"
