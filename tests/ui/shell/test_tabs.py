import pytest

from asset_manager.furniture.item import Item
from tests.builders import manifest
from tests.ui.driving import choose_menu, press
from ui.shell import tabs
from ui.state.refs import ItemRef
from ui.widgets.editor import Editor


class Listening(Editor):
    title = "R&D"

    def __init__(self, workspace, target):
        super().__init__(workspace, target)
        self.heard = []
        workspace.selection_changed.connect(self.hear)
        target.document.changed.connect(self.hear)

    def hear(self):
        self.heard.append(self.target.item.id)


@pytest.fixture
def crate(window, open_pack, monkeypatch):
    monkeypatch.setattr(tabs, "create_editor", Listening)
    ref = ItemRef(open_pack(manifest("CRATE")), "CRATE")
    window.workspace.show(ref)
    return ref


def test_a_tab_follows_a_rename_and_its_undo(window, crate):
    pack = crate.document
    window.workspace.edit(
        "Rename", {pack: pack.value.with_items(Item("BOX", crate.item.files), without=["CRATE"])}
    )
    assert window.tabs.editor.target.folder == "BOX"
    assert window.tabs.tabText(0) == "R&&D •"
    press("Ctrl+Z")
    assert window.tabs.editor.target == crate
    assert window.tabs.tabText(0) == "R&&D"
    choose_menu(window, "redo")
    assert window.tabs.editor.target.folder == "BOX"


def test_a_deleted_items_tab_closes_before_it_hears_of_the_change(window, crate):
    editor, pack = window.tabs.editor, crate.document
    window.workspace.edit("Delete", {pack: pack.value.with_items(without=["CRATE"])})
    assert window.tabs.count() == 0
    assert editor.heard == []
