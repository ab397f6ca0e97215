import pytest
from PySide6.QtTest import QTest

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from tests.builders import group, item, manifest, sprite
from tests.ui.driving import LEFT, click_button, click_row, drop, pick, press, type_into
from ui.library.rows import NodeRow
from ui.state.refs import ENTRY_MIME, FileRef, ItemRef, PackRef


def titles(model, ref):
    parent = model.index_of(ref)
    return [model.index(row, 0, parent).data() for row in range(model.rowCount(parent))]


def test_the_models_keep_qts_contract(window, open_pack, qtmodeltester):
    open_pack(manifest("CRATE"))
    qtmodeltester.check(window.library.model)
    click_button(window.library, "Show furniture as thumbnails")
    qtmodeltester.check(window.library.thumbnails.items)


def test_arrow_keys_walk_down_the_nested_groups(window):
    base, model = window.workspace.base, window.library.model
    click_row(window, ItemRef(base, "PC"))
    seen = []
    for _ in range(3):
        press("Right")
        press("Down")
        look = model.look(window.library.tree.currentIndex())
        seen.append((look.title, look.badge, look.detail))
    assert seen == [
        ("front", "state", "4 sprites"),
        ("on", "animation", "3 sprites"),
        ("PC_FRONT_ON_1", "", "frame 1 · 16×32"),
    ]
    assert window.workspace.selection == (ItemRef(base, "PC", (0, 0, 0)),)


def test_search_and_category_filter_and_keep_the_selection(window):
    base, library = window.workspace.base, window.library
    click_row(window, ItemRef(base, "SOFA"))
    press("Ctrl+F")
    type_into(library.search, "pc_front_ON", enter=False)
    assert titles(library.model, PackRef(base)) == [base.value.items["PC"].name]
    assert window.workspace.selection == (ItemRef(base, "SOFA"),)
    library.search.clear()
    pick(library.category, "Chairs")
    assert len(titles(library.model, PackRef(base))) == 5
    assert library.tree.selectedIndexes() == [library.model.index_of(ItemRef(base, "SOFA"))]


def test_a_broken_item_shows_its_cause_beside_the_sound_ones(window, open_pack):
    pack = open_pack(manifest("A"), manifest("B"))
    window.workspace.edit("Break", {pack: pack.value.with_files({"furniture/A/manifest.json": Blob(b"{,")})})
    click_row(window, ItemRef(pack, "A"))
    look = window.library.model.look(window.library.tree.currentIndex())
    assert look.broken
    assert "line 1" in look.detail
    assert titles(window.library.model, PackRef(pack)) == ["A", "B"]


def test_a_packs_character_shows_the_palette_it_really_gets(window, open_pack):
    pack, workspace = open_pack(), window.workspace
    sheet = workspace.library.characters[0].blob
    workspace.edit("Add", {pack: pack.value.with_files({"characters/char_0.png": sheet})})
    model = window.library.model
    assert model.look(model.index_of(FileRef(pack, "characters/char_0.png"))).detail == "palette 6 · pack"


def test_floors_of_one_name_are_told_apart_by_their_pack(window, open_pack):
    pack, workspace, path = open_pack(), window.workspace, "floors/floor_0.png"
    workspace.edit("Add", {pack: pack.value.with_files({path: FileRef(workspace.base, path).blob})})
    model = window.library.model
    details = [model.look(model.index_of(FileRef(home, path))).detail for home in (workspace.base, pack)]
    assert details == ["16×16 · Built-in art", "16×16 · pack"]


def test_unfolded_groups_stay_so_through_an_edit(window, open_pack):
    pack = open_pack(manifest("LAMP", group("state", sprite("ON", state="on"), sprite("OFF", state="off"))))
    click_row(window, ItemRef(pack, "LAMP", (1,)))
    window.workspace.edit("Add", {pack: pack.value.with_items(item(manifest("A")))})
    model, tree = window.library.model, window.library.tree
    assert tree.isExpanded(model.index_of(ItemRef(pack, "LAMP")))
    assert tree.selectedIndexes() == [model.index_of(ItemRef(pack, "LAMP", (1,)))]


def test_the_palette_holds_one_thumbnail_for_each_item_and_a_click_asks_to_place_it(window, open_pack, qtbot):
    open_pack(manifest("BIN"))
    click_button(window.library, "Show furniture as thumbnails")
    view = window.library.thumbnails
    ids = [row.item.id if isinstance(row, NodeRow) else None for row in view.items.rows]
    assert len([*filter(None, ids)]) == 25
    index = view.items.index(ids.index("PC"))
    view.scrollTo(index)
    with qtbot.waitSignal(window.workspace.place_requested) as asked:
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
    assert asked.args == ["PC_FRONT_OFF"]
    assert view.items.mimeData([index]).data(ENTRY_MIME).data() == b"PC_FRONT_OFF"


def test_dragging_a_base_item_onto_a_pack_copies_it(window, open_pack, dialogs):
    dialogs.then(lambda question: question.defaultButton().click())
    pack, model, tree = open_pack(), window.library.model, window.library.tree
    dragged = model.mimeData([model.index_of(ItemRef(window.workspace.base, "BIN"))])
    drop(tree.viewport(), dragged, tree.visualRect(model.index_of(PackRef(pack))).center())
    assert len(pack.value.items) == 1


def test_a_search_in_a_large_pack_lists_the_far_rows_after_a_pause(window, open_pack, qtbot):
    pack, files = open_pack(), item(manifest("CRATE")).files
    items = (Item(f"CRATE_{number:03}", files) for number in range(260))
    window.workspace.edit("Fill", {pack: pack.value.with_items(*items)}, select=[ItemRef(pack, "CRATE_249")])
    type_into(window.library.search, "crate_", enter=False)
    model = window.library.model
    qtbot.waitUntil(lambda: model.rowCount(model.index_of(PackRef(pack))) == 260)
    assert window.library.tree.selectedIndexes() == [model.index_of(ItemRef(pack, "CRATE_249"))]


def test_frames_are_listed_in_play_order(window, open_pack):
    pack = open_pack(manifest("FAN", group("animation", sprite("LAST", frame=1), sprite("FIRST", frame=0))))
    assert titles(window.library.model, ItemRef(pack, "FAN")) == ["FIRST", "LAST"]
    click_row(window, ItemRef(pack, "FAN", (0,)))
    assert window.library.tree.currentIndex().data() == "LAST"


def test_a_member_that_an_edit_selects_is_unfolded(window, open_pack):
    pack = open_pack(manifest("LAMP"))
    lamp = manifest("LAMP", group("state", sprite("LAMP_ON", state="on"), sprite("LAMP_OFF", state="off")))
    member = ItemRef(pack, "LAMP", (1,))
    window.workspace.edit("Add a state", {pack: pack.value.with_items(item(lamp))}, select=[member])
    tree, index = window.library.tree, window.library.model.index_of(member)
    assert tree.selectedIndexes() == [index] and tree.isExpanded(index.parent())


@pytest.mark.parametrize(("typed", "found"), [("couch", "SOFA"), ("Trash", "BIN"), ("monitors", "PC")])
def test_a_search_knows_everyday_words(window, typed, found):
    type_into(window.library.search, typed)
    assert window.workspace.selection == (ItemRef(window.workspace.base, found),)
    assert not window.library.nothing.isVisible()


def test_a_synonym_is_looked_for_as_a_whole_word(window, open_pack):
    pack = open_pack(manifest("CUPBOARD"), manifest("TEA_CUP"))
    type_into(window.library.search, "mug", enter=False)
    assert [row.item.id for row in window.library.model.sections[0].rows if row.ref.document is pack] == [
        "TEA_CUP"
    ]


def test_a_search_that_finds_nothing_says_so_and_where_rugs_are(window):
    type_into(window.library.search, "rug", enter=False)
    assert window.library.nothing.isVisible() and "rugs are painted" in window.library.nothing.text()
    window.library.search.clear()
    assert not window.library.nothing.isVisible()


def test_down_leads_from_the_search_to_its_first_result(window):
    type_into(window.library.search, "sofa", enter=False)
    press("Down")
    assert window.workspace.selection == (ItemRef(window.workspace.base, "SOFA"),)
    assert window.library.tree.hasFocus()


def test_a_new_sheet_is_scrolled_into_view(window, open_pack):
    pack, workspace, tree = open_pack(), window.workspace, window.library.tree
    path = "characters/char_0.png"
    with_sheet = pack.value.with_files({path: workspace.base.value.files[path]})
    workspace.edit("Copy", {pack: with_sheet}, select=[FileRef(pack, path)])
    (index,) = tree.selectedIndexes()
    assert tree.viewport().rect().contains(tree.visualRect(index).center())
    model = window.library.model
    assert model.look(model.index_of(PackRef(pack))).detail == "No furniture"
