"""Tying areas to project folders in the Inspector, and what becomes of a tie."""

import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget

from asset_manager.blobs import Blob
from asset_manager.layout.file import dump_layout
from asset_manager.office.edits.areas import rename_area
from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders
from asset_manager.sharing.config import config_path, office_path
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.folders import data_folder
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, write_snapshot
from tests.builders import office, room
from tests.ui.driving import LEFT, choose_menu, click_button, named, press, type_into
from ui.state.documents import OfficeDocument

STOOL = "WOODEN_BENCH"
OFFICE = office(
    room(),
    (STOOL, 1, 1),
    (STOOL, 5, 5),
    areas=[{"label": "Lab", "color": "#ff0000"}, {"label": "Hall", "color": "#00ff00"}],
    areaTiles=["Lab" if index == 11 else None for index in range(80)],
)
TIES = {"api": ["Lab"], "web": ["Hall"]}


def ties():
    config = json.loads(config_path().read_bytes())
    assert config["vscode"] == config["standalone"]
    return config["vscode"]["areaMappings"]


@pytest.fixture(autouse=True)
def config():
    settings = {"areaMappings": TIES}
    write_atomically(config_path(), json.dumps({"vscode": settings, "standalone": settings}).encode())


@pytest.fixture
def opened(window, workspace):
    def open_at(path):
        write_atomically(path, dump_layout(OFFICE))
        workspace.open_requested.emit([path])
        QApplication.processEvents()
        return workspace.offices[-1]

    return open_at


def folders(window, row=0):
    named(window, "Areas", QListWidget).setCurrentRow(row)
    return named(window, "Project folders", QLineEdit)


def rename(window, row, name):
    listed = named(window, "Areas", QListWidget)
    listed.setCurrentRow(row)
    click_button(window, "Rename area")
    type_into(listed.findChildren(QLineEdit)[-1], name)
    QApplication.processEvents()


def use(window, dialogs):
    dialogs.click("Use in Pixel Agents")
    dialogs.click("OK")
    choose_menu(window, "use-in-pixel-agents")


@pytest.mark.parametrize(
    ("meanwhile", "typed", "tied"),
    [(["api", "db"], "api, new", "api, db, new"), (["api", "db"], "new", "db, new"), ([], "api, new", "new")],
)
def test_what_pixel_agents_has_tied_or_untied_meanwhile_stays_so(window, opened, meanwhile, typed, tied):
    opened(office_path())
    field = folders(window)
    write_area_folders({"Lab": meanwhile})
    type_into(field, typed)
    assert (field.text(), read_area_folders()["Lab"]) == (tied, tied.split(", "))


def test_folders_are_typed_or_chosen(window, dialogs, opened, tmp_path):
    opened(office_path())
    assert folders(window).text() == "api"
    type_into(folders(window), '~/code/db/, "a, b",, web')
    assert ties() == {"web": ["Hall", "Lab"], "db": ["Lab"], "a, b": ["Lab"]}
    assert folders(window).text() == 'web, db, "a, b"'
    (tmp_path / "docs").mkdir()
    dialogs.choose_path(tmp_path / "docs")
    click_button(window, "Add a project folder")
    assert ties()["docs"] == ["Lab"]


def test_a_rename_reaches_the_config_with_the_office_and_undo_brings_it_back(window, opened):
    opened(office_path())
    rename(window, 0, "Forge")
    assert (folders(window).text(), ties()) == ("api", TIES)
    press("Ctrl+S")
    assert ties() == {"api": ["Forge"], "web": ["Hall"]}
    assert json.loads(office_path().read_bytes())["areas"][0] == {"label": "Forge", "color": "#ff0000"}
    press("Ctrl+Z")
    assert folders(window).text() == "api"
    press("Ctrl+S")
    assert ties() == TIES


def test_a_tie_made_after_a_rename_holds_if_the_office_is_never_saved(window, opened):
    opened(office_path())
    rename(window, 0, "Forge")
    type_into(folders(window), "api, db")
    assert ties() == TIES | {"db": ["Lab"]}


def test_two_areas_swap_names_and_keep_their_folders(window, opened):
    opened(office_path())
    for row, name in ((0, "X"), (1, "Lab"), (0, "Hall")):
        rename(window, row, name)
    press("Ctrl+S")
    assert ties() == {"api": ["Hall"], "web": ["Lab"]}


def test_a_new_area_is_tied_and_then_renamed(window, opened):
    opened(office_path())
    click_button(window, "Add area")
    QApplication.processEvents()
    type_into(folders(window, 2), "db")
    rename(window, 2, "Data")
    press("Ctrl+S")
    assert ties() == TIES | {"db": ["Data"]}


@pytest.mark.parametrize("save_first", [True, False])
def test_the_old_name_stays_tied_while_a_file_has_it(window, dialogs, opened, tmp_path, save_first):
    write_atomically(office_path(), dump_layout(OFFICE))
    opened(tmp_path / "office.json")
    rename(window, 0, "Forge")
    steps = [lambda: press("Ctrl+S"), lambda: use(window, dialogs)]
    steps.pop(0 if save_first else 1)()
    assert ties()["api"] == ["Lab", "Forge"]
    steps.pop()()
    assert ties()["api"] == ["Forge"]


def test_a_swap_in_another_office_waits_for_use(window, dialogs, opened, tmp_path):
    write_atomically(office_path(), dump_layout(OFFICE))
    opened(tmp_path / "office.json")
    for row, name in ((0, "X"), (1, "Lab"), (0, "Hall")):
        rename(window, row, name)
    press("Ctrl+S")
    assert ties() == TIES
    use(window, dialogs)
    assert ties() == {"api": ["Hall"], "web": ["Lab"]}


def test_a_rename_that_was_recovered_keeps_its_tie(window, dialogs, tmp_path):
    write_atomically(path := tmp_path / "office.json", dump_layout(OFFICE))
    files = {OFFICE_FILE: Blob(dump_layout(rename_area(OFFICE, "Lab", "Forge")))}
    write_snapshot(data_folder() / "recovery/crashed/1.zip", Snapshot("office", path.name, path, files, {}))
    dialogs.click("Recover")
    window.recovery.offer()
    QApplication.processEvents()
    assert folders(window).text() == "api"
    press("Ctrl+S")
    assert ties() == {"api": ["Forge"], "web": ["Hall"]}


def test_the_key_for_use_in_pixel_agents_does_not_empty_the_field(window, dialogs, opened, tmp_path):
    opened(tmp_path / "office.json")
    type_into(folders(window), "api, db", enter=False)
    dialogs.click("Cancel")
    press("Ctrl+U")
    assert (len(dialogs.texts), read_area_folders()["Lab"]) == (1, ["api", "db"])


def test_a_renamed_area_stays_chosen_through_undo(window, opened, tmp_path):
    opened(tmp_path / "office.json")
    rename(window, 1, "Forge")
    window.tabs.editor.take_focus()
    press("Ctrl+Z")
    assert named(window, "Areas", QListWidget).currentItem().text() == "Hall"


def test_an_unreadable_config_costs_only_the_tie(window, dialogs, opened):
    config_path().write_text("{")
    document = opened(office_path())
    assert not folders(window).isEnabled()
    rename(window, 0, "Forge")
    dialogs.click("OK")
    press("Ctrl+S")
    assert "config.json cannot be read" in dialogs.texts[0]
    assert (document.modified, config_path().read_text()) == (False, "{")


def test_play_seats_by_the_ties_of_a_renamed_area(window, workspace, opened):
    opened(office_path())
    rename(window, 0, "Forge")
    click_button(window, "Play")
    assert window.tabs.editor.player.simulation.agents[0].seat_tile == (1, 1)


def test_folders_pasted_on_lines_of_their_own_are_tied(window, opened):
    opened(office_path())
    field = folders(window)
    QApplication.clipboard().setText("db\r\n~/code/docs\n")
    type_into(field, "", enter=False)
    field.selectAll()
    field.paste()
    press("Return")
    assert ties() == {"web": ["Hall"], "db": ["Lab"], "docs": ["Lab"]}


@pytest.mark.parametrize("count", [1, 6])
def test_clicking_an_area_shows_its_folders_on_a_small_screen(qtbot, window, workspace, count):
    window.resize(1366, 700)
    areas = [{"label": f"Team {number}", "color": "#ff0000"} for number in range(count)]
    workspace.add_office(OfficeDocument(office(room(), areas=areas)))
    for _ in range(3):
        QApplication.processEvents()
    listed, field = named(window, "Areas", QListWidget), named(window, "Project folders", QLineEdit)
    QTest.mouseClick(listed.viewport(), LEFT, pos=listed.visualItemRect(listed.item(0)).center())
    qtbot.waitUntil(lambda: field.visibleRegion().boundingRect() == field.rect())
