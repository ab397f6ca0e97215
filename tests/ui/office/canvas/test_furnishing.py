from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import furnish_room
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.areas import with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet
from asset_manager.office.edits.grouping import tables_with_chairs
from asset_manager.office.seats import find_seats
from asset_manager.storage.extras import extras_assets
from asset_manager.storage.reading import read_pack
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room, sprite, write_pack
from tests.offices import assert_sound, computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import (
    SHUT,
    SHUT_IN,
    TWO,
    choose,
    context_menu,
    highlight,
    in_area,
    point_at,
    types,
    with_room,
)
from ui.state.documents import PackDocument


def test_furnish_gives_what_it_showed_and_shuffle_replaces_it(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1))
    point_at(tab, "Lounge")
    shown = types(tab.canvas.feedback.preview)
    tab.button("Lounge")
    assert tab.pieces == shown and find_seats(tab.layout, tab.state.catalog)
    tab.keys("N")
    assert tab.pieces != shown and tab.pieces[0] == ("BIN", 1, 1) and len(tab.pieces) < 2 * len(shown) - 2
    assert tab.steps == ["Furnish as lounge", "Shuffle: Furnish as lounge"]
    tab.button("Clear")
    assert tab.pieces == [] and not point_at(tab, "Shuffle").isEnabled()


@pytest.mark.parametrize(("carpet", "left"), [(Region(2, 2, 4, 3), 0), (Region(1, 1, 10, 7), 70)])
def test_clear_takes_rugs_but_leaves_a_carpet_from_wall_to_wall(open_tab, carpet, left):
    tab = open_tab(
        layout=paint_carpet(office(room(12, 9), ("BIN", 1, 1)), carpet.tiles, Carpet.of(variant=0))
    )
    tab.keys("W")
    tab.drag((2, 2))
    tab.button("Clear")
    assert (tab.pieces, sum(map(bool, tab.layout.carpet_tiles))) == ([], left)
    assert ("1 item and the rugs" in tab.status) == (not left)


def test_shuffle_places_nothing_of_a_pack_that_was_closed(open_tab, workspace):
    workspace.add_pack(pack := PackDocument(read_pack(extras_assets())))
    tab = with_room(open_tab)
    tab.button("Kitchen")
    workspace.close(pack)
    assert any(not tab.state.catalog.get(kind) for kind, _, _ in tab.pieces)
    tab.keys("N")
    assert tab.pieces and all(tab.state.catalog.get(kind) for kind, _, _ in tab.pieces)


def test_shuffle_does_not_pass_the_selection_to_other_furniture(open_tab):
    tab = with_room(open_tab)
    tab.button("Lounge")
    tab.keys("V", "Ctrl+A", "N")
    assert tab.steps[-1] == "Shuffle: Furnish as lounge" and tab.state.selected == []


@pytest.mark.parametrize("select", [("W", [(2, 2)]), ("M", [(1, 1), (10, 7)])])
def test_a_kitchen_at_the_top_of_the_grid_gets_a_row_for_its_fridge(open_tab, workspace, select):
    workspace.add_pack(PackDocument(read_pack(extras_assets())))
    tab = open_tab()
    tab.keys(select[0])
    tab.drag(*select[1])
    if tab.state.room:
        point_at(tab, "Kitchen")
        assert tab.canvas.feedback.preview.tiles == tab.start.tiles
    driving.choose_menu(tab.window, "office.furnish_kitchen")
    for _ in range(2):
        tab.keys("N")
        assert tab.plan == f"{'_' * 12} {room(12, 9)}" and "FRIDGE" in str(tab.pieces)
        assert (tab.state.region or tab.state.room.box) == Region(1, 2, 10, 7)
        assert_sound(tab.layout, workspace.library)
    tab.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert tab.layout is tab.start


def test_a_room_too_small_for_seats_says_that_it_is_only_decorated(open_tab):
    tab = with_room(open_tab, plan=room(5, 6))
    tab.button("Meeting")
    assert "No seats fit" in tab.status and not find_seats(tab.layout, tab.state.catalog)


def test_furnishing_for_work_says_why_no_desk_fits(open_tab):
    tab = with_room(open_tab, plan="#### #..# #..# ####")
    tab.button("Work")
    assert tab.steps == [] and "no room here for a desk" in tab.status


def test_the_context_menu_of_a_room_previews_each_row(open_tab):
    tab = open_tab()
    tab.keys("W")
    menu = context_menu(tab, (3, 3))
    highlight(menu, "Furnish as work")
    work = tab.canvas.feedback.preview
    highlight(menu, "Furnish as meeting")
    assert tab.canvas.feedback.preview not in (None, work)
    highlight(menu, "Clear the room")
    assert tab.canvas.note.text() == "The room has no furniture."
    highlight(menu, "Copy")
    assert tab.canvas.feedback.preview is None
    choose(tab, menu, "Furnish as work")
    assert tab.pieces == types(work) and tab.canvas.feedback.preview is None


@pytest.mark.parametrize("whole", [False, True])
def test_restyle_recolours_the_room_or_the_office(open_tab, whole):
    tab = open_tab(plan=SHUT) if whole else with_room(open_tab, plan=SHUT)
    menu = point_at(tab, "Restyle").menu()
    menu.popup(QPoint())
    highlight(menu, "Cosy")
    shown = tab.canvas.feedback.preview
    choose(tab, menu, "Cosy")
    assert tab.layout == shown and tab.layout.tint(2, 2) and bool(tab.layout.tint(8, 2)) == whole
    assert len(tab.steps) == 1


def test_a_region_stays_selected_through_undo_and_redo(open_tab):
    tab = open_tab()
    tab.keys("M")
    tab.drag((1, 2), (9, 6))
    tab.button("Work")
    assert tab.field("Column").value() == 1 and tab.field("Row").value() == 2
    furnished = tab.layout
    tab.keys("Ctrl+Z")
    assert (tab.layout, tab.state.region) == (tab.start, Region(1, 2, 9, 5))
    tab.keys("Ctrl+Shift+Z")
    assert (tab.layout, tab.state.region) == (furnished, Region(1, 2, 9, 5))
    tab.keys("Esc", "Ctrl+Z")
    assert tab.state.region is None


def test_shuffle_is_not_offered_for_another_room(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.button("Lounge")
    tab.drag((7, 3))
    assert not point_at(tab, "Shuffle").isEnabled()
    tab.drag((2, 3))
    assert point_at(tab, "Shuffle").isEnabled()


def test_a_region_offers_desks_and_shuffle_whether_or_not_it_holds_furniture(open_tab):
    tab = open_tab(plan=room(14, 10))
    tab.keys("M")
    tab.drag((6, 1), (12, 8))
    tab.button("Add desks")
    tab.button("Shuffle")
    assert tab.steps == ["Add 2 desks", "Shuffle: Add 2 desks"] and min(col for _, col, _ in tab.pieces) >= 6


def test_the_room_tool_serves_the_whole_office_until_a_room_is_clicked(open_tab):
    tab = open_tab()
    tab.keys("W")
    tab.button("Add desks")
    assert tab.steps == ["Add 2 desks"]


@pytest.mark.parametrize("kind", ["Work", "Lounge"])
def test_a_full_room_is_furnished_anew_for_the_same_use_once_the_user_agrees(open_tab, dialogs, kind):
    tab = with_room(open_tab, plan=room(8, 8))
    tab.button(kind)
    tab.button("Shuffle")
    count = len(tab.layout.furniture)
    dialogs.click("Replace")
    tab.button(kind)
    assert f"Take out {count} items" in dialogs.texts[0] and len(tab.steps) == 3
    assert find_seats(tab.layout, tab.state.catalog) and point_at(tab, "Shuffle").isEnabled()


def test_shuffle_outlines_its_room_when_that_is_no_longer_selected(open_tab):
    tab = with_room(open_tab, plan=TWO)
    tab.button("Lounge")
    furnished = tab.state.room
    tab.keys("Esc")
    point_at(tab, "Shuffle")
    assert (tab.state.room, tab.canvas.feedback.room) == (None, furnished)


def test_a_full_room_is_furnished_for_another_use_once_the_user_agrees(open_tab, dialogs):
    tab = with_room(open_tab, plan=room(10, 10))
    tab.button("Meeting")
    meeting, count = tab.layout, len(tab.layout.furniture)
    point_at(tab, "Work")
    assert f"This replaces {count} items" in tab.canvas.feedback.note
    dialogs.click("Cancel")
    tab.button("Work")
    assert tab.layout is meeting and f"Take out {count} items" in dialogs.texts[0]
    dialogs.click("Replace")
    tab.button("Work")
    for _ in range(2):
        assert guess_kind(tab.layout, tab.state.catalog, tab.state.room.tiles) == "work"
        assert_sound(tab.layout, tab.window.workspace.library)
        tab.button("Shuffle")
    assert tab.steps[:3] == ["Furnish as meeting", "Furnish as work", "Shuffle: Furnish as work"]


@pytest.mark.parametrize(("piece", "replaces"), [("SOFA_FRONT", True), ("PLANT", False)])
def test_a_room_with_space_left_is_furnished_anew_only_if_it_is_in_use(open_tab, piece, replaces):
    tab = with_room(open_tab, (piece, 1, 1), *(("BIN", col, 1) for col in (4, 5, 6)), plan=room(14, 14))
    point_at(tab, "Kitchen")
    assert ("This replaces 4 items." in tab.canvas.feedback.note) == replaces
    assert ("What is there stays" in tab.canvas.feedback.note) != replaces


@pytest.mark.parametrize("button", ["Lounge", "Add desks"])
def test_new_seats_in_a_room_without_a_door_say_so(open_tab, button):
    tab = with_room(open_tab, plan=SHUT_IN)
    tab.button(button)
    assert tab.status.endswith("No way leads to the new seats yet. Press D to open a door.")


def test_replacing_desks_says_how_many_are_lost_before_it_asks(open_tab, dialogs):
    tab = with_room(open_tab)
    tab.button("Work")
    loss = f"This leaves {len(computer_seats(tab.layout, tab.state.catalog))} seats fewer at a PC."
    point_at(tab, "Lounge")
    assert tab.canvas.note.text().endswith(loss)
    dialogs.click("Cancel")
    tab.button("Lounge")
    assert loss in dialogs.texts[0]


def test_a_teams_room_that_becomes_a_lounge_says_that_the_team_will_sit_there(open_tab):
    tab = in_area(open_tab, "API", 12, 9)
    tab.keys("W")
    tab.drag((2, 2))
    tab.button("Work")
    point_at(tab, "Lounge")
    assert tab.canvas.note.text().endswith("New seats lie in API, whose agents will sit here.")


def test_a_full_room_furnished_for_work_anew_keeps_as_many_desks(window, open_tab, dialogs):
    library = window.workspace.library
    plain, tiles = office(room(15, 11)), Region(1, 1, 13, 9).tiles
    tries = [furnish_room(plain, library, tiles, "work", seed) for seed in range(4)]
    desks = [len(computer_seats(layout, library.catalog)) for layout in tries]
    assert desks[0] < max(desks)
    tab = open_tab(layout=tries[desks.index(max(desks))])
    tab.keys("W")
    tab.drag((1, 9))
    dialogs.click("Replace")
    tab.button("Work")
    assert len(computer_seats(tab.layout, library.catalog)) >= max(desks)
    assert dialogs.texts[0].endswith("furnish the room anew?")


def test_a_large_kitchen_is_offered_anew_rather_than_given_a_second_table(open_tab, dialogs):
    tab = with_room(open_tab, plan=room(9, 9))
    tab.button("Kitchen")
    driving.type_into(tab.field("Room width", QSpinBox), 16)
    dialogs.click("Cancel")
    tab.button("Kitchen")
    assert "furnish the room anew?" in dialogs.texts[0]


def test_a_button_that_the_menu_of_styles_covered_shows_no_preview_over_the_result(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1))
    clear, menu = point_at(tab, "Clear"), point_at(tab, "Restyle").menu()
    menu.popup(QPoint())
    choose(tab, menu, "Cosy")
    QApplication.sendEvent(clear, QEvent(QEvent.Type.Leave))
    QApplication.sendEvent(clear, QEnterEvent(QPointF(), QPointF(), QPointF(QCursor.pos())))
    assert len(tab.steps) == 1 and tab.canvas.feedback.preview is None


def test_shuffle_changes_the_seats_of_a_small_room_and_not_only_its_plants(open_tab):
    tab, seatings = with_room(open_tab, plan=room(10, 10)), []
    tab.button("Work")
    for _ in range(6):
        seatings.append({(seat.col, seat.row) for seat in find_seats(tab.layout, tab.state.catalog)})
        tab.keys("N")
    assert all(one != other for one, other in pairwise(seatings))


def test_a_letter_typed_in_an_open_menu_chooses_no_tool(open_tab):
    tab = with_room(open_tab, plan=SHUT)
    menu, selected = point_at(tab, "Restyle").menu(), tab.state.room
    menu.popup(QPoint())
    # On a real screen, the window stays the active one.
    driving.reactivate(tab.window)
    tab.canvas.setFocus()
    QTest.keyClick(menu.windowHandle(), Qt.Key.Key_B)
    assert (tab.state.tools.current.id, tab.state.room) == ("select_room", selected)
    menu.close()
    driving.reactivate(tab.window)
    tab.keys("B")
    assert tab.state.tools.current.id == "brush"


def test_a_room_full_of_placeholders_is_furnished_only_in_their_place(open_tab, dialogs):
    tab = with_room(open_tab, *(("MYSTERY", col, 4) for col in (3, 5, 7, 9)), plan=room(12, 12))
    dialogs.click("Replace")
    tab.button("Work")
    assert dialogs.texts[-1].startswith("Take out 4 items") and "MYSTERY" not in str(tab.pieces)


def test_furnishing_for_work_and_its_shuffle_count_the_desks(open_tab):
    tab = with_room(open_tab, plan=room(12, 12))
    for button in ("Work", "Shuffle"):
        tab.button(button)
        assert f"That makes {len(computer_seats(tab.layout, tab.state.catalog))} desks here." in tab.status


def test_a_room_that_is_furnished_anew_keeps_the_offices_only_night_window(open_tab, workspace, dialogs):
    workspace.add_pack(PackDocument(read_pack(extras_assets())))
    pieces = ("EXTRA_WINDOW_NIGHT", 4, -1), ("SOFA_FRONT", 3, 4), ("BIN", 1, 6), ("POT", 9, 6)
    tab = with_room(open_tab, *pieces, plan=room(14, 12))
    dialogs.click("Replace")
    tab.button("Work")
    windows = set()
    for _ in range(3):
        windows |= {kind for kind, _, _ in tab.pieces if "WINDOW" in kind}
        tab.keys("N")
    assert windows == {"EXTRA_WINDOW_NIGHT"}


def test_teams_that_share_a_room_each_get_desks_on_their_own_floor(open_tab):
    layout = office(room(16, 10))
    for team, col in (("Web", 1), ("API", 8)):
        layout = paint_area(with_area(layout, team), Region(col, 1, 7, 8).tiles, team)
    tab = open_tab(layout=layout)
    tab.keys("W")
    tab.drag((2, 2))
    for button in ("Work", "Shuffle", "Shuffle"):
        tab.button(button)
        pieces, desks = tab.layout.furniture, tab.state.desks_by_area
        for group in tables_with_chairs(tab.layout, tab.state.catalog):
            assert len({pieces[index].col < 8 for index in group}) == 1
        assert f"{desks['Web']} in Web" in tab.status and f"{desks['API']} in API" in tab.status


def test_the_question_names_a_team_that_would_lose_desks(open_tab, dialogs):
    desks = (piece for row in (1, 4) for col in (1, 4, 7) for piece in desk(col, row, 0, 1, 2))
    layout = with_area(office(room(12, 9), *desks), "Web")
    tab = open_tab(layout=paint_area(layout, Region(1, 1, 10, 7).tiles, "Web"))
    tab.keys("W")
    tab.drag((10, 7))
    dialogs.click("Replace")
    tab.button("Work")
    assert dialogs.texts[-1].endswith(f"This costs Web {18 - tab.state.desks_by_area['Web']} desks.")


def test_a_cleared_room_gets_the_windows_that_it_had(open_tab, workspace):
    workspace.add_pack(PackDocument(read_pack(extras_assets())))
    tab = with_room(open_tab, ("EXTRA_WINDOW_NIGHT", 4, -1), ("BIN", 12, 3), plan=SHUT_IN)
    tab.button("Clear")
    tab.drag((12, 5))
    point_at(tab, "Clear")
    tab.drag((2, 2))
    tab.button("Work")
    assert {kind for kind, _, _ in tab.pieces if "WINDOW" in kind} == {"EXTRA_WINDOW_NIGHT"}


def test_a_cleared_room_that_gets_fewer_desks_than_it_had_says_so(open_tab):
    tab = with_room(open_tab, *desk(1, 1, 0, 1, 2), *desk(1, 4, 0, 1, 2), plan=room(6, 9))
    tab.button("Clear")
    tab.button("Work")
    lost = 6 - len(computer_seats(tab.layout, tab.state.catalog))
    assert f"This leaves {lost} seats fewer at a PC." in tab.status


def test_a_room_stays_cleared_when_another_is_furnished(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1), ("POT", 12, 1), plan=SHUT_IN)
    tab.button("Clear")
    tab.drag((12, 4))
    tab.button("Lounge")
    assert tab.pieces[0] == ("POT", 12, 1) and all(col > 8 for _, col, _ in tab.pieces)


def test_a_placeholder_that_clear_has_kept_stays_when_its_pack_is_opened(open_tab, workspace, tmp_path):
    tab = with_room(open_tab, ("CRATE", 4, 6), ("BIN", 1, 1), plan=f"{room(10, 8)} {room(10, 7)[11:]}")
    tab.button("Clear")
    workspace.add_pack(PackDocument(read_pack(write_pack(tmp_path, sprite("CRATE")) / "assets")))
    tab.button("Lounge")
    assert tab.pieces[0] == ("CRATE", 4, 6) and len(tab.pieces) > 1
