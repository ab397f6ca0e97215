import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from asset_manager.blobs import Blob
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.box_status import BoxStatus
from tests.builders import office, room
from tests.rough import solid, sprite
from tests.sheets import PC_NAMES, blocks, pc_sheet, pixels_of, shape_of, spaced_tileset
from tests.ui.driving import choose_menu, click_button, drag, named, pick, press, reactivate, type_into
from ui.state.documents import OfficeDocument

SHIFT, RIGHT = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.RightButton
FILLED = blocks((64, 48), (0, 0, 64, 47))


@pytest.fixture
def open_sheet(window, dialogs, tmp_path):
    def opened(image=FILLED):
        image.save(tmp_path / "things.png")
        dialogs.choose_path(tmp_path / "things.png")
        choose_menu(window, "slice-sheet")
        reactivate(window)
        return window.tabs.editor

    return opened


def rects(editor):
    return [box.rect for box in editor.slicer.boxes]


def items(editor):
    return editor.slicer.pack.items


def test_the_pc_from_a_sheet(window, open_sheet, dialogs, library):
    editor = open_sheet(pc_sheet(16))
    dialogs.then(lambda dialog: press("Return"))
    press("F")
    reactivate(window)
    for name in PC_NAMES:
        press("]")
        press("F2")
        type_into(named(window, "Name"), name.replace("PC", "Old PC").replace("_", " "))
    pick(named(editor.form(), "Category"), "Electronics")
    click_button(editor, "Cut into items")
    made, stock = items(editor)["OLD_PC"], library.base.items["PC"]
    assert (shape_of(made), pixels_of(made)) == (shape_of(stock), pixels_of(stock))
    assert (made.name, made.category, len(items(editor))) == ("Old PC", "electronics", 1)


def test_boxes_are_drawn_moved_and_resized_snapped_or_free(open_sheet, workspace):
    editor = open_sheet()
    drag(editor.view, (3, 3), (20.5, 9))
    assert rects(editor) == [Rect(0, 0, 32, 16)]
    drag(editor.view, (10, 8), (20, 12), (27, 22))
    drag(editor.view, (48, 32), (49, 45))
    assert rects(editor) == [Rect(16, 16, 48, 48)]
    press("S")
    drag(editor.view, (1.5, 2.5), (10.5, 12.5))
    press("Right")
    press("Ctrl+Down")
    assert rects(editor)[1] == Rect(2, 2, 12, 14)
    press("R")
    drag(editor.view, (20.5, 20.5), (24.5, 24.5))
    assert rects(editor)[1] == Rect(20, 20, 25, 25)
    assert len(workspace.history.steps) == 8


def test_a_click_picks_the_smallest_box_and_escape_ends_a_drag(open_sheet):
    editor = open_sheet()
    press("B")
    drag(editor.view, (20, 20), (28, 28))
    drag(editor.view, (2, 2), (60, 44))
    press("V")
    drag(editor.view, (24, 24))
    assert editor.slicer.selected == (0,)
    drag(editor.view, (24, 24), (44, 24), release=False)
    press("Esc")
    QTest.mouseRelease(editor.view.viewport(), Qt.MouseButton.LeftButton)
    assert rects(editor)[0] == Rect(16, 16, 32, 32)


def test_grid_merge_split_duplicate_discard_and_delete(window, open_sheet, dialogs):
    def by_grid(dialog):
        type_into(named(dialog, "Cell width"), 24, enter=False)
        type_into(named(dialog, "Cell height"), 48, enter=False)
        click_button(dialog, "Keep the partial last cells")
        click_button(dialog, "Add boxes")

    editor = open_sheet()
    dialogs.then(by_grid)
    click_button(editor, "Grid")
    reactivate(window)
    drag(editor.view, (10, 10), (30, 12), modifiers=SHIFT)
    press("M")
    assert rects(editor) == [Rect(0, 0, 48, 48)]
    press("K")
    drag(editor.view, (20, 30), modifiers=SHIFT)
    assert rects(editor) == [Rect(0, 0, 48, 32), Rect(0, 32, 48, 48)]
    press("V")
    drag(editor.view, (20, 40))
    dialogs.click("Split")
    press("Shift+K")
    reactivate(window)
    press("Del")
    press("]")
    press("Ctrl+D")
    press("X")
    press("Ctrl+Return")
    assert [each.status for each in editor.slicer.box_states] == [BoxStatus.CUT, BoxStatus.DISCARDED]
    assert list(items(editor)) == ["THINGS_1"]


def test_selected_boxes_become_the_states_of_one_item(window, open_sheet):
    editor = open_sheet()
    for x in (2, 20, 36):
        drag(editor.view, (x, 4), (x + 8, 12))
    press("Ctrl+A")
    choose_menu(window, "sheet-state")
    type_into(named(window, "Name"), "Fan")
    press("Ctrl+Return")
    assert [box.sprite for box in editor.slicer.boxes] == ["FAN_OFF", "FAN_ON_1", "FAN_ON_2"]


def test_typed_values_survive_a_click_elsewhere_and_can_be_undone(window, open_sheet):
    editor = open_sheet()
    drag(editor.view, (2, 2), (10, 10))
    drag(editor.view, (40, 36), (44, 44))
    type_into(named(window, "Width"), 21, enter=False)
    drag(editor.view, (8, 8))
    assert [rect.width for rect in rects(editor)] == [16, 21]
    press("Ctrl+Z")
    assert [rect.width for rect in rects(editor)] == [16, 16]
    named(window, "Height").setFocus()
    press("PgUp")
    assert rects(editor)[0].height == 32
    type_into(named(window, "Name"), "Crate", enter=False)
    press("Ctrl+Z")
    assert (rects(editor)[0].height, named(window, "Name").text() != "Crate") == (32, True)


def test_a_taken_id_is_refused_with_the_reason(window, open_sheet, workspace, qtbot):
    editor = open_sheet()
    drag(editor.view, (2, 2), (10, 10))
    with qtbot.waitSignal(workspace.refused) as refusal:
        type_into(named(window, "Id"), "CLOCK")
    assert (refusal.args, named(window, "Id").text()) == (["The id CLOCK is taken."], "THINGS_1")


@pytest.mark.parametrize("where", ["Sheet", "Sprite preview"])
def test_the_eraser_lands_under_the_pointer(window, open_sheet, where):
    editor = open_sheet()
    drag(editor.view, (18, 18), (28, 28))
    press("E")
    view, corner = named(editor, where), 16 * (where == "Sheet")
    drag(view, (corner + 3.8, corner + 5.2), (corner + 6.2, corner + 5.8))
    drag(view, (corner + 4.5, corner + 5.5), button=RIGHT)
    press("Ctrl+Return")
    art = items(editor)["THINGS_1"].files["THINGS_1.png"].image
    assert [(x, y) for y in range(16) for x in range(16) if not art.getpixel((x, y))[3]] == [
        (3, 5),
        (5, 5),
        (6, 5),
    ]
    click_button(editor, "Clear erased")
    assert editor.slicer.box_states[0].status is BoxStatus.CHANGED


def test_a_picked_background_is_left_out(window, open_sheet, dialogs):
    editor = open_sheet(blocks((64, 48), (0, 0, 64, 47), (18, 18, 30, 30)))
    press("I")
    drag(editor.view, (2, 2))
    dialogs.click("Add boxes")
    press("F")
    click_button(editor, "Cut into items")
    assert items(editor)["THINGS_1"].files["THINGS_1.png"].image.getbbox() == (2, 2, 14, 14)


def test_a_replaced_sheet_is_cut_again_and_the_form_edits_the_cut_item(window, open_sheet, dialogs, tmp_path):
    editor = open_sheet()
    drag(editor.view, (2, 2), (10, 10))
    press("Ctrl+Return")
    click_button(editor.form(), "On walls")
    type_into(named(window, "Name"), "Poster")
    blocks((16, 16), (4, 4, 8, 8)).save(tmp_path / "new.png")
    dialogs.choose_path(tmp_path / "new.png")
    choose_menu(window, "sheet-replace")
    click_button(editor, "Cut into items")
    item = items(editor)["POSTER"]
    assert (item.manifest.can_place_on_walls, item.files["POSTER.png"].image.getbbox()) == (
        True,
        (4, 4, 8, 8),
    )


def test_discarding_a_placed_sprite_asks_before_it_leaves_the_office(open_sheet, workspace, dialogs):
    editor = open_sheet()
    drag(editor.view, (2, 2), (10, 10))
    press("Ctrl+Return")
    workspace.offices.append(document := OfficeDocument(office(room(), ("THINGS_1", 2, 2))))
    press("X")
    dialogs.click("Cut")
    press("Ctrl+Return")
    assert "1 placement" in dialogs.texts[-1]
    assert (document.value.furniture, dict(items(editor))) == ((), {})


def test_an_unreadable_record_is_named_and_left_alone(window, open_sheet, workspace):
    editor = open_sheet()
    document = editor.target.document
    workspace.edit("Reload", {document: document.value.with_files({"slicing/things.json": Blob(b"{")})})
    assert "slicing/things.json cannot be read" in editor.slicer.error
    assert not editor.view.isEnabled()
    assert not window.menus["sheet-find"].isEnabled()


def test_a_changed_sheet_that_is_opened_again_can_take_over_the_boxes(window, open_sheet, dialogs, tmp_path):
    editor = open_sheet()
    drag(editor.view, (2, 2), (10, 10))
    press("Ctrl+Return")

    def replace(dialog):
        click_button(dialog, "Take the place of the things.png that the Library has already")
        click_button(dialog, "Import")

    blocks((64, 48), (4, 4, 8, 8)).save(tmp_path / "things.png")
    dialogs.choose_path(tmp_path / "things.png")
    dialogs.then(replace)
    choose_menu(window, "slice-sheet")
    assert window.tabs.editor is editor
    assert [each.status for each in editor.slicer.box_states] == [BoxStatus.CHANGED]


def test_the_form_of_a_box_fits_the_inspector(window, open_sheet):
    editor = open_sheet()
    drag(editor.view, (3, 3), (20, 9))
    QTest.qWait(0)
    (area,) = (area for area in window.findChildren(QScrollArea) if area.isAncestorOf(editor.form()))
    assert area.horizontalScrollBar().maximum() == 0


def test_splitting_evenly_starts_along_the_longer_side(window, open_sheet, dialogs):
    editor = open_sheet()
    drag(editor.view, (3, 3), (9, 44))
    dialogs.click("Split")
    press("Shift+K")
    assert rects(editor) == [Rect(0, top, 16, top + 16) for top in (0, 16, 32)]


def test_one_drag_joins_cells_without_their_gaps(open_sheet):
    editor = open_sheet(spaced_tileset())
    press("J")
    drag(editor.view, (55, 20), (75, 28))
    assert rects(editor) == [Rect(51, 17, 84, 33)]
    drag(editor.view, (55, 5), (56, 28))
    click_button(editor, "Cut into items")
    (item,) = items(editor).values()
    assert solid(item.art(item.sprites[0]).image) == sprite("SMALL_TABLE/SMALL_TABLE_FRONT")


def test_cut_takes_the_selection(window, open_sheet, dialogs):
    editor = open_sheet(spaced_tileset())
    dialogs.then(lambda dialog: press("Return"))
    press("F")
    reactivate(window)
    drag(editor.view, (20, 20))
    click_button(editor, "Cut 1 box of 6")
    assert len(items(editor)) == 1
    click_button(editor, "Cut all 5")
    assert len(items(editor)) == 6


def test_export_picture_does_not_cut_a_sheet(window, open_sheet):
    editor = open_sheet()
    press("N")
    assert editor.slicer.pending
    press("Ctrl+E")
    assert not items(editor)
    assert not window.menus["export"].isEnabled()
