import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from asset_manager.blobs import Blob
from asset_manager.checks import items
from tests.builders import group, item, manifest, office_json, picture, room, sprite, write_pack
from tests.ui.driving import LEFT, press, reactivate
from ui.state.refs import FileRef, ItemRef, PlacementRef


@pytest.fixture
def panel(window):
    dock = window.problems.parentWidget()
    dock.show()
    dock.raise_()
    return window.problems


@pytest.fixture
def codes(panel, qtbot):
    """The listed codes, once the panel has caught up by itself."""

    def caught_up():
        qtbot.waitUntil(lambda: not panel.monitor.busy)
        QApplication.processEvents()
        return [row.problem.code for row in panel.list.rows]

    return caught_up


def click_row(panel, number, *, on_button=False):
    view = panel.list
    index = view.model().index(number)
    rect = view.button_rect(index) if on_button else view.visualRect(index)
    QTest.mouseClick(view.viewport(), LEFT, pos=rect.center())


def open_office(window, tmp_path, content):
    (tmp_path / "office.json").write_text(json.dumps(content))
    window.workspace.open_requested.emit([tmp_path / "office.json"])
    return window.workspace.offices[-1]


def test_it_follows_edits_and_counts_while_hidden(window, panel, codes, open_pack, workspace, qtmodeltester):
    pack = open_pack(manifest("CRATE"))
    assert codes() == []
    assert panel.note.text().startswith("No problems")
    panel.parentWidget().hide()
    faulty = pack.value.with_items(item(manifest("BIN"))).with_files({"furniture/CRATE/CRATE.png": None})
    workspace.edit("Break", {pack: faulty})
    assert codes() == ["file-missing", "replaces"]
    assert window.status.problems.text() == "1 error, 1 warning"
    qtmodeltester.check(panel.list.model())
    workspace.close(pack)
    assert codes() == []
    assert window.status.problems.text() == "No problems"


def test_the_count_says_when_none_of_it_is_about_the_office_in_front(window, codes, tmp_path):
    for name, pieces in (("broken", [("NO_SUCH", 2, 1)]), ("sound", [])):
        (tmp_path / name).mkdir()
        open_office(window, tmp_path / name, office_json(room(5, 5), *pieces))
    assert codes() and window.status.problems.text().endswith(" in other files")
    count = window.status.problems.text().removesuffix(" in other files")
    bar = window.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(bar.currentIndex() - 1).center())
    assert window.status.problems.text() == count


def test_a_click_goes_to_the_sprite(panel, codes, open_pack, workspace):
    pack = open_pack(manifest("LAMP", group("state", sprite("A", state="off"), sprite("B", state="lit"))))
    assert codes() == ["unknown-value"]
    click_row(panel, 0)
    assert workspace.selection == (ItemRef(pack, "LAMP", (1,)),)
    assert workspace.front == ItemRef(pack, "LAMP")
    assert panel.list.hasFocus()


def test_enter_goes_to_the_placement(window, panel, codes, tmp_path, workspace):
    office = open_office(window, tmp_path, office_json(room(), ("BIN", 2, 2), ("BIN", 0, 0)))
    assert codes() == ["stranded"]
    panel.list.setFocus()
    press("Home")
    press("Return")
    assert workspace.selection == (PlacementRef(office, 1),)


def test_one_click_applies_a_remedy_and_undo_takes_it_back(panel, codes, open_pack, workspace):
    pack = open_pack(manifest("CRATE", category="Desks"))
    assert codes() == ["unknown-category"]
    click_row(panel, 0, on_button=True)
    assert (pack.value.items["CRATE"].category, codes()) == ("desks", [])
    press("Ctrl+Z")
    assert (pack.modified, codes()) == (False, ["unknown-category"])


def test_an_outdated_remedy_is_not_applied(window, panel, codes, open_pack, workspace):
    pack = open_pack(manifest("CRATE", category="Desks"))
    codes()
    workspace.edit("Change", {pack: pack.value.with_items(item(manifest("CRATE", category="decor")))})
    click_row(panel, 0, on_button=True)
    assert pack.value.items["CRATE"].category == "decor"
    assert "changed" in window.status.message.text()


def test_all_of_a_kind_are_fixed_as_one_step(window, panel, codes, open_pack, workspace):
    open_pack(manifest("A", category="Desks"), manifest("B", category="chair"), manifest("C", category="x"))
    assert len(codes()) == 3
    panel.list.setCurrentIndex(panel.list.model().index(0))
    panel.list.customContextMenuRequested.emit(panel.list.rect().topLeft())
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == "Fix all 2 of this kind")
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    reactivate(window)
    assert (len(codes()), len(workspace.history.steps)) == (1, 1)


def test_an_old_file_is_upgraded_by_the_next_save(window, panel, codes, tmp_path):
    office = open_office(window, tmp_path, office_json(room(), layoutRevision=0))
    assert codes() == ["layout-revision"]
    panel.list.setFocus()
    press("Home")
    QTest.keyClick(panel.list, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (office.modified, codes()) == (True, [])
    press("Ctrl+S")
    assert (json.loads(office.path.read_bytes())["layoutRevision"], codes()) == (1, [])


def test_an_edit_checks_only_the_item_that_changed(codes, open_pack, workspace, monkeypatch):
    pack, checked = open_pack(manifest("A"), manifest("B")), []
    codes()
    monkeypatch.setattr(items, "check_keys", lambda each: checked.append(each.id) or [])
    workspace.edit("Rename", {pack: pack.value.with_items(item(manifest("B", name="Other")))})
    codes()
    assert checked == ["B"]


@pytest.mark.parametrize(
    ("path", "size"), [("characters/char_0.png", (112, 96)), ("pets/a/pet.png", (96, 96))]
)
def test_a_sheet_of_the_wrong_size_is_remapped(panel, codes, open_pack, workspace, dialogs, path, size):
    pack = open_pack(manifest("CRATE"))
    files = {path: Blob.of_image(picture(48, 128))}
    if "pet" in path:
        files["pets/a/manifest.json"] = Blob.of_json({"id": "a", "name": "A"})
    workspace.edit("Add", {pack: pack.value.with_files(files)})
    assert len(codes()) == 1
    dialogs.then(lambda dialog: dialog.accept())
    click_row(panel, 0, on_button=True)
    assert (pack.value.files[path].image.size, codes()) == (size, [])


def test_a_click_goes_to_a_misnamed_character(panel, codes, open_pack, workspace):
    pack = open_pack(manifest("CRATE"))
    workspace.edit(
        "Add", {pack: pack.value.with_files({"characters/bob.png": Blob.of_image(picture(112, 96))})}
    )
    assert codes() == ["sheet-name"]
    click_row(panel, 0)
    assert workspace.front == FileRef(pack, "characters/bob.png")


def test_an_unknown_type_has_a_button_that_opens_its_pack(window, panel, codes, dialogs, tmp_path):
    pack = write_pack(tmp_path / "pack", manifest("PIANO"))
    open_office(window, tmp_path, office_json(room(), ("PIANO", 2, 2)))
    assert codes() == ["unknown-type"]
    dialogs.choose_path(pack)
    click_row(panel, 0, on_button=True)
    assert codes() == []


@pytest.mark.parametrize("folder", ["", "assets", "layouts"])
def test_an_office_inside_a_pack_offers_that_pack(window, dialogs, tmp_path, folder):
    inside = write_pack(tmp_path / "music", manifest("PIANO")) / folder
    inside.mkdir(exist_ok=True)
    dialogs.click("Open that pack too")
    open_office(window, inside, office_json(room(), ("PIANO", 2, 2)))
    assert "the pack music" in dialogs.texts[0] and window.workspace.library.catalog.get("PIANO")


def test_the_count_is_that_of_the_office_in_front_if_it_has_problems(window, codes, tmp_path):
    counts = []
    for name in ("one", "other"):
        (tmp_path / name).mkdir()
        open_office(window, tmp_path / name, office_json(room(5, 5), ("NO_SUCH", 2, 1)))
        assert codes()
        counts.append(window.status.problems.text())
    assert counts[1] == f"{counts[0]}, more in other files"
