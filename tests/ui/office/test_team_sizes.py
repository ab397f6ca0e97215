"""Typing how many teams a new office has, and how large each is."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.offices import computer_seats
from tests.ui.driving import click_button, named, press, type_into
from ui.office.name_lists import read_teams


@pytest.mark.parametrize(
    ("typed", "teams"), [("3", ["Team 1", "Team 2", "Team 3"]), ("3, 4", ["3", "4"]), ("2027", ["2027"])]
)
def test_a_small_number_alone_is_a_count_of_teams(window, dialogs, typed, teams):
    def fill_in(dialog):
        type_into(named(dialog, "Teams"), typed, enter=False)
        click_button(dialog, "Create")

    dialogs.then(fill_in)
    press("Ctrl+N")
    areas = window.tabs.editor.target.document.value.areas
    assert [area.label for area in areas if area.label != "Shared rooms"] == teams


def counts(dialog, *teams):
    return [named(dialog, name).value() for name in ("Agents", *(f"Agents of {team}" for team in teams))]


def test_teams_get_the_sizes_that_are_typed_and_the_others_share_the_rest(window, dialogs):
    def fill_in(dialog):
        type_into(named(dialog, "Agents"), 20, enter=False)
        type_into(named(dialog, "Teams"), "Core, Web, Docs", enter=False)
        assert counts(dialog, "Core", "Web", "Docs") == [20, 7, 7, 6]
        type_into(named(dialog, "Agents of Core"), 15, enter=False)
        assert counts(dialog, "Core", "Web", "Docs") == [20, 15, 3, 2]
        click_button(dialog, "Create")

    dialogs.then(fill_in)
    press("Ctrl+N")
    layout = window.workspace.offices[0].value
    teams = [
        layout.area(seat.col, seat.row) for seat in computer_seats(layout, window.workspace.library.catalog)
    ]
    assert teams.count("Core") >= 15 and 3 <= teams.count("Web") <= 5 and 2 <= teams.count("Docs") <= 4


def test_the_agents_follow_the_teams_sizes_until_their_number_is_typed(window, dialogs):
    seen = []

    def fill_in(dialog):
        type_into(named(dialog, "Teams"), "Web, API", enter=False)
        for field, number in (
            ("Agents of Web", 30),
            ("Agents of API", 80),
            ("Agents of API", 2),
            ("Agents", 9),
        ):
            type_into(named(dialog, field), number, enter=False)
            seen.append((*counts(dialog, "Web", "API"), dialog.accept_button.isEnabled()))
        dialog.reject()

    dialogs.then(fill_in)
    press("Ctrl+N")
    assert seen == [(31, 30, 1, True), (110, 30, 80, False), (32, 30, 2, True), (9, 8, 1, True)]


def test_a_typed_size_follows_its_team_to_a_corrected_name(window, dialogs):
    def fill_in(dialog):
        type_into(field := named(dialog, "Teams"), "Web, AP", enter=False)
        type_into(named(dialog, "Agents of AP"), 5, enter=False)
        field.end(False)
        QTest.keyClicks(field, "I")
        click_button(dialog, "Create")
        assert dialog.generator.chosen.sizes == {"API": 5}

    dialogs.then(fill_in)
    press("Ctrl+N")


@pytest.mark.parametrize(
    ("typed", "teams", "sizes"),
    [
        ("Core 7, Web 3", ["Core", "Web"], {"Core": 7, "Web": 3}),
        (
            "Core: 7, Web, Docs (2), Team 1=4",
            ["Core", "Web", "Docs", "Team 1"],
            {"Core": 7, "Docs": 2, "Team 1": 4},
        ),
        ('Web 4; API 3; "R; D"', ["Web", "API", "R; D"], {"Web": 4, "API": 3}),
        ("Team 1, Team 2", ["Team 1", "Team 2"], {}),
        ("Team, Team 2, Web 9, API", ["Team", "Team 2", "Web", "API"], {"Web": 9}),
        ("Area 51: 4", ["Area 51"], {"Area 51": 4}),
        ("Class 2027, Web 0", ["Class 2027", "Web 0"], {}),
    ],
)
def test_a_number_after_a_teams_name_is_its_size_where_that_is_plain(typed, teams, sizes):
    assert read_teams(typed) == (teams, sizes)


@pytest.mark.parametrize("typed", ["Core 7, Web 3, Docs 2", "Core: 7, Web: 3, Docs: 2"])
def test_sizes_that_are_typed_with_the_names_fill_their_fields_and_outlast_their_own_sum(
    window, dialogs, typed
):
    seen = []

    def fill_in(dialog):
        for field, text in (("Teams", typed), ("Agents", 12), ("Agents of Web", 4)):
            type_into(named(dialog, field), text, enter=False)
            seen.append(counts(dialog, "Core", "Web", "Docs"))
        dialog.reject()

    dialogs.then(fill_in)
    press("Ctrl+N")
    assert seen == [[12, 7, 3, 2], [12, 7, 3, 2], [13, 7, 4, 2]]


def test_a_total_that_is_typed_last_keeps_the_teams_proportions(window, dialogs):
    seen = []

    def fill_in(dialog):
        for field, text in (("Teams", "Web 6, API 2"), ("Agents", 20), ("Agents of API", 6)):
            type_into(named(dialog, field), text, enter=False)
            seen.append(counts(dialog, "Web", "API"))
        dialog.reject()

    dialogs.then(fill_in)
    press("Ctrl+N")
    assert seen == [[8, 6, 2], [20, 15, 5], [21, 15, 6]]


@pytest.mark.parametrize(
    ("at", "keys", "rows"),
    [
        (0, "Sales, ", {"Sales": (1, ""), "Web": (9, "site"), "API": (5, "api")}),
        (3, "site", {"Website": (9, "site"), "API": (5, "api")}),
        (7, "\b" * 7, {"API": (5, "api")}),
        (12, ", QA", {"Web": (9, "site"), "API": (5, "api"), "QA": (1, "")}),
    ],
)
def test_sizes_and_folders_stay_with_their_teams_while_the_line_is_edited(window, dialogs, at, keys, rows):
    seen = {}

    def fill_in(dialog):
        for name, text in (
            ("Teams", "Web 8, API 5"),
            ("Agents of Web", 9),
            ("Project folder of Web", "site"),
            ("Project folder of API", "api"),
        ):
            type_into(named(dialog, name), text, enter=False)
        named(dialog, "Teams").setCursorPosition(at)
        for key in keys:
            QTest.keyClick(named(dialog, "Teams"), Qt.Key.Key_Backspace if key == "\b" else key)
        for team in dialog.generator.chosen.teams:
            seen[team] = counts(dialog, team)[1], named(dialog, f"Project folder of {team}").text()
        dialog.reject()

    window.workspace.settings.update(agents=39)
    dialogs.then(fill_in)
    press("Ctrl+N")
    assert seen == rows
