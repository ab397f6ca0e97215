"""Typing the project folders of a new office's teams."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders
from tests.ui.driving import click_button, named, press, type_into
from ui.office.name_lists import names_text, split_names


def tie_folders(dialogs, folder):
    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web, API, Docs", enter=False)
        type_into(named(dialog, "Project folder of API"), "/srv/api/, gateway", enter=False)
        click_button(dialog, "Add a project folder")
        click_button(dialog, "Create")

    dialogs.then(answer)
    dialogs.choose_path(folder)


def test_teams_are_tied_to_their_folders_and_other_ties_are_kept(window, dialogs, tmp_path):
    write_area_folders({"Docs": ["manual"]})
    tie_folders(dialogs, tmp_path)
    press("Ctrl+N")
    assert read_area_folders() == {"Docs": ["manual"], "Web": [tmp_path.name], "API": ["api", "gateway"]}


def test_the_inspector_shows_the_folder_that_a_team_has_just_been_given(window, dialogs, tmp_path):
    tie_folders(dialogs, tmp_path)
    press("Ctrl+N")
    assert named(window, "Project folders").text() == tmp_path.name


def test_a_tie_that_is_made_elsewhere_while_the_dialog_is_open_stays(window, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web", enter=False)
        type_into(named(dialog, "Project folder of Web"), "site", enter=False)
        write_area_folders({"Web": ["shop"]})
        click_button(dialog, "Create")

    dialogs.then(answer)
    press("Ctrl+N")
    assert read_area_folders() == {"Web": ["shop", "site"]}


def test_a_chosen_folder_joins_those_that_the_team_has(window, dialogs, tmp_path):
    write_area_folders({"Web": ["site", "shop"]})
    tie_folders(dialogs, tmp_path)
    press("Ctrl+N")
    assert read_area_folders()["Web"] == ["site", "shop", tmp_path.name]


@pytest.mark.parametrize(
    ("teams", "ties"),
    [
        ("Front, API", {"Front": ["site"], "API": ["api"]}),
        ("API, Wbe", {"Wbe": ["site"], "API": ["api"]}),
        ("API", {"API": ["api"]}),
        ("Docs, API", {"API": ["api"]}),
    ],
)
def test_a_typed_folder_follows_its_team_to_a_corrected_name(window, dialogs, teams, ties):
    def answer(dialog):
        field = named(dialog, "Teams")
        type_into(field, "Wbe, API", enter=False)
        type_into(named(dialog, "Project folder of Wbe"), "site", enter=False)
        type_into(named(dialog, "Project folder of API"), "api", enter=False)
        first, _, rest = teams.partition(", ")
        field.setSelection(0, len("Wbe, " if first == "API" else "Wbe"))
        QTest.keyClick(field, Qt.Key.Key_Delete)
        if first == "API":
            field.end(False)
        QTest.keyClicks(field, f", {rest}" if first == "API" else first)
        click_button(dialog, "Create")

    write_area_folders({"Docs": ["manual"]})
    dialogs.then(answer)
    press("Ctrl+N")
    assert read_area_folders() == {"Docs": ["manual"], **ties}


def test_the_commas_of_chinese_and_japanese_part_names_unless_quoted():
    assert split_names('日本，中国、Web, "a、b"') == ["日本", "中国", "Web", "a、b"]
    assert split_names(names_text(["a，b", "c"])) == ["a，b", "c"]


def test_a_broken_config_is_left_alone_and_the_office_is_still_made(window, dialogs, home, tmp_path):
    config = home / ".pixel-agents" / "config.json"
    config.parent.mkdir()
    config.write_text("{")
    tie_folders(dialogs, tmp_path)
    dialogs.click("OK")
    press("Ctrl+N")
    assert "could not be tied" in dialogs.texts[-1]
    assert config.read_text() == "{" and len(window.workspace.offices) == 1


def test_a_teams_folder_with_a_comma_stays_whole_when_another_is_added(window, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Teams"), "API", enter=False)
        field = named(dialog, "Project folder of API")
        field.end(False)
        QTest.keyClicks(field, ", gateway")
        click_button(dialog, "Create")

    write_area_folders({"API": ["old, new"]})
    dialogs.then(answer)
    press("Ctrl+N")
    assert read_area_folders() == {"API": ["old, new", "gateway"]}


@pytest.mark.parametrize(
    ("teams", "folder", "note"),
    [
        ("API, Web", "C:\\web\\src", 'API and Web will share the agents of any folder named "src".'),
        (
            "API, Web, Docs",
            "site, manual",
            'Web and Docs will share the agents of any folder named "manual".',
        ),
        ("API, Web", "site, site, manual", None),
    ],
)
def test_folders_of_one_name_in_two_teams_are_pointed_out(window, dialogs, teams, folder, note):
    notes = []

    def look(dialog):
        shown = (each.text() for each in dialog.findChildren(QLabel) if each.isVisible())
        notes.append(next((text for text in shown if "will share" in text), None))

    def answer(dialog):
        type_into(named(dialog, "Teams"), teams, enter=False)
        type_into(named(dialog, "Project folder of API"), "~/api/src", enter=False)
        type_into(named(dialog, "Project folder of Web"), folder, enter=False)
        look(dialog)
        type_into(named(dialog, "Teams"), "API", enter=False)
        look(dialog)
        dialog.reject()

    write_area_folders({"Docs": ["manual"]})
    dialogs.then(answer)
    press("Ctrl+N")
    assert notes == [note, None]


def test_the_dialog_says_that_other_offices_lose_a_folder_that_is_typed_over(window, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web", enter=False)
        type_into(named(dialog, "Project folder of Web"), "shop, other", enter=False)
        shown.extend(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())
        dialog.reject()

    shown = []
    write_area_folders({"Web": ["site", "shop"]})
    dialogs.then(answer)
    press("Ctrl+N")
    assert "Web will lose site in your other offices too." in shown
