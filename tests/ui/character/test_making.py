import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSlider, QSpinBox

from asset_manager.art.tint import Shade, adjust_colour
from tests.builders import pixels_of
from tests.figures import built_in, coded, decoded
from tests.ui.driving import LEFT, choose_menu, click_button, drag, named, pick, press, type_into
from ui.character.pages import Page

HAIR, CHEEK, SHIRT = (24, 7), (23, 15), (24, 55)


def test_hair_and_shirt_are_recoloured_in_a_step_each_and_skin_stays(own_sheet, workspace, dialogs):
    before = built_in("characters/char_0.png")
    studio = own_sheet(before)
    press("4")
    click_button(studio, "Hair")
    type_into(named(studio, "Part hue", QSpinBox), 100)
    click_button(studio, "Shirt")
    dialogs.then(lambda dialog: (dialog.setCurrentColor(QColor(0, 0, 200)), dialog.accept()))
    click_button(studio, "Replace with")
    after = studio.target.blob.image
    assert after.getpixel(HAIR)[:3] == adjust_colour(before.getpixel(HAIR)[:3], Shade(h=100))
    assert after.getpixel(SHIRT)[2] > 3 * max(after.getpixel(SHIRT)[:2])
    assert after.getpixel(CHEEK) == before.getpixel(CHEEK)
    studio.view.setFocus()
    press("Ctrl+Z")
    assert named(studio, "Part hue", QSpinBox).value() == 100
    assert studio.target.blob.image.getpixel(SHIRT) == before.getpixel(SHIRT)
    press("Ctrl+Z")
    assert not studio.target.document.modified


def test_a_recolouring_outlives_its_tab_and_reset_takes_it_back(window, own_sheet):
    studio = own_sheet(built_in("characters/char_0.png"))
    ref = studio.target
    press("4")
    click_button(studio, "Hair")
    type_into(named(studio, "Part hue", QSpinBox), 100)
    click_button(studio, "Reset")
    assert not ref.document.modified
    type_into(named(studio, "Part hue", QSpinBox), 60)
    window.tabs.close_tab(0)
    hair = built_in("characters/char_0.png").getpixel(HAIR)[:3]
    assert ref.blob.image.getpixel(HAIR)[:3] == adjust_colour(hair, Shade(h=60))


@pytest.mark.parametrize(("answer", "characters"), [("Copy to my pack", 7), ("Cancel", 6)])
def test_recolouring_the_base_asks_once_the_slider_is_let_go(studio, workspace, dialogs, answer, characters):
    press("4")
    click_button(studio, "Hair")
    slider = named(studio, "Part hue", QSlider)
    QTest.mousePress(slider, LEFT, pos=slider.rect().center())
    slider.setValue(90)
    dialogs.click(answer)
    assert not dialogs.texts
    QTest.mouseRelease(slider, LEFT, pos=slider.rect().center())
    QApplication.processEvents()
    assert len(workspace.library.characters) == characters
    assert slider.value() == (90 if characters == 7 else 0)


def test_one_swatch_is_shifted_and_saved_as_a_new_character(own_sheet, workspace):
    studio = own_sheet(built_in("characters/char_0.png"))
    before = studio.target.blob.image
    press("4")
    swatches = named(studio, "Colours")
    hair = swatches.item(swatches.colours.index(before.getpixel(HAIR)[:3]))
    QTest.mouseClick(swatches.viewport(), LEFT, pos=swatches.visualItemRect(hair).center())
    type_into(named(studio, "Part brightness", QSpinBox), -40)
    click_button(studio, "Save as new character")
    kept, after = (sheet.blob.image for sheet in workspace.library.characters[6:])
    assert (kept, len(workspace.history.steps)) == (before, 2)
    pairs = zip(pixels_of(before), pixels_of(after), strict=True)
    assert {old for old, new in pairs if old != new} == {before.getpixel(HAIR)}
    assert studio.target.path == "characters/char_1.png"


def test_a_click_on_a_figure_picks_that_part(studio):
    press("4")
    drag(studio.view, (12.5, 7.5))
    picked = {item.text() for item in named(studio, "Colours").selectedItems()}
    assert QColor(*studio.target.blob.image.getpixel(HAIR)).name() in picked
    assert QColor(*studio.target.blob.image.getpixel(CHEEK)).name() not in picked


def test_drawing_on_a_base_character_goes_into_the_pack_and_undo_returns(window, studio, workspace, dialogs):
    original = studio.target
    press("5")
    dialogs.click("Copy to my pack")
    drag(studio.view, (0.5, 0.5))
    assert "beside the original" in dialogs.texts[0]
    assert not workspace.base.modified
    assert workspace.selection == (studio.target,)
    assert studio.target.blob is workspace.library.characters[6].blob
    assert studio.target.blob.image.getpixel((0, 0))[3] == 255
    press("Ctrl+Z")
    assert [(editor.target, editor.page) for editor in window.tabs.editors] == [(original, Page.FRAMES)]


def test_declining_the_copy_changes_nothing(studio, workspace, dialogs):
    press("5")
    dialogs.click("Cancel")
    drag(studio.view, (0.5, 0.5))
    assert not workspace.packs and not workspace.history.steps


def test_a_frame_is_copied_to_another_and_onion_skin_follows(own_sheet):
    studio = own_sheet(coded())
    press("5")
    pick(named(studio, "Copy from", QComboBox), "Right, Read 2")
    pick(named(studio, "Copy to", QComboBox), "Down, Type 1")
    click_button(studio, "Copy frame")
    press("F3")
    assert decoded(studio.target.blob.image.crop((48, 0, 64, 32))) == (2, 6, False)
    assert studio.view.onion_skin
    assert decoded(studio.view.ghosts[0].image.crop((64, 0, 80, 32))) == (2, 6, False)


def test_a_fill_covers_the_whole_of_a_wide_pet_frame(window, workspace, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Name", QLineEdit), "Blob", enter=False)
        pick(named(dialog, "Start from", QComboBox), "An empty sheet")
        click_button(dialog, "Create")

    dialogs.then(answer)
    choose_menu(window, "new-pet")
    press("G")
    drag(window.tabs.editor.view, (40, 70))
    assert (workspace.library.pets[2].name, workspace.library.pets[2].blob.image.getbbox()) == (
        "Blob",
        (32, 64, 64, 96),
    )


def test_the_library_keys_duplicate_rename_and_delete(window, studio, workspace, dialogs):
    window.library.setFocus()
    press("Ctrl+D")
    dialogs.then(lambda dialog: type_into(named(dialog, "Number", QSpinBox), 4))
    press("F2")
    assert list(workspace.packs[0].value.files) == ["characters/char_4.png"]
    window.library.setFocus()
    press("Del")
    assert not workspace.packs[0].value.files


def test_a_misnamed_character_is_given_a_number(window, own_sheet, workspace, dialogs):
    studio = own_sheet(coded(), "characters/boss.png")
    dialogs.click("Rename")
    click_button(studio, "Rename")
    assert window.tabs.editor.target.path == workspace.library.characters[6].path == "characters/char_0.png"


def test_the_colour_chooser_opens_beside_the_figures(window, own_sheet, dialogs):
    studio, lefts = own_sheet(built_in("characters/char_0.png")), []
    press("4")
    click_button(studio, "Hair")
    window.move(-window.width() // 2, 0)
    dialogs.then(lambda dialog: (lefts.append(dialog.x()), dialog.reject()))
    click_button(studio, "Replace with")
    assert lefts == [studio.view.mapToGlobal(studio.view.rect().topRight()).x()]
