import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from asset_manager.office.edits.room_size import Resized
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import TWO, with_room
from ui.office.resizing import others_note


@pytest.mark.parametrize(("row", "size", "verb"), [(8, "4×7", "grow"), (5, "4×4", "shrink")])
def test_a_wall_says_that_the_rooms_in_line_change_with_it(open_tab, row, size, verb):
    tab = with_room(open_tab, plan=TWO)
    tab.drag((2, 6), (2, row), release=False)
    note = f"The rooms in line with it {verb} too."
    assert tab.canvas.note.text() == f"{size}. {note} With Shift, only this wall moves."
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((2, row)))
    assert tab.status == f"Done: Resize room. {note}"


def test_a_shrinking_room_keeps_furniture_from_before_its_door_or_says_so(open_tab):
    plan = (
        "############## " + "#......#.....# " * 2 + "#............# " * 2 + "#......#.....# " * 4 + "#" * 14
    )
    tab = open_tab(("TABLE_FRONT", 9, 1), plan=plan)
    tab.keys("W")
    tab.drag((12, 7))
    tab.drag((13, 7), (11, 7))
    ((_, col, row),) = tab.pieces
    assert (col, row > 3, tab.status) == (8, True, "Done: Resize room. Furniture is moved aside.")
    tab = open_tab(("TABLE_FRONT", 7, 1), plan=TWO)
    tab.keys("W")
    tab.drag((6, 5))
    tab.drag((10, 5), (9, 5))
    assert tab.status == "Done: Resize room. Furniture now stands before a door."


@pytest.mark.parametrize(
    ("alone", "note"), [(3, "Only this wall moves."), (1, "The wall moves alone for a part of the way.")]
)
def test_only_a_wall_that_went_all_the_way_alone_is_said_to_have(alone, note):
    assert others_note(Resized(office(room(4, 4)), distance=-3, alone=alone)) == note


def test_it_is_said_when_a_longer_wall_moves_and_takes_furniture_aside(open_tab):
    plan = "########## #..#.....# #........# ####.....# #........# #..#.....# ##########"
    tab = with_room(open_tab, *[("BIN", col, 3) for col in (4, 6, 7, 8)], plan=plan)
    tab.drag((3, 1), (5, 1), modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert tab.status == "Done: Resize room. The next room's whole wall moves. Furniture is moved aside."


def test_it_is_said_when_a_picture_has_no_place_but_behind_furniture(open_tab):
    tab = with_room(open_tab, ("PLANT", 1, 0), *(("CLOCK", col, -1) for col in (2, 3, 4)), plan=room(6, 7))
    tab.drag((5, 4), (4, 4))
    assert tab.status == "Done: Resize room. Furniture now hides Wall Clock."


def test_a_sofa_that_comes_to_face_a_computer_is_named(open_tab):
    tab = with_room(
        open_tab, ("SOFA_SIDE", 1, 3), ("SMALL_TABLE_SIDE", 5, 2), ("PC_SIDE", 5, 3), plan=room(7, 8)
    )
    tab.drag((6, 1), (5, 1))
    assert "Agents will work on Sofa, as electronics now stand before it." in tab.status


def test_no_distance_is_claimed_for_the_rooms_in_line_as_some_may_end_sooner():
    resized = Resized(office(room(4, 4)), distance=-18, alone=1, changes_others=True)
    assert (
        others_note(resized)
        == "The rooms in line with it shrink too, but for 1 tile of the way only this wall moves."
    )


def test_a_crowded_door_does_not_keep_a_hidden_picture_from_being_named():
    resized = Resized(office(room()), distance=-1, crowds_door=True, hidden=("Wall Clock",))
    assert others_note(resized) == "Furniture now stands before a door and hides Wall Clock."
