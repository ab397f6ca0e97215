from math import dist

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from asset_manager.art.tiles import wall_piece
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.tints import typical_colour
from tests.builders import room
from tests.ui import driving
from tests.ui.driving import LEFT, choose_menu, click_button, named, type_into
from ui.office.canvas.picture import rect_of

OPEN = "..... ..... ..... ....."
SHIFT, ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier


def choosing(colour):
    def answer(dialog):
        dialog.setCurrentColor(QColor(colour))
        dialog.accept()

    return answer


def test_a_fast_brush_leaves_no_gap_and_is_one_step(open_tab):
    tab = open_tab(plan=OPEN)
    tab.keys("B", "2")
    tab.drag((0, 0), (4, 0), (4, 3))
    assert (tab.plan, tab.steps) == ("##### ....# ....# ....#", ["Paint wall"])
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_a_line_and_a_rectangle_keep_only_their_last_shape(open_tab):
    tab = open_tab(plan=OPEN)
    tab.keys("L", "2")
    tab.drag((0, 0), (4, 0), (3, 3))
    assert tab.plan == "#.... .#... ..#.. ...#."
    tab.keys("U", "3")
    tab.drag((4, 0), (0, 3), (3, 1))
    assert tab.plan == "#..__ .#.__ ..#.. ...#."
    tab.keys("2")
    tab.drag((0, 0), (4, 3), modifiers=SHIFT)
    assert tab.plan == "##### ##._# #.#.# #####"


def test_a_fill_stops_at_other_ground(open_tab):
    tab = open_tab(plan="..#.. ..#..")
    tab.keys("G")
    tab.button("Floor 3")
    tab.drag((0, 0))
    assert tab.layout.tiles == (3, 3, 0, 1, 1) * 2
    tab.drag((-1, 0))
    assert "within the office" in tab.status


def test_the_eraser_and_the_right_button_strand_furniture_without_deleting_it(open_tab, window):
    tab = open_tab(("BIN", 1, 0), plan="...#")
    tab.keys("E")
    tab.drag((1, 0), (-2, 0))
    tab.keys("B")
    tab.drag((3, 0), button=Qt.MouseButton.RightButton)
    assert (tab.plan, tab.pieces) == ("__._", [("BIN", 1, 0)])
    window.problems.monitor.finish()
    assert "must stand on floor" in str([row.problem for row in window.problems.monitor.rows])


def test_a_room_is_one_drag_and_escape_takes_it_back(open_tab):
    tab = open_tab(plan="____ ____ ____")
    tab.keys("O")
    tab.drag((0, 0), (6, 6), release=False)
    tab.keys("Esc")
    QTest.mouseRelease(tab.canvas.viewport(), LEFT)
    assert (tab.layout is tab.start, tab.steps) == (True, [])
    tab.drag((3, 2), (0, 0))
    assert tab.plan == "#### #..# ####"


@pytest.mark.parametrize(
    ("first", "last", "plan"),
    [
        ((5, 0), (7, 3), "######## #...#..# #...#..# ########"),
        ((-3, 0), (-1, 3), "######## #..#...# #..#...# ########"),
        ((0, 4), (4, 6), "##### #...# #...# ##### #...# #...# #####"),
        ((0, -3), (4, -1), "##### #...# #...# ##### #...# #...# #####"),
        ((0, -4), (4, -2), "##### #...# #...# #...# ##### #...# #...# #####"),
        ((6, 0), (8, 3), "#####_### #...#_#.# #...#_#.# #####_###"),
        ((5, -1), (7, 3), "######## #...#..# #...#..# ########"),
        ((-3, 3), (-1, -1), "######## #..#...# #..#...# ########"),
        ((5, 0), (7, 2), "######## #...#..# #...#..# ########"),
        ((0, 2), (4, 6), "##### #...# #...# ##### #...# #...# #####"),
    ],
)
def test_a_room_built_beside_another_shares_its_wall(open_tab, first, last, plan):
    tab = open_tab(plan="##### #...# #...# #####")
    tab.keys("O")
    # The grid grows under a still view, so the places on the screen are taken first.
    start, end = tab.position(first), tab.position(last)
    QTest.mousePress(tab.canvas.viewport(), LEFT, pos=start)
    QTest.mouseRelease(tab.canvas.viewport(), LEFT, pos=end)
    assert (tab.plan, tab.steps) == (plan, ["Draw room"])


def test_a_shared_wall_keeps_its_doorway_and_erasing_does_not_reach_for_it(open_tab):
    tab = open_tab(plan="####___ #..#___ #...___ #..#___ ####___")
    tab.keys("O")
    tab.drag((4, 0), (6, 4), button=Qt.MouseButton.RightButton)
    assert tab.plan == "####___ #..#___ #...___ #..#___ ####___"
    tab.drag((4, 0), (6, 4), release=False)
    assert (tab.plan, tab.canvas.note.text()) == ("####### #..#..# #.....# #..#..# #######", "4×5")


def test_painting_past_the_edge_grows_every_layer_under_a_still_view(open_tab):
    tab = open_tab(("BIN", 1, 0), plan="..", carpetTiles=[None, {"variant": 1}], areaTiles=[None, "A"])
    bin_on_screen = tab.position((1, 0))
    tab.keys("B")
    QTest.mouseClick(tab.canvas.viewport(), LEFT, pos=tab.position((-2, -1)))
    assert (tab.plan, tab.pieces) == (".___ __..", [("BIN", 3, 1)])
    assert (tab.layout.carpet(3, 1).variant, tab.layout.area(3, 1)) == (1, "A")
    assert tab.position((3, 1)) == bin_on_screen
    tab.keys("Ctrl+Z")
    assert tab.position((1, 0)) == bin_on_screen


def test_the_grid_stops_growing_at_64(open_tab):
    tab = open_tab(plan="." * 63)
    tab.keys("L")
    tab.drag((0, 0), (-3, 0))
    assert tab.layout.cols == 64
    assert "at most 64×64" in tab.status


def test_the_picker_and_alt_take_pattern_and_tint(open_tab):
    tint = {"h": 200, "s": 40, "b": 5, "c": 0}
    tab = open_tab(plan="...#", tiles=[1, 1, 5, 0], tileColors=[None, None, tint, None])
    tab.keys("B", "I")
    tab.drag((2, 0))
    tab.drag((0, 0))
    assert (tab.layout.tile(0, 0), tab.layout.tint(0, 0).to_json()) == (5, tint)
    tab.drag((3, 0), modifiers=ALT)
    tab.drag((1, 0))
    assert tab.plan == ".#.#"


def test_tints_come_from_sliders_a_colour_or_a_swatch(open_tab, dialogs, library):
    tab = open_tab(plan="...")
    tab.keys("2")
    type_into(tab.field("Hue", QSpinBox), 300)
    tab.drag((0, 0))
    dialogs.then(choosing("#336699"))
    tab.button("Colour")
    tab.drag((1, 0))
    tab.button("Tint in use 2")
    tab.drag((2, 0))
    first, second, third = tab.layout.tile_colors
    assert (first.h, third) == (300, first)
    shown = typical_colour(wall_piece(library.walls[0].blob, 0, second.shade))
    assert dist(shown, (0x33, 0x66, 0x99)) < 3


def test_carpets_go_on_floor_in_two_colours_each_stroke_on_top(open_tab):
    tab = open_tab(plan="#....")
    tab.keys("4")
    tab.drag((0, 0))
    assert (tab.steps, tab.status) == ([], "Carpets go on floor only.")
    tab.drag((0, 0), (2, 0))
    tab.button("Carpet 2")
    tab.button("Accent")
    type_into(tab.field("Hue", QSpinBox), 120)
    tab.keys("G")
    tab.drag((4, 0))
    carpets = [c and (c.variant, c.accent_color.h, c.order) for c in tab.layout.carpet_tiles]
    assert carpets == [None, (0, 34, 1), (0, 34, 1), (1, 120, 2), (1, 120, 2)]
    tab.keys("E")
    tab.drag((1, 0))
    tab.keys("B", "2")
    tab.drag((2, 0))
    assert (tab.plan, tab.layout.carpet_tiles[:3]) == ("#.#..", (None,) * 3)


def test_areas_are_added_painted_renamed_recoloured_and_deleted(open_tab, dialogs):
    tab = open_tab(plan="#...")
    tab.button("Add area")
    tab.drag((0, 0), (2, 0))
    tab.button("Add area")
    tab.drag((3, 0))
    for name in ("Area 1", "Kitchen"):
        tab.button("Rename area")
        type_into(tab.field("Areas").findChildren(QLineEdit)[-1], name)
        QApplication.processEvents()
    assert tab.steps.count("Rename area") == 1
    dialogs.then(choosing("#112233"))
    tab.button("Recolour area")
    assert tab.layout.areas[1].to_json() == {"label": "Kitchen", "color": "#112233"}
    assert tab.layout.area_tiles == (None, "Area 1", "Area 1", "Kitchen")
    tab.drag((1, 0), modifiers=ALT)
    tab.button("Delete area")
    assert (len(tab.layout.areas), tab.layout.area_tiles) == (1, (None, None, None, "Kitchen"))


def test_resize_with_an_anchor_and_trim(open_tab, window, dialogs):
    tab = open_tab(("BIN", 1, 0), plan="#.")

    def resize(dialog):
        type_into(named(dialog, "Columns"), 4, enter=False)
        type_into(named(dialog, "Rows"), 2, enter=False)
        click_button(dialog, "Bottom right")
        click_button(dialog, "Resize")

    dialogs.then(resize)
    choose_menu(window, "office.resize")
    assert (tab.plan, tab.pieces) == ("____ __#.", [("BIN", 3, 1)])
    tab.button("Trim")
    assert tab.layout == tab.start


def test_pets_are_added_and_removed(open_tab):
    tab = open_tab()
    tab.button("Add pet")
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[1]).center())
    driving.reactivate(tab.window)
    assert tab.status.endswith("walks about while the office plays.")
    assert [pet.pet_type for pet in tab.layout.pets] == [1]
    assert tab.window.preview.clip is not None
    tab.button("Remove pet")
    assert tab.layout.pets == () and tab.window.preview.clip is None


def test_the_keyboard_alone_draws_a_room(open_tab):
    tab = open_tab(plan="___ ___ ___")
    tab.hover((0, 0))
    tab.keys("O", "Return", "Right", "Right", "Down", "Down", "Return")
    assert tab.plan == "### #.# ###"


def test_undo_during_a_stroke_ends_it(open_tab):
    tab = open_tab(plan="....")
    tab.keys("2")
    tab.drag((0, 0), (1, 0), release=False)
    tab.keys("Ctrl+Z")
    tab.hover((3, 0), LEFT)
    QTest.mouseRelease(tab.canvas.viewport(), LEFT)
    assert tab.layout is tab.start


def test_ground_picked_in_one_office_is_painted_in_another(open_tab, workspace):
    target, source = open_tab(plan=".."), open_tab(plan="..", tiles=[1, 6])
    source.keys("I")
    source.drag((1, 0))
    workspace.show(target.editor.target)
    target.keys("B")
    target.drag((0, 0))
    assert target.layout.tiles == (6, 1)


def test_the_view_stays_put_after_painting(open_tab):
    tab = open_tab(plan=" ".join(["_" * 20] * 16))
    tab.canvas.fit()
    tab.keys("O")
    zoom = tab.canvas.zoom
    tab.drag((2, 2), (6, 6))
    tab.window.resize(tab.window.width() + 2, tab.window.height())
    QApplication.processEvents()
    assert (tab.steps, tab.canvas.zoom) == (["Draw room"], zoom)


def test_floor_painted_on_the_void_joins_no_area_that_was_left_there(open_tab):
    tab = open_tab(plan="..__ ..__", areas=[{"label": "Old", "color": "#ff0000"}], areaTiles=["Old"] * 8)
    tab.keys("1", "B")
    tab.drag((1, 0), (2, 0))
    assert tab.plan == "..._ ..__"
    assert (tab.layout.area(1, 0), tab.layout.area(2, 0)) == ("Old", None)


def test_building_a_room_says_what_it_buries_and_shuts_in_before_the_release(open_tab):
    tab = open_tab(("BIN", 2, 2), ("BIN", 3, 2), ("CUSHIONED_BENCH", 4, 4))
    tab.keys("O")
    tab.drag((2, 2), (6, 6), release=False)
    harm = "No floor or wall is left for 2 × Wastebasket. This leaves no way to 1 seat."
    assert tab.canvas.note.text() == f"5×5. {harm} Press D to open a door."
    QTest.mouseRelease(tab.canvas.viewport(), LEFT, pos=tab.position((6, 6)))
    assert tab.status == f"{harm} Press D to open a door."


def test_erasing_the_floor_under_furniture_names_it(open_tab):
    tab = open_tab(("BIN", 2, 2))
    tab.keys("E")
    tab.drag((2, 2))
    assert tab.status == "No floor or wall is left for Wastebasket."


def test_a_fitted_view_leaves_space_to_build_a_room_at_any_side(open_tab):
    tab = open_tab()
    tab.canvas.fit()
    zoom, around = tab.canvas.zoom, rect_of(Region(-8, -8, 28, 25))
    assert not tab.canvas.is_in_view(around)
    tab.keys("O")
    assert tab.canvas.is_in_view(around)
    tab.keys("V")
    assert tab.canvas.zoom == zoom


def test_the_canvas_outlines_the_new_size_while_the_dialog_is_open(open_tab, window, dialogs):
    tab, outlines = open_tab(), []

    def answer(dialog):
        type_into(named(dialog, "Columns"), 8, enter=False)
        driving.press("Tab")
        outlines.append((tab.canvas.feedback.cursor, dialog.frame))
        click_button(dialog, "Cancel")

    dialogs.then(answer)
    choose_menu(window, "office.resize")
    [(outline, frame)] = outlines
    assert (outline, frame.cols, tab.canvas.feedback.cursor) == (rect_of(frame), 8, None)


@pytest.mark.parametrize("corner", [(0, 0), (1, 1), (0, -1), (1, -1)])
def test_a_room_within_another_shares_the_walls_of_its_corner(open_tab, corner):
    tab = open_tab(plan=room(8, 7))
    tab.keys("O")
    tab.drag(corner, (4, 3))
    assert tab.plan == "######## #...#..# #...#..# #####..# #......# #......# ########"


def test_a_room_before_an_open_front_hides_none_of_that_floor(open_tab):
    tab = open_tab(plan="##### #...# #...# _____ _____ _____ _____")
    tab.keys("O")
    tab.drag((0, 3), (4, 6))
    assert tab.plan == "##### #...# #...# #...# ##### #...# #####"


def test_the_view_holds_still_when_a_room_was_built_and_the_door_tool_is_chosen(open_tab):
    tab = open_tab()
    tab.canvas.fit()
    tab.keys("O")
    tab.drag((3, 3), (7, 7))
    place = tab.position((3, 5))
    tab.keys("D")
    assert tab.position((3, 5)) == place
