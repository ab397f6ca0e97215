import pytest
from PySide6.QtCore import QPoint

from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from tests.builders import office, room
from tests.ui.office.canvas.conftest import (
    TWO,
    choose,
    context_menu,
    highlight,
    merge_menu,
    with_room,
    with_team,
)

STACKED = "###### " + "#....# " * 5 + "###### " + "#....# " * 5 + "######"


def test_a_merge_is_shown_first_and_is_one_step(open_tab):
    tab = with_room(open_tab, plan=TWO)
    highlight(menu := merge_menu(tab), "Room on the right")
    shown = tab.canvas.feedback.preview
    assert tab.steps == []
    choose(tab, menu, "Room on the right")
    assert (tab.layout, tab.plan, tab.steps) == (shown, room(11, 7), ["Merge rooms"])
    assert tab.state.room.box.cols == 9
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


@pytest.mark.parametrize(("team", "name"), [("R&D", "Room of R&&D"), ("Red Room", "Red Room")])
def test_the_menu_names_a_team_which_keeps_its_part(open_tab, team, name):
    tab = with_team(open_tab, name=team)
    tab.drag((7, 3))
    choose(tab, merge_menu(tab), f"{name} on the left")
    assert (tab.layout.area(2, 2), tab.layout.area(7, 3)) == (team, None)


def test_it_asks_before_it_takes_out_a_picture(open_tab, dialogs):
    full_wall = [("WHITEBOARD", col, -1) for col in (1, 3)]
    tab = with_room(open_tab, *full_wall, ("CLOCK", 2, 5), plan=STACKED)
    dialogs.click("Cancel")
    choose(tab, merge_menu(tab), "Room below")
    assert dialogs.texts == ["Merge the rooms? It takes out Wall Clock, for lack of wall."]
    assert tab.layout is tab.start
    dialogs.click("Merge")
    choose(tab, merge_menu(tab), "Room below")
    assert (tab.plan, tab.pieces) == (room(6, 13), full_wall)


def test_an_office_that_changed_under_the_menu_is_not_overwritten(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1), plan=TWO)
    menu = merge_menu(tab)
    tab.state.commit("Elsewhere", tab.layout.with_(furniture=()))
    choose(tab, menu, "Room on the right")
    assert (tab.steps, tab.status) == (["Elsewhere"], "The office changed in the meantime. Try again.")


def test_the_right_button_offers_it_and_a_lone_room_is_told_why_not(open_tab):
    tab = with_room(open_tab)
    menu = context_menu(tab, (2, 2))
    choices = next(row.menu() for row in menu.actions() if row.text() == "Merge with")
    choices.popup(QPoint())
    assert [(row.text(), row.isEnabled()) for row in choices.actions()] == [
        ("No room lies along this one", False)
    ]
    choices.close()
    menu.close()


def test_a_corridor_is_named_so_and_a_room_that_stays_parted_is_reported(open_tab):
    ground = "######## " + "#......# " * 3 + "######## " + "#......# " * 2 + "########"
    tab = with_room(open_tab, *(("CUSHIONED_BENCH", col, 3) for col in range(1, 7)), plan=ground)
    choose(tab, merge_menu(tab), "Corridor below")
    assert tab.status == "Done: Merge rooms. Furniture leaves no way across the room."


def test_it_says_that_the_neighbour_loses_a_floor_of_its_own(open_tab):
    tab = open_tab(layout=paint_ground(office(TWO), Region(6, 1, 4, 5).tiles, 3))
    tab.keys("W")
    tab.drag((2, 2))
    choose(tab, merge_menu(tab), "Room on the right")
    assert tab.status == "Done: Merge rooms. Both get the floor of this one."


def test_merging_names_what_it_moves(open_tab):
    tab = with_room(open_tab, ("PLANT", 6, 3), plan=TWO)
    choose(tab, merge_menu(tab), "Room on the right")
    assert tab.status == "Done: Merge rooms. It moves Potted Tulips to another wall."


def test_two_neighbours_on_one_side_are_told_apart_by_their_size(open_tab):
    rows = "#....#....# " * 4, "#....###### ", "#....#....# " * 6
    tab = with_room(open_tab, plan=f"{'#' * 11} {''.join(rows)}{'#' * 11}")
    (menu := merge_menu(tab)).popup(QPoint())
    assert [row.text() for row in menu.actions()] == ["Room on the right (4×4)", "Room on the right (4×6)"]
    menu.close()
