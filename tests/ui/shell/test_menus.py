from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import click_row
from ui.state.refs import FileRef, ItemRef


def shown_with(window, keys):
    return [a.text() for a in window.menus.actions if a.command.keys == keys and a.isVisible()]


def test_of_commands_that_share_a_key_the_menu_shows_the_one_that_applies(window):
    click_row(window, FileRef(window.workspace.base, "characters/char_0.png"))
    (for_character,) = shown_with(window, "Ctrl+D")
    click_row(window, ItemRef(window.workspace.base, "BIN"))
    (for_item,) = shown_with(window, "Ctrl+D")
    assert "character" in for_character
    assert "character" not in for_item


def test_in_an_open_menu_a_letter_is_a_mnemonic_and_no_tool(window, office):
    window.view.setFocus()
    menu = window.menus.menus["View"]
    menu.popup(window.pos())
    zoom = window.view.zoom
    QTest.keyClick(menu, Qt.Key.Key_I)
    assert window.view.zoom > zoom
