import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from asset_manager.generator.offices import generate_office
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.office.edits.areas import labels, rooms_in, with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_ground
from asset_manager.office.edits.rooms import floor_tiles
from asset_manager.office.seats import computer_seats
from tests.asset_manager.office.edits.conftest import TWO, desk
from tests.builders import office, room
from tests.offices import assert_sound
from tests.ui import driving
from tests.ui.office.canvas.conftest import choose, highlight, point_at

LEAVE, LOUNGE, REMOVE = "Leave its desks to any agent", "Make its room a lounge", "Remove its room"


@pytest.fixture(params=["cosy", "loft"])
def tab(open_tab, library, request):
    return open_tab(layout=generate_office(library, 12, ["Web", "R&D", "Data"], request.param, 5))


def choices_for(tab, row):
    menu = point_at(tab, "Remove a team").menu()
    menu.popup(QPoint())
    assert [action.text() for action in menu.actions()] == ["Web", "R&&D", "Data"]
    highlight(menu, row)
    QTest.keyClick(menu, Qt.Key.Key_Right)
    return QApplication.activePopupWidget()


def choices_for_web(tab):
    menu = point_at(tab, "Remove a team").menu()
    menu.popup(QPoint())
    highlight(menu, "Web")
    QTest.keyClick(menu, Qt.Key.Key_Right)
    return QApplication.activePopupWidget()


def test_a_team_leaves_its_desks_unasked(tab):
    desks = tab.state.desks_by_area["R&D"]
    choose(tab, choices_for(tab, "R&&D"), LEAVE)
    assert (tab.layout.furniture, labels(tab.layout)) == (
        tab.start.furniture,
        ["Web", "Data", "Shared rooms"],
    )
    assert tab.status == f"Done: Remove R&D. That leaves {desks} desks to any agent."


def test_its_room_becomes_a_shared_lounge_as_was_shown_and_shuffles(tab, dialogs, library):
    (floor,), others = rooms_in(tab.state.rooms, "Web"), tab.state.desks_by_area
    del others["Web"]
    highlight(menu := choices_for(tab, "Web"), LOUNGE)
    shown = tab.canvas.feedback.preview
    dialogs.click("Replace")
    choose(tab, menu, LOUNGE)
    assert (tab.layout, tab.steps, tab.state.desks_by_area) == (shown, ["Remove Web"], others)
    assert guess_kind(tab.layout, library.catalog, floor.tiles) == "lounge"
    assert {tab.layout.area(*tile) for tile in floor.tiles} == {"Shared rooms"}
    assert_sound(tab.layout, library)
    tab.button("Shuffle")
    assert tab.layout != shown and "Web" not in labels(tab.layout)


def test_its_room_goes_and_the_other_teams_keep_their_desks(tab, dialogs):
    others = tab.state.desks_by_area
    del others["Data"]
    dialogs.click("Remove")
    choose(tab, choices_for(tab, "Data"), REMOVE)
    assert (tab.steps, tab.state.desks_by_area) == (["Remove Data"], others)
    assert len(computer_seats(tab.layout, tab.state.catalog)) == others.total()
    assert len(floor_tiles(tab.layout)) < len(floor_tiles(tab.start)) and "Data" not in labels(tab.layout)


@pytest.mark.parametrize("row", [LOUNGE, REMOVE])
def test_no_furniture_goes_unasked(tab, dialogs, row):
    dialogs.click("Cancel")
    choose(tab, choices_for(tab, "Web"), row)
    assert tab.layout is tab.start


def test_the_removal_of_several_rooms_says_all_that_it_does(open_tab, dialogs):
    row, opened = "#.....#.....#.....# ", "#.................# "
    layout = office(
        f"{'#' * 19} {row * 2}{opened * 3}{row}{'#' * 19} {'#.................# ' * 5}{'#' * 19}",
        *desk(2, 1, 1),
        *desk(8, 1, 1),
    )
    layout = paint_ground(layout, [(2, 7), (3, 7)], 1)
    tab = open_tab(layout=paint_area(with_area(layout, "Web"), Region(1, 1, 11, 6).tiles, "Web"))
    menu = choices_for_web(tab)
    dialogs.click("Remove")
    choose(tab, menu, "Remove its rooms")
    assert tab.status.endswith("Web. This leaves 2 seats fewer at a PC. It opens 1 door. It leaves a gap.")
    assert dialogs.texts[-1].startswith("Remove the 2 rooms of Web with their 6 items?")
    assert dialogs.texts[-1].endswith("To give the floor to a neighbour, cancel and use Merge.")


def test_a_team_that_is_painted_on_one_seat_has_no_room_to_change(open_tab):
    tab = open_tab(layout=paint_area(with_area(office(room(12, 9), *desk(2, 1, 1)), "Web"), [(3, 3)], "Web"))
    driving.pick(tab.field("Team of the desks", QComboBox), "Desks of Web")
    assert tab.status == "Web has too little floor. Select a room to change its desks."
    menu = choices_for_web(tab)
    assert [action.text() for action in menu.actions()] == [LEAVE]
    choose(tab, menu, LEAVE)
    assert labels(tab.layout) == []


@pytest.mark.parametrize(
    ("row", "answer", "playing", "left"),
    [
        (REMOVE, "Remove", 12, 8),
        (LOUNGE, "Replace", 12, 8),
        (REMOVE, "Remove", 6, 4),
        (REMOVE, "Cancel", 12, 12),
        (LEAVE, None, 12, 12),
    ],
)
def test_agents_stop_playing_when_their_desks_go(open_tab, library, dialogs, row, answer, playing, left):
    tab = open_tab(layout=generate_office(library, 12, ["Web", "R&D", "Data"], "cosy", 1, {"Web": 4}))
    assert (tab.state.desks_by_area.total(), tab.state.desks_by_area["Web"]) == (12, 4)
    driving.type_into(tab.editor.player.count_field, playing)
    if answer:
        dialogs.click(answer)
    choose(tab, choices_for(tab, "Web"), row)
    assert tab.editor.player.count == left
    tab.keys("Ctrl+Z")
    assert tab.editor.player.count == playing


def test_the_agents_stay_as_many_when_the_only_desks_leave(open_tab, dialogs):
    layout = with_area(office(TWO, *desk(1, 1, 1)), "Web")
    tab = open_tab(layout=paint_area(layout, Region(1, 1, 4, 4).tiles, "Web"))
    agents, menu = tab.editor.player.count, choices_for_web(tab)
    dialogs.click("Remove")
    choose(tab, menu, REMOVE)
    assert tab.pieces == [] and tab.editor.player.count == agents > 1


def test_a_desk_on_its_floor_stays_if_the_chair_is_another_teams(open_tab, dialogs):
    layout = with_area(with_area(office(room(12, 14), *desk(2, 1, 1), *desk(6, 7, 1)), "Web"), "API")
    layout = paint_area(layout, Region(1, 1, 10, 8).tiles, "Web")
    tab = open_tab(layout=paint_area(layout, Region(1, 9, 10, 4).tiles, "API"))
    menu = choices_for_web(tab)
    assert [action.text() for action in menu.actions()] == [LEAVE, LOUNGE]
    dialogs.click("Replace")
    choose(tab, menu, LOUNGE)
    assert tab.steps == ["Remove Web"] and tab.state.desks_by_area == {"API": 1}


def test_a_room_of_its_area_that_has_no_desks_is_not_furnished_anew(open_tab, dialogs):
    sofa = "SOFA_FRONT", 7, 1
    layout = with_area(office(TWO, *desk(1, 1, 1), sofa), "Web")
    tab = open_tab(layout=paint_area(layout, floor_tiles(layout), "Web"))
    dialogs.click("Replace")
    choose(tab, choices_for_web(tab), LOUNGE)
    assert [piece for piece in tab.pieces if piece[1] > 5] == [sofa] and not tab.state.desks_by_area


def test_a_strip_of_its_area_in_the_next_room_stays(open_tab, dialogs):
    rows = "#" * 15, *["#.....#.......#"] * 2, *["#.............#"] * 2, *["#.....#.......#"] * 8, "#" * 15
    layout = with_area(with_area(office(" ".join(rows), *desk(1, 6, 1)), "Web"), "API")
    layout = paint_area(layout, floor_tiles(layout), "API")
    tab = open_tab(layout=paint_area(layout, Region(1, 1, 7, 12).tiles, "Web"))
    dialogs.click("Remove")
    choose(tab, choices_for_web(tab), REMOVE)
    assert len(floor_tiles(tab.layout)) == 7 * 12


def test_merge_is_not_advised_for_a_part_of_an_open_floor(open_tab, dialogs):
    layout = with_area(with_area(office(room(20, 16), *desk(2, 1, 1)), "Web"), "API")
    layout = paint_area(layout, floor_tiles(layout), "API")
    tab = open_tab(layout=paint_area(layout, Region(1, 1, 7, 6).tiles, "Web"))
    dialogs.click("Cancel")
    choose(tab, choices_for_web(tab), REMOVE)
    assert dialogs.texts[-1].endswith("It leaves a gap.")
