import errno
import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from asset_manager.layout.file import dump_layout
from asset_manager.office.templates import one_room
from asset_manager.storage.backups import back_up_office
from asset_manager.storage.reading import read_pack
from tests.builders import item, manifest, office, room
from tests.ui.driving import choose_menu, click_button, click_row, drop, named, press
from ui.state.documents import OfficeDocument
from ui.state.refs import PackRef


def column_in(path):
    return json.loads(path.read_text())["furniture"][0]["col"]


def names_in(pack):
    return [each.name for each in read_pack(pack.path).items.values()]


def test_the_marker_and_the_undo_name_follow_edits_and_saves(window, office, layout_file, edit):
    untouched = layout_file.read_bytes()
    press("Ctrl+S")
    assert layout_file.read_bytes() == untouched
    edit(office)
    assert (window.isWindowModified(), window.menus["undo"].text()) == (True, "&Undo Test edit")
    press("Ctrl+S")
    assert (window.isWindowModified(), column_in(layout_file)) == (False, 5)
    press("Ctrl+Z")
    assert window.isWindowModified()


def test_closing_unsaved_work_asks(window, office, layout_file, edit, dialogs):
    edit(office)
    dialogs.click("Cancel")
    press("Ctrl+W")
    assert window.tabs.count() == 1
    dialogs.click("Cancel")
    assert not window.close()
    dialogs.click("Save")
    choose_menu(window, "close-tab")
    assert (window.tabs.count(), column_in(layout_file), window.workspace.history.steps) == (0, 5, [])


def test_a_failed_save_keeps_the_edits_and_can_be_retried(window, open_pack, edit, dialogs, monkeypatch):
    pack = open_pack(manifest("A"), manifest("B"))
    edit(pack, "A")
    edit(pack, "B")
    real = os.replace

    def refusing(source, target):
        if target.parent.name == "B" and len(dialogs.texts) < 2:
            raise PermissionError(errno.EACCES, "In use by a sync client")
        real(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    dialogs.click("Cancel")
    press("Ctrl+S")
    assert "sync client" in dialogs.texts[0]
    assert (names_in(pack), pack.modified) == (["Edited", "B"], True)
    dialogs.click("Retry")
    choose_menu(window, "save")
    assert (names_in(pack), pack.modified) == (["Edited", "Edited"], False)


def test_someone_elses_change_is_never_overwritten_silently(
    window, office, layout_file, edit, dialogs, tmp_path
):
    window.watcher.stop()
    edit(office)
    layout_file.write_text(layout_file.read_text().replace('"col": 2', '"col": 3'))
    dialogs.click("Save as")
    dialogs.choose_path(tmp_path / "mine")
    press("Ctrl+S")
    assert (column_in(layout_file), column_in(tmp_path / "mine.json")) == (3, 5)
    assert window.tabs.tabText(0) == "mine.json"


def test_a_save_that_can_keep_no_earlier_version_asks_first(
    window, office, layout_file, open_pack, edit, dialogs, home
):
    (home / "asset-manager").mkdir(exist_ok=True)
    (home / "asset-manager/earlier-versions").write_text("a file where the folder should be")
    pack = open_pack(manifest("A"))
    edit(pack, "A")
    edit(office)
    dialogs.click("Cancel")
    press("Ctrl+S")
    assert "cannot be kept as an earlier version" in dialogs.texts[0]
    assert (names_in(pack), column_in(layout_file), pack.modified) == (["A"], 2, True)
    dialogs.click("Save anyway")
    dialogs.click("Save anyway")
    choose_menu(window, "save")
    assert (names_in(pack), column_in(layout_file), window.isWindowModified()) == (["Edited"], 5, False)


def test_an_unsaved_pack_gets_its_folder_at_the_first_save(window, dialogs, tmp_path):
    workspace = window.workspace
    pack = workspace.writable_pack()
    workspace.edit("Add", {pack: pack.value.with_items(item(manifest("CRATE")))})
    dialogs.choose_path(tmp_path / "Mine")
    press("Ctrl+S")
    assert (pack.title, names_in(pack), pack.modified) == ("Mine", ["Crate"], False)
    choose_menu(window, "undo")
    press("Ctrl+S")
    assert names_in(pack) == []


def test_save_as_copies_a_whole_pack_and_leaves_the_first(window, open_pack, edit, dialogs, tmp_path):
    pack = open_pack(manifest("A"), manifest("B"))
    edit(pack, "A")
    click_row(window, PackRef(pack))
    dialogs.choose_path(tmp_path / "copy")
    press("Ctrl+Shift+S")
    assert (pack.path, names_in(pack)) == (tmp_path / "copy/assets", ["Edited", "B"])
    assert read_pack(tmp_path / "pack/assets").items["A"].name == "A"


def test_a_deleted_item_can_be_got_back(window, open_pack, dialogs):
    pack = open_pack(manifest("CRATE"))
    art = (pack.path / "furniture/CRATE/CRATE.png").read_bytes()
    window.workspace.edit("Delete", {pack: pack.value.with_items(without=["CRATE"])})
    press("Ctrl+S")
    assert not (pack.path / "furniture/CRATE").exists()
    dialogs.click("Restore")
    choose_menu(window, "earlier-versions")
    press("Ctrl+S")
    assert (pack.path / "furniture/CRATE/CRATE.png").read_bytes() == art


def test_an_earlier_office_is_chosen_by_its_picture(window, dialogs, tmp_path):
    def look(dialog):
        for _ in range(3):
            shown.append(named(dialog, "Picture of the earlier version").preview)
            QTest.keyClick(dialog.list, Qt.Key.Key_Down)
        click_button(dialog, "Restore")

    path, shown = tmp_path / "office.json", []
    for data in (dump_layout(office(room(5, 4), ("BIN", 1, 1))), b"{", dump_layout(office(room(9, 6)))):
        path.write_bytes(data)
        back_up_office(path)
    dialogs.then(look)
    choose_menu(window, "earlier-versions")
    newest, damaged, oldest = shown
    assert (newest.caption, oldest.caption) == ("9×6 tiles, 0 items", "5×4 tiles, 1 item")
    assert newest.picture.width * 5 == oldest.picture.width * 9
    assert damaged.picture is None and "JSON" in damaged.caption
    assert window.workspace.front.document.value.cols == 5


def test_a_replaced_file_that_is_no_office_comes_back_as_a_file(window, dialogs, tmp_path):
    (path := tmp_path / "package.json").write_bytes(b'{"name": "mine"}')
    back_up_office(path)
    dialogs.click("Restore")
    dialogs.click("Save as")
    dialogs.choose_path(tmp_path / "again.json")
    choose_menu(window, "earlier-versions")
    assert "package.json cannot be opened" in dialogs.texts[1]
    assert (tmp_path / "again.json").read_bytes() == b'{"name": "mine"}'


def test_each_new_office_is_shown_named_and_offered_a_free_file_when_several_are_saved(window, dialogs, home):
    def answer(dialog):
        fronts.append(window.workspace.front.document)
        dialog.accept()

    workspace, fronts = window.workspace, []
    offices = [OfficeDocument(one_room(workspace.library, 4, 4), name=name) for name in ("One", "Two")]
    for document in offices:
        workspace.add_office(document)
        dialogs.then(answer)
    assert workspace.save(offices)
    assert (fronts, dialogs.texts) == (offices, ["Save One", "Save Two"])
    assert [document.path.name for document in offices] == ["office.json", "office-2.json"]


def test_the_wrong_kind_of_file_replaces_nothing(window, office, dialogs, tmp_path, qtbot):
    (other := tmp_path / "package.json").write_text('{"name": "<b>x</b>"}')
    dialogs.click("OK")
    drop(window, [other])
    qtbot.waitUntil(lambda: bool(dialogs.texts))
    assert "package.json cannot be opened" in dialogs.texts[0]
    assert window.workspace.offices == [office]


def test_new_pack_and_open_recent(window, dialogs, tmp_path):
    dialogs.choose_path(tmp_path / "Fresh")
    press("Ctrl+Shift+N")
    assert (tmp_path / "Fresh/assets/furniture").is_dir()
    choose_menu(window, "close-pack")
    assert window.workspace.packs == []
    window.menus.recent.aboutToShow.emit()
    window.menus.recent.actions()[0].trigger()
    assert [pack.title for pack in window.workspace.packs] == ["Fresh"]


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        ({"layoutRevision": 0}, "utf-8"),
        ({"furniture": [{"uid": "a", "type": "pc", "col": 2, "row": 2}]}, "utf-8"),
        ({}, "utf-8-sig"),
    ],
)
def test_saving_an_unedited_old_office_writes_it_as_pixel_agents_keeps_it(
    window, layout_file, change, encoding
):
    layout_file.write_text(json.dumps(json.loads(layout_file.read_bytes()) | change), encoding=encoding)
    office = window.opener.office(layout_file)
    assert not office.modified
    press("Ctrl+S")
    stored = json.loads(layout_file.read_text(encoding="utf-8"))
    assert stored["layoutRevision"] == 1 and stored["furniture"][0]["type"] in ("BIN", "PC_FRONT_OFF")
    press("Ctrl+S")
    assert window.status.message.text() == "Everything is saved."


def test_the_status_bar_stops_saying_saved_at_the_next_edit(window, office, edit):
    edit(office)
    press("Ctrl+S")
    assert window.status.message.text().startswith("Saved ")
    edit(office, to=4)
    assert (office.modified, window.status.message.text()) == (True, "")


def test_the_marker_of_another_document_is_not_beside_a_saved_files_name(window, office, layout_file, edit):
    edit(office)
    assert window.windowTitle() == f"{office.title}[*] — Asset Manager"
    (copy := layout_file.with_name("copy.json")).write_bytes(layout_file.read_bytes())
    other = window.opener.office(copy)
    assert window.isWindowModified() and window.windowTitle() == f"{other.title} — Asset Manager[*]"
