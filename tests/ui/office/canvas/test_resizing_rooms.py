import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from asset_manager.checks.placements import check_placements
from asset_manager.office.edits.grid import TOO_LARGE
from asset_manager.office.edits.room_size import Resized
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import TWO, point_at, types, with_room
from ui.office.resizing import others_note

PARTLY = "Done: Resize room. It goes no further:"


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


def test_a_typed_or_stepped_size_is_shown_first_and_is_one_step(open_tab, qtbot):
    tab = with_room(open_tab, plan=TWO)
    width = tab.field("Room width", QSpinBox)
    driving.type_into(width, 12, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert (tab.canvas.feedback.preview.cols, tab.steps) == (19, [])
    assert tab.canvas.note.text() == "Preview: 12×5. Enter applies it; Esc cancels."
    tab.hover((8, 3))
    assert tab.canvas.feedback.preview.cols == 19
    driving.press("Esc")
    assert (tab.canvas.feedback.preview, width.value(), tab.steps) == (None, 4, [])
    for _ in range(3):
        driving.press("Up")
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert (tab.canvas.feedback.preview.cols, tab.steps) == (14, [])
    assert tab.canvas.note.geometry().right() > tab.canvas.width() - 40
    driving.press("Return")
    assert (tab.state.room.box.cols, tab.steps, tab.canvas.feedback.preview) == (7, ["Resize room"], None)
    driving.press("Ctrl+Z")
    assert tab.layout is tab.start and width.value() == 4


def test_a_typed_size_applies_to_its_own_room_when_another_is_clicked(open_tab):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 3, enter=False)
    tab.drag((7, 3))
    assert (tab.plan.split()[1], tab.steps) == ("#...#....#", ["Resize room"])
    assert tab.field("Room width", QSpinBox).value() == 4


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


def test_a_typed_size_stays_on_the_canvas_while_a_button_is_pointed_at(open_tab, qtbot):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 12, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    point_at(tab, "Lounge")
    assert tab.canvas.feedback.preview.cols == 19
    driving.press("Esc")


def test_an_office_that_was_in_view_stays_so_when_a_typed_size_makes_it_grow(open_tab):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 5)
    assert tab.canvas.zoom == 2
    driving.type_into(tab.field("Room width", QSpinBox), 40)
    assert tab.canvas.viewport().rect().contains(tab.position((tab.layout.cols - 1, 3)))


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


@pytest.mark.parametrize(
    ("typed", "width", "reason"), [(1, 2, "The room cannot be any smaller."), (99, 57, TOO_LARGE)]
)
def test_a_size_that_no_room_can_have_goes_as_far_as_it_can_and_says_why(
    open_tab, qtbot, typed, width, reason
):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), typed, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert tab.canvas.note.text().startswith(f"Preview: {width}×5. It goes no further: {reason}")
    driving.press("Return")
    assert (tab.state.room.box.cols, tab.status) == (width, f"{PARTLY} {reason}")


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


def test_an_inner_wall_moves_alone_rather_than_close_the_aisle_of_a_room_in_line(open_tab):
    plan = " ".join(["#" * 10, *["#...#....#"] * 4, "#.########", *["#........#"] * 4, "#" * 10])
    desks = ("DESK_FRONT", 1, 7), ("SMALL_TABLE_FRONT", 5, 7), ("SMALL_TABLE_FRONT", 7, 7)
    tab = open_tab(*desks, plan=plan)
    tab.keys("W")
    tab.drag((6, 2))
    tab.drag((4, 2), (5, 2))
    assert (tab.plan.split()[2], tab.pieces) == ("#....#...#", list(desks))


@pytest.mark.parametrize(
    ("alone", "note"), [(3, "Only this wall moves."), (1, "The wall moves alone for a part of the way.")]
)
def test_only_a_wall_that_went_all_the_way_alone_is_said_to_have(alone, note):
    assert others_note(Resized(office(room(4, 4)), distance=-3, alone=alone)) == note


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


def test_it_is_said_when_a_longer_wall_moves_and_takes_furniture_aside(open_tab):
    plan = "########## #..#.....# #........# ####.....# #........# #..#.....# ##########"
    tab = with_room(open_tab, *[("BIN", col, 3) for col in (4, 6, 7, 8)], plan=plan)
    tab.drag((3, 1), (5, 1), modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert tab.status == "Done: Resize room. The next room's whole wall moves. Furniture is moved aside."


def test_it_is_said_when_a_picture_has_no_place_but_behind_furniture(open_tab):
    tab = with_room(open_tab, ("PLANT", 1, 0), *(("CLOCK", col, -1) for col in (2, 3, 4)), plan=room(6, 7))
    tab.drag((5, 4), (4, 4))
    assert tab.status == "Done: Resize room. Furniture now hides Wall Clock."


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


def test_a_sofa_that_comes_to_face_a_computer_is_named(open_tab):
    tab = with_room(
        open_tab, ("SOFA_SIDE", 1, 3), ("SMALL_TABLE_SIDE", 5, 2), ("PC_SIDE", 5, 3), plan=room(7, 8)
    )
    tab.drag((6, 1), (5, 1))
    assert "Agents will work on Sofa, as electronics now stand before it." in tab.status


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


def test_no_distance_is_claimed_for_the_rooms_in_line_as_some_may_end_sooner():
    resized = Resized(office(room(4, 4)), distance=-18, alone=1, changes_others=True)
    assert (
        others_note(resized)
        == "The rooms in line with it shrink too, but for 1 tile of the way only this wall moves."
    )


def test_a_crowded_door_does_not_keep_a_hidden_picture_from_being_named():
    resized = Resized(office(room()), distance=-1, crowds_door=True, hidden=("Wall Clock",))
    assert others_note(resized) == "Furniture now stands before a door and hides Wall Clock."
