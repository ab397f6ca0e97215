"""Sheets of 128x96, whose eighth column Pixel Agents reads after 1.4.0."""

from PIL import Image
from PySide6.QtWidgets import QComboBox, QSpinBox

from asset_manager.characters.sheets import sheet_error
from asset_manager.checks.packs import check_pack
from asset_manager.checks.problem import problem_in
from tests.figures import built_in, coded, decoded, rearranged
from tests.ui.driving import choose_menu, click_button, named, pick, press, type_into
from ui.cli.main import main

SHEET = rearranged(built_in("characters/char_1.png"), columns=[*range(7), 3])
EIGHTH = (112, 0, 128, 96)


def test_it_is_no_problem(workspace, own_sheet):
    target = own_sheet(SHEET).target
    assert sheet_error(target.document.value, target.path) is None
    assert problem_in(check_pack(target.document.value, workspace.library)) == []


def test_the_eighth_column_has_a_name_and_takes_a_frame(own_sheet):
    studio = own_sheet(coded((128, 96)))
    studio.view.setFocus()
    press("5")
    pick(named(studio, "Copy to", QComboBox), "Up, Seated")
    click_button(studio, "Copy frame")
    assert decoded(studio.target.blob.image.crop((112, 32, 128, 64))) == (0, 0, False)


def test_a_recoloured_copy_is_whole(workspace, own_sheet):
    studio = own_sheet(SHEET)
    studio.view.setFocus()
    press("4")
    click_button(studio, "Shirt")
    type_into(named(studio, "Part hue", QSpinBox), 90)
    click_button(studio, "Save as new character")
    copy = workspace.library.characters[7].blob.image
    assert copy.size == SHEET.size
    assert copy.crop(EIGHTH) == copy.crop((48, 0, 64, 96)) != SHEET.crop(EIGHTH)


def test_it_is_imported_byte_for_byte(window, dialogs, tmp_path):
    SHEET.save(tmp_path / "hero.png")
    dialogs.choose_path(tmp_path / "hero.png")
    choose_menu(window, "import-character")
    assert window.workspace.library.characters[6].blob.data == (tmp_path / "hero.png").read_bytes()


def test_a_hue_shift_takes_every_column(tmp_path):
    SHEET.save(path := tmp_path / "char_0.png")
    assert main(["character", str(path), "--hue", "120", "-o", str(path)]) == 0
    with Image.open(path) as shifted:
        assert shifted.crop(EIGHTH) == shifted.crop((48, 0, 64, 96)) != SHEET.crop(EIGHTH)
