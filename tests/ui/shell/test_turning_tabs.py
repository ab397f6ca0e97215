"""The keys and the panels follow the tab that the user turns to."""

import pytest
from PySide6.QtTest import QTest

from tests.builders import manifest
from tests.ui.driving import LEFT, press
from ui.state.refs import FileRef, ItemRef, PlacementRef


def click_tab(window, index):
    bar = window.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())


@pytest.fixture
def three_tabs(window, office):
    """An office, an item, and in front a character."""
    base = window.workspace.base
    refs = ItemRef(base, "PC"), FileRef(base, "characters/char_0.png")
    for ref in refs:
        window.workspace.show(ref)
    return refs


def test_the_selection_follows_a_click_on_a_tab(window, three_tabs):
    pc, character = three_tabs
    click_tab(window, 1)
    assert window.workspace.selection == (pc,) and window.preview.furniture.isVisible()
    click_tab(window, 0)
    assert window.workspace.selection == (pc,), "it can still be placed"
    click_tab(window, 2)
    assert window.workspace.selection == (character,)
    click_tab(window, 0)
    assert window.inspector.form is window.tabs.editor.form()


def test_what_is_selected_within_a_tab_stays_selected(window, office, three_tabs):
    for index, ref in ((1, ItemRef(window.workspace.base, "PC", (0,))), (0, PlacementRef(office, 0))):
        window.workspace.select(ref)
        click_tab(window, index)
        assert window.workspace.selection == (ref,)


def test_closing_the_front_tab_turns_to_the_next(window, three_tabs):
    press("Ctrl+W")
    assert window.workspace.selection == three_tabs[:1] and window.view.hasFocus()


def test_a_tab_that_goes_with_its_item_selects_no_other_item(window, open_pack):
    pack, workspace = open_pack(manifest("A"), manifest("B")), window.workspace
    for folder in "AB":
        workspace.show(ItemRef(pack, folder))
    workspace.select(ItemRef(pack, "B"))
    workspace.edit("Delete", {pack: pack.value.with_items(without=["B"])})
    assert (window.tabs.count(), workspace.selection) == (1, ())


@pytest.mark.parametrize("keys", [("Alt+5", "Ctrl+Tab"), ("Ctrl+F", "Ctrl+Shift+Tab"), ("Alt+5", "Alt+5")])
def test_the_keys_come_back_from_a_panel(window, three_tabs, keys):
    click_tab(window, 1)
    press(keys[0])
    assert not window.tabs.editor.isAncestorOf(window.focusWidget())
    press(keys[1])
    assert window.tabs.editor.isAncestorOf(window.focusWidget())


@pytest.mark.parametrize("index", [0, 1])
def test_an_office_that_opens_gets_the_inspector(window, three_tabs, layout_file, index):
    window.workspace.select(three_tabs[index])
    (other := layout_file.with_name("other.json")).write_bytes(layout_file.read_bytes())
    window.opener.office(other)
    assert window.workspace.selection == () and window.inspector.form is window.tabs.editor.form()
