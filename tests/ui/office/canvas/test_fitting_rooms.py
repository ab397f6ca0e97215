import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from asset_manager.office.edits.rooms import floor_tiles
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import room
from tests.ui import driving
from tests.ui.office.canvas.conftest import point_at, with_room


def test_fit_is_shown_first_is_one_step_and_keeps_the_room_selected(open_tab):
    tab = with_room(open_tab, *desk(4, 3, 1), plan=room(12, 10))
    tab.drag((9, 7))
    point_at(tab, "Fit")
    shown = tab.canvas.feedback.preview
    assert (tab.canvas.note.text(), tab.steps) == ("Preview: Shrink to fit. It becomes 5×6.", [])
    tab.button("Fit")
    assert (tab.plan, tab.pieces, tab.steps) == (room(7, 8), desk(2, 2, 1), ["Shrink to fit"])
    assert len(floor_tiles(shown)) == 30
    assert tab.state.room.box.cols == 5
    tab.button("Fit")
    assert tab.status == "The room fits its furniture already."
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start and tab.state.room.box.cols == 10


@pytest.mark.parametrize(
    ("answer", "cols", "pieces"), [("Take out", 7, 5), ("Shrink less", 8, 6), ("Cancel", 12, 6)]
)
def test_fit_asks_before_it_takes_down_wall_items(open_tab, dialogs, answer, cols, pieces):
    shelves = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7)]
    tab = with_room(open_tab, *desk(2, 2, 1), *shelves, plan=room(12, 8))
    dialogs.click(answer)
    driving.choose_menu(tab.window, "office.fit_room")
    assert dialogs.texts[0].endswith("Take out Wall Bookcase in this room?")
    assert (tab.layout.cols, len(tab.pieces)) == (cols, pieces)


def test_the_result_shows_behind_fits_question(open_tab, dialogs):
    shelves = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7)]
    tab, shown = with_room(open_tab, *desk(2, 2, 1), *shelves, plan=room(12, 8)), []
    dialogs.then(lambda box: (shown.append(tab.canvas.feedback.preview), box.reject()))
    driving.choose_menu(tab.window, "office.fit_room")
    assert len(shown[0].furniture) == 5
    assert tab.canvas.feedback.preview is None and tab.layout is tab.start


def test_remove_desks_points_to_fit_if_it_leaves_much_floor(open_tab):
    tab = with_room(open_tab, *desk(2, 2, 1), *desk(6, 2, 1), *desk(10, 2, 1), plan=room(15, 8))
    tab.button("Remove desks")
    assert tab.status.endswith("Fit may give up spare floor.")
    tab.button("Fit")
    assert (tab.plan, tab.pieces) == (room(7, 8), desk(2, 2, 1))


def test_shrink_less_is_offered_only_if_the_room_can(open_tab, dialogs):
    shelves = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 3, 5)]
    tab, offered = with_room(open_tab, *desk(2, 2, 1), *shelves, plan=room(8, 8)), []
    dialogs.then(lambda box: (offered.extend(button.text() for button in box.buttons()), box.reject()))
    driving.choose_menu(tab.window, "office.fit_room")
    assert sorted(offered) == ["Cancel", "Take out"]


@pytest.mark.parametrize("by_mouse", [True, False])
def test_each_button_of_a_question_shows_its_own_result(open_tab, dialogs, by_mouse):
    shelves = [("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7)]
    tab, shown = with_room(open_tab, *desk(2, 2, 1), *shelves, plan=room(12, 8)), {}

    def look(box):
        box.activateWindow()
        QTest.qWaitForWindowActive(box)
        for button in box.buttons():
            if by_mouse:
                QTest.mouseMove(box.windowHandle(), button.mapTo(box, button.rect().center()))
            else:
                QTest.keyClick(box.focusWidget(), Qt.Key.Key_Tab)
            shown[(button if by_mouse else box.focusWidget()).text()] = tab.canvas.feedback
        QTest.mouseMove(box.windowHandle(), QPoint(2, 2))
        shown["afterwards"] = tab.canvas.feedback
        box.reject()

    dialogs.then(look)
    driving.choose_menu(tab.window, "office.fit_room")
    counts = {text: len(feedback.preview.furniture) for text, feedback in shown.items()}
    assert counts == {"Take out": 5, "Shrink less": 6, "Cancel": 6, "afterwards": 5}
    assert shown["Shrink less"].room.box.cols == 6 and shown["Cancel"].preview is tab.start
    assert list(shown["Cancel"].losses) == [tab.canvas.picture.footprint(5)]
    assert not tab.canvas.feedback.losses
