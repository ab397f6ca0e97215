import json
import os

import pytest
from PySide6.QtWidgets import QWidget

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.png import encode_png
from tests.builders import manifest, picture, write_pack
from tests.ui.driving import press
from ui.shell import watching


@pytest.fixture(autouse=True, scope="module")
def quick_looks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(watching, "_SETTLE_MS", 10)
        patch.setattr(watching, "_MOST_TRIES", 1000)
        yield


def replace_by_rename(path, data):
    path.with_name("next").write_bytes(data)
    os.replace(path.with_name("next"), path)


def with_column(path, col):
    value = json.loads(path.read_text())
    value["furniture"][0]["col"] = col
    return json.dumps(value).encode()


def test_an_office_replaced_three_times_reloads_each_time_as_an_undo_step(office, layout_file, qtbot):
    for col in (3, 4, 5):
        replace_by_rename(layout_file, with_column(layout_file, col))
        qtbot.waitUntil(lambda col=col: office.value.furniture[0].col == col)
    assert not office.modified
    press("Ctrl+Z")
    assert (office.value.furniture[0].col, office.modified) == (4, True)


def test_half_written_art_is_waited_for(window, open_pack, qtbot):
    pack = open_pack(manifest("CRATE"))
    assert window.workspace.library.catalog.get("CRATE")
    path, data = pack.path / "furniture/CRATE/CRATE.png", encode_png(picture(colour=(1, 2, 3, 255)))
    path.write_bytes(data[:40])
    qtbot.waitUntil(lambda: window.watcher._tries > 1)
    assert pack.value.items["CRATE"].cause is None
    path.write_bytes(data)
    qtbot.waitUntil(
        lambda: window.workspace.library.catalog.get("CRATE").image().getpixel((0, 0)) == (1, 2, 3, 255)
    )
    assert len(window.workspace.history.steps) == 1


@pytest.mark.parametrize(("answer", "col"), [("Load from disk", 3), ("Keep mine", 5)])
def test_with_unsaved_edits_the_user_chooses(office, layout_file, edit, dialogs, qtbot, answer, col):
    edit(office)
    dialogs.click(answer)
    layout_file.write_bytes(with_column(layout_file, 3))
    qtbot.waitUntil(lambda: office.saved.furniture[0].col == 3)
    assert (office.value.furniture[0].col, office.modified) == (col, answer == "Keep mine")


def test_the_question_waits_until_the_user_comes_back(window, office, layout_file, edit, dialogs, qtbot):
    edit(office)
    qtbot.addWidget(elsewhere := QWidget())
    elsewhere.show()
    elsewhere.activateWindow()
    qtbot.waitUntil(elsewhere.isActiveWindow)
    with qtbot.waitSignal(window.workspace.refused):
        layout_file.write_bytes(with_column(layout_file, 3))
    assert (dialogs.texts, office.saved.furniture[0].col) == ([], 2)
    dialogs.click("Load from disk")
    elsewhere.hide()
    window.activateWindow()
    qtbot.waitUntil(lambda: office.value.furniture[0].col == 3)


def test_changes_to_other_items_merge_without_a_question(open_pack, edit, qtbot):
    pack = open_pack(manifest("MINE"), manifest("THEIRS"))
    edit(pack, "MINE")
    write_pack(pack.value.root, manifest("THEIRS", name="Changed"), manifest("NEW"))
    qtbot.waitUntil(lambda: [item.name for item in pack.value.items.values()] == ["Edited", "New", "Changed"])
    assert list(pack.value.changes_since(pack.saved)) == ["furniture/MINE/manifest.json"]


def test_keeping_my_item_keeps_all_of_it(open_pack, edit, dialogs, qtbot):
    pack = open_pack(manifest("CRATE"))
    edit(pack, "CRATE")
    dialogs.click("Keep mine")
    write_pack(pack.value.root, manifest("CRATE", name="Theirs"))
    qtbot.waitUntil(lambda: pack.saved.items["CRATE"].name == "Theirs")
    assert pack.value.items["CRATE"].name == "Edited"


def test_a_file_that_we_do_not_know_is_no_undo_step_and_no_question(window, open_pack, edit, qtbot):
    pack = open_pack(manifest("CRATE"))
    edit(pack, "CRATE")
    (pack.path / "furniture/CRATE/crate.ase").write_bytes(b"layers")
    qtbot.waitUntil(lambda: "crate.ase" in pack.value.items["CRATE"].files)
    assert len(window.workspace.history.steps) == 1
    assert list(pack.value.changes_since(pack.saved)) == ["furniture/CRATE/manifest.json"]


@pytest.mark.parametrize("name", ["characters/hero.ase", "floors/notes.txt", "furniture/CRATE/crate.ase"])
def test_a_file_that_we_do_not_know_outlasts_undo_and_save(open_pack, edit, qtbot, name):
    pack = open_pack(manifest("CRATE"))
    edit(pack, "CRATE")
    edit(pack, "CRATE", "Edited again")
    (path := pack.path / name).parent.mkdir(exist_ok=True)
    path.write_bytes(b"layers")
    qtbot.waitUntil(lambda: pack.saved.file(name) is not None)
    assert list(pack.value.changes_since(pack.saved)) == ["furniture/CRATE/manifest.json"]
    press("Ctrl+Z")
    press("Ctrl+S")
    assert (path.read_bytes(), pack.modified) == (b"layers", False)


def test_edits_to_a_pack_that_was_moved_away_can_still_be_saved(window, edit, dialogs, qtbot, tmp_path):
    root = write_pack(tmp_path / "pack", manifest("CRATE"))
    (root / "assets/furniture/CRATE/crate.ase").write_bytes(b"never read")
    pack = window.opener.pack(root / "assets")
    art = pack.value.file("furniture/CRATE/CRATE.png").data
    edit(pack, "CRATE")
    dialogs.click("Keep mine")
    root.rename(tmp_path / "elsewhere")
    window.watcher.rescan_soon()
    qtbot.waitUntil(lambda: not pack.saved.items)
    assert dialogs.texts[0].startswith("CRATE was moved or deleted on disk")
    assert window.recovery.copy_now().result()
    press("Ctrl+S")
    assert json.loads((pack.path / "furniture/CRATE/manifest.json").read_text())["name"] == "Edited"
    assert (pack.path / "furniture/CRATE/CRATE.png").read_bytes() == art


def test_source_art_saved_outside_follows_an_unsaved_rename(window, open_pack, qtbot):
    pack = open_pack(manifest("CRATE"))
    renamed = pack.value.with_items(Item("BOX", pack.value.items["CRATE"].files), without=["CRATE"])
    window.workspace.edit("Rename", {pack: renamed})
    (pack.path / "furniture/CRATE/source.ase").write_bytes(b"layers")
    qtbot.waitUntil(lambda: pack.saved.file("furniture/CRATE/source.ase") is not None)
    press("Ctrl+S")
    assert [path.parent.name for path in pack.path.rglob("source.ase")] == ["BOX"]


def test_a_path_that_cannot_even_be_looked_up_does_not_stop_the_watching(window, open_pack, qtbot):
    pack = open_pack(manifest("CRATE"))
    pack.value = pack.saved = pack.saved.with_files({f"furniture/{'long' * 80}": Blob(b"")})
    window.watcher._watch()
    (pack.path / "furniture/CRATE/notes.txt").touch()
    qtbot.waitUntil(lambda: pack.saved.file("furniture/CRATE/notes.txt") is not None)
