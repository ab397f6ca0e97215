"""Cut, Copy, Paste and Select all stand in Edit, and act on the tab in front."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from tests.builders import manifest
from tests.ui.driving import choose_menu, press
from ui.state.refs import FileRef, ItemRef

NAMES = {"Ctrl+X": "Cut", "Ctrl+C": "Copy", "Ctrl+V": "Paste", "Ctrl+A": "Select all"}


def art_of(pack):
    return [blob.image for name, blob in pack.value.items["LAMP"].files.items() if name.endswith(".png")]


@pytest.fixture
def lamp(window, open_pack):
    pack = open_pack(manifest("LAMP"))
    window.workspace.show(ItemRef(pack, "LAMP"))
    return pack


@pytest.mark.parametrize("name", ["", "office", "PC", "characters/char_0.png", "walls/wall_0.png"])
def test_the_menu_bar_has_one_set_and_it_is_in_edit(request, window, name):
    if name == "office":
        request.getfixturevalue("office")
    elif name:
        window.workspace.show((FileRef if "/" in name else ItemRef)(window.workspace.base, name))
    found = [
        (menu.title(), action.iconText())
        for menu in window.menuBar().findChildren(QMenu)
        for action in menu.actions()
        if action.shortcut().toString() in NAMES
    ]
    assert found == [("&Edit", text) for text in NAMES.values()]
    assert [a.name for a in window.menus.listed if a.command.keys in NAMES] == list(NAMES.values())


def test_without_a_tab_all_four_are_disabled(window):
    assert [a.isEnabled() for a in window.menus.actions if a.command.keys in NAMES] == [False] * 4


def test_furniture_is_cut_and_pasted(window, office):
    assert not window.menus["cut"].isEnabled()
    choose_menu(window, "select-all")
    choose_menu(window, "cut")
    assert not office.value.furniture
    choose_menu(window, "paste")
    press("Return")
    assert [placement.type for placement in office.value.furniture] == ["BIN"]


def test_pixels_are_cut(window, lamp):
    choose_menu(window, "select-all")
    choose_menu(window, "cut")
    assert [image.getbbox() for image in art_of(lamp)] == [None]


def test_in_an_item_paste_goes_to_the_part_that_has_the_focus(window, lamp):
    editor, before = window.tabs.editor, art_of(lamp)[0].tobytes()
    choose_menu(window, "select-all")
    choose_menu(window, "cut")
    editor.grid.setFocus()
    choose_menu(window, "paste")
    assert not editor.pixels.surface.floating
    assert art_of(lamp)[0].tobytes() == before
    editor.view.setFocus()
    choose_menu(window, "paste")
    assert editor.pixels.surface.floating


def test_the_keys_do_not_reach_the_tab_from_the_library(window, office):
    choose_menu(window, "select-all")
    window.library.tree.setFocus()
    QApplication.clipboard().clear()
    press("Ctrl+X")
    assert not office.modified
    window.view.setFocus()
    press("Ctrl+X")
    assert not office.value.furniture
