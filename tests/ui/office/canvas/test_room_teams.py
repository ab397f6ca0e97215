"""The team that a room belongs to."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QListWidget, QStyleOptionViewItem

from asset_manager.office.edits.areas import rename_area, with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.sharing.area_mappings import read_area_folders
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import TWO, area_field, with_room, with_team
from ui.state.area_ties import area_folders


def test_a_room_names_its_area(open_tab):
    name = "<b>Web</b>" + " team" * 40
    tab = with_team(open_tab, name=name)
    assert area_field(tab).currentText() == name
    assert area_field(tab).parentWidget().width() <= tab.window.inspector.width()
    tab.drag((7, 3))
    assert area_field(tab).currentText() == "None"


def test_a_room_joins_a_team_or_leaves_it_in_one_step(open_tab):
    tab = with_team(open_tab)
    driving.pick(area_field(tab), "Web")
    assert tab.steps == []
    driving.pick(area_field(tab), "None")
    tab.drag((7, 3))
    driving.pick(area_field(tab), "Web")
    assert [tab.layout.area(col, 3) for col in (2, 7)] == [None, "Web"]
    tab.keys("Ctrl+Z")
    assert (area_field(tab).currentText(), tab.steps) == ("None", ["Set the room's area"])


def test_a_team_that_loses_its_last_room_loses_the_doorway_too_and_that_is_said(open_tab):
    tiles = [
        "Web" if index % 11 < 6 and tile == "." else None for index, tile in enumerate(TWO.replace(" ", ""))
    ]
    tab = open_tab(plan=TWO, areas=[{"label": "Web", "color": "#ff0000"}], areaTiles=tiles)
    tab.keys("W")
    tab.drag((2, 2))
    driving.pick(area_field(tab), "None")
    assert (set(tab.layout.area_tiles), tab.status) == ({None}, "No room is left for Web.")


def test_a_new_team_is_named_and_tied_to_its_folder_on_the_rooms_page(open_tab, dialogs):
    tab = with_room(open_tab, plan=TWO)
    dialogs.click("Cancel")
    driving.pick(area_field(tab), "New…")
    assert (area_field(tab).currentText(), tab.steps) == ("None", [])
    dialogs.then(lambda dialog: driving.type_into(driving.named(dialog, "Name"), " Data "))
    driving.pick(area_field(tab), "New…")
    assert ([area.label for area in tab.layout.areas], tab.layout.area(4, 5)) == (["Data"], "Data")
    assert (area_field(tab).currentText(), len(tab.steps)) == ("Data", 1)
    driving.type_into(tab.field("Project folders", QLineEdit), "etl")
    assert read_area_folders() == {"Data": ["etl"]}


def test_a_new_area_with_the_old_name_of_a_renamed_one_does_not_share_its_folders(open_tab, dialogs):
    tab = with_team(open_tab)
    driving.type_into(tab.field("Project folders", QLineEdit), "site")
    tab.state.commit("Rename area", rename_area(tab.layout, "Web", "Front"))
    tab.drag((7, 3))
    dialogs.then(lambda dialog: driving.type_into(driving.named(dialog, "Name"), "Web"))
    driving.pick(area_field(tab), "New…")
    assert area_folders(tab.document) == {"Front": ["site"], "Web": []}


def test_the_buttons_stay_put_whatever_is_said_of_the_rooms_folders(open_tab, qtbot):
    tab = with_team(open_tab)

    def place():
        qtbot.wait(10)
        return area_field(tab).mapTo(tab.window, QPoint())

    before = place()
    driving.type_into(tab.field("Project folders", QLineEdit), "web")
    tied = place()
    tab.drag((7, 3))
    assert before == tied == place()


def test_the_list_of_areas_counts_their_desks_but_edits_only_their_names(open_tab):
    tab = with_team(open_tab)
    tab.button("Add desks")
    tab.keys("Esc", "Esc")
    areas = tab.field("Areas", QListWidget)
    option = QStyleOptionViewItem()
    areas.itemDelegate().initStyleOption(option, areas.currentIndex())
    assert option.text == "Web · 2 desks"
    tab.button("Rename area")
    assert areas.findChild(QLineEdit).text() == "Web"


def test_the_team_that_an_edit_would_shut_in_is_named(open_tab):
    pieces = ("CUSHIONED_BENCH", 1, 1), ("CUSHIONED_BENCH", 8, 1), ("CUSHIONED_BENCH", 9, 1)
    tab = with_team(open_tab, *pieces, ("BIN", 1, 4), ("BIN", 2, 4))
    tab.keys("D")
    tab.hover((5, 3))
    assert tab.canvas.note.text() == "Preview: Close door. This leaves no way to 1 seat in Web."


def test_desks_that_share_a_room_stay_in_line_when_one_goes(open_tab):
    kept = [*desk(2, 2, 1), *desk(2, 7, 1)]
    layout = office(room(16, 13), *kept, *desk(10, 2, 1))
    for team, floor in (("Web", Region(1, 1, 14, 6)), ("API", Region(1, 7, 14, 5))):
        layout = paint_area(with_area(layout, team), floor.tiles, team)
    tab = open_tab(layout=layout)
    tab.keys("W")
    tab.drag((7, 3))
    driving.type_into(tab.field("Number of desks"), 1)
    tab.button("Remove desks")
    assert tab.pieces == kept and "That leaves 1 in Web." in tab.status


@pytest.mark.parametrize(("kind", "area"), [("Lounge", "Commons"), ("Meeting", "Commons"), ("Work", None)])
def test_a_room_of_no_area_joins_the_shared_ones_unless_it_is_furnished_for_work(open_tab, kind, area):
    walled, opened = "#....#....#.........# ", f"#{'.' * 19}# "
    layout = office(
        f"{'#' * 21} {walled * 4}{opened * 2}{walled * 3}{'#' * 21}", *desk(1, 1, 1), ("SOFA_FRONT", 7, 1)
    )
    for label, col in ("Web", 1), ("Commons", 6):
        layout = paint_area(with_area(layout, label), Region(col, 1, 4, 9).tiles, label)
    tab = open_tab(layout=layout)
    tab.keys("W")
    tab.drag((13, 3))
    tab.button(kind)
    assert (tab.state.room_area, len(tab.steps)) == (area, 1)
    assert ("It joins the area of Commons, so that desks fill first." in tab.status) == bool(area)


def test_the_first_kitchen_of_an_office_of_teams_starts_the_shared_area(open_tab):
    tab = with_team(open_tab, *desk(1, 1, 1))
    tab.drag((8, 3))
    tab.button("Kitchen")
    assert "It joins the area of Shared rooms, so that desks fill first." in tab.status
    assert ([area.label for area in tab.layout.areas], tab.state.room_area) == (
        ["Web", "Shared rooms"],
        "Shared rooms",
    )
