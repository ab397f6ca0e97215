"""What is placed lands where the user sees a place for it, or the editor says otherwise."""

import pytest

from tests.builders import room
from tests.ui.office.canvas.conftest import take_stamp, types
from tests.ui.office.canvas.test_placing import take


@pytest.mark.parametrize("row", [-1, 0])
def test_a_wall_item_hangs_on_the_wall_whose_face_is_pointed_at(open_tab, row):
    tab = open_tab()
    take(tab, "CLOCK")
    tab.drag((4, row))
    assert tab.pieces == [("CLOCK", 4, -1)]


def test_a_stamp_of_wall_items_hangs_there_too(open_tab):
    tab = open_tab()
    take_stamp(tab, "Wall shelves")
    tab.drag((5, -1))
    assert {row for _, _, row in tab.pieces} == {-1}


@pytest.mark.parametrize(("others", "row"), [([], 3), ([("COFFEE", 4, 3)], 2)])
def test_a_mug_at_the_back_edge_of_a_desk_comes_onto_its_top_if_that_is_free(open_tab, others, row):
    tab = open_tab(("DESK_FRONT", 3, 2), *others)
    take(tab, "COFFEE")
    tab.drag((4, 2))
    assert tab.pieces[-1] == ("COFFEE", 4, row)


def test_an_item_that_the_front_wall_would_hide_is_named_before_and_after_the_click(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    tab.hover((4, 6))
    assert not tab.canvas.note.isVisible()
    tab.hover((4, 7))
    assert tab.canvas.note.text() == "The wall hides Wastebasket there."
    tab.drag((4, 7))
    assert tab.status == "Done: Place Wastebasket. The wall hides Wastebasket there."


def test_so_is_a_row_of_them(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    tab.drag((4, 7), (6, 7))
    assert tab.status.endswith("The wall hides 3 × Wastebasket there.")


def test_a_drag_too_short_for_a_row_leaves_the_stamp_where_it_fitted(open_tab):
    clicked, dragged = (open_tab(plan=room(10, 11)) for _ in range(2))
    for tab, tiles in ((dragged, [(4, 4), (8, 4)]), (clicked, [(4, 4)])):
        tab.window.tabs.setCurrentWidget(tab.editor)
        take_stamp(tab, "Team table")
        tab.drag(*tiles)
    assert dragged.pieces == clicked.pieces != []


def test_the_floor_under_the_backs_of_desks_is_not_missed(open_tab):
    tab = open_tab(plan=room(14, 9))
    take_stamp(tab, "Workstation")
    tab.drag((2, 2), (11, 2))
    assert ("DESK_FRONT", 10, 1) in tab.pieces and "no way" not in tab.status


@pytest.mark.parametrize("has_placed", [False, True])
def test_esc_goes_back_to_the_office_once_an_item_is_placed_and_else_shows_the_item(open_tab, has_placed):
    tab = open_tab()
    take(tab, "BIN")
    if has_placed:
        tab.drag((4, 4))
    tab.keys("Esc")
    assert (tab.state.held, tab.editor.form().isVisible()) == (None, has_placed)


def test_a_tall_thing_for_a_desk_stands_on_the_end_that_is_pointed_at(open_tab):
    tab = open_tab(("DESK_SIDE", 3, 1))
    take(tab, "PC")
    tab.drag((3, 4))
    assert tab.pieces[-1] == ("PC_FRONT_OFF", 3, 3)


@pytest.mark.parametrize(("row", "top"), [(5, 5), (6, 5), (7, 6)])
def test_a_tall_item_stands_behind_the_front_wall_only_if_that_is_pointed_at(open_tab, row, top):
    tab = open_tab()
    take(tab, "PLANT")
    tab.drag((4, row))
    assert tab.pieces == [("PLANT", 4, top)]


def test_a_wall_item_that_is_taken_by_its_foot_can_be_dropped_by_its_top(open_tab):
    tab = open_tab(("LARGE_PAINTING", 2, -1))
    tab.drag((2, 0), (6, 7))
    assert tab.pieces == [("LARGE_PAINTING", 6, 7)]


def test_carpet_starts_with_the_rectangle(open_tab):
    tab = open_tab()
    tab.button("Carpet")
    tab.drag((2, 2), (5, 4))
    assert sum(map(bool, tab.layout.carpet_tiles)) == 12


def test_a_desk_turns_with_its_computer(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2), ("PC_FRONT_OFF", 4, 2), ("CUSHIONED_BENCH", 5, 5), plan=room(12, 11))
    tab.drag((3, 3))
    tab.keys("R")
    assert [kind.partition(":")[0] for kind, _, _ in tab.pieces] == [
        "DESK_SIDE",
        "PC_SIDE",
        "CUSHIONED_BENCH",
    ]


def test_a_desk_that_leaves_its_chair_says_so(open_tab):
    tab = open_tab(("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("CUSHIONED_BENCH", 3, 4))
    tab.drag((2, 3), (7, 3))
    assert tab.status == "This leaves 1 seat fewer at a PC. To take a chair along, select it too."


def test_one_item_that_shuts_a_seat_in_says_so_after_the_click(open_tab):
    tab = open_tab(("CUSHIONED_BENCH", 1, 1), ("BIN", 2, 1))
    take(tab, "BIN")
    tab.drag((1, 2))
    assert tab.status == "Done: Place Wastebasket. This leaves no way to 1 seat."


@pytest.mark.parametrize("keys", [["R"] * 4, ["R", "Shift+R"]])
def test_a_desk_that_is_turned_back_stands_as_it_did(open_tab, keys):
    tab = open_tab(("DESK_FRONT", 8, 2), ("PC_FRONT_OFF", 9, 2), ("COFFEE", 10, 3))
    tab.drag((8, 3))
    tab.keys(*keys)
    assert len(tab.steps) == len(keys) and sorted(tab.pieces) == sorted(types(tab.start))


def test_a_row_that_starts_on_a_desk_keeps_to_the_free_places_on_desks(open_tab):
    tab = open_tab(("DESK_FRONT", 1, 2), ("PC_FRONT_OFF", 2, 2), ("DESK_FRONT", 6, 2))
    take(tab, "COFFEE")
    tab.drag((1, 3), (7, 3))
    assert tab.pieces[3:] == [("COFFEE", col, 3) for col in (1, 3, 6, 7)]


def test_a_dragged_computer_settles_on_the_end_of_a_desk(open_tab):
    tab = open_tab(("DESK_SIDE", 6, 1), ("PC_FRONT_OFF", 2, 2))
    tab.drag((2, 2), (6, 4))
    assert tab.pieces[1] == ("PC_FRONT_OFF", 6, 3)


def test_a_picture_that_is_dragged_to_a_side_wall_is_said_to_be_hidden(open_tab):
    tab = open_tab(("SMALL_PAINTING", 3, -1))
    tab.drag((3, 0), (0, 4), release=False)
    assert tab.canvas.note.text() == f"The wall hides {tab.state.catalog.name_of('SMALL_PAINTING')} there."


def test_a_turned_desk_does_not_put_two_things_on_one_tile(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2), ("PC_FRONT_OFF", 4, 2), ("COFFEE", 3, 2), ("COFFEE", 3, 3))
    tab.drag((5, 3))
    tab.keys("R")
    assert tab.pieces[0][0] == "DESK_SIDE" and len(set(tab.pieces)) == 4
