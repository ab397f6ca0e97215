from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QListWidget, QSpinBox

from asset_manager.generator.offices import generate_office
from asset_manager.office.edits.areas import with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.seats import find_seats
from tests.asset_manager.office.edits.conftest import NINE_ROOMS, desk
from tests.builders import office, room
from tests.offices import computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import (
    SHUT_IN,
    in_area,
    point_at,
    types,
    with_room,
)
from ui.office.furnishing_notes import desks_note

PLACE = ("PC_FRONT_OFF", 2), ("CUSHIONED_BENCH", 4)


def test_add_desks_previews_the_number_that_is_being_typed(open_tab):
    tab = with_room(open_tab)
    driving.type_into(tab.field("Number of desks", QSpinBox), 3, enter=False)
    point_at(tab, "Add desks")
    assert len(find_seats(tab.canvas.feedback.preview, tab.state.catalog)) == 3


def test_add_desks_adds_that_many_or_refuses(open_tab):
    tab = with_room(open_tab)
    driving.type_into(tab.field("Number of desks", QSpinBox), 3)
    tab.button("Add desks")
    assert (len(find_seats(tab.layout, tab.state.catalog)), tab.steps) == (3, ["Add 3 desks"])
    tab.keys("M")
    tab.drag((1, 1), (10, 7))
    driving.type_into(tab.field("Number of desks", QSpinBox), 40)
    tab.button("Add desks")
    assert "There is room for only" in tab.status and len(tab.steps) == 1


def test_add_desks_shows_and_says_that_rooms_are_built_on(open_tab):
    tab = with_room(open_tab, plan=room(8, 8))
    driving.type_into(tab.field("Number of desks", QSpinBox), 20)
    point_at(tab, "Add desks")
    shown = tab.canvas.feedback.preview
    assert "The office grows by 2 rooms." in tab.canvas.note.text()
    tab.button("Add desks")
    assert (tab.pieces, tab.steps, len(tab.state.rooms.rooms)) == (types(shown), ["Add 20 desks"], 3)


def test_add_desks_shows_and_says_that_a_full_room_grows(open_tab):
    tab = with_room(open_tab, plan=room(6, 6))
    point_at(tab, "Add desks")
    shown = tab.canvas.feedback.preview
    assert "The office grows by" in tab.canvas.note.text() and len(shown.tiles) > 36
    outlined = tab.canvas.feedback.room
    tab.button("Add desks")
    assert tab.state.room == outlined
    assert (tab.pieces, tab.steps) == (types(shown), ["Add 2 desks"]) and tab.state.room
    tab.keys("Ctrl+Z")
    assert tab.layout is tab.start


def test_a_room_that_is_built_on_for_no_team_says_so(open_tab):
    tab = open_tab(plan=room(6, 6), areas=[{"label": "Web", "color": "#ff0000"}])
    driving.type_into(tab.field("Number of desks", QSpinBox), 24)
    tab.button("Add desks")
    assert tab.status.endswith("The new seats belong to no team.")


def test_desks_for_the_whole_office_pass_over_a_room_without_a_door(open_tab):
    tab = open_tab(plan=SHUT_IN)
    tab.button("Add desks")
    assert [seat.col > 8 for seat in find_seats(tab.layout, tab.state.catalog)] == [True, True]


def test_desks_for_the_whole_office_name_their_area(open_tab):
    tab = in_area(open_tab, "API", 12, 9)
    tab.button("Add desks")
    assert tab.status == "Done: Add 2 desks. The new seats are in API."


def test_new_seats_outside_every_area_are_counted(library):
    before = office(room(12, 9), areas=[{"label": "API", "color": "#ff0000"}])
    desks = [
        (("DESK_FRONT", c, 1), ("PC_FRONT_OFF", c + 1, 1), ("CUSHIONED_BENCH", c + 1, 3)) for c in (1, 6)
    ]
    after = paint_area(office(room(12, 9), *desks[0], *desks[1]), [(2, 3)], "API")
    note = desks_note(before, after, library.catalog, (0, 0), 0, for_room=False)
    assert note == "That puts 1 in API and 1 in no area."


def test_add_desks_says_that_it_stretches_other_rooms(open_tab):
    tab = with_room(open_tab, plan=NINE_ROOMS)
    tab.drag((10, 8))
    driving.type_into(tab.field("Number of desks", QSpinBox), 4, enter=False)
    point_at(tab, "Add desks")
    assert tab.canvas.note.text().endswith("That stretches 2 other rooms.")


def test_desks_in_a_region_without_a_way_in_say_so(open_tab):
    tab = open_tab(plan=SHUT_IN)
    tab.keys("M")
    tab.drag((1, 1), (7, 8))
    driving.choose_menu(tab.window, "office.add_desks")
    assert tab.status.endswith("No way leads to the new seats yet. Press D to open a door.")


def test_remove_desks_is_shown_first_and_says_what_is_left(open_tab):
    tab = in_area(open_tab, "Web", 16, 12)
    tab.keys("W")
    tab.drag((2, 2))
    driving.type_into(tab.field("Number of desks", QSpinBox), 5)
    tab.button("Add desks")
    driving.type_into(tab.field("Number of desks", QSpinBox), 2)
    point_at(tab, "Remove desks")
    shown = tab.canvas.feedback.preview
    tab.button("Remove desks")
    assert (tab.layout, len(computer_seats(shown, tab.state.catalog))) == (shown, 3)
    assert tab.steps[1:] == ["Remove 2 desks"]
    assert tab.status.startswith("Done: Remove 2 desks. That leaves 3 here.")
    tab.button("Remove desks")
    tab.button("Remove desks")
    assert (len(tab.steps), tab.status) == (3, "There is only one desk with a chair and a computer here.")


def test_remove_desks_does_not_pass_the_selection_to_other_furniture(open_tab):
    desks = [("DESK_FRONT", 2, 2), *((kind, col, row) for col in (2, 4) for kind, row in PLACE)]
    tab = open_tab(*desks, *(("BIN", col, 6) for col in range(2, 8)))
    tab.drag((3, 3))
    driving.choose_menu(tab.window, "office.remove_desks")
    assert (len(tab.pieces), tab.state.selected) == (6, [])


def with_three_teams(open_tab, library):
    tab = open_tab(layout=generate_office(library, 12, ["Web", "API", "Data"], "cosy", 5))
    return tab, tab.state.desks_by_area


def test_desks_are_added_and_removed_for_the_chosen_team(open_tab, library):
    tab, before = with_three_teams(open_tab, library)
    choice = tab.field("Team of the desks", QComboBox)
    assert [choice.itemText(row) for row in range(choice.count())] == [
        f"Desks of {name}" for name in ("any team", "Web", "API", "Data")
    ]
    driving.pick(choice, "Desks of Data")
    assert tab.field("Areas", QListWidget).currentItem().text() == "Data"
    tab.button("Add desks")
    driving.pick(choice, "Desks of API")
    tab.button("Remove desks")
    assert tab.steps == ["Add 2 desks to Data", "Remove 2 desks from API"]
    assert (tab.state.desks_by_area - before, before - tab.state.desks_by_area) == ({"Data": 2}, {"API": 2})


def test_a_click_on_a_team_under_areas_chooses_it_until_one_on_a_place_without_desks(open_tab, library):
    tab, _ = with_three_teams(open_tab, library)
    areas, shown = tab.field("Areas", QListWidget), []
    for row in (0, 1, 3):
        QTest.mouseClick(
            areas.viewport(), Qt.MouseButton.LeftButton, pos=areas.visualItemRect(areas.item(row)).center()
        )
        shown.append(tab.field("Team of the desks", QComboBox).currentText())
    assert shown == ["Desks of Web", "Desks of API", "Desks of any team"]


def test_one_click_too_many_takes_no_desk_of_another_team(open_tab, library):
    tab, before = with_three_teams(open_tab, library)
    driving.pick(tab.field("Team of the desks", QComboBox), "Desks of Web")
    driving.type_into(tab.field("Number of desks", QSpinBox), before.pop("Web"))
    tab.button("Remove desks")
    tab.button("Remove desks")
    assert (tab.state.desks_by_area, tab.status) == (before, "Web has no desks.")


def test_a_selected_room_comes_before_the_chosen_team(open_tab, library):
    tab, before = with_three_teams(open_tab, library)
    driving.pick(tab.field("Team of the desks", QComboBox), "Desks of Web")
    tab.keys("W")
    rooms = (each for each in tab.state.rooms.rooms if each.area(tab.layout) == "API")
    tab.drag(tuple(map(int, next(rooms).box.middle)))
    tab.button("Add desks")
    assert tab.state.desks_by_area - before == {"API": 2}


def free_desks(*cols):
    return [piece for col in cols for piece in desk(col, 4, 1)]


def test_the_tables_that_are_left_close_up_and_shuffle_furnishes_the_floor_instead(open_tab):
    tab = open_tab(*free_desks(3, 8, 13), plan=room(19, 12))
    tab.button("Remove desks")
    assert tab.pieces == free_desks(8)
    assert tab.status.endswith("The other tables close up. Shuffle can furnish the free floor.")
    tab.button("Shuffle")
    assert tab.status.endswith(f"The free floor gets {len(tab.pieces) - 3} items.")
    assert tab.pieces[:3] == free_desks(3) and len(find_seats(tab.layout, tab.state.catalog)) > 1
    assert len(computer_seats(tab.layout, tab.state.catalog)) == 1


def test_tables_that_move_over_for_new_desks_are_mentioned(open_tab):
    tab = open_tab(*free_desks(5), plan=room(13, 9))
    driving.type_into(tab.field("Number of desks", QSpinBox), 1)
    tab.button("Add desks")
    assert tab.status == "Done: Add 1 desk. The tables there move over."


def test_the_chosen_team_stays_chosen_through_a_rename_and_its_undo(open_tab, library):
    tab, _ = with_three_teams(open_tab, library)
    driving.pick(choice := tab.field("Team of the desks", QComboBox), "Desks of API")
    tab.field("Areas", QListWidget).item(1).setText("Backend")
    assert choice.currentText() == "Desks of Backend"
    tab.keys("Ctrl+Z")
    assert choice.currentText() == "Desks of API"


def test_a_choice_of_team_that_is_out_of_sight_does_not_count(open_tab, library):
    tab, _ = with_three_teams(open_tab, library)
    driving.pick(tab.field("Team of the desks", QComboBox), "Desks of API")
    seat = computer_seats(tab.layout, library.catalog)[0]
    tab.drag((seat.col, seat.row))
    driving.choose_menu(tab.window, "office.remove_desks")
    assert tab.steps == ["Remove 2 desks"]


def test_a_room_counts_as_stretched_even_if_another_had_its_new_size(library):
    def stacked(cols):
        wall, floor = "#" * (cols + 2), f" #{'.' * cols}#"
        return office(f"{wall}{floor * 2} {wall}{floor * 4} {wall}")

    note = desks_note(stacked(3), stacked(6), library.catalog, (3, 0), 0, for_room=True)
    assert note == "The office grows by 3 columns. That stretches 1 other room."


def test_too_many_desks_in_a_shared_room_are_counted_for_the_team_whose_floor_was_clicked(open_tab):
    layout = office(room(14, 9), *desk(2, 1, 1), *desk(8, 1, 1))
    for team, col in (("Web", 1), ("API", 7)):
        layout = paint_area(with_area(layout, team), Region(col, 1, 6, 7).tiles, team)
    tab = open_tab(layout=layout)
    tab.keys("W")
    tab.drag((3, 5))
    tab.button("Remove desks")
    assert (tab.status, tab.steps) == ("Web has only 1 desk.", [])


def test_remove_desks_names_what_stood_on_them(open_tab):
    station = ("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("CUSHIONED_BENCH", 3, 4), ("COFFEE", 2, 3)
    tab = open_tab(*station)
    driving.type_into(tab.field("Number of desks", QSpinBox), 1)
    tab.button("Remove desks")
    assert tab.pieces == [] and "It takes Coffee Mug along." in tab.status


def test_remove_desks_names_an_item_whose_uid_is_repeated(open_tab):
    station = ("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("CUSHIONED_BENCH", 3, 4), ("COFFEE", 2, 3)
    layout = office(room(12, 9), *station, ("BIN", 10, 1))
    tab = open_tab(layout=layout.with_(furniture=tuple(each.with_(uid="one") for each in layout.furniture)))
    driving.type_into(tab.field("Number of desks", QSpinBox), 1)
    tab.button("Remove desks")
    assert "It takes Coffee Mug along." in tab.status
