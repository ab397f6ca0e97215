import pytest

from asset_manager.errors import AssetError
from tests.builders import manifest, office, room
from tests.ui.driving import choose_menu, click_button, click_row, named, pick, press, type_into
from tests.ui.item.clicks import click_rows, open_item, sprite_ids, tv
from ui.item import applying
from ui.item.tree_drops import drop_nodes
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef, PackRef


@pytest.fixture
def placed(workspace):
    """An open office, without a tab, that uses the TV twice."""
    document = OfficeDocument(office(room(), ("TV_SIDE:left", 2, 2), ("BIN", 3, 3), ("TV_FRONT_OFF", 4, 4)))
    workspace.offices.append(document)
    return document


def types(document):
    return [each.type for each in document.value.furniture]


def test_a_rename_reaches_files_office_and_tab_in_one_step(window, open_pack, placed, dialogs):
    editor = open_item(window, pack := open_pack(tv()), "TV")
    click_rows(window, ItemRef(pack, "TV", (0,)))
    dialogs.then(lambda dialog: type_into(named(dialog, "Id"), "BIG_SCREEN"))
    press("F2")
    assert types(placed) == ["BIG_SCREEN_SIDE:left", "BIN", "BIG_SCREEN_FRONT_OFF"]
    assert "BIG_SCREEN_FRONT_ON_2.png" in pack.value.items["BIG_SCREEN"].files
    assert editor.target == ItemRef(pack, "BIG_SCREEN")
    press("Ctrl+Z")
    assert (pack.modified, placed.modified) == (False, False)


@pytest.mark.parametrize(("is_saved", "item_id"), [(True, "TV"), (False, "BIG_SCREEN")])
def test_a_new_name_changes_the_id_only_of_an_item_that_no_closed_office_can_have(
    window, workspace, open_pack, dialogs, is_saved, item_id
):
    pack = open_pack(tv())
    if not is_saved:
        pack.saved = pack.value.with_items(without=["TV"])
    click_rows(window, ItemRef(pack, "TV"))
    dialogs.then(lambda dialog: type_into(named(dialog, "Name"), "Big screen"))
    press("F2")
    assert [(each.id, each.name) for each in pack.value.items.values()] == [(item_id, "Big screen")]


def test_a_bad_id_is_explained_as_it_is_typed(window, open_pack, dialogs):
    click_rows(window, ItemRef(pack := open_pack(tv()), "TV"))

    def answer(dialog):
        type_into(named(dialog, "Id"), "A/B")
        assert "not '/'" in dialog.error.text()
        type_into(named(dialog, "Id"), "telly", enter=False)
        type_into(named(dialog, "Name"), "Screen")

    dialogs.then(answer)
    press("F2")
    assert pack.value.items["telly"].name == "Screen"


def test_deleting_a_placed_item_asks_and_removes_its_placements(window, open_pack, placed, dialogs):
    click_rows(window, ItemRef(pack := open_pack(tv()), "TV"))
    dialogs.click("Delete")
    press("Del")
    assert "2 placements from Untitled office" in dialogs.texts[0]
    assert (types(placed), pack.value.items) == (["BIN"], {})
    press("Ctrl+Z")
    assert (pack.modified, placed.modified) == (False, False)


def test_items_are_grouped_with_guessed_roles_and_split_again(window, open_pack, dialogs):
    pack = open_pack(*map(manifest, ("STOOL_BACK", "STOOL_FRONT", "STOOL_SIDE")))
    click_rows(window, *(ItemRef(pack, folder) for folder in pack.value.items))

    def answer(dialog):
        pick(named(dialog, "Role of STOOL_BACK"), "front")
        assert named(dialog, "Role of STOOL_FRONT").value == "back"
        assert dialog.accept_button.isEnabled()
        pick(named(dialog, "Role of STOOL_BACK"), "back")
        click_button(dialog, "Group")

    dialogs.then(answer)
    press("Ctrl+G")
    assert window.workspace.library.catalog.get("STOOL_SIDE:left").item == "STOOL"
    press("Ctrl+Shift+G")
    assert list(pack.value.items) == ["STOOL_BACK", "STOOL_FRONT", "STOOL_SIDE"]


def test_keys_reorder_a_member_and_the_menu_takes_it_out(window, open_pack):
    click_rows(window, ItemRef(pack := open_pack(tv()), "TV", (2,)))
    press("Alt+Up")
    assert sprite_ids(pack, "TV")[-2:] == ["TV_SIDE", "TV_BACK"]
    press("Alt+Down")
    choose_menu(window, "item-leave-group")
    assert list(pack.value.items) == ["TV", "TV_SIDE"]


def test_a_base_item_is_copied_with_new_ids_or_in_its_place(window, workspace, open_pack, dialogs, refusals):
    pack = open_pack()
    for answer in ("Copy with new ids", "Keep the ids"):
        click_rows(window, ItemRef(workspace.base, "DESK"))
        dialogs.click(answer)
        choose_menu(window, "item-copy-to-pack")
    assert (sprite_ids(pack, "DESK")[0], sprite_ids(pack, "DESK_COPY")[0]) == (
        "DESK_FRONT",
        "DESK_COPY_FRONT",
    )
    click_rows(window, ItemRef(workspace.base, "BIN"))
    press("Del")
    assert "read-only" in refusals[0]


def test_a_cancelled_copy_leaves_no_empty_pack_and_a_made_one_starts_a_pack(window, workspace, dialogs):
    click_row(window, ItemRef(workspace.base, "BIN"))
    dialogs.click("Cancel")
    choose_menu(window, "item-copy-to-pack")
    assert not workspace.packs
    dialogs.click("Copy with new ids")
    choose_menu(window, "item-copy-to-pack")
    assert [len(pack.value.items) for pack in workspace.packs] == [1]


def test_drops_move_within_a_pack_and_copy_from_another(window, workspace, open_pack):
    pack = open_pack(tv(), manifest("STATIC"))
    frames = ItemRef(pack, "TV", (0, 0))
    art = pack.value.items["STATIC"].files["STATIC.png"]
    drop_nodes(window, workspace, [ItemRef(pack, "STATIC")], frames, 1)
    assert list(pack.value.items) == ["TV"]
    assert pack.value.items["TV"].files["TV_FRONT_ON_2.png"] is art
    drop_nodes(window, workspace, [ItemRef(workspace.base, "PC", (1,))], frames, -1)
    assert sprite_ids(pack, "TV")[4] == "TV_FRONT_ON_5"
    drop_nodes(window, workspace, [ItemRef(pack, "TV", (1,))], PackRef(pack), -1)
    assert list(pack.value.items) == ["TV", "TV_BACK"]
    with pytest.raises(AssetError, match="A rotation cannot lie inside a rotation"):
        drop_nodes(window, workspace, [ItemRef(workspace.base, "DESK")], ItemRef(pack, "TV"), -1)


def test_a_long_edit_reports_progress_and_can_be_cancelled(window, open_pack, monkeypatch):
    pack, heard = open_pack(manifest("A"), manifest("B")), []
    monkeypatch.setattr(applying, "EDITED_IN_A_BLINK", 1)
    click_rows(window, ItemRef(pack, "A"), ItemRef(pack, "B"))
    press("Ctrl+D")
    assert list(pack.value.items) == ["A", "A_COPY", "B", "B_COPY"]

    def cancelled(parent, title, work):
        work(lambda *reached: heard.append(reached))

    monkeypatch.setattr(applying, "run_task", cancelled)
    press("Ctrl+D")
    assert heard == [(0, 2), (1, 2)]
    assert len(pack.value.items) == 4


def test_deleting_several_open_items_closes_their_tabs(window, open_pack):
    pack = open_pack(*map(manifest, "ABC"))
    for folder in "ABCA":
        open_item(window, pack, folder)
    click_rows(window, *(ItemRef(pack, folder) for folder in "ABC"))
    press("Del")
    assert (window.tabs.count(), pack.value.items) == (0, {})
