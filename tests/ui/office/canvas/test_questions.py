import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import room
from tests.ui import driving
from tests.ui.office.canvas.conftest import choose, context_menu, highlight, point_at, with_room
from ui.office.canvas.picture import rect_of

FURNITURE = [*desk(2, 2, 1), *(("DOUBLE_BOOKSHELF", col, -1) for col in (1, 4, 7))]
STACKED = " ".join([room(12, 8), *room(12, 5).split()[1:]])


def in_view(tab, region):
    return tab.canvas.mapFromScene(rect_of(region)).boundingRect()


def while_asked(tab, dialogs, command, look):
    seen = []
    dialogs.then(lambda box: (seen.append(look(box)), box.reject()))
    driving.choose_menu(tab.window, f"office.{command}")
    assert tab.canvas.feedback.preview is None and tab.layout is tab.start
    return seen[0]


@pytest.mark.parametrize("command", ["fit_room", "furnish_lounge", "remove_room"])
def test_a_question_opens_clear_of_the_room(open_tab, dialogs, command):
    tab = with_room(open_tab, *FURNITURE, plan=STACKED)
    floor = in_view(tab, tab.state.room.box).translated(tab.canvas.viewport().mapToGlobal(QPoint()))
    box = while_asked(tab, dialogs, command, lambda box: box.frameGeometry())
    assert tab.window.geometry().contains(box) and not box.intersects(floor)
    box.moveCenter(tab.window.geometry().center())
    assert box.intersects(floor)


def test_a_close_view_shows_the_whole_result_until_the_answer(open_tab, dialogs):
    tab = with_room(open_tab, *FURNITURE, plan=STACKED)
    canvas, floor = tab.canvas, rect_of(tab.state.room.box)
    canvas.look_at(floor.center(), 12)
    seen = while_asked(tab, dialogs, "furnish_lounge", lambda _: (canvas.is_in_view(floor), canvas.feedback))
    assert seen[0] and seen[1].preview.furniture != tab.layout.furniture
    assert canvas.zoom == 12 and not canvas.is_in_view(floor)


def test_remove_outlines_no_room_that_stays(open_tab, dialogs):
    wall, floor = "#" * 19 + " ", "#.....#.....#.....# "
    tab = open_tab(*desk(7, 2, 1), plan=(wall + floor * 2 + f"#{'.' * 17}# " + floor * 3 + wall).strip())
    tab.keys("W")
    tab.drag((10, 5))
    point_at(tab, "Remove")
    assert tab.canvas.feedback.preview.is_floor(9, 3) and not tab.canvas.feedback.room.edges
    shown = while_asked(tab, dialogs, "remove_room", lambda _: tab.canvas.feedback)
    assert (shown.preview, shown.room, len(shown.losses)) == (tab.layout, tab.state.room, 3)


def test_the_note_of_a_preview_keeps_off_the_back_wall(open_tab):
    tab = with_room(open_tab, *FURNITURE, plan=STACKED)
    canvas, wall = tab.canvas, Region(1, -1, 10, 2)
    canvas.pan(canvas.viewport().rect().topRight() - in_view(tab, wall).topRight())
    point_at(tab, "Kitchen")
    assert canvas.note.isVisible() and not canvas.note.geometry().intersects(in_view(tab, wall))


def test_a_room_furnished_anew_as_a_kitchen_gets_a_kitchens_floor_in_the_same_step(open_tab, dialogs):
    tab = with_room(open_tab, *FURNITURE, ("DESK_FRONT", 3, 7), ("DESK_FRONT", 6, 7), plan=STACKED)
    tab.state.commit("Paint", before := paint_ground(tab.layout, Region(1, 8, 10, 3).tiles, 9))
    dialogs.click("Replace")
    tab.button("Kitchen")
    assert tab.layout.tile(5, 4) == 9 != before.tile(5, 4)
    tab.keys("Ctrl+Z")
    assert tab.layout is before


@pytest.mark.parametrize("is_painted", [False, True])
def test_an_empty_room_gets_a_kitchens_floor_unless_it_has_one_of_its_own(open_tab, is_painted):
    tab = with_room(open_tab, plan=STACKED)
    if is_painted:
        tab.state.commit("Paint", paint_ground(tab.layout, tab.state.room.tiles, 2))
    before = tab.layout
    tab.button("Kitchen")
    assert (tab.layout.tile(5, 4) == before.tile(5, 4)) == is_painted
    assert tab.layout.tile(5, 9) == before.tile(5, 9)


def for_each_button(dialogs, look):
    """Points at each button of the next question, and then presses Esc."""
    seen = {}

    def answer(box):
        for button in box.buttons():
            QTest.mouseMove(box.windowHandle(), button.mapTo(box, button.rect().center()))
            seen[button.text()] = look()
        QTest.keyClick(box, Qt.Key.Key_Escape)

    dialogs.then(answer)
    return seen


# The last point is on a grid that has lost a column at its left by then.
@pytest.mark.parametrize("drag", [None, ((8, 3), (5, 3)), ((0, 3), (2, 3))])
def test_each_answer_about_full_walls_shows_its_width_and_esc_changes_nothing(open_tab, dialogs, drag):
    tab = with_room(open_tab, *(("DOUBLE_BOOKSHELF", col, -1) for col in (1, 3, 5)), plan=room(9, 8))
    seen = for_each_button(dialogs, lambda: sum(tab.canvas.feedback.preview.is_floor(c, 3) for c in range(9)))
    if drag:
        tab.drag(*drag)
    else:
        tab.field("Room width", QSpinBox).setFocus()
        for key in ("Ctrl+A", "4", "Return"):
            driving.press(key)
    assert seen == {"Take down": 4, "Leave up": 6, "Cancel": 7}
    assert tab.layout is tab.start and tab.steps == [] and tab.state.room.box.cols == 7


def test_a_close_view_holds_still_between_the_answers(open_tab, dialogs):
    tab = with_room(open_tab, *FURNITURE, plan=room(12, 8))
    tab.canvas.look_at(rect_of(tab.state.room.box).center(), 12)
    seen = for_each_button(dialogs, lambda: tab.canvas.viewpoint)
    driving.choose_menu(tab.window, "office.fit_room")
    assert seen["Take out"] == seen["Shrink less"] == seen["Cancel"] != tab.canvas.viewpoint


@pytest.mark.parametrize("row", ["Insert column", "Delete column"])
def test_a_close_view_stays_at_the_column_that_was_clicked(open_tab, row):
    tab = with_room(open_tab, plan=room(40, 8))
    tab.canvas.look_at(rect_of(Region(5, 4, 1, 1)).center(), 8)
    before = tab.canvas.viewpoint
    highlight(menu := context_menu(tab, (5, 4)), "Columns and rows")
    QTest.keyClick(menu, Qt.Key.Key_Right)
    highlight(rows := QApplication.activePopupWidget(), row)
    assert tab.canvas.feedback.preview and tab.canvas.viewpoint == before
    choose(tab, rows, row)
    assert tab.steps == [row] and tab.canvas.viewpoint == before


def test_the_selected_rooms_old_outline_is_not_drawn_over_a_new_column(open_tab):
    tab = with_room(open_tab, *FURNITURE, plan=STACKED)
    highlight(menu := context_menu(tab, (8, 4)), "Columns and rows")
    assert tab.canvas.outlined_room.box.cols == 10
    QTest.keyClick(menu, Qt.Key.Key_Right)
    highlight(rows := QApplication.activePopupWidget(), "Insert column")
    assert tab.canvas.outlined_room is None
    choose(tab, rows, "Insert column")
    assert tab.canvas.outlined_room.box.cols == 11


def test_a_cleared_kitchen_gives_up_its_floor_when_it_is_furnished_for_work(open_tab):
    tab = with_room(open_tab, ("DESK_FRONT", 1, 0), ("DESK_FRONT", 4, 0), *desk(3, 8, 1), plan=STACKED)
    tab.state.commit("Paint", paint_ground(tab.layout, tab.state.room.tiles, 9))
    tab.button("Clear")
    tab.button("Work")
    assert tab.layout.tile(5, 4) == tab.layout.tile(5, 9) != 9
