from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import VOID, WALL
from asset_manager.office.templates import one_room
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.builders import office_json
from tests.ui.driving import choose_menu, click_button, named, press, type_into


def choosing(start, **size):
    def answer(dialog):
        click_button(dialog, start)
        for name, number in size.items():
            type_into(named(dialog, name), number, enter=False)
        click_button(dialog, "Create")

    return answer


def test_one_room_has_walls_around_its_floor(window, dialogs):
    dialogs.then(choosing("One room", Width=4, Height=3))
    press("Ctrl+N")
    layout = window.tabs.editor.target.document.value
    assert [tile == WALL for tile in layout.tiles] == [mark == "#" for mark in "#####..#####"]
    assert layout.is_floor(1, 1) and load_layout(dump_layout(layout)) == layout


def test_each_new_office_gets_a_tab_and_a_name_of_its_own(window, dialogs):
    for start in ("Empty", "A copy of the default"):
        dialogs.then(choosing(start))
        choose_menu(window, "new-office")
    empty, copy = window.workspace.offices
    assert set(empty.value.tiles) == {VOID}
    assert (copy.value, copy.path) == (window.workspace.library.default_layout, None)
    assert [window.tabs.tabText(index) for index in (0, 1)] == ["Untitled office", "Untitled office 2"]


def test_cancel_starts_nothing(window, dialogs):
    dialogs.click("Cancel")
    press("Ctrl+N")
    assert window.workspace.offices == []


def test_a_new_office_has_the_revision_of_the_default_or_else_the_first():
    newer = {"default-layout-4.json": Blob.of_json(office_json("#.", layoutRevision=4))}
    assert one_room(Library(Pack(Path(), files=newer)), 3, 3).layout_revision == 4
    assert one_room(Library(Pack(Path())), 3, 3).layout_revision == 1
