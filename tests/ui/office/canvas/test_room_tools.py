import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from asset_manager.checks.placements import check_placements
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import SHUT, TWO, choose, context_menu, point_at, types, with_room
from ui.state.refs import ItemRef


def test_a_click_selects_a_room_and_esc_lets_go(open_tab):
    tab = with_room(open_tab, ("WOODEN_BENCH", 1, 1), ("BIN", 8, 1), plan=TWO)
    assert tab.state.room.box == Region(1, 1, 4, 5)
    assert tab.field("Room").text() == "Room with 1 item and 1 seat"
    tab.keys("Esc")
    assert tab.state.room is None and tab.state.tools.current.name == "Select room"
    tab.keys("Right", "Right", "Right", "Right", "Right", "Return")
    assert (tab.state.room.box, tab.steps) == (Region(6, 1, 4, 5), [])


def test_a_double_click_or_the_context_menu_on_bare_floor_selects_its_room(open_tab):
    tab = open_tab(plan=TWO)
    QTest.mouseDClick(tab.canvas.viewport(), driving.LEFT, pos=tab.position((7, 2)))
    assert tab.state.room.box.col == 6
    tab.keys("V")
    choose(tab, context_menu(tab, (2, 2)), "Select room")
    assert tab.state.room.box.col == 1


def test_mirror_gives_a_wide_picture_its_place_before_a_small_one(open_tab):
    plan = "###### #....# ###.## #....# #....# ######"
    tab = open_tab(("CLOCK", 4, 1), ("WHITEBOARD", 1, 1), plan=plan)
    tab.keys("W")
    tab.drag((2, 4))
    tab.keys("Shift+H")
    assert tab.steps == ["Mirror room"] and not any(check_placements(tab.layout, tab.state.catalog))


def test_the_door_tool_shows_a_door_opens_it_and_closes_it(open_tab):
    tab = open_tab(("WOODEN_BENCH", 9, 1), ("BIN", 9, 5), plan=SHUT)
    tab.keys("D")
    tab.hover((5, 3))
    shown = tab.canvas.feedback.preview
    assert shown.is_floor(5, 3) and tab.layout is tab.start
    tab.drag((5, 3))
    assert tab.layout == shown and [shown.is_floor(5, row) for row in range(1, 6)] == [0, 1, 1, 1, 0]
    tab.keys("Up")
    assert tab.canvas.note.text() == "Preview: Close door. This leaves no way to 1 seat."
    tab.keys("Return")
    tab.drag((5, 1), (5, 2))
    assert [tab.layout.is_floor(5, row) for row in range(1, 6)] == [1, 1, 0, 0, 0]
    assert tab.steps == ["Open door", "Close door", "Open door"]


@pytest.mark.parametrize(
    ("drag", "wall"),
    [
        ([(4, 3), (5, 3)], "####..####"),
        ([(5, 2), (4, 2)], "###..#####"),
        ([(3, 3), (4, 3)], "####..####"),
        ([(5, 3), (7, 3)], "###.....##"),
        ([(4, 3), (6, 3)], "###....###"),
        ([(3, 3), (7, 3)], "###.....##"),
    ],
)
def test_a_drag_along_a_doorway_sets_its_width(open_tab, drag, wall):
    tab = open_tab(plan="########## #........# #.#......# ###...#### #........# #........# ##########")
    tab.keys("D")
    tab.drag(*drag)
    assert (tab.steps, tab.plan.split()[2:4]) == (["Resize door"], ["#.#......#", wall])


@pytest.mark.parametrize("drag", [((5, 3), (7, 3)), ((4, 3), (2, 3))])
def test_a_widened_doorway_has_one_floor(open_tab, drag):
    plain = office("########## #........# #........# ####..#### #........# #........# ##########")
    tab = open_tab(layout=paint_ground(plain, [(4, 3), (5, 3)], 5))
    tab.keys("D")
    tab.drag(*drag)
    assert [tab.layout.tile(col, 3) for col in range(10) if tab.layout.is_floor(col, 3)] == [5] * 4


def test_a_doorway_widens_to_the_left_until_a_wall_meets_it(open_tab):
    tab = open_tab(plan="########## #........# #.#......# ######..## #........# #........# ##########")
    tab.keys("D")
    tab.drag((6, 3), (1, 3))
    assert tab.plan.split()[2:4] == ["#.#......#", "###.....##"]


def test_a_picture_that_makes_way_for_a_door_stays_in_its_room_and_is_named(open_tab):
    plan = "########### " + "#.........# " * 2 + "########### " + "#....#....# " * 4 + "###########"
    tab = open_tab(("CLOCK", 4, 2), plan=plan)
    tab.keys("D")
    tab.drag((2, 3), (4, 3))
    assert (tab.pieces, tab.status) == ([("CLOCK", 1, 2)], "Done: Open door. It moves Wall Clock aside.")


def test_a_doorway_in_a_side_wall_narrows_around_what_stands_in_it(open_tab):
    tab = open_tab(("BIN", 5, 2), plan=TWO.replace("#....#....# #....#....#", "#.........# #....#....#"))
    tab.keys("D")
    tab.drag((5, 3), (5, 4))
    assert (tab.steps, tab.status) == ([], "Wastebasket stands in the doorway.")
    tab.drag((5, 3), (5, 2))
    assert [tab.layout.is_floor(5, row) for row in range(1, 6)] == [0, 1, 1, 0, 0]


def test_mirror_shows_its_result_and_says_what_has_no_view(open_tab):
    tab = with_room(open_tab, ("CUSHIONED_CHAIR_SIDE", 1, 3), ("DESK_SIDE", 2, 1))
    mirrored = [("CUSHIONED_CHAIR_SIDE:left", 10, 3), ("DESK_SIDE", 9, 1)]
    button = point_at(tab, "Mirror")
    assert types(tab.canvas.feedback.preview) == mirrored and tab.canvas.picture.footprint(0).left() == 160
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    assert tab.canvas.picture.footprint(0).left() == 16 and tab.steps == []
    tab.button("Mirror")
    assert (tab.pieces, tab.status) == (
        mirrored,
        "Done: Mirror room. Moved without a mirrored view: Desk.",
    )
    tab.keys("V", "Ctrl+A", "Shift+H")
    assert tab.pieces == [("CUSHIONED_CHAIR_SIDE", 9, 3), ("DESK_SIDE", 10, 1)]
    tab.keys("M", "Ctrl+A", "Shift+H")
    assert tab.pieces[1] == ("DESK_SIDE", 1, 1) and tab.state.region
    assert tab.steps == ["Mirror room", "Mirror 2 items", "Mirror region"]


@pytest.mark.parametrize("wall", [(4, 0), (1, 0), (4, 8), (0, 4), (11, 4), (11, 1)])
def test_a_door_in_an_outer_wall_closes_again(open_tab, wall):
    tab = open_tab(plan=room(12, 9))
    tab.keys("D")
    tab.drag(wall)
    tab.drag(wall)
    assert (tab.steps, tab.layout.tiles) == (["Open door", "Close door"], tab.start.tiles)


def test_an_opening_too_wide_for_a_doorway_says_so_and_closes_again(open_tab):
    tab = open_tab(plan=" ".join(["#" * 11, *["#....#....#"] * 10, "#" * 11]))
    tab.keys("D")
    tab.drag((5, 3), (5, 8), release=False)
    assert tab.canvas.note.text() == "Preview: Open door. It is so wide that two rooms become one."
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((5, 8)))
    tab.drag((5, 5))
    assert (tab.steps, tab.layout.tiles) == (["Open door", "Close door"], tab.start.tiles)


def test_taking_away_a_pillar_says_that_it_leaves_no_doorway(open_tab):
    rows = room(17, 17).split()
    rows[8] = "#.......#.......#"
    tab = open_tab(plan=" ".join(rows))
    tab.keys("D")
    tab.hover((8, 8))
    assert "which this tool cannot close" in tab.canvas.note.text()


def test_a_gap_is_closed_from_its_upper_half_but_an_open_front_is_no_door(open_tab):
    tab = open_tab(plan="####### #.....# #.....# ##..### #.....# #.....# #.....#")
    tab.keys("D")
    tab.drag((3, 6))
    tab.drag((2, 2))
    assert (tab.steps, tab.plan.split()[3]) == (["Close door"], "#######")


def test_a_door_moves_a_picture_to_where_no_plant_hides_it(open_tab):
    tab = open_tab(("CLOCK", 4, -1), ("PLANT", 3, 0))
    tab.keys("D")
    tab.drag((4, 0))
    assert tab.pieces[0] in [("CLOCK", 2, -1), ("CLOCK", 6, -1)]


def test_a_door_says_when_a_picture_can_only_go_behind_furniture(open_tab):
    tab = open_tab(("CLOCK", 2, -1), *(("PLANT", col, 0) for col in (1, 4, 5)), plan=room(7, 6))
    tab.keys("D")
    tab.hover((2, 0))
    assert tab.canvas.note.text().endswith("aside, where other furniture hides some or all of it.")


def test_the_door_tool_names_what_would_block_a_door(open_tab):
    tab = open_tab(("DESK_SIDE", 6, 1), ("CUSHIONED_BENCH", 7, 3), plan=SHUT)
    tab.keys("D")
    tab.hover((5, 3))
    assert tab.canvas.note.text() == "Preview: Open door. It is blocked by Desk."
    tab.hover((5, 5))
    assert tab.canvas.note.text() == "Preview: Open door. It opens partly onto Desk."


def test_the_door_tool_names_a_desk_that_has_its_back_to_the_door(open_tab):
    stacked = " ".join([room(7, 5), *room(7, 7).split()[1:]])
    tab = open_tab(("DESK_FRONT", 2, 5), ("CUSHIONED_BENCH", 3, 7), plan=stacked)
    tab.keys("D")
    tab.hover((3, 4))
    assert tab.canvas.note.text() == "Preview: Open door. It opens partly onto Desk."


def test_a_desk_that_nobody_sits_at_makes_way_for_a_door_with_what_is_on_it(open_tab):
    tab = open_tab(("DESK_SIDE", 6, 1), ("COFFEE", 6, 3), plan=SHUT)
    tab.keys("D")
    tab.hover((5, 3))
    assert tab.canvas.note.text() == "Preview: Open door. It moves Desk and Coffee Mug aside."
    tab.drag((5, 3))
    assert (tab.pieces, tab.steps) == ([("DESK_FRONT", 6, 0), ("COFFEE", 7, 1)], ["Open door"])


def test_closing_the_only_door_of_a_room_without_seats_says_so(open_tab):
    tab = open_tab(plan=TWO)
    tab.keys("D")
    tab.hover((5, 3))
    assert tab.canvas.note.text() == "Preview: Close door. This leaves no way to 20 tiles of floor."


@pytest.mark.parametrize(
    ("key", "now"),
    [("Right", "It replaces 1 tile of wall."), ("Delete", "Done: Delete region. The floor stays.")],
)
@pytest.mark.parametrize(("before", "said"), [(["Shift+H"], "Done: "), (["Shift+H", "Ctrl+Z"], "Undone: ")])
def test_the_next_edit_takes_away_what_was_said_of_the_last(open_tab, before, said, key, now):
    tab = open_tab(("BIN", 2, 2), plan=TWO)
    tab.keys("M")
    tab.drag((1, 1), (4, 3))
    tab.keys(*before)
    assert tab.status.startswith(f"{said}Mirror")
    tab.keys(key)
    assert tab.steps[-1].endswith(" region") and tab.status == now


def test_a_side_door_of_one_tile_says_that_it_is_hidden(open_tab):
    tab = open_tab(plan=TWO)
    tab.keys("D")
    tab.drag((5, 3), (5, 2))
    assert tab.status == "Done: Resize door. The wall before it hides so narrow a gap."


def test_mirror_moves_a_plant_from_before_a_door_along_its_wall(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 3), plan=TWO)
    tab.button("Mirror")
    assert tab.pieces == [("BIN", 4, 4)] and "door" not in tab.status


def test_mirror_names_what_it_leaves_before_a_door(open_tab):
    tab = open_tab(("BIN", 1, 3), ("POT", 4, 5), plan=TWO)
    tab.keys("Ctrl+A", "Shift+H")
    assert "It puts Wastebasket before a door." in tab.status


@pytest.mark.parametrize(
    ("end", "wall"), [(6, "#####..###"), (2, "#..#######"), (8, "#######..#"), (9, "####..####")]
)
def test_a_doorway_that_is_dragged_with_shift_moves_whole_or_not_at_all(open_tab, end, wall):
    tab = open_tab(plan="########## #........# #........# ####..#### #........# #........# ##########")
    tab.keys("D")
    tab.drag((5, 3), (end, 3), modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert (tab.plan.split()[3], tab.steps) == (wall, ["Move door"] * (end != 9))
    assert ("no room for the whole doorway" in tab.status) == (end == 9)


def test_a_doorway_in_a_side_wall_moves_along_it(open_tab):
    tab = open_tab(plan=TWO)
    tab.keys("D")
    tab.drag((5, 2), (5, 4), modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert "".join(row[5] for row in tab.plan.split()) == "####..#"


def test_a_picture_that_must_leave_its_room_for_a_door_says_so(open_tab):
    plan = "########### " + "#.........# " * 2 + "########### " + "#..#......# " * 4 + "###########"
    tab = open_tab(("LARGE_PAINTING", 1, 2), plan=plan)
    tab.keys("D")
    tab.drag((1, 3), (2, 3))
    assert tab.status.endswith("aside, for lack of space into another room.")


def test_mirror_names_a_picture_that_has_no_place_in_view(open_tab):
    plan = "###### #....# #..### #....# #....# #....# ######"
    tab = open_tab(("PLANT", 3, 2), ("PLANT", 1, 2), ("CLOCK", 4, 1), plan=plan)
    tab.keys("W")
    tab.drag((2, 4))
    tab.keys("Shift+H")
    assert "Furniture now hides Wall Clock." in tab.status


def test_mirror_names_a_sofa_that_comes_to_face_a_computer_through_the_wall(open_tab):
    wall = "#" * 11
    plan = " ".join([wall, *["#....#....#"] * 3, wall, *["#.........#"] * 3, wall])
    tab = with_room(open_tab, ("SOFA_FRONT", 1, 2), ("DESK_FRONT", 3, 5), ("PC_FRONT_OFF", 4, 5), plan=plan)
    tab.button("Mirror")
    assert "Agents will work on Sofa, as electronics now stand before it." in tab.status


def test_the_back_of_a_desk_hides_no_picture_that_makes_way_for_a_door(open_tab):
    tab = open_tab(("CLOCK", 2, -1), ("PLANT", 1, 0), ("DESK_FRONT", 4, 0), plan=room(8, 6))
    tab.keys("D")
    tab.hover((2, 0))
    assert tab.canvas.note.text().endswith("It moves Wall Clock aside.")


@pytest.mark.parametrize(("wall", "label"), [((5, 4), "Widen door"), ((5, 8), "Open door")])
def test_an_opening_that_touches_a_doorway_is_said_to_widen_it(open_tab, wall, label):
    tab = open_tab(plan=" ".join(["#" * 11, *["#....#....#"] * 10, "#" * 11]))
    tab.keys("D")
    tab.drag((5, 2), (5, 3))
    tab.drag(wall, (5, wall[1] + 1))
    assert tab.steps == ["Open door", label]


def test_mirror_says_that_it_guesses_the_width_of_a_placeholder(open_tab):
    tab = open_tab(("POKER_TABLE", 2, 2))
    tab.keys("W")
    tab.drag((5, 5))
    tab.keys("Shift+H")
    assert tab.status.endswith("POKER_TABLE. A placeholder is taken to be one tile wide.")


def test_a_door_says_when_a_picture_that_was_half_hidden_goes_wholly_behind_furniture(open_tab):
    plants = (("PLANT", col, 0) for col in (1, 2))
    tab = open_tab(("LARGE_PAINTING", 2, -1), *plants, plan=room(6, 6))
    tab.keys("D")
    tab.hover((3, 0))
    assert tab.canvas.note.text().endswith("aside, where other furniture hides some or all of it.")


def test_a_click_on_a_room_takes_the_inspector_from_an_item_of_the_library(open_tab):
    tab = open_tab()
    tab.keys("W")
    tab.window.workspace.select(ItemRef(tab.window.workspace.base, "BIN"))
    tab.drag((3, 3))
    assert tab.state.room and tab.window.inspector.form is tab.editor.form()
