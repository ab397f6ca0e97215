import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider, QSpinBox

from tests.builders import room
from tests.offices import computer_seats
from tests.ui.driving import (
    LEFT,
    choose_menu,
    click_button,
    click_row,
    drop,
    named,
    press,
    reactivate,
    type_into,
)
from ui.state.refs import ENTRY_MIME, ItemRef

SHIFT = Qt.KeyboardModifier.ShiftModifier
STATION = ("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("BIN", 8, 6)


def test_placing_shows_why_it_is_refused_and_turns_and_switches(open_tab, window, workspace):
    tab = open_tab(("BIN", 2, 3))
    window.library.setFocus()
    workspace.place_requested.emit("PC_FRONT_OFF")
    tab.hover((2, 2))
    assert tab.canvas.hasFocus()
    assert (tab.canvas.note.isVisible(), tab.canvas.note.text()) == (True, "Wastebasket is in the way.")
    tab.drag((2, 2))
    assert (tab.steps, tab.status) == ([], "Wastebasket is in the way.")
    tab.keys("T")
    tab.drag((4, 2))
    tab.keys("T", "R")
    tab.drag((5, 2))
    tab.keys("Esc")
    tab.drag((6, 2))
    assert tab.pieces[1:] == [("PC_FRONT_ON_1", 4, 2), ("PC_SIDE", 5, 2)]


def test_a_wall_item_is_held_by_its_bottom_row(open_tab, workspace):
    tab = open_tab()
    workspace.place_requested.emit("CLOCK")
    tab.drag((3, 3))
    assert "must hang on a wall" in tab.status
    tab.drag((3, 0))
    assert tab.pieces == [("CLOCK", 3, -1)]


def test_a_drop_from_the_library_places_once(open_tab):
    tab = open_tab()
    mime = QMimeData()
    mime.setData(ENTRY_MIME, b"BIN")
    for tile in ((3, 3), (0, 0)):
        drop(tab.canvas.viewport(), mime, tab.position(tile))
    assert (tab.pieces, tab.state.held) == ([("BIN", 3, 3)], None)
    assert "must stand on floor" in tab.status


def test_band_and_shift_select(open_tab):
    tab = open_tab(("BIN", 2, 2), ("BIN", 3, 2), ("BIN", 6, 6))
    tab.drag((1, 1), (4, 3))
    assert tab.state.selected == [0, 1]
    tab.drag((6, 6), modifiers=SHIFT)
    tab.drag((2, 2), modifiers=SHIFT)
    assert tab.state.selected == [1, 2]
    tab.keys("Del")
    assert tab.pieces == [("BIN", 2, 2)]


def test_a_desk_carries_its_load_and_may_overlap_its_old_place(open_tab):
    tab = open_tab(*STATION)
    tab.drag((2, 3), (3, 3))
    tab.keys("Down")
    assert tab.pieces == [("DESK_FRONT", 3, 3), ("PC_FRONT_OFF", 4, 3), ("BIN", 8, 6)]
    assert [placed.uid for placed in tab.layout.furniture] == ["f-0", "f-1", "f-2"]


def test_a_move_is_refused_with_the_reason_or_cancelled(open_tab):
    tab = open_tab(*STATION)
    tab.drag((2, 3), (7, 6))
    assert tab.status == "Wastebasket is in the way."
    tab.drag((2, 3), (4, 4), release=False)
    tab.keys("Esc")
    QTest.mouseRelease(tab.canvas.viewport(), LEFT, pos=tab.position((4, 4)))
    assert tab.layout is tab.start


def test_many_turn_switch_and_duplicate_at_once(open_tab):
    tab = open_tab(("PC_FRONT_OFF", 2, 2), ("PC_FRONT_OFF", 3, 2), ("BIN", 4, 3))
    tab.keys("Ctrl+A", "R", "R", "Shift+R")
    assert [kind for kind, *_ in tab.pieces] == ["PC_SIDE", "PC_SIDE", "BIN"]
    tab.keys("Shift+R", "T", "Ctrl+D")
    assert tab.pieces[3:] == [("PC_FRONT_ON_1", 5, 2), ("PC_FRONT_ON_1", 6, 2), ("BIN", 7, 3)]
    assert (tab.state.selected, len({placed.uid for placed in tab.layout.furniture})) == ([3, 4, 5], 6)


def test_a_desk_and_its_chair_turn_as_one_and_come_full_circle(open_tab):
    tab = open_tab(
        ("DESK_FRONT", 3, 2), ("PC_FRONT_OFF", 4, 2), ("WOODEN_CHAIR_BACK", 4, 3), plan=room(11, 9)
    )
    tab.keys("Ctrl+A")
    facings = []
    for _ in range(4):
        tab.keys("R")
        facings += [seat.facing for seat in computer_seats(tab.layout, tab.state.catalog)]
    assert len(facings) == len(set(facings)) == 4
    assert (tab.layout.furniture, len(tab.steps)) == (tab.start.furniture, 4)


def test_the_warning_of_a_turn_goes_with_the_next_edit(open_tab):
    chairs = [("WOODEN_CHAIR_FRONT", 1, 1), ("WOODEN_CHAIR_FRONT", 12, 1)]
    tab = open_tab(("DESK_FRONT", 3, 1), ("WOODEN_CHAIR_BACK", 4, 2), *chairs, plan=room(14, 5))
    tab.drag((7, 1), (3, 3))
    tab.keys("R")
    assert tab.status == "This leaves no way to 1 seat."
    tab.keys("Right")
    assert "no way" not in tab.status


def test_a_group_with_no_room_to_turn_says_why(open_tab):
    tab = open_tab(("DESK_FRONT", 1, 0), ("WOODEN_CHAIR_BACK", 2, 1), plan=room(5, 4))
    tab.keys("Ctrl+A", "R")
    assert tab.steps == [] and tab.status.startswith("It cannot turn here.")


def test_a_rotation_that_would_not_fit_says_why(open_tab):
    tab = open_tab(("DESK_FRONT", 2, 2), ("BIN", 2, 5))
    tab.drag((3, 3))
    click_button(tab.editor, "Rotate")
    assert (tab.steps, tab.status) == ([], "Desk cannot turn here. Wastebasket is in the way.")


def test_the_form_moves_and_tints_several(open_tab):
    tab = open_tab(("BIN", 2, 2), ("BIN", 3.5, 4))
    tab.keys("Ctrl+A")
    type_into(tab.field("Column"), 4)
    assert tab.pieces == [("BIN", 4, 2), ("BIN", 5.5, 4)]
    type_into(tab.field("Row"), 40)
    assert (tab.field("Row").value(), tab.status) == (2, "Wastebasket would stick out of the office.")
    for _ in range(3):
        QTest.keyClick(tab.field("Hue", QSlider), Qt.Key.Key_Left)
    assert [placed.color.to_json() for placed in tab.layout.furniture] == [
        {"h": -3, "s": 0, "b": 0, "c": 0}
    ] * 2
    assert tab.steps == ["Move 2 items", "Tint 2 items"]
    tab.button("Colorize")
    type_into(tab.field("Hue", QSpinBox), 300)
    assert tab.layout.furniture[1].color.shade == (300, 0, 0, 0, True)
    tab.button("No tint")
    assert not tab.layout.furniture[0].has("color")


def test_cut_and_paste_between_offices(open_tab):
    source = open_tab(*STATION)
    source.drag((2, 3))
    source.keys("Ctrl+X")
    target = open_tab()
    target.keys("Ctrl+V")
    target.drag((5, 4))
    assert (source.pieces, target.pieces) == ([("BIN", 8, 6)], [("DESK_FRONT", 4, 4), ("PC_FRONT_OFF", 5, 4)])
    assert target.state.selected == [0, 1]


def test_a_region_is_copied_with_its_ground(open_tab):
    areas = [{"label": "A", "color": "#102030"}]
    source = open_tab(("BIN", 1, 0), plan="#...", areas=areas, areaTiles=[None, "A", None, None])
    source.keys("M")
    source.drag((0, 0), (2, 0))
    source.keys("Ctrl+C")
    target = open_tab(plan="_")
    target.keys("Ctrl+V")
    target.drag((0, 1))
    assert (target.plan, target.pieces) == ("___ #..", [("BIN", 1, 1)])
    assert (target.layout.areas, target.layout.area(1, 1)) == (source.layout.areas, "A")


def test_a_region_is_dragged_nudged_and_deleted(open_tab):
    tab = open_tab(("BIN", 1, 0), plan="#..")
    tab.keys("M")
    tab.drag((0, 0), (1, 0))
    tab.drag((0, 0), (0, 1))
    tab.keys("Left")
    assert (tab.plan, tab.pieces, tab.layout.furniture[0].uid) == ("__.. #.__", [("BIN", 1, 1)], "f-0")
    tab.keys("Del")
    assert (tab.plan, tab.pieces) == ("_..", [])


def test_pasting_other_text_is_refused(open_tab):
    tab = open_tab()
    QApplication.clipboard().setText("hello")
    tab.keys("Ctrl+V")
    assert "holds no furniture" in tab.status


def test_replacing_a_missing_type_mends_the_office(open_tab, dialogs):
    tab = open_tab(("BIN", 1, 1), ("GONE", 2, 2), ("GONE", 4, 2))

    def answer(dialog):
        type_into(named(dialog, "Search"), "cactus", enter=False)
        click_button(dialog, "Replace")

    dialogs.then(answer)
    tab.button("Replace")
    assert tab.pieces == [("BIN", 1, 1), ("CACTUS", 2, 2), ("CACTUS", 4, 2)]


def test_replacing_a_missing_type_lists_its_namesakes_first(open_tab, dialogs):
    tab = open_tab(("A_BIN", 4, 2), *(cacti := [("DESERT_CACTUS", col, 2) for col in (1, 2)]))

    def answer(dialog):
        found = named(dialog, "Replacement")
        assert found.item(0).text().endswith("CACTUS") and not dialog.accept_button.isEnabled()
        QTest.keyClick(dialog.old, Qt.Key.Key_Down)
        QTest.mouseClick(found.viewport(), LEFT, pos=found.visualItemRect(found.item(0)).center())
        click_button(dialog, "Replace")

    dialogs.then(answer)
    tab.button("Replace")
    assert tab.pieces == [("BIN", 4, 2), *cacti]


def test_missing_types_come_up_for_replacing_one_after_the_other(open_tab, dialogs):
    tab = open_tab(("OLD_BIN", 1, 2), ("OLD_CACTUS", 4, 2))

    def take_the_first(dialog):
        found = named(dialog, "Replacement")
        QTest.mouseClick(found.viewport(), LEFT, pos=found.visualItemRect(found.item(0)).center())
        click_button(dialog, "Replace")

    for _ in range(2):
        dialogs.then(take_the_first)
        tab.keys("Ctrl+H")
    assert tab.pieces == [("BIN", 1, 2), ("CACTUS", 4, 2)] and list(tab.state.selected) == [1]


@pytest.mark.parametrize(("search", "listed"), [("", 200), ("plant", 200), ("", 3)])
def test_a_chosen_replacement_stays_chosen_when_the_type_to_replace_changes(
    open_tab, dialogs, monkeypatch, search, listed
):
    monkeypatch.setattr("ui.office.forms.replace._LISTED", listed)
    tab, chosen = open_tab(("GONE", 1, 2), ("OLD_DESK", 4, 2)), []

    def answer(dialog):
        found = named(dialog, "Replacement")
        QTest.keyClicks(named(dialog, "Search"), search)
        QTest.mouseClick(found.viewport(), LEFT, pos=found.visualItemRect(found.item(2)).center())
        chosen.append(dialog.new.id)
        QTest.keyClick(dialog.old, Qt.Key.Key_Down)
        chosen.append(found.currentItem() and dialog.new.id)
        dialog.reject()

    dialogs.then(answer)
    tab.keys("Ctrl+H")
    assert chosen[1] == chosen[0]


def test_the_context_menu_acts_on_what_was_clicked(open_tab):
    tab = open_tab(*STATION)
    point = tab.position((8, 6))
    QApplication.sendEvent(
        tab.canvas.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    )
    menu = QApplication.activePopupWidget()
    delete = next(action for action in menu.actions() if action.text() == "Delete")
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(delete).center())
    reactivate(tab.window)
    assert tab.pieces == list(STATION[:2])


def test_alt_picks_furniture_and_the_form_counts_it(open_tab):
    tab = open_tab(("CUSHIONED_BENCH", 2, 2))
    tab.drag((2, 2), modifiers=Qt.KeyboardModifier.AltModifier)
    tab.drag((4, 4))
    assert tab.pieces[1] == ("CUSHIONED_BENCH", 4, 4)
    tab.keys("Esc")
    assert tab.field("Counts").text() == "2 items · 2 seats, 0 at a PC"


def test_selecting_all_like_this_takes_every_view_of_the_item(open_tab, window):
    tab = open_tab(("SOFA_FRONT", 2, 2), ("BIN", 5, 5), ("SOFA_SIDE:left", 6, 2))
    tab.drag((2, 2))
    choose_menu(window, "office.select_same")
    assert tab.state.selected == [0, 2]


def test_deleting_during_a_drag_ends_the_drag(open_tab):
    tab = open_tab(*STATION)
    tab.drag((8, 6), release=False)
    tab.keys("Del")
    tab.hover((6, 6), LEFT)
    QTest.mouseRelease(tab.canvas.viewport(), LEFT, pos=tab.position((6, 6)))
    assert (tab.pieces, tab.steps) == (list(STATION[:2]), ["Delete Wastebasket"])


def test_a_drag_held_beyond_the_edge_scrolls_until_it_is_let_go(open_tab):
    tab = open_tab(("POT", 5, 4), plan=room(64, 9))
    canvas, clock = tab.canvas, tab.window.workspace.clock
    edge = int(canvas.to_scene(QPointF(canvas.viewport().width(), 0)).x() // 16)
    tab.drag((5, 4), (edge - 1, 4), release=False)
    before, outside = canvas.centre, tab.position((edge + 2, 4))
    clock.advance(0.25)
    assert canvas.centre == before
    tab.hover((edge + 2, 4), LEFT)
    clock.advance(0.25)
    assert canvas.centre.x() > before.x() + 32
    reached = canvas.feedback.at
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=outside)
    assert reached[0] > edge + 3 and tab.pieces == [("POT", *reached)]
    resting = canvas.centre
    clock.advance(0.25)
    assert canvas.centre == resting


def test_a_drag_never_scrolls_the_office_out_of_view(open_tab):
    tab = open_tab(("POT", 5, 4))
    before = tab.canvas.centre
    tab.drag((5, 4), (60, 60), release=False)
    tab.window.workspace.clock.advance(0.25)
    assert tab.canvas.centre == before


def test_a_refusal_goes_with_the_next_edit_that_works(open_tab):
    tab = open_tab(("POT", 1, 4))
    tab.drag((1, 4))
    tab.keys("Left")
    assert tab.status.endswith("must stand on floor.")
    tab.keys("Right")
    assert "floor" not in tab.status and tab.pieces == [("POT", 2, 4)]


def test_while_placing_the_arrow_keys_of_the_library_change_what_is_held(open_tab):
    tab = open_tab()
    click_row(tab.window, ItemRef(tab.window.workspace.base, "COFFEE_TABLE"))
    press("Down")
    tab.drag((4, 4))
    assert tab.pieces == [("CUSHIONED_BENCH", 4, 4)]


def test_what_is_taken_from_the_library_turns_before_the_pointer_leaves_that(open_tab):
    tab = open_tab()
    click_row(tab.window, ItemRef(tab.window.workspace.base, "DESK"))
    press("R")
    tab.drag((4, 4))
    assert [kind for kind, _, _ in tab.pieces] == ["DESK_SIDE"]


def test_the_search_field_gets_its_letters_while_an_item_is_held(open_tab):
    tab = open_tab()
    click_row(tab.window, ItemRef(tab.window.workspace.base, "DESK"))
    press("Ctrl+F")
    press("R")
    assert (QApplication.focusWidget().text(), tab.state.held_entry.id) == ("r", "DESK_FRONT")


def test_a_deleted_desk_takes_along_what_stood_on_it_and_says_so(open_tab):
    tab = open_tab(*STATION)
    tab.drag((2, 3))
    tab.keys("Del")
    assert (tab.pieces, tab.status) == ([STATION[2]], "What stood on top went too: Computer.")
