"""Add a team: its dialog, the places that it offers, and Shuffle after it."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from asset_manager.office.edits.areas import rename_area, with_area, with_room_in
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.render import render_still
from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.offices import computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import with_team
from ui.office.proposals import Proposal, Question
from ui.office.shuffling import Shuffler


def fill_in(dialog, name):
    field = driving.named(dialog, "Name")
    field.selectAll()
    QTest.keyClicks(field, name)


def test_add_a_team_builds_its_room_and_ties_it_in_one_step(open_tab, dialogs):
    tab = with_team(open_tab)
    tab.keys("Esc", "Esc")
    driving.type_into(tab.editor.player.count_field, 2)

    def answer(dialog):
        fill_in(dialog, " Data ")
        dialog.agents.setValue(5)
        QTest.keyClicks(driving.named(dialog, "Project folder of Data"), "etl")
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    tab.button("Add a team")

    def teams():
        return [tab.layout.area(seat.col, seat.row) for seat in computer_seats(tab.layout, tab.state.catalog)]

    assert (teams(), tab.steps, read_area_folders()) == (["Data"] * 5, ["Add a team"], {"Data": ["etl"]})
    assert tab.field("Project folders", QLineEdit).text() == "etl"
    assert tab.editor.player.count == 5
    first = tab.layout
    tab.button("Shuffle")
    assert tab.layout != first and teams() == ["Data"] * 5
    tab.keys("Ctrl+Z", "Ctrl+Z")
    assert tab.layout is tab.start and tab.editor.player.count == 2
    tab.keys("Ctrl+Shift+Z")
    assert tab.editor.player.count == 5
    tab.editor.player.count_field.setValue(4)
    tab.keys("Ctrl+Z")
    assert tab.editor.player.count == 4


def test_a_new_team_gets_the_room_that_was_picked_from_those_shown(open_tab, dialogs, qtbot):
    tab, shown = with_team(open_tab), []
    tab.keys("Esc")

    def answer(dialog):
        assert dialog.focusWidget() is driving.named(dialog, "Name")
        fill_in(dialog, "Data")
        buttons = dialog.candidates.buttons
        qtbot.waitUntil(lambda: all(button.preview.picture for button in buttons), timeout=60_000)
        shown.extend(button.preview for button in buttons)
        driving.click_button(dialog, "Office 3")
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    tab.button("Add a team")
    made = render_still(tab.layout, tab.state.workspace.library, 5)
    assert [made == preview.picture for preview in shown] == [False, False, True, False]
    assert [name for name, _, _ in shown[2].names] == ["Data"]


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        (" ", "A team needs a name."),
        ("front", '"Front" has a room already. Select that, and click Add desks.'),
        ("Web", 'Save the office first: until then, "Web" is the name of another area.'),
    ],
)
def test_a_new_team_needs_a_name_of_its_own(open_tab, dialogs, name, refusal):
    tab = with_team(open_tab)
    tab.state.commit("Rename area", rename_area(tab.layout, "Web", "Front"))
    seen = []

    def answer(dialog):
        fill_in(dialog, name)
        seen.append((dialog.note.text(), dialog.accept_button.isEnabled()))
        dialog.reject()

    dialogs.then(answer)
    driving.choose_menu(tab.window, "office.add_team")
    assert (seen, tab.steps) == ([(refusal, False)], ["Rename area"])


def test_a_team_that_has_lost_its_room_can_get_another(open_tab, dialogs):
    tab = with_team(open_tab)
    tab.keys("Del")
    dialogs.then(lambda dialog: (fill_in(dialog, "Web"), dialog.accept()))
    tab.button("Add a team")
    assert ([area.label for area in tab.layout.areas], "Web" in tab.layout.area_tiles) == (["Web"], True)


def test_the_first_area_of_an_office_shows_the_folder_of_its_new_team(open_tab, dialogs):
    tab = open_tab()

    def answer(dialog):
        fill_in(dialog, "Data")
        QTest.keyClicks(driving.named(dialog, "Project folder of Data"), "etl")
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    tab.button("Add a team")
    assert tab.field("Project folders", QLineEdit).text() == "etl"


def test_a_team_takes_over_the_desks_of_one_that_has_left(open_tab, dialogs, qtbot):
    tab = with_team(open_tab)
    tab.button("Add desks")
    tab.keys("Esc", "Esc")
    tab.button("Delete area")
    assert tab.status == "Done: Delete area. That leaves 2 desks to any agent."
    before = tab.layout

    def answer(dialog):
        fill_in(dialog, "Data")
        driving.type_into(dialog.agents, 2, enter=False)
        last = dialog.candidates.buttons[-1]
        qtbot.waitUntil(lambda: last.preview.caption == "Takes over desks of no team", timeout=60_000)
        driving.click_button(dialog, "Office 4")
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    tab.button("Add a team")
    assert tab.status == "Done: Add a team. Data takes over 2 desks of no team."
    assert tab.layout.furniture == before.furniture


def test_play_takes_in_a_new_team_and_leaves_its_status(open_tab, dialogs):
    tab = with_team(open_tab)
    tab.keys("Esc", "Esc")
    driving.type_into(tab.editor.player.count_field, 1)
    tab.keys("F5")
    dialogs.then(lambda dialog: driving.click_button(dialog, "Create"))
    tab.button("Add a team")
    assert tab.status.startswith("Done: Add a team.") and len(tab.editor.player.simulation.agents) == 4
    tab.keys("Ctrl+Z")
    assert "Playing" not in tab.status and len(tab.editor.player.simulation.agents) == 1


def with_lounges(open_tab, dialogs, qtbot, count, choice, middle_room_of=None):
    """Three rooms, the first for work. The dialog's answer is queued."""
    walls, doors = "#........" * 3 + "# ", f"#{'.' * 26}# "
    suites = [p for col in (22, 13)[:count] for p in (("SOFA_FRONT", col, 3), ("COFFEE_TABLE", col, 4))]
    plan = f"{'#' * 28} {walls * 4}{doors * 3}{walls * 2}{'#' * 28}"
    layout = office(plan, *desk(3, 1, 1), *suites)
    if middle_room_of:
        layout = with_room_in(rooms := Rooms(layout), rooms.at((13, 3)), middle_room_of)
    tab, captions = open_tab(layout=layout), []

    def answer(dialog):
        fill_in(dialog, "Data")
        qtbot.waitUntil(lambda: all(b.preview.picture for b in dialog.candidates.buttons), timeout=60_000)
        captions.extend(button.preview.caption for button in dialog.candidates.buttons)
        driving.click_button(dialog, f"Office {choice}")
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    return tab, captions


def sofas(tab):
    return [col for kind, col, _ in tab.pieces if kind == "SOFA_FRONT" and col in (13, 22)]


@pytest.mark.parametrize(("answer", "left"), [("Replace", [22]), ("Cancel", [22, 13])])
def test_a_new_team_takes_a_second_lounge_if_the_user_agrees(open_tab, dialogs, qtbot, answer, left):
    tab, captions = with_lounges(open_tab, dialogs, qtbot, 2, choice=4)
    dialogs.click(answer)
    tab.button("Add a team")
    assert captions[-1] == "In place of a lounge"
    assert dialogs.texts[-1] == "Take out a lounge's 2 items for Data?"
    assert (sofas(tab), tab.layout.tiles) == (left, tab.start.tiles)
    assert tab.state.desks_by_area["Data"] == 4 * (answer == "Replace")


def test_a_choice_names_the_team_without_desks_whose_place_it_takes(open_tab, dialogs, qtbot):
    tab, captions = with_lounges(open_tab, dialogs, qtbot, 0, choice=1, middle_room_of="Web")
    tab.button("Add a team")
    assert captions[0] == "In place of Web" and "Web" not in [area.label for area in tab.layout.areas]


def test_the_only_lounge_is_not_offered(open_tab, dialogs, qtbot):
    tab, captions = with_lounges(open_tab, dialogs, qtbot, 1, choice=4)
    tab.button("Add a team")
    assert "In place of a lounge" not in captions and sofas(tab) == [22]


def test_shuffle_keeps_a_new_team_in_the_place_that_was_picked(open_tab, dialogs, qtbot):
    tab, _ = with_lounges(open_tab, dialogs, qtbot, 2, choice=4)
    dialogs.click("Replace")
    tab.button("Add a team")
    first = tab.layout
    tab.keys("N")
    assert tab.layout.furniture != first.furniture
    assert (tab.layout.tiles, tab.layout.area_tiles) == (first.tiles, first.area_tiles)


def test_shuffle_skips_a_result_that_would_have_to_ask(open_tab):
    tab = open_tab(("BIN", 1, 1))

    def recipe(seed):
        question = Question("Take it out?", "Replace") if seed == 1 else None
        return Proposal("Move", office(room(), ("WOODEN_BENCH", 2 + seed, 2)), question=question)

    shuffler = Shuffler(tab.state)
    shuffler.make(recipe)
    shuffler.shuffle()
    assert tab.pieces == [("WOODEN_BENCH", 4, 2)]


def test_a_place_that_is_shown_twice_says_so(open_tab, dialogs, qtbot):
    tab, captions = with_lounges(open_tab, dialogs, qtbot, 0, choice=1, middle_room_of="Web")
    tab.button("Add a team")
    assert captions[:2] == ["In place of Web", "In place of Web, furnished another way"]


def test_a_team_in_a_room_without_a_door_is_told_so(open_tab, dialogs):
    walls = f"#{'.' * 12}#{'.' * 8}# "
    layout = office(f"{'#' * 23} {walls * 9}{'#' * 23}", *desk(3, 1, 1))
    tab = open_tab(layout=with_room_in(rooms := Rooms(layout), rooms.at((15, 3)), "Old"))
    dialogs.then(lambda dialog: driving.click_button(dialog, "Create"))
    tab.button("Add a team")
    assert tab.status.endswith("No way leads to the new seats yet. Press D to open a door.")


@pytest.mark.parametrize(("name", "folders"), [("API", ["billing", "etl"]), ("API 2", ["etl"])])
def test_a_folder_that_is_typed_before_the_name_stays(open_tab, dialogs, name, folders):
    def answer(dialog):
        driving.type_into(driving.named(dialog, "Project folder of Team 1"), "etl", enter=False)
        fill_in(dialog, name)
        driving.click_button(dialog, "Create")

    write_area_folders({"API": ["billing"]})
    tab = with_team(open_tab)
    tab.keys("Esc", "Esc")
    dialogs.then(answer)
    tab.button("Add a team")
    assert read_area_folders() == {"API": ["billing"], name: folders}


def test_a_team_for_which_there_is_no_place_cannot_be_created_until_it_is_smaller(open_tab, dialogs, qtbot):
    tab = open_tab(
        layout=paint_area(
            with_area(office(room(56, 63), *desk(2, 1, 1)), "Web"), Region(1, 1, 54, 61).tiles, "Web"
        )
    )

    def answer(dialog):
        driving.type_into(dialog.agents, 90, enter=False)
        qtbot.waitUntil(lambda: not dialog.accept_button.isEnabled(), timeout=60_000)
        assert dialog.note.text() == (
            "No other room, with its door, fits within 64×64 tiles. "
            "Fewer agents may fit, or you can select a room that you can spare, and click Clear."
        )
        driving.type_into(dialog.agents, 1, enter=False)
        driving.click_button(dialog, "Create")

    dialogs.then(answer)
    tab.button("Add a team")
    assert tab.steps == ["Add a team"]


def test_a_new_team_is_the_one_whose_desks_are_added_next(open_tab, dialogs):
    tab = with_team(open_tab, *desk(1, 1, 1))
    tab.keys("Esc", "Esc")
    dialogs.click("Create")
    tab.button("Add a team")
    tab.button("Add desks")
    assert tab.steps == ["Add a team", "Add 2 desks to Team 1"]
