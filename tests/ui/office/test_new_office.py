import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from asset_manager.blobs import Blob
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import VOID, WALL
from asset_manager.office.render import placed_still, render_still
from asset_manager.office.templates import one_room
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders
from tests.builders import office_json
from tests.offices import computer_seats
from tests.ui.driving import LEFT, choose_menu, click_button, named, pick, press, type_into
from ui.office import new_office
from ui.office.name_lists import names_text, read_teams, split_names


def choosing(start, **size):
    def answer(dialog):
        click_button(dialog, start)
        for name, number in size.items():
            type_into(named(dialog, name), number, enter=False)
        click_button(dialog, "Create")

    return answer


def test_one_room_has_walls_around_its_floor(window, dialogs):
    dialogs.then(choosing("One room", Width=4, Height=3))
    press("Ctrl+N")
    layout = window.tabs.editor.target.document.value
    assert [tile == WALL for tile in layout.tiles] == [mark == "#" for mark in "#####..#####"]
    assert layout.is_floor(1, 1) and load_layout(dump_layout(layout)) == layout


def test_each_new_office_gets_a_tab_and_a_name_of_its_own(window, dialogs):
    for start in ("Empty", "A copy of the default"):
        dialogs.then(choosing(start))
        choose_menu(window, "new-office")
    empty, copy = window.workspace.offices
    assert set(empty.value.tiles) == {VOID}
    assert (copy.value, copy.path) == (window.workspace.library.default_layout, None)
    assert [window.tabs.tabText(index) for index in (0, 1)] == ["Untitled office", "Untitled office 2"]


def test_cancel_starts_nothing(window, dialogs):
    dialogs.click("Cancel")
    press("Ctrl+N")
    assert window.workspace.offices == []


def test_a_new_office_has_the_revision_of_the_default_or_else_the_first():
    newer = {"default-layout-4.json": Blob.of_json(office_json("#.", layoutRevision=4))}
    assert one_room(Library(Pack(Path(), files=newer)), 3, 3).layout_revision == 4
    assert one_room(Library(Pack(Path())), 3, 3).layout_revision == 1


def pictures(qtbot, dialog):
    buttons = dialog.generator.candidates.buttons
    qtbot.waitUntil(lambda: all(button.preview.picture for button in buttons), timeout=60_000)
    return [button.preview.picture.tobytes() for button in buttons]


def test_an_office_for_four_teams_plays_and_is_in_pixel_agents_within_ten_actions(window, dialogs, home):
    actions = []

    def act(do, *arguments):
        """One shortcut, one click, or the typing in one field."""
        actions.append(do)
        do(*arguments)

    def type_text(text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def fill_in(dialog):
        act(type_text, "20")
        act(press, "Tab")
        act(type_text, "Web, API, Data, Docs")
        act(click_button, dialog, "Office 2")
        act(click_button, dialog, "Create")

    dialogs.then(fill_in)
    act(press, "Ctrl+N")
    act(click_button, window, "Play")
    dialogs.then(lambda dialog: act(click_button, dialog, "Use in Pixel Agents"))
    dialogs.then(lambda dialog: act(click_button, dialog, "OK"))
    act(press, "Ctrl+U")

    assert len(actions) <= 10
    installed = load_layout((home / ".pixel-agents" / "layout.json").read_bytes())
    assert [area.label for area in installed.areas][:4] == ["Web", "API", "Data", "Docs"]
    desks = {seat.uid for seat in computer_seats(installed, window.workspace.library.catalog)}
    agents = window.tabs.editor.player.simulation.agents
    assert len(agents) == 20 and all(agent.seat.uid in desks for agent in agents)


def test_shuffle_offers_other_offices_and_the_one_that_is_double_clicked_is_made(window, dialogs, qtbot):
    shown = []

    def answer(dialog):
        type_into(named(dialog, "Agents"), 2, enter=False)
        pick(named(dialog, "Style"), "Garden")
        shown.extend(pictures(qtbot, dialog))
        click_button(dialog, "Shuffle")
        shown.extend(pictures(qtbot, dialog))
        assert named(dialog, "Office 5").preview.caption.startswith("Garden, ")
        click_button(dialog, "Office 5")
        QTest.mouseDClick(named(dialog, "Office 5"), LEFT)

    dialogs.then(answer)
    press("Ctrl+N")
    assert len(set(shown)) == 12
    assert render_still(window.workspace.offices[0].value, window.workspace.library, 2).tobytes() == shown[-2]


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("Agents", "150", "1 to 100 agents"),
        ("Agents", "0", "1 to 100 agents"),
        ("Teams", "a,b,c,d,e,f,g,h,i", "at most 8 teams"),
    ],
)
def test_a_wrong_number_is_refused_in_words(window, dialogs, field, text, reason):
    def answer(dialog):
        type_into(named(dialog, field), text, enter=False)
        assert not dialog.accept_button.isEnabled()
        assert any(reason in label.text() for label in dialog.findChildren(QLabel))
        assert reason in named(dialog, "Office 1").preview.caption
        click_button(dialog, "One room")
        click_button(dialog, "Create")

    dialogs.then(answer)
    press("Ctrl+N")
    assert window.workspace.offices[0].value.furniture == ()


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


def test_enter_presses_shuffle_after_tab_but_creates_after_a_click(window, dialogs):
    def answer(dialog):
        first = dialog.generator.chosen.seed
        while getattr(dialog.focusWidget(), "text", str)() != "&Shuffle":
            press("Tab")
        press("Return")
        assert dialog.isVisible() and dialog.generator.chosen.seed != first
        press("Tab")
        click_button(dialog, "Shuffle")
        press("Return")

    dialogs.then(answer)
    press("Ctrl+N")
    assert len(window.workspace.offices) == 1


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


def test_a_double_click_with_the_right_button_creates_nothing(window, dialogs):
    def answer(dialog):
        QTest.mouseDClick(dialog.generator.candidates.buttons[3], Qt.MouseButton.RightButton)
        dialog.close()

    dialogs.then(answer)
    press("Ctrl+N")
    assert window.workspace.offices == []


def test_the_chosen_office_is_generated_off_the_windows_thread(window, dialogs, monkeypatch):
    def generate_office(*arguments, real=new_office.generate_office):
        threads.append(threading.current_thread())
        return real(*arguments)

    threads = []
    monkeypatch.setattr(new_office, "generate_office", generate_office)
    dialogs.click("Create")
    press("Ctrl+N")
    assert len(window.workspace.offices) == len(threads) == 1 and threading.main_thread() not in threads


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


def test_a_candidate_names_each_team_on_its_own_floor(window, dialogs, qtbot):
    shown = []

    def fill_in(dialog):
        type_into(named(dialog, "Teams"), "Web, API", enter=False)
        pictures(qtbot, dialog)
        shown.extend(named(dialog, "Office 1").preview.names)
        click_button(dialog, "Create")

    dialogs.then(fill_in)
    press("Ctrl+N")
    layout = window.workspace.offices[0].value
    left, top = placed_still(layout, window.workspace.library, ())[1]
    found = [(name, layout.area(int(x + left) // 16, int(y + top) // 16)) for name, x, y in shown]
    assert sorted(found) == [("API", "API"), ("Web", "Web")]


@pytest.mark.parametrize(
    ("typed", "teams", "sizes"),
    [
        ("Core 7, Web 3", ["Core", "Web"], {"Core": 7, "Web": 3}),
        (
            "Core: 7, Web, Docs (2), Team 1=4",
            ["Core", "Web", "Docs", "Team 1"],
            {"Core": 7, "Docs": 2, "Team 1": 4},
        ),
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


def test_tab_goes_through_the_teams_rows_and_then_to_the_offices(window, dialogs):
    names = []

    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web", enter=False)
        named(dialog, "Agents of Web").setFocus()
        for _ in range(3):
            press("Tab")
            names.append(dialog.focusWidget().accessibleName())
        dialog.reject()

    dialogs.then(answer)
    press("Ctrl+N")
    assert names == ["Project folder of Web", "Add a project folder", "Office 1"]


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
