import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import (
    TWO,
    choose,
    context_menu,
    highlight,
    types,
    with_room,
)


def test_deleting_the_back_wall_keeps_tall_furniture_in_the_grid(open_tab):
    tab = open_tab(("PLANT", 1, 0), ("DESK_FRONT", 2, 0), plan=room(6, 5))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.drag((3, 0))
    assert (tab.plan.split()[:2], tab.pieces) == (["______", "#....#"], types(tab.start))
    tab.drag((4, 0))
    assert (tab.steps, tab.status) == (["Delete row"], "Potted Tulips reaches into this row, and needs it.")


def test_deleting_a_row_warns_of_the_placeholders_on_it(open_tab):
    tab = open_tab(("MYSTERY", 2, 2), ("MYSTERY", 2, 3))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.hover((5, 2))
    assert "placeholders on it stay" in tab.canvas.note.text()
    tab.hover((5, 5))
    assert tab.canvas.note.text() == "Preview: Delete row."


def test_deleting_a_column_nudges_furniture_that_has_another_place(open_tab):
    tab = open_tab(("BIN", 1, 1), ("BIN", 2, 1), plan=room(4, 5))
    driving.choose_menu(tab.window, "office.delete_column")
    tab.drag((2, 2))
    assert (tab.pieces, tab.steps) == ([("BIN", 1, 1), ("BIN", 1, 2)], ["Delete column"])


def test_columns_and_rows_are_shown_before_they_go_in_or_out(open_tab):
    tab = open_tab(("BIN", 4, 4), plan=room(6, 6), wallSets=[7] * 36)
    driving.choose_menu(tab.window, "office.insert_column")
    tab.hover((2, 2))
    assert (tab.canvas.feedback.preview.cols, tab.layout.cols) == (7, 6)
    assert tab.canvas.feedback.bands == [QRectF(48, 0, 16, 96)]
    tab.drag((2, 2))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.keys("Down", "Return")
    assert (tab.plan, tab.pieces) == (room(7, 5), [("BIN", 5, 3)])
    assert (tab.steps, tab.layout.unknown["wallSets"]) == (["Insert column", "Delete row"], [7] * 35)


def test_deleting_a_column_asks_before_it_takes_furniture(open_tab, dialogs):
    tab = open_tab(("DESK_FRONT", 1, 1), plan=room(5, 5))
    driving.choose_menu(tab.window, "office.delete_column")
    dialogs.click("Cancel")
    tab.drag((2, 2))
    assert tab.layout is tab.start and "no place is left for Desk" in dialogs.texts[0]
    assert tab.canvas.feedback.preview is None
    dialogs.click("Delete 1 item too")
    tab.drag((2, 2))
    assert (tab.pieces, tab.steps) == ([], ["Delete column"])


@pytest.mark.parametrize(
    ("line", "tile", "pieces"),
    [
        ("row", (5, 2), [("DESK_FRONT", 1, 1), ("WOODEN_CHAIR_BACK", 2, 2), ("CUSHIONED_BENCH", 3, 3)]),
        ("column", (1, 5), [("DESK_FRONT", 1, 1), ("CUSHIONED_BENCH", 2, 3), ("CUSHIONED_BENCH", 3, 3)]),
        ("column", (3, 6), [("DESK_SIDE", 3, 1), ("CUSHIONED_CHAIR_SIDE:left", 4, 3)]),
    ],
)
def test_chairs_stay_at_a_desk_when_a_line_goes_between_them(open_tab, line, tile, pieces):
    tab = open_tab(*pieces)
    driving.choose_menu(tab.window, f"office.insert_{line}")
    tab.drag(tile)
    assert (tab.pieces, tab.steps) == (pieces, [f"Insert {line}"])


def test_a_chair_goes_along_with_a_desk_that_an_inserted_column_moves(open_tab):
    tab = open_tab(("CUSHIONED_CHAIR_SIDE", 2, 3), ("DESK_SIDE", 3, 1))
    driving.choose_menu(tab.window, "office.insert_column")
    tab.drag((2, 6))
    assert tab.pieces == [("CUSHIONED_CHAIR_SIDE", 3, 3), ("DESK_SIDE", 4, 1)]


def test_inserting_warns_when_a_seat_loses_its_computer(open_tab):
    tab = open_tab(("CUSHIONED_CHAIR_SIDE", 1, 3), ("DESK_SIDE", 4, 1), ("PC_SIDE", 4, 2))
    driving.choose_menu(tab.window, "office.insert_column")
    tab.hover((2, 6))
    assert tab.canvas.note.text() == "Preview: Insert column. This leaves 1 seat fewer at a PC."


def test_the_context_menu_shows_and_changes_the_line_that_it_was_opened_on(open_tab):
    tab = open_tab(("BIN", 1, 1), ("BIN", 4, 4), plan=room(6, 6))
    menu = context_menu(tab, (2, 2))
    highlight(menu, "Insert column")
    assert (tab.canvas.feedback.preview.cols, tab.layout.cols) == (7, 6)
    choose(tab, menu, "Delete row")
    assert (tab.plan, tab.pieces) == (room(6, 5), [("BIN", 1, 1), ("BIN", 4, 3)])
    tab.hover((3, 2))
    assert (tab.steps, tab.canvas.feedback.preview) == (["Delete row"], None)


def test_the_context_menu_asks_before_a_line_takes_furniture(open_tab, dialogs):
    tab = open_tab(("DESK_FRONT", 1, 1), plan=room(5, 6))
    dialogs.click("Cancel")
    choose(tab, context_menu(tab, (2, 4)), "Delete column")
    assert tab.layout is tab.start and "no place is left for Desk" in dialogs.texts[0]


@pytest.mark.parametrize(
    ("line", "plan", "tile", "note"),
    [
        ("column", room(4, 5), (2, 3), "It moves 1 item aside."),
        ("column", TWO, (5, 5), "It takes out a wall. It leaves a room fewer."),
        (
            "row",
            TWO.replace("#.........#", "#....#....#", 1),
            (8, 3),
            "It closes a doorway. This leaves no way to 14 tiles of floor.",
        ),
    ],
)
def test_deleting_a_line_says_what_else_it_changes(open_tab, line, plan, tile, note):
    tab = open_tab(("BIN", 1, 1), ("BIN", 2, 1), plan=plan)
    driving.choose_menu(tab.window, f"office.delete_{line}")
    tab.hover(tile)
    assert tab.canvas.note.text() == f"Preview: Delete {line}. {note}"


def test_the_menu_of_a_room_has_the_lines_too(open_tab):
    tab = with_room(open_tab, plan=room(6, 5))
    menu = context_menu(tab, (2, 2))
    highlight(menu, "Columns and rows")
    QTest.keyClick(menu, Qt.Key.Key_Right)
    choose(tab, menu.activeAction().menu(), "Insert row")
    assert (tab.steps, tab.plan, tab.state.room.box.rows) == (["Insert row"], room(6, 6), 4)


def test_an_office_that_changes_while_the_question_is_open_is_not_overwritten(open_tab, dialogs):
    tab, newer = open_tab(("DESK_FRONT", 1, 1), plan=room(5, 5)), office(room(7, 7))

    def agree_too_late(dialog):
        tab.state.commit("Reload", newer)
        driving.click_button(dialog, "Delete 1 item too")

    driving.choose_menu(tab.window, "office.delete_column")
    dialogs.then(agree_too_late)
    tab.drag((2, 2))
    assert (tab.plan, tab.status) == (room(7, 7), "The office changed in the meantime. Try again.")


@pytest.mark.parametrize(("col", "note"), [(4, ""), (5, " It doubles a wall.")])
def test_a_new_column_warns_when_it_doubles_a_wall(open_tab, col, note):
    tab = open_tab(plan=TWO)
    driving.choose_menu(tab.window, "office.insert_column")
    tab.hover((col, 2))
    assert tab.canvas.feedback.note == f"Preview: Insert column.{note}"


def test_a_room_that_is_too_full_for_a_column_less_costs_no_other_room_its_table(open_tab):
    plan = " ".join(["#" * 9, "###...###", "###...###", "#" * 9, *["#.......#"] * 7, "#" * 9])
    table = ("TABLE_FRONT", 3, 5), ("CUSHIONED_CHAIR_SIDE", 2, 7), ("CUSHIONED_CHAIR_SIDE:left", 6, 7)
    tab = open_tab(("DESK_FRONT", 3, 1), *table, plan=plan)
    driving.choose_menu(tab.window, "office.delete_column")
    tab.hover((4, 4))
    assert "This takes out 1 item." in tab.canvas.note.text()
    assert types(tab.canvas.feedback.preview) == list(table)


@pytest.mark.parametrize(("chair", "top"), [("CUSHIONED_CHAIR_BACK", 4), ("WOODEN_CHAIR_BACK", 3)])
def test_a_deleted_row_moves_a_desk_up_rather_than_hide_its_chair(open_tab, chair, top):
    tab = open_tab(("DESK_FRONT", 2, 2), (chair, 3, top), plan=room(8, 7))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.drag((6, 5))
    assert tab.pieces == [("DESK_FRONT", 2, 1), (chair, 3, top - 1)]


def test_a_deleted_row_names_what_a_wall_must_then_hide(open_tab):
    tab = open_tab(("CUSHIONED_CHAIR_BACK", 1, 1), plan=room(3, 4))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.hover((1, 2))
    assert "A wall then hides Armchair." in tab.canvas.note.text()


def test_a_full_counter_loses_a_unit_rather_than_leave_its_wall_and_the_table_stays(open_tab):
    counter = [("SMALL_TABLE_FRONT", col, 0) for col in (1, 3, 5, 7)]
    table = [("TABLE_FRONT", 3, 4), ("CUSHIONED_CHAIR_SIDE", 2, 6), ("CUSHIONED_CHAIR_SIDE:left", 6, 6)]
    tab = open_tab(*counter, *table, plan=room(10, 11))
    driving.choose_menu(tab.window, "office.delete_column")
    tab.hover((4, 3))
    left = types(tab.canvas.feedback.preview)
    assert ([row for _, _, row in left[:-3]], left[-3:]) == ([0, 0, 0], table)


def test_the_question_about_a_column_repeats_its_warning(open_tab, dialogs):
    workplace = ("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("CUSHIONED_BENCH", 2, 3)
    tab = open_tab(*workplace, plan=room(5, 6))
    dialogs.click("Cancel")
    choose(tab, context_menu(tab, (3, 4)), "Delete column")
    assert dialogs.texts[0].endswith("Computer and Office Stool. This leaves 1 seat fewer at a PC.")


def test_deleting_a_row_names_a_seat_that_becomes_a_place_to_work(open_tab):
    pieces = ("DESK_FRONT", 2, 1), ("PC_FRONT_OFF", 3, 1), ("CUSHIONED_CHAIR_BACK", 3, 6)
    tab = open_tab(*pieces, plan=room(9, 10))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.hover((6, 4))
    assert "Agents will work on Armchair" in tab.canvas.note.text()


def test_deleting_a_wall_is_not_said_to_close_its_doorway(open_tab):
    walled, opened = "#.......#.......#", "#...............#"
    layout = office(" ".join(["#" * 17, *[walled] * 3, *[opened] * 2, *[walled] * 3, "#" * 17]))
    tab = open_tab(layout=paint_ground(layout, Region(9, 1, 7, 8).tiles, 4))
    driving.choose_menu(tab.window, "office.delete_column")
    tab.hover((8, 1))
    assert tab.canvas.note.text().endswith("It takes out a wall.")
