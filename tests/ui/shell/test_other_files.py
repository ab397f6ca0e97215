"""A save names the files that it could not take along, and those that a new item finds in its folder."""

import pytest

from asset_manager.furniture.item import Item
from asset_manager.storage.reading import read_pack
from tests.asset_manager.storage.test_bad_files import forbid
from tests.builders import item, manifest, write_pack
from tests.ui.driving import choose_menu, press
from ui.state.documents import PackDocument
from ui.state.refs import PackRef


@pytest.fixture
def pack_with(window, tmp_path):
    def opened(*paths):
        assets = write_pack(tmp_path / "pack", manifest("A"), manifest("B")) / "assets"
        for path in paths:
            (assets / path).parent.mkdir(parents=True, exist_ok=True)
            (assets / path).write_text(path)
        window.workspace.add_pack(pack := PackDocument(read_pack(assets)))
        window.workspace.select(PackRef(pack))
        return pack

    return opened


def test_a_rename_names_the_folders_that_stay(window, pack_with, dialogs):
    names = (".drafts/old.psd", "a/b/c/d/e/deep.psd", "a/near.psd", ".DS_Store")
    pack = pack_with(*(f"furniture/A/{name}" for name in names), "furniture/B/.drafts/old.psd")
    renamed = pack.value.with_items(Item("C", pack.value.items["A"].files), without=["A"])
    window.workspace.edit("Rename", {pack: renamed})
    dialogs.click("OK")
    press("Ctrl+S")
    assert "along: furniture/A/.drafts and furniture/A/a/b.\n" in dialogs.texts[0]
    assert (pack.path / "furniture/C/a/near.psd").exists()


def test_save_as_names_what_the_copy_lacks(window, pack_with, dialogs, tmp_path, monkeypatch):
    forbid(monkeypatch, tmp_path / "pack/assets/furniture/B")
    pack_with("sources/all.psd")
    dialogs.choose_path(tmp_path / "copy")
    dialogs.click("OK")
    choose_menu(window, "save-as")
    assert "along: furniture/B and sources.\n" in dialogs.texts[1]


def test_a_new_item_says_what_its_folder_held(window, pack_with):
    pack = pack_with("furniture/C/notes.txt")
    window.workspace.edit("Add", {pack: pack.value.with_items(item(manifest("C")))})
    press("Ctrl+S")
    assert window.status.message.text().endswith("kept: furniture/C/notes.txt.")


def test_a_new_item_says_where_its_predecessors_files_went(window, pack_with):
    pack = pack_with("furniture/A/notes.txt")
    window.workspace.edit("Delete", {pack: pack.value.with_items(without=["A"])})
    press("Ctrl+S")
    window.workspace.edit("Add", {pack: pack.value.with_items(item(manifest("A")))})
    press("Ctrl+S")
    assert window.status.message.text().endswith(
        "Earlier versions has what a deleted item left: furniture/A/notes.txt."
    )
    assert not (pack.path / "furniture/A/notes.txt").exists()
