import pytest

from asset_manager.blobs import Blob
from tests.builders import manifest, sprite
from tests.ui.driving import choose_menu, click_button, named, pick, press, type_into
from tests.ui.item.clicks import click_rows, sprite_ids, tv
from ui.state.refs import ItemRef


def test_every_key_of_an_item_is_edited_and_unknown_ones_are_shown_and_kept(window, open_pack):
    pack = open_pack(manifest("MUG", author="<b>me</b>"))
    click_rows(window, ItemRef(pack, "MUG"))
    assert named(window, "Other keys").text() == 'author: "<b>me</b>"'
    type_into(named(window, "Name"), "Tea mug")
    pick(named(window.inspector, "Category"), "Decor")
    click_button(window, "On desks")
    type_into(named(window, "Background rows"), 1)
    type_into(named(window, "Width"), 10)
    type_into(named(window, "Footprint height"), 2)
    changed = {
        "name": "Tea mug",
        "width": 10,
        "footprintH": 2,
        "canPlaceOnSurfaces": True,
        "backgroundTiles": 1,
    }
    wanted = manifest("MUG", category="decor", author="<b>me</b>") | changed
    assert list(pack.value.items["MUG"].manifest.to_json().items()) == list(wanted.items())


def test_a_typed_value_survives_a_click_elsewhere_and_can_be_undone(window, open_pack):
    pack = open_pack(manifest("A"), manifest("B"))
    click_rows(window, ItemRef(pack, "A"))
    type_into(named(window, "Width"), 8, enter=False)
    click_rows(window, ItemRef(pack, "B"))
    assert [item.manifest.width for item in pack.value.items.values()] == [8, 16]
    assert window.workspace.selection == (ItemRef(pack, "B"),)
    press("Ctrl+Z")
    assert not pack.modified


def test_ctrl_z_in_a_text_box_undoes_only_the_typing(window, open_pack):
    pack = open_pack(manifest("A"))
    click_rows(window, ItemRef(pack, "A"))
    click_button(window, "On walls")
    type_into(named(window, "Name"), "Typo", enter=False)
    press("Ctrl+Z")
    assert named(window, "Name").text() != "Typo"
    assert pack.value.items["A"].manifest.can_place_on_walls


@pytest.mark.parametrize(("field", "typed"), [("Name", "Tea mug"), ("Width", 8)])
def test_undo_and_redo_reach_an_applied_edit_while_its_field_has_the_focus(window, open_pack, field, typed):
    pack = open_pack(manifest("A"))
    click_rows(window, ItemRef(pack, "A"))
    type_into(named(window, field), typed)
    edited = pack.value
    press("Ctrl+Z")
    assert not pack.modified
    press("Ctrl+Shift+Z")
    assert pack.modified and pack.value is edited


def test_several_items_are_edited_in_one_step(window, open_pack):
    pack = open_pack(
        manifest("A", category="decor", canPlaceOnWalls=True), manifest("B", sprite("B", 32)), tv()
    )
    click_rows(window, *(ItemRef(pack, folder) for folder in pack.value.items))
    assert named(window.inspector, "Category").currentText() == "(several)"
    pick(named(window.inspector, "Category"), "Wall")
    assert {item.category for item in pack.value.items.values()} == {"wall"}
    click_button(window, "On walls")
    assert all(item.manifest.can_place_on_walls for item in pack.value.items.values())
    assert len(window.workspace.history.steps) == 2


def test_a_taken_id_is_refused_and_the_field_shows_the_old_one(window, open_pack, refusals):
    pack = open_pack(tv())
    click_rows(window, ItemRef(pack, "TV", (1,)))
    type_into(named(window, "Sprite id"), "PC_BACK")
    assert refusals == ["The id PC_BACK is taken, by Computer."]
    assert named(window, "Sprite id").text() == "TV_BACK"
    assert not pack.modified


def test_the_id_follows_the_name_only_until_the_item_is_saved(window, open_pack):
    pack = open_pack(manifest("A"))
    click_rows(window, ItemRef(pack, "A"))
    choose_menu(window, "item-duplicate")
    type_into(named(window, "Name"), "Desk lamp")
    assert list(pack.value.items) == ["A", "DESK_LAMP"]
    press("Ctrl+S")
    type_into(named(window, "Name"), "Reading lamp")
    assert pack.value.items["DESK_LAMP"].name == "Reading lamp"


def test_another_role_keeps_an_inner_group_attached(window, open_pack):
    pack = open_pack(tv())
    click_rows(window, ItemRef(pack, "TV", (0,)))
    pick(named(window, "View"), "Back")
    assert sprite_ids(pack, "TV")[2:] == ["TV_BACK_ON_3", "TV_BACK_OFF", "TV_FRONT", "TV_SIDE"]
    assert window.workspace.selection == (ItemRef(pack, "TV", (0,)),)


def test_a_scheme_that_loses_a_view_asks_first(window, open_pack, dialogs):
    pack = open_pack(tv())
    click_rows(window, ItemRef(pack, "TV"))
    dialogs.click("Cancel")
    pick(named(window, "Scheme"), "2-way")
    assert (pack.modified, named(window, "Scheme").currentText()) == (False, "3-way-mirror")
    dialogs.click("Delete the back view")
    pick(named(window, "Scheme"), "2-way")
    assert "TV_BACK" not in sprite_ids(pack, "TV")


def test_a_broken_item_shows_its_cause_and_can_be_opened_and_deleted(window, workspace, open_pack):
    pack = open_pack(manifest("A"), manifest("B"))
    broken = {"furniture/A/manifest.json": Blob(b'{"id": "A",}'), "furniture/B/B.png": Blob(b"text")}
    workspace.edit("Break", {pack: pack.value.with_files(broken)})
    click_rows(window, ItemRef(pack, "B"))
    assert "B.png: not a PNG file" in named(window, "Cause").text()
    click_rows(window, ItemRef(pack, "A"))
    assert "a comma before the closing bracket" in named(window, "Cause").text()
    press("Return")
    assert "cannot be read" in window.tabs.editor.view.note
    choose_menu(window, "item-delete")
    assert list(pack.value.items) == ["B"]


def test_editing_several_base_items_asks_once(window, workspace, dialogs):
    click_rows(window, ItemRef(workspace.base, "BIN"), ItemRef(workspace.base, "CLOCK"))
    dialogs.click("Copy to my pack")
    pick(named(window.inspector, "Category"), "Storage")
    assert {f: item.category for f, item in workspace.packs[0].value.items.items()} == {
        "BIN": "storage",
        "CLOCK": "storage",
    }


def test_a_base_item_that_a_pack_replaces_is_not_copied_again(window, workspace, open_pack, refusals):
    pack = open_pack(manifest("BIN"))
    click_rows(window, ItemRef(workspace.base, "BIN"))
    click_button(window, "On walls")
    assert refusals == ["pack already replaces Wastebasket. Edit it there."]
    assert not pack.modified
