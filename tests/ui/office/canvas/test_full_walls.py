import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from tests.builders import room
from tests.ui import driving
from tests.ui.office.canvas.conftest import types, with_room

SHELVES = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 3, 5)]


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize(("answer", "cols", "shelves"), [("Take down", 6, 2), ("Leave up", 8, 3)])
def test_a_full_wall_loses_its_newest_item_if_the_user_agrees(
    open_tab, dialogs, by_keys, answer, cols, shelves
):
    tab = with_room(open_tab, *SHELVES, ("BIN", 1, 3), plan=room(9, 8))
    dialogs.click(answer)
    if by_keys:
        tab.field("Room width", QSpinBox).setFocus()
        for key in ("Ctrl+A", "4", "Return"):
            driving.press(key)
    else:
        tab.drag((8, 3), (5, 3))
    assert dialogs.texts == ["The walls are too full to go further. Take down Wall Bookcase in this room?"]
    assert (tab.layout.cols, tab.pieces) == (cols, [*SHELVES[:shelves], ("BIN", 1, 3)])
    assert ("It takes down 1 item." in tab.status) == (answer == "Take down")
    assert tab.status.endswith("It goes no further: The walls are too full.") == (answer == "Leave up")
    assert tab.steps == ["Resize room"] and tab.canvas.feedback.preview is None
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_the_question_counts_like_items(open_tab, dialogs):
    tab = with_room(open_tab, *SHELVES, plan=room(9, 8))
    dialogs.click("Take down")
    tab.drag((8, 3), (4, 3))
    assert dialogs.texts == [
        "The walls are too full to go further. Take down 2 × Wall Bookcase in this room?"
    ]


def test_the_question_says_which_room_loses_its_items(open_tab, dialogs):
    wall, rows = "#" * 8 + " ", "#......# " * 5
    lounge = [("DOUBLE_BOOKSHELF", col, 5) for col in (1, 3, 5)] + [
        ("SOFA_FRONT", 1, 8),
        ("COFFEE_TABLE", 1, 9),
    ]
    tab = with_room(open_tab, *lounge, plan=f"{wall}{rows}{wall}{rows}{wall}")
    dialogs.click("Take down")
    tab.drag((7, 3), (5, 3))
    assert dialogs.texts[0].endswith("Take down Wall Bookcase in the lounge?")


def test_the_preview_behind_the_question_lies_where_a_left_wall_ends_up(open_tab, dialogs):
    tab, shown = with_room(open_tab, *SHELVES, ("BIN", 7, 3), plan=room(9, 8)), []

    def look(dialog):
        shown.append(tab.position(types(tab.canvas.feedback.preview)[-1][1:]))
        driving.click_button(dialog, "Take down")

    bin_at, last = tab.position((7, 3)), tab.position((3, 3))
    dialogs.then(look)
    QTest.mousePress(tab.canvas.viewport(), driving.LEFT, pos=tab.position((0, 3)))
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=last)
    assert tab.layout.cols == 6
    assert shown == [bin_at] == [tab.position(tab.pieces[-1][1:])]
