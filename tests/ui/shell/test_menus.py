import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.ui.driving import click_button, click_row, press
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


@pytest.mark.parametrize(
    ("path", "text"), [("floors/floor_1.png", "Open in its editor"), ("characters/char_0.png", "Recolour")]
)
def test_the_inspector_does_not_offer_to_open_what_is_in_front(window, path, text):
    def is_offered():
        return text in [b.text() for b in window.inspector.findChildren(QPushButton) if b.isVisible()]

    ref = FileRef(window.workspace.base, path)
    click_row(window, ref)
    click_button(window.inspector, text)
    assert window.workspace.front == ref
    assert not is_offered()
    press("Ctrl+W")
    click_row(window, ref)
    assert is_offered()
