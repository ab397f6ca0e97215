import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from asset_manager.checks.placements import check_placements
from tests.builders import room
from tests.ui import driving
from tests.ui.office.canvas.conftest import PARTLY, TWO, point_at, with_room


def test_dragging_a_wall_shows_at_once_and_is_one_step(open_tab):
    tab = with_room(open_tab, ("CLOCK", 7, -1), plan=TWO)
    tab.drag((5, 1), (6, 1), (8, 1), release=False)
    assert (tab.canvas.note.text(), tab.pieces) == ("7×5", [("CLOCK", 10, -1)])
    tab.keys("Esc")
    assert tab.layout is tab.start and tab.steps == []
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT)
    tab.drag((5, 1), (8, 1), (7, 1))
    assert (tab.plan.split()[1], tab.steps) == ("#......#....#", ["Resize room"])
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start and tab.state.room.box.cols == 4


def test_the_left_wall_follows_the_pointer_while_the_rest_stays_put(open_tab):
    tab = with_room(open_tab, ("BIN", 8, 1), plan=TWO)
    bin_at, first, last = tab.position((8, 1)), tab.position((0, 2)), tab.position((-2, 2))
    QTest.mousePress(tab.canvas.viewport(), driving.LEFT, pos=first)
    for _ in range(2):
        point = tab.canvas.mapToScene(last)
        driving.hover(tab.canvas, point.x(), point.y(), driving.LEFT)
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=last)
    assert (tab.pieces, tab.state.room.box.cols) == ([("BIN", 10, 1)], 6)
    assert tab.position((10, 1)) == bin_at


def test_a_side_without_a_wall_is_dragged_too_and_stops_at_furniture(open_tab):
    tab = with_room(open_tab, ("TABLE_FRONT", 3, 1), plan="####### " + "#.....# " * 7)
    tab.drag((2, 8), (2, 2))
    assert (tab.layout.rows, tab.status) == (5, f"{PARTLY} Meeting Table at 3,1 is in the way.")
    tab.drag((2, 5), (2, 2))
    assert (tab.steps, tab.status) == (["Resize room"], "Meeting Table at 3,1 is in the way.")


def test_a_room_is_resized_by_keys_and_in_the_inspector(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.keys("Up", "Up", "Return", "Up", "Return")
    assert tab.state.room.box[2:] == (4, 6)
    driving.type_into(tab.field("Room width", QSpinBox), 2)
    assert (tab.state.room.box[2:], tab.steps) == ((2, 6), ["Resize room"] * 2)


def test_a_wall_nudges_furniture_aside_and_says_what_stops_it(open_tab):
    desk = ("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("CUSHIONED_CHAIR_BACK", 2, 3)
    tab = with_room(open_tab, *desk, ("BIN", 4, 2), ("BIN", 5, 2), ("CLOCK", 5, -1), plan=room(7, 7))
    tab.drag((6, 4), (2, 4))
    assert (tab.state.room.box.cols, tab.status) == (
        3,
        "Done: Resize room. Furniture is moved aside. It goes no further: Desk at 1,1 is in the way.",
    )
    assert tab.pieces[:3] == list(desk) and len(tab.pieces) == 6 and tab.steps == ["Resize room"]
    assert not any(check_placements(tab.layout, tab.state.catalog))


def test_a_wall_nudges_a_picture_over_a_desk(open_tab):
    tab = with_room(open_tab, ("DESK_FRONT", 1, 0), ("CLOCK", 4, -1), plan=room(6, 6))
    tab.drag((5, 3), (4, 3))
    assert tab.pieces == [("DESK_FRONT", 1, 0), ("CLOCK", 3, -1)]


def test_a_wall_that_moves_alone_pushes_a_door_along(open_tab):
    bins = [("BIN", col, 5) for col in range(1, 6)]
    tab = with_room(open_tab, *bins, plan="####### #.....# #.....# #####.# #.....# #.....# #######")
    tab.drag((6, 2), (5, 2))
    assert (tab.plan, tab.pieces) == ("######_ #....#_ #....#_ ####.## #.....# #.....# #######", bins)
    assert tab.status == "Done: Resize room. Only this wall moves."


def test_a_resized_room_replaces_the_message_of_an_undo(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.drag((5, 1), (7, 1))
    tab.keys("Ctrl+Z")
    tab.drag((5, 1), (6, 1))
    assert tab.status == "Done: Resize room."
    tab.keys("Ctrl+Z")
    driving.type_into(tab.field("Room width", QSpinBox), 6)
    assert tab.status == "Done: Resize room."


def test_shrinking_takes_no_placeholder_from_its_wall_into_a_doorway(open_tab):
    plan = "########## " + "#........# " * 3 + "##..###### " + "#........# " * 3 + "##########"
    tab = open_tab(("POSTER", 4, 4), ("POSTER", 6, 4), *(("BIN", col, 1) for col in range(1, 9)), plan=plan)
    tab.keys("W")
    tab.drag((2, 6))
    tab.drag((9, 6), (7, 6))
    assert tab.state.room.box.cols == 6
    assert not any(tab.layout.is_floor(col, row) for _, col, row in tab.pieces[:2])


def test_a_wall_held_beyond_the_edge_of_the_view_does_not_run_away(open_tab):
    tab = open_tab()
    canvas = tab.canvas
    edge = int(canvas.to_scene(QPointF(canvas.viewport().width(), 0)).x() // 16)
    tab.keys("W")
    tab.drag((3, 3))
    tab.drag((11, 4), (edge + 1, 4), release=False)
    canvas.repaint()
    held = tab.layout.cols
    for _ in range(8):
        tab.window.workspace.clock.advance(0.25)
        canvas.repaint()
    assert tab.layout.cols == held == edge + 2


def test_an_undo_that_takes_away_all_that_is_in_view_shows_the_office(open_tab):
    tab = open_tab()
    tab.keys("W")
    tab.drag((3, 3))
    tab.drag((11, 4), (40, 4))
    tab.canvas.look_at(QPointF(36 * 16, 64), 6)
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start and tab.canvas.is_in_view(QRectF(0, 0, 12 * 16, 9 * 16))


@pytest.mark.parametrize("zoomed_in", [False, True])
def test_an_office_that_was_in_view_is_so_again_after_a_dragged_wall_pushed_it_out(open_tab, zoomed_in):
    tab = with_room(open_tab, plan=TWO)
    if zoomed_in:
        tab.canvas.look_at(QPointF(80, 32), 8)
    edge = int(tab.canvas.to_scene(QPointF(tab.canvas.viewport().width(), 0)).x() // 16)
    tab.drag((5, 1), (edge - 1, 1), release=False)
    assert not tab.canvas.shows_whole_office
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((edge - 1, 1)))
    assert (tab.state.room.box.cols, tab.canvas.shows_whole_office) == (edge - 2, not zoomed_in)


def test_pulling_at_a_wall_with_the_first_tool_says_how_to_move_it(open_tab):
    tab = open_tab(("BIN", 8, 1), plan=TWO)
    tab.drag((5, 1), (7, 1), release=False)
    assert tab.canvas.note.isVisible() and "double-click its room" in tab.canvas.note.text()
    tab.hover((8, 2), driving.LEFT)
    assert tab.state.selected == [0] and not tab.canvas.note.isVisible()
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT)
    tab.drag((1, 1), (3, 3), release=False)
    assert not tab.canvas.note.isVisible()


def test_an_inner_wall_moves_alone_rather_than_close_the_aisle_of_a_room_in_line(open_tab):
    plan = " ".join(["#" * 10, *["#...#....#"] * 4, "#.########", *["#........#"] * 4, "#" * 10])
    desks = ("DESK_FRONT", 1, 7), ("SMALL_TABLE_FRONT", 5, 7), ("SMALL_TABLE_FRONT", 7, 7)
    tab = open_tab(*desks, plan=plan)
    tab.keys("W")
    tab.drag((6, 2))
    tab.drag((4, 2), (5, 2))
    assert (tab.plan.split()[2], tab.pieces) == ("#....#...#", list(desks))


def test_with_shift_a_wall_moves_alone_and_the_hint_says_so(open_tab):
    tab = with_room(open_tab, plan="####### #.....# #.....# #.....# ##..### #.....# #.....# #######")
    tab.drag((6, 2), (8, 2), release=False)
    assert tab.canvas.note.text().endswith("grow too. With Shift, only this wall moves.")
    QTest.keyPress(tab.canvas, Qt.Key.Key_Shift)
    assert tab.canvas.note.text() == "7×3. Only this wall moves."
    QTest.keyRelease(tab.canvas, Qt.Key.Key_Shift)
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((8, 2)))
    assert tab.plan.split()[3:6] == ["#.......#", "##..#####", "#.....#__"]
    assert (tab.steps, tab.status) == (["Resize room"], "Done: Resize room. Only this wall moves.")
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_a_back_wall_is_moved_alone_by_keys_and_its_room_stays_selected(open_tab):
    tab = with_room(open_tab, ("CLOCK", 2, -1), plan=TWO)
    tab.keys("Up", "Up", "Return", "Up", "Shift+Return")
    assert tab.plan.split()[1:3] == ["######_____", "#....######"]
    assert (tab.state.room.box[2:], tab.pieces) == ((4, 6), [("CLOCK", 2, 0)])


SOFAS = ("SOFA_FRONT", 2, 2), ("COFFEE_TABLE", 2, 3)


@pytest.mark.parametrize("by_keys", [False, True])
def test_shuffle_decorates_the_floor_that_a_room_has_gained(open_tab, by_keys):
    tab = with_room(open_tab, *SOFAS, plan=room(8, 8))
    if by_keys:
        tab.field("Room width", QSpinBox).setFocus()
        for key in ("Ctrl+A", "1", "2", "Return"):
            driving.press(key)
    else:
        tab.drag((7, 3), (13, 3))
    assert tab.status == "Done: Resize room. Shuffle decorates the new floor." and len(tab.pieces) == 2
    resized = tab.layout
    tab.button("Shuffle")
    first = tab.pieces
    assert tab.layout.furniture[:2] == resized.furniture and tab.layout.tiles == resized.tiles
    assert tab.status == f"Done: Shuffle: Decorate the new floor. It adds {len(first) - 2} items."
    tab.keys("N")
    assert tab.pieces != first and not any(check_placements(tab.layout, tab.state.catalog))
    tab.keys("Ctrl+Z", "Ctrl+Z")
    assert tab.layout is resized


@pytest.mark.parametrize(("furniture", "to"), [(SOFAS, 8), (SOFAS, 6), ((), 13)])
def test_a_little_more_floor_or_an_empty_room_is_not_worth_decorating(open_tab, furniture, to):
    tab = with_room(open_tab, *furniture, plan=room(8, 8))
    tab.drag((7, 3), (to, 3))
    assert tab.steps == ["Resize room"] and "Shuffle" not in tab.status
    assert not point_at(tab, "Shuffle").isEnabled()
