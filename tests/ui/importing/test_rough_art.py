import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSpinBox

from asset_manager.packs.reference import furniture_palette
from asset_manager.png import enlarged
from tests.builders import picture
from tests.rough import MAGENTA, WHITE, colours_of, generated, on_ground, share_right, solid, sprite
from tests.ui.driving import click_button, drop, named, press, type_into
from ui.widgets.pixmaps import to_qimage

PLANT, TABLE = sprite("PLANT/PLANT"), sprite("TABLE_FRONT/TABLE_FRONT")


@pytest.fixture
def dropped(window, qtbot, dialogs, tmp_path):
    def drop_and_wait(pictures, *answers):
        for name, image in pictures.items():
            image.save(tmp_path / name)
        for answer in answers:
            dialogs.then(answer)
        drop(window, [tmp_path / name for name in pictures])
        qtbot.waitUntil(lambda: bool(window.workspace.packs), timeout=20_000)
        return window.workspace.packs[0].value.items

    return drop_and_wait


def picture_of(item):
    return item.art(item.sprites[0]).image


def test_a_rough_picture_takes_a_drop_and_enter(dropped):
    item = dropped({"fern.png": generated(PLANT)}, lambda dialog: press("Return"))["FERN"]
    assert (item.category, picture_of(item).size) == ("decor", (16, 32))
    assert share_right(solid(picture_of(item)), PLANT) > 0.95


def test_size_colours_and_palette_are_live(dropped, workspace):
    def answer(dialog):
        for name, value in (("Columns", 2), ("Rows", 3), ("Colours", 4)):
            type_into(named(dialog, name, QSpinBox), value, enter=False)
            press("Tab")
        click_button(dialog, "Match the base's palette")
        assert named(dialog, "Result").content.size().toTuple() == (32, 48)
        click_button(dialog, "Import")

    image = picture_of(dropped({"table.png": generated(TABLE)}, answer)["TABLE"])
    assert (image.size, len(colours_of(image)) <= 4) == ((32, 48), True)
    assert colours_of(image) <= set(furniture_palette(workspace.library.base))


def test_among_several_files_one_is_adjusted(dropped, dialogs):
    def adjust(dialog):
        click_button(dialog, "Keep every pixel")
        click_button(dialog, "Apply")

    def answer(dialog):
        assert "scaled down to 2×2 tiles" in dialog.notes.text()
        dialogs.then(adjust)
        click_button(dialog, "Size and colours")
        click_button(dialog, "Import")

    items = dropped({"big table.png": generated(TABLE), "fern.png": generated(PLANT)}, answer)
    assert [picture_of(items[name]).size for name in ("BIG_TABLE", "FERN")] == [(48, 64), (16, 32)]


def test_a_pasted_picture_is_cleaned_and_named(window, dialogs):
    QGuiApplication.clipboard().setImage(to_qimage(generated(PLANT)).copy())
    dialogs.then(lambda dialog: type_into(named(dialog, "Name"), "Office fern"))
    press("Ctrl+Shift+V")
    item = window.workspace.packs[0].value.items["OFFICE_FERN"]
    assert picture_of(item).size == (16, 32)


@pytest.mark.parametrize(("ground", "factor"), [(MAGENTA, 1), (WHITE, 8), ((70, 110, 160), 4)])
def test_crisp_art_loses_its_flat_ground(dropped, ground, factor):
    def answer(dialog):
        assert "cleared" in dialog.notes.text()
        press("Return")

    item = dropped({"fern.png": enlarged(on_ground(PLANT, ground), factor)}, answer)["FERN"]
    assert share_right(solid(picture_of(item)), PLANT) == 1


def test_the_ground_can_be_kept(dropped):
    def answer(dialog):
        click_button(dialog, "Clear the flat colour around the art")
        click_button(dialog, "Import")

    item = dropped({"panel.png": on_ground(PLANT, WHITE)}, answer)["PANEL"]
    assert solid(picture_of(item)) == on_ground(PLANT, WHITE)


def test_the_border_of_a_rug_is_no_ground(dropped):
    rug = picture(32, 32, (90, 20, 20, 255))
    rug.paste((200, 160, 60, 255), (2, 2, 30, 30))
    assert picture_of(dropped({"rug.png": rug}, lambda dialog: press("Return"))["RUG"]) == rug
