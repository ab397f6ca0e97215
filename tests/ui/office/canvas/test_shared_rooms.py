"""A room whose floor is in the areas of two teams."""

import pytest
from PySide6.QtWidgets import QLabel, QSpinBox

from asset_manager.sharing.area_mappings import read_area_folders, write_area_folders
from tests.builders import room
from tests.offices import computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import TWO, area_field, choose, merge_menu


def shared(open_tab, plan, border):
    cols = len(plan.split()[0])
    tiles = [
        ("Web" if i % cols < border else "API") if t == "." else None
        for i, t in enumerate(plan.replace(" ", ""))
    ]
    tab = open_tab(
        plan=plan, areas=[{"label": name, "color": "#ff0000"} for name in ("Web", "API")], areaTiles=tiles
    )
    tab.keys("W")
    tab.drag((2, 2))
    return tab


def teams(tab):
    return sorted(
        tab.layout.area(seat.col, seat.row) for seat in computer_seats(tab.layout, tab.state.catalog)
    )


def said(tab):
    return [each.text() for each in tab.window.inspector.findChildren(QLabel) if each.isVisible()]


def test_desks_come_and_go_for_the_team_whose_floor_was_clicked(open_tab):
    tab = shared(open_tab, room(16, 9), 7)
    assert area_field(tab).currentText() == "API and Web"
    assert "Desks are added and removed in Web, whose floor you clicked." in said(tab)
    driving.type_into(tab.field("Number of desks", QSpinBox), 6)
    tab.button("Add desks")
    assert teams(tab) == ["Web"] * 6 and len(tab.layout.tiles) > len(tab.start.tiles)
    tab.state.select_room((tab.layout.cols - 2, 2))
    driving.type_into(tab.field("Number of desks", QSpinBox), 1)
    tab.button("Add desks")
    tab.drag((2, 2))
    tab.button("Remove desks")
    assert teams(tab) == ["API"] + ["Web"] * 5


@pytest.mark.parametrize(("answer", "folders"), [("Yes", ["site", "server"]), ("No", ["site"])])
def test_two_teams_become_one_which_is_offered_the_folders_of_the_other(open_tab, dialogs, answer, folders):
    write_area_folders({"Web": ["site"], "API": ["server"]})
    tab = shared(open_tab, TWO, 5)
    choose(tab, merge_menu(tab), "Room of API on the right")
    assert tab.status.endswith('share the room until you choose one under "Team or area".')
    dialogs.click(answer)
    driving.pick(area_field(tab), "Web")
    assert dialogs.texts == ["No room is left for API. Should the agents of server sit in Web?"]
    assert (read_area_folders(), set(tab.layout.area_tiles)) == (
        {"Web": folders, "API": ["server"]},
        {None, "Web"},
    )
    tab.keys("Esc", "Esc")
    tab.state.set_brush(area="API")
    assert "API has no floor, so nobody sits in it." in said(tab)


def test_picking_the_entry_for_both_changes_nothing(open_tab):
    tab = shared(open_tab, room(16, 9), 7)
    driving.pick(area_field(tab), "API and Web")
    assert tab.steps == []


def test_the_team_that_was_clicked_stays_chosen_through_a_mirror_and_its_undo(open_tab):
    tab = shared(open_tab, room(16, 9), 7)
    for keys in ("Shift+H", "Ctrl+Z"):
        tab.keys(keys)
        assert "Desks are added and removed in Web, whose floor you clicked." in said(tab)


def test_the_team_that_was_clicked_stays_chosen_when_a_wall_is_dragged(open_tab):
    tab = shared(open_tab, room(12, 9), 6)
    tab.drag((9, 4))
    tab.drag((11, 4), (13, 4))
    assert (tab.steps, tab.state.room_area) == (["Resize room"], "API")
