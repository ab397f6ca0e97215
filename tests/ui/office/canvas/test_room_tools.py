import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from asset_manager.checks.placements import check_placements
from asset_manager.office.edits.grid import Region
from asset_manager.office.seats import find_seats
from asset_manager.storage.extras import extras_assets
from asset_manager.storage.reading import read_pack
from tests.builders import room
from tests.ui import driving
from tests.ui.office.canvas.conftest import point_at, with_room
from ui.state.documents import PackDocument

TWO = "########### #....#....# #.........# #.........# #....#....# #....#....# ###########"
SHUT = TWO.replace("#.........#", "#....#....#")


def context_menu(tab, tile):
    at, view = tab.position(tile), tab.canvas.viewport()
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, view.mapToGlobal(at)))
    return QApplication.activePopupWidget()


def highlight(menu, text):
    for _ in menu.actions():
        QTest.keyClick(menu, Qt.Key.Key_Down)
        if menu.activeAction().text() == text:
            return
    pytest.fail(f"no row {text!r}")


def choose(tab, menu, text):
    highlight(menu, text)
    QTest.keyClick(menu, Qt.Key.Key_Return)
    driving.reactivate(tab.window)


def types(layout):
    return [(placed.type, placed.col, placed.row) for placed in layout.furniture]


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
    assert (tab.layout.rows, tab.status) == (5, "Meeting Table at 3,1 is in the way.")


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
    assert (tab.state.room.box.cols, tab.status) == (3, "Desk at 1,1 is in the way.")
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


def test_deleting_the_back_wall_keeps_tall_furniture_in_the_grid(open_tab):
    tab = open_tab(("PLANT", 1, 0), ("DESK_FRONT", 2, 0), plan=room(6, 5))
    driving.choose_menu(tab.window, "office.delete_row")
    tab.drag((3, 0))
    assert (tab.plan.split()[:2], tab.pieces) == (["______", "#....#"], types(tab.start))
    tab.drag((4, 0))
    assert (tab.steps, tab.status) == (["Delete row"], "Potted Tulips reaches into this row, and needs it.")


def test_deleting_a_column_nudges_furniture_that_has_another_place(open_tab):
    tab = open_tab(("BIN", 1, 1), ("BIN", 2, 1), plan=room(4, 5))
    driving.choose_menu(tab.window, "office.delete_column")
    tab.drag((2, 2))
    assert (tab.pieces, tab.steps) == ([("BIN", 1, 1), ("BIN", 1, 2)], ["Delete column"])


def test_mirror_gives_a_wide_picture_its_place_before_a_small_one(open_tab):
    plan = "###### #....# ###.## #....# #....# ######"
    tab = open_tab(("CLOCK", 4, 1), ("WHITEBOARD", 1, 1), plan=plan)
    tab.keys("W")
    tab.drag((2, 4))
    tab.keys("Shift+H")
    assert tab.steps == ["Mirror room"] and not any(check_placements(tab.layout, tab.state.catalog))


def test_add_desks_previews_the_number_that_is_being_typed(open_tab):
    tab = with_room(open_tab)
    driving.type_into(tab.field("Desks to add", QSpinBox), 3, enter=False)
    point_at(tab, "Add desks")
    assert len(find_seats(tab.canvas.feedback.preview, tab.state.catalog)) == 3


def test_the_door_tool_shows_a_door_opens_it_and_closes_it(open_tab):
    tab = open_tab(("WOODEN_BENCH", 9, 1), ("BIN", 9, 5), plan=SHUT)
    tab.keys("D")
    tab.hover((5, 3))
    shown = tab.canvas.feedback.preview
    assert shown.is_floor(5, 3) and tab.layout is tab.start
    tab.drag((5, 3))
    assert tab.layout == shown and [shown.is_floor(5, row) for row in range(1, 6)] == [0, 1, 1, 1, 0]
    tab.keys("Up")
    assert tab.canvas.note.text() == "Close door. This leaves no way to 1 seat."
    tab.keys("Return")
    tab.drag((5, 1), (5, 2))
    assert [tab.layout.is_floor(5, row) for row in range(1, 6)] == [1, 1, 0, 0, 0]
    assert tab.steps == ["Open door", "Close door", "Open door"]


def test_columns_and_rows_are_shown_before_they_go_in_or_out(open_tab):
    tab = open_tab(("BIN", 4, 4), plan=room(6, 6), wallSets=[7] * 36)
    choose(tab, context_menu(tab, (2, 2)), "Insert column")
    tab.hover((2, 2))
    assert (tab.canvas.feedback.preview.cols, tab.layout.cols) == (7, 6)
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
    dialogs.click("Delete 1 item too")
    tab.drag((2, 2))
    assert (tab.pieces, tab.steps) == ([], ["Delete column"])


def test_mirror_shows_its_result_and_says_what_has_no_view(open_tab):
    tab = with_room(open_tab, ("CUSHIONED_CHAIR_SIDE", 1, 3), ("DESK_SIDE", 2, 1))
    mirrored = [("CUSHIONED_CHAIR_SIDE:left", 10, 3), ("DESK_SIDE", 9, 1)]
    button = point_at(tab, "Mirror")
    assert types(tab.canvas.feedback.preview) == mirrored and tab.canvas.picture.footprint(0).left() == 160
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    assert tab.canvas.picture.footprint(0).left() == 16 and tab.steps == []
    tab.button("Mirror")
    assert (tab.pieces, tab.status) == (mirrored, "Done: Mirror room. Desk has no mirrored view.")
    tab.keys("V", "Ctrl+A", "Shift+H")
    assert tab.pieces == [("CUSHIONED_CHAIR_SIDE", 9, 3), ("DESK_SIDE", 10, 1)]
    tab.keys("M", "Ctrl+A", "Shift+H")
    assert tab.pieces[1] == ("DESK_SIDE", 1, 1) and tab.state.region
    assert tab.steps == ["Mirror room", "Mirror 2 items", "Mirror region"]


def test_furnish_gives_what_it_showed_and_shuffle_replaces_it(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1))
    point_at(tab, "Lounge")
    shown = types(tab.canvas.feedback.preview)
    tab.button("Lounge")
    assert tab.pieces == shown and find_seats(tab.layout, tab.state.catalog)
    tab.keys("N")
    assert tab.pieces != shown and tab.pieces[0] == ("BIN", 1, 1) and len(tab.pieces) < 2 * len(shown) - 2
    assert tab.steps == ["Furnish as lounge", "Shuffle: Furnish as lounge"]
    tab.button("Clear")
    assert tab.pieces == [] and not point_at(tab, "Shuffle").isEnabled()


def test_shuffle_places_nothing_of_a_pack_that_was_closed(open_tab, workspace):
    workspace.add_pack(pack := PackDocument(read_pack(extras_assets())))
    tab = with_room(open_tab)
    tab.button("Kitchen")
    workspace.close(pack)
    assert any(not tab.state.catalog.get(kind) for kind, _, _ in tab.pieces)
    tab.keys("N")
    assert tab.pieces and all(tab.state.catalog.get(kind) for kind, _, _ in tab.pieces)


def test_shuffle_does_not_pass_the_selection_to_other_furniture(open_tab):
    tab = with_room(open_tab)
    tab.button("Lounge")
    tab.keys("V", "Ctrl+A", "N")
    assert tab.steps[-1] == "Shuffle: Furnish as lounge" and tab.state.selected == []


def test_furnishing_for_work_says_why_no_desk_fits(open_tab):
    tab = with_room(open_tab, plan="#### #..# #..# ####")
    tab.button("Work")
    assert tab.steps == [] and "no room here for a desk" in tab.status


def test_the_context_menu_of_a_room_previews_each_row(open_tab):
    tab = open_tab()
    tab.keys("W")
    menu = context_menu(tab, (3, 3))
    highlight(menu, "Furnish as work")
    work = tab.canvas.feedback.preview
    highlight(menu, "Furnish as meeting")
    assert tab.canvas.feedback.preview not in (None, work)
    highlight(menu, "Clear the room's furniture")
    assert tab.canvas.note.text() == "The room has no furniture."
    highlight(menu, "Copy")
    assert tab.canvas.feedback.preview is None
    choose(tab, menu, "Furnish as work")
    assert tab.pieces == types(work) and tab.canvas.feedback.preview is None


@pytest.mark.parametrize("whole", [False, True])
def test_restyle_recolours_the_room_or_the_office(open_tab, whole):
    tab = open_tab(plan=SHUT) if whole else with_room(open_tab, plan=SHUT)
    menu = point_at(tab, "Restyle").menu()
    menu.popup(QPoint())
    highlight(menu, "Cosy")
    shown = tab.canvas.feedback.preview
    choose(tab, menu, "Cosy")
    assert tab.layout == shown and tab.layout.tint(2, 2) and bool(tab.layout.tint(8, 2)) == whole
    assert len(tab.steps) == 1


def test_add_desks_adds_that_many_or_refuses(open_tab):
    tab = with_room(open_tab)
    driving.type_into(tab.field("Desks to add", QSpinBox), 3)
    tab.button("Add desks")
    assert (len(find_seats(tab.layout, tab.state.catalog)), tab.steps) == (3, ["Add 3 desks"])
    driving.type_into(tab.field("Desks to add", QSpinBox), 40)
    tab.button("Add desks")
    assert "no room for 40 more desks" in tab.status and len(tab.steps) == 1


def test_add_desks_shows_and_says_that_a_full_room_grows(open_tab):
    tab = with_room(open_tab, plan=room(6, 6))
    point_at(tab, "Add desks")
    shown = tab.canvas.feedback.preview
    assert "The office grows by" in tab.canvas.note.text() and len(shown.tiles) > 36
    tab.button("Add desks")
    assert (tab.pieces, tab.steps) == (types(shown), ["Add 2 desks"]) and tab.state.room
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_shuffle_is_not_offered_for_another_room(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.button("Lounge")
    tab.drag((7, 3))
    assert not point_at(tab, "Shuffle").isEnabled()
    tab.drag((2, 3))
    assert point_at(tab, "Shuffle").isEnabled()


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


def test_the_door_tool_names_what_would_block_a_door(open_tab):
    tab = open_tab(("DESK_SIDE", 6, 1), plan=SHUT)
    tab.keys("D")
    tab.hover((5, 3))
    assert tab.canvas.note.text() == "Open door. It is blocked by Desk."
    tab.hover((5, 5))
    assert tab.canvas.note.text() == "Open door"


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
    assert tab.canvas.note.text() == "Insert column. This leaves 1 seat fewer at a PC."


def test_a_region_offers_desks_and_shuffle_whether_or_not_it_holds_furniture(open_tab):
    tab = open_tab(plan=room(14, 10))
    tab.keys("M")
    tab.drag((6, 1), (12, 8))
    tab.button("Add desks")
    tab.button("Shuffle")
    assert tab.steps == ["Add 2 desks", "Shuffle: Add 2 desks"] and min(col for _, col, _ in tab.pieces) >= 6


def test_the_room_tool_serves_the_whole_office_until_a_room_is_clicked(open_tab):
    tab = open_tab()
    tab.keys("W")
    tab.button("Add desks")
    assert tab.steps == ["Add 2 desks"]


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
    plan = "########## #........# #........# ##..###### #........# #........# #........# ##########"
    tab = open_tab(("POSTER", 4, 3), ("POSTER", 6, 3), *(("BIN", col, 1) for col in range(1, 9)), plan=plan)
    tab.keys("W")
    tab.drag((2, 5))
    tab.drag((9, 5), (7, 5))
    assert tab.state.room.box.cols == 6
    assert not any(tab.layout.is_floor(col, row) for _, col, row in tab.pieces[:2])
